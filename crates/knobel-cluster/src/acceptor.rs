//! Accepts connections from peers, and dials the others. Every handshake has a thread of its own,
//! so a connection that says nothing holds up no other.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use crate::handshake::{Credentials, Refusal};
use crate::sockets;

/// `std` has no accept with a timeout, so the listener is polled until all have joined.
const ACCEPT_INTERVAL: Duration = Duration::from_millis(5);
const MAX_REDIAL_DELAY: Duration = Duration::from_millis(250);
/// Beyond this many unauthenticated connections the oldest is dropped. A real peer calls again.
const MAX_PENDING: usize = 64;

/// How a handshake went.
pub(crate) enum Attempt {
    /// With the process that was called. A broken call is made again.
    Called(usize, Result<TcpStream, Refusal>),
    Answered(Result<(usize, TcpStream), Refusal>),
}

pub(crate) struct Acceptor {
    listener: TcpListener,
    credentials: Arc<Credentials>,
    timeout: Duration,
    pending: VecDeque<Weak<TcpStream>>,
    reporter: Sender<Attempt>,
    attempts: Receiver<Attempt>,
}

impl Acceptor {
    pub(crate) fn new(listener: TcpListener, credentials: Credentials, timeout: Duration) -> Self {
        let (reporter, attempts) = mpsc::channel();
        let (credentials, pending) = (Arc::new(credentials), VecDeque::new());
        Self { listener, credentials, timeout, pending, reporter, attempts }
    }

    /// Keeps calling `peer` until it answers, or the acceptor is dropped.
    pub(crate) fn call(&self, peer: usize, address: String) -> io::Result<()> {
        let (credentials, reporter) = (self.credentials.clone(), self.reporter.clone());
        let timeout = self.timeout;
        let handshake = move || {
            let socket = sockets::dial(&address)?;
            sockets::prepare(&socket, timeout)?;
            credentials.call(&socket, peer).map(|()| socket)
        };
        let calls = move || {
            let mut pause = ACCEPT_INTERVAL;
            loop {
                let outcome = handshake();
                let again = matches!(outcome, Err(Refusal::Broken(_)));
                if reporter.send(Attempt::Called(peer, outcome)).is_err() || !again {
                    return;
                }
                thread::sleep(pause);
                pause = (pause * 3 / 2).min(MAX_REDIAL_DELAY);
            }
        };
        thread::Builder::new().spawn(calls).map(drop)
    }

    /// Answers new calls, and waits a moment for a handshake to end.
    pub(crate) fn poll(&mut self) -> Option<Attempt> {
        for _ in 0..MAX_PENDING {
            let Ok((socket, _)) = self.listener.accept() else { break };
            self.answer(Arc::new(socket));
        }
        self.attempts.recv_timeout(ACCEPT_INTERVAL).ok()
    }

    fn answer(&mut self, socket: Arc<TcpStream>) {
        self.pending.retain(|socket| socket.strong_count() > 0);
        self.close_pending_except(MAX_PENDING - 1);
        self.pending.push_back(Arc::downgrade(&socket));
        let (credentials, reporter) = (self.credentials.clone(), self.reporter.clone());
        let timeout = self.timeout;
        let handshake = move || {
            sockets::prepare(&socket, timeout)?;
            let peer = credentials.answer(&*socket)?;
            // Out of its `Arc`, it is out of reach of `close_pending_except`.
            let socket = Arc::into_inner(socket).ok_or(io::Error::from(ErrorKind::Interrupted))?;
            Ok((peer, socket))
        };
        // Without a thread the connection closes, and a real peer calls again.
        let _ = thread::Builder::new()
            .spawn(move || drop(reporter.send(Attempt::Answered(handshake()))));
    }

    fn close_pending_except(&mut self, newest: usize) {
        let older = self.pending.drain(..self.pending.len().saturating_sub(newest));
        for socket in older.filter_map(|socket| socket.upgrade()) {
            let _ = socket.shutdown(Shutdown::Both);
        }
    }
}

impl Drop for Acceptor {
    fn drop(&mut self) {
        self.close_pending_except(0);
    }
}
