//! Typography undone: the characters that editors and web pages put in place of plain ones.

use std::borrow::Cow;

/// The lines of `text`, whichever of the three usual endings each has.
///
/// ```
/// assert!(knobel::text::lines("a\r\nb\rc\n\nd\n").eq(["a", "b", "c", "", "d"]));
/// ```
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// `text` with each fancy space, dash, quote, digit or piece of a box as its ASCII twin.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().filter_map(twin).collect() }
}

fn twin(symbol: char) -> Option<char> {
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
