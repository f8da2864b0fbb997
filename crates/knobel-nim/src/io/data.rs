//! Positions as numbers, for the oracle.

use knobel_core::internal::Data;
use serde_json::{Value as Json, json};

use crate::model::Position;
use crate::solve::game::Nim;

impl Data for Nim {
    /// A heap with a limit has no number, and is written as `89@6`.
    fn lists(&self, position: &Position) -> Json {
        let heaps = position.iter();
        heaps.map(|it| if it.is_fresh() { json!(it.size) } else { json!(it.to_string()) }).collect()
    }
}
