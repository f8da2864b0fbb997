//! The analysis board in a browser, beside the command on one thread.

use std::fs;
use std::process::Command;

use serde::Deserialize;

use crate::bench::Bench;
use crate::binary::Cache;
use crate::measure::{self, Figures, Run, rounded};
use crate::works::KORF_100;
use crate::{Result, page};

/// What `latency.js` prints.
#[derive(Deserialize)]
struct Round {
    http: Milliseconds,
    worker: Milliseconds,
    bytes: u64,
}

#[derive(Deserialize)]
struct Milliseconds {
    first: f64,
    table: f64,
    early: Vec<f64>,
    again: f64,
    moves: Vec<f64>,
    puzzles: Option<f64>,
}

pub fn latency(bench: &Bench) -> Result<String> {
    let (puzzles, file) = (KORF_100.text(bench)?, tempfile::NamedTempFile::new()?);
    fs::write(&file, &puzzles)?;
    let (mut english, mut korf, mut rounds) = (Figures::default(), Figures::default(), Vec::new());
    for _ in 0..bench.rounds {
        let mut script = Command::new("node");
        script.arg("crates/knobel-cli/tests/browser/latency.js").arg(file.path());
        script.current_dir(page::repository()).env("KNOBEL", env!("CARGO_BIN_EXE_knobel"));
        rounds.push(serde_json::from_str::<Round>(&measure::read(script, "")?.1)?);
        let native = |arguments, input| {
            // Just after a browser has run, fresh memory can take as long to get as the work does.
            bench.knobel.time(arguments, input, Cache::Empty)?;
            bench.knobel.time(arguments, input, Cache::Empty)
        };
        english.extend([native("peg analyze english --threads 1", "")?]);
        korf.extend([native("tiles solve --batch - --json --threads 1", &puzzles)?]);
    }

    let row = |name: &str, native: Option<&Figures>, show: Show, pick: Pick| {
        let http = figures(rounds.iter().flat_map(|round| pick(&round.http)));
        let site = figures(rounds.iter().flat_map(|round| pick(&round.worker)));
        let cell = |it: &Figures| if it.runs() > 0 { show(it) } else { String::new() };
        let ratio = native.and_then(|it| site.ratio_to(it)).map(|it| format!("{}x", rounded(it)));
        let native = native.map(cell).unwrap_or_default();
        vec![name.to_owned(), cell(&http), cell(&site), native, ratio.unwrap_or_default()]
    };
    let set = if bench.instances.is_some() { "Korf's 100" } else { "100 random 15-puzzles" };
    let rows = [
        row("A first visit", Some(&english), Figures::time, |it| vec![it.first]),
        row("Until it has the table too", Some(&english), Figures::time, |it| vec![it.table]),
        row("A reload", None, Figures::time, |it| vec![it.again]),
        row("A jump, median", None, Figures::time, |it| it.moves.clone()),
        row("A jump, slowest", None, Figures::slowest, |it| it.moves.clone()),
        row("A jump that does not wait for the table, median", None, Figures::time, |it| {
            it.early.clone()
        }),
        row(set, Some(&korf), Figures::time, |it| it.puzzles.into_iter().collect()),
    ];
    let headings = ["", "`knobel serve`:", "The site:", "Native, 1 thread:", "Site / native:"];
    let kilobytes = rounds[0].bytes.div_ceil(1000);
    let (table, count) = (page::table(&headings, rows), rounds.len());
    Ok(format!("{table}\n\nThese are of {count} rounds. The whole site is {kilobytes} kB gzipped."))
}

type Show = fn(&Figures) -> String;
type Pick = fn(&Milliseconds) -> Vec<f64>;

fn figures(milliseconds: impl Iterator<Item = f64>) -> Figures {
    let mut figures = Figures::default();
    figures.extend(milliseconds.map(|it| Run::of(it / 1000.0)));
    figures
}
