//! A verdict in one word.

use serde::Serialize;

use crate::Players;

/// How things stand, in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// The puzzle can be solved, or the moves have solved it.
    Solved,
    /// It is proved that the puzzle cannot be solved.
    Unsolvable,
    /// The player to move wins.
    Win,
    /// The player to move loses.
    Loss,
    /// A limit stopped the search.
    Unknown,
    /// The moves are legal but stop short of the end.
    Incomplete,
    /// A move is illegal or unreadable.
    Illegal,
}

impl Status {
    pub(crate) fn of(players: Players, wins: bool) -> Self {
        match (players, wins) {
            (Players::One, true) => Self::Solved,
            (Players::One, false) => Self::Unsolvable,
            (Players::Two, true) => Self::Win,
            (Players::Two, false) => Self::Loss,
        }
    }
}
