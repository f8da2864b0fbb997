//! Brings the processes together: each calls those with lower numbers, and answers the rest.

use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::sync::Arc;
use std::time::{Duration, Instant};

use knobel_core::{Budget, Error, Result};

use crate::acceptor::{Acceptor, Attempt};
use crate::close_frame::{CloseFrame, Failure};
use crate::connection::Connection;
use crate::handshake::{Credentials, Refusal};
use crate::hosts::Hosts;
use crate::sockets;

/// Starting processes by hand takes longer than any pause in a run.
const TIMEOUTS_TO_JOIN: u32 = 3;
/// After a refusal a process stays this long, so that peers yet to reach it get theirs too.
const LINGER: Duration = Duration::from_secs(2);

/// What this process knows of each.
enum Peer {
    Own,
    /// With the latest hint of why.
    Absent(Option<String>),
    Connected(Arc<Connection>),
    Refused,
}

pub(crate) struct Rendezvous<'a> {
    hosts: &'a Hosts,
    process: usize,
    timeout: Duration,
    budget: &'a Budget,
    peers: Vec<Peer>,
    first_refusal: Option<(Error, Instant)>,
}

impl<'a> Rendezvous<'a> {
    pub(crate) fn new(
        hosts: &'a Hosts,
        process: usize,
        timeout: Duration,
        budget: &'a Budget,
    ) -> Self {
        let mut peers: Vec<Peer> = (0..hosts.len()).map(|_| Peer::Absent(None)).collect();
        peers[process] = Peer::Own;
        Self { hosts, process, timeout, budget, peers, first_refusal: None }
    }

    /// Returns a connection to each process but this one.
    pub(crate) fn run(mut self, credentials: Credentials) -> Result<Vec<Option<Arc<Connection>>>> {
        let gathered = self.gather(credentials);
        let outcome = self.first_refusal.map_or(gathered, |(error, _)| Err(error));
        let connection =
            |state| if let Peer::Connected(connection) = state { Some(connection) } else { None };
        let connections: Vec<_> = self.peers.into_iter().map(connection).collect();
        if let Err(error) = &outcome {
            let close_frame =
                CloseFrame::abrupt(Failure::of(&self.hosts.name(self.process), error));
            connections
                .iter()
                .flatten()
                .for_each(|connection| connection.send_close_frame(&close_frame));
        }
        outcome.map(|()| connections)
    }

    fn gather(&mut self, credentials: Credentials) -> Result<()> {
        let address = self.hosts.address(self.process);
        let listener = sockets::listen(address, self.budget)
            .map_err(|error| Error::Environment(format!("cannot listen on {address}: {error}")))?;
        let mut acceptor = Acceptor::new(listener, credentials, self.timeout);
        for peer in 0..self.process {
            let call = acceptor.call(peer, self.hosts.address(peer).to_owned());
            call.map_err(|error| self.cannot_connect(peer, &error))?;
        }
        let (began, join_timeout) = (Instant::now(), self.timeout.saturating_mul(TIMEOUTS_TO_JOIN));
        while let Some(absent) =
            self.peers.iter().position(|state| matches!(state, Peer::Absent(_)))
        {
            self.budget.check()?;
            let lingered = self.first_refusal.as_ref().is_some_and(|it| it.1.elapsed() > LINGER);
            if lingered || began.elapsed() > join_timeout {
                return Err(self.absence(join_timeout));
            }
            self.budget.progress(format_args!("waiting for {}", self.hosts.name(absent)));
            if let Some(attempt) = acceptor.poll() {
                self.handle(attempt)?;
            }
        }
        Ok(())
    }

    fn handle(&mut self, attempt: Attempt) -> Result<()> {
        use Attempt::{Answered, Called};
        match attempt {
            Called(peer, Ok(socket)) | Answered(Ok((peer, socket))) => self.admit(peer, socket)?,
            Called(_, Err(Refusal::Differs(peer, how)))
            | Answered(Err(Refusal::Differs(peer, how))) => {
                self.refuse(peer, Error::Input(format!("{} {how}", self.hosts.name(peer))));
            }
            Called(_, Err(Refusal::Unauthenticated(peer, why))) => {
                self.refuse(peer, Error::Environment(format!("{} {why}", self.hosts.name(peer))));
            }
            Called(peer, Err(Refusal::Broken(error))) => {
                self.peers[peer] = Peer::Absent(Some(match error.kind() {
                    ErrorKind::ConnectionRefused => "nothing listens there".to_owned(),
                    ErrorKind::WouldBlock | ErrorKind::TimedOut => "it does not answer".to_owned(),
                    ErrorKind::UnexpectedEof => "it hangs up".to_owned(),
                    _ => error.to_string(),
                }));
            }
            // Anyone can call, so a caller without the key must not be able to end the rendezvous.
            Answered(Err(Refusal::Unauthenticated(peer, why))) => {
                let news = format!("a caller in its name {why}");
                if let Some(Peer::Absent(hint)) = self.peers.get_mut(peer)
                    && hint.replace(news.clone()).is_none()
                {
                    let name = self.hosts.name(peer);
                    self.budget.warn(format_args!("still waiting for {name}: {news}"));
                }
            }
            Answered(Err(Refusal::Broken(_))) => {}
        }
        Ok(())
    }

    /// A peer that calls twice was restarted, or lost its first call: the later one counts.
    fn admit(&mut self, peer: usize, socket: TcpStream) -> Result<()> {
        let name = self.hosts.name(peer);
        if matches!(self.peers.get(peer), None | Some(Peer::Own)) {
            return Err(Error::input(format!("another process says that it is {name}")));
        }
        let connection = Connection::open(socket, name.clone(), self.timeout);
        let connection = connection.map_err(|error| self.cannot_connect(peer, &error))?;
        if let Peer::Connected(earlier) =
            std::mem::replace(&mut self.peers[peer], Peer::Connected(connection))
        {
            let failure = Failure::new(format!("{name} was started twice"));
            earlier.send_close_frame(&CloseFrame::abrupt(failure));
        }
        Ok(())
    }

    fn refuse(&mut self, peer: usize, error: Error) {
        if let Some(state @ Peer::Absent(_)) = self.peers.get_mut(peer) {
            *state = Peer::Refused;
        }
        self.first_refusal.get_or_insert((error, Instant::now()));
    }

    fn absence(&self, join_timeout: Duration) -> Error {
        let absences = self.peers.iter().enumerate().filter_map(|(peer, state)| {
            let Peer::Absent(hint) = state else { return None };
            let hint = hint.as_ref().map(|hint| format!(": {hint}")).unwrap_or_default();
            let (name, seconds) = (self.hosts.name(peer), join_timeout.as_secs_f64());
            Some(format!("{name} did not join within {seconds} s{hint}"))
        });
        Error::Environment(absences.collect::<Vec<_>>().join("; "))
    }

    fn cannot_connect(&self, peer: usize, error: &io::Error) -> Error {
        Error::Environment(format!("cannot connect to {}: {error}", self.hosts.name(peer)))
    }
}
