//! Heuristics, and what else a game gives the `compare` verb.

use super::{Report, Search};
use crate::{Budget, Puzzle, Result, Rules};

/// Guesses how many steps a position is from a goal.
pub type Estimate<'a, R> = &'a dyn Fn(&<R as Rules>::Position) -> usize;

/// An [`Estimate`] that owns whatever was worked out for it in advance.
pub type Prepared<'a, R> = Box<dyn Fn(&<R as Rules>::Position) -> usize + 'a>;

/// An estimate that can be chosen by name.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Heuristic<R: Rules> {
    /// What the `heuristic` setting calls it.
    pub name: &'static str,
    /// One line on what it counts.
    pub help: &'static str,
    /// Whether it is known never to exceed the true distance. Only then is a solution of A* or
    /// IDA* called shortest.
    pub admissible: bool,
    /// Makes the estimate for one board and goal. It fails if it does not suit them, or if a table
    /// does not fit the budget.
    pub prepare: for<'a> fn(&'a R, &Budget) -> Result<Prepared<'a, R>>,
}

impl<R: Rules> Heuristic<R> {
    /// No knowledge at all, which every puzzle has.
    pub(crate) const NONE: Self =
        Self::new("none", "Always 0", |_, _| Ok(Box::new(|_| 0))).admissible();

    /// A heuristic that may overestimate.
    #[must_use]
    pub const fn new(
        name: &'static str,
        help: &'static str,
        prepare: for<'a> fn(&'a R, &Budget) -> Result<Prepared<'a, R>>,
    ) -> Self {
        Self { name, help, admissible: false, prepare }
    }

    /// Promises that it never overestimates.
    #[must_use]
    pub const fn admissible(mut self) -> Self {
        self.admissible = true;
        self
    }
}

type Method<R> = fn(&Search<'_, R>) -> Result<Report<R>>;

/// What `compare` can use of a game, beyond its [`Rules`].
#[derive(Clone, Debug)]
pub struct Toolkit<R: Rules> {
    pub(crate) heuristics: &'static [Heuristic<R>],
    pub(crate) bidirectional: Option<Method<R>>,
}

impl<R: Rules> Toolkit<R> {
    /// For rules that cannot be played backwards: every search but the bidirectional one. The first
    /// heuristic is the default.
    #[must_use]
    pub const fn forwards(heuristics: &'static [Heuristic<R>]) -> Self {
        Self { heuristics, bidirectional: None }
    }

    /// Its heuristics, and last `none`, which is always 0.
    pub fn heuristics(&self) -> impl Iterator<Item = Heuristic<R>> + use<R> {
        self.heuristics.iter().cloned().chain([Heuristic::NONE])
    }
}

impl<P: Puzzle> Toolkit<P> {
    /// Every search. The first heuristic is the default.
    #[must_use]
    #[expect(
        clippy::redundant_closure_for_method_calls,
        reason = "the method has one lifetime only"
    )]
    pub const fn of_puzzle(heuristics: &'static [Heuristic<P>]) -> Self {
        Self { heuristics, bidirectional: Some(|search| search.bidirectional()) }
    }
}
