//! From a file's bytes to text.

use crate::Result;

/// Decodes UTF-8, or UTF-16 after a byte-order mark, and drops the mark.
///
/// A byte that is neither becomes U+FFFD, and UTF-16 without a mark keeps its NULs. The reader
/// deals with both, since only it knows where they do no harm.
///
/// # Errors
/// None: the reader reports what could not be decoded, with its line.
///
/// ```
/// use knobel::text::{Page, decode};
///
/// assert_eq!(decode(b"\xff\xfe3\0 \x005\0")?, "3 5");
///
/// let latin_1 = Page::read(&decode(b"\xdcbung\n3\xa05")?)?;
/// assert!(latin_1.words().map(|word| word.text).eq(["3", "5"]));
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(bytes).0.into_owned())
}

/// Whether these bytes look like the start of UTF-16. Nothing in knobel asks.
#[doc(hidden)]
#[must_use]
pub fn is_utf16(start: &[u8]) -> bool {
    matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=127, 0, ..] | [0, 1..=127, ..])
}
