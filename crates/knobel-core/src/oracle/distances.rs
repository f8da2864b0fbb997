//! The distances of many positions, on all threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Given, Oracle, State};
use crate::runtime::queue::share;
use crate::runtime::sync::{into_inner, lock};
use crate::text::grouped;
use crate::{Budget, Error, Event, Request, Result};

/// Each thread gets about this many runs of positions, so that hard ones are spread evenly.
const RUNS_A_THREAD: usize = 64;
/// A longer run would save nothing on the queue's lock.
const MAX_RUN: usize = 1024;

/// What stands for a position that cannot be solved.
const UNSOLVABLE: i64 = -1;

impl Oracle {
    /// Fills `distances` with that of each `position`, under the settings of `request`, or with -1.
    /// A position is written over the one before, whose memory it can use.
    ///
    /// # Errors
    /// The first position's that has one, with its index. Those not reached are left as they were.
    pub fn distances(
        &self,
        request: &Request,
        position: &(dyn Fn(usize, &mut Given) + Sync),
        distances: &mut [i64],
        budget: &Budget,
    ) -> Result<(), (usize, Error)> {
        let (total, done) = (distances.len(), AtomicU64::new(0));
        let listening = budget.clone();
        let quiet = budget.clone().with_listener(move |event| {
            if let Event::Warning(warning) = event {
                listening.warn(warning);
            }
        });
        let length = (total / (RUNS_A_THREAD * budget.threads())).clamp(1, MAX_RUN);
        let runs = distances.chunks_mut(length).zip((0..).step_by(length));
        let errors = Mutex::new(Vec::new());
        let _ = share(runs, total > 1, budget, |runs| {
            let mut asker = Asker { oracle: self, request, budget, quiet: &quiet, like: None };
            let mut given = Given::Text(String::new());
            for (run, first) in runs {
                let count = run.len() as u64;
                budget.check().map_err(|limit| lock(&errors).push((first, limit.into())))?;
                for (slot, index) in run.iter_mut().zip(first..) {
                    position(index, &mut given);
                    let distance = asker.distance(&given, total - index);
                    *slot = distance.map_err(|error| lock(&errors).push((index, error)))?;
                }
                let done = done.fetch_add(count, Relaxed) + count;
                let (so_far, all) = (grouped(done), grouped(total));
                budget.progress_at(done, total as u64, format_args!("{so_far} of {all} positions"));
            }
            Ok::<(), ()>(())
        });
        into_inner(errors).into_iter().min_by_key(|&(index, _)| index).map_or(Ok(()), Err)
    }
}

/// One thread's part of the work.
struct Asker<'a> {
    oracle: &'a Oracle,
    request: &'a Request,
    budget: &'a Budget,
    /// The same without progress, since that of single searches would hide the count.
    quiet: &'a Budget,
    /// A position whose rules serve for all with rows of these lengths.
    like: Option<(Vec<usize>, Box<dyn State>)>,
}

impl Asker<'_> {
    /// `left` positions are still to come, this one included.
    fn distance(&mut self, given: &Given, left: usize) -> Result<i64> {
        let known = match (given, &self.like) {
            (Given::Numbers(numbers), Some((rows, like))) if numbers.rows == *rows => {
                if let Some(distance) = like.look_up(numbers) {
                    return Ok(distance);
                }
                like.with(numbers)
            }
            _ => None,
        };
        let state = match known {
            Some(state) => state,
            None => self.read(given, left)?,
        };
        if !state.has_table() {
            self.budget.check()?;
            self.earn(&*state, 1)?;
        }
        let too_far = |_| Error::input("the distance does not fit 64 bits; ask `distance` for it");
        state.distance(self.quiet)?.map_or(Ok(UNSOLVABLE), |it| it.try_into().map_err(too_far))
    }

    fn read(&mut self, given: &Given, left: usize) -> Result<Box<dyn State>> {
        self.budget.check()?;
        let state = self.oracle.read(self.request, given, self.budget)?;
        if let Given::Numbers(numbers) = given
            && state.is(numbers)
        {
            // The rest of an array is on the same board, so there is no need to wait and see.
            self.earn(&*state, if numbers.is_array { left } else { 0 })?;
            self.like = state.with(numbers).map(|like| (numbers.rows.clone(), like));
        }
        Ok(state)
    }

    fn earn(&self, state: &dyn State, questions: usize) -> Result<()> {
        if state.earns_table(questions, self.budget) {
            state.build_table(self.budget)?;
        }
        Ok(())
    }
}
