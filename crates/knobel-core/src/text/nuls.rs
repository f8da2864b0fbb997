//! NULs are invisible, and skipping them is all that ASCII needs when it was saved as UTF-16.
//!
//! Any other character of such a file arrives as two bytes with no NUL between them, and these may
//! look like ASCII: `•` is `"` and a space, and the Cyrillic `б` starts with `1`. They are masked,
//! so that they cannot be read as something else.

use std::borrow::Cow;

/// Stands for a character that was lost. It is never part of a position or a move.
pub(super) const LOST: char = '\u{fffc}';

const LINE_ENDS: [char; 2] = ['\r', '\n'];

/// `text` without its NULs. If they alternate with its characters, what breaks that pattern
/// becomes [`LOST`].
pub(super) fn skip(text: &str) -> Cow<'_, str> {
    if !text.contains('\0') {
        return text.into();
    }
    let is_single = |run: &str| run.chars().count() == 1;
    let (before_last_nul, _) = text.rsplit_once('\0').unwrap_or_default();
    if !before_last_nul.split('\0').any(is_single) {
        return text.replace('\0', "").into();
    }
    let (mut visible, mut nuls_before) = (String::new(), 0);
    for run in text.split('\0') {
        // ASCII has one NUL before it, or three in UTF-32. U+3000, say, brings a NUL of its own.
        let is_ascii = is_single(run) && (nuls_before % 2 == 1 || nuls_before == 0);
        nuls_before = if run.is_empty() { nuls_before + 1 } else { 1 };
        let inside = run.trim_matches(LINE_ENDS);
        if is_ascii || inside.is_empty() {
            visible.push_str(run);
        } else {
            visible.push_str(&run.replacen(inside, LOST.encode_utf8(&mut [0; 4]), 1));
        }
    }
    // An odd number of bytes was cut off in a character. One line of a batch is odd anyway, since
    // it starts with the NUL of the line ending before it.
    let is_line_of_batch = text.starts_with('\0') && !text.contains(LINE_ENDS);
    if text.is_ascii() && text.len() % 2 == 1 && !is_line_of_batch {
        visible.push(LOST);
    }
    visible.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_breaks_an_alternating_pattern_is_masked() {
        for (text, visible) in [
            ("3\0 \x005\0\r\0\n\0", "3 5\r\n"),
            ("\x003\0 \x005\0\n", "3 5\n"),
            ("3\0\0\0 \0\0\x005\0\0\0", "3 5"),
            ("3 5\0 17\n\0\0", "3 5 17\n"),
            ("o\0\" \" \n\0o\0", "o\u{fffc}\no"),
            ("3\0\0\0\x000\0\x005\0\0\0", "3\u{fffc}\u{fffc}"),
            ("\x003\0\n\x001\0", "3\n1\u{fffc}"),
        ] {
            assert_eq!(skip(text), visible, "{text:?}");
        }
    }
}
