//! The heuristics that the textbook searches can use. Both are admissible, and both are weak: they
//! grow in step with the discs, while the distance grows far faster.

use knobel_core::search::Heuristic;

use super::bounds::blocking;
use crate::model::{Hanoi, Position};

impl Hanoi {
    /// The heuristics of `compare`, the default first.
    pub const HEURISTICS: &'static [Heuristic<Self>] = &[
        Heuristic::<Self>::new(
            "blocking",
            "Each disc's own moves, plus a round trip for each that must make way for a larger one",
            |hanoi, _| {
                Ok(Box::new(|position| blocking(hanoi.pegs, &position.pegs, &hanoi.goal.pegs)))
            },
        )
        .admissible(),
        Heuristic::<Self>::new(
            "misplaced",
            "The discs that are not on their goal pegs",
            |hanoi, _| Ok(Box::new(|position| misplaced(position, &hanoi.goal))),
        )
        .admissible(),
    ];
}

fn misplaced(position: &Position, goal: &Position) -> usize {
    position.pegs.iter().zip(&goal.pegs).filter(|(peg, home)| peg != home).count()
}
