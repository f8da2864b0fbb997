//! The verbs, each written once for every game.
//!
//! A verb is a function of the rules, a position, its options if it has any, and a
//! [`Budget`](crate::Budget). Its result holds the game's own positions and moves.
//!
//! | Verb | Question | Options | Result |
//! | --- | --- | --- | --- |
//! | [`solve()`] | Can it be won, and how? If not, why not? | | [`Outcome`](crate::Outcome) |
//! | [`analyze()`] | What is each legal move worth? | | [`Analysis`] |
//! | [`review()`] | Which move lost the game? | | [`Review`] |
//! | [`verify()`] | Are these moves legal, and do they solve it? | [`VerifyOptions`] | [`Verification`] |
//! | [`verify_text()`] | The same of moves as they were written, or found in free text | [`VerifyOptions`] | [`Verification`] |
//! | [`hint()`] | What is one good move? | [`HintOptions`] | [`Hint`] |
//! | [`play()`] | Where do these moves lead? | | [`Turn`] |
//! | [`random()`] | Which other positions are won, or lost? | [`RandomOptions`] | [`Samples`] |
//! | [`compare()`] | How do the textbook searches fare? | [`CompareOptions`] | [`Comparison`] |
//! | [`compare_trees()`] | And those for a game for two? | [`TreeCompareOptions`] | [`TreeComparison`] |
//! | [`census()`] | How many positions lie at each distance? | [`CensusOptions`] | [`Layers`](crate::census::Layers) |
//! | [`graph()`] | Where do the next few moves lead? | [`GraphOptions`] | [`Graph`] |
//!
//! A verb fails on bad input. When the budget runs out, its result holds what is known and names
//! the `limit`; it fails with [`Error::Stopped`] only if it could not begin.

mod analyze;
mod census;
mod compare;
mod graph;
mod hint;
mod play;
mod random;
mod replay;
mod solve;
mod verify;

pub(crate) use analyze::review_replay;
pub use analyze::{Analysis, Review, analyze, review};
pub use census::{CensusOptions, census, estimate_census};
pub use compare::{Algorithm, CompareOptions, Comparison, SearchRun, compare};
pub(crate) use compare::{MAX_WEIGHT, compare_with, share_of_time};
pub use compare::{TreeAlgorithm, TreeCompareOptions, TreeComparison, TreeRun, compare_trees};
pub(crate) use graph::MAX_NODES;
pub use graph::{Edge, Graph, GraphOptions, Node, graph};
pub use hint::{Hint, HintOptions, Level, hint};
pub use play::{Turn, play};
pub(crate) use random::MAX_POSITIONS;
pub use random::{RandomOptions, Samples, Wanted, random};
pub use replay::read_moves;
pub(crate) use replay::{Reader, Replay, WRITTEN_BYTES};
pub use solve::solve;
pub use verify::{Verification, VerifyOptions, verify, verify_text};
pub(crate) use verify::{read as read_to_verify, verify_replay};

use std::fmt::Display;
use std::ops::RangeInclusive;

pub use crate::model::value::{Cause, Marks};
use crate::{Error, Result, Rng};

fn rng(seed: Option<u64>) -> Rng {
    Rng::seeded(seed.unwrap_or_else(Rng::fresh_seed))
}

/// Refuses an option that is out of its range.
fn check_range<T: PartialOrd + Display>(
    name: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (min, max) = range.into_inner();
    Err(Error::input(format!("{value} is not from {min} to {max}")).in_setting(name))
}
