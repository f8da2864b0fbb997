//! Where the tiles stand.

use std::fmt;

use super::shape::Shape;
use crate::solve::scramble::Scramble;

/// The number on a tile.
pub type Tile = u16;

/// The number that stands for the blank.
pub(crate) const BLANK: Tile = 0;

/// The tiles 1, 2, 3, ... and one blank, on a board that they fill.
///
/// ```
/// let position: knobel::tiles::Position = "8 1 3/4 0 2/7 6 5".parse()?;
/// assert_eq!(position.shape().to_string(), "3x3");
/// assert_eq!(position.tiles()[..3], [8, 1, 3]);
/// # Ok::<(), knobel::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    shape: Shape,
    tiles: Box<[Tile]>,
    blank: usize,
}

impl Position {
    /// The caller has checked that `tiles` holds each number from 0 once, and fills the board.
    pub(crate) fn new(shape: Shape, tiles: Vec<Tile>) -> Self {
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

    /// This position as seen from a goal on the same board.
    pub(crate) fn towards(&self, goal: &Self) -> Scramble {
        let homes = goal.cells();
        let homes = self.tiles.iter().map(|&tile| homes[usize::from(tile)]).collect();
        Scramble { shape: self.shape, homes, blank: self.blank }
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
