//! The searches by name.

use std::fmt;

use crate::search::{Estimate, Report, Search};
use crate::{Error, Playable, Result};

/// A textbook search that [`compare`](super::compare) can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// [`Search::breadth_first`].
    BreadthFirst,
    /// [`Search::depth_first`].
    DepthFirst,
    /// [`Search::bidirectional`].
    Bidirectional,
    /// [`Search::greedy`].
    Greedy,
    /// [`Search::a_star`].
    AStar,
    /// [`Search::weighted_a_star`].
    WeightedAStar,
    /// [`Search::ida_star`].
    IdaStar,
}

use Algorithm::{AStar, Bidirectional, BreadthFirst, DepthFirst, Greedy, IdaStar, WeightedAStar};

impl Algorithm {
    /// Those that work on the game `G`.
    pub(crate) fn all<G: Playable>() -> impl Iterator<Item = Self> {
        [BreadthFirst, DepthFirst, Bidirectional, Greedy, AStar, WeightedAStar, IdaStar]
            .into_iter()
            .filter(|&algorithm| algorithm != Bidirectional || G::TOOLKIT.bidirectional.is_some())
    }

    /// Whether it takes a heuristic.
    #[must_use]
    pub fn is_informed(self) -> bool {
        !matches!(self, BreadthFirst | DepthFirst | Bidirectional)
    }

    /// Its name in a request, its title, and one line on what it does.
    pub(crate) fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            BreadthFirst => ("bfs", "breadth-first", "The oldest node first"),
            DepthFirst => ("dfs", "depth-first", "The newest node first: backtracking"),
            Bidirectional => ("bidirectional", "bidirectional", "Breadth-first from both ends"),
            Greedy => ("greedy", "greedy", "The lowest h first"),
            AStar => ("astar", "A*", "The lowest g + h first"),
            WeightedAStar => ("weighted", "weighted A*", "The lowest g + weight × h first"),
            IdaStar => ("idastar", "IDA*", "Depth-first under a rising bound on g + h"),
        }
    }

    pub(super) fn run<G: Playable>(
        self,
        search: &Search<'_, G>,
        estimate: Estimate<'_, G>,
        weight: f64,
    ) -> Result<Report<G>> {
        match self {
            BreadthFirst => search.breadth_first(),
            DepthFirst => search.depth_first(),
            Bidirectional => match G::TOOLKIT.bidirectional {
                Some(bidirectional) => bidirectional(search),
                None => {
                    Err(Error::input("this game cannot be played backwards").in_setting("search"))
                }
            },
            Greedy => search.greedy(estimate),
            AStar => search.a_star(estimate),
            WeightedAStar => search.weighted_a_star(estimate, weight),
            IdaStar => search.ida_star(estimate),
        }
    }

    /// Whether its solutions always have the fewest steps.
    pub(super) fn is_optimal(self, admissible: bool, weight: f64) -> bool {
        match self {
            BreadthFirst | Bidirectional => true,
            DepthFirst | Greedy => false,
            AStar | IdaStar => admissible,
            WeightedAStar => admissible && weight <= 1.0,
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names().1)
    }
}
