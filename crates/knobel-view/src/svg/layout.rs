//! Where a scene's cells and pieces lie in the picture.

use knobel_core::scene::{Cell, Look, Piece, Scene};

use super::to_f64;

pub const CELL: f64 = 40.0;
pub const ROD_PITCH: f64 = 150.0;
pub const STICK_PITCH: f64 = 18.0;
const HEAP_PITCH: f64 = 56.0;
const MARGIN: f64 = 36.0;

pub type Point = (f64, f64);

/// The dimensions of one board. They come from the first scene, and hold for all that follow it.
pub struct Layout {
    pub look: Look,
    pub width: f64,
    pub height: f64,
    pub centres: Vec<Point>,
    discs: f64,
}

impl Layout {
    pub fn of(scene: &Scene) -> Self {
        let discs = to_f64(scene.pieces.len().max(1));
        let mut layout =
            Self { look: scene.look, width: 0.0, height: 0.0, centres: Vec::new(), discs };
        let rod = layout.disc_thickness() * discs + 56.0;
        let place = |cell: &Cell| match (scene.look, to_f64(cell.column), to_f64(cell.row)) {
            (Look::Discs, column, _) => (column * ROD_PITCH, 0.0),
            (Look::Sticks, _, row) => (0.0, row * HEAP_PITCH),
            (_, column, row) if scene.staggered => {
                ((column - row / 2.0) * CELL, row * CELL * 0.866)
            }
            (_, column, row) => (column * CELL, row * CELL),
        };
        let longest_heap =
            to_f64(scene.pieces.iter().map(|piece| piece.level + 1).max().unwrap_or(0));
        let longest_label = to_f64(
            scene
                .cells
                .iter()
                .filter_map(|cell| cell.label.as_ref().map(String::len))
                .max()
                .unwrap_or(0),
        );
        let [left, top, right, bottom] = match scene.look {
            Look::Discs => [ROD_PITCH / 2.0 + 8.0, rod, ROD_PITCH / 2.0 + 8.0, 44.0],
            Look::Sticks => [
                MARGIN,
                MARGIN,
                MARGIN + (longest_heap * STICK_PITCH).max(longest_label * 10.0 + 20.0),
                MARGIN,
            ],
            _ => [MARGIN; 4],
        };
        let places: Vec<Point> = scene.cells.iter().map(place).collect();
        let min = places
            .iter()
            .fold((f64::MAX, f64::MAX), |min, place| (place.0.min(min.0), place.1.min(min.1)));
        layout.centres =
            places.iter().map(|place| (place.0 - min.0 + left, place.1 - min.1 + top)).collect();
        for centre in &layout.centres {
            (layout.width, layout.height) =
                (layout.width.max(centre.0 + right), layout.height.max(centre.1 + bottom));
        }
        layout
    }

    pub fn disc_thickness(&self) -> f64 {
        (240.0 / self.discs).min(20.0)
    }

    /// How far through the sizes a disc is, from just over 0 to 1.
    pub fn disc_scale(&self, piece: &Piece) -> f64 {
        to_f64(piece.number.unwrap_or(1)) / self.discs
    }

    pub fn centre_of(&self, piece: &Piece) -> Point {
        let ((x, y), level) =
            (self.centres.get(piece.cell).copied().unwrap_or_default(), to_f64(piece.level));
        match self.look {
            Look::Discs => (x, y - (level + 0.5) * self.disc_thickness()),
            Look::Sticks => (x + (level + 1.0) * STICK_PITCH, y),
            _ => (x, y),
        }
    }

    /// The points that a piece passes on its way, the last included.
    pub fn path(&self, from: Point, to: Point) -> Vec<Point> {
        match self.look {
            Look::Discs => vec![(from.0, 16.0), (to.0, 16.0), to],
            Look::Pegs => vec![(from.0.midpoint(to.0), from.1.midpoint(to.1) - CELL * 0.4), to],
            _ => vec![to],
        }
    }
}
