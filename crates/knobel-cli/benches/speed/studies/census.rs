//! Censuses that outgrow their memory limit, and what they suggest for the 15-puzzle.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use knobel::text::{grouped, in_bytes};

use crate::bench::Bench;
use crate::binary::{Cache, count};
use crate::measure::{Run, real, rounded};
use crate::{Result, page};

const RUNS: [&str; 4] = [
    "peg census french --vacate c1 --memory-limit 512M",
    "hanoi census 17 --pegs 4 --memory-limit 512M",
    "tiles census 3x4 --memory-limit 16M",
    "tiles census 4x4 --max-depth 27 --memory-limit 512M",
];

/// 16! / 2, and the widest layer as Korf and Schultze counted it.
const FIFTEEN_TOTAL: f64 = 10_461_394_944_000.0;
const FIFTEEN_WIDEST: f64 = 784_195_801_886.0;
const CORES_EACH: f64 = 16.0;

struct Measured {
    run: Run,
    disk: u64,
    total: u64,
    widest: u64,
}

pub fn large(bench: &Bench) -> Result<String> {
    let all: Vec<_> = RUNS.iter().map(|run| measure(bench, run)).collect::<Result<_>>()?;
    let row = |(arguments, it): (&&str, &Measured)| {
        vec![
            format!("`{arguments}`"),
            grouped(it.total),
            it.run.time(),
            it.run.memory(),
            in_bytes(it.disk.into()),
            format!("{} ns", rounded(it.seconds_each() * 1e9)),
            rounded(it.bytes_each()),
        ]
    };
    let headings = [
        "With `--work-dir`",
        "Positions:",
        "Time:",
        "Memory:",
        "Disk:",
        "Processor time a position:",
        "Bytes a position of the widest layer:",
    ];
    let measured = page::table(&headings, RUNS.iter().zip(&all).map(row));

    let range = |figure: &dyn Fn(&Measured) -> f64| {
        format!("{} to {}", rounded(figure(&all[2])), rounded(figure(&all[3])))
    };
    let estimate = |machines: f64| {
        vec![
            machines.to_string(),
            range(&|it| FIFTEEN_TOTAL * it.seconds_each() / (machines * CORES_EACH) / 3600.0),
            range(&|it| FIFTEEN_WIDEST * it.bytes_each() / machines / 1e9),
        ]
    };
    let headings =
        ["The whole 15-puzzle, **estimated**: machines:", "Hours:", "GB of disk on each:"];
    Ok(format!("{measured}\n\n{}", page::table(&headings, [16.0, 64.0].map(estimate))))
}

impl Measured {
    fn seconds_each(&self) -> f64 {
        self.run.processor_seconds / real(self.total)
    }

    fn bytes_each(&self) -> f64 {
        real(self.disk) / real(self.widest)
    }
}

fn measure(bench: &Bench, arguments: &str) -> Result<Measured> {
    let directory = tempfile::tempdir()?;
    let path = directory.path().to_owned();
    let arguments =
        format!("{arguments} --work-dir {}", shlex::try_quote(&path.to_string_lossy())?);
    let (running, ended) = mpsc::channel::<()>();
    let watcher = std::thread::spawn(move || {
        let is_running =
            || ended.recv_timeout(Duration::from_millis(10)) == Err(RecvTimeoutError::Timeout);
        std::iter::from_fn(|| is_running().then(|| bytes_in(&path))).max().unwrap_or(0)
    });
    let (run, answers) = bench.knobel.ask(&arguments, "", Cache::Empty)?;
    drop(running);
    let answer = answers.first().filter(|it| it["limit"].is_null()).ok_or("the census stopped")?;
    Ok(Measured {
        run,
        disk: watcher.join().or(Err("the directory could not be watched"))?,
        total: count(&answer["total"])?,
        widest: count(&answer["widest"]["positions"])?,
    })
}

fn bytes_in(directory: &Path) -> u64 {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some(entry.metadata().ok()?.len())).sum()
}
