//! A short solution, with no proof, built from the largest disc down.
//!
//! Suppose that the moves of the larger discs are fixed. The next few discs must then be off two
//! pegs at each of those moves in turn, and the fewest moves that do so can be found exactly. Only
//! the moves of the largest of the few are kept: the others were there to see ahead.

use knobel_core::{Budget, Limit};

use super::pair::Pair;
use super::placements::Placements;
use crate::model::moves::Move;

/// No more placements than this are looked ahead through.
const MAX_PLACEMENTS: usize = 1 << 16;

/// The few discs that are fitted in, with their moves as a table.
struct Few {
    placements: Placements,
    occupied: Vec<u8>,
    /// The moves of placement `p` are `moves[firsts[p]..firsts[p + 1]]`.
    firsts: Vec<usize>,
    moves: Vec<(Move, usize)>,
}

/// A placement that got farther through the fixed moves than it had before.
#[derive(Clone, Copy)]
struct Advance {
    placement: usize,
    passed: usize,
    /// The advance before, and the move from there.
    parent: Option<(usize, Move)>,
}

/// Takes about `effort` steps, and gives up on a solution of more than `longest` moves.
pub(crate) fn solve(
    Pair { pegs, start, goal }: Pair<'_>,
    effort: usize,
    longest: usize,
    budget: &Budget,
) -> Result<Vec<Move>, Limit> {
    let ways: Vec<Move> = pegs.ways().collect();
    let (mut fixed, mut left, mut few) = (Vec::new(), start.len(), None::<Few>);
    // Each placement may advance once for each fixed move, and has its own moves in a table.
    let room =
        budget.free_memory() / (4 * size_of::<Advance>() + ways.len() * size_of::<(Move, usize)>());
    while left > 0 {
        let affordable = (effort / start.len() / ways.len()).min(room) / (fixed.len() + 1);
        let placements =
            Placements::within(affordable.clamp(pegs.count.into(), MAX_PLACEMENTS), pegs, left);
        let known = few.take().filter(|few| few.placements == placements);
        let few = few.insert(known.unwrap_or_else(|| Few::new(placements, &ways)));
        let smallest = left - placements.discs;
        let kept = if smallest == 0 { left } else { 1 };
        fixed = few.fit((&start[smallest..left], &goal[smallest..left]), &fixed, kept, budget)?;
        left -= kept;
        if fixed.len() > longest {
            return Err(Limit::Effort);
        }
    }
    Ok(fixed)
}

impl Few {
    fn new(placements: Placements, ways: &[Move]) -> Self {
        let (mut firsts, mut moves) = (vec![0], Vec::new());
        for placement in 0..placements.count() {
            moves.extend(placements.moves(placement, ways));
            firsts.push(moves.len());
        }
        let occupied = (0..placements.count()).map(|placement| placements.occupied(placement));
        Self { placements, occupied: occupied.collect(), firsts, moves }
    }

    /// `fixed` with the moves of the `kept` largest of the few among them.
    ///
    /// This is breadth-first search. A fixed move is best made as soon as its pegs are clear, so a
    /// placement is worth another visit only if more of them have been passed.
    fn fit(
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
        let mut advances = vec![Advance { placement: start, passed: pass(start, 0), parent: None }];
        let mut memory = budget.reserve(size_of_val(&*self.moves))?;
        // For each placement, how many it has passed, plus one; and its latest advance.
        let mut best = vec![(0, 0); self.occupied.len()];
        best[start] = (advances[0].passed + 1, 0);
        let mut layer = 0..1;
        while best[goal].0 <= fixed.len() {
            budget.check()?;
            memory.grow_to(2 * (advances.len() + best.len()) * size_of::<Advance>(), budget)?;
            for parent in layer.clone() {
                let Advance { placement, passed, .. } = advances[parent];
                for &(step, to) in &self.moves[self.firsts[placement]..self.firsts[placement + 1]] {
                    if best[to].0 <= passed {
                        let advance = Advance {
                            placement: to,
                            passed: pass(to, passed),
                            parent: Some((parent, step)),
                        };
                        let at = if best[to].1 >= layer.end { best[to].1 } else { advances.len() };
                        advances.resize(advances.len().max(at + 1), advance);
                        (advances[at], best[to]) = (advance, (advance.passed + 1, at));
                    }
                }
            }
            layer = layer.end..advances.len();
        }

        let (mut moves, mut advance) = (Vec::new(), advances[best[goal].1]);
        let large = |advance: Advance| {
            self.placements.pegs(advance.placement).skip(self.placements.discs - kept)
        };
        while let Some((parent, step)) = advance.parent {
            let before = advances[parent];
            moves.extend(fixed[before.passed..advance.passed].iter().rev());
            moves.extend(large(before).ne(large(advance)).then_some(step));
            advance = before;
        }
        moves.extend(fixed[..advance.passed].iter().rev());
        moves.reverse();
        Ok(moves)
    }
}
