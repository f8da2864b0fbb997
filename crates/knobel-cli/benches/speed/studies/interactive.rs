//! How long a player waits.

use std::process::Command;

use knobel::peg::Setup;
use knobel::{Notation, Rng, Rules};

use crate::bench::Bench;
use crate::binary::Cache;
use crate::measure::{self, Figures};
use crate::{Result, page};

const GAMES: usize = 60;

pub fn lost_positions(bench: &Bench) -> Result<String> {
    let (rules, start) = Setup::default().read("english")?;
    let (mut rng, mut figures, mut lost) = (Rng::seeded(1), Figures::default(), 0);
    for game in 0..GAMES {
        let mut position = start.clone();
        for _ in 0..4 + game % 20 {
            if let Some(jump) = rng.pick(&rules.moves(&position).collect::<Vec<_>>()) {
                rules.play(&mut position, jump)?;
            }
        }
        let analyze = format!("peg analyze '{}'", rules.write_position(&position));
        let (run, answers) =
            bench.knobel.ask(&analyze, "", Cache::After("tables build peg-english"))?;
        figures.extend([run]);
        lost += usize::from(answers[0]["status"] == "unsolvable");
    }
    let (median, worst) = (figures.time(), figures.slowest());
    Ok(format!("{GAMES} positions, {lost} of them lost: median {median}, slowest {worst}"))
}

pub fn latency(_bench: &Bench) -> Result<String> {
    let mut script = Command::new("node");
    script.arg("crates/knobel-cli/tests/browser/latency.js").current_dir(page::repository());
    script.env("KNOBEL", env!("CARGO_BIN_EXE_knobel"));
    Ok(measure::read(script, "")?.1.trim().to_owned())
}
