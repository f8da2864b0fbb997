//! What a search may spend, and how it tells its caller what it is doing.

pub(crate) mod memory;
mod site;
mod threads;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serde::Serialize;

pub(crate) use memory::Pages;
pub use memory::Reservation;

use super::tables::Tables;

/// Why a search stopped before its question was settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Limit {
    /// The deadline passed.
    #[error("the time limit was reached")]
    Time,
    /// The search needs more memory than it may have.
    #[error("the memory limit was reached")]
    Memory,
    /// It has expanded as many nodes as it may.
    #[error("the node limit was reached")]
    Nodes,
    /// The caller asked it to stop.
    #[error("the search was interrupted")]
    Cancelled,
    /// It tried everything that had a fair chance.
    #[error("the search gave up")]
    Effort,
}

/// Something that a search tells its caller while it works.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// What it is doing now. Each report replaces the one before.
    Progress(fmt::Arguments<'a>),
    /// Something the person should know, though the work goes on.
    Warning(fmt::Arguments<'a>),
}

/// A switch that stops searches from another thread.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Stops every search whose budget holds this switch.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    #[must_use]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

type Listener = dyn Fn(Event<'_>) + Send + Sync;

/// The time, memory, threads and tables that a search may use.
///
/// The default suits a program that embeds the library: no deadline, 4 GiB, only the calling
/// thread, and nothing on disk. Clones draw on the same memory, threads and tables.
///
/// ```
/// use std::time::Duration;
/// use knobel::{Budget, Limit};
///
/// let budget = Budget::default().with_threads(4).with_time_limit(Duration::ZERO);
/// assert_eq!(budget.check(), Err(Limit::Time));
/// ```
#[derive(Clone, Default)]
pub struct Budget {
    deadline: Option<Instant>,
    cancel: Cancel,
    memory: Arc<memory::Meter>,
    threads: Arc<threads::Allowance>,
    tables: Tables,
    site: site::Site,
    listener: Option<Arc<Listener>>,
}

impl Budget {
    /// Sets the deadline, counting from now.
    #[must_use]
    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        self.deadline = Instant::now().checked_add(limit);
        self
    }

    /// Lets `cancel` stop the search.
    #[must_use]
    pub fn with_cancel(mut self, cancel: Cancel) -> Self {
        self.cancel = cancel;
        self
    }

    /// Says where tables are kept.
    #[must_use]
    pub fn with_tables(mut self, tables: Tables) -> Self {
        self.tables = tables;
        self
    }

    /// Sends progress and warnings to `listener`, from whichever thread has them.
    #[must_use]
    pub fn with_listener(mut self, listener: impl Fn(Event<'_>) + Send + Sync + 'static) -> Self {
        self.listener = Some(Arc::new(listener));
        self
    }

    /// The tables that searches under this budget share.
    #[must_use]
    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// The time until the deadline, if there is one.
    #[doc(hidden)]
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Whether the search may go on. This reads the clock: call it every few thousand nodes.
    ///
    /// # Errors
    /// The limit that has been reached.
    pub fn check(&self) -> Result<(), Limit> {
        if self.cancel.is_cancelled() {
            Err(Limit::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }

    /// Says what the search is doing. The text is formatted only if somebody reads it.
    pub fn progress(&self, doing: fmt::Arguments<'_>) {
        self.tell(Event::Progress(doing));
    }

    /// Passes a warning to the caller.
    pub fn warn(&self, warning: fmt::Arguments<'_>) {
        self.tell(Event::Warning(warning));
    }

    fn tell(&self, event: Event<'_>) {
        if let Some(listener) = &self.listener {
            listener(event);
        }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("deadline", &self.deadline)
            .field("memory", &self.memory)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
