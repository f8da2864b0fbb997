//! Typography undone: the characters that editors and web pages put in place of plain ones.

use std::borrow::Cow;

use super::nuls;
use super::numbers::is_number;
use crate::error::outside_quotes;

/// What decoding puts in place of a byte that it cannot read.
pub(super) const UNDECODABLE: char = char::REPLACEMENT_CHARACTER;

/// The lines of `text`, whichever of the three usual endings each has.
///
/// ```
/// assert!(knobel::text::lines("a\r\nb\rc\n\nd\n").eq(["a", "b", "c", "", "d"]));
/// ```
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// `text` with each typographic space, dash, quote, digit or piece of a box in ASCII, without its
/// invisible characters, and with a space for each undecodable byte.
#[must_use]
pub fn plain(text: &str) -> Cow<'_, str> {
    let text = normalized(text);
    if text.contains(UNDECODABLE) { spaced(&text).into_owned().into() } else { text }
}

/// A file or a line of a batch, ready for any parser: without NULs, and with a space for each
/// undecodable byte between the tokens of JSON.
#[doc(hidden)]
#[must_use]
pub fn cleaned(text: &str) -> Cow<'_, str> {
    let text = nuls::skip(text);
    if !text.contains(UNDECODABLE) {
        return text;
    }
    let is_punctuation = |symbol| is_spacing(symbol) || "{}[],".contains(symbol);
    let is_json = text.contains("\":")
        || (text.contains(['{', '}', '[', ']']) && text.chars().all(is_punctuation));
    if !is_json {
        return text;
    }
    let (mut json, mut done) = (String::new(), 0);
    for (at, _) in outside_quotes(&text).filter(|&(_, symbol)| symbol == UNDECODABLE) {
        json.push_str(&text[done..at]);
        json.push(' ');
        done = at + UNDECODABLE.len_utf8();
    }
    (json + &text[done..]).into()
}

/// As [`plain`], but the undecodable bytes stay, to be checked.
pub(super) fn normalized(text: &str) -> Cow<'_, str> {
    let text = nuls::skip(text);
    if text.is_ascii() { text } else { text.chars().filter_map(ascii_equivalent).collect() }
}

/// `text` with one separator for each undecodable byte. That is a space, except in `1?500`, where
/// an apostrophe lets a game warn that it may part the thousands.
pub(super) fn spaced(text: &str) -> Cow<'_, str> {
    if !text.contains(UNDECODABLE) {
        return text.into();
    }
    let separated = |word: &str| {
        let mut groups = word.trim_end().split(UNDECODABLE);
        let is_grouped = groups.next().is_some_and(is_number)
            && groups.all(|group| is_number(group) && group.len() == 3);
        word.replace(UNDECODABLE, if is_grouped { "'" } else { " " })
    };
    text.split_inclusive(char::is_whitespace).map(separated).collect()
}

/// Whether it is a space or an undecodable byte.
pub(super) fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == UNDECODABLE
}

fn ascii_equivalent(symbol: char) -> Option<char> {
    Some(match symbol {
        // Marks of byte order, direction and style, which take no room.
        '\u{feff}'
        | '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'
        | '\u{fe0e}'
        | '\u{fe0f}' => return None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{2010}'..='\u{2015}' | '−' | '─' | '━' | '═' => '-',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(symbol) - 0xfee0)?,
        _ if symbol.is_whitespace() && !symbol.is_ascii() => ' ',
        _ => symbol,
    })
}
