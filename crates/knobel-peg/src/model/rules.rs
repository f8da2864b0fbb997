//! The rules: a peg jumps over a neighbour into an empty hole, and the neighbour is removed.

use std::sync::Arc;

use knobel_core::{Error, Puzzle, Result, Rules};

use super::board::{Board, Hole, Jump};
use super::naming::Naming;
use super::options::Options;
use super::position::Position;

/// Peg solitaire on one board, played until one peg is left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solitaire {
    pub(crate) board: Arc<Board>,
    pub(crate) finish: Option<Hole>,
    pub(crate) naming: Naming,
    pub(crate) options: Options,
}

impl Solitaire {
    /// The board that it is played on.
    #[must_use]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the last peg must stand, or `None` if any hole will do.
    #[must_use]
    pub fn finish(&self) -> Option<Hole> {
        self.finish
    }

    /// Every hole that the last peg may stand in.
    pub(crate) fn finishes(&self) -> Vec<Hole> {
        self.finish.map_or_else(|| self.board.holes().collect(), |hole| vec![hole])
    }

    pub(crate) fn check(&self, position: &Position) -> Result<()> {
        if position.fits(&self.board) {
            Ok(())
        } else {
            Err(Error::input("the position belongs to another board"))
        }
    }
}

impl Rules for Solitaire {
    type Position = Position;
    type Move = Jump;

    const CHAINS: bool = true;

    fn moves(&self, position: &Position) -> impl Iterator<Item = Jump> {
        self.board.legal_jumps(position)
    }

    fn play(&self, position: &mut Position, &jump: &Jump) -> Result<()> {
        self.check(position)?;
        let error = if self.board.jump(jump.from, jump.to) != Some(jump) {
            "this board has no such jump".to_owned()
        } else if !position.has_peg(jump.from) {
            format!("there is no peg in {}", self.name(jump.from))
        } else if !position.has_peg(jump.over) {
            format!("there is no peg in {} to jump over", self.name(jump.over))
        } else if position.has_peg(jump.to) {
            format!("there is already a peg in {}", self.name(jump.to))
        } else {
            position.flip(jump);
            return Ok(());
        };
        Err(Error::illegal(error))
    }

    fn is_won(&self, position: &Position) -> bool {
        position.count() == 1 && self.finish.is_none_or(|hole| position.has_peg(hole))
    }

    fn continues(&self, earlier: &Jump, later: &Jump) -> bool {
        earlier.to == later.from
    }

    fn position_bytes(&self, position: &Position) -> usize {
        position.heap_bytes()
    }
}

impl Puzzle for Solitaire {
    fn goals(&self) -> Vec<Position> {
        self.finishes().into_iter().map(|hole| Position::occupying(&self.board, [hole])).collect()
    }

    fn goal_count(&self) -> usize {
        self.finishes().len()
    }

    fn predecessors(&self, position: &Position) -> Vec<Position> {
        let complement = position.complement(&self.board);
        self.board.legal_jumps(&complement).map(|jump| position.flipped(jump)).collect()
    }
}
