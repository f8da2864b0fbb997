//! A short solution, with no proof, built from the largest disc down.
//!
//! Suppose that the moves of the larger discs are fixed. The next few discs must then be off two
//! pegs at each of those moves in turn, and the fewest moves that do so can be found exactly. Only
//! the moves of the largest of the few are kept: the others were there to see ahead.

use knobel_core::{Budget, Limit};

use super::pair::Pair;
use super::placements::Placements;
use crate::model::Move;

/// No more placements than this are looked ahead through.
const MAX_PLACEMENTS: usize = 1 << 16;

/// The few discs that are searched together, with their moves as a table.
struct Lookahead {
    placements: Placements,
    occupied: Vec<u8>,
    /// The moves of placement `p` are `moves[firsts[p]..firsts[p + 1]]`.
    firsts: Vec<usize>,
    moves: Vec<(Move, usize)>,
}

/// A placement that got farther through the fixed moves than it had before.
#[derive(Clone, Copy)]
struct Node {
    placement: usize,
    passed: usize,
    /// The node before, and the move from there.
    parent: Option<(usize, Move)>,
}

/// Takes about `effort` steps, and gives up on a solution of more than `max_moves` moves.
pub(crate) fn solve(
    Pair { pegs, start, goal }: Pair<'_>,
    effort: usize,
    max_moves: usize,
    budget: &Budget,
) -> Result<Vec<Move>, Limit> {
    let arcs: Vec<Move> = pegs.arcs().collect();
    let (mut fixed, mut left, mut lookahead) = (Vec::new(), start.len(), None::<Lookahead>);
    // Each placement may advance once for each fixed move, and has its own moves in a table.
    let room =
        budget.free_memory() / (4 * size_of::<Node>() + arcs.len() * size_of::<(Move, usize)>());
    while left > 0 {
        let affordable = (effort / start.len() / arcs.len()).min(room) / (fixed.len() + 1);
        let placements =
            Placements::within(affordable.clamp(pegs.count.into(), MAX_PLACEMENTS), pegs, left);
        let known = lookahead.take().filter(|lookahead| lookahead.placements == placements);
        let lookahead =
            lookahead.insert(known.unwrap_or_else(|| Lookahead::new(placements, &arcs)));
        let smallest = left - placements.discs;
        let kept = if smallest == 0 { left } else { 1 };
        fixed = lookahead.interleave(
            (&start[smallest..left], &goal[smallest..left]),
            &fixed,
            kept,
            budget,
        )?;
        left -= kept;
        if fixed.len() > max_moves {
            return Err(Limit::Effort);
        }
    }
    Ok(fixed)
}

impl Lookahead {
    fn new(placements: Placements, arcs: &[Move]) -> Self {
        let (mut firsts, mut moves) = (vec![0], Vec::new());
        for placement in 0..placements.count() {
            moves.extend(placements.moves(placement, arcs));
            firsts.push(moves.len());
        }
        let occupied = (0..placements.count()).map(|placement| placements.occupied(placement));
        Self { placements, occupied: occupied.collect(), firsts, moves }
    }

    /// `fixed` with the moves of the `kept` largest of the few among them.
    ///
    /// This is breadth-first search. A fixed move is best made as soon as its pegs are clear, so a
    /// placement is worth another visit only if more of them have been passed.
    fn interleave(
        &self,
        (start, goal): (&[u8], &[u8]),
        fixed: &[Move],
        kept: usize,
        budget: &Budget,
    ) -> Result<Vec<Move>, Limit> {
        let pass = |placement: usize, passed: usize| {
            let is_clear = |step: &&Move| step.pegs() & self.occupied[placement] == 0;
            passed + fixed[passed..].iter().take_while(is_clear).count()
        };
        let (start, goal) = (self.placements.number(start), self.placements.number(goal));
        let mut nodes = vec![Node { placement: start, passed: pass(start, 0), parent: None }];
        let mut memory = budget.reserve(size_of_val(&*self.moves))?;
        // For each placement, how many it has passed, plus one; and its latest node.
        let mut best = vec![(0, 0); self.occupied.len()];
        best[start] = (nodes[0].passed + 1, 0);
        let mut layer = 0..1;
        while best[goal].0 <= fixed.len() {
            budget.check()?;
            memory.grow_to(
                (nodes.len() + best.len()).saturating_mul(2 * size_of::<Node>()),
                budget,
            )?;
            for parent in layer.clone() {
                let Node { placement, passed, .. } = nodes[parent];
                for &(step, to) in &self.moves[self.firsts[placement]..self.firsts[placement + 1]] {
                    if best[to].0 <= passed {
                        let node = Node {
                            placement: to,
                            passed: pass(to, passed),
                            parent: Some((parent, step)),
                        };
                        let at = if best[to].1 >= layer.end { best[to].1 } else { nodes.len() };
                        nodes.resize(nodes.len().max(at + 1), node);
                        (nodes[at], best[to]) = (node, (node.passed + 1, at));
                    }
                }
            }
            layer = layer.end..nodes.len();
        }

        let (mut moves, mut node) = (Vec::new(), nodes[best[goal].1]);
        let large =
            |node: Node| self.placements.pegs(node.placement).skip(self.placements.discs - kept);
        while let Some((parent, step)) = node.parent {
            let before = nodes[parent];
            moves.extend(fixed[before.passed..node.passed].iter().rev());
            moves.extend(large(before).ne(large(node)).then_some(step));
            node = before;
        }
        moves.extend(fixed[..node.passed].iter().rev());
        moves.reverse();
        Ok(moves)
    }
}
