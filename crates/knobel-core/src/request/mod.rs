//! One question, in a form that a command line, a batch line and a program can all send.

pub(crate) mod json;
pub(crate) mod line;
pub(crate) mod setting;

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use self::json::as_text;
use crate::model::note::Fields;
use crate::text::numbers::whole_number;
use crate::text::plain::plain;
use crate::text::{list, quoted};
use crate::{Error, Result, Setting};

/// A game, a verb, a position and settings. [`Game::run`](crate::Game::run) answers it.
///
/// In JSON these are all fields of one object, with the settings named as the flags are.
///
/// ```
/// use knobel::Request;
///
/// let sent = r#"{"game": "hanoi", "verb": "solve", "position": "8", "pegs": 4}"#;
/// let built = Request::new("hanoi", "solve", "8").with("pegs", 4);
/// assert_eq!(serde_json::from_str::<Request>(sent)?, built);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Request {
    /// `nim`, `peg`, `hanoi` or `tiles`.
    pub game: String,
    /// What is asked: `solve`, `analyze`, and so on.
    pub verb: String,
    /// The position as it was written. Some verbs let it be empty.
    #[serde(default, deserialize_with = "json::position")]
    pub position: String,
    /// Anything that the caller wants to see again in the answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<Json>,
    /// More to be seen again, such as the other cells of a table's row.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extra: Option<Json>,
    /// The goal, the rules and the verb's options, by name.
    #[serde(flatten)]
    pub settings: Fields,
}

#[expect(
    clippy::missing_errors_doc,
    reason = "the readers fail alike: a bad value, named by its flag"
)]
impl Request {
    /// A request with no settings.
    pub fn new(
        game: impl Into<String>,
        verb: impl Into<String>,
        position: impl Into<String>,
    ) -> Self {
        Self { game: game.into(), verb: verb.into(), position: position.into(), ..Self::default() }
    }

    /// Sets or replaces a setting.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Json>) -> Self {
        self.settings.insert(name.to_owned(), value.into());
        self
    }

    /// The same request about another position.
    #[must_use]
    pub fn about(self, position: impl Into<String>) -> Self {
        Self { position: position.into(), ..self }
    }

    /// This request with the position, id and settings of a batch line's JSON object laid over it.
    #[must_use]
    pub fn overlaid(mut self, line: Fields) -> Self {
        for (name, value) in line {
            match name.as_str() {
                _ if value.is_null() => {}
                "position" => self.position = as_text(&value).into_owned(),
                "id" => self.id = Some(value),
                "extra" => self.extra = Some(value),
                _ => self = self.with(&name, value),
            }
        }
        self
    }

    /// A setting as text, if it is given.
    #[must_use]
    pub fn text(&self, setting: &Setting) -> Option<Cow<'_, str>> {
        self.settings.get(setting.name).filter(|value| !value.is_null()).map(as_text)
    }

    /// A setting as `read` understands it, if it is given.
    pub fn read<T>(
        &self,
        setting: &Setting,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        let value = self.text(setting).map(|text| read(&text)).transpose();
        value.map_err(|error| error.in_setting(setting.name))
    }

    /// Whether a flag is on, if it is given either way: as `true` or `false`, or as a spreadsheet
    /// has it, such as `yes` or `0`.
    pub fn flag(&self, setting: &Setting) -> Result<Option<bool>> {
        self.read(setting, |text| {
            let word = text.trim().to_ascii_lowercase();
            match whole_number(&word).as_deref().unwrap_or(&word) {
                "true" | "yes" | "y" | "on" | "1" => Ok(true),
                "false" | "no" | "n" | "off" | "0" => Ok(false),
                _ => Err(Error::input(format!("{} is not true or false", quoted(text)))),
            }
        })
    }

    /// Whether a flag that is off by default is on.
    pub fn is_on(&self, setting: &Setting) -> Result<bool> {
        Ok(self.flag(setting)? == Some(true))
    }

    /// A setting that is one of a few words, in any letter case.
    pub fn choice<T: Copy>(&self, setting: &Setting, choices: &[(&str, T)]) -> Result<Option<T>> {
        self.read(setting, |text| {
            let chosen = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
            chosen.map(|&(_, value)| value).ok_or_else(|| {
                let words = list(choices.iter().map(|(word, _)| word), "or");
                Error::input(format!("{} is not {words}", quoted(text)))
            })
        })
    }

    /// A setting that is a whole number in `range`. `4.0` and `1e3` are whole.
    pub fn number<T>(&self, setting: &Setting, range: RangeInclusive<T>) -> Result<Option<T>>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.read(setting, |text| {
            let number = whole_number(plain(text).trim()).and_then(|digits| digits.parse().ok());
            let number = number.filter(|number| range.contains(number));
            number.ok_or_else(|| {
                let (least, most) = (range.start(), range.end());
                Error::input(format!(
                    "{} is not a whole number from {least} to {most}",
                    quoted(text)
                ))
            })
        })
    }
}
