//! What positions, moves and attempts are worth.

use serde::Serialize;

use crate::{Count, Limit, Players, Status};

/// What a position is worth to the player who moves next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Value {
    /// Whether that player can win.
    pub wins: bool,
    /// The fewest steps left in a puzzle, where that is proved.
    pub distance: Option<Count>,
}

impl Value {
    /// A win of unknown length.
    pub const WIN: Self = Self { wins: true, distance: None };
    /// A lost game, or a puzzle with no solution.
    pub const LOSS: Self = Self { wins: false, distance: None };

    /// A puzzle whose shortest solution takes `distance` steps.
    pub fn solved_in(distance: impl Into<Count>) -> Self {
        Self { wins: true, distance: Some(distance.into()) }
    }
}

impl Status {
    pub(crate) fn of_value(players: Players, value: &Result<Value, Limit>) -> Self {
        value.as_ref().map_or(Self::Unknown, |value| Self::of(players, value.wins))
    }
}

/// Why a move in a list was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// It was understood, and is not allowed.
    Rule,
    /// It is no way to write a move.
    Unreadable,
}

/// How an attempt compares with perfect play. Each part is there only where it is proved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Marks {
    /// The length of a shortest solution from the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortest: Option<Count>,
    /// Whether the position reached can still be solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solvable: Option<bool>,
    /// The fewest steps left from the position reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remaining: Option<Count>,
    /// The first step that threw away the win or left every shortest path, from 1.
    #[cfg_attr(test, ts(optional = nullable))]
    pub first_mistake: Option<usize>,
}

/// What a move is worth to the player who makes it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Grade<M> {
    /// The move.
    pub step: M,
    /// Its worth, with the distance left after it; or the limit that kept us from knowing.
    pub value: Result<Value, Limit>,
    /// How many solutions start with it, if they were counted.
    pub solutions: Option<Count>,
    /// The limit that kept them from being counted, where that was asked for.
    pub(crate) uncounted: Option<Limit>,
}

impl<M> Grade<M> {
    /// Pairs a move with its worth.
    pub fn new(step: M, value: Result<Value, Limit>) -> Self {
        Self { step, value, solutions: None, uncounted: None }
    }

    /// Records that `limit` kept the solutions from being counted.
    #[must_use]
    pub fn uncounted(self, limit: Limit) -> Self {
        Self { uncounted: Some(limit), ..self }
    }

    /// Adds the number of solutions that start with the move.
    #[must_use]
    pub fn with_solutions(mut self, solutions: impl Into<Count>) -> Self {
        self.solutions = Some(solutions.into());
        self
    }
}
