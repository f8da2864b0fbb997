//! The full game tree, evaluated as an AND/OR tree.
//!
//! The tree of `1 3 5 7 9` has 10^14 nodes but only 728 positions. A node never changes once it is
//! made, so every place in the tree with the same heaps and the same turn can share one.

use std::sync::Arc;

use knobel_core::text::grouped;
use knobel_core::{Budget, Limit, Reservation, Result, Rules};
use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::position::Position;
use crate::model::rules::Nim;
use crate::model::variant::Rule;

/// Whether heaps in another order make another position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// `1 2` and `2 1` are one position. Nodes hold their heaps sorted, without the empty ones.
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

type Key = (Arc<Position>, Turn);

#[derive(Debug)]
struct Stored {
    key: Key,
    children: Box<[usize]>,
    first_player_wins: bool,
    size: BigUint,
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
    nodes: Vec<Stored>,
    _memory: Reservation,
}

/// A node of a [`Tree`].
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    tree: &'a Tree,
    stored: &'a Stored,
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
        &self.stored.key.0
    }

    /// Who moves here.
    #[must_use]
    pub fn turn(self) -> Turn {
        self.stored.key.1
    }

    /// The positions one move on, no two alike.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.stored.children.iter().map(move |&index| self.tree.node(index))
    }

    /// Whether the player who moved at the root can force a win from here.
    #[must_use]
    pub fn first_player_wins(self) -> bool {
        self.stored.first_player_wins
    }

    /// The nodes of the full tree below here, this one included.
    #[must_use]
    pub fn size(self) -> &'a BigUint {
        &self.stored.size
    }
}

impl Order {
    pub(crate) fn arrange(self, position: &Position) -> Arc<Position> {
        Arc::new(if self == Self::Ignored { position.sorted() } else { position.clone() })
    }
}

impl Tree {
    /// Builds and evaluates the tree below `start`.
    ///
    /// # Errors
    /// [`Error::Stopped`](knobel_core::Error::Stopped) when the budget runs out.
    pub fn build(nim: &Nim, start: &Position, order: Order, budget: &Budget) -> Result<Self> {
        nim.admit(start)?;
        refuse_hopeless(&nim.rule, start, budget)?;
        let mut builder = Builder {
            nim,
            order,
            budget,
            nodes: Vec::new(),
            index: FxHashMap::default(),
            memory: budget.reserve(0)?,
            bytes: 0,
        };
        let mut stack = vec![builder.open((order.arrange(start), Turn::First))?];
        while let Some(open) = stack.last_mut() {
            match open.waiting.last().map(|child| (builder.index.get(child).copied(), child)) {
                Some((Some(index), _)) => {
                    open.waiting.pop();
                    open.children.push(index);
                }
                Some((None, child)) => {
                    let child = builder.open(child.clone())?;
                    stack.push(child);
                }
                None => stack.pop().into_iter().try_for_each(|open| builder.close(open))?,
            }
        }
        Ok(Self { nodes: builder.nodes, _memory: builder.memory })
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
        std::iter::successors(Some(self.root()), |node| {
            node.children().find(|child| node.first_player_wins() && child.first_player_wins())
        })
        .collect()
    }

    fn node(&self, index: usize) -> Node<'_> {
        Node { tree: self, stored: &self.nodes[index] }
    }
}

/// A heap that lasts for H moves makes H nodes. Where its moves grow with it, those have some
/// part of H children each.
fn refuse_hopeless(rule: &Rule, start: &Position, budget: &Budget) -> Result<(), Limit> {
    let largest =
        start.each().filter(|&heap| rule.has_move(heap)).map(|heap| heap.size).max().unwrap_or(0);
    let (nodes, children) = match rule {
        Rule::Code(code) => {
            let lasting = code.takes.iter().find(|take| take.digit > 1);
            let nodes =
                lasting.map_or(1, |take| largest / (take.amount + u64::from(take.splits())));
            (nodes, if code.splits() { nodes / 8 } else { 1 })
        }
        Rule::Max(most) => (largest, most.get().min(largest / 4)),
        _ => (largest, largest / 4),
    };
    let links = usize::try_from(nodes.saturating_mul(children)).unwrap_or(usize::MAX);
    budget.reserve(links.saturating_mul(size_of::<usize>())).map(drop)
}

/// A node whose children are not all made yet.
struct Open {
    key: Key,
    /// The children still to find, the next one last.
    waiting: Vec<Key>,
    children: Vec<usize>,
    waiting_bytes: usize,
}

struct Builder<'a> {
    nim: &'a Nim,
    order: Order,
    budget: &'a Budget,
    nodes: Vec<Stored>,
    index: FxHashMap<Key, usize>,
    memory: Reservation,
    bytes: usize,
}

impl Builder<'_> {
    fn open(&mut self, key: Key) -> Result<Open> {
        let position = Arc::clone(&key.0);
        let turn = if key.1 == Turn::First { Turn::Second } else { Turn::First };
        let (mut waiting, mut seen, mut waiting_bytes) = (Vec::new(), FxHashSet::default(), 0);
        for (count, step) in self.nim.moves(&position).enumerate() {
            if count % 256 == 0 {
                self.budget.check()?;
                self.memory.grow_to(self.bytes + waiting_bytes, self.budget)?;
            }
            let heaps = self.order.arrange(&self.nim.after(&position, &step)?);
            if seen.insert(Arc::clone(&heaps)) {
                waiting_bytes += heaps.bytes() + size_of::<Position>() + 4 * size_of::<Key>();
                waiting.push((heaps, turn));
            }
        }
        waiting.reverse();
        self.bytes += waiting_bytes;
        Ok(Open { key, children: Vec::with_capacity(waiting.len()), waiting, waiting_bytes })
    }

    /// Evaluates a node, now that its children have been.
    fn close(&mut self, Open { key, children, waiting_bytes, .. }: Open) -> Result<()> {
        let mut below = children.iter().map(|&child| &self.nodes[child]);
        let size = below.clone().fold(BigUint::from(1_u8), |size, child| size + &child.size);
        let first_player_wins = match key.1 {
            turn if children.is_empty() => self.nim.is_won(&key.0) == (turn == Turn::First),
            Turn::First => below.any(|child| child.first_player_wins),
            Turn::Second => below.all(|child| child.first_player_wins),
        };
        let owned = key.0.bytes()
            + size_of::<Position>()
            + size_of_val(&*children)
            + size.iter_u64_digits().len() * 8;
        self.bytes =
            self.bytes - waiting_bytes + owned + 4 * (size_of::<Stored>() + size_of::<Key>());
        self.memory.grow_to(self.bytes, self.budget)?;
        if self.nodes.len().is_multiple_of(4096) {
            self.budget.progress(format_args!("{} shared nodes made", grouped(self.nodes.len())));
        }
        self.index.insert(key.clone(), self.nodes.len());
        self.nodes.push(Stored { key, children: children.into(), first_player_wins, size });
        Ok(())
    }
}
