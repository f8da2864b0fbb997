//! What counts as solved. The engines assume nothing about that: they ask the [`Goal`].

use knobel_core::{Error, Result, Rng};

use super::bitboard::{Bitboard, Fixed};
use super::board::Board;
use super::class::colour_class;
use super::hole::Hole;
use super::position::Position;
use super::symmetry::Symmetry;
use super::{classics, picture, span};

/// The positions that count as solved: one peg anywhere, or one peg in a given hole.
///
/// ```
/// # mod knobel { pub use {knobel_core::*, knobel_peg as peg}; }
/// use knobel::peg::{Goal, Position, Solitaire};
/// use knobel::{Budget, Solver};
///
/// let start: Position = "oo.o".parse()?;
/// let rules = Solitaire::new(start.board(), Goal::in_hole(start.board().hole(0, 0)?))?;
/// assert!(!rules.value(&start, &Budget::default())?.wins);
/// # Ok::<(), knobel::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    /// Where the last peg may stand, sorted; or `None` for everywhere. Only the engines' own goals
    /// list several holes, or none.
    finishes: Option<Vec<Hole>>,
}

impl Goal {
    /// One peg, in any hole.
    pub const ANYWHERE: Self = Self { finishes: None };
    /// No position at all, for a search that is to visit the whole game.
    pub(crate) const NEVER: Self = Self { finishes: Some(Vec::new()) };

    /// One peg, in `hole`.
    #[must_use]
    pub fn in_hole(hole: Hole) -> Self {
        Self { finishes: Some(vec![hole]) }
    }

    /// The hole where the last peg must stand, if there is just one.
    #[must_use]
    pub fn finish(&self) -> Option<Hole> {
        if let Some(&[only]) = self.finishes.as_deref() { Some(only) } else { None }
    }

    /// The centre of the English board, if the class of `start` allows it; otherwise anywhere.
    pub(crate) fn default_for(start: &Position) -> Self {
        let centre = classics::english_centre(start.board()).map(Self::in_hole);
        centre
            .filter(|goal| !goal.in_class_of(start.board(), start).is_empty())
            .unwrap_or(Self::ANYWHERE)
    }

    pub(crate) fn check(&self, board: &Board) -> Result<()> {
        match self.finishes.iter().flatten().max() {
            Some(hole) if hole.index() >= board.size() => {
                Err(Error::input("the goal belongs to another board"))
            }
            _ => Ok(()),
        }
    }

    /// The pegs that each of its positions has.
    #[expect(clippy::unused_self, reason = "the engines must not assume the answer")]
    pub(crate) fn pegs(&self) -> usize {
        1
    }

    /// Every solution has this many jumps, since each takes one peg.
    pub(crate) fn jumps_from(&self, position: &Position) -> usize {
        position.count().saturating_sub(self.pegs())
    }

    /// The pegs that cannot stand still to the end, which are what the corner and Merson bounds may
    /// count. A last peg has just landed, so that is all of them unless the game is over.
    pub(crate) fn pegs_to_move<B: Bitboard>(&self, board: &Board, pegs: &B) -> B {
        if pegs.count() > self.pegs() { pegs.clone() } else { B::on_board(board.size(), []) }
    }

    pub(crate) fn is_reached(&self, pegs: &impl Bitboard) -> bool {
        pegs.count() == self.pegs() && pegs.holes().all(|hole| self.allows(hole))
    }

    fn allows(&self, hole: Hole) -> bool {
        self.finishes.as_ref().is_none_or(|holes| holes.binary_search(&hole).is_ok())
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::NEVER
    }

    /// Every hole that the last peg may stand in, in reading order.
    pub(crate) fn finishes(&self, board: &Board) -> Vec<Hole> {
        self.finishes.clone().unwrap_or_else(|| board.holes().collect())
    }

    pub(crate) fn positions(&self, board: &Board) -> impl ExactSizeIterator<Item = Position> {
        self.finishes(board).into_iter().map(|hole| Position::occupying(board, [hole]))
    }

    /// One of its positions, at random.
    pub(crate) fn sample(&self, board: &Board, rng: &mut Rng) -> Position {
        let hole = self.finish().or_else(|| rng.pick(&self.finishes(board)).copied());
        Position::occupying(board, hole)
    }

    /// The part of the goal that lies in the class of `start`. No jump changes the class, so the
    /// rest is out of reach.
    ///
    /// On a narrow or broken board, the span of the jumps rules out more than colouring does. Past
    /// 64 holes it is not tried.
    pub(crate) fn in_class_of(&self, board: &Board, start: &Position) -> Self {
        let (mut finishes, class) = (self.finishes(board), colour_class(board, start.pegs()));
        finishes.retain(|&hole| colour_class(board, [hole]) == class);
        if !finishes.is_empty() && board.size() <= u64::MAX_HOLES {
            let rows = span::basis(board, 0);
            let class = span::reduce(&rows, start.to_bitboard());
            finishes.retain(|&hole| span::reduce(&rows, u64::of([hole])) == class);
        }
        Self { finishes: Some(finishes) }
    }

    /// The [`colour_class`]es of its positions, with repeats.
    pub(crate) fn colour_classes(&self, board: &Board) -> impl Iterator<Item = u8> {
        self.finishes(board).into_iter().map(|hole| colour_class(board, [hole]))
    }

    /// The board's symmetries that map the goal onto itself, the identity first.
    pub(crate) fn symmetries<'a>(&self, board: &'a Board) -> impl Iterator<Item = &'a Symmetry> {
        let keeps = |symmetry: &&Symmetry| {
            self.finishes.iter().flatten().all(|&hole| self.allows(symmetry.image(hole)))
        };
        board.symmetries().iter().filter(keeps)
    }

    /// The image of the goal that tables are built for, and the symmetry that gives it. So one table
    /// serves all the images.
    pub(crate) fn for_table<'a>(&self, board: &'a Board) -> Option<(Self, &'a Symmetry)> {
        let images = board.symmetries().iter().map(|symmetry| {
            let mut finishes: Vec<_> =
                self.finishes(board).into_iter().map(|hole| symmetry.image(hole)).collect();
            finishes.sort_unstable();
            (finishes, symmetry)
        });
        let (finishes, symmetry) = images.min_by(|left, right| left.0.cmp(&right.0))?;
        Some((Self { finishes: Some(finishes) }, symmetry))
    }

    /// Its part of a table's name, and of its key. The key must tell any two goals apart.
    pub(crate) fn table_key(&self, board: &Board) -> Option<(String, String)> {
        let finishes = self.finishes(board);
        let any = if finishes.len() > 1 { "any-" } else { "" };
        let name = format!("{any}{}", board.name(*finishes.first()?));
        Some((
            name,
            format!("finishes {}", picture::write(board, &Position::occupying(board, finishes))),
        ))
    }
}
