//! Problems for the unit tests.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::model::board::{Board, Hole};
use crate::model::lattice::{Lattice, Place};
use crate::{Naming, Options, Position, Setup, Solitaire};

pub(crate) fn problem(text: &str, finish: &str) -> (Solitaire, Position) {
    Setup { finish: Some(finish.to_owned()), ..Setup::default() }.read(text).unwrap()
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(33), failure_persistence: None, ..Config::default() }
}

/// Any pegs and any finish, on up to `rows` by `columns` places of which `density` have holes.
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
    (grid, lattice, any::<Option<prop::sample::Index>>()).prop_filter_map(
        "no peg",
        |(grid, lattice, finish)| {
            let cells = grid.iter().enumerate().flat_map(|(row, cells)| {
                cells
                    .iter()
                    .enumerate()
                    .filter_map(move |(at, cell)| Some((Place::from_indices(row, at), (*cell)?)))
            });
            let (places, pegs): (Vec<_>, Vec<_>) = cells.unzip();
            pegs.contains(&true).then(|| {
                let board = Board::new(lattice, places);
                let position =
                    Position::occupying(&board, board.holes().filter(|hole| pegs[hole.index()]));
                let finish = finish.map(|index| Hole::new(index.index(board.size())));
                (
                    Solitaire {
                        board: board.into(),
                        finish,
                        naming: Naming::Letters,
                        options: Options::default(),
                    },
                    position,
                )
            })
        },
    )
}
