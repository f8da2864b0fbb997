//! `--against`: every row on this binary and on another build of knobel, to find what got slower.

use crate::bench::Bench;
use crate::binary::Binary;
use crate::measure::{Figures, Run, real};
use crate::works::{Threads, Work};
use crate::{Result, cluster, page};

const HEADINGS: [&str; 7] =
    ["Work", "Threads:", "Rounds:", "This binary:", "The other:", "This / other:", "Note"];

/// A row with a greater ratio is marked.
const MAX_RATIO: f64 = 1.10;
/// A row with a greater ratio so far is *suspect*, and is measured for longer.
const SUSPECT_RATIO: f64 = 1.05;

// Each of these is multiplied by `--runs`, and bounds the time that this binary spends on a row.
/// A quick row gets more rounds until it has had this, since a few milliseconds are mostly noise.
const MIN_SECONDS: f64 = 0.15;
/// The same for a suspect row.
const MIN_SUSPECT_SECONDS: f64 = 1.0;
/// A slow row stops early once it has had this, unless it is suspect.
const MAX_SECONDS: f64 = 2.0;

/// Prints each row as soon as it is measured.
pub fn print(bench: &Bench, other: &Binary, works: &[&Work], with_cluster: bool) -> Result<()> {
    println!("{}", page::table(&HEADINGS, []));
    for work in works {
        let input = work.input(bench)?;
        for threads in [Threads::All, Threads::One] {
            let figures = alternate(bench, other, |binary| work.time(binary, &input, threads))?;
            println!("{}", row(work.title(bench), threads.count(bench), &figures));
        }
    }
    if with_cluster {
        let figures = alternate(bench, other, cluster::time_two_processes)?;
        println!("{}", row(cluster::NAME.to_owned(), 2, &figures));
    }
    Ok(())
}

/// The figures of this binary and of the other. They take turns to go first, so that neither gains
/// from the order or from a drift in the machine's speed.
fn alternate(
    bench: &Bench,
    other: &Binary,
    time: impl Fn(&Binary) -> Result<Run>,
) -> Result<[Figures; 2]> {
    let binaries = [&bench.knobel, other];
    let mut figures = <[Figures; 2]>::default();
    while !is_enough(&figures, bench.rounds) {
        let first = figures[0].runs() % 2;
        for side in [first, 1 - first] {
            figures[side].extend([time(binaries[side])?]);
        }
    }
    Ok(figures)
}

fn is_enough([ours, theirs]: &[Figures; 2], rounds: usize) -> bool {
    let seconds = ours.total_seconds() / real(rounds as u64);
    let is_suspect = ours.ratio_to(theirs).is_some_and(|ratio| ratio > SUSPECT_RATIO);
    match (ours.runs() >= rounds, is_suspect) {
        (true, false) => seconds >= MIN_SECONDS,
        (true, true) => seconds >= MIN_SUSPECT_SECONDS,
        (false, false) => seconds >= MAX_SECONDS,
        (false, true) => false,
    }
}

fn row(title: String, threads: usize, [ours, theirs]: &[Figures; 2]) -> String {
    let ratio = ours.ratio_to(theirs).unwrap_or(f64::NAN);
    page::line(&[
        title,
        threads.to_string(),
        ours.runs().to_string(),
        ours.time(),
        theirs.time(),
        format!("{ratio:.2}"),
        if ratio > MAX_RATIO { "**slower**" } else { "" }.to_owned(),
    ])
}
