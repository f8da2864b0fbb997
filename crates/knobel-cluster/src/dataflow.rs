//! The timely worker: one for each process, on a thread of its own. Its dataflow is an input, an
//! exchange and a sink, and its timestamps are the rounds.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use timely::WorkerConfig;
use timely::communication::Hooks;
use timely::communication::allocator::zero_copy::initialize::initialize_networking_from_sockets;
use timely::communication::allocator::{Allocator, ProcessBuilder};
use timely::container::CapacityContainerBuilder;
use timely::dataflow::InputHandle;
use timely::dataflow::channels::pact::DistributorPact;
use timely::dataflow::operators::Operator;
use timely::worker::Worker;

use crate::fragment::{Fragment, ToReceiver};
use crate::mailbox::Mailbox;
use crate::stream_adapter::StreamAdapter;

/// A payload for each process.
type Round = Vec<Vec<u8>>;

pub(crate) struct Dataflow {
    rounds: Sender<Round>,
    /// Disconnects when the thread ends, which unlike a join can be awaited with a timeout.
    running: Receiver<()>,
    thread: JoinHandle<()>,
}

impl Dataflow {
    /// `peers` has a stream for each process but this one.
    pub(crate) fn start(
        peers: Vec<Option<StreamAdapter>>,
        process: usize,
        mailbox: Arc<Mailbox>,
    ) -> io::Result<Self> {
        let mut hooks = Hooks::default();
        hooks.refill.limit = Some(1);
        let local = ProcessBuilder::new_typed_vector(1, hooks.refill.clone(), None);
        let (mut builders, network) =
            initialize_networking_from_sockets(local, peers, process, 1, hooks)?;
        let builder = builders.remove(0);
        let ((rounds, queue), (alive, running)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::Builder::new().name("timely:work".to_owned()).spawn(move || {
            // Spinning would take a core from the census, and a worker with no clock never parks.
            let config = WorkerConfig::default().idle_spin(Duration::ZERO);
            let worker = Worker::new(config, Allocator::Tcp(builder.build()), Some(Instant::now()));
            work(worker, &queue, mailbox);
            drop((network, alive));
        })?;
        Ok(Self { rounds, running, thread })
    }

    /// Sends the next round. The payload for this process is left out.
    pub(crate) fn send(&self, round: Round) {
        let _ = self.rounds.send(round);
        self.thread.thread().unpark();
    }

    /// Sends what is queued, and waits until the peers have read it. If that takes longer than
    /// `grace`, it calls `cut`, which must end the connections.
    pub(crate) fn stop(self, grace: Duration, cut: impl FnOnce()) {
        drop(self.rounds);
        self.thread.thread().unpark();
        let _ = self.running.recv_timeout(grace);
        cut();
        let _ = self.thread.join();
    }
}

fn work(mut worker: Worker, queue: &Receiver<Round>, mailbox: Arc<Mailbox>) {
    let process = worker.index();
    let mut input = InputHandle::<u64, CapacityContainerBuilder<Fragment>>::new();
    worker.dataflow(|scope| {
        let exchange = DistributorPact(|_| ToReceiver);
        input.to_stream(scope).sink(exchange, "Deliver", move |(fragments, _)| {
            fragments.for_each(|round, fragment| {
                mailbox.deliver(*round.stamp().expect_singleton(), fragment);
            });
        });
    });
    loop {
        match queue.try_recv() {
            Ok(round) => {
                for (to, payload) in round.into_iter().enumerate().filter(|(to, _)| *to != process)
                {
                    for mut fragment in Fragment::split(process, to, payload) {
                        input.send_batch(&mut fragment);
                    }
                }
                input.advance_to(input.time() + 1);
            }
            Err(TryRecvError::Empty) => _ = worker.step_or_park(None),
            Err(TryRecvError::Disconnected) => return,
        }
    }
}
