//! What a front end in another program's process shares with the command.

use std::io::{self, Write};

use knobel::{Answer, Budget};

pub use crate::limits::{allowed_memory, default_budget, size};
use crate::terminal::{Palette, report};

/// Writes an answer as the command prints it, without colour, and perhaps without the problem
/// and its board.
///
/// # Errors
/// The first that `out` returns.
pub fn write_text(
    out: &mut dyn Write,
    answer: &Answer,
    with_problem: bool,
    budget: &Budget,
) -> io::Result<()> {
    let write = if with_problem { report::write } else { report::write_finding };
    write(out, answer, Palette { coloured: false }, budget).map(drop)
}
