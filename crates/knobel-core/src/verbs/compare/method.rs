//! The searches by name.

use crate::answer::Choice;
use crate::search::{Estimate, Report, Search};
use crate::{Error, Playable, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    BreadthFirst,
    DepthFirst,
    Bidirectional,
    Greedy,
    AStar,
    WeightedAStar,
    IdaStar,
}

use Method::{AStar, Bidirectional, BreadthFirst, DepthFirst, Greedy, IdaStar, WeightedAStar};

impl Method {
    /// Those that work on the game `G`.
    pub(super) fn all<G: Playable>() -> impl Iterator<Item = Self> {
        [BreadthFirst, DepthFirst, Bidirectional, Greedy, AStar, WeightedAStar, IdaStar]
            .into_iter()
            .filter(|&method| method != Bidirectional || G::TOOLKIT.bidirectional.is_some())
    }

    pub(super) fn choice(self) -> Choice {
        let (name, title, help) = match self {
            BreadthFirst => ("bfs", "breadth-first", "The oldest node first"),
            DepthFirst => ("dfs", "depth-first", "The newest node first: backtracking"),
            Bidirectional => ("bidirectional", "bidirectional", "Breadth-first from both ends"),
            Greedy => ("greedy", "greedy", "The lowest h first"),
            AStar => ("astar", "A*", "The lowest g + h first"),
            WeightedAStar => ("weighted", "weighted A*", "The lowest g + weight × h first"),
            IdaStar => ("idastar", "IDA*", "Depth-first under a rising bound on g + h"),
        };
        let informed = !matches!(self, BreadthFirst | DepthFirst | Bidirectional);
        Choice { name, title, help, informed }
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
                None => Err(Error::input("this game cannot be played backwards")),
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
