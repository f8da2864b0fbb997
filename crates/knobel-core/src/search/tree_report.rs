//! What a search of a game tree found, what that cost, and how it went.

use crate::{Limit, Players, Rules, Status};

/// The result of one search of a game for two.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TreeReport<R: Rules> {
    /// Whether the player to move wins, or the limit that stopped the search.
    pub wins: Result<bool, Limit>,
    /// The winning moves that it came across, 100 at most.
    pub winning_moves: Vec<R::Move>,
    /// What it cost.
    pub effort: TreeEffort,
    /// Its first visits, if they were asked for.
    pub trace: Option<TreeTrace<R>>,
}

impl<R: Rules> TreeReport<R> {
    /// Win, loss or unknown.
    #[must_use]
    pub fn status(&self) -> Status {
        self.wins.map_or(Status::Unknown, |wins| Status::of(Players::Two, wins))
    }
}

/// The cost of a search of a game tree, in figures that are the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TreeEffort {
    /// The positions that it was called on, with the root, the leaves and the table's hits.
    pub visited: usize,
    /// Those in which it found that the game is over.
    pub leaves: usize,
    /// Those in which it left moves untried.
    pub cutoffs: usize,
    /// Those whose value came from the transposition table.
    pub table_hits: usize,
    /// The positions in that table.
    pub stored: usize,
    /// The moves in the longest line.
    pub max_depth: usize,
}

/// The first visits of a search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TreeTrace<R: Rules> {
    /// In the order of the calls, so each comes before all that are below it.
    pub visits: Vec<Visit<R>>,
    /// Whether the search went on beyond the trace.
    pub truncated: bool,
}

/// One call of a search on a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Visit<R: Rules> {
    /// Where everything stands.
    pub position: R::Position,
    /// The index of the visit that made the call, and the move between the two.
    pub parent: Option<(usize, R::Move)>,
    /// The moves between it and the root.
    pub depth: usize,
    /// Whether the player to move here wins, unless the search was stopped before it knew.
    pub wins: Option<bool>,
    /// Whether moves were left untried.
    pub cut_off: bool,
    /// The first of those moves, 10 at most.
    pub skipped: Vec<R::Move>,
    /// Whether there are more of them.
    pub more_skipped: bool,
    /// Whether the value came from the transposition table.
    pub table_hit: bool,
}

impl<R: Rules> Visit<R> {
    pub(super) fn new(
        position: R::Position,
        parent: Option<(usize, R::Move)>,
        depth: usize,
    ) -> Self {
        Self {
            position,
            parent,
            depth,
            wins: None,
            cut_off: false,
            skipped: Vec::new(),
            more_skipped: false,
            table_hit: false,
        }
    }
}
