//! Textbook searches, one a file, written over the traits alone.
//!
//! They have two jobs: to be read, and to be the oracle that tests hold the tuned solvers against.
//!
//! A *node* is a position together with the way that led to it. *g* is the length of that way in
//! steps, *h* a heuristic's estimate of the steps that remain, and *f* what the search ranks the
//! node by. The *frontier* holds the nodes that wait their turn. To *expand* a node is to take it
//! off the frontier and *generate* a child for each legal move. The searches for puzzles differ in
//! little but which node they take next; each is a method of [`Search`]. So are the searches for
//! games for two, which *visit* the positions of the game tree depth first.
//!
//! ```
//! use knobel::Budget;
//! use knobel::hanoi::{Hanoi, Position};
//! use knobel::search::Search;
//!
//! let (start, budget) = (Position::tower(4, 0)?, Budget::default());
//! let hanoi = Hanoi::new(Position::tower(4, 2)?);
//! let search = Search::new(&hanoi, &start, &budget);
//! let misplaced = |position: &Position| position.pegs().iter().filter(|&&peg| peg != 2).count();
//! let (blind, informed) = (search.breadth_first()?, search.a_star(&misplaced)?);
//! assert_eq!(informed.steps().map(<[_]>::len), Some(15));
//! assert!(informed.effort.expanded < blind.effort.expanded);
//! # Ok::<(), knobel::Error>(())
//! ```

mod a_star;
mod alpha_beta;
mod backward;
mod best_first;
mod bidirectional;
mod breadth_first;
mod depth_first;
mod greedy;
mod heuristic;
mod ida_star;
mod line;
mod log;
mod memo;
mod meter;
mod minimax;
mod node;
mod order;
mod predecessors;
mod report;
mod tree;
mod tree_report;
mod weighted_a_star;

pub use backward::positions_at;
pub(crate) use backward::{Nearest, nearest};
pub use breadth_first::breadth_first;
pub use heuristic::{Estimate, Heuristic, Prepared, Toolkit};
use line::Line;
use log::Log;
pub(crate) use meter::Meter;
pub use minimax::minimax;
pub use node::{Node, Side};
use order::Frontier;
pub use report::{Effort, End, Expansion, Report, Trace};
use tree::Tree;
pub use tree_report::{TreeEffort, TreeReport, TreeTrace, Visit};

use crate::error::or_limit;
use crate::{Budget, Result, Rules};

/// A game, a start and limits, on which any of the searches can be run.
///
/// A search that reaches a limit says so in its [`Report`]. It fails only if the start does not
/// belong to the rules, or they contradict themselves, by refusing a move that they list, say.
#[derive(Debug)]
pub struct Search<'a, R: Rules> {
    pub(crate) rules: &'a R,
    pub(crate) start: &'a R::Position,
    pub(crate) budget: &'a Budget,
    node_limit: usize,
    /// The most bytes of positions that a search of a game tree may visit.
    pub(crate) byte_limit: usize,
    trace_limit: Option<usize>,
}

impl<'a, R: Rules> Search<'a, R> {
    /// Searches from `start`, bounded by the budget alone and with no trace.
    pub fn new(rules: &'a R, start: &'a R::Position, budget: &'a Budget) -> Self {
        Self {
            rules,
            start,
            budget,
            node_limit: usize::MAX,
            byte_limit: usize::MAX,
            trace_limit: None,
        }
    }

    /// Stops each search after this many expansions, or in a game for two, visits.
    #[must_use]
    pub fn with_node_limit(self, expansions: usize) -> Self {
        Self { node_limit: expansions, ..self }
    }

    /// Records the first `expansions` of each search, or in a game for two, visits.
    #[must_use]
    pub fn with_trace(self, expansions: usize) -> Self {
        Self { trace_limit: Some(expansions), ..self }
    }

    /// Reports on a search that returns a solution, or `None` when it has tried everything.
    fn run(
        &self,
        frontier: Frontier,
        search: impl FnOnce(&mut Log<'a, R>) -> Result<Option<Vec<R::Move>>>,
    ) -> Result<Report<R>> {
        self.rules.check_position(self.start)?;
        let mut log = Log::new(self)?;
        let end = match or_limit(search(&mut log))? {
            Ok(Some(steps)) => End::Found(steps),
            Ok(None) => End::Exhausted,
            Err(limit) => End::Stopped(limit),
        };
        Ok(log.close(end, frontier))
    }
}
