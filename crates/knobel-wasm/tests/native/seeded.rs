//! The positions that `module.test.js` expects of each seed are those that a native build draws.

use knobel::answer::Finding;
use knobel::{Budget, Request};
use serde_json::{Value as Json, json};

#[test]
fn seeds_give_the_listed_positions() {
    let cases: Vec<Json> = serde_json::from_str(include_str!("../seeded.json")).unwrap();
    for case in cases {
        let request: Request = serde_json::from_value(case["request"].clone()).unwrap();
        let answer = knobel::run(&request, &Budget::default()).unwrap();
        let Finding::Drawn { positions, .. } = answer.finding else { panic!("{request:?}") };
        let drawn: Json = positions.iter().map(|it| json!(it)["position"].take()).collect();
        assert_eq!(drawn, case["positions"], "{request:?}");
    }
}
