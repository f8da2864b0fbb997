//! Positions and moves as numbers.

use std::fmt;
use std::ops::RangeInclusive;

use serde_json::Value as Json;

use super::DistanceTable;
use crate::{Playable, Request, Result};

/// A position as a program gives it.
#[derive(Clone, Debug)]
pub enum Given {
    /// In any written form.
    Text(String),
    /// As a list of numbers, or of rows of them.
    Numbers(Numbers),
}

/// A list of numbers, or of rows of them. It displays as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    /// The length of each row. A flat list has none.
    pub rows: Vec<usize>,
    /// The numbers, row after row.
    pub items: Vec<i64>,
    /// Whether they came in a typed array, and so are laid out as [`Data::array`] does it.
    pub is_array: bool,
}

impl Numbers {
    /// The numbers of each row.
    pub fn rows(&self) -> impl Iterator<Item = &[i64]> {
        self.rows.iter().scan(&self.items[..], |rest, &length| rest.split_off(..length))
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rows.is_empty() {
            write!(f, "{:?}", self.items)
        } else {
            f.debug_list().entries(self.rows()).finish()
        }
    }
}

/// A position as a rectangular array.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Array {
    /// The length of each dimension.
    pub shape: Vec<usize>,
    /// The numbers, row after row.
    pub items: Vec<i64>,
    /// The numbers that any position under the same rules can have.
    pub range: RangeInclusive<i64>,
}

/// What a game adds for its [`Oracle`](super::Oracle).
#[expect(unused_variables, reason = "the defaults offer nothing, and the names are documentation")]
pub trait Data: Playable {
    /// The position as lists of numbers, which read back as it.
    fn lists(&self, position: &Self::Position) -> Json;

    /// The position as an array, whose shape is the same for all positions under these rules.
    fn array(&self, position: &Self::Position) -> Option<Array> {
        None
    }

    /// The text for `numbers`, where the reader would take their JSON for something else.
    ///
    /// # Errors
    /// If they cannot be a position.
    fn write_numbers(numbers: &Numbers, request: &Request) -> Result<Option<String>> {
        Ok(None)
    }

    /// A short cut past the reader. These rules were read with numbers of the same shape, and it
    /// must give what reading `numbers` would, rules included, or else `None`.
    fn read_numbers(&self, numbers: &Numbers) -> Option<Self::Position> {
        None
    }

    /// A name for each action: a numbering of the moves that is the same in every position.
    fn actions(&self) -> Vec<String> {
        Vec::new()
    }

    /// The number of a legal move among the [`actions`](Self::actions).
    fn action(&self, step: &Self::Move) -> Option<usize> {
        None
    }

    /// The complete table of distances, on a board that is small enough.
    fn distance_table(&self) -> Option<Box<dyn DistanceTable<Self::Position>>> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_display_as_json() {
        let numbers = |rows| Numbers { rows, items: vec![3, 2, -1], is_array: false }.to_string();
        assert_eq!(numbers(vec![]), "[3, 2, -1]");
        assert_eq!(numbers(vec![1, 0, 2, 0]), "[[3], [], [2, -1], []]");
    }
}
