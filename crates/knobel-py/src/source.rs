//! What a `knobel.Stream` reads its items from.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;
use std::{io, process, thread};

use knobel::answer::SolutionList;
use knobel::{BigUint, Budget, Cancel, Error, Request};
use knobel_core::internal::lock;
use pyo3::prelude::*;
use pyo3::types::PyType;
use serde_json::json;

use crate::job::Job;
use crate::lists::{self, Items, Lazy, List};

/// How many solutions are found ahead of the reader.
const AHEAD: usize = 1024;
/// How often a reader that waits for one looks at its budget.
const POLL: Duration = Duration::from_millis(5);

/// A lazy list. It is pickled as the request that it answers, which is then run again.
#[pyclass(frozen, module = "knobel._native")]
pub struct Source(Arc<Inner>);

struct Inner {
    /// As JSON.
    request: String,
    field: String,
    length: Option<BigUint>,
    lazy: OnceLock<Lazy>,
    feed: Mutex<Option<Feed>>,
}

impl Source {
    /// The list that is this `field` of the answer to `request`.
    pub fn of(request: &Request, field: &str, lazy: Lazy) -> Self {
        let source = Self::new(json!(request).to_string(), field.to_owned(), lazy.length());
        source.0.lazy.get_or_init(|| lazy);
        source
    }
}

#[pymethods]
impl Source {
    #[new]
    fn new(request: String, field: String, length: Option<BigUint>) -> Self {
        let (lazy, feed) = Default::default();
        Self(Arc::new(Inner { request, field, length, lazy, feed }))
    }

    /// How many items there are, where that is known before they are made.
    #[getter]
    fn length(&self) -> Option<&BigUint> {
        self.0.length.as_ref()
    }

    /// Up to `count` items after the first `start`.
    fn read<'py>(
        &self,
        py: Python<'py>,
        start: BigUint,
        count: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        let inner = Arc::clone(&self.0);
        Job::unlimited(py)?
            .run(py, move |budget| inner.read(&start, count, budget))?
            .into_python(py)
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (&str, &str, Option<&BigUint>)) {
        (py.get_type::<Self>(), (&self.0.request, &self.0.field, self.length()))
    }

    fn __eq__(&self, other: &Self) -> bool {
        (&self.0.request, &self.0.field) == (&other.0.request, &other.0.field)
    }
}

impl Inner {
    fn read(&self, start: &BigUint, count: usize, budget: &Budget) -> knobel::Result<Items> {
        let offset = u64::try_from(start).unwrap_or(u64::MAX);
        Ok(match self.lazy(budget)? {
            Lazy::Moves { solution, skip, count: all } => {
                let left = usize::try_from(all - all.min(start)).unwrap_or(usize::MAX);
                Items::Moves(solution.moves(&(skip + start), count.min(left)))
            }
            Lazy::Terms(sequence) => {
                Items::Terms(sequence.terms_from(offset).take(count).collect())
            }
            Lazy::Solutions(solutions) => {
                // Out of the lock while it is read, so that a fork does not find that held.
                let kept = lock(&self.feed).take().filter(|feed| feed.can_reach(offset));
                let mut feed = kept.map_or_else(|| Feed::start(solutions.clone(), budget), Ok)?;
                let read = feed.read(offset, count, budget)?;
                *lock(&self.feed) = Some(feed);
                Items::Solutions(read)
            }
        })
    }

    fn lazy(&self, budget: &Budget) -> knobel::Result<&Lazy> {
        if let Some(lazy) = self.lazy.get() {
            return Ok(lazy);
        }
        let request: Request = serde_json::from_str(&self.request).map_err(Error::input)?;
        let silent = budget.clone().with_listener(|_| {});
        let (_, lists) = lists::split(&request, &mut knobel::run(&request, &silent)?, &silent)?;
        budget.check()?;
        match lists.into_iter().find(|(name, _)| *name == self.field) {
            Some((_, List::Lazy(lazy))) if lazy.length() == self.length => {
                Ok(self.lazy.get_or_init(|| lazy))
            }
            _ => Err(Error::Environment(format!(
                "the {} of this answer were not pickled, and solving again gives others",
                self.field
            ))),
        }
    }
}

/// Solutions from a search on another thread, which hands them out by a callback.
struct Feed {
    process: u32,
    taken: u64,
    solutions: Receiver<knobel::Result<Vec<String>>>,
    cancel: Cancel,
}

impl Feed {
    fn start(list: SolutionList, budget: &Budget) -> knobel::Result<Self> {
        let ((sender, solutions), cancel) = (mpsc::sync_channel(AHEAD), Cancel::default());
        let budget = budget.clone().with_cancel(cancel.clone());
        let search = move || {
            let send = |_, moves| sender.send(Ok(moves)).map_err(io::Error::other);
            let failure = match list.each(&budget, send) {
                Ok(listing) => listing.limit.map(Error::Stopped),
                Err(error) => Some(Error::Environment(error.to_string())),
            };
            drop(failure.map(|failure| sender.send(Err(failure))));
        };
        thread::Builder::new().spawn(search).map_err(|it| Error::Environment(it.to_string()))?;
        Ok(Self { process: process::id(), taken: 0, solutions, cancel })
    }

    /// It cannot go back, and its thread does not exist in a forked child.
    fn can_reach(&self, offset: u64) -> bool {
        self.taken <= offset && self.process == process::id()
    }

    fn read(
        &mut self,
        offset: u64,
        count: usize,
        budget: &Budget,
    ) -> knobel::Result<Vec<Vec<String>>> {
        let mut read = Vec::new();
        while read.len() < count {
            budget.check()?;
            match self.solutions.recv_timeout(POLL) {
                Ok(moves) => {
                    read.extend(Some(moves?).filter(|_| self.taken >= offset));
                    self.taken += 1;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(read)
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
