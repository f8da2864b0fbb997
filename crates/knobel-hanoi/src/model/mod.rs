//! Positions, moves and rules.

mod labels;
mod moves;
mod position;
mod rules;

pub use self::moves::{Move, Variant};
pub use self::position::Position;
pub use self::rules::Hanoi;

pub(crate) use self::labels::{Labels, letter, peg_of_letter};
pub(crate) use self::moves::{MAX_PEGS, PEG_COUNTS, Pegs, third};
pub(crate) use self::position::{MAX_DISCS, StackBuilder, check_stack_count, tower_peg};
