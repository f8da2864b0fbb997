//! The names of holes.

use knobel_core::text::{is_number, quoted};
use knobel_core::{Error, Result};

use super::board::{Board, Hole};
use super::lattice::Place;

/// What holes are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Naming {
    /// By column letter and row number: `d4`.
    #[default]
    Letters,
    /// From 1, in reading order. Letters are still understood.
    Numbers,
    /// The same from 0.
    From0,
}

impl Naming {
    pub(crate) const NAMES: [(&str, Self); 4] = [
        ("letters", Self::Letters),
        ("numbers", Self::Numbers),
        ("from0", Self::From0),
        ("from1", Self::Numbers),
    ];

    /// What the `notation` setting must say for it, unless it is the default.
    pub(crate) fn setting(self) -> Option<&'static str> {
        Self::NAMES[1..].iter().find(|(_, naming)| *naming == self).map(|&(name, _)| name)
    }

    fn first(self) -> usize {
        usize::from(self != Self::From0)
    }

    /// The hole called `text`. The error is [`Error::Illegal`] unless a setting would mend it.
    pub(crate) fn read(self, board: &Board, text: &str) -> Result<Hole> {
        let text = text.trim();
        let (first, last) = (Hole::new(0), Hole::new(board.size() - 1));
        let found = match self {
            _ if !is_number(text) => read_place(text).and_then(|place| board.hole_at(place)),
            Self::Numbers | Self::From0 => {
                let index = text.parse().ok().and_then(|it: usize| it.checked_sub(self.first()));
                index.filter(|&index| index < board.size()).map(Hole::new)
            }
            Self::Letters => {
                return Err(Error::input(format!(
                    "{} is a number, but holes are named like {}; `notation=numbers` counts them from 1, and `notation=from0` from 0",
                    quoted(text),
                    board.name(first)
                )));
            }
        };
        found.ok_or_else(|| {
            let (first, last) = (self.write(board, first), self.write(board, last));
            Error::illegal(format!(
                "this board has no hole {}: its holes run from {first} to {last}",
                quoted(text)
            ))
        })
    }

    pub(crate) fn write(self, board: &Board, hole: Hole) -> String {
        match self {
            Self::Letters => board.name(hole),
            Self::Numbers | Self::From0 => (hole.index() + self.first()).to_string(),
        }
    }
}

fn read_place(text: &str) -> Option<Place> {
    let (letters, digits) = text.split_at(text.find(|symbol: char| !symbol.is_ascii_alphabetic())?);
    let row: u16 = digits.parse().ok().filter(|_| is_number(digits))?;
    let column = letters.bytes().try_fold(0_u16, |column, letter| {
        column.checked_mul(26)?.checked_add((letter.to_ascii_lowercase() - b'a' + 1).into())
    })?;
    Some(Place { row: i32::from(row) - 1, column: i32::from(column) - 1 })
}
