//! The thread limit. A batch and the searches inside it draw on one set of permits, so a long batch
//! runs a position on each thread, and its last hard position gets them all.
//!
//! This is not `rayon`, because its pool would outlive the call, and a worker that waits there
//! steals other tasks: a quick position would be held up under a slow one, or block on a table that
//! its own thread is building. Here no thread exists between calls, and none does another's work.

use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::Budget;
use crate::runtime::platform::threads::{MAX_THREADS, scope};
use crate::runtime::sync::{into_inner, lock};

/// A counting semaphore that never blocks.
#[derive(Debug)]
pub(super) struct Permits {
    total: usize,
    /// Threads that may still be started. Negative for a while when a waiter wakes and finds its
    /// permit taken.
    spare: AtomicIsize,
}

impl Permits {
    fn new(total: usize) -> Self {
        let total = total.clamp(1, MAX_THREADS);
        Self { total, spare: AtomicIsize::new(total.cast_signed() - 1) }
    }

    fn try_acquire(&self) -> bool {
        self.spare.fetch_update(Relaxed, Relaxed, |spare| (spare > 0).then(|| spare - 1)).is_ok()
    }

    fn release(&self) {
        self.spare.fetch_add(1, Relaxed);
    }
}

impl Default for Permits {
    fn default() -> Self {
        Self::new(1)
    }
}

impl Budget {
    /// Lets up to `threads` threads work at once, the calling one included. WebAssembly has only
    /// that one.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = Arc::new(Permits::new(threads));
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
        let permits = &*self.threads;
        let worker = || {
            work();
            permits.release();
        };
        scope(|mut scope| {
            while scope.spawned() + 1 < permits.total && permits.try_acquire() {
                if !scope.try_spawn(worker) {
                    permits.release();
                    break;
                }
            }
            work();
            if scope.spawned() > 0 {
                self.while_idle(|| scope.join());
            }
        });
    }

    /// Lends the calling thread's place to other searches while `wait` blocks.
    pub fn while_idle<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.threads.release();
        let result = wait();
        self.threads.spare.fetch_sub(1, Relaxed);
        result
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::thread;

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
