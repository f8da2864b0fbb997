//! Which symbols of a picture mean a peg, an empty hole and no hole.

use std::str::FromStr;

use knobel_core::internal::plain;
use knobel_core::text::quoted;
use knobel_core::{Error, Result};

use super::cells::Mark;
use crate::model::{EMPTY, GAP, PEG};

/// These mean a peg wherever they appear.
const PEGS: &str = "*Xx1+●•⚫⬤◉🔴🔵";
/// These mean an empty hole beside one of the above.
const EMPTIES: &str = "oO0-○◯◦⚪";

/// Whether `symbol` belongs to any of the usual alphabets.
pub(super) fn is_usual(symbol: char) -> bool {
    PEGS.contains(symbol) || EMPTIES.contains(symbol) || matches!(symbol, '.' | '#')
}

/// The symbols for a peg, an empty hole and no hole. A space is always no hole.
///
/// ```
/// # mod knobel { pub use {knobel_core::*, knobel_peg as peg}; }
/// let swapped: knobel::peg::Symbols = ".o#".parse()?;
/// # Ok::<(), knobel::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    pub(super) peg: char,
    pub(super) empty: char,
    pub(super) gap: char,
}

impl Symbols {
    pub(super) const STANDARD: Self = Self { peg: PEG, empty: EMPTY, gap: GAP };

    /// Works out the alphabet of a picture, and refuses one that could be read in two ways.
    pub(super) fn used_by(marks: &mut [Mark]) -> Result<Self> {
        // Letter case means nothing beside a peg. Without one, `O` and `o` may be peg and hole.
        if marks.iter().any(|mark| PEGS.contains(mark.symbol)) {
            for mark in marks.iter_mut().filter(|mark| "OX".contains(mark.symbol)) {
                mark.symbol.make_ascii_lowercase();
            }
        }
        // Over a picture in the standard symbols, `# 1` or `***` would turn its pegs into holes.
        let (top, rest) = marks.split_at(marks.partition_point(|mark| mark.row == 0));
        let is_standard = rest.iter().all(|mark| "o.#".contains(mark.symbol))
            && ['o', '.'].iter().all(|&symbol| rest.iter().any(|mark| mark.symbol == symbol));
        if let Some(peg) = top.iter().find(|mark| PEGS.contains(mark.symbol))
            && is_standard
            && !top.iter().any(|mark| "o.".contains(mark.symbol))
        {
            return Err(peg.error(format_args!(
                "may be the only row with pegs, or a heading to leave out; {ADVICE}"
            )));
        }
        let only = |among: &str, doubt: &str| {
            let mut found = marks.iter().filter(|mark| among.contains(mark.symbol));
            let first = found.next().map(|mark| mark.symbol);
            match first.zip(found.find(|mark| Some(mark.symbol) != first)) {
                Some((first, other)) => {
                    Err(other.error(format_args!("and {first:?} {doubt}; {ADVICE}")))
                }
                None => Ok(first),
            }
        };
        Ok(match only(PEGS, "could both be pegs")? {
            Some(peg) => match only(EMPTIES, "could both be empty holes")? {
                Some(empty) => Self { peg, empty, gap: '.' },
                None => Self { peg, ..Self::STANDARD },
            },
            None => match only(EMPTIES, "could each be the peg")? {
                Some('O') => Self { peg: 'O', ..Self::STANDARD },
                Some('o') | None => Self::STANDARD,
                Some(empty) => Self { empty, gap: '.', ..Self::STANDARD },
            },
        })
    }

    /// Whether the mark is a peg, or `None` if it is no hole.
    pub(super) fn read(self, mark: &Mark) -> Result<Option<bool>> {
        let Self { peg, empty, gap } = self;
        match mark.symbol {
            symbol if symbol == peg || symbol == empty => Ok(Some(symbol == peg)),
            symbol if symbol == gap || symbol == '#' => Ok(None),
            _ => Err(mark.error(format_args!(
                "is not a peg ({peg:?}), an empty hole ({empty:?}) or a gap ({gap:?}); {ADVICE}"
            ))),
        }
    }

    pub(super) fn has(self, symbol: char) -> bool {
        [self.peg, self.empty, self.gap, '#'].contains(&symbol)
    }
}

const ADVICE: &str = "`symbols` names the peg, the empty hole and no hole, as in `symbols=o.#`";

impl FromStr for Symbols {
    type Err = Error;

    fn from_str(written: &str) -> Result<Self> {
        let (peg, empty, gap) = match *plain(written).chars().take(4).collect::<Vec<_>>() {
            [peg, empty] => (peg, empty, ' '),
            [peg, empty, gap] => (peg, empty, gap),
            _ => {
                return Err(Error::input(format!(
                    "{} is not three symbols; {ADVICE}",
                    quoted(written)
                )));
            }
        };
        if peg == empty || peg == gap || empty == gap {
            return Err(Error::input(format!("{} uses a symbol twice", quoted(written))));
        }
        if [peg, empty]
            .into_iter()
            .any(|symbol| symbol.is_whitespace() || "/,;|[](){}\"'`".contains(symbol))
        {
            return Err(Error::input("a space, a slash or a separator cannot stand for a hole"));
        }
        Ok(Self { peg, empty, gap })
    }
}
