//! What the games of [knobel](https://docs.rs/knobel) share. Depend on `knobel`, which re-exports
//! all of this beside the games.

mod adapters;
pub mod answer;
mod batch;
mod bits;
pub mod census;
mod error;
#[doc(hidden)]
pub mod internal;
mod model;
mod oracle;
mod plugin;
mod registry;
mod request;
mod rng;
mod runtime;
pub mod search;
mod sort;
pub mod text;
#[cfg(test)]
mod typings;
pub mod verbs;

pub use answer::Answer;
pub use error::{Error, ErrorKind, Limit, Mention, Place, Result};
pub use model::count::Count;
pub use model::notation::Notation;
pub use model::outcome::{Outcome, Route, Run, Solution, Verdict};
pub use model::rules::{Players, Puzzle, Rules};
pub use model::sampler::{Distances, Sample, Sampler};
pub use model::scene;
pub use model::status::Status;
pub use model::value::{Grade, Value};
pub use num_bigint::BigUint;
pub use plugin::about::{About, Example, NamedTable};
pub use plugin::family::{RuleFamily, RuleParameter};
pub use plugin::playable::{Opening, Playable};
pub use plugin::solver::Solver;
pub use registry::{Game, run_as};
pub use request::Request;
pub use request::setting::{Setting, Takes, Verb};
pub use rng::Rng;
pub use runtime::budget::{Budget, Cancel, Event};
pub use runtime::memory::Reservation;
pub use runtime::tables::{CachedTable, Tables};
