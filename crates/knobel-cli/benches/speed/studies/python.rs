//! The Python package that `python3` has installed, beside a pipe to the command.

use std::process::Command;

use crate::bench::Bench;
use crate::{Result, measure, page};

/// The first release's binary, among the other programs.
const RELEASE: &str = "knobel-release";

pub fn calls(bench: &Bench) -> Result<String> {
    let release = bench.peers.iter().map(|peers| peers.join(RELEASE)).find(|it| it.exists());
    let (command, whose) = match release {
        Some(release) => (release, "the first release's"),
        None => (env!("CARGO_BIN_EXE_knobel").into(), "this checkout's"),
    };
    let mut script = Command::new("python3");
    script.arg(page::repository().join("crates/knobel-py/tools/speed.py"));
    script.arg(command).arg(bench.rounds.to_string());
    let table = measure::read(script, "")?.1;
    Ok(format!(
        "{}\n\nThe table has the medians of {} rounds. The pipe leads to {whose} command.",
        table.trim(),
        bench.rounds
    ))
}
