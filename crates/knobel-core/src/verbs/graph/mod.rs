//! `graph`: the positions within a few moves, and what each is worth.

mod builder;
mod selection;
mod strategy;

use builder::{Builder, Visit};
use selection::Selection;

use crate::error::or_limit;
use crate::model::rules::check_players;
use crate::{Budget, Error, Limit, Players, Result, Rules, Solver, Value};

pub(crate) const MAX_NODES: usize = 20_000;

/// The options of [`graph`]. The default takes as many whole layers as fit in 500 nodes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphOptions {
    depth: Option<usize>,
    pub(crate) max_nodes: usize,
    max_width: Option<usize>,
    unshared: bool,
    /// What the caller will keep for each node besides.
    pub(crate) extra_bytes: usize,
}

impl Default for GraphOptions {
    fn default() -> Self {
        Self { depth: None, max_nodes: 500, max_width: None, unshared: false, extra_bytes: 0 }
    }
}

impl GraphOptions {
    /// Follows at most this many moves.
    #[must_use]
    pub fn with_depth(self, depth: impl Into<Option<usize>>) -> Self {
        Self { depth: depth.into(), ..self }
    }

    /// Stops at this many positions, 20,000 at most.
    #[must_use]
    pub fn with_max_nodes(self, max_nodes: usize) -> Self {
        Self { max_nodes, ..self }
    }

    /// Keeps at most this many positions of each layer, so that a picture fits a screen. The
    /// winner's strategy comes first, or a puzzle's solution and a dead end beside it.
    ///
    /// If that dead end lies beyond the depth, the solution is followed to it all the same, through
    /// [folded](Node::folded) layers that the depth does not count.
    #[must_use]
    pub fn with_max_width(self, max_width: impl Into<Option<usize>>) -> Self {
        Self { max_width: max_width.into(), ..self }
    }

    /// In a game for two, gives each sequence of moves a node of its own. That is the tree that
    /// [minimax](crate::search::Search::minimax) visits.
    #[must_use]
    pub fn with_unshared(self, unshared: bool) -> Self {
        Self { unshared, ..self }
    }
}

/// Positions and the moves between them. Each move leads to exactly the position of its node, so
/// every path can be played: positions that are only alike, such as mirror images, are not merged.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Graph<G: Rules> {
    /// The positions, nearest first, from the root.
    pub nodes: Vec<Node<G>>,
    /// The moves. One that can be taken back is there once, leading away from the root.
    pub edges: Vec<Edge<G>>,
    /// The nodes along a way to win from the root, as far as the graph reaches. It is the root alone
    /// if the player to move loses; the edges' [`strategy`](Edge::strategy) is for either winner.
    pub winning_path: Vec<usize>,
    /// Whether positions within the depth were left out.
    pub truncated: bool,
    /// What left positions out or their values unknown, if the budget did.
    pub limit: Option<Limit>,
}

/// One position of a [`Graph`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Node<G: Rules> {
    /// The position.
    pub position: G::Position,
    /// The moves from the root to here.
    pub depth: usize,
    /// The index of the edge by which it was first reached.
    pub via: Option<usize>,
    /// Its worth to the player who moves there, or the limit that kept us from knowing.
    pub value: Result<Value, Limit>,
    /// Whether it has moves that the graph leaves out.
    pub more_moves: bool,
    /// Whether it only links the first layers to a far dead end, so that a picture can leave it out.
    pub folded: bool,
}

impl<G: Rules> Node<G> {
    /// In a game for two, whether the player who moves at the root wins from here.
    #[must_use]
    pub fn first_player_wins(&self) -> Option<bool> {
        let value = self.value.as_ref().ok().filter(|_| G::PLAYERS == Players::Two)?;
        Some(value.wins == self.depth.is_multiple_of(2))
    }
}

/// One move of a [`Graph`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Edge<G: Rules> {
    /// The index of the node that it leaves.
    pub from: usize,
    /// The index of the node that it reaches.
    pub to: usize,
    /// The move.
    pub step: G::Move,
    /// Whether another move takes it back.
    pub reversible: bool,
    /// Whether it belongs to the winner's strategy, whoever wins: one winning move wherever that
    /// player is to move, and every reply. In a puzzle that is one shortest solution.
    pub strategy: bool,
}

/// The positions around `root`, each with its value.
///
/// # Errors
/// If the position does not belong to these rules, or an option does not suit them.
///
/// ```
/// use knobel::Budget;
/// use knobel::hanoi::{Hanoi, Position};
/// use knobel::verbs::{self, GraphOptions};
///
/// let (hanoi, start) = (Hanoi::new(Position::tower(3, 2)?), Position::tower(3, 0)?);
/// let graph = verbs::graph(&hanoi, &start, &GraphOptions::default(), &Budget::default())?;
/// assert_eq!((graph.nodes.len(), graph.edges.len(), graph.winning_path.len()), (27, 39, 8));
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn graph<G: Solver>(
    game: &G,
    root: &G::Position,
    options: &GraphOptions,
    budget: &Budget,
) -> Result<Graph<G>> {
    game.check_position(root)?;
    let max_nodes = super::check_range("max_nodes", options.max_nodes, 1..=MAX_NODES)?;
    let depth = options.depth.map(|depth| depth.min(MAX_NODES));
    if options.unshared {
        check_players::<G>("an unshared tree", Players::Two)?;
    }
    let mut selection = match options.max_width {
        Some(_) if options.unshared => {
            return Err(Error::input("an `unshared` tree is whole, so it takes no `max_width`"));
        }
        Some(width) => {
            let width = super::check_range("max_width", width, 1..=MAX_NODES)?;
            Some(Selection::new(game, root, width, depth, budget)?)
        }
        None => None,
    };
    let folded = selection.as_ref().map_or(0..0, Selection::folded);
    let depth = depth.map(|depth| depth + folded.len());
    let mut builder = Builder::new(game, root, options, budget)?;
    let truncated = or_limit(builder.add_layers(depth, max_nodes, selection.as_mut()))?;
    let values = builder.values(selection.as_ref())?;
    let limit = truncated.err().or_else(|| values.iter().find_map(|it| it.as_ref().err().copied()));

    let node = |(Visit { position, depth, via, more_moves }, value)| Node {
        position,
        depth,
        via,
        value,
        more_moves,
        folded: folded.contains(&depth),
    };
    let mut nodes: Vec<_> = builder.visits.into_iter().zip(values).map(node).collect();
    // Where the cap or the budget ended the graph within the fold, that leads nowhere.
    if nodes.last().is_some_and(|node| node.folded) {
        for node in &mut nodes {
            node.folded = false;
        }
    }
    let mut edges = builder.edges;
    let winning_path = strategy::mark(&nodes, &mut edges);
    Ok(Graph { nodes, edges, winning_path, truncated: truncated.unwrap_or(true), limit })
}
