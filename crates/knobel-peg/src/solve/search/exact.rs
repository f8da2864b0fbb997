//! Depth-first search that remembers the positions it has proved lost, up to symmetry.
//!
//! What it remembers outlives each search, so one that is cut short can be started again at little
//! cost, and the jumps of one position share their work.

use knobel_core::{Limit, Reservation};
use rustc_hash::FxHashSet;

use super::packed::Packed;
use super::{Finding, Ground};
use crate::model::board::{Hole, Jump};
use crate::model::position::Position;
use crate::model::symmetry::Symmetry;

pub(crate) struct Exact<'a, P> {
    finishes: &'a [Hole],
    /// Those that keep the finishes, the identity first.
    symmetries: Vec<&'a Symmetry>,
    /// The least image of each lost position.
    lost: FxHashSet<P>,
    memory: Reservation,
}

impl<'a, P: Packed> Exact<'a, P> {
    /// A search for one of `finishes`, which are sorted. With none, it visits every position.
    pub fn new(ground: &Ground<'a, P>, finishes: &'a [Hole]) -> Result<Self, Limit> {
        let symmetries =
            ground.board.symmetries().iter().filter(|turn| turn.keeps(finishes)).collect();
        Ok(Self {
            finishes,
            symmetries,
            lost: FxHashSet::default(),
            memory: ground.budget.reserve(0)?,
        })
    }

    /// The positions that it has proved lost, up to symmetry.
    pub fn lost(&self) -> usize {
        self.lost.len()
    }

    /// Settles `start`, unless that takes more than `allowance` nodes.
    pub fn run(
        &mut self,
        ground: &mut Ground<P>,
        start: &Position,
        allowance: u64,
    ) -> Result<Option<Finding>, Limit> {
        let last_node = ground.nodes.saturating_add(allowance);
        let depth = start.jumps_left();
        // The position as each symmetry sees it. Keeping all up to date beats turning the board.
        let image = |turn: &&Symmetry| {
            Position::occupying(ground.board, start.pegs().map(|at| turn.image(at)))
        };
        let mut images: Vec<P> = self.symmetries.iter().map(|turn| P::pack(&image(turn))).collect();
        // The line being tried, and the jumps still to try, each with the length of line it follows.
        let mut line: Vec<Jump> = Vec::new();
        let mut waiting: Vec<(usize, Jump)> = Vec::new();
        let mut stack_memory = ground.budget.reserve(0)?;
        loop {
            // 1. Enter a position.
            if line.len() == depth && self.finishes.iter().any(|&hole| images[0].has_peg(hole)) {
                return Ok(Some(Finding::Solution(line)));
            }
            if self.lost.contains(least(&images)) {
                let Some(jump) = line.pop() else { return Ok(Some(Finding::Lost)) };
                self.flip(&mut images, jump);
            } else if ground.nodes < last_node {
                ground.count_node()?;
                images[0].for_each_jump(&ground.jumps, |jump| waiting.push((line.len(), jump)));
                stack_memory
                    .grow_to(2 * waiting.capacity() * size_of::<(usize, Jump)>(), ground.budget)?;
            } else {
                return Ok(None);
            }

            // 2. Back out of every position that has no jump left to try.
            loop {
                if let Some((_, jump)) = waiting.pop_if(|(follows, _)| *follows == line.len()) {
                    self.flip(&mut images, jump);
                    line.push(jump);
                    break;
                }
                self.remember(least(&images), ground)?;
                let Some(jump) = line.pop() else { return Ok(Some(Finding::Lost)) };
                self.flip(&mut images, jump);
            }
        }
    }

    fn flip(&self, images: &mut [P], jump: Jump) {
        for (pegs, turn) in images.iter_mut().zip(&self.symmetries) {
            let [from, over, to] = jump.holes().map(|hole| turn.image(hole));
            pegs.flip(Jump { from, over, to });
        }
    }

    fn remember(&mut self, pegs: &P, ground: &Ground<P>) -> Result<(), Limit> {
        if self.lost.len() == self.lost.capacity() {
            // The set doubles, fills seven slots in eight, and holds its old slots while it moves.
            let entries = 2 * self.lost.len().max(4);
            let slots = entries * 8 / 7 * 3 / 2;
            let owned = if pegs.heap_bytes() == 0 { 0 } else { pegs.heap_bytes() + 16 };
            self.memory.grow_to(slots * (size_of::<P>() + 1) + entries * owned, ground.budget)?;
            self.lost.try_reserve(1).map_err(|_| Limit::Memory)?;
        }
        self.lost.insert(pegs.clone());
        Ok(())
    }
}

fn least<P: Ord>(images: &[P]) -> &P {
    images.iter().fold(&images[0], Ord::min)
}
