//! What a position looks like, apart from how it is drawn.
//!
//! A game lays a position out as cells with pieces on them. The terminal and every other view
//! draw that, and know nothing of the game.

use serde::Serialize;

/// How cells and pieces are arranged and what they resemble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Look {
    /// Round pieces in a grid of holes.
    Pegs,
    /// Numbered squares that fill a grid.
    Tiles,
    /// Cells side by side, each with a stack of pieces as wide as their numbers.
    Discs,
    /// Cells one above the other, each with a row of pieces.
    Sticks,
}

/// How a person finds a cell by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Guide {
    /// Moves do not name cells.
    None,
    /// Letters over the columns and numbers beside the rows.
    Axes,
    /// Each cell's name is shown.
    Names,
}

/// A position, laid out for drawing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Scene {
    /// The style of drawing.
    pub look: Look,
    /// How cells are labelled.
    pub guide: Guide,
    /// Whether each row starts half a cell to the left of the one above: a triangular lattice.
    pub staggered: bool,
    /// The places where pieces can stand.
    pub cells: Vec<Cell>,
    /// The pieces. Where a cell has too many to draw they are left out, and its label says so.
    pub pieces: Vec<Piece>,
    /// The legal moves, in a scene that is to be played on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<LegalMove>,
}

impl Scene {
    /// A scene on the square lattice.
    #[must_use]
    pub fn new(look: Look, guide: Guide, cells: Vec<Cell>, pieces: Vec<Piece>) -> Self {
        Self { look, guide, staggered: false, cells, pieces, moves: Vec::new() }
    }

    /// Says whether it is on the triangular lattice.
    #[must_use]
    pub fn with_stagger(self, staggered: bool) -> Self {
        Self { staggered, ..self }
    }
}

/// A hole, a square, a peg of Hanoi or a heap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Cell {
    /// What moves and people call it.
    pub name: String,
    /// From 0 at the top.
    pub row: usize,
    /// From 0 at the left.
    pub column: usize,
    /// Whether the game should end here.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub goal: bool,
    /// Text to show with it: a heap's size, or a hole's part in a proof.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// Its colour in a proof by colouring, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shade: Option<u8>,
}

impl Cell {
    /// A plain cell.
    pub fn new(name: impl Into<String>, row: usize, column: usize) -> Self {
        Self { name: name.into(), row, column, goal: false, label: None, shade: None }
    }

    /// Says whether the game should end here.
    #[must_use]
    pub fn with_goal(self, goal: bool) -> Self {
        Self { goal, ..self }
    }

    /// Gives it a text to show, or none.
    #[must_use]
    pub fn with_label(self, label: impl Into<Option<String>>) -> Self {
        Self { label: label.into(), ..self }
    }
}

/// A peg, a tile, a disc or a stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Piece {
    /// The same from move to move, so that a view can animate it.
    pub id: usize,
    /// An index into the scene's cells.
    pub cell: usize,
    /// How many pieces come before it in that cell.
    pub level: usize,
    /// A tile's number or a disc's size.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    /// Whether it stands where the goal has it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub home: bool,
}

impl Piece {
    /// A plain piece, alone in its cell.
    #[must_use]
    pub fn new(id: usize, cell: usize) -> Self {
        Self { id, cell, level: 0, number: None, home: false }
    }

    /// Puts it after `level` others in its cell.
    #[must_use]
    pub fn with_level(self, level: usize) -> Self {
        Self { level, ..self }
    }

    /// Numbers it, and says whether it stands where the goal has it.
    #[must_use]
    pub fn with_number(self, number: usize, home: bool) -> Self {
        Self { number: Some(number), home, ..self }
    }
}

/// What a hand does to make a move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Gesture {
    /// The ids of the pieces that it picks up.
    pub pick: Vec<usize>,
    /// The cell where it puts them, or `None` if they leave the game.
    pub to: Option<usize>,
}

impl Gesture {
    /// Carries one piece to a cell.
    #[must_use]
    pub fn carry(piece: usize, to: usize) -> Self {
        Self { pick: vec![piece], to: Some(to) }
    }

    /// Takes pieces away.
    #[must_use]
    pub fn take(pieces: Vec<usize>) -> Self {
        Self { pick: pieces, to: None }
    }
}

/// A legal move, as it is written and as it is made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LegalMove {
    /// The move in the game's notation.
    #[serde(rename = "move")]
    pub text: String,
    /// The move on the board.
    #[serde(flatten)]
    pub gesture: Gesture,
}
