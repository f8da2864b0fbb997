//! How long a player waits.

use knobel::peg::Setup;
use knobel::{Notation, Rng, Rules};

use crate::Result;
use crate::bench::Bench;
use crate::binary::Cache;
use crate::measure::Figures;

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
