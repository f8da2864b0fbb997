//! The cost of a cluster: two one-thread processes on loopback, beside one process with two threads.

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use crate::bench::Bench;
use crate::binary::Binary;
use crate::measure::{self, Figures, Run};
use crate::{Result, page};

pub const NAME: &str = "census: Hanoi, 15 discs on disk, as a cluster of two";
pub const SECTION: &str = "cluster";
const ARGUMENTS: &str = "hanoi census 15 --pegs 4 --memory-limit 64M";

pub fn table(bench: &Bench) -> Result<String> {
    let [mut one, mut two] = <[Figures; 2]>::default();
    for round in 1..=bench.rounds {
        eprintln!("round {round}: {NAME}");
        one.extend([time_one_process(&bench.knobel)?]);
        two.extend([time_two_processes(&bench.knobel)?]);
    }
    let row = |processes: &str, figures: &Figures| {
        vec![processes.to_owned(), figures.time(), figures.memory()]
    };
    Ok(page::table(
        &[&format!("`{ARGUMENTS}`, on disk"), "Time:", "Memory of each:"],
        [row("One process with 2 threads", &one), row("Two processes with 1 thread each", &two)],
    ))
}

fn time_one_process(knobel: &Binary) -> Result<Run> {
    let scratch = tempfile::tempdir()?;
    measure::run(census(knobel, "--threads 2", &scratch.path().join("0")), "")
}

pub fn time_two_processes(knobel: &Binary) -> Result<Run> {
    let scratch = tempfile::tempdir()?;
    let hosts = scratch.path().join("hosts");
    fs::write(&hosts, free_addresses()?)?;
    measure::run_together(["0", "1"].map(|process| {
        let mut command = census(knobel, "--threads 1", &scratch.path().join(process));
        command.args(["--process", process, "--hosts"]).arg(&hosts);
        command.env("KNOBEL_CLUSTER_KEY", "a key for the benchmark");
        command
    }))
}

fn census(knobel: &Binary, flags: &str, directory: &Path) -> Command {
    let cache = directory.with_extension("cache");
    let mut command = knobel.command(&format!("{ARGUMENTS} {flags}"), &cache);
    command.arg("--work-dir").arg(directory);
    command
}

fn free_addresses() -> Result<String> {
    let [first, second] = [TcpListener::bind("127.0.0.1:0")?, TcpListener::bind("127.0.0.1:0")?];
    Ok(format!("{}\n{}\n", first.local_addr()?, second.local_addr()?))
}
