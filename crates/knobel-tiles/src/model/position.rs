//! Where the tiles stand.

use std::borrow::Borrow;
use std::fmt;

use knobel_core::Result;

use super::shape::Shape;
use super::validation::{check_count, check_permutation, shape_of_rows};

/// The number on a tile.
pub type Tile = u16;

/// The number that stands for the blank.
pub(crate) const BLANK: Tile = 0;

/// The tiles 1, 2, 3, ... and one blank, on a board that they fill.
///
/// It is made [from rows](Self::from_rows), [from a flat list](Self::from_tiles) or from text, and
/// displays as text that reads back.
///
/// ```
/// # mod knobel { pub use {knobel_core::*, knobel_tiles as tiles}; }
/// let position: knobel::tiles::Position = "8 1 3/4 0 2/7 6 5".parse()?;
/// assert_eq!(position.shape().to_string(), "3x3");
/// assert_eq!(position.tiles()[..3], [8, 1, 3]);
/// assert_eq!(position.to_string(), "8 1 3/4 0 2/7 6 5");
/// # Ok::<(), knobel::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    shape: Shape,
    tiles: Box<[Tile]>,
    blank: usize,
}

impl Position {
    /// The position with these rows, from the top. The blank is 0.
    ///
    /// # Errors
    /// Unless the rows are equally long and hold 0, 1, 2, ... once each. The error has a place.
    ///
    /// ```
    /// # mod knobel { pub use {knobel_core::*, knobel_tiles as tiles}; }
    /// use knobel::Place;
    /// use knobel::tiles::Position;
    ///
    /// let position = Position::from_rows([[1, 2, 3], [4, 0, 5]])?;
    /// assert_eq!(position.to_string(), "1 2 3/4 0 5");
    ///
    /// let error = Position::from_rows(&vec![vec![1, 2], vec![0, 7]]).unwrap_err();
    /// assert_eq!(error.place(), Some(Place::Cell { row: 2, column: 2 }));
    /// # Ok::<(), knobel::Error>(())
    /// ```
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Borrow<Tile>>>,
    ) -> Result<Self> {
        let (mut tiles, mut lengths) = (Vec::new(), Vec::new());
        for (number, row) in (1..).zip(rows) {
            let before = tiles.len();
            tiles.extend(row.into_iter().map(|tile| *tile.borrow()));
            lengths.push((number, tiles.len() - before));
        }
        Self::checked(shape_of_rows(&lengths, "")?, tiles)
    }

    /// The position with these tiles in reading order. The blank is 0.
    ///
    /// # Errors
    /// Unless the tiles fill the board and are 0, 1, 2, ... once each.
    ///
    /// ```
    /// # mod knobel { pub use {knobel_core::*, knobel_tiles as tiles}; }
    /// use knobel::tiles::{Position, Shape};
    ///
    /// let position = Position::from_tiles(Shape::new(2, 3)?, [1, 2, 3, 4, 0, 5])?;
    /// assert_eq!(position.to_string(), "1 2 3/4 0 5");
    /// # Ok::<(), knobel::Error>(())
    /// ```
    pub fn from_tiles(
        shape: Shape,
        tiles: impl IntoIterator<Item = impl Borrow<Tile>>,
    ) -> Result<Self> {
        Self::checked(shape, tiles.into_iter().map(|tile| *tile.borrow()).collect())
    }

    fn checked(shape: Shape, tiles: Vec<Tile>) -> Result<Self> {
        check_count(shape, tiles.len())?;
        let numbers: Vec<usize> = tiles.iter().copied().map(usize::from).collect();
        check_permutation(shape, &numbers, &|cell| {
            let (row, column) = shape.locate(cell);
            (row + 1, column + 1)
        })?;
        Ok(Self::new_unchecked(shape, tiles))
    }

    /// The caller has checked that `tiles` holds each number from 0 once, and fills the board.
    pub(crate) fn new_unchecked(shape: Shape, tiles: Vec<Tile>) -> Self {
        assert_eq!(tiles.len(), shape.cells());
        let blank = tiles.iter().take_while(|&&tile| tile != BLANK).count();
        Self { shape, tiles: tiles.into(), blank }
    }

    /// The board.
    #[must_use]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The tiles in reading order, with 0 for the blank.
    #[must_use]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The rows from the top, as [`from_rows`](Self::from_rows) takes them.
    pub fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.shape.columns)
    }

    /// The blank's cell.
    pub(crate) fn blank(&self) -> usize {
        self.blank
    }

    /// For each tile, its cell.
    pub(crate) fn cells(&self) -> Vec<usize> {
        let mut cells = vec![0; self.tiles.len()];
        for (cell, &tile) in self.tiles.iter().enumerate() {
            cells[usize::from(tile)] = cell;
        }
        cells
    }

    /// Swaps the blank with the tile on `cell`.
    pub(crate) fn move_blank(&mut self, cell: usize) {
        self.tiles.swap(self.blank, cell);
        self.blank = cell;
    }
}

/// The rows with `/` between them. A lone row would read back as a square or not at all, so it
/// comes after a size line: `1x4/1 2 3 0`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.shape.rows == 1 && self.shape.columns > 1 {
            write!(f, "{}/", self.shape)?;
        }
        for (cell, tile) in self.tiles.iter().enumerate() {
            let before = match self.shape.locate(cell) {
                (0, 0) => "",
                (_, 0) => "/",
                _ => " ",
            };
            write!(f, "{before}{tile}")?;
        }
        Ok(())
    }
}
