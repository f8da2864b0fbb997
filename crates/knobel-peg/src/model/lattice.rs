//! The two grids that holes can lie on.

use std::ops::{Add, Sub};

/// The grid of a board, which decides the directions of its jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lattice {
    /// Jumps go along rows and columns.
    Square,
    /// Jumps go along rows, columns and the diagonal through `a1`, `b2` and `c3`.
    Triangular,
}

/// A point of a lattice, counted from zero at the top left, or a step between two points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Place {
    pub row: i32,
    pub column: i32,
}

pub(crate) const fn place(row: i32, column: i32) -> Place {
    Place { row, column }
}

impl Lattice {
    /// `square` or `triangular`.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Triangular => "triangular",
        }
    }

    /// The steps from a point to its neighbours.
    pub(crate) fn steps(self) -> &'static [Place] {
        const STEPS: [Place; 6] =
            [place(-1, 0), place(0, -1), place(0, 1), place(1, 0), place(-1, -1), place(1, 1)];
        match self {
            Self::Square => &STEPS[..4],
            Self::Triangular => &STEPS,
        }
    }

    /// Turns a point about the origin, by the angle between two neighbouring steps.
    pub(crate) fn turn(self, Place { row, column }: Place) -> Place {
        match self {
            Self::Square => place(column, -row),
            Self::Triangular => place(column, column - row),
        }
    }

    /// Where a point is drawn, with neighbours one unit apart.
    pub(crate) fn point(self, place: Place) -> Point {
        let (column, row) = (f64::from(place.column), f64::from(place.row));
        match self {
            Self::Square => Point { x: column, y: row },
            Self::Triangular => Point { x: column - row / 2.0, y: row * 0.75_f64.sqrt() },
        }
    }
}

impl Place {
    /// The place in a picture, whose sides have been checked against the limit.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_possible_wrap,
        reason = "1,000 at most"
    )]
    pub fn from_indices(row: usize, column: usize) -> Self {
        place(row as i32, column as i32)
    }

    /// The row and column of a place on a board, where neither is negative.
    pub fn indices(self) -> (usize, usize) {
        (self.row.unsigned_abs() as usize, self.column.unsigned_abs() as usize)
    }

    /// The top left corner of the smallest box around `places`.
    pub fn corner_of(places: &[Self]) -> Self {
        let least = |part: fn(&Self) -> i32| places.iter().map(part).min().unwrap_or(0);
        place(least(|place| place.row), least(|place| place.column))
    }
}

impl Add for Place {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        place(self.row + step.row, self.column + step.column)
    }
}

impl Sub for Place {
    type Output = Self;

    fn sub(self, step: Self) -> Self {
        place(self.row - step.row, self.column - step.column)
    }
}

/// A point in the plane of the drawing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    x: f64,
    y: f64,
}

impl Point {
    pub fn mean(points: impl Iterator<Item = Self>) -> Self {
        let (x, y, count) =
            points.fold((0.0, 0.0, 0.0), |(x, y, count), at| (x + at.x, y + at.y, count + 1.0));
        Self { x: x / f64::max(count, 1.0), y: y / f64::max(count, 1.0) }
    }

    /// The point that lies `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        Self { x: self.x + share * (other.x - self.x), y: self.y + share * (other.y - self.y) }
    }

    pub fn distance_squared(self, other: Self) -> f64 {
        let (across, down) = (self.x - other.x, self.y - other.y);
        across * across + down * down
    }
}
