//! A problem that can be solved, offered in place of one that cannot.

use std::collections::BTreeMap;

use serde::Serialize;

use super::notation::Notation;

/// A whole problem that is proved to have a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Suggestion {
    /// What it changes, as a button would say it.
    pub label: String,
    /// Its start.
    pub position: String,
    /// Its goal and its rules, under the names of the settings that choose them.
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub settings: BTreeMap<String, String>,
}

impl Suggestion {
    /// The problem of playing `game` from `start`.
    pub fn new<G: Notation>(label: impl Into<String>, game: &G, start: &G::Position) -> Self {
        let settings = game.settings().into_iter().map(|(name, value)| {
            (name, value.as_str().map_or_else(|| value.to_string(), str::to_owned))
        });
        Self {
            label: label.into(),
            position: game.write_position(start),
            settings: settings.collect(),
        }
    }
}
