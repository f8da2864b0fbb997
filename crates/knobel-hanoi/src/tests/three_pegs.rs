//! Three pegs, where no search is needed.

use knobel_core::{BigUint, Request, Solver, Verdict};
use proptest::prelude::*;
use serde_json::json;

use super::{Problem, VARIANTS, ask, config, problem, replayed, searched, spent};

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn three_pegs_are_solved_as_breadth_first_search_does(Problem { hanoi, start, .. } in problem(3..=3, &VARIANTS, |_| 1..=6)) {
        let outcome = hanoi.solve(&start, &spent()).unwrap();
        prop_assert!(matches!(outcome.verdict, Verdict::Solved { optimal: true, .. }), "not proved");
        prop_assert_eq!(replayed(&hanoi, &start, outcome.solution().unwrap()), searched(&hanoi, &start));
    }
}

#[test]
fn the_variants_have_exact_lengths_at_any_size() {
    let length = |variant, to| {
        let request =
            Request::new("hanoi", "solve", "3000").with("variant", variant).with("to", to);
        ask(&request.with("take", 1))["length"].as_str().unwrap().parse::<BigUint>().unwrap()
    };
    assert_eq!(length("linear", "C"), BigUint::from(3_u8).pow(3000) - 1_u8);
    // One hop takes a(n) = 2 a(n - 1) + 2 a(n - 2) + 3 moves.
    let first = [BigUint::ZERO, BigUint::from(1_u8)];
    let [cyclic, _] =
        (0..3000).fold(first, |[before, last], _| [last.clone(), (before + last) * 2_u8 + 3_u8]);
    assert_eq!(length("cyclic", "B"), cyclic);
}

#[test]
fn a_hundred_thousand_discs_have_an_exact_length_and_a_middle() {
    let middle = (BigUint::from(1_u8) << 99_999) - 1_u8;
    let answer = ask(&Request::new("hanoi", "solve", "100000")
        .with("skip", format!("{middle}"))
        .with("take", 1));
    assert_eq!(answer["length"], ((BigUint::from(1_u8) << 100_000_u32) - 1_u8).to_string());
    assert_eq!(answer["moves"], json!(["A-C"]));
}

#[test]
fn the_first_mistake_is_the_first_move_off_every_shortest_path() {
    let best = ["A-C", "A-B", "C-B", "A-C", "B-A", "B-C"];
    for good in 1..=best.len() {
        let back: String = best[good - 1].chars().rev().collect();
        let moves = [&best[..good], &[back.as_str()], &best[good - 1..]].concat();
        assert_eq!(
            ask(&Request::new("hanoi", "analyze", "3").with("moves", moves))["first_mistake"],
            good + 1
        );
    }
}
