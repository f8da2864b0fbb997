//! A request's JSON, with every digit of its numbers.
//!
//! `serde_json` rounds what does not fit 64 bits. Its `arbitrary_precision` feature would not, but
//! Cargo would turn that on for every program that uses this crate, where it breaks `flatten` and
//! `untagged`. So such a number is put in quotes before it is parsed.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value as Json;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

/// 2^53. From here on, several whole numbers share one float.
pub const FIRST_INEXACT: f64 = 9_007_199_254_740_992.0;

/// Parses `text`, with a string for each number that would be rounded.
pub(super) fn parse<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    match with_long_numbers_quoted(text) {
        Cow::Borrowed(text) => serde_json::from_str(text),
        // The quotes would shift the column of an error.
        Cow::Owned(quoted) => {
            serde_json::from_str::<IgnoredAny>(text).and_then(|_| serde_json::from_str(&quoted))
        }
    }
}

fn with_long_numbers_quoted(text: &str) -> Cow<'_, str> {
    let (bytes, mut at, mut in_string) = (text.as_bytes(), 0, false);
    let (mut quoted, mut done) = (String::new(), 0);
    while let Some(byte) = bytes.get(at) {
        let start = at;
        at += 1;
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => at += 1,
            b'-' | b'0'..=b'9' if !in_string => {
                let is_in_number = |it: &&u8| it.is_ascii_digit() || b"+-.eE".contains(it);
                at += bytes[at..].iter().take_while(is_in_number).count();
                if !is_kept(&text[start..at]) {
                    quoted.extend([&text[done..start], "\"", &text[start..at], "\""]);
                    done = at;
                }
            }
            _ => {}
        }
    }
    if done == 0 { text.into() } else { (quoted + &text[done..]).into() }
}

/// Whether a number can stay one. `1e20` cannot: it is exact as written, but [`as_text`] would
/// distrust it as a float.
fn is_kept(number: &str) -> bool {
    if !number.contains(['.', 'e', 'E']) {
        return number.parse::<u64>().is_ok() || number.parse::<i64>().is_ok();
    }
    let digits = |number: &str| {
        let mantissa = number.split(['e', 'E']).next().unwrap_or_default();
        mantissa.replace(['-', '.'], "").trim_matches('0').to_owned()
    };
    number.parse::<f64>().is_ok_and(|float| {
        digits(number) == digits(&format!("{float:e}"))
            && (float.abs() < FIRST_INEXACT || number.contains('.'))
    })
}

/// A JSON value as a person would have typed it. A float that may have lost digits is written as a
/// spreadsheet shows one, `1.23457e18`, which no reader takes for a whole number.
pub(super) fn as_text(value: &Json) -> Cow<'_, str> {
    if let Json::String(text) = value {
        return text.into();
    }
    let mut text = Vec::new();
    // Writing a value to memory cannot fail.
    let _ = value.serialize(&mut Serializer::with_formatter(&mut text, RoundedFloats));
    String::from_utf8(text).unwrap_or_default().into()
}

struct RoundedFloats;

impl Formatter for RoundedFloats {
    fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        if value.abs() < FIRST_INEXACT {
            CompactFormatter.write_f64(out, value)
        } else {
            write!(out, "{value:.5e}")
        }
    }
}

/// Reads a position that may be a string, a number or a list.
pub(super) fn position<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let position = Option::<Json>::deserialize(from)?;
    Ok(position.map(|position| as_text(&position).into_owned()).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::numbers::whole_number;

    #[test]
    fn only_a_number_that_would_be_rounded_becomes_a_string() {
        let kept = r#"[18446744073709551615,-5,0.30000000000000004,4.0,"\"100000000000000000001"]"#;
        assert_eq!(parse::<Json>(kept).unwrap().to_string(), kept);
        for long in ["18446744073709551616", "-9223372036854775809", "4.00000000000000001", "1e999"]
        {
            assert_eq!(parse::<Vec<Json>>(&format!("[{long}]")).unwrap(), [long]);
        }
        for bad in ["0100000000000000000001", "1-2", "-", "\"\\"] {
            assert!(parse::<Json>(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_float_is_a_whole_number_unless_it_may_have_lost_digits() {
        for (written, whole) in [
            ("4.0", Some("4")),
            ("4.000", Some("4")),
            ("1e3", Some("1000")),
            ("1e20", Some("100000000000000000000")),
            ("9007199254740991.0", Some("9007199254740991")),
            ("9007199254740992.0", None),
            ("1.2345678901234568e+16", None),
            ("4.00000000000000001", None),
        ] {
            let value = parse(written).unwrap();
            assert_eq!(whole_number(&as_text(&value)).as_deref(), whole, "{written}");
        }
    }
}
