//! Work with the GIL released, which Ctrl-C can leave.
//!
//! Python runs signal handlers only on its main thread, and only when asked. So the work goes to
//! a thread of its own, and the caller's asks. When a handler raises, the work is cancelled and
//! left to clear up by itself: freeing gigabytes takes longer than a person should wait.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, thread};

use knobel::{Budget, Cancel, Error, Event};
use knobel_core::internal::lock;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::process::Process;
use crate::{errors, wording};

/// How often signals are handled.
const POLL: Duration = Duration::from_millis(10);
/// The least time between two reports of progress.
const REPORT: Duration = Duration::from_millis(100);
/// How long a question may keep the caller's own thread.
const INLINE: Duration = Duration::from_millis(5);
/// That of a main thread, since a heuristic in Python runs on it.
const STACK_BYTES: usize = 8 << 20;
/// An array could earn a warning for each of its positions.
const MAX_WARNINGS: usize = 20;

/// The limits and the listeners of one call.
pub struct Job {
    pub budget: Budget,
    pub cancel: Cancel,
    inbox: Arc<Mutex<Inbox>>,
    progress: Option<Py<PyAny>>,
}

/// What the work has said, until the caller's thread passes it on.
#[derive(Default)]
struct Inbox {
    warnings: Vec<String>,
    progress: Option<(String, Option<f64>)>,
}

impl Job {
    pub fn new(budget: Budget, progress: Option<Py<PyAny>>) -> Self {
        let (cancel, inbox) = (Cancel::default(), Arc::<Mutex<Inbox>>::default());
        let (listening, wants_progress) = (Arc::clone(&inbox), progress.is_some());
        let budget = budget.with_cancel(cancel.clone()).with_listener(move |event| {
            if wants_progress || matches!(event, Event::Warning(_)) {
                lock(&listening).hear(event);
            }
        });
        Self { budget, cancel, inbox, progress }
    }

    /// One with no limits but the process's own.
    pub fn unlimited(py: Python<'_>) -> PyResult<Self> {
        Ok(Self::new(Process::current(py)?.budget.clone(), None))
    }

    /// Runs `work` on a thread of its own.
    pub fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Budget) -> knobel::Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let ((sender, mut receiver), budget) = (mpsc::sync_channel(1), self.budget.clone());
        let builder = thread::Builder::new().name("knobel".to_owned()).stack_size(STACK_BYTES);
        let worker = builder.spawn(move || drop(sender.send(work(&budget))))?;
        let mut wait = || {
            let receiver = &mut receiver;
            py.detach(move || receiver.recv_timeout(POLL))
        };
        let mut reported = None;
        let ended = loop {
            match wait() {
                Err(RecvTimeoutError::Timeout) => {}
                ended => break ended.ok(),
            }
            if let Err(exception) = py.check_signals().and_then(|()| self.report(py, &mut reported))
            {
                self.cancel.cancel();
                // Most work ends at once, and has then let go of its memory and its files.
                drop(wait());
                return Err(exception);
            }
        };
        let joined = py.detach(|| worker.join());
        let result = ended.ok_or_else(|| bug(joined.err().as_deref()))?;
        self.report(py, &mut None)?;
        self.finish(py, result)
    }

    /// The same for a question that mostly takes less time than starting a thread does. If it
    /// `is_small`, it is first tried on the caller's, for so short a time that signals can wait.
    pub fn ask<T: Send + 'static>(
        &self,
        py: Python<'_>,
        is_small: bool,
        question: impl Fn(&Budget) -> knobel::Result<T> + Send + Sync + 'static,
    ) -> PyResult<T> {
        if is_small {
            let time = self.budget.time_left().map_or(INLINE, |left| left.min(INLINE));
            let hurried = self.budget.clone().with_time_limit(time);
            let attempt = || panic::catch_unwind(AssertUnwindSafe(|| question(&hurried)));
            match py.detach(attempt).map_err(|panic| bug(Some(&*panic)))? {
                Err(Error::Stopped(_)) => {}
                result => return self.finish(py, result),
            }
        }
        self.run(py, question)
    }

    fn report(&self, py: Python<'_>, last: &mut Option<Instant>) -> PyResult<()> {
        let is_due = last.is_none_or(|last| last.elapsed() >= REPORT);
        let Some(callback) = self.progress.as_ref().filter(|_| is_due) else { return Ok(()) };
        let Some((message, done)) = lock(&self.inbox).progress.take() else { return Ok(()) };
        *last = Some(Instant::now());
        callback.call1(py, (wording::text(&message), done)).map(drop)
    }

    fn finish<T>(&self, py: Python<'_>, result: knobel::Result<T>) -> PyResult<T> {
        let warnings = mem::take(&mut lock(&self.inbox).warnings);
        let found = result.map_err(|error| errors::raised(py, &error))?;
        warnings.iter().try_for_each(|warning| errors::warn(py, warning))?;
        Ok(found)
    }
}

impl Inbox {
    #[expect(clippy::cast_precision_loss, reason = "it is for a progress bar")]
    fn hear(&mut self, event: Event<'_>) {
        match (event, &mut self.progress) {
            (Event::Progress(doing), progress) => *progress = Some((doing.to_string(), None)),
            (Event::Fraction { done, total }, Some((_, part))) => {
                *part = Some(done as f64 / total.max(1) as f64);
            }
            (Event::Warning(warning), _) if self.warnings.len() < MAX_WARNINGS => {
                let warning = warning.to_string();
                if !self.warnings.contains(&warning) {
                    self.warnings.push(warning);
                }
            }
            _ => {}
        }
    }
}

/// A panic as an exception that `except Exception` catches.
fn bug(panic: Option<&(dyn Any + Send)>) -> PyErr {
    let message = panic.and_then(|panic| {
        panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied())
    });
    PyRuntimeError::new_err(format!("a bug in knobel: {}", message.unwrap_or("a search broke off")))
}
