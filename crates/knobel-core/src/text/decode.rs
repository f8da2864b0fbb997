//! From a file's bytes to text.

use crate::{Error, Result};

/// Decodes UTF-8 or UTF-16, and drops any byte-order mark. Of other encodings it knows only the
/// non-breaking space, which is all that they add to a position.
///
/// # Errors
/// If the bytes are neither. The message gives the line.
///
/// ```
/// assert_eq!(knobel::text::decode(b"\xff\xfe3\0 \x005\0")?, "3 5");
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => utf8(rest),
    }
}

/// Whether [`decode`] would take a file that starts with these bytes for UTF-16.
#[must_use]
pub fn is_utf16(start: &[u8]) -> bool {
    matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=127, 0, ..] | [0, 1..=127, ..])
}

fn utf8(bytes: &[u8]) -> Result<String> {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        match chunk.invalid() {
            [] => {}
            [0xa0] => text.push(' '),
            _ => {
                let line = 1 + text.matches('\n').count();
                return Err(Error::input(format!("line {line} is not text in UTF-8 or UTF-16")));
            }
        }
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    let text = String::from_utf16(&units).ok().filter(|_| odd_byte.is_empty());
    text.ok_or_else(|| Error::input("the text starts as UTF-16 but is cut short or damaged"))
}
