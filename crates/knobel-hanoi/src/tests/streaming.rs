//! Solutions that are too long to store.

use std::time::Duration;

use knobel_core::{BigUint, Budget, Limit, Request, Rules, Solution, Solver};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{Problem, VARIANTS, ask, config, problem, spent};
use crate::{GAME, Hanoi, Position, Variant};

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn any_window_starts_on_the_shortest_path(Problem { hanoi, start, .. } in problem(3..=3, &VARIANTS, |_| 1..=120), part: u64) {
        let (skip, position, length) = window(&hanoi, &start, part);
        prop_assert_eq!(hanoi.value(&position, &spent()).unwrap().distance, Some((length - skip).into()));
    }

    #[test]
    fn any_window_of_a_plan_on_more_pegs_is_legal(Problem { hanoi, start, .. } in problem(4..=8, &[Variant::Classic], |_| 2..=300), part: u64) {
        window(&hanoi, &start, part);
    }
}

/// Plays some moves from `part` of the way, and gives where they began, and the whole length.
fn window(hanoi: &Hanoi, start: &Position, part: u64) -> (BigUint, Position, BigUint) {
    let outcome = hanoi.solve(start, &spent()).unwrap();
    let Some(Solution::Streamed(route)) = outcome.solution() else { panic!("not streamed") };
    let skip = (route.length() * part) >> 64;
    let (first, mut played) = (route.position_after(&skip), 0_usize);
    let mut position = first.clone();
    for run in route.runs(&skip).take(6) {
        run.iter().for_each(|step| hanoi.play(&mut position, step).unwrap());
        played += run.len();
    }
    assert_eq!(position, route.position_after(&(&skip + played)));
    assert!(hanoi.is_won(&route.position_after(route.length())));
    (skip, first, route.length().clone())
}

#[test]
fn a_streamed_list_is_the_same_json_and_verifies() {
    let request = Request::new("hanoi", "solve", "16").with("notation", "from1");
    let (answer, mut line) = (GAME.run(&request, &Budget::default()).unwrap(), Vec::new());
    assert_eq!(answer.write_json(&mut line, &Budget::default()).unwrap(), None);
    let streamed: Value = serde_json::from_slice(&line).unwrap();
    assert_eq!(streamed, json!(answer));

    let verify =
        Request::new("hanoi", "verify", "").overlaid(serde_json::from_value(streamed).unwrap());
    let verdict = ask(&verify.with("grade", true));
    assert_eq!(
        [&verdict["status"], &verdict["length"], &verdict["first_mistake"]],
        [&json!("solved"), &json!(65_535), &Value::Null]
    );
}

#[test]
fn a_stream_that_is_stopped_still_ends_as_json() {
    let answer = GAME
        .run(&Request::new("hanoi", "solve", "80").with("take", "all"), &Budget::default())
        .unwrap();
    let (spent, mut line) = (Budget::default().with_time_limit(Duration::ZERO), Vec::new());
    assert_eq!(answer.write_json(&mut line, &spent).unwrap(), Some(Limit::Time));
    let line: Value = serde_json::from_slice(&line).unwrap();
    assert_eq!(
        [&line["truncated"], &line["limit"], &line["moves"][0]],
        [&json!(true), &json!("time"), &json!("A-B")]
    );
}
