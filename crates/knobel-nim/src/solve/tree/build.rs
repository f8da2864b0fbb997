//! Building a tree depth first, with a stack of its own.

use std::sync::Arc;

use knobel_core::text::grouped;
use knobel_core::{Budget, Limit, Reservation, Result, Rules};
use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::nodes::{Key, NodeData, Order, Tree, Turn};
use crate::model::{Position, Rule};
use crate::solve::game::Nim;

impl Tree {
    /// Builds and evaluates the tree below `start`.
    ///
    /// # Errors
    /// [`Error::Stopped`](knobel_core::Error::Stopped) when the budget runs out.
    pub fn build(nim: &Nim, start: &Position, order: Order, budget: &Budget) -> Result<Self> {
        nim.rule.check_position(start)?;
        check_fits_in_memory(&nim.rule, start, budget)?;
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
        while let Some(frame) = stack.last_mut() {
            match frame.waiting.last().map(|child| (builder.index.get(child).copied(), child)) {
                Some((Some(index), _)) => {
                    frame.waiting.pop();
                    frame.children.push(index);
                }
                Some((None, child)) => {
                    let child = builder.open(child.clone())?;
                    stack.push(child);
                }
                None => {
                    if let Some(finished) = stack.pop() {
                        builder.close(finished)?;
                    }
                }
            }
        }
        Ok(Self::new(builder.nodes, builder.memory))
    }
}

/// Fails at once if the edges of the largest heap alone cannot fit. A heap that lasts for H moves
/// makes H nodes, and where its moves grow with it, they average at least H / 4 children (H / 8 by
/// splits).
fn check_fits_in_memory(rule: &Rule, start: &Position, budget: &Budget) -> Result<(), Limit> {
    let largest =
        start.iter().filter(|&heap| rule.has_move(heap)).map(|heap| heap.size).max().unwrap_or(0);
    let (nodes, children) = match rule {
        Rule::Code(code) => {
            let lasting = code.takes.iter().find(|take| take.digit > 1);
            let nodes =
                lasting.map_or(1, |take| largest / (take.amount + u64::from(take.splits())));
            (nodes, if code.splits() { nodes / 8 } else { 1 })
        }
        Rule::Max(max) => (largest, max.get().min(largest / 4)),
        _ => (largest, largest / 4),
    };
    let edges = usize::try_from(nodes.saturating_mul(children)).unwrap_or(usize::MAX);
    budget.reserve(edges.saturating_mul(size_of::<usize>())).map(drop)
}

/// A node whose children are not all made yet.
struct Frame {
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
    nodes: Vec<NodeData>,
    index: FxHashMap<Key, usize>,
    memory: Reservation,
    bytes: usize,
}

impl Builder<'_> {
    fn open(&mut self, key: Key) -> Result<Frame> {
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
        Ok(Frame { key, children: Vec::with_capacity(waiting.len()), waiting, waiting_bytes })
    }

    /// Evaluates a node, now that its children have been.
    fn close(&mut self, Frame { key, children, waiting_bytes, .. }: Frame) -> Result<()> {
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
            self.bytes - waiting_bytes + owned + 4 * (size_of::<NodeData>() + size_of::<Key>());
        self.memory.grow_to(self.bytes, self.budget)?;
        if self.nodes.len().is_multiple_of(4096) {
            self.budget.progress(format_args!("{} shared nodes made", grouped(self.nodes.len())));
        }
        self.index.insert(key.clone(), self.nodes.len());
        self.nodes.push(NodeData { key, children: children.into(), first_player_wins, size });
        Ok(())
    }
}
