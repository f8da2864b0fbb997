//! Every theorem and the search, held against minimax.

use std::collections::HashSet;

use knobel_core::{Budget, Notation, Rules, Solver, search};
use proptest::prelude::*;

use super::{BOTH, Oracle, SMALL, children, config, game, small_game, winning_moves};
use crate::{Convention, Nim, Position};

/// Every position with heaps up to `largest`, and all that play leads to from those.
fn positions_below(nim: &Nim, largest: &[u64]) -> Vec<Position> {
    let starts = largest.iter().fold(vec![Vec::new()], |starts, &largest| {
        let longer =
            |start: Vec<u64>| (0..=largest).map(move |size| [&start[..], &[size]].concat());
        starts.into_iter().flat_map(longer).collect()
    });
    let mut waiting: Vec<Position> =
        starts.into_iter().map(|it| Position::new(it).unwrap()).collect();
    let (mut seen, mut all) = (HashSet::new(), Vec::new());
    while let Some(position) = waiting.pop() {
        if seen.insert(nim.representative(&position)) {
            waiting.extend(children(nim, &position).map(|(_, child)| child));
            all.push(position);
        }
    }
    all
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_winning_moves_are_those_that_minimax_finds((nim, position) in small_game()) {
        let budget = Budget::default();
        let expected = winning_moves(search::minimax(&nim, &position, &budget).unwrap());
        prop_assert_eq!(nim.value(&position, &budget).unwrap().wins, expected.is_some());
        prop_assert_eq!(winning_moves(nim.solve(&position, &budget).unwrap()), expected);
    }

    /// No oracle reaches these, but the two halves of a theory must fit: a winning move leaves a
    /// position that has none, and from there every move gives the win back.
    #[test]
    fn huge_heaps_are_won_by_moves_that_read_back(
        rule in prop::sample::select(&[
            "nim", "marbles", "max:1000", "max:18446744073709551614", "sub:1,3,4", "sub:77,9000000000000000000",
            "sub:5000,12000,31000", "kayles", "wythoff", "moore:2", "fibonacci",
        ][..]),
        convention in prop::sample::select(&BOTH[..]),
        mut heaps in prop::collection::vec(prop_oneof![any::<u64>(), u64::MAX - 2..=u64::MAX], 4),
    ) {
        heaps.truncate(match rule { "wythoff" => 2, "fibonacci" => 1, _ => 4 });
        let (nim, position, budget) = (game(rule, convention), Position::new(heaps).unwrap(), Budget::default());
        let winning = winning_moves(nim.solve(&position, &budget).unwrap());
        prop_assert_eq!(nim.value(&position, &budget).unwrap().wins, winning.is_some());
        for step in winning.iter().flatten() {
            prop_assert_eq!(&nim.read_move(&position, &nim.write_move(step)).unwrap(), step);
            let lost = nim.after(&position, step).unwrap();
            prop_assert_eq!(&lost.to_string().parse::<Position>().unwrap(), &lost);
            prop_assert_eq!(nim.hint(&lost, &budget).unwrap(), None);
            for (_, reply) in children(&nim, &lost).take(3) {
                prop_assert!(nim.is_won(&reply) || nim.hint(&reply, &budget).unwrap().is_some());
            }
        }
    }
}

#[test]
fn every_small_position_has_the_winning_moves_that_minimax_finds() {
    for (rule, largest) in SMALL {
        for nim in BOTH.map(|convention| game(rule, convention)) {
            let mut oracle = Oracle::default();
            for position in positions_below(&nim, largest) {
                oracle.assert_agrees(&nim, &position);
            }
        }
    }
}

#[test]
fn the_exceptions_of_misere_kayles_are_those_that_search_finds() {
    let (nim, mut oracle) = (game("kayles", Convention::Misere), Oracle::default());
    let larger = [
        "25", "25 1", "25 4 1", "25 9", "25 9 1", "25 5", "20 9", "20 4", "17 12", "17 9 1",
        "12 12 1", "12 9 9", "9 9 9 1", "5 5 5 4", "27 1",
    ];
    for written in
        larger.into_iter().map(str::to_owned).chain((10..30).map(|size| size.to_string()))
    {
        oracle.assert_agrees(&nim, &written.parse().unwrap());
    }
}

#[test]
fn huge_amounts_need_no_table() {
    let rule = "sub:1000000000000,1000000000001,2500000000003,4000000000007";
    for nim in BOTH.map(|convention| game(rule, convention)) {
        let mut oracle = Oracle::default();
        for size in (1..16).map(|halves: u64| halves * 500_000_000_000 + halves % 4) {
            oracle.assert_agrees(&nim, &Position::new(vec![size, 5_000_000_000_004]).unwrap());
        }
    }
}

#[test]
fn a_search_of_a_long_game_needs_no_call_stack() {
    // Only a last counter may go as a whole heap, so play runs down one at a time, or by three.
    let nim = game("octal:0.302", Convention::Misere);
    let mut wins = vec![true];
    for size in 1..=200_001 {
        wins.push(!wins[size - 1] || (size > 3 && !wins[size - 3]));
    }
    for size in [200_000, 200_001] {
        let position = Position::new(vec![size as u64]).unwrap();
        assert_eq!(nim.value(&position, &Budget::default()).unwrap().wins, wins[size]);
    }
}
