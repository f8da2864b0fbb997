//! The work queue: tasks shared among a budget's threads.

use std::sync::Mutex;

use super::budget::Budget;
use super::sync::lock;

/// Tasks that threads take in order, so that each thread's own come in order too. `&Queue` is an
/// iterator. Taking one costs a lock, so a task should be microseconds of work at least.
pub struct Queue<I>(Mutex<Option<I>>);

impl<I> Queue<I> {
    /// Drops the tasks that nobody has taken.
    pub fn close(&self) {
        *lock(&self.0) = None;
    }
}

#[expect(clippy::copy_iterator, reason = "every copy draws on the one queue, as with `&File`")]
impl<I: Iterator> Iterator for &Queue<I> {
    type Item = I::Item;

    #[inline]
    fn next(&mut self) -> Option<I::Item> {
        lock(&self.0).as_mut()?.next()
    }
}

/// Runs `worker` on the calling thread, and on every spare one if the tasks are `worth_threads`.
/// Returns what each worker made of its tasks, in any order.
///
/// # Errors
/// That of a worker, which also closes the queue.
pub fn share<I: Iterator + Send, T: Send, E: Send>(
    tasks: I,
    worth_threads: bool,
    budget: &Budget,
    worker: impl Fn(&Queue<I>) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let queue = Queue(Mutex::new(Some(tasks)));
    let work = || worker(&queue).inspect_err(|_| queue.close());
    if worth_threads { budget.in_parallel(work).into_iter().collect() } else { Ok(vec![work()?]) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_task_is_taken_once() {
        let budget = Budget::default().with_threads(3);
        let taken = share(0..1000, true, &budget, |queue| Ok::<Vec<_>, ()>(queue.collect()));
        let mut taken = taken.unwrap().concat();
        taken.sort_unstable();
        assert_eq!(taken, (0..1000).collect::<Vec<_>>());
    }

    #[test]
    fn an_error_ends_an_endless_queue() {
        let budget = Budget::default().with_threads(3);
        let ended = share(0_u64.., true, &budget, |mut queue| {
            queue.try_for_each(|task| if task == 500 { Err(task) } else { Ok(()) })
        });
        assert_eq!(ended, Err(500));
    }
}
