//! Pattern databases for the multi-tile metric, where a move slides a line of tiles.
//!
//! One move can serve several patterns, so values cannot be added. Instead a table counts every
//! move, whichever tiles slide, until its own tiles and the blank are home. The largest value
//! holds.
//!
//! An entry is a byte. The digits of its index are the blank's cell and then each tile's.

use knobel_core::internal::{Damage, Reader};
use knobel_core::{Budget, Limit};

use super::cells::{self, MAX_CELLS};
use super::table::Pattern;
use super::view::View;
use crate::model::{Direction, Shape};

/// How many entries the builder scans between two checks of the budget.
const CHECK_EVERY: usize = 1 << 16;

fn digit_bits(shape: Shape) -> usize {
    shape.cells().next_power_of_two().ilog2() as usize
}

pub(super) fn bytes(pattern: Pattern) -> usize {
    1 << (digit_bits(pattern.shape) * (pattern.tiles() + 1))
}

/// Writes one more than each distance into zeroed bytes, by breadth-first search from the goal.
pub(super) fn fill(pattern: Pattern, table: &mut [u8], budget: &Budget) -> Result<(), Limit> {
    let (shape, bits) = (pattern.shape, digit_bits(pattern.shape));
    let rays = |blank| Direction::ALL.map(|direction| shape.ray(blank, direction).collect());
    let rays: Vec<[Vec<usize>; 4]> = (0..shape.cells()).map(rays).collect();
    let digits = [pattern.blank].into_iter().chain(cells::members(pattern.homes));
    table[digits.enumerate().map(|(digit, cell)| cell << (digit * bits)).sum::<usize>()] = 1;

    // Entries that are farther keep their 0, which is admissible too.
    for layer in 1..u8::MAX {
        let mut is_last = true;
        for start in (0..table.len()).step_by(CHECK_EVERY) {
            budget.check()?;
            for index in start..table.len().min(start + CHECK_EVERY) {
                if table[index] != layer {
                    continue;
                }
                is_last = false;
                let cell_in = |digit: usize| index >> (digit * bits) & ((1 << bits) - 1);
                let mut weights = [0; MAX_CELLS];
                for digit in 1..=pattern.tiles() {
                    weights[cell_in(digit)] = 1 << (digit * bits);
                }
                for ray in &rays[cell_in(0)] {
                    let (mut next, mut blank) = (index, cell_in(0));
                    for &cell in ray {
                        next = next + cell + weights[cell] * blank - blank - weights[cell] * cell;
                        blank = cell;
                        table[next] |= u8::from(table[next] == 0) * (layer + 1);
                    }
                }
            }
        }
        if is_last {
            break;
        }
    }
    Ok(())
}

/// One pattern's table, as one view of the board reads it.
#[derive(Clone, Copy)]
pub(crate) struct MultiTable<'a> {
    entries: Reader<'a, u8>,
    image: &'a [usize],
    /// By home, the weight of a tile's digit: 0 outside the pattern.
    weights: [usize; MAX_CELLS],
}

impl<'a> MultiTable<'a> {
    pub(super) fn new(pattern: Pattern, view: &'a View, entries: Reader<'a, u8>) -> Self {
        let mut weights = [0; MAX_CELLS];
        weights[view.origin[view.blank_home]] = 1;
        for (digit, home) in (1..).zip(cells::members(pattern.homes)) {
            weights[view.origin[home]] = 1 << (digit * digit_bits(pattern.shape));
        }
        Self { entries, image: &view.image, weights }
    }

    /// What the tile, or the blank, with this home adds to the index when it stands on `cell`.
    #[inline]
    pub(crate) fn term(&self, home: usize, cell: usize) -> usize {
        self.weights[home] * self.image[cell]
    }

    #[inline]
    pub(crate) fn distance(&self, index: usize) -> Result<usize, Damage> {
        Ok(self.entries.get(index)?.saturating_sub(1).into())
    }
}
