//! The `tree` verb: the full game tree, evaluated as an AND/OR tree.
//!
//! The tree of `1 3 5 7 9` has 10^14 nodes but only 728 positions. A node never changes once it is
//! made, so every place in the tree with the same heaps and the same turn can share one.

mod build;
mod nodes;

use knobel_core::internal::or_limit;
use knobel_core::{Budget, Limit, Result, Rules, Solver};

pub use self::nodes::{Node, Order, Tree, Turn};
use super::game::Nim;
use crate::model::{Move, Position};

/// What [`tree`] is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TreeOptions {
    pub(crate) order: Order,
}

impl TreeOptions {
    /// Says whether heaps in another order make another position. By default they do not.
    #[must_use]
    pub fn with_order(mut self, order: Order) -> Self {
        self.order = order;
        self
    }
}

/// What [`tree`] found.
#[derive(Debug)]
#[non_exhaustive]
pub struct TreeSummary {
    /// The tree, or the limit that kept it from being finished.
    pub tree: Result<Tree, Limit>,
    /// Who wins, which may be known without the tree.
    pub first_player_wins: Option<bool>,
    /// The tree's [winning path](Tree::winning_path) as moves from the start, with its heaps in the
    /// order given, and the position after each. It is empty if there is no tree or no win.
    pub winning_path: Vec<(Move, Position)>,
}

/// The full game tree below `start`: its size, who wins, and a winning path.
///
/// # Errors
/// If `start` does not belong to the rule.
///
/// ```
/// # mod knobel { pub use {knobel_core::*, knobel_nim as nim}; }
/// use knobel::Budget;
/// use knobel::nim::{self, Nim, Position, TreeOptions};
///
/// let start = Position::new(vec![1, 3, 5, 7, 9])?;
/// let found = nim::tree(&Nim::default(), &start, &TreeOptions::default(), &Budget::default())?;
/// assert_eq!(found.first_player_wins, Some(true));
/// assert_eq!(found.winning_path[0].0.to_string(), "5:9");
///
/// let tree = found.tree?;
/// assert_eq!(tree.root().size().to_string(), "104402118832936");
/// assert_eq!(tree.positions(), 728);
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn tree(
    nim: &Nim,
    start: &Position,
    options: &TreeOptions,
    budget: &Budget,
) -> Result<TreeSummary> {
    let tree = or_limit(Tree::build(nim, start, options.order, budget))?;
    let (first_player_wins, winning_path) = match &tree {
        Ok(tree) => {
            (Some(tree.root().first_player_wins()), played_out(nim, start, options.order, tree))
        }
        Err(_) => (or_limit(nim.value(start, budget))?.ok().map(|value| value.wins), Vec::new()),
    };
    Ok(TreeSummary { tree, first_player_wins, winning_path })
}

fn played_out(nim: &Nim, start: &Position, order: Order, tree: &Tree) -> Vec<(Move, Position)> {
    let mut path: Vec<(Move, Position)> = Vec::new();
    for node in &tree.winning_path()[1..] {
        let position = path.last().map_or(start, |(_, after)| after);
        let mut children = nim
            .moves(position)
            .filter_map(|step| nim.after(position, &step).ok().map(|after| (step, after)));
        let next = children.find(|(_, after)| *order.arrange(after) == *node.position());
        drop(children);
        path.extend(next);
    }
    path
}
