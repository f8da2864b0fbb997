//! The names of the pegs.

use knobel_core::text::is_number;
use knobel_core::{Error, Result};

/// What moves call the pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Labels {
    Letters,
    From0,
    From1,
}

impl Labels {
    pub(crate) const NAMES: [(&str, Self); 3] =
        [("letters", Self::Letters), ("from0", Self::From0), ("from1", Self::From1)];

    pub(crate) fn name(self, peg: u8) -> String {
        match self {
            Self::Letters => letter(peg).to_string(),
            Self::From0 => peg.to_string(),
            Self::From1 => (u16::from(peg) + 1).to_string(),
        }
    }

    /// The peg that `name` stands for. Letters are always understood.
    pub(crate) fn peg(self, name: &str) -> Result<Option<u8>> {
        let number = name.parse::<u8>().ok();
        Ok(match self {
            _ if !is_number(name) => name.parse().ok().and_then(peg_of_letter),
            Self::From0 => number,
            Self::From1 => number.and_then(|number| number.checked_sub(1)),
            Self::Letters => {
                return Err(Error::input(
                    "the pegs are numbered, but from 0 or from 1? Say `notation=from0` or `notation=from1`",
                ));
            }
        })
    }
}

pub(crate) fn letter(peg: u8) -> char {
    ('A'..='Z').nth(peg.into()).unwrap_or('?')
}

/// The peg that a letter names, in either case.
pub(crate) fn peg_of_letter(letter: char) -> Option<u8> {
    u8::try_from(letter.to_ascii_uppercase())
        .ok()
        .filter(u8::is_ascii_uppercase)
        .map(|letter| letter - b'A')
}
