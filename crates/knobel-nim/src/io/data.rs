//! Positions as numbers, for the oracle.

use knobel_core::internal::{Data, Numbers};
use knobel_core::{Error, Request, Result};
use serde_json::{Value as Json, json};

use crate::model::Position;
use crate::solve::game::Nim;

impl Data for Nim {
    /// A heap with a limit has no number, and is written as `89@6`.
    fn lists(&self, position: &Position) -> Json {
        let heaps = position.iter();
        heaps.map(|it| if it.is_fresh() { json!(it.size) } else { json!(it.to_string()) }).collect()
    }

    /// Heaps may be typed on several lines, but a program's rows are several positions.
    fn write_numbers(numbers: &Numbers, _request: &Request) -> Result<Option<String>> {
        if numbers.rows.len() > 1 && numbers.rows.iter().any(|&length| length > 1) {
            return Err(Error::input("the heaps are one list; for several, say `layout=batch`"));
        }
        Ok(None)
    }
}
