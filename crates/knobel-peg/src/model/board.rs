//! The holes of a board and the jumps between them.

use std::sync::OnceLock;

use knobel_core::text::column_letters;

use super::lattice::{Lattice, Place, Point};
use super::position::Position;
use super::symmetry::Symmetry;

/// The most rows, and the most columns, that a board may have.
pub(crate) const LONGEST_SIDE: usize = 1000;

/// A hole of a [`Board`], counted in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(u32);

impl Hole {
    #[expect(clippy::cast_possible_truncation, reason = "a board has a million holes at most")]
    pub(crate) fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// Its bit in a bitboard.
    pub(crate) fn bit(self) -> u32 {
        self.0
    }

    /// How many holes come before this one in reading order.
    #[must_use]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One hop of a peg over a neighbour, which is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jump {
    /// Where the peg starts.
    pub from: Hole,
    /// The peg that is removed.
    pub over: Hole,
    /// Where the peg lands.
    pub to: Hole,
}

impl Jump {
    /// The three holes that the jump changes.
    pub(crate) fn holes(self) -> [Hole; 3] {
        [self.from, self.over, self.to]
    }
}

/// Holes on a lattice, at least one, without any pegs.
#[derive(Debug)]
pub struct Board {
    lattice: Lattice,
    /// In reading order.
    places: Vec<Place>,
    /// The first hole of each row, and then the number of holes.
    row_starts: Vec<usize>,
    /// Ordered by the hole they start from.
    jumps: Vec<Jump>,
    symmetries: OnceLock<Vec<Symmetry>>,
}

impl Board {
    /// A board with a hole at each of `places`, which are in reading order.
    pub(crate) fn new(lattice: Lattice, places: Vec<Place>) -> Self {
        assert!(places.is_sorted());
        let rows = 0..=places.last().map_or(0, |last| last.row + 1);
        let row_starts = rows.map(|row| places.partition_point(|at| at.row < row)).collect();
        let mut board =
            Self { lattice, places, row_starts, jumps: Vec::new(), symmetries: OnceLock::new() };
        let in_line = |from, step| {
            let over = board.hole_at(board.place(from) + step)?;
            let to = board.hole_at(board.place(over) + step)?;
            Some(Jump { from, over, to })
        };
        board.jumps = board
            .holes()
            .flat_map(|from| lattice.steps().iter().filter_map(move |&step| in_line(from, step)))
            .collect();
        board
    }

    /// How the holes are arranged.
    #[must_use]
    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// The number of holes.
    #[must_use]
    pub fn size(&self) -> usize {
        self.places.len()
    }

    /// Every hole, in reading order.
    pub fn holes(&self) -> impl DoubleEndedIterator<Item = Hole> + Clone + use<> {
        (0..self.size()).map(Hole::new)
    }

    /// Every jump that the board has room for.
    #[must_use]
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The hole's column letter and row number: `d4`.
    ///
    /// # Panics
    /// If the hole belongs to a larger board.
    #[must_use]
    pub fn name(&self, hole: Hole) -> String {
        let (row, column) = self.place(hole).indices();
        format!("{}{}", column_letters(column), row + 1)
    }

    pub(crate) fn legal_jumps(&self, position: &Position) -> impl Iterator<Item = Jump> {
        self.jumps.iter().copied().filter(|&jump| position.allows(jump))
    }

    /// The jump between two holes, if they are two apart in a line with a hole between.
    pub(crate) fn jump(&self, from: Hole, to: Hole) -> Option<Jump> {
        let onwards = &self.jumps[self.jumps.partition_point(|jump| jump.from < from)..];
        onwards.iter().copied().take_while(|jump| jump.from == from).find(|jump| jump.to == to)
    }

    pub(crate) fn point(&self, hole: Hole) -> Point {
        self.lattice.point(self.place(hole))
    }

    /// The centre of gravity of `holes`.
    pub(crate) fn middle_of(&self, holes: impl Iterator<Item = Hole>) -> Point {
        Point::mean(holes.map(|hole| self.point(hole)))
    }

    /// Whether the two differ at most by empty rows above and empty columns to the left.
    pub(crate) fn has_shape_of(&self, other: &Self) -> bool {
        let slide = Place::corner_of(&other.places) - Place::corner_of(&self.places);
        self.lattice == other.lattice
            && self.places.iter().map(|&at| at + slide).eq(other.places.iter().copied())
    }

    pub(crate) fn places(&self) -> &[Place] {
        &self.places
    }

    pub(crate) fn place(&self, hole: Hole) -> Place {
        self.places[hole.index()]
    }

    pub(crate) fn hole_at(&self, place: Place) -> Option<Hole> {
        let &[start, end] =
            self.row_starts.get(usize::try_from(place.row).ok()?..)?.first_chunk()?;
        let row = &self.places[start..end];
        // Most rows have no gaps.
        let offset = usize::try_from(place.column - row.first()?.column).ok()?;
        let found = if row.get(offset) == Some(&place) {
            offset
        } else {
            row.binary_search(&place).ok()?
        };
        Some(Hole::new(start + found))
    }

    pub(crate) fn neighbours(&self, hole: Hole) -> impl Iterator<Item = Hole> {
        let steps = self.lattice.steps().iter();
        steps.filter_map(move |&step| self.hole_at(self.place(hole) + step))
    }

    /// The turns and reflections that map the board onto itself, the identity first.
    pub(crate) fn symmetries(&self) -> &[Symmetry] {
        self.symmetries.get_or_init(|| Symmetry::all_of(self))
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.lattice == other.lattice && self.places == other.places
    }
}

impl Eq for Board {}
