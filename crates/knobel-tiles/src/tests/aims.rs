//! The multi-tile metric, all shortest solutions and quick ones, held against the textbook search.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use knobel_core::search::positions_at;
use knobel_core::{
    Budget, Cancel, Count, Event, Limit, Notation, Puzzle, Rng, Rules, Sampler, Solver, Value,
    Verdict,
};

use super::{ask, in_order};
use crate::{Aim, Metric, Move, Position, Tiles};

const METRICS: [Metric; 2] = [Metric::Single, Metric::Multi];

fn shuffled(tiles: &Tiles, rng: &mut Rng) -> Position {
    tiles.sample(tiles.goal(), None, rng, &Budget::default()).unwrap().unwrap().0
}

/// Every solvable position with its distance, nearest first.
fn distances(tiles: &Tiles) -> Vec<(Position, Count)> {
    let all = positions_at(tiles, None, usize::MAX, &Budget::default()).unwrap().unwrap();
    all.into_iter().map(|(position, distance)| (position, distance.unwrap())).collect()
}

fn replayed(tiles: &Tiles, start: &Position, steps: impl Iterator<Item = Move>) -> usize {
    let mut position = start.clone();
    let length = steps.inspect(|step| tiles.play(&mut position, step).unwrap()).count();
    assert_eq!(&position, tiles.goal());
    length
}

#[test]
fn multi_tile_distances_and_grades_are_exact() {
    let budget = Budget::default();
    for goal in ["1x4/1 2 0 3", "1 2/3 0", "1 2 3/4 5 0", "1 2/0 3/5 4", "1 0 2 3/4 5 6 7"] {
        let tiles = Tiles::new(goal.parse().unwrap()).with_metric(Metric::Multi);
        let all = distances(&tiles);
        let known: HashMap<_, _> = all.iter().cloned().collect();
        for (position, distance) in all.iter().step_by(all.len().div_ceil(12)) {
            assert_eq!(tiles.value(position, &budget), Ok(Value::solved_in(distance.clone())));
            let grades = tiles.grade_moves(position, 10, &budget).unwrap();
            assert_eq!(grades.len(), tiles.moves(position).count());
            for grade in grades {
                let after = tiles.after(position, &grade.step).unwrap();
                assert_eq!(grade.value, Ok(Value::solved_in(known[&after].clone())));
            }
        }
    }
}

#[test]
fn all_lists_each_shortest_solution_once() {
    let budget = Budget::default();
    for ((rows, columns), metric) in
        [(1, 3), (2, 2), (2, 4)].into_iter().flat_map(|size| METRICS.map(|metric| (size, metric)))
    {
        let tiles = in_order(rows, columns).with_metric(metric).with_aim(Aim::All);
        let all = distances(&tiles);
        let mut ways: HashMap<&Position, (&Count, usize)> = HashMap::new();
        for (position, distance) in &all {
            let neighbours = tiles.predecessors(position);
            let nearer = neighbours.iter().filter_map(|next| ways.get(next));
            let count: usize =
                nearer.filter(|(theirs, _)| *theirs < distance).map(|(_, ways)| ways).sum();
            ways.insert(position, (distance, count.max(1)));
        }
        let richest = all.iter().max_by_key(|(position, _)| ways[position].1);
        for (position, distance) in all.iter().step_by(all.len().div_ceil(6)).chain(richest) {
            let mut listed = Vec::new();
            let mut visit = |steps: &[Move]| {
                assert_eq!(
                    Count::from(replayed(&tiles, position, steps.iter().copied())),
                    *distance
                );
                listed.push(steps.iter().map(|step| step.tile()).collect::<Vec<_>>());
                ControlFlow::Continue(())
            };
            tiles.solve(position, &budget).unwrap().each_solution(&budget, &mut visit).unwrap();
            assert_eq!(listed.len(), ways[position].1, "{position}");
            assert_eq!(listed.iter().collect::<HashSet<_>>().len(), listed.len());
        }
    }
}

#[test]
fn a_multi_tile_move_reads_as_a_tile_or_a_counted_direction() {
    let verify = |notation: &str, moves: &str| {
        let settings = [("metric", "multi"), ("notation", notation), ("moves", moves)];
        let answer = ask("verify", "0 2 3/1 5 6/4 7 8", &settings).unwrap();
        format!("{} {}", answer["status"].as_str().unwrap(), answer["length"])
    };
    for moves in ["4 8", "D2R2", "ddrr", "down2 right2"] {
        assert_eq!(verify("blank", moves), "solved 2");
    }
    assert_eq!(verify("slide", "U U L2"), "solved 3");
    for moves in ["5", "D3", "down0", "U"] {
        assert_eq!(verify("blank", moves), "illegal 0");
    }
    let tiles = in_order(3, 3).with_metric(Metric::Multi);
    let start: Position = "0 2 3/1 5 6/4 7 8".parse().unwrap();
    let gesture =
        tiles.gesture(&tiles.scene(&start), &start, &tiles.read_move(&start, "4").unwrap());
    assert_eq!((gesture.pick, gesture.to), (vec![4], Some(3)));
}

#[test]
fn multi_tile_positions_are_drawn_at_their_distance() {
    let tiles = in_order(2, 4).with_metric(Metric::Multi);
    let (known, mut rng) =
        (distances(&tiles).into_iter().collect::<HashMap<_, _>>(), Rng::seeded(1));
    for distance in [1_usize, 7, 15] {
        let wanted = distance.to_string().parse().unwrap();
        let drawn = tiles.sample(tiles.goal(), Some(&wanted), &mut rng, &Budget::default());
        assert_eq!(known[&drawn.unwrap().unwrap().0], distance.into());
    }
}

#[test]
fn a_quick_solution_claims_no_more_than_is_proved() {
    // 53 moves, or 31 when a line of tiles is one move.
    let starts = [
        ("4 10 13 14/3 6 2 8/5 0 9 1/15 12 11 7", 53),
        ("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2", 31),
    ];
    for ((start, shortest), metric) in starts.into_iter().zip(METRICS) {
        let (tiles, start) = (in_order(4, 4).with_metric(metric), start.parse().unwrap());
        let outcome = tiles.clone().with_aim(Aim::Fast).solve(&start, &Budget::default()).unwrap();
        assert!(matches!(outcome.verdict, Verdict::Solved { optimal: false, .. }));
        assert!(replayed(&tiles, &start, outcome.solution().unwrap().iter()) >= shortest);
        assert!(outcome.limit.is_none() && outcome.lower_bound.unwrap() <= shortest.into());
    }
}

#[test]
fn quick_hints_reach_the_goal() {
    let (mut rng, budget) = (Rng::seeded(2), Budget::default());
    for (rows, columns) in [(1, 5), (3, 3), (2, 6), (5, 4), (6, 6)] {
        let tiles = in_order(rows, columns).with_aim(Aim::Fast);
        let (mut position, mut seen) = (shuffled(&tiles, &mut rng), HashSet::new());
        while let Some(step) = tiles.hint(&position, &budget).unwrap() {
            assert!(seen.insert(position.clone()), "{position}");
            tiles.play(&mut position, &step).unwrap();
        }
        assert_eq!(&position, tiles.goal());
    }
}

#[test]
fn a_search_of_hours_warns_early_and_suggests_fast() {
    let (cancel, warnings) = (Cancel::default(), Arc::new(Mutex::new(Vec::new())));
    let heard = Arc::clone(&warnings);
    let budget = Budget::default().with_cancel(cancel.clone()).with_listener(move |event| {
        if let Event::Warning(warning) = event {
            heard.lock().unwrap().push(warning.to_string());
            cancel.cancel();
        }
    });
    let tiles = in_order(7, 7);
    let start = shuffled(&tiles, &mut Rng::seeded(3));
    let outcome = tiles.solve(&start, &budget).unwrap();
    assert_eq!(outcome.limit, Some(Limit::Cancelled));
    assert!(outcome.fields["nodes"].as_u64().unwrap() < 10_000_000);
    assert!(matches!(&warnings.lock().unwrap()[..], [warning] if warning.contains("`fast`")));
    replayed(&tiles, &start, outcome.solution().unwrap().iter());
}
