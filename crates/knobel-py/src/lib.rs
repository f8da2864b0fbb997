//! `knobel._native`, the extension module behind the Python package in `python/`.
//!
//! It names no game, verb or setting but through the library's catalog. A call's keywords become a
//! request (`call.rs`), which runs on a thread of its own while the caller's listens for signals
//! (`job.rs`). Without the feature `extension` the crate is empty.
#![cfg(feature = "extension")]

mod answer;
mod call;
mod catalog;
mod distances;
mod errors;
mod game;
mod heuristic;
mod input;
mod job;
mod keywords;
mod lists;
mod output;
mod process;
mod questions;
mod source;
mod state;
mod step;
mod verb;
mod view;
mod wording;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{game::Game, source::Source, state::State, view::View};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `knobel` command, and returns its exit status.
    #[pyfunction]
    #[expect(clippy::needless_pass_by_value, reason = "PyO3 makes the list")]
    fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| knobel_cli::run(&arguments))
    }
}
