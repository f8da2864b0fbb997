//! The typed entries, held against requests.

use knobel_core::{Budget, Limit, Request, Result, Solver};
use serde_json::json;

use super::ask;
use crate::{Hanoi, Position, solve};

#[test]
fn solve_has_the_defaults_of_the_command() {
    for (written, pegs) in [("AAA", 3), ("BCA", 3), ("CC", 3), ("ADBA", 4), ("HAB", 8)] {
        let outcome = solve(&written.parse().unwrap()).unwrap();
        let moves: Vec<_> = outcome.solution().unwrap().iter().map(|it| it.to_string()).collect();
        let answer = ask(&Request::new("hanoi", "solve", written).with("pegs", pegs));
        assert_eq!(json!(moves), answer["moves"], "{written}");
    }
}

#[test]
fn bad_data_is_refused_with_its_cause() {
    let cause = |position: Result<Position>| position.unwrap_err().to_string();
    let stacks = |stacks: &[&[usize]]| cause(Position::from_stacks(stacks));
    assert_eq!(cause(Position::new(vec![])), "there must be at least one disc");
    assert_eq!(
        cause(Position::new(vec![0, 8])),
        "disc 2: there is no peg 8: they count from 0 to 7"
    );
    assert!(cause(Position::new(vec![0; 100_001])).contains("too many"));
    assert_eq!(stacks(&[]), "there must be at least one disc");
    assert_eq!(stacks(&[&[1][..]; 9]), "there are 9 stacks, and at most 8 pegs");
    assert_eq!(stacks(&[&[1], &[1]]), "1 (on peg B) appears twice");
    assert_eq!(stacks(&[&[1, 0]]), "0 (on peg A) is no disc: with 2 discs, they are 1 to 2");
    assert!(stacks(&[&[], &[1, 2]]).starts_with("2 (on peg B) lies on the smaller disc 1"));
}

#[test]
fn a_reused_puzzle_keeps_nothing_of_a_budget() {
    let start: Position = "CBDDDAACBADBCD".parse().unwrap();
    let hanoi = Hanoi::new("BDCCAAACCAABDA".parse().unwrap());
    let [small, large] = [300_000, 1 << 30].map(|bytes| Budget::default().with_memory_limit(bytes));
    assert_eq!(hanoi.value(&start, &small), Err(Limit::Memory.into()));
    assert!(hanoi.value(&start, &large).unwrap().distance.is_some());
    assert_eq!(hanoi.value(&start, &small), Err(Limit::Memory.into()));
    assert_eq!([small.free_memory(), large.free_memory()], [300_000, 1 << 30]);
}
