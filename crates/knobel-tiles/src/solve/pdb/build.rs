//! Builds a pattern's table by breadth-first search from its goal, a whole group at a time.
//!
//! A layer holds, for each group, a bitset over the permutations of the tiles. A move that passes
//! no tile in reading order (every sideways move, for one) keeps the permutation, so it is a
//! word-wise OR from one group into another. Any other move is a [rotation](super::rotation),
//! nearly as cheap.

use knobel_core::internal::{Pages, Simd, share};
use knobel_core::{Budget, Limit};

use super::cells::{self, Cells};
use super::groups::{self, Groups};
use super::permutations;
use super::rotation::{Block, Rotations};
use super::table::Pattern;

/// About how many blocks of a layer a thread takes at a time.
const TASK_BLOCKS: usize = 8192;

/// Writes the table into zeroed blocks.
pub(super) fn fill(
    pattern: Pattern,
    groups: Groups<'_>,
    table: &mut [Block],
    budget: &Budget,
) -> Result<(), Limit> {
    // Moves alternate between even and odd groups, so one array holds the last two layers. It is
    // all the memory the search needs: what a layer leads to is either new or in the layer before.
    let mut pages = Pages::zeroed(size_of_val(table), budget)?;
    let _moves = budget.reserve(Graph::bytes(pattern, groups))?;
    let graph = Graph::new(pattern, groups);
    let blocks = graph.blocks;

    let mut live = vec![false; groups.count()];
    let goal = groups.number(pattern.homes, pattern.blank);
    pages.as_mut_slice::<Block>()[goal * blocks][0] = 1;
    live[goal] = true;
    let (even, odd) = pages.as_mut_slice().split_at_mut(graph.even * blocks);
    let (even_live, odd_live) = live.split_at_mut(graph.even);
    let mut last = Layer { first: 0, permutations: even, live: even_live };
    let mut next = Layer { first: graph.even, permutations: odd, live: odd_live };
    if goal >= graph.even {
        std::mem::swap(&mut last, &mut next);
    }

    let mut distance = 0;
    while last.live.contains(&true) {
        distance += 1;
        budget.progress(format_args!(
            "building a table of {} tiles: layer {distance}",
            pattern.tiles()
        ));
        let entries = &mut table[next.first * blocks..];
        graph.advance(&last, &mut next, entries, distance & 2 != 0, budget)?;
        std::mem::swap(&mut last, &mut next);
    }
    Ok(())
}

/// The entries at one distance, in consecutive groups.
struct Layer<'a> {
    /// The number of the first group.
    first: usize,
    permutations: &'a mut [Block],
    /// For each group, whether it has any.
    live: &'a mut [bool],
}

/// A move into a group: where from, and how it changes the moved tile's index in the permutation.
#[derive(Clone, Copy)]
struct Edge {
    source: u32,
    from: u8,
    to: u8,
}

/// The moves between groups.
struct Graph {
    edges: Vec<Edge>,
    /// Where the edges into each group start, and where the last one's end.
    starts: Vec<u32>,
    rotations: Rotations,
    /// How many groups are even.
    even: usize,
    /// The blocks of one group.
    blocks: usize,
}

impl Graph {
    /// A generous estimate: a tile has fewer than three moves on average.
    fn bytes(pattern: Pattern, groups: Groups<'_>) -> usize {
        groups.count() * (8 + 3 * pattern.tiles() * size_of::<Edge>())
    }

    fn new(pattern: Pattern, groups: Groups<'_>) -> Self {
        let (shape, tiles) = (pattern.shape, pattern.tiles());
        let beside = |cell| shape.neighbours(cell).map(|(_, other)| 1 << other).sum();
        let beside: Vec<Cells> = (0..shape.cells()).map(beside).collect();
        let index_in = |set: Cells, cell: usize| (set & ((1 << cell) - 1)).count_ones() as u8;
        let dark = cells::dark(shape);
        let (mut edges, mut starts, mut even) = (Vec::new(), vec![0], 0);
        for (set, region) in groups::all(shape, tiles) {
            for to in cells::members(set) {
                edges.extend(cells::members(beside[to] & region).map(|from| {
                    let before = set ^ (1 << from | 1 << to);
                    let source = groups.number(before, to) as u32;
                    Edge { source, from: index_in(before, from), to: index_in(set, to) }
                }));
            }
            starts.push(edges.len() as u32);
            even += usize::from(!cells::is_odd(set & dark));
        }
        let rotations = Rotations::new(tiles, Simd::detect());
        Self { edges, starts, rotations, even, blocks: permutations::blocks(tiles) }
    }

    /// Turns `next` from the layer before `last` into the one after it, whose `entries` get `bit`.
    /// Each group pulls from its own predecessors, so no two threads write to one word.
    fn advance(
        &self,
        last: &Layer<'_>,
        next: &mut Layer<'_>,
        entries: &mut [Block],
        bit: bool,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let (blocks, size) = (self.blocks, TASK_BLOCKS.div_ceil(self.blocks));
        let parts =
            next.permutations.chunks_mut(size * blocks).zip(entries.chunks_mut(size * blocks));
        let tasks = parts.zip(next.live.chunks_mut(size)).zip((next.first..).step_by(size));
        let done = share(tasks, true, budget, |queue| {
            let mut reached = vec![Block::default(); blocks];
            for (((permutations, entries), live), first) in queue {
                budget.check()?;
                let groups =
                    permutations.chunks_mut(blocks).zip(entries.chunks_mut(blocks)).zip(live);
                for (group, ((permutations, entries), live)) in (first..).zip(groups) {
                    if self.gather(group, last, &mut reached) || *live {
                        *live = keep_new(permutations, &mut reached);
                        if bit && *live {
                            union_with(entries, permutations);
                        }
                    }
                }
            }
            Ok(())
        });
        done.map(drop)
    }

    /// Collects the permutations that arrive in a group, and says whether there were any.
    fn gather(&self, group: usize, last: &Layer<'_>, reached: &mut [Block]) -> bool {
        let mut any = false;
        let edges = &self.edges[self.starts[group] as usize..self.starts[group + 1] as usize];
        for &Edge { source, from, to } in edges {
            let source = source as usize - last.first;
            if last.live[source] {
                any = true;
                let permutations = &last.permutations[source * self.blocks..][..self.blocks];
                if from == to {
                    union_with(reached, permutations);
                } else {
                    self.rotations.add(permutations, from.into(), to.into(), reached);
                }
            }
        }
        any
    }
}

/// Replaces `permutations` by those `reached` that are not among them, and says whether there are
/// any. `reached` is left empty.
fn keep_new(permutations: &mut [Block], reached: &mut [Block]) -> bool {
    let mut any = 0;
    for (old, new) in permutations.as_flattened_mut().iter_mut().zip(reached.as_flattened_mut()) {
        *old = std::mem::take(new) & !*old;
        any |= *old;
    }
    any != 0
}

fn union_with(blocks: &mut [Block], others: &[Block]) {
    for (word, other) in blocks.as_flattened_mut().iter_mut().zip(others.as_flattened()) {
        *word |= other;
    }
}
