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
/// A quick command is repeated until it has run this long for each of `--runs`, since one run of a
/// few milliseconds is mostly noise.
const MIN_SECONDS_A_ROUND: f64 = 0.15;
/// A slow command stops early once it has run this long for each of `--runs`, unless its ratio is
/// over [`SUSPECT_RATIO`].
const MAX_SECONDS_A_ROUND: f64 = 2.0;
const SUSPECT_RATIO: f64 = 1.05;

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
    let seconds_a_round = ours.total_seconds() / real(rounds as u64);
    if ours.runs() >= rounds {
        return seconds_a_round >= MIN_SECONDS_A_ROUND;
    }
    seconds_a_round >= MAX_SECONDS_A_ROUND && ours.ratio_to(theirs) <= Some(SUSPECT_RATIO)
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
