//! From a list of moves in any usual spelling to a few plain forms, which the games then read.
//!
//! | Written | Plain form |
//! | --- | --- |
//! | `A -> C`, `from A to C`, `4 over 2 to 1` | `A-C`, `4-2-1` |
//! | `[1, "A", "C"]`, `Move disk 1 from peg A to peg C` | `1,A,C` |
//! | `disc 1 to C` | `1,,C` |
//! | `tile 5 left` | `5,left` |
//! | `take 3 from heap 2` | `2:3` |
//! | A line of only two or three words, which may be one move or several | `A C` |

mod lines;
mod tokens;

use std::borrow::Cow;
use std::cell::Cell;
use std::mem::take;

use self::tokens::{Token, tokens};
use super::nuls::{self, LOST};
use super::numbers::is_number;
use super::phrases::quoted;
use super::plain::{self, UNDECODABLE, normalized, spaced};
use super::syntax::Syntax;
use super::undecodable;
use crate::{Error, Result};

/// The most words that can make one move on a line of their own.
const MAX_IN_TUPLE: usize = 3;

/// Calls `visit` with each move of `text` in its plain form, until it fails. A first line with a
/// word that `is_move` is never taken for a title.
pub(crate) fn each_move(
    text: &str,
    is_move: &dyn Fn(&str) -> bool,
    visit: &mut dyn FnMut(&str) -> Result<()>,
) -> Result<()> {
    let text = nuls::skip(text);
    let text = match serde_json::from_str::<Vec<Cow<'_, str>>>(&text) {
        Ok(moves) => Cow::Owned(normalized(&moves.join("\n")).into_owned()),
        Err(_) => normalized(&text),
    };
    let text = with_direction_letters(text);
    let readable = readable(&text, is_move)?;
    // With a space for its dash, `A?B A?C` falls into bare words, which are no moves of its game.
    let (mut has_bare_move, may_lack_dash) = (false, Cell::new(false));
    let mut visit = |form: &str| {
        let is_bare = !form.contains(['-', ',', ':']);
        may_lack_dash.set(is_bare && !has_bare_move && !form.contains(' '));
        has_bare_move |= is_bare;
        visit(form)
    };
    let is_undecodable = |number: usize| {
        let line = plain::lines(&text).nth(number - 1).unwrap_or_default();
        lines::uncommented(line).contains(UNDECODABLE)
    };
    let mut reader = Reader {
        visit: &mut visit,
        current: PartialMove::default(),
        bare: Vec::new(),
        is_long: false,
        depth: 0,
        has_closed: false,
    };
    for (number, line) in lines::of(&readable, is_move) {
        match reader.read(line) {
            Err(Error::Illegal(_)) if may_lack_dash.get() && is_undecodable(number) => {
                return Err(undecodable::error(number));
            }
            read => read?,
        }
    }
    reader.end_group(false)
}

/// `text` with spaces for its undecodable bytes, once those outside the title and the comments
/// have been checked.
fn readable<'a>(text: &'a str, is_move: &dyn Fn(&str) -> bool) -> Result<Cow<'a, str>> {
    if !text.contains([UNDECODABLE, LOST]) {
        return Ok(text.into());
    }
    let mut numbered: Vec<_> = (1..).zip(plain::lines(text).map(lines::uncommented)).collect();
    let lettered: Vec<_> =
        numbered.iter().map(|line| Syntax::NUMBERS.with_foreign_words(line.1)).collect();
    let first_move = lines::of(&lettered.join("\n"), is_move).next().map_or(1, |line| line.0);
    // A first line that has only foreign words cannot be a mistyped move, so it is a title too.
    let is_foreign_title = |line: usize| {
        line < numbered.len()
            && !spaced(numbered[line - 1].1).contains(|it: char| it.is_ascii_alphanumeric())
            && lettered[line - 1].contains(char::is_alphabetic)
    };
    let titles = first_move - usize::from(!is_foreign_title(first_move));
    for title in &mut numbered[..titles] {
        title.1 = "";
    }
    undecodable::check_moves(&numbered, text)?;
    Ok(numbered.iter().map(|line| spaced(line.1)).collect::<Vec<_>>().join("\n").into())
}

/// Arrows are directions where some point another way, or where they have nothing to join.
fn with_direction_letters(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_directions = text.contains(['←', '↑', '↓']) || !text.contains(char::is_alphanumeric);
    let letter = |it| "←↑→↓".chars().zip("LURD".chars()).find(|(arrow, _)| *arrow == it);
    if is_directions {
        text.chars().map(|it| letter(it).map_or(it, |it| it.1)).collect()
    } else {
        text
    }
}

/// The move being read.
#[derive(Default)]
struct PartialMove {
    piece: Option<String>,
    wants_piece: bool,
    has_from: bool,
    /// The places so far, with their connectors.
    places: String,
}

const CONNECTORS: [char; 3] = ['-', '+', '='];

impl PartialMove {
    fn wants_place(&self) -> bool {
        self.places.ends_with(CONNECTORS)
    }
}

struct Reader<'a> {
    visit: &'a mut dyn FnMut(&str) -> Result<()>,
    current: PartialMove,
    /// The words of this line or list, while they are few and could all be one move.
    bare: Vec<String>,
    is_long: bool,
    /// The brackets that are open.
    depth: usize,
    has_closed: bool,
}

impl Reader<'_> {
    fn read(&mut self, line: &str) -> Result<()> {
        let (mut tokens, mut previous) = (tokens(line).peekable(), None);
        let mut has_comma = false;
        while let Some(token) = tokens.next() {
            match (previous.replace(token), token) {
                (Some(Token::Close), Token::Connector(_))
                | (Some(Token::Connector('-')), Token::Open) => {
                    return Err(coordinates(line));
                }
                (_, Token::Open) if self.depth == 2 => return Err(coordinates(line)),
                (_, Token::Open) => {
                    self.end_group(false)?;
                    self.depth += 1;
                }
                (_, Token::Close) => {
                    // The outermost list holds the moves, unless it is one of several.
                    let is_one_of_several = tokens.peek().is_some() || self.has_closed;
                    self.end_group(self.depth == 2 || is_one_of_several)?;
                    self.has_closed = true;
                    self.depth = self.depth.saturating_sub(1);
                }
                (_, Token::Ordinal(word))
                    if self.current.wants_place()
                        || matches!(tokens.peek(), None | Some(Token::Ordinal(_))) =>
                {
                    self.word(word)?;
                }
                (_, Token::Ordinal(_)) => self.end_group(false)?,
                (_, Token::Name(word)) => self.word(word)?,
                (_, Token::Connector(sign)) => self.current.places.push(sign),
                (_, Token::Piece) => {
                    self.end_move()?;
                    self.current.wants_piece = true;
                }
                // In `A B, A C` the commas part the moves, and in `1, A, B` their words.
                (_, Token::Comma) if !has_comma && self.depth == 0 && self.has_bare_pair() => {
                    self.end_group(false)?;
                }
                (_, Token::Comma) => has_comma = true,
                (_, Token::From) => self.from()?,
            }
        }
        if self.depth == 0 { self.end_group(false) } else { Ok(()) }
    }

    fn word(&mut self, word: &str) -> Result<()> {
        let is_blank = word.eq_ignore_ascii_case("blank");
        if is_blank {
            self.end_move()?;
        }
        if is_blank || take(&mut self.current.wants_piece) && is_number(word) {
            self.current.piece = Some(word.to_owned());
            return Ok(());
        }
        if !self.current.wants_place() && !self.current.places.is_empty() {
            self.end_move()?;
        }
        self.current.places.push_str(word);
        Ok(())
    }

    fn has_bare_pair(&self) -> bool {
        !self.bare.is_empty()
            && !self.current.places.contains(CONNECTORS)
            && self.current.piece.is_none()
    }

    /// A number before "from" is the piece, or how many are taken.
    fn from(&mut self) -> Result<()> {
        if self.current.piece.is_none() && is_number(&self.current.places) {
            self.current.piece = Some(take(&mut self.current.places));
        } else if !self.current.places.is_empty() {
            self.end_move()?;
        }
        self.current.has_from = true;
        Ok(())
    }

    fn end_move(&mut self) -> Result<()> {
        let PartialMove { piece, has_from, places, .. } = take(&mut self.current);
        let is_joined = places.contains(CONNECTORS);
        let text = match piece {
            None if places.is_empty() => return Ok(()),
            None if !is_joined && !self.is_long && self.bare.len() < MAX_IN_TUPLE => {
                self.bare.push(places);
                return Ok(());
            }
            None => places,
            Some(piece) if places.is_empty() => piece,
            Some(amount) if has_from && !is_joined => format!("{places}:{amount}"),
            Some(piece) => format!("{piece},{}", places.replace('-', ",")),
        };
        // `1: A-C` on a line that does not count the moves.
        if let ([piece], true, false) =
            (&self.bare[..], is_joined && !text.contains(','), self.is_long)
            && is_number(piece)
            && text.starts_with(char::is_alphabetic)
        {
            let text = format!("{piece},{}", text.replace('-', ","));
            self.bare.clear();
            return (self.visit)(&text);
        }
        self.is_long = true;
        self.bare.drain(..).try_for_each(|word| (self.visit)(&word))?;
        (self.visit)(&text)
    }

    /// Ends a line or a list. The words of a list within a list are surely one move.
    fn end_group(&mut self, is_tuple: bool) -> Result<()> {
        self.end_move()?;
        self.is_long = false;
        let words = take(&mut self.bare);
        if words.is_empty() {
            Ok(())
        } else {
            (self.visit)(&words.join(if is_tuple { "," } else { " " }))
        }
    }
}

fn coordinates(line: &str) -> Error {
    Error::input(format!(
        "{} gives places as coordinates, which may be rows or columns first, and from 0 or 1; \
         write the places by name, as `solve` does",
        quoted(line)
    ))
}

#[cfg(test)]
mod tests;
