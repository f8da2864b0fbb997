//! What each verb finds. The field names are the JSON names.

use std::ops::Not;

use serde::Serialize;
use serde_json::Value as Json;

use super::{CensusSummary, Comparison, Graph, MoveList, SolutionList, TreeComparison};
use crate::model::value::{Cause, Marks};
use crate::{Count, Status};

/// The part of an answer that depends on the verb.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Finding {
    /// From `solve`, for a puzzle.
    Solution(PuzzleSolution),
    /// From `solve`, for a game for two.
    Decision(Decision),
    /// From `analyze`.
    Analysis(Analysis),
    /// From `verify`.
    Verification(Verification),
    /// From `hint`.
    Hint(Hint),
    /// From `play`.
    Turn(Turn),
    /// From `compare`, for a puzzle.
    Comparison(Comparison),
    /// From `compare`, for a game for two.
    TreeComparison(TreeComparison),
    /// From `graph`.
    Graph(Graph),
    /// From `census`.
    Census(CensusSummary),
    /// From `random`.
    #[non_exhaustive]
    Drawn {
        /// Distinct winnable positions.
        positions: Vec<Drawn>,
    },
    /// From a game's own verb, which speaks through the answer's fields and notes.
    Report {},
}

/// Whether a puzzle can be solved, and how or why not.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct PuzzleSolution {
    /// Solved, unsolvable or unknown.
    pub status: Status,
    /// The number of moves in the whole solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<Count>,
    /// True only when it is proved that no solution is shorter.
    pub optimal: bool,
    /// No solution is shorter than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<Count>,
    /// Why there is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// How many moves come before the listed ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skip: Option<Count>,
    /// Whether some moves are not listed.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub truncated: bool,
    /// The moves that were asked for.
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    pub moves: MoveList,
    /// Every solution, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(as = "Option<Vec<Vec<String>>>"))]
    pub solutions: Option<SolutionList>,
    /// The same moves step by step, on request.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Step>>"))]
    pub steps: Vec<Step>,
}

/// One step of a solution, and where it leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Step {
    /// Which of the listed moves it is part of, from 1.
    #[serde(skip)]
    pub number: usize,
    /// Which move of the whole solution it is part of, from 1: the skipped moves count. In JSON it
    /// is a number up to 2^53, and a decimal string beyond.
    #[serde(rename = "number")]
    pub in_solution: Count,
    /// The step.
    #[serde(rename = "move")]
    pub text: String,
    /// The position after it.
    pub position: String,
}

/// Who wins a game for two.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Decision {
    /// Win, loss or unknown, for the player to move.
    pub status: Status,
    /// The moves that keep the win, 100 at most.
    pub winning_moves: Vec<WinningMove>,
    /// Whether there are more.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub truncated: bool,
    /// A game of best play from here, on request.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Step>,
}

/// A move that leaves the opponent lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct WinningMove {
    /// The move.
    #[serde(rename = "move")]
    pub text: String,
    /// What it leaves, in the game's own form.
    pub after: Json,
    /// What it leaves, as a position.
    #[serde(skip)]
    pub position: String,
}

/// What a position and each of its moves are worth.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Analysis {
    /// As for `solve`, of the last position.
    pub status: Status,
    /// The fewest steps left, where that is proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance: Option<Count>,
    /// Why there is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The legal moves, best first, 1,000 at most.
    pub options: Vec<MoveOption>,
    /// Whether there are more.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub truncated: bool,
    /// The look back over the moves that were given, if any were.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub review: Option<Review>,
}

/// A look back over a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Review {
    /// The steps that were played.
    pub moves: Vec<String>,
    /// The position after them.
    pub reached: String,
    /// The first step that threw away the win or left every shortest path, from 1.
    pub first_mistake: Option<usize>,
}

/// What one move is worth to the player who makes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct MoveOption {
    /// The move.
    #[serde(rename = "move")]
    pub text: String,
    /// As for `solve`.
    pub status: Status,
    /// The fewest steps left after it, where that is proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance: Option<Count>,
    /// How many solutions start with it, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Count>,
    /// The same as a part of all the solutions, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share: Option<f64>,
}

/// Whether some moves solve a puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Verification {
    /// Solved, incomplete or illegal.
    pub status: Status,
    /// The number of legal moves made.
    pub length: usize,
    /// The position after the last legal step.
    pub reached: String,
    /// The first step that is illegal or unreadable, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failed_move: Option<usize>,
    /// Whether it breaks a rule or cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// What is wrong with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// How good the legal moves are, on request.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub marks: Option<Marks>,
    /// The shortest length over this one if it is solved, and otherwise 0. It comes with the marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    /// How much of the way the legal moves have gone, from 0 to 1. It comes with the marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub progress: Option<f64>,
    /// The moves that were found, if they were taken from free text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<String>>,
}

/// One move to play next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// As for `solve`.
    pub status: Status,
    /// The move. A puzzle has none when it is solved or cannot be; a game for two only at its end.
    #[serde(rename = "move")]
    pub text: Option<String>,
}

/// Where a game in progress stands. Its scene holds the legal moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Turn {
    /// Incomplete while the game goes on. At its end, how it went for the player to move.
    pub status: Status,
    /// The steps played so far.
    pub played: Vec<String>,
    /// The position after them.
    pub reached: String,
    /// Whether the game asks that chance decide who moves first.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub draws_lots: bool,
}

/// A position drawn at random.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Drawn {
    /// The position.
    pub position: String,
    /// As for `solve`.
    pub status: Status,
    /// The fewest steps that solve it, where that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance: Option<Count>,
}
