//! Where the discs are.

use std::fmt;

use knobel_core::text::{counted, grouped};
use knobel_core::{Error, Result};

use super::labels::letter;
use super::moves::MAX_PEGS;

pub(crate) const MAX_DISCS: usize = 100_000;

/// The peg of each disc. Discs on one peg can lie in only one order, so this says everything.
///
/// It is read from a number of discs (a tower on peg A), a letter for each disc from the smallest
/// (`BBA`), or the stacks from the bottom up (`3/2 1/`).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// From the smallest disc.
    pub(crate) pegs: Vec<u8>,
}

impl Position {
    /// All of `discs` on one peg, counted from 0.
    ///
    /// # Errors
    /// If there is no such peg, no disc, or over 100,000.
    pub fn tower(discs: usize, peg: u8) -> Result<Self> {
        check_disc_count(discs)?;
        if peg >= MAX_PEGS {
            return Err(Error::input(format!(
                "there is no peg {peg}: they count from 0 to {}",
                MAX_PEGS - 1
            )));
        }
        Ok(Self { pegs: vec![peg; discs] })
    }

    /// The peg of each disc, from the smallest.
    #[must_use]
    pub fn pegs(&self) -> &[u8] {
        &self.pegs
    }

    /// The smallest disc on `peg`, counted from 0.
    pub(crate) fn top(&self, peg: u8) -> Option<usize> {
        self.pegs.iter().position(|&on| on == peg)
    }

    /// The smallest disc on each peg, or `usize::MAX` where it is empty.
    pub(crate) fn tops(&self) -> [usize; MAX_PEGS as usize] {
        let mut tops = [usize::MAX; MAX_PEGS as usize];
        for (disc, &peg) in self.pegs.iter().enumerate().rev() {
            tops[usize::from(peg)] = disc;
        }
        tops
    }
}

pub(crate) fn check_disc_count(discs: usize) -> Result<()> {
    match discs {
        0 => Err(Error::input("there must be at least one disc")),
        1..=MAX_DISCS => Ok(()),
        _ => Err(Error::input(format!(
            "{} are too many: the most is {}",
            counted(discs, "disc"),
            grouped(MAX_DISCS)
        ))),
    }
}

impl fmt::Display for Position {
    /// A letter for each disc, from the smallest.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.pegs.iter().copied().map(letter).collect::<String>())
    }
}
