//! Clusters of threads on loopback. The binary's tests do the same with real processes.

use std::io::{self, Cursor, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use knobel_core::census::{Cluster, Link};
use knobel_core::{Budget, Cancel, Error, Limit, Result};

use crate::handshake::{Credentials, Key, Refusal, Terms};
use crate::{Hosts, TcpCluster};

const KEY: &[u8] = b"a key for the tests";
const JOB: &str = "a job";

fn free_hosts(processes: usize) -> Hosts {
    let listeners: Vec<_> =
        (0..processes).map(|_| TcpListener::bind("127.0.0.1:0").unwrap()).collect();
    let lines: Vec<_> = listeners.iter().map(|it| it.local_addr().unwrap().to_string()).collect();
    lines.join("\n").parse().unwrap()
}

fn member(hosts: &Hosts, process: usize) -> TcpCluster {
    TcpCluster::new(hosts.clone(), process, KEY).unwrap()
}

fn join(hosts: &Hosts, process: usize) -> Box<dyn Link> {
    member(hosts, process).join(JOB, &Budget::default()).unwrap()
}

fn on_each<T: Send>(processes: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let work = &work;
        let threads: Vec<_> = (0..processes).map(|it| scope.spawn(move || work(it))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn barrier(link: &dyn Link, processes: usize) -> Result<()> {
    link.exchange(vec![Vec::new(); processes], &Budget::default()).map(drop)
}

fn credentials(process: usize, processes: usize) -> Credentials {
    Credentials { process, key: Key::new(KEY).unwrap(), terms: Terms::new(processes, JOB) }
}

/// Waits for process 0 to listen.
fn connect(hosts: &Hosts) -> TcpStream {
    loop {
        match crate::sockets::dial(hosts.address(0)) {
            Ok(socket) => return socket,
            Err(_) => thread::sleep(Duration::from_millis(5)),
        }
    }
}

#[test]
fn each_payload_reaches_its_process_in_its_round() {
    let payload = |round: usize, from: usize, to: usize| {
        let text = format!("{round} from {from} to {to};");
        let repeats = [0, 1, 9, 300, 20_000, 2, 150_000][(round + from + 2 * to) % 7];
        text.repeat(repeats).into_bytes()
    };
    for processes in 1..=3 {
        let hosts = free_hosts(processes);
        on_each(processes, |me| {
            let link = join(&hosts, me);
            for round in 0..30 {
                let outgoing = (0..processes).map(|to| payload(round, me, to)).collect();
                let incoming = link.exchange(outgoing, &Budget::default()).unwrap();
                assert!(
                    incoming.into_iter().eq((0..processes).map(|from| payload(round, from, me)))
                );
            }
            link.check().unwrap();
            link.leave(None);
        });
    }
}

#[test]
fn an_error_reaches_the_others_with_the_name_of_its_process() {
    let full = Error::Environment("the disk is full".to_owned());
    for error in [Some(full), Some(Limit::Time.into()), None] {
        let hosts = free_hosts(3);
        let name = hosts.name(1);
        let expected = match &error {
            Some(Error::Stopped(limit)) => Error::Stopped(*limit),
            Some(error) => Error::Environment(format!("{name} stopped: {error}")),
            None => Error::Environment(format!("{name} left before the census was over")),
        };
        on_each(3, |me| {
            let link = join(&hosts, me);
            barrier(&*link, 3).unwrap();
            if me == 1 {
                return link.leave(error.as_ref());
            }
            assert_eq!(barrier(&*link, 3), Err(expected.clone()));
            assert_eq!(link.check(), Err(expected.clone()));
            link.leave(Some(&expected));
        });
    }
}

#[test]
fn a_slow_peer_is_not_taken_for_frozen() {
    let hosts = free_hosts(2);
    let timeout = Duration::from_secs(2);
    on_each(2, |me| {
        let link = member(&hosts, me).with_timeout(timeout).join(JOB, &Budget::default()).unwrap();
        if me == 1 {
            thread::sleep(timeout * 5 / 4);
        }
        barrier(&*link, 2).unwrap();
        link.leave(None);
    });
}

#[test]
fn a_peer_that_dies_in_the_middle_of_a_frame_is_lost() {
    let hosts = free_hosts(2);
    on_each(2, |me| {
        if me == 0 {
            let lost = format!("{} was lost: its connection closed", hosts.name(1));
            assert_eq!(barrier(&*join(&hosts, 0), 2), Err(Error::Environment(lost)));
        } else {
            let mut socket = connect(&hosts);
            credentials(1, 2).call(&socket, 0).unwrap();
            socket.write_all(&[0, 100, 0, 0, 0, 0, 0, 0, 0, 7, 7, 7]).unwrap();
        }
    });
}

#[test]
fn stray_connections_do_not_stop_the_start() {
    let hosts = free_hosts(2);
    on_each(2, |me| {
        let mut silent = Vec::new();
        if me == 1 {
            silent.extend((0..70).map(|_| connect(&hosts)));
            connect(&hosts).write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
            let stranger = Credentials { key: Key::new(b"other").unwrap(), ..credentials(1, 2) };
            assert!(matches!(stranger.call(connect(&hosts), 0), Err(Refusal::Unauthenticated(..))));
        }
        let link = join(&hosts, me);
        barrier(&*link, 2).unwrap();
        link.leave(None);
    });
}

#[test]
fn waiting_obeys_the_budget() {
    let cancel = Cancel::default();
    cancel.cancel();
    let cancelled = Budget::default().with_cancel(cancel);
    let hosts = free_hosts(2);
    assert_eq!(member(&hosts, 0).join(JOB, &cancelled).err(), Some(Limit::Cancelled.into()));
    let links = on_each(2, |me| join(&hosts, me));
    assert_eq!(links[0].exchange(vec![Vec::new(); 2], &cancelled), Err(Limit::Cancelled.into()));
}

/// Reads from one place, and keeps what is written as well as passing it on.
struct Tap<R, W>(R, W, Vec<u8>);

impl<R: Read, W> Read for Tap<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl<R, W: Write> Write for Tap<R, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.2.extend(bytes);
        self.1.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What each side says in a handshake that succeeds.
fn recorded_handshake() -> [Vec<u8>; 2] {
    let ((from_initiator, to_responder), (from_responder, to_initiator)) =
        (io::pipe().unwrap(), io::pipe().unwrap());
    let mut initiator = Tap(from_responder, to_responder, Vec::new());
    let mut responder = Tap(from_initiator, to_initiator, Vec::new());
    thread::scope(|scope| {
        scope.spawn(|| credentials(1, 2).call(&mut initiator, 0).unwrap());
        assert_eq!(credentials(0, 2).answer(&mut responder).unwrap(), 1);
    });
    [initiator.2, responder.2]
}

fn playing(recording: Vec<u8>) -> impl Read + Write {
    Tap(Cursor::new(recording), io::sink(), Vec::new())
}

#[test]
fn a_handshake_neither_shows_the_key_nor_works_twice() {
    let [called, answered] = recorded_handshake();
    assert!([&called, &answered].iter().all(|said| !said.windows(KEY.len()).any(|it| it == KEY)));
    assert!(matches!(
        credentials(0, 2).answer(playing(called)),
        Err(Refusal::Unauthenticated(1, _))
    ));
    assert!(matches!(
        credentials(1, 2).call(playing(answered), 0),
        Err(Refusal::Unauthenticated(0, _))
    ));
}

#[test]
fn a_call_says_what_answered_instead() {
    let [_, answered] = recorded_handshake();
    let mut newer = answered.clone();
    newer[8] += 1;
    for (peer, recording, expected) in [
        (0, newer, "speaks version 2 of the protocol, not 1"),
        (1, answered, "says it is process 0"),
        (0, b"HTTP/1.1 400 Bad Request".to_vec(), "is not a knobel census"),
    ] {
        let refusal = credentials(2, 3).call(playing(recording), peer).unwrap_err();
        assert!(
            matches!(&refusal, Refusal::Unauthenticated(_, why) if why.contains(expected)),
            "{refusal:?}"
        );
    }
}
