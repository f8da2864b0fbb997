//! A finished tree, and the ways to walk it.

use std::iter;
use std::sync::Arc;

use knobel_core::Reservation;
use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use crate::model::Position;

/// Whether heaps in another order make another position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// `1 2` and `2 1` are one position. Nodes hold their heaps sorted, without the empty ones.
    #[default]
    Ignored,
    /// They are two.
    Kept,
}

/// Whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// The player who moves at the root. An OR node: one child that this player wins is enough.
    First,
    /// The opponent. An AND node: the first player must win every child.
    Second,
}

pub(super) type Key = (Arc<Position>, Turn);

#[derive(Debug)]
pub(super) struct NodeData {
    pub key: Key,
    pub children: Box<[usize]>,
    pub first_player_wins: bool,
    pub size: BigUint,
}

/// Every line of play from a position.
///
/// ```
/// # mod knobel { pub use {knobel_core::*, knobel_nim as nim}; }
/// use knobel::Budget;
/// use knobel::nim::{Convention, Nim, Order, Rule, Tree};
///
/// let nim = Nim::new(Rule::Nim, Convention::Misere);
/// let tree = Tree::build(&nim, &"2 2".parse()?, Order::Ignored, &Budget::default())?;
/// assert_eq!(tree.root().size().to_string(), "15");
/// assert!(!tree.root().first_player_wins());
/// let children: Vec<&[u64]> = tree.root().children().map(|child| child.heaps()).collect();
/// assert_eq!(children, [&[1, 2][..], &[2]]);
/// # Ok::<(), knobel::Error>(())
/// ```
#[derive(Debug)]
pub struct Tree {
    /// In postorder, so the root is last.
    nodes: Vec<NodeData>,
    _memory: Reservation,
}

/// A node of a [`Tree`].
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    tree: &'a Tree,
    data: &'a NodeData,
}

impl<'a> Node<'a> {
    /// The heaps.
    #[must_use]
    pub fn heaps(self) -> &'a [u64] {
        self.position().heaps()
    }

    /// The same with their limits, which tell Fibonacci heaps apart. It may have no heap.
    #[must_use]
    pub fn position(self) -> &'a Position {
        &self.data.key.0
    }

    /// Who moves here.
    #[must_use]
    pub fn turn(self) -> Turn {
        self.data.key.1
    }

    /// The positions one move on, no two alike.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.data.children.iter().map(move |&index| self.tree.node(index))
    }

    /// Whether the player who moved at the root can force a win from here.
    #[must_use]
    pub fn first_player_wins(self) -> bool {
        self.data.first_player_wins
    }

    /// The nodes of the full tree below here, this one included.
    #[must_use]
    pub fn size(self) -> &'a BigUint {
        &self.data.size
    }
}

impl Order {
    pub(super) fn arrange(self, position: &Position) -> Arc<Position> {
        Arc::new(if self == Self::Ignored { position.sorted() } else { position.clone() })
    }
}

impl Tree {
    pub(super) fn new(nodes: Vec<NodeData>, memory: Reservation) -> Self {
        Self { nodes, _memory: memory }
    }

    /// The starting position.
    #[must_use]
    pub fn root(&self) -> Node<'_> {
        self.node(self.nodes.len() - 1)
    }

    /// Each shared node once, children before their parents.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.nodes.len()).map(|index| self.node(index))
    }

    /// The distinct positions, whoever is to move.
    #[must_use]
    pub fn positions(&self) -> usize {
        self.nodes().map(Node::position).collect::<FxHashSet<_>>().len()
    }

    /// One game, from the root to its end, in which the first player never lets go of the win; or
    /// the root alone if that player has no win to hold.
    #[must_use]
    pub fn winning_path(&self) -> Vec<Node<'_>> {
        iter::successors(Some(self.root()), |node| {
            node.children().find(|child| node.first_player_wins() && child.first_player_wins())
        })
        .collect()
    }

    fn node(&self, index: usize) -> Node<'_> {
        Node { tree: self, data: &self.nodes[index] }
    }
}
