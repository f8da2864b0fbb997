//! Where a byte that could not be decoded may be taken for a space.
//!
//! Decoding turns every such byte into U+FFFD, drawn here as `?`. In a position it is nearly always
//! the non-breaking space of an old encoding, so between numbers it is a space. Elsewhere it may be a
//! dash, a letter or a peg: it is a space only where nothing else makes sense, and otherwise an
//! error that names the line.
//!
//! ```text
//! 8?1?3      ?1 ?2      ??ooo         BB?A       oo?o      ???
//! 4?0?2      10 11      ooo.ooo                            ?o?
//! spaces     padding    indentation   a letter?  a hole?   pegs?
//! ```

mod picture;

pub(super) use self::picture::has_two_symbols;
use super::nuls::LOST;
use super::plain::{self, UNDECODABLE, is_spacing};
use super::syntax::Syntax;
use crate::{Error, Place, Result};

/// A line without its comment, and its number.
type Line<'a> = (usize, &'a str);

/// A run of spaces and undecodable bytes that holds at least one of the latter.
#[derive(Clone, Copy)]
struct Gap<'a> {
    /// The number of its line.
    line: usize,
    text: &'a str,
    /// Whether its line is nothing but letters, some of which touch.
    in_letters: bool,
    before: Option<char>,
    after: Option<char>,
}

/// Checks that every undecodable byte in the rows of a position can be taken for a space.
/// `text` is all that was given.
pub(super) fn check_rows(lines: &[Line<'_>], syntax: Syntax<'_>, text: &str) -> Result<()> {
    check(lines, &|| match syntax {
        Syntax::Picture(is_symbol) if picture::is_drawn(lines, is_symbol) => {
            picture::first_doubt(lines, is_symbol)
        }
        Syntax::Picture(_) => first_doubt(lines, text, &|_| false),
        Syntax::Numbers(_) => first_doubt(lines, text, &|gap| gap.may_be_letter()),
    })
}

/// The same for the lines of a list of moves.
pub(super) fn check_moves(lines: &[Line<'_>], text: &str) -> Result<()> {
    check(lines, &|| first_doubt(lines, text, &|gap| gap.may_be_end_of_move()))
}

/// The error for an undecodable byte on this line.
pub(super) fn error(line: usize) -> Error {
    let line = Place::Line(line);
    Error::input(format!("{line} is not text in UTF-8 or UTF-16: save the file as UTF-8"))
}

fn check(lines: &[Line<'_>], first_doubt: &dyn Fn() -> Option<usize>) -> Result<()> {
    let first_with = |symbol| lines.iter().find(|(_, line)| line.contains(symbol)).map(|it| it.0);
    match first_with(LOST).or_else(|| first_with(UNDECODABLE).and_then(|_| first_doubt())) {
        Some(line) => Err(error(line)),
        None => Ok(()),
    }
}

/// The first line with a gap that is alone, ends the text or `is_doubtful`, unless other gaps show
/// that the text is spaced with undecodable bytes.
fn first_doubt(
    lines: &[Line<'_>],
    text: &str,
    is_doubtful: &dyn Fn(Gap<'_>) -> bool,
) -> Option<usize> {
    // A file that is cut off in a character ends in an undecodable byte.
    let cut_line = text.ends_with(UNDECODABLE).then(|| plain::lines(text).count());
    let mut first = None;
    for gap in lines.iter().copied().flat_map(gaps) {
        let ends_text = Some(gap.line) == cut_line && gap.after.is_none();
        if is_doubtful(gap) || ends_text || gap.is_alone() {
            first = first.or(Some(gap.line));
        } else if gap.is_inner() && gap.is_unmixed() {
            return None;
        }
    }
    first
}

fn gaps(line: Line<'_>) -> impl Iterator<Item = Gap<'_>> + Clone {
    let (whole, mut end) = (line.1, 0);
    let in_letters = whole.chars().all(|symbol| symbol.is_alphabetic() || is_spacing(symbol))
        && whole.split(is_spacing).any(|word| word.len() > 1);
    std::iter::from_fn(move || {
        let byte = end + whole[end..].find(UNDECODABLE)?;
        let start = whole[..byte].trim_end_matches(is_spacing).len();
        end = whole.len() - whole[byte..].trim_start_matches(is_spacing).len();
        let (before, after) = (whole[..start].chars().next_back(), whole[end..].chars().next());
        Some(Gap { line: line.0, text: &whole[start..end], in_letters, before, after })
    })
}

impl Gap<'_> {
    fn is_alone(self) -> bool {
        self.before.is_none() && self.after.is_none()
    }

    fn is_inner(self) -> bool {
        self.before.is_some() && self.after.is_some()
    }

    /// Whether it has no real space.
    fn is_unmixed(self) -> bool {
        !self.text.contains(char::is_whitespace)
    }

    /// Whether it ends in one undecodable byte that could be the sign of the number after it.
    fn is_like_sign(self) -> bool {
        let Some(rest) = self.text.strip_suffix(UNDECODABLE) else { return false };
        self.after.is_some_and(|it| it.is_ascii_digit())
            && !rest.contains(UNDECODABLE)
            && (!rest.is_empty() || !self.before.is_some_and(char::is_alphanumeric))
    }

    /// `BB?A`, but neither `B?B?A` nor `Peg?A: 3`.
    fn may_be_letter(self) -> bool {
        self.text.chars().count() == 1 && self.in_letters
    }

    /// `A-? B-C`, but not `A?-?C`.
    fn may_be_end_of_move(self) -> bool {
        self.before == Some('-')
            && self.text.starts_with(UNDECODABLE)
            && !(self.is_unmixed() && self.is_inner())
    }
}
