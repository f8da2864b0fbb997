//! Rounds of exchange between processes that have joined.

use std::mem;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use knobel_core::census::Link;
use knobel_core::internal::lock;
use knobel_core::{Budget, Error, Reservation, Result};

use crate::close_frame::{CloseFrame, Failure};
use crate::connection::Connection;
use crate::dataflow::Dataflow;
use crate::mailbox::Mailbox;
use crate::stream_adapter::StreamAdapter;

/// How long a process that has failed waits for the others to read why.
const CLOSE_GRACE: Duration = Duration::from_secs(1);
/// Timely takes turns with two 1 MiB buffers in each direction.
const BYTES_PER_PEER: usize = 4 << 20;

pub(crate) struct TimelyLink {
    process: usize,
    name: String,
    /// By process number, with a gap for this one.
    connections: Vec<Option<Arc<Connection>>>,
    mailbox: Arc<Mailbox>,
    /// `None` once it has left.
    sender: Mutex<Option<Sender>>,
    /// For warnings.
    budget: Budget,
    buffers: Reservation,
}

struct Sender {
    dataflow: Dataflow,
    finished_rounds: u64,
}

impl TimelyLink {
    pub(crate) fn start(
        connections: Vec<Option<Arc<Connection>>>,
        process: usize,
        name: String,
        budget: &Budget,
    ) -> Result<Self> {
        let mailbox = Arc::new(Mailbox::new(connections.len()));
        let streams = connections
            .iter()
            .map(|connection| Some(StreamAdapter::new(connection.as_ref()?, &mailbox)));
        let dataflow = Dataflow::start(streams.collect(), process, mailbox.clone())
            .map_err(|error| Error::Environment(format!("cannot start the dataflow: {error}")))?;
        let sender = Mutex::new(Some(Sender { dataflow, finished_rounds: 0 }));
        let (bytes, buffers) = (BYTES_PER_PEER * (connections.len() - 1), budget.reserve(0)?);
        let mut link =
            Self { process, name, connections, mailbox, sender, budget: budget.clone(), buffers };
        // Only now can the others be told of a refusal.
        let reserved = link.buffers.grow_to(bytes, budget).map_err(Error::from);
        reserved.inspect_err(|error| link.close(Some(error)))?;
        Ok(link)
    }

    fn close(&mut self, error: Option<&Error>) {
        let sender = lock(&self.sender).take();
        let Some(Sender { dataflow, finished_rounds }) = sender else { return };
        let failure = error.map(|error| self.blame(error));
        // A slow peer may still need the last round. A frozen one is cut off by the watchdog.
        let grace = if failure.is_some() { CLOSE_GRACE } else { Duration::MAX };
        let _ = self.mailbox.own_close_frame.set(CloseFrame { rounds: finished_rounds, failure });
        dataflow.stop(grace, || {
            self.connections.iter().flatten().for_each(|connection| connection.cut());
        });
    }

    /// A peer's failure if that is what `error` came from, and otherwise this process's own.
    fn blame(&self, error: &Error) -> Failure {
        let Some(failure) = self.mailbox.failure.get().filter(|failure| failure.error() == *error)
        else {
            return Failure::of(&self.name, error);
        };
        // A limit has no room for the name of the process that reached it.
        if matches!(error, Error::Stopped(_)) && self.budget.check().is_ok() {
            self.budget.warn(format_args!("{}", failure.message));
        }
        failure.clone()
    }
}

impl Link for TimelyLink {
    fn exchange(&self, mut outgoing: Vec<Vec<u8>>, budget: &Budget) -> Result<Vec<Vec<u8>>> {
        assert_eq!(outgoing.len(), self.connections.len(), "one payload for each process");
        let mut sender = lock(&self.sender);
        let sender = sender.as_mut().expect("leaving consumes the link");
        let own = mem::take(&mut outgoing[self.process]);
        sender.dataflow.send(outgoing);
        let mut incoming = self.mailbox.collect(sender.finished_rounds, budget)?;
        sender.finished_rounds += 1;
        incoming[self.process] = own;
        Ok(incoming)
    }

    fn check(&self) -> Result<()> {
        self.mailbox.failure.get().map_or(Ok(()), |failure| Err(failure.error()))
    }

    fn leave(mut self: Box<Self>, error: Option<&Error>) {
        self.close(error);
    }
}

impl Drop for TimelyLink {
    fn drop(&mut self) {
        self.close(Some(&Error::Environment("its census ended unexpectedly".to_owned())));
    }
}
