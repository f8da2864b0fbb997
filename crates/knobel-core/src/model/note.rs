//! What a solver says beside its verdict: notes for people, and fields for programs.

use serde::Serialize;
use serde_json::Value as Json;

use super::scene::Scene;

/// Named JSON values, in the order in which they were added.
pub type Fields = serde_json::Map<String, Json>;

/// A piece of explanation for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Note {
    /// A paragraph.
    Text(String),
    /// Rows of cells, to be lined up.
    Table(Vec<Vec<String>>),
    /// A picture, such as a proof drawn on the board.
    Figure(Scene),
}

impl<T: Into<String>> From<T> for Note {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}
