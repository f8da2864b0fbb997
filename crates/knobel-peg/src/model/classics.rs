//! The boards that have names.

use std::ops::Range;

use knobel_core::{Error, Result};

use super::board::{Board, MAX_SIDE, too_large};
use super::hole::Hole;
use super::lattice::{Coord, Lattice};

/// A board of centred rows, and the hole that its classic problem leaves empty.
pub(crate) struct Classic {
    pub name: &'static str,
    pub rows: &'static [usize],
    pub vacancy: (usize, usize),
}

const ENGLISH: Classic = Classic { name: "english", rows: &[3, 3, 7, 7, 7, 3, 3], vacancy: (3, 3) };
const FRENCH: Classic = Classic { name: "french", rows: &[3, 5, 7, 7, 7, 5, 3], vacancy: (0, 2) };
pub(crate) const CLASSICS: [Classic; 4] = [
    ENGLISH,
    FRENCH,
    Classic { name: "diamond", rows: &[1, 3, 5, 7, 9, 7, 5, 3, 1], vacancy: (1, 3) },
    Classic { name: "wiegleb", rows: &[3, 3, 3, 9, 9, 9, 3, 3, 3], vacancy: (4, 4) },
];

impl Board {
    /// The English board: a cross of 33 holes, with its centre in row 3 and column 3.
    #[must_use]
    pub fn english() -> Self {
        ENGLISH.board()
    }

    /// The French board: the English one with a hole in each inner corner, 37 in all.
    #[must_use]
    pub fn french() -> Self {
        FRENCH.board()
    }

    /// A triangle with its apex at the top.
    ///
    /// # Errors
    /// [`Error::Input`] unless the side is from 1 to 1,000.
    pub fn triangle(side: usize) -> Result<Self> {
        Ok(board_of(Lattice::Triangular, (1..=checked(side)?).map(|length| 0..length)))
    }

    /// A rectangle on the square lattice.
    ///
    /// # Errors
    /// [`Error::Input`] unless both sides are from 1 to 1,000.
    pub fn rectangle(rows: usize, columns: usize) -> Result<Self> {
        let (rows, columns) = (checked(rows)?, checked(columns)?);
        Ok(board_of(Lattice::Square, std::iter::repeat_n(0..columns, rows)))
    }
}

fn checked(side: usize) -> Result<usize> {
    match side {
        0 => Err(Error::input("a board needs at least one row and one column")),
        1..=MAX_SIDE => Ok(side),
        _ => Err(too_large()),
    }
}

impl Classic {
    pub fn board(&self) -> Board {
        let width = self.rows.iter().max().unwrap_or(&0);
        let spans = self.rows.iter().map(|length| (width - length) / 2..width.midpoint(*length));
        board_of(Lattice::Square, spans)
    }

    pub fn size(&self) -> usize {
        self.rows.iter().sum()
    }

    pub fn is(&self, board: &Board) -> bool {
        board.size() == self.size()
            && board.lattice() == Lattice::Square
            && board.has_holes_of(&self.board())
    }

    /// The classic board whose rows `board` has, but out of place: what a picture becomes when a
    /// web page or a careless copy drops its indentation.
    pub fn crooked_as(board: &Board) -> Option<&'static Self> {
        let lengths = || board.coords().chunk_by(|one, next| one.row == next.row).map(<[_]>::len);
        let is_crooked =
            |classic: &&Self| lengths().eq(classic.rows.iter().copied()) && !classic.is(board);
        CLASSICS.iter().find(is_crooked).filter(|_| board.lattice() == Lattice::Square)
    }
}

/// A board with these columns in each row.
fn board_of(lattice: Lattice, rows: impl Iterator<Item = Range<usize>>) -> Board {
    let coords =
        rows.enumerate().flat_map(|(row, span)| span.map(move |at| Coord::from_indices(row, at)));
    Board::from_coords(lattice, coords.collect())
}

/// The name of a board that has one.
pub(crate) fn name_of(board: &Board) -> Option<String> {
    if let Some(classic) =
        CLASSICS.iter().find(|classic| classic.is(board) && classic.board() == *board)
    {
        return Some(classic.name.to_owned());
    }
    let (row, column) = board.coords().last()?.indices();
    let (rows, columns) = (row + 1, column + 1);
    let mut coords = board.coords().iter().map(|coord| coord.indices());
    let (name, holes, inside) = match board.lattice() {
        Lattice::Square => {
            (format!("{rows}x{columns}"), rows * columns, coords.all(|(_, at)| at < columns))
        }
        Lattice::Triangular => {
            (format!("triangle{rows}"), rows * (rows + 1) / 2, coords.all(|(row, at)| at <= row))
        }
    };
    (inside && holes == board.size()).then_some(name)
}

/// The centre, if this is the English board, however it was drawn.
pub(crate) fn english_centre(board: &Board) -> Option<Hole> {
    ENGLISH.is(board).then(|| Hole::new(board.size() / 2))
}
