//! The thread limit. A batch and the searches inside it draw on one allowance, so a long batch
//! runs a position on each thread, and its last hard position gets them all.

use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::{panic, thread};

use super::Budget;
use crate::runtime::sync::{into_inner, lock};

const MAX_THREADS: usize = 1024;

#[derive(Debug)]
pub(super) struct Allowance {
    total: usize,
    /// Threads that may still be started. Negative for a while when a waiter wakes and finds its
    /// place taken.
    spare: AtomicIsize,
}

impl Allowance {
    fn new(total: usize) -> Self {
        let total = total.clamp(1, MAX_THREADS);
        Self { total, spare: AtomicIsize::new(total.cast_signed() - 1) }
    }

    fn take(&self) -> bool {
        self.spare.fetch_update(Relaxed, Relaxed, |spare| (spare > 0).then(|| spare - 1)).is_ok()
    }

    fn give(&self) {
        self.spare.fetch_add(1, Relaxed);
    }
}

impl Default for Allowance {
    fn default() -> Self {
        Self::new(1)
    }
}

impl Budget {
    /// Lets up to `threads` threads work at once, the calling one included.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = Arc::new(Allowance::new(threads));
        self
    }

    /// The most threads that may work at once.
    #[must_use]
    pub fn threads(&self) -> usize {
        self.threads.total
    }

    /// Runs `work` on the calling thread and on every spare one, and returns the results in any order.
    ///
    /// How many run is not known beforehand, so `work` should take its tasks from a shared queue
    /// and must not wait for a copy of itself that may never start.
    pub fn in_parallel<T: Send>(&self, work: impl Fn() -> T + Sync) -> Vec<T> {
        let results = Mutex::new(Vec::new());
        self.on_spare_threads(&|| {
            let result = work();
            lock(&results).push(result);
        });
        into_inner(results)
    }

    /// Not generic, since starting a thread is a lot of code to compile for each caller.
    fn on_spare_threads(&self, work: &(dyn Fn() + Sync)) {
        let allowance = &self.threads;
        thread::scope(|scope| {
            let mut workers = Vec::new();
            while workers.len() + 1 < allowance.total && allowance.take() {
                let started = thread::Builder::new().spawn_scoped(scope, || {
                    work();
                    allowance.give();
                });
                let Ok(worker) = started else {
                    allowance.give();
                    break;
                };
                workers.push(worker);
            }
            work();
            for worker in workers {
                self.while_idle(|| worker.join())
                    .unwrap_or_else(|error| panic::resume_unwind(error));
            }
        });
    }

    /// Lends the calling thread's place to other searches while `wait` blocks.
    pub fn while_idle<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.threads.give();
        let result = wait();
        self.threads.spare.fetch_sub(1, Relaxed);
        result
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn the_default_budget_starts_no_thread() {
        let caller = thread::current().id();
        assert_eq!(Budget::default().in_parallel(|| thread::current().id()), [caller]);
    }

    #[test]
    fn nested_work_gets_only_the_threads_left_over() {
        let budget = Budget::default().with_threads(3);
        let all_busy = Barrier::new(3);
        let inner_counts = budget.in_parallel(|| {
            all_busy.wait();
            let count = budget.in_parallel(|| ()).len();
            all_busy.wait();
            count
        });
        assert_eq!(inner_counts, [1, 1, 1]);
        assert_eq!(budget.in_parallel(|| ()).len(), 3);
    }
}
