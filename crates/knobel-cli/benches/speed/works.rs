//! What is timed, and beside what.
//!
//! Another program belongs to one row. It reads that row's input, and both start from an empty
//! cache, so a time cannot be divided by that of other work.

use crate::Result;
use crate::bench::Bench;
use crate::binary::{Binary, Cache};
use crate::instances::TileSet;
use crate::measure::Run;

pub struct Work {
    pub name: &'static str,
    arguments: &'static str,
    /// What goes to standard input.
    positions: Option<&'static TileSet>,
    pub comparison: Comparison,
}

pub enum Comparison {
    /// No other program does this.
    Alone(Cache),
    /// The other program answers the same question. Only such a row gets a ratio.
    Same(Other),
    /// The other program does more or less, as the text says.
    Related(Other, &'static str),
}

/// Another program, and its arguments for one row.
pub struct Other(pub &'static Program, pub &'static str);

pub struct Program {
    pub name: &'static str,
    /// Its name in the directory of peers.
    pub file: &'static str,
    pub origin: Origin,
    pub threads: Threads,
}

pub enum Origin {
    /// Someone else's program.
    Peer,
    /// Written for this project, as a simple version of the work.
    Baseline,
}

#[derive(Clone, Copy)]
pub enum Threads {
    All,
    One,
}

impl Threads {
    pub fn count(self, bench: &Bench) -> usize {
        match self {
            Self::All => bench.cores,
            Self::One => 1,
        }
    }
}

impl Work {
    /// Its name, which says so if its positions are not the public ones.
    pub fn title(&self, bench: &Bench) -> String {
        let is_stand_in = self.positions.is_some() && bench.instances.is_none();
        format!("{}{}", self.name, if is_stand_in { " (a seeded stand-in)" } else { "" })
    }

    pub fn input(&self, bench: &Bench) -> Result<String> {
        self.positions.map_or(Ok(String::new()), |set| set.text(bench))
    }

    pub fn other(&self) -> Option<&Other> {
        match &self.comparison {
            Comparison::Alone(_) => None,
            Comparison::Same(other) | Comparison::Related(other, _) => Some(other),
        }
    }

    pub fn time(&self, knobel: &Binary, input: &str, threads: Threads) -> Result<Run> {
        let cache = match self.comparison {
            Comparison::Alone(cache) => cache,
            Comparison::Same(_) | Comparison::Related(..) => Cache::Empty,
        };
        match threads {
            Threads::All => knobel.time(self.arguments, input, cache),
            Threads::One => knobel.time(&format!("{} --threads 1", self.arguments), input, cache),
        }
    }
}

pub const KORF_100: TileSet =
    TileSet { file: "korf100.tsv", side: 4, blank_first: true, lines: &[1..=100], stand_in: None };
const EIGHTY_MOVES: TileSet = TileSet {
    file: "hard15.tsv",
    side: 4,
    blank_first: false,
    lines: &[1..=17],
    stand_in: Some(60),
};
const TWO_OF_KORF_50: TileSet = TileSet {
    file: "korf50.tsv",
    side: 5,
    blank_first: true,
    lines: &[38..=38, 40..=40],
    stand_in: Some(50),
};

const SLIDY: Program = peer("slidy-cli", "slidy", Threads::One);
const FESCHBER: Program = peer("feschber/peg-solitaire", "peg-solitaire", Threads::All);
const OGSOLVE: Program = peer("ogsolve", "ogsolve", Threads::One);
const PEG_TABLE: Program = baseline("peg_table");
const PEG_SHORTEST: Program = baseline("peg_shortest");
const HANOI_PAIR: Program = baseline("hanoi_pair");
const HANOI_LAYERS: Program = baseline("hanoi_layers");

const fn peer(name: &'static str, file: &'static str, threads: Threads) -> Program {
    Program { name, file, origin: Origin::Peer, threads }
}

const fn baseline(file: &'static str) -> Program {
    Program { name: file, file, origin: Origin::Baseline, threads: Threads::One }
}

const fn work(name: &'static str, arguments: &'static str, comparison: Comparison) -> Work {
    Work { name, arguments, positions: None, comparison }
}

const fn alone(name: &'static str, arguments: &'static str) -> Work {
    work(name, arguments, Comparison::Alone(Cache::Empty))
}

const fn batch(name: &'static str, set: &'static TileSet, comparison: Comparison) -> Work {
    Work { name, arguments: "tiles solve --batch -", positions: Some(set), comparison }
}

const fn cached(build: &'static str) -> Comparison {
    Comparison::Alone(Cache::After(build))
}

/// The Grundy values of an octal game up to a heap, with none taken from a period.
macro_rules! grundy {
    ($code:literal, $last:literal) => {
        work(
            concat!("nim: Grundy values of ", $code, " to ", $last),
            concat!("nim grundy ", $code, " --up-to ", $last, " --tail 1 --compute-all"),
            Comparison::Same(Other(&OGSOLVE, concat!($code, " -n ", $last, " -m rc"))),
        )
    };
}

/// A shortest solution between two positions of 16 discs on four pegs.
macro_rules! hanoi_pair {
    ($start:literal, $goal:literal, $distance:literal) => {
        work(
            concat!("hanoi: 16 discs on four pegs, ", $distance, " moves apart"),
            concat!("hanoi solve ", $start, " --to ", $goal, " --pegs 4"),
            Comparison::Related(
                Other(&HANOI_PAIR, concat!($start, " ", $goal)),
                "Less: it finds the distance, but not the moves",
            ),
        )
    };
}

const BUILD_4X4: &str = "tables build tiles-4x4";

pub const WORKS: &[Work] = &[
    batch("tiles: Korf's 100", &KORF_100, Comparison::Same(Other(&SLIDY, "solve"))),
    batch("tiles: Korf's 100, tables cached", &KORF_100, cached(BUILD_4X4)),
    alone("tiles: building the 7-8 tables", BUILD_4X4),
    batch("tiles: the 17 positions of 80 moves, cached", &EIGHTY_MOVES, cached(BUILD_4X4)),
    batch("tiles: 24-puzzles 38 and 40, cached", &TWO_OF_KORF_50, cached("tables build tiles-5x5")),
    alone("tiles: one easy position", "tiles solve '1 2 3 4/5 10 6 8/9 0 7 12/13 14 11 15'"),
    work(
        "peg: `analyze english`, building the table",
        "peg analyze english",
        Comparison::Same(Other(&PEG_TABLE, "e 3 3")),
    ),
    alone("peg: `solve english`", "peg solve english"),
    work(
        "peg: `analyze rhombus`, table cached",
        "peg analyze rhombus",
        cached("peg analyze english"),
    ),
    work(
        "peg: `solve english --shortest`",
        "peg solve english --shortest",
        Comparison::Related(
            Other(&PEG_SHORTEST, "english d4 d4 17 0"),
            "Less: it rules out 17 moves, but finds no solution of 18",
        ),
    ),
    alone(
        "peg: `solve english --shortest --no-tables`",
        "peg solve english --shortest --no-tables",
    ),
    work(
        "peg: `count english`",
        "peg count english",
        Comparison::Related(
            Other(&FESCHBER, "unique-paths"),
            "More: a second pass counts the sequences of positions up to symmetry",
        ),
    ),
    work(
        "peg: the French table",
        "tables build peg-french",
        Comparison::Related(
            Other(&PEG_TABLE, "f 0 2"),
            "Another table of that size: what `c1` reaches, not what can be solved",
        ),
    ),
    alone("peg: `solve triangle100`", "peg solve triangle100"),
    alone("hanoi: `solve 26 --take all`", "hanoi solve 26 --take all"),
    hanoi_pair!("CDCCCBADCADAABCA", "ACCCAABBABCCBBBC", 95),
    hanoi_pair!("CCABBCDDBDCDABDD", "CACABBABBCDDBDAA", 119),
    grundy!("0.6", "1000000"),
    grundy!("0.161", "1000000"),
    grundy!("0.16", "1000000"),
    grundy!("0.56", "1000000"),
    grundy!("0.354", "20126194"),
    work(
        "census: Hanoi, 15 discs on four pegs",
        "hanoi census 15 --pegs 4",
        Comparison::Same(Other(&HANOI_LAYERS, "15")),
    ),
    alone(
        "census: Hanoi, 15 discs on disk, within 64M",
        "hanoi census 15 --pegs 4 --work-dir layers --memory-limit 64M",
    ),
    alone("census: tiles 3x4", "tiles census 3x4"),
];
