//! Threads.

use std::time::Duration;
use std::{panic, thread};

/// The most threads that one budget may use.
pub const MAX_THREADS: usize = if cfg!(target_family = "wasm") { 1 } else { 1024 };

/// Threads that are all joined before [`scope`] returns.
pub(crate) struct Scope<'scope, 'env> {
    inner: &'scope thread::Scope<'scope, 'env>,
    threads: Vec<thread::ScopedJoinHandle<'scope, ()>>,
}

/// Runs `body`, which may start threads that borrow from the caller.
pub(crate) fn scope<'env>(body: impl for<'scope> FnOnce(Scope<'scope, 'env>)) {
    thread::scope(|inner| body(Scope { inner, threads: Vec::new() }));
}

impl<'scope> Scope<'scope, '_> {
    /// Starts a thread, and returns whether the system had one to give.
    pub fn try_spawn(&mut self, work: impl FnOnce() + Send + 'scope) -> bool {
        let spawned = thread::Builder::new().spawn_scoped(self.inner, work);
        spawned.map(|thread| self.threads.push(thread)).is_ok()
    }

    /// How many threads have been started.
    pub fn spawned(&self) -> usize {
        self.threads.len()
    }

    /// Waits for the threads, and passes on the first one's panic.
    pub fn join(self) {
        for thread in self.threads {
            thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload));
        }
    }
}

/// Lets other threads and processes work for a while. WebAssembly has none, and cannot sleep.
pub(crate) fn sleep(duration: Duration) {
    if cfg!(not(target_family = "wasm")) {
        thread::sleep(duration);
    }
}
