//! Running a caller's requests, each on a thread of its own when the [queue](super::queue) says so.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use knobel::view::messages::Message;
use knobel::{Budget, Cancel, Event, Limit, Request, page};
use knobel_core::internal::{Share, TableWork, lock};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::queue::{LARGE_TURN, LONG, MAX_LONG, Permit, Queue};
use super::reply::{failure, line};
use crate::limits::{Limits, heap};

/// How often progress is sent, which is also how soon a caller who has left is missed.
const TICK: Duration = Duration::from_millis(150);
/// Memory that a search has freed stays its own for at least this long, to cover its reply.
const SETTLE: Duration = Duration::from_secs(3);

pub struct Searches {
    limits: Limits,
    /// The memory that requests share.
    max_bytes: usize,
    pub queue: Queue,
}

impl Searches {
    pub fn new(limits: Limits) -> Self {
        let max_bytes = limits.shared.free_memory();
        Self { queue: Queue::new(limits.max_requests), max_bytes, limits }
    }

    /// The turn of a request that lacked memory, once the others have had a while to give it back.
    async fn large_turn(&self) -> Option<Permit> {
        let (permit, began) = (self.queue.large().await?, Instant::now());
        let is_crowded = || {
            self.limits.shared.tables().drop_unused();
            self.limits.shared.free_memory() < self.max_bytes / 8 * 7
        };
        while is_crowded() && began.elapsed() < LARGE_TURN {
            sleep(TICK).await;
        }
        Some(permit)
    }
}

/// One open reply. Its methods return `None` once the caller has left.
pub struct Caller {
    pub searches: Arc<Searches>,
    pub max_time: Option<Duration>,
    pub lines: mpsc::Sender<Bytes>,
}

/// What a request comes to.
enum Outcome {
    Line(Bytes),
    /// It is shorthand for these.
    Several(Vec<Request>),
}

type Work = fn(&Request, &Budget) -> Outcome;

/// One run of a request.
struct Running {
    task: JoinHandle<Outcome>,
    cancel: Cancel,
    share: Share,
    large: Option<Permit>,
}

/// How one run of a request ends.
enum Attempt {
    Done(Outcome),
    /// It is long, and no permit for that is free.
    Long,
    /// It only waits for a table, on a thread that another request may need.
    Idle,
    /// Other requests hold the memory that it needs.
    CrowdedOut,
}

/// What a request has reported.
#[derive(Default)]
struct Heard {
    progress: String,
    table: Option<TableWork>,
    /// A request that starts again would repeat them.
    warnings: HashSet<String>,
}

impl Caller {
    pub async fn answer_all(&self, requests: Vec<Request>) -> Option<()> {
        for request in requests {
            match self.run(request, expand_or_answer).await? {
                Outcome::Line(line) => self.lines.send(line).await.ok()?,
                Outcome::Several(requests) => {
                    for request in requests {
                        if let Outcome::Line(line) = self.run(request, answer).await? {
                            self.lines.send(line).await.ok()?;
                        }
                    }
                }
            }
        }
        Some(())
    }

    async fn run(&self, request: Request, work: Work) -> Option<Outcome> {
        let Searches { limits, queue, .. } = &*self.searches;
        let (request, heard) = (Arc::new(request), Arc::default());
        let (mut budget, mut long, mut is_large) = (None, None, false);
        loop {
            let mut large = None;
            if is_large {
                large = Some(self.wait(self.searches.large_turn(), "waiting for memory").await?);
            }
            let thread = self.wait(queue.thread(), "waiting for its turn").await?;
            let cancel = Cancel::default();
            let when_crowded = (!is_large).then(|| cancel.clone());
            // Time in the queue is not the request's.
            let started = budget.get_or_insert_with(|| limits.start_within(self.max_time)).clone();
            let (started, share) = started
                .with_cancel(cancel.clone())
                .with_listener(listener(Arc::clone(&heard), when_crowded, &self.lines))
                .with_share();
            let request = Arc::clone(&request);
            let task = tokio::task::spawn_blocking(move || {
                let outcome = work(&request, &started);
                heap::release();
                drop(thread);
                outcome
            });
            match self.watch(Running { task, cancel, share, large }, &mut long, &heard).await? {
                Attempt::Done(outcome) => return Some(outcome),
                Attempt::Idle => {}
                Attempt::Long => {
                    let reason = format!("waiting for one of {MAX_LONG} long searches to end");
                    (budget, long) = (None, Some(self.wait(queue.long(), &reason).await?));
                }
                Attempt::CrowdedOut => (budget, long, is_large) = (None, None, true),
            }
        }
    }

    async fn wait(
        &self,
        turn: impl Future<Output = Option<Permit>>,
        reason: &str,
    ) -> Option<Permit> {
        let mut turn = std::pin::pin!(turn);
        loop {
            match timeout(TICK, &mut turn).await {
                Ok(permit) => return permit,
                Err(_) => self.report(reason)?,
            }
        }
    }

    async fn watch(
        &self,
        Running { mut task, cancel, share, mut large }: Running,
        long: &mut Option<Permit>,
        heard: &Mutex<Heard>,
    ) -> Option<Attempt> {
        let queue = &self.searches.queue;
        let (began, mut searched) = (Instant::now(), Duration::ZERO);
        let mut settled = began;
        let interrupted = loop {
            if let Ok(finished) = timeout(TICK, &mut task).await {
                if cancel.is_cancelled() {
                    return Some(Attempt::CrowdedOut);
                }
                let failed = |error| Outcome::Line(failure(format!("{error}")).line().into());
                return Some(Attempt::Done(finished.unwrap_or_else(failed)));
            }
            if settled.elapsed() > SETTLE {
                share.settle();
                settled = Instant::now();
            }
            large.take_if(|_| began.elapsed() > LARGE_TURN);
            let heard = lock(heard);
            if self.report(&heard.progress).is_none() {
                break None;
            }
            match heard.table {
                Some(TableWork::Waiting) => {
                    if long.is_none() && began.elapsed() > LONG && !queue.has_free_thread() {
                        break Some(Attempt::Idle);
                    }
                }
                // Others may be waiting for it.
                Some(_) => {}
                None => searched += TICK,
            }
            if searched > LONG && long.is_none() && heard.table.is_none() {
                *long = queue.try_long();
                if long.is_none() {
                    break Some(Attempt::Long);
                }
            }
        };
        cancel.cancel();
        // Until it has stopped, it holds its memory.
        let _ = task.await;
        interrupted
    }

    fn report(&self, progress: &str) -> Option<()> {
        // A caller who is slow to read needs no more of these.
        if self.lines.capacity() > self.lines.max_capacity() / 2 {
            let _ = self.lines.try_send(Message::progress(progress).line().into());
        }
        (!self.lines.is_closed()).then_some(())
    }
}

fn expand_or_answer(request: &Request, budget: &Budget) -> Outcome {
    page::expand(request, budget).map_or_else(|| answer(request, budget), Outcome::Several)
}

fn answer(request: &Request, budget: &Budget) -> Outcome {
    let message = page::reply(request, budget);
    Outcome::Line(line(&message, budget, || budget.check() == Err(Limit::Cancelled)))
}

/// Keeps the latest progress for the next tick, and passes warnings on. It must not keep the reply
/// open, since a table or an answer may hold the budget for longer.
fn listener(
    heard: Arc<Mutex<Heard>>,
    when_crowded: Option<Cancel>,
    lines: &mpsc::Sender<Bytes>,
) -> impl Fn(Event<'_>) + Send + Sync + use<> {
    let lines = lines.downgrade();
    move |event| match event {
        Event::Progress(now) => lock(&heard).progress = now.to_string(),
        Event::Table(work) => lock(&heard).table = work,
        Event::CrowdedOut => when_crowded.iter().for_each(Cancel::cancel),
        Event::Warning(warning) => {
            let line = Message::warning(warning).line();
            if lock(&heard).warnings.insert(line.clone())
                && let Some(lines) = lines.upgrade()
            {
                drop(lines.try_send(line.into()));
            }
        }
        _ => {}
    }
}
