//! The result of a census, and its making layer by layer.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::space::{Space, Tally, Word};
use crate::error::or_limit;
use crate::runtime::platform::clock::Instant;
use crate::text::{grouped, rounded};
use crate::{Budget, Limit, Reservation, Result};

/// The most examples of the farthest positions.
pub(super) const MAX_EXAMPLES: usize = 5;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// How many positions lie at each distance from a start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layers<P> {
    /// The positions at distance 0, 1, 2, ... Each is a whole layer.
    pub sizes: Vec<u64>,
    /// The same with mirror images counted once, where the puzzle counts those.
    pub sizes_up_to_symmetry: Option<Vec<u64>>,
    /// Whether it is proved that nothing lies farther away.
    pub complete: bool,
    /// A few positions of the last layer, or their ranks.
    pub farthest: Vec<P>,
    /// What stopped the census short of the depth that was asked for, if anything did.
    pub limit: Option<Limit>,
}

impl<P> Layers<P> {
    /// The positions in all the layers.
    #[must_use]
    pub fn total(&self) -> u64 {
        self.sizes.iter().sum()
    }

    /// The greatest distance from the start, once the census is complete.
    #[must_use]
    pub fn radius(&self) -> Option<usize> {
        self.sizes.len().checked_sub(1).filter(|_| self.complete)
    }

    /// The distance and the size of the first of the largest layers.
    #[must_use]
    pub fn widest(&self) -> Option<(usize, u64)> {
        self.sizes.iter().copied().enumerate().rev().max_by_key(|&(_, size)| size)
    }

    /// The same layers with their examples in another form.
    pub fn map<Q>(self, convert: impl FnMut(P) -> Q) -> Layers<Q> {
        let Self { sizes, sizes_up_to_symmetry, complete, farthest, limit } = self;
        let farthest = farthest.into_iter().map(convert).collect();
        Layers { sizes, sizes_up_to_symmetry, complete, farthest, limit }
    }
}

/// The tally and examples of a layer, or of one thread's or process's part of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Summary {
    pub tally: Tally,
    /// The lowest ranks, so that the examples are the same however the work was shared.
    pub lowest: Vec<u64>,
}

impl Summary {
    /// Takes in words that come after all the earlier ones.
    pub fn add(&mut self, space: &dyn Space, words: &[Word]) {
        self.tally += space.tally(words);
        let wanted = MAX_EXAMPLES - self.lowest.len();
        self.lowest.extend(words.iter().flat_map(|word| word.ranks()).take(wanted));
    }

    pub fn merged(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut whole = Self::default();
        for part in parts {
            whole.tally += part.tally;
            whole.lowest.extend(part.lowest);
        }
        whole.lowest.sort_unstable();
        whole.lowest.truncate(MAX_EXAMPLES);
        whole
    }
}

/// The layers counted so far. An empty one at the end proves the census complete.
pub(super) struct Recorder<'a, P> {
    budget: &'a Budget,
    max_depth: usize,
    tallies: Vec<Tally>,
    farthest: Vec<P>,
    reservation: Reservation,
    /// The positions in all the layers, and in those that an earlier run counted.
    total: u64,
    inherited: u64,
    began: Instant,
    next_report: Duration,
}

impl<'a, P> Recorder<'a, P> {
    pub fn new(max_depth: usize, budget: &'a Budget) -> Result<Self, Limit> {
        Ok(Self {
            budget,
            max_depth,
            tallies: Vec::new(),
            farthest: Vec::new(),
            reservation: budget.reserve(0)?,
            total: 0,
            inherited: 0,
            began: Instant::now(),
            next_report: Duration::ZERO,
        })
    }

    /// Goes on from the layers of an earlier run.
    pub fn resume(&mut self, tallies: Vec<Tally>, farthest: Vec<P>) {
        self.total = tallies.iter().map(|tally| tally.positions).sum();
        self.inherited = self.total;
        (self.tallies, self.farthest) = (tallies, farthest);
    }

    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    pub fn farthest(&self) -> &[P] {
        &self.farthest
    }

    pub fn is_complete(&self) -> bool {
        self.tallies.last().is_some_and(|last| last.positions == 0)
    }

    /// Whether another layer is to be counted.
    pub fn wants_more(&self) -> bool {
        !self.is_complete() && self.tallies.len() <= self.max_depth
    }

    /// Whether the layer after the one now being counted is wanted too.
    pub fn wants_two_more(&self) -> bool {
        self.tallies.len() < self.max_depth
    }

    pub fn push(&mut self, tally: Tally, examples: Vec<P>) -> Result<(), Limit> {
        // A puzzle can be nearly as deep as it is large. The list doubles, and the answer copies it.
        let bytes = 2 * size_of::<Tally>() * (self.tallies.len() + 1).next_power_of_two();
        self.reservation.grow_to(bytes, self.budget)?;
        self.tallies.push(tally);
        self.total += tally.positions;
        if tally.positions > 0 {
            self.farthest = examples;
        }
        if self.began.elapsed() >= self.next_report {
            self.next_report = self.began.elapsed() + PROGRESS_INTERVAL;
            self.budget.progress(format_args!("{}", self.status()));
        }
        Ok(())
    }

    pub fn status(&self) -> Status {
        Status {
            layer: self.tallies.len(),
            total: self.total,
            in_this_run: self.total - self.inherited,
            elapsed: self.began.elapsed(),
        }
    }

    /// The result of a search that `ended` in this way.
    pub fn close(mut self, ended: Result<()>, symmetries: Option<u64>) -> Result<Layers<P>> {
        let limit = or_limit(ended)?.err();
        let mut complete = self.is_complete();
        self.tallies.truncate(self.tallies.len() - usize::from(complete));
        // An earlier run may have gone deeper than this one asks.
        if self.tallies.len().saturating_sub(1) > self.max_depth {
            self.tallies.truncate(self.max_depth + 1);
            self.farthest.clear();
            complete = false;
        }
        let orbits = |order: u64| self.tallies.iter().map(|tally| tally.fixed / order).collect();
        Ok(Layers {
            sizes: self.tallies.iter().map(|tally| tally.positions).collect(),
            sizes_up_to_symmetry: symmetries.map(orbits),
            complete,
            farthest: self.farthest,
            limit,
        })
    }
}

/// The layer that is next, and the rate so far. It is formatted only if somebody reads it.
#[derive(Clone, Copy, Default)]
pub(super) struct Status {
    layer: usize,
    total: u64,
    in_this_run: u64,
    elapsed: Duration,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rate = u128::from(self.in_this_run) * 1_000_000 / self.elapsed.as_micros().max(1);
        let (layer, total) = (grouped(self.layer), grouped(self.total));
        write!(f, "layer {layer}: {total} positions so far, {} a second", rounded(rate))
    }
}
