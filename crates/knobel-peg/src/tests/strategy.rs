//! A table is built only where it saves effort.

use knobel_core::{Budget, Request, Tables};
use serde_json::json;

use crate::GAME;

/// The tables that a request builds, from an empty cache. Its answer must not depend on them.
fn tables_built(verb: &str, position: &str, settings: &[(&str, &str)], field: &str) -> usize {
    let directory = tempfile::tempdir().unwrap();
    let budget = Budget::default().with_tables(Tables::in_directory(directory.path()));
    let request = Request::new("peg", verb, position);
    let request =
        settings.iter().fold(request, |request, &(name, value)| request.with(name, value));
    let [with, without] = ["false", "true"].map(|no_tables| {
        json!(GAME.run(&request.clone().with("no_tables", no_tables), &budget).unwrap())
    });
    assert!(!with[field].is_null() && with[field] == without[field], "{verb}: {with} {without}");
    budget.tables().list().unwrap().len()
}

#[test]
fn no_verb_waits_for_a_table_that_costs_more_than_its_search() {
    let irregular = "triangular:#o.o/.oo.o./o.o.o../#o.o.../##.oooo/###ooo.";
    for (verb, settings, field) in [
        ("solve", &[][..], "status"),
        ("solve", &[("shortest", "true")], "length"),
        ("analyze", &[], "options"),
        ("hint", &[], "status"),
        ("count", &[], "solutions"),
        ("graph", &[], "nodes"),
        ("random", &[("seed", "1"), ("count", "20")], "positions"),
    ] {
        assert_eq!(tables_built(verb, irregular, settings, field), 0, "{verb}");
    }
    assert_eq!(tables_built("solve", "triangle6", &[("shortest", "true")], "length"), 0);
    for position in ["5x6", "pyramid", "arrow", "rhombus"] {
        assert_eq!(tables_built("analyze", position, &[], "options"), 0, "{position}");
    }
}

#[test]
fn a_search_that_costs_more_than_the_table_gets_one() {
    assert_eq!(tables_built("count", "4x6", &[], "solutions"), 1);
    let lost = Request::new("peg", "solve", "english").with("after", "d2-d4 d5-d3 b4-d4 d3-d5");
    let answer = json!(GAME.run(&lost, &Budget::default()).unwrap());
    assert_eq!(answer["certificate"]["scope"], "class", "only a table covers the whole class");
}
