//! Work with the GIL released, which Ctrl-C can leave.
//!
//! Python runs signal handlers only on its main thread, and only when asked. So the work goes to
//! a thread of its own, and the caller's asks. When a handler raises, the work is cancelled and
//! left to clear up by itself: freeing gigabytes takes longer than a person should wait.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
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
/// Waking a thread takes about this long, and a heuristic less. So each side first waits awake.
const SPIN: Duration = Duration::from_micros(100);
/// That of a main thread, on which the command searches.
const STACK_BYTES: usize = 8 << 20;
/// An array could earn a warning for each of its positions.
const MAX_WARNINGS: usize = 20;

/// The limits and the listeners of one call.
pub struct Job {
    pub budget: Budget,
    cancel: Cancel,
    inbox: Arc<Mutex<Inbox>>,
    progress: Option<Py<PyAny>>,
}

/// What the work has said, until the caller's thread passes it on.
#[derive(Default)]
struct Inbox {
    warnings: Vec<String>,
    progress: Option<(String, Option<f64>)>,
}

type Errand = Box<dyn FnOnce(Python<'_>) -> PyResult<()> + Send>;

/// The thread that waits for some work.
pub struct Caller(Sender<Errand>);

impl Caller {
    /// Has it answer a question. If that raises, the call ends with the exception, and this and all
    /// later questions get `None`.
    pub fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(Python<'_>) -> PyResult<T> + Send + 'static,
    ) -> Option<T> {
        let (sender, reply) = mpsc::sync_channel(1);
        self.0.send(Box::new(move |py| question(py).map(|it| drop(sender.send(it))))).ok()?;
        soon(&reply).ok().or_else(|| reply.recv().ok())
    }
}

/// A message that is expected at any moment.
fn soon<T>(receiver: &Receiver<T>) -> Result<T, RecvTimeoutError> {
    let began = Instant::now();
    while began.elapsed() < SPIN {
        if let Ok(message) = receiver.try_recv() {
            return Ok(message);
        }
        thread::yield_now();
    }
    receiver.recv_timeout(POLL)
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
        self.run_with_caller(py, |budget, _| work(budget))
    }

    /// The same for work that has questions for Python. No other thread ever calls it, so none is
    /// left doing that when the interpreter ends.
    pub fn run_with_caller<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Budget, &Caller) -> knobel::Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let ((sender, mut errands), budget) = (mpsc::channel(), self.budget.clone());
        let builder = thread::Builder::new().name("knobel".to_owned()).stack_size(STACK_BYTES);
        let worker = builder.spawn(move || work(&budget, &Caller(sender)))?;
        if let Err(exception) = self.serve(py, &mut errands) {
            self.cancel.cancel();
            // Most work ends at once, and has then let go of its memory and its files.
            py.detach(move || drop(errands.recv_timeout(POLL)));
            return Err(exception);
        }
        let result = py.detach(|| worker.join()).map_err(|panic| bug(&*panic))?;
        self.report(py, &mut None)?;
        self.finish(py, result)
    }

    /// Runs errands, signal handlers and the progress callback until the work ends.
    fn serve(&self, py: Python<'_>, errands: &mut Receiver<Errand>) -> PyResult<()> {
        let (mut reported, mut is_busy) = (None, false);
        loop {
            let errands = &mut *errands;
            let next =
                py.detach(move || if is_busy { soon(errands) } else { errands.recv_timeout(POLL) });
            is_busy = next.is_ok();
            match next {
                Ok(errand) => errand(py)?,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            py.check_signals()?;
            self.report(py, &mut reported)?;
        }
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
            match py.detach(attempt).map_err(|panic| bug(&*panic))? {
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
fn bug(panic: &(dyn Any + Send)) -> PyErr {
    let message =
        panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
    PyRuntimeError::new_err(format!("a bug in knobel: {}", message.unwrap_or("a search broke off")))
}
