//! Shares a list of tasks among threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::{Budget, Result};

/// Tasks that threads take in order, so that each thread's own come in order too.
pub(super) struct Queue<'a, T> {
    tasks: &'a [T],
    taken: AtomicUsize,
}

impl<'a, T> Queue<'a, T> {
    /// The next `count` tasks or fewer, unless none is left.
    pub fn take(&self, count: usize) -> Option<&'a [T]> {
        let rest = self.tasks.get(self.taken.fetch_add(count, Relaxed)..)?;
        rest.chunks(count).next()
    }
}

/// Runs `work` until the tasks are done or one fails: on every spare thread if the tasks are
/// `worth_threads`, which a deep puzzle's many tiny layers are not.
pub(super) fn share<T: Sync, R: Send>(
    tasks: &[T],
    worth_threads: bool,
    budget: &Budget,
    work: impl Fn(&Queue<'_, T>) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let queue = Queue { tasks, taken: AtomicUsize::new(0) };
    let work = || work(&queue).inspect_err(|_| queue.taken.store(tasks.len(), Relaxed));
    if worth_threads { budget.in_parallel(work).into_iter().collect() } else { Ok(vec![work()?]) }
}
