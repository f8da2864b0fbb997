//! The complete table: one bit for each position of a class, set if it can be solved.
//!
//! Read [`layout`] for which bit that is, [`rim`] for the order in which the bits are
//! computed, and [`sweep`] and [`kernel`] for how.

mod kernel;
mod layout;
mod rim;
mod sweep;
mod vector;

use std::sync::Arc;

use layout::{Layout, word_of};
use sweep::Sweep;
use vector::Vectors;
pub(crate) use vector::prefetch_line;

use knobel_core::internal::{Recipe, Table, ones};
use knobel_core::text::grouped;
use knobel_core::{Budget, Result};

use crate::io::{names, parse};
use crate::model::board::{Board, Hole, Jump};
use crate::model::position::Position;
use crate::model::span::{Holes, set_of};
use crate::model::symmetry::Symmetry;

/// The largest board that gets a table, and the largest table: both are the French board's.
pub(crate) const MAX_HOLES: usize = 37;
const MAX_BYTES: usize = 1 << 30;
/// A larger table takes many seconds to build, so it is announced and has to be earned.
const MAX_SMALL_BYTES: usize = 128 << 20;
/// Changes whenever a bit comes to stand for another position.
const VERSION: u32 = 1;

/// The table that a position would be looked up in, before it is found or built.
pub(crate) struct Plan<'a> {
    board: &'a Board,
    /// Turns positions to face the table, which serves every image of its finishes.
    symmetry: &'a Symmetry,
    finishes: Vec<Hole>,
    layout: Layout,
    recipe: Recipe,
}

impl<'a> Plan<'a> {
    /// The table for `finishes`, which lie in one class, if the board is small enough.
    pub fn new(board: &'a Board, finishes: &[Hole]) -> Option<Self> {
        if board.size() > MAX_HOLES {
            return None;
        }
        let views = board.symmetries().iter().map(|symmetry| {
            let mut finishes: Vec<_> = finishes.iter().map(|&hole| symmetry.image(hole)).collect();
            finishes.sort_unstable();
            (finishes, symmetry)
        });
        let (finishes, symmetry) = views.min_by(|left, right| left.0.cmp(&right.0))?;
        let layout = Layout::new(board, set_of([*finishes.first()?]));
        let recipe = recipe(board, &finishes, &layout);
        (recipe.bytes <= MAX_BYTES).then_some(Self { board, symmetry, finishes, layout, recipe })
    }

    /// The nodes of search that are worth spending before building: about a quarter of the time
    /// that the build takes, since a table goes on paying. A large one costs disk space too, and
    /// is dearer still if it takes several passes.
    pub fn price(&self) -> u64 {
        let surcharge = match (self.is_small(), self.layout.rim.needs_one_pass(self.board)) {
            (true, _) => 1,
            (false, true) => 2,
            (false, false) => 16,
        };
        (self.recipe.bytes as u64 / 512 * surcharge).max(20_000)
    }

    pub fn bytes(&self) -> usize {
        self.recipe.bytes
    }

    /// Whether it is built in about a second.
    pub fn is_small(&self) -> bool {
        self.recipe.bytes <= MAX_SMALL_BYTES
    }

    /// Records `nodes` searched for want of the table, and says whether they have paid for it.
    pub fn is_earned_by(&self, nodes: u64, budget: &Budget) -> bool {
        budget.tables().add_effort(&self.recipe, nodes) >= self.price()
    }

    /// The table, if it has been built before.
    pub fn find(&self, budget: &Budget) -> Option<Solvable<'_>> {
        Some(Solvable { plan: self, table: budget.tables().find(&self.recipe, budget)? })
    }

    pub fn find_or_build(&self, budget: &Budget) -> Result<Solvable<'_>> {
        let sweep =
            Sweep { board: self.board, layout: &self.layout, vectors: Vectors::best(), budget };
        let table = budget.tables().find_or_build(&self.recipe, budget, |pages| {
            if !self.is_small() {
                let Recipe { name, bytes, .. } = &self.recipe;
                budget.warn(format_args!(
                    "building the table {name}, which takes {} MiB of memory and of the cache",
                    grouped(bytes >> 20)
                ));
            }
            Ok(sweep.fill(&self.finishes, pages.as_mut_slice())?)
        })?;
        Ok(Solvable { plan: self, table })
    }
}

fn recipe(board: &Board, finishes: &[Hole], layout: &Layout) -> Recipe {
    let board_name = names::name_of(board).unwrap_or_else(|| format!("{}-holes", board.size()));
    let finish_name = match finishes {
        [only] => board.name(*only),
        _ => format!("any-{}", board.name(finishes[0])),
    };
    let drawn = parse::write(board, &Position::occupying(board, finishes.iter().copied()));
    Recipe {
        name: format!("peg-{board_name}-{finish_name}"),
        parameters: format!("version {VERSION}, rim {:x}, finishes {drawn}", layout.rim.holes),
        bytes: layout.bytes(),
    }
}

/// The positions that can be solved.
pub(crate) struct Solvable<'a> {
    plan: &'a Plan<'a>,
    table: Arc<Table>,
}

/// A whole table, checked, for a search that looks up millions of positions of its class.
#[derive(Clone, Copy)]
pub(crate) struct Bits<'a> {
    plan: &'a Plan<'a>,
    words: &'a [u64],
}

impl Bits<'_> {
    /// The index of a position. It is linear: that of a jump's holes is what the jump XORs into it.
    pub fn index(self, pegs: Holes) -> u64 {
        let Plan { symmetry, layout, .. } = self.plan;
        layout.index(set_of(ones(pegs).map(|hole| symmetry.image(Hole::new(hole)))))
    }

    #[inline]
    pub fn prefetch(self, index: u64) {
        vector::prefetch_line(&self.words[word_of(index)]);
    }

    #[inline]
    pub fn is_set(self, index: u64) -> bool {
        self.words[word_of(index)] >> (index % 64) & 1 == 1
    }

    pub fn bytes(self) -> usize {
        size_of_val(self.words)
    }
}

impl Solvable<'_> {
    pub fn bits(&self) -> Result<Bits<'_>> {
        Ok(Bits { plan: self.plan, words: bytemuck::cast_slice(self.table.all()?) })
    }

    pub fn contains(&self, position: &Position) -> Result<bool> {
        let Plan { symmetry, layout, .. } = self.plan;
        let pegs = set_of(position.pegs().map(|hole| symmetry.image(hole)));
        if !layout.holds(pegs) {
            return Ok(false);
        }
        let index = layout.index(pegs);
        let at = 8 * word_of(index);
        let word: u64 = bytemuck::pod_read_unaligned(self.table.get(at..at + 8)?);
        Ok(word >> (index % 64) & 1 == 1)
    }

    /// A solution, if there is one. A peg jumps on while it can, which makes for fewer moves.
    pub fn solution(&self, start: &Position) -> Result<Option<Vec<Jump>>> {
        if !self.contains(start)? {
            return Ok(None);
        }
        let mut position = start.clone();
        let mut jumps: Vec<Jump> = Vec::new();
        while let Some(jump) = self.winning_jump(&position, jumps.last().map(|jump| jump.to))? {
            position.flip(jump);
            jumps.push(jump);
        }
        Ok(Some(jumps))
    }

    fn winning_jump(&self, position: &Position, rather_from: Option<Hole>) -> Result<Option<Jump>> {
        let mut legal: Vec<_> = self.plan.board.legal_jumps(position).collect();
        legal.sort_by_key(|jump| Some(jump.from) != rather_from);
        for jump in legal {
            if self.contains(&position.flipped(jump))? {
                return Ok(Some(jump));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests;
