//! Moves, and the digraph of pegs that a variant allows them on.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use super::labels::Labels;

pub(crate) const MAX_PEGS: u8 = 8;
pub(crate) const PEG_COUNTS: RangeInclusive<u8> = 3..=MAX_PEGS;

/// Moves the top disc of one peg to another. Pegs count from 0, and are written from A.
///
/// ```
/// # mod knobel { pub use {knobel_core::*, knobel_hanoi as hanoi}; }
/// use knobel::hanoi::Move;
///
/// assert_eq!(Move { from: 0, to: 2 }.to_string(), "A-C");
/// # Ok::<(), knobel::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the disc is.
    pub from: u8,
    /// Where it goes.
    pub to: u8,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.written(Labels::Letters))
    }
}

impl Move {
    pub(crate) fn written(self, labels: Labels) -> String {
        format!("{}-{}", labels.name(self.from), labels.name(self.to))
    }

    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    /// A bit for each of its two pegs.
    pub(crate) fn pegs(self) -> u8 {
        1 << self.from | 1 << self.to
    }
}

/// Where a disc may go in one move.
///
/// ```text
/// classic          cyclic           linear
/// A <---> B        A ----> B        A <-> B <-> C
/// ^       ^        ^       |
/// +-> C <-+        +-- C <-+
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// To any peg.
    Classic,
    /// To the next peg, and from the last to the first. No move can be taken back by another.
    Cyclic,
    /// To a neighbour in the row.
    Linear,
}

impl Variant {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Cyclic, Self::Linear];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Cyclic => "cyclic",
            Self::Linear => "linear",
        }
    }
}

/// The pegs as a digraph, with an arc wherever a disc may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pegs {
    pub(crate) count: u8,
    pub(crate) variant: Variant,
}

impl Pegs {
    pub(crate) fn all(self) -> Range<u8> {
        0..self.count
    }

    /// Whether the variant has this arc, whatever else is on the two pegs.
    pub(crate) fn allows(self, Move { from, to }: Move) -> bool {
        match self.variant {
            Variant::Classic => from != to,
            Variant::Cyclic => (from + 1) % self.count == to,
            Variant::Linear => from.abs_diff(to) == 1,
        }
    }

    /// Every move that the variant allows, in the order of the pegs.
    pub(crate) fn arcs(self) -> impl Iterator<Item = Move> {
        let pairs = self.all().flat_map(move |from| self.all().map(move |to| Move { from, to }));
        pairs.filter(move |&arc| self.allows(arc))
    }

    /// The moves that a disc needs between two pegs when nothing is in its way.
    pub(crate) fn hops(self, from: u8, to: u8) -> u8 {
        match self.variant {
            Variant::Classic => u8::from(from != to),
            Variant::Cyclic => (to + self.count - from) % self.count,
            Variant::Linear => from.abs_diff(to),
        }
    }

    /// Whether every move can be taken back by another.
    pub(crate) fn is_reversible(self) -> bool {
        self.variant != Variant::Cyclic
    }
}

/// Of the first three pegs, the one that is neither of these.
pub(crate) fn third(one: u8, other: u8) -> u8 {
    3 - one - other
}
