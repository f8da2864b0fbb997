//! The shapes of the classic boards.

use crate::model::board::Board;
use crate::model::lattice::{Lattice, Place};

/// A board of centred rows, and the hole that its classic problem leaves empty.
pub(crate) struct Classic {
    pub name: &'static str,
    pub rows: &'static [usize],
    pub vacancy: (usize, usize),
}

pub(crate) const ENGLISH: Classic =
    Classic { name: "english", rows: &[3, 3, 7, 7, 7, 3, 3], vacancy: (3, 3) };
pub(crate) const CLASSICS: [Classic; 4] = [
    ENGLISH,
    Classic { name: "french", rows: &[3, 5, 7, 7, 7, 5, 3], vacancy: (0, 2) },
    Classic { name: "diamond", rows: &[1, 3, 5, 7, 9, 7, 5, 3, 1], vacancy: (1, 3) },
    Classic { name: "wiegleb", rows: &[3, 3, 3, 9, 9, 9, 3, 3, 3], vacancy: (4, 4) },
];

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
        board.size() == self.size() && board.has_shape_of(&self.board())
    }

    /// The classic board whose rows `board` has, but out of place: what a picture becomes when a
    /// web page or a careless copy drops its indentation.
    pub fn crooked_as(board: &Board) -> Option<&'static Self> {
        let lengths = || board.places().chunk_by(|one, next| one.row == next.row).map(<[_]>::len);
        let is_crooked =
            |classic: &&Self| lengths().eq(classic.rows.iter().copied()) && !classic.is(board);
        CLASSICS.iter().find(is_crooked).filter(|_| board.lattice() == Lattice::Square)
    }
}

/// A board with these columns in each row.
pub(crate) fn board_of(
    lattice: Lattice,
    rows: impl Iterator<Item = std::ops::Range<usize>>,
) -> Board {
    let places =
        rows.enumerate().flat_map(|(row, span)| span.map(move |at| Place::from_indices(row, at)));
    Board::new(lattice, places.collect())
}
