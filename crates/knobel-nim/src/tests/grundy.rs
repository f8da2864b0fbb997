//! The `grundy` verb.

use knobel_core::{Budget, Event, Request};
use serde_json::json;

use super::ask;
use crate::GAME;

#[test]
fn grundy_lists_the_tail_of_any_range_and_is_its_own_batch_line() {
    let request =
        Request::new("nim", "grundy", "kayles").with("up_to", u64::MAX.to_string()).with("tail", 3);
    let answer = ask(&request);
    assert_eq!(answer["values"], json!([1, 2, 8]));
    assert_eq!(
        [&answer["period"], &answer["preperiod"], &answer["largest"], &answer["largest_at"]],
        ["12", "71", "8", "27"]
    );
    let line = Request::new("nim", "grundy", "").overlaid(answer.as_object().unwrap().clone());
    let strict =
        Budget::default().with_listener(|event| assert!(!matches!(event, Event::Warning(_))));
    assert_eq!(json!(GAME.run(&line, &strict).unwrap()), answer);
}

#[test]
fn grundy_finds_the_largest_value_and_the_period_of_a_formula_as_of_a_table() {
    for up_to in 0..12 {
        let grundy = |rule| ask(&Request::new("nim", "grundy", rule).with("up_to", up_to));
        for answer in ["nim", "marbles", "max:3", "fibonacci", "sub:4,6"].map(grundy) {
            let values: Vec<u64> = serde_json::from_value(answer["values"].clone()).unwrap();
            let largest = values.iter().max().unwrap();
            let first = values.iter().position(|value| value == largest).unwrap();
            assert_eq!(
                [&answer["largest"], &answer["largest_at"]],
                [&largest.to_string(), &first.to_string()]
            );
        }
        assert_eq!(grundy("max:3")["period"], grundy("sub:1,2,3")["period"]);
    }
}
