//! The longest game, by playing every game.

use knobel_core::{Limit, Reservation};

use super::Guide;
use super::expand::Expander;
use crate::model::{Bitboard, Direction, Jump, Position};
use crate::solve::memory::total_bytes;
use crate::solve::problem::Problem;

/// How far a game can be played.
pub(crate) struct Deepest {
    /// A line that no other outlasts.
    pub line: Vec<Jump>,
    /// Where all such lines end, up to the symmetries of the start.
    pub ends: Vec<Position>,
    /// The positions that can be reached, up to those symmetries.
    pub positions: usize,
    _memory: Reservation,
}

pub(crate) fn deepest<B: Bitboard>(problem: Problem, guide: Guide) -> Result<Deepest, Limit> {
    let Problem { board, start, budget, .. } = problem;
    let mut expander = Expander::<B, ()>::new(problem, guide, 0);
    let (mut layers, mut last) = (Vec::new(), expander.begin(&[start.to_bitboard()])?);
    loop {
        let next = expander.forwards(&last)?;
        if next.len() == 0 {
            break;
        }
        layers.push(std::mem::replace(&mut last, next));
    }

    let (mut pegs, ()) = last.iter().next().cloned().unwrap_or_default();
    let mut line = Vec::new();
    while let Some(layer) = layers.pop() {
        let is_reached =
            |&jump: &Jump| layer.get(&expander.symmetries.canonical(&pegs.flipped(jump))).is_some();
        let jump = board.legal_jumps(&pegs, Direction::Backwards).find(is_reached);
        let jump = jump.expect("each position has a parent in the layer before");
        pegs.flip(jump);
        line.push(jump);
    }
    line.reverse();
    let each = size_of::<Position>() + start.bits.heap_bytes();
    Ok(Deepest {
        line,
        _memory: budget.reserve(total_bytes(last.len(), each)?)?,
        ends: last.iter().map(|(pegs, ())| Position::occupying(board, pegs.holes())).collect(),
        positions: expander.sizes.iter().sum(),
    })
}
