//! Replays the quick solutions, and bounds their lengths.

use std::time::Duration;

use knobel_core::{Rng, Solver};

use super::*;
use crate::model::{Position, Shape};
use crate::{Goal, Tiles};

fn spent() -> Budget {
    Budget::default().with_time_limit(Duration::ZERO)
}

/// Any solvable position, with any goal.
fn shuffled(rows: usize, columns: usize, rng: &mut Rng) -> Instance {
    let shape = Shape { rows, columns };
    let mut tiles: Vec<_> = (0..=u16::MAX).take(shape.cells()).collect();
    rng.shuffle(&mut tiles);
    let goal = Position::new_unchecked(shape, tiles);
    Instance::new(&Tiles::new(goal.clone()).shuffled(rng), &goal)
}

/// A position at most `steps` from the goal.
fn walked(shape: Shape, steps: usize, rng: &mut Rng) -> Instance {
    let blank = rng.index(shape.cells());
    let mut instance = Instance { shape, homes: (0..shape.cells()).collect(), blank };
    for _ in 0..steps {
        instance.step(Direction::ALL[rng.index(4)]);
    }
    instance
}

/// The length of the solution, once it has been replayed.
fn length(instance: &Instance, budget: &Budget) -> usize {
    let path = solve(instance, budget).unwrap();
    let mut replay = instance.clone();
    for &step in &path {
        assert!(replay.shape.neighbour(replay.blank, step).is_some(), "{instance:?}");
        replay.step(step);
    }
    assert!(replay.homes.is_sorted(), "{instance:?}");
    path.len()
}

#[test]
fn the_construction_solves_every_shape_with_no_budget() {
    let mut rng = Rng::seeded(1);
    for (rows, columns) in (1..=7).flat_map(|rows| (1..=7).map(move |columns| (rows, columns))) {
        for _ in 0..40 {
            length(&shuffled(rows, columns, &mut rng), &spent());
        }
    }
}

#[test]
fn a_line_is_solved_in_the_fewest_moves() {
    let mut rng = Rng::seeded(2);
    for (rows, columns) in [(1, 1), (1, 9), (9, 1), (1, 65_536)] {
        let instance = shuffled(rows, columns, &mut rng);
        assert_eq!(length(&instance, &Budget::default()), instance.manhattan());
    }
}

#[test]
fn a_large_board_takes_about_three_times_its_manhattan_distance() {
    let instance = shuffled(100, 100, &mut Rng::seeded(3));
    assert!(10 * length(&instance, &Budget::default()) < 31 * instance.manhattan());
}

#[test]
fn beams_shorten_the_construction_on_any_shape() {
    let mut rng = Rng::seeded(4);
    for (rows, columns) in [(2, 12), (7, 3), (10, 10)] {
        let instance = shuffled(rows, columns, &mut rng);
        assert!(4 * length(&instance, &Budget::default()) < 3 * length(&instance, &spent()));
    }
}

#[test]
fn the_first_24_puzzle_of_korf_and_felner_comes_near_its_95_moves() {
    let start: Position =
        "14 5 9 2 18/8 23 19 12 17/15 0 10 20 4/6 11 21 1 7/24 3 16 22 13".parse().unwrap();
    let instance = Instance::new(&start, &Goal::BlankFirst.on(start.shape()));
    let found = length(&instance, &Budget::default());
    assert!((95..=109).contains(&found), "{found}");
}

#[test]
fn the_8_puzzle_is_solved_in_the_fewest_moves() {
    let (goal, budget) = (Goal::Spiral.on(Shape { rows: 3, columns: 3 }), Budget::default());
    let (tiles, mut rng) = (Tiles::new(goal.clone()), Rng::seeded(5));
    for _ in 0..20 {
        let start = tiles.shuffled(&mut rng);
        let shortest = tiles.solve(&start, &budget).unwrap().solution().unwrap().iter().count();
        assert_eq!(length(&Instance::new(&start, &goal), &budget), shortest, "{start}");
    }
}

#[test]
fn an_easy_position_gets_a_short_solution_on_any_board() {
    let mut rng = Rng::seeded(6);
    for (rows, columns) in [(2, 2), (4, 4), (100, 100), (256, 256), (2, 32_768)] {
        for steps in [0, 1, 30] {
            let instance = walked(Shape { rows, columns }, steps, &mut rng);
            assert!(length(&instance, &Budget::default()) <= steps, "{rows}x{columns}, {steps}");
        }
    }
}

#[test]
fn less_memory_costs_moves_but_never_the_solution() {
    let instance = shuffled(5, 5, &mut Rng::seeded(7));
    let [none, little] =
        [0, 1 << 20].map(|bytes| length(&instance, &Budget::default().with_memory_limit(bytes)));
    assert_eq!(none, length(&instance, &spent()));
    assert!(little < none);
}

#[test]
fn following_hints_reaches_the_goal() {
    let mut rng = Rng::seeded(8);
    for (rows, columns) in (1..=5).flat_map(|rows| (1..=5).map(move |columns| (rows, columns))) {
        for _ in 0..10 {
            let mut instance = shuffled(rows, columns, &mut rng);
            let mut seen = std::collections::HashSet::new();
            while let Some(step) = hint(&instance) {
                assert!(seen.insert(instance.homes.clone()), "{instance:?} came up twice");
                instance.step(step);
            }
            assert!(instance.homes.is_sorted(), "{instance:?}");
        }
    }
}
