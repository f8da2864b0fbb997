//! Which holes hold a peg.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use knobel_core::{Error, Result};

use super::bitboard::{Bitboard, Wide};
use super::board::Board;
use super::hole::{Hole, Jump};
use super::lattice::Lattice;

/// The pegs on a [`Board`] of any size: one at least.
///
/// It is made from data, or parsed from a picture or a name, and is displayed as a picture.
/// Positions compare by their pegs and their number of holes, whatever the boards' shapes.
///
/// ```
/// # mod knobel { pub use {knobel_core::*, knobel_peg as peg}; }
/// use knobel::peg::{Board, Position};
///
/// let start = Position::with_vacancies(&Board::triangle(4)?, [(1, 0)])?;
/// assert_eq!(start.to_string(), "o/.o/ooo/oooo");
/// assert_eq!(start, "o/.o/ooo/oooo".parse()?);
/// # Ok::<(), knobel::Error>(())
/// ```
#[derive(Clone)]
pub struct Position {
    pub(crate) bits: Wide,
    board: Board,
}

impl Position {
    /// A peg at each `(row, column)`, and nowhere else.
    ///
    /// # Errors
    /// [`Error::Input`] if one of them is not a hole, or there is none.
    pub fn with_pegs(
        board: &Board,
        pegs: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self> {
        Self::occupying(board, holes_at(board, pegs)?).unless_empty()
    }

    /// A peg in every hole but those at each `(row, column)`.
    ///
    /// # Errors
    /// [`Error::Input`] if one of them is not a hole, or no peg is left.
    pub fn with_vacancies(
        board: &Board,
        vacancies: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self> {
        Self::vacating(board, holes_at(board, vacancies)?).unless_empty()
    }

    /// A board and its pegs from rows of cells: `Some(true)` is a peg, `Some(false)` an empty hole
    /// and `None` no hole. Where every cell is a hole, plain `bool`s will do.
    ///
    /// ```
    /// # mod knobel { pub use {knobel_core::*, knobel_peg as peg}; }
    /// use knobel::peg::{Lattice, Position};
    ///
    /// let rows = [[Some(true), Some(true), Some(false)], [None, Some(true), None]];
    /// assert_eq!(Position::from_rows(Lattice::Square, rows)?.to_string(), "oo./#o");
    /// assert_eq!(Position::from_rows(Lattice::Square, [[true, false]])?.to_string(), "o.");
    /// # Ok::<(), knobel::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Input`] if there is no peg, or a hole lies past 1,000 rows or columns.
    pub fn from_rows<Row: IntoIterator<Item: Into<Option<bool>>>>(
        lattice: Lattice,
        rows: impl IntoIterator<Item = Row>,
    ) -> Result<Self> {
        let mut holes = Vec::new();
        for (row, cells) in rows.into_iter().enumerate() {
            let cells = cells.into_iter().enumerate();
            holes.extend(cells.filter_map(|(column, cell)| Some(((row, column), cell.into()?))));
        }
        let board = Board::new(lattice, holes.iter().map(|&(at, _)| at))?;
        Self::with_pegs(&board, holes.iter().filter(|&&(_, has_peg)| has_peg).map(|&(at, _)| at))
    }

    /// Pegs in `holes` and nowhere else.
    pub(crate) fn occupying(board: &Board, holes: impl IntoIterator<Item = Hole>) -> Self {
        Self { bits: Wide::on_board(board.size(), holes), board: board.clone() }
    }

    /// Pegs everywhere but in `holes`.
    pub(crate) fn vacating(board: &Board, holes: impl IntoIterator<Item = Hole>) -> Self {
        let vacant = Wide::on_board(board.size(), holes);
        Self::occupying(board, board.holes().filter(|&hole| !vacant.has(hole)))
    }

    fn unless_empty(self) -> Result<Self> {
        if self.count() == 0 { Err(Error::input("the board has no pegs")) } else { Ok(self) }
    }

    /// The board that the pegs stand on.
    #[must_use]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether there is a peg in `hole`.
    #[must_use]
    pub fn has_peg(&self, hole: Hole) -> bool {
        self.bits.has(hole)
    }

    /// The holes with a peg, in reading order.
    pub fn pegs(&self) -> impl Iterator<Item = Hole> {
        self.bits.holes()
    }

    /// The number of pegs.
    #[must_use]
    pub fn count(&self) -> usize {
        self.bits.count()
    }

    pub(crate) fn to_bitboard<B: Bitboard>(&self) -> B {
        B::on_board(self.board.size(), self.pegs())
    }

    /// The position after a legal jump, or before it.
    pub(crate) fn flipped(&self, jump: Jump) -> Self {
        Self { bits: self.bits.flipped(jump), board: self.board.clone() }
    }

    fn key(&self) -> (&Wide, usize) {
        (&self.bits, self.board.size())
    }
}

fn holes_at(board: &Board, cells: impl IntoIterator<Item = (usize, usize)>) -> Result<Vec<Hole>> {
    cells.into_iter().map(|(row, column)| board.hole(row, column)).collect()
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Position {}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Position {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}
