//! Prints Markdown tables of the fewest moves that solve peg solitaire's classic problems.
//!
//! ```sh
//! cargo run --release --example peg_records -- --seconds 600 --gigabytes 16 english triangles
//! cargo run --release --example peg_records -- french:c1-e7 triangle6
//! ```
//!
//! The limits are for each problem. A length that is not proved is shown as its two bounds.

use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use knobel::peg::Setup;
use knobel::{Budget, Count, Request, Solver};

const USAGE: &str = "usage: peg_records [--seconds N] [--gigabytes N] [--threads N] PART...
A part is english, french, triangles (sides 4 to 7), triangleN, or one problem, as in french:c1-e7.";

/// Each vacancy with the finishes that can be reached from it, up to symmetry.
const ENGLISH: &[(&str, &str)] = &[
    ("c1", "c1 c4 f4 c7"),
    ("d1", "d1 a4 d4 d7"),
    ("c2", "c2 c5 f5"),
    ("d2", "d2 a5 d5"),
    ("c3", "c3 f3"),
    ("d3", "a3 d3 d6"),
    ("d4", "d1 d4"),
];
const FRENCH: &[(&str, &str)] = &[("c1", "e1 b4 e4 e7"), ("d2", "a3 d3 d6"), ("d3", "d2 a5 d5")];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Limits {
    seconds: u64,
    gigabytes: u64,
    threads: usize,
}

/// What is known about one problem.
struct Record {
    lower_bound: usize,
    /// The shortest solution found, move by move.
    moves: Option<Vec<String>>,
}

impl Record {
    /// `None` if it is proved that there is no solution.
    fn find(board: &str, vacancy: &str, finish: &str, limits: &Limits) -> Result<Option<Self>> {
        let mut setup = Setup::default();
        (setup.vacate, setup.finish) = (Some(vacancy.to_owned()), Some(finish.to_owned()));
        setup.options.shortest = true;
        let (rules, start) = setup.read(board)?;
        let budget = Budget::default()
            .with_threads(limits.threads)
            .with_memory_limit(limits.gigabytes.saturating_mul(1 << 30))
            .with_time_limit(Duration::from_secs(limits.seconds));
        let began = Instant::now();
        let outcome = rules.solve(&start, &budget)?;
        eprintln!("{board}:{vacancy}-{finish} took {:.1} s", began.elapsed().as_secs_f64());

        let written = outcome.solution().map(|jumps| rules.board().display(jumps).to_string());
        let moves = written.map(|it| it.split_whitespace().map(str::to_owned).collect::<Vec<_>>());
        let bound = outcome.lower_bound.as_ref().and_then(Count::to_usize);
        Ok(bound.or(moves.as_ref().map(Vec::len)).map(|lower_bound| Self { lower_bound, moves }))
    }

    fn length(&self) -> String {
        match self.moves.as_ref().map(Vec::len) {
            Some(length) if length == self.lower_bound => length.to_string(),
            Some(length) => format!("{} to {length}", self.lower_bound),
            None => format!("{} or more", self.lower_bound),
        }
    }

    fn solution(&self) -> String {
        self.moves.as_ref().map_or(String::new(), |moves| format!("`{}`", moves.join(" ")))
    }
}

fn print_problems(board: &str, problems: &[(&str, &str)], limits: &Limits) -> Result<()> {
    println!("| Vacancy | Finish | Moves | Solution |\n| --- | --- | --- | --- |");
    for &(vacancy, finishes) in problems {
        for finish in finishes.split(' ') {
            let (length, solution) = match Record::find(board, vacancy, finish, limits)? {
                Some(record) => (record.length(), record.solution()),
                None => ("impossible".to_owned(), String::new()),
            };
            println!("| {vacancy} | {finish} | {length} | {solution} |");
        }
    }
    Ok(())
}

/// The best over all starts, with any finish.
fn print_boards(boards: &[&str], limits: &Limits) -> Result<()> {
    println!("| Board | Moves | Vacancy | Solution |\n| --- | --- | --- | --- |");
    for board in boards {
        let all = Request::new("peg", "solve", *board).with("vacate", "all");
        let mut records = Vec::new();
        for start in knobel::game("peg")?.expand(&all, &Budget::default())?.unwrap_or_default() {
            let vacancy = start.settings["vacate"].as_str().unwrap_or_default().to_owned();
            records.extend(Record::find(board, &vacancy, "any", limits)?.map(|one| (one, vacancy)));
        }
        let lower_bound = records.iter().map(|(record, _)| record.lower_bound).min().unwrap_or(0);
        let length = |record: &Record| record.moves.as_ref().map_or(usize::MAX, Vec::len);
        match records.into_iter().min_by_key(|(record, _)| length(record)) {
            Some((record, vacancy)) => {
                let best = Record { lower_bound, ..record };
                println!("| {board} | {} | {vacancy} | {} |", best.length(), best.solution());
            }
            None => println!("| {board} | impossible | | |"),
        }
    }
    Ok(())
}

fn print_part(part: &str, limits: &Limits) -> Result<()> {
    let problem =
        part.split_once(':').and_then(|(board, holes)| Some((board, holes.split_once('-')?)));
    match (part, problem) {
        ("english", _) => print_problems(part, ENGLISH, limits),
        ("french", _) => print_problems(part, FRENCH, limits),
        ("triangles", _) => {
            print_boards(&["triangle4", "triangle5", "triangle6", "triangle7"], limits)
        }
        (_, Some((board, holes))) => print_problems(board, &[holes], limits),
        _ if part.starts_with("triangle") => print_boards(&[part], limits),
        _ => Err(format!("{part:?} is not a part").into()),
    }
}

fn run() -> Result<()> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let mut limits = Limits { seconds: 600, gigabytes: 16, threads };
    let (mut arguments, mut parts) = (std::env::args().skip(1), Vec::new());
    while let Some(argument) = arguments.next() {
        let mut number = || {
            let given = arguments.next().and_then(|text| text.parse::<u16>().ok());
            given.ok_or_else(|| format!("{argument} takes a whole number below 65,536"))
        };
        match argument.as_str() {
            "--seconds" => limits.seconds = number()?.into(),
            "--gigabytes" => limits.gigabytes = number()?.into(),
            "--threads" => limits.threads = number()?.into(),
            _ => parts.push(argument),
        }
    }
    if parts.is_empty() {
        return Err("name a part to print".into());
    }
    for part in parts {
        println!("\n## {part}\n");
        print_part(&part, &limits)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}\n{USAGE}");
    ExitCode::from(2)
}
