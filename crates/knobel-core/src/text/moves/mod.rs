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
use std::mem::take;

use self::tokens::{Token, tokens};
use super::{is_number, plain, quoted};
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
    let text = match serde_json::from_str::<Vec<Cow<'_, str>>>(text) {
        Ok(moves) => Cow::Owned(plain(&moves.join("\n")).into_owned()),
        Err(_) => plain(text),
    };
    let mut reader = Reader {
        visit,
        phrase: Phrase::default(),
        bare: Vec::new(),
        is_long: false,
        depth: 0,
        has_closed: false,
    };
    for line in lines::of(&with_direction_letters(text), is_move) {
        reader.read(line)?;
    }
    reader.end_group(false)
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
struct Phrase {
    piece: Option<String>,
    wants_piece: bool,
    has_from: bool,
    /// The places so far, with their joints.
    places: String,
}

const JOINTS: [char; 3] = ['-', '+', '='];

impl Phrase {
    fn wants_place(&self) -> bool {
        self.places.ends_with(JOINTS)
    }
}

struct Reader<'a> {
    visit: &'a mut dyn FnMut(&str) -> Result<()>,
    phrase: Phrase,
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
        let mut has_paused = false;
        while let Some(token) = tokens.next() {
            match (previous.replace(token), token) {
                (Some(Token::Close), Token::Joint(_)) | (Some(Token::Joint('-')), Token::Open) => {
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
                (_, Token::Count(word))
                    if self.phrase.wants_place()
                        || matches!(tokens.peek(), None | Some(Token::Count(_))) =>
                {
                    self.word(word)?;
                }
                (_, Token::Count(_)) => self.end_group(false)?,
                (_, Token::Word(word)) => self.word(word)?,
                (_, Token::Joint(sign)) => self.phrase.places.push(sign),
                (_, Token::Piece) => {
                    self.end_phrase()?;
                    self.phrase.wants_piece = true;
                }
                // In `A B, A C` the commas part the moves, and in `1, A, B` their words.
                (_, Token::Pause) if !has_paused && self.depth == 0 && self.has_bare_pair() => {
                    self.end_group(false)?;
                }
                (_, Token::Pause) => has_paused = true,
                (_, Token::From) => self.from()?,
            }
        }
        if self.depth == 0 { self.end_group(false) } else { Ok(()) }
    }

    fn word(&mut self, word: &str) -> Result<()> {
        let is_blank = word.eq_ignore_ascii_case("blank");
        if is_blank {
            self.end_phrase()?;
        }
        if is_blank || take(&mut self.phrase.wants_piece) && is_number(word) {
            self.phrase.piece = Some(word.to_owned());
            return Ok(());
        }
        if !self.phrase.wants_place() && !self.phrase.places.is_empty() {
            self.end_phrase()?;
        }
        self.phrase.places.push_str(word);
        Ok(())
    }

    fn has_bare_pair(&self) -> bool {
        !self.bare.is_empty() && !self.phrase.places.contains(JOINTS) && self.phrase.piece.is_none()
    }

    /// A number before "from" is the piece, or how many are taken.
    fn from(&mut self) -> Result<()> {
        if self.phrase.piece.is_none() && is_number(&self.phrase.places) {
            self.phrase.piece = Some(take(&mut self.phrase.places));
        } else if !self.phrase.places.is_empty() {
            self.end_phrase()?;
        }
        self.phrase.has_from = true;
        Ok(())
    }

    fn end_phrase(&mut self) -> Result<()> {
        let Phrase { piece, has_from, places, .. } = take(&mut self.phrase);
        let is_joined = places.contains(JOINTS);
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
        self.end_phrase()?;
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
