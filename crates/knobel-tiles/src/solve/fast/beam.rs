//! Beam search: breadth-first, but only the best-scoring positions of each layer are kept.

use knobel_core::{Budget, Limit, Rng};

use super::evaluation::{Evaluation, Home};
use crate::model::{Direction, Instance, Shape};
use crate::solve::ida_star::Path;

/// The widest beam: an index in a layer has 16 bits.
pub(super) const MAX_WIDTH: usize = 1 << 16;
/// A search has stalled after this many layers without a better score.
const MAX_STALLED_LAYERS: usize = 20;
/// Duplicates are caught by a table of recent hashes, about as large as this many layers.
const LAYERS_REMEMBERED: usize = 16;

/// A position, apart from its tiles.
#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    /// The score and the Manhattan distance, less those of the start.
    score: i32,
    manhattan: i32,
    blank: u16,
    link: Link,
}

/// An index in the layer before, and the step from there.
#[derive(Clone, Copy)]
struct Link {
    parent: u16,
    step: Option<Direction>,
}

/// The limits of one beam search.
#[derive(Clone, Copy)]
pub(super) struct BeamLimits {
    /// The positions kept in a layer.
    pub(super) width: usize,
    /// Only solutions shorter than this are of use.
    pub(super) bound: usize,
    /// It stops once it has spent this much.
    pub(super) effort: usize,
}

/// Where a search ended.
pub(super) struct BeamResult {
    /// The way to the goal or, failing that, to the best position seen.
    pub(super) path: Path,
    /// Whether a position had to be dropped for want of room.
    pub(super) was_truncated: bool,
    pub(super) effort: usize,
}

/// The effort of keeping one position: 1, and more where there is much to copy and to scan.
pub(super) fn effort_per_node(shape: Shape) -> usize {
    1 + shape.cells() / 200 + (shape.rows + shape.columns) / 20
}

/// Searches from one position.
pub(super) struct Beam<'a> {
    start: &'a Instance,
    manhattan: usize,
    evaluation: Evaluation,
    neighbours: Vec<Vec<(Direction, usize)>>,
    /// Zobrist keys, factored to save memory: that of a tile on a cell is
    /// `zobrist_keys[home][0] * zobrist_keys[cell][1]`, and a position's hash is their sum.
    zobrist_keys: Vec<[u64; 2]>,
}

impl<'a> Beam<'a> {
    /// A search from `start`, whose Manhattan distance is given.
    pub(super) fn new(start: &'a Instance, manhattan: usize) -> Self {
        let (shape, mut rng) = (start.shape, Rng::seeded(0));
        let cells = 0..shape.cells();
        Self {
            start,
            manhattan,
            evaluation: Evaluation::new(shape),
            neighbours: cells.clone().map(|cell| shape.neighbours(cell).collect()).collect(),
            zobrist_keys: cells.map(|_| [(); 2].map(|()| rng.up_to(u64::MAX))).collect(),
        }
    }

    pub(super) fn search(&self, limits: BeamLimits, budget: &Budget) -> Result<BeamResult, Limit> {
        let (BeamLimits { width, bound, effort }, cells) = (limits, self.start.shape.cells());
        let slots = (LAYERS_REMEMBERED * width).next_power_of_two();
        let position_bytes = 2 * cells * size_of::<Home>() + 8 * size_of::<Node>();
        let bytes = width.saturating_mul(position_bytes).saturating_add(slots * size_of::<u64>());
        let mut memory = budget.reserve(bytes)?;

        let (blank, link) = (narrow(self.start.blank), Link { parent: 0, step: None });
        let mut layer = vec![Node { hash: 1, score: 0, manhattan: 0, blank, link }];
        let mut homes: Vec<Home> = self.start.homes.iter().map(|&home| narrow(home)).collect();
        let (mut children, mut children_homes) = (Vec::new(), Vec::with_capacity(width * cells));
        let mut seen = vec![0; slots];
        let mut history: Vec<Vec<Link>> = Vec::new();
        let mut result = BeamResult { path: Path::new(), was_truncated: false, effort: 0 };
        // The best position so far: its score, its depth and its index in its layer.
        let mut best = (0, 0, 0);

        while !layer.is_empty()
            && history.len() < best.1 + MAX_STALLED_LAYERS
            && result.effort < effort
        {
            let depth = history.len() + 1;
            budget.check()?;
            memory.grow_to(
                bytes.saturating_add(depth.saturating_mul(width * size_of::<Link>())),
                budget,
            )?;
            for (index, (node, homes)) in layer.iter().zip(homes.chunks_exact(cells)).enumerate() {
                self.expand(node, index, homes, |child| {
                    let slot = &mut seen[(child.hash >> 32) as usize & (slots - 1)];
                    let is_within_bound = depth + self.manhattan_of(&child) < bound;
                    if is_within_bound && std::mem::replace(slot, child.hash) != child.hash {
                        children.push(child);
                    }
                });
            }
            if let Some(&goal) = children.iter().find(|child| self.manhattan_of(child) == 0) {
                history.push(vec![goal.link]);
                return Ok(BeamResult { path: trace(&history, 0), ..result });
            }
            if children.len() > width {
                keep_best(&mut children, width, cells);
                result.was_truncated = true;
            }
            for (index, child) in children.iter().enumerate() {
                let parent = usize::from(child.link.parent);
                children_homes.extend_from_slice(&homes[parent * cells..][..cells]);
                children_homes[index * cells..]
                    .swap(layer[parent].blank.into(), child.blank.into());
                best = best.min((child.score, depth, index));
            }
            result.effort += children.len() * effort_per_node(self.start.shape);
            history.push(children.iter().map(|child| child.link).collect());
            std::mem::swap(&mut layer, &mut children);
            std::mem::swap(&mut homes, &mut children_homes);
            children.clear();
            children_homes.clear();
        }
        Ok(BeamResult { path: trace(&history[..best.1], best.2), ..result })
    }

    fn manhattan_of(&self, node: &Node) -> usize {
        self.manhattan.wrapping_add_signed(node.manhattan as isize)
    }

    fn expand(&self, node: &Node, index: usize, homes: &[Home], mut visit: impl FnMut(Node)) {
        let blank = usize::from(node.blank);
        for &(step, from) in &self.neighbours[blank] {
            if node.link.step != Some(step.opposite()) {
                let change = self.evaluation.change(homes, from, blank, step.axis());
                let shift = self.zobrist_keys[blank][1].wrapping_sub(self.zobrist_keys[from][1]);
                let key = self.zobrist_keys[usize::from(homes[from])][0];
                visit(Node {
                    hash: node.hash.wrapping_add(key.wrapping_mul(shift)),
                    score: node.score + change.score,
                    manhattan: node.manhattan + change.manhattan,
                    blank: narrow(from),
                    link: Link { parent: narrow(index), step: Some(step) },
                });
            }
        }
    }
}

/// Keeps the `width` best nodes, in their order. Of equals, the earlier stay.
///
/// A node is judged mostly against those with the blank in the same cell. Otherwise the whole beam
/// gathers in one corner, and stalls when that corner is solved.
fn keep_best(nodes: &mut Vec<Node>, width: usize, cells: usize) {
    let mut min = vec![i32::MAX; cells];
    for node in nodes.iter() {
        let min = &mut min[usize::from(node.blank)];
        *min = node.score.min(*min);
    }
    let rank = |node: &Node| 4 * node.score - 3 * min[usize::from(node.blank)];
    let mut ranks: Vec<i32> = nodes.iter().map(rank).collect();
    let (better, &mut worst, _) = ranks.select_nth_unstable(width - 1);
    let mut ties = width - better.iter().filter(|&&rank| rank < worst).count();
    nodes.retain(|node| {
        let is_kept_tie = rank(node) == worst && ties > 0;
        ties -= usize::from(is_kept_tie);
        rank(node) < worst || is_kept_tie
    });
}

/// The steps that lead to the node at `index` in the last layer.
fn trace(history: &[Vec<Link>], mut index: usize) -> Path {
    let mut path = Path::new();
    for layer in history.iter().rev() {
        path.extend(layer[index].step);
        index = layer[index].parent.into();
    }
    path.reverse();
    path
}

#[expect(clippy::cast_possible_truncation, reason = "boards and layers are at most 65,536 long")]
fn narrow(index: usize) -> u16 {
    index as u16
}
