//! Problems for the unit tests.

use knobel_core::{Puzzle, Rules};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::{Goal, Hole, Jump, Lattice, Position, Setup, Solitaire};

pub(crate) fn problem(text: &str, finish: &str) -> (Solitaire, Position) {
    Setup { finish: Some(finish.to_owned()), ..Setup::default() }.read(text).unwrap()
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(33), failure_persistence: None, ..Config::default() }
}

/// Where `jumps` lead, each of which must be legal.
pub(crate) fn replayed(rules: &Solitaire, start: &Position, jumps: &[Jump]) -> Position {
    let mut position = start.clone();
    for jump in jumps {
        rules.play(&mut position, jump).unwrap();
    }
    position
}

fn with_finish(start: Position, finish: Option<Index>) -> (Solitaire, Position) {
    let hole = finish.map(|index| Hole::new(index.index(start.board().size())));
    (Solitaire::new(start.board(), hole.map_or(Goal::ANYWHERE, Goal::in_hole)).unwrap(), start)
}

/// Any pegs and any finish, on up to `rows` by `columns` cells of which `density` have holes.
pub(crate) fn any_problem(
    rows: usize,
    columns: usize,
    density: f64,
) -> impl Strategy<Value = (Solitaire, Position)> {
    let cell = prop::option::weighted(density, prop::bool::weighted(0.7));
    let grid = (1..=rows, 1..=columns).prop_flat_map(move |(rows, columns)| {
        prop::collection::vec(prop::collection::vec(cell.clone(), columns), rows)
    });
    let lattice = prop::sample::select(&[Lattice::Square, Lattice::Triangular][..]);
    (grid, lattice, any::<Option<Index>>()).prop_filter_map("no peg", |(grid, lattice, finish)| {
        Some(with_finish(Position::from_rows(lattice, grid).ok()?, finish))
    })
}

/// One of these boards with its usual start, and any finish.
pub(crate) fn named(names: &'static [&str]) -> impl Strategy<Value = (Solitaire, Position)> {
    (prop::sample::select(names), any::<Option<Index>>())
        .prop_map(|(name, finish)| with_finish(name.parse().unwrap(), finish))
}

/// A position that can be solved: the first choice picks from the goal, and each other one a jump
/// to take back.
pub(crate) fn played_backwards(rules: &Solitaire, choices: &[Index]) -> Position {
    let mut position = choices[0].get(&rules.goals()).clone();
    for choice in &choices[1..] {
        let earlier = rules.predecessors(&position);
        if !earlier.is_empty() {
            position = choice.get(&earlier).clone();
        }
    }
    position
}
