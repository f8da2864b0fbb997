//! The typed entries, held against requests.

use knobel_core::{Budget, Error, Limit, Notation, Request, Result, Verdict};
use serde_json::json;

use super::ask;
use crate::{GrundyOptions, Nim, Position, Rule, grundy, solve};

#[test]
fn solve_has_the_defaults_of_the_command() {
    for heaps in [vec![1, 1, 2], vec![1, 1, 1], vec![3, 5, 7]] {
        let position = Position::new(heaps).unwrap();
        let answer = ask(&Request::new("nim", "solve", position.to_string()));
        let listed = answer["winning_moves"].as_array().unwrap();
        let listed: Vec<_> = listed.iter().map(|it| it["move"].as_str().unwrap()).collect();
        let moves = match solve(&position).unwrap().verdict {
            Verdict::Win { moves, .. } => moves.iter().map(ToString::to_string).collect(),
            _ => Vec::new(),
        };
        assert_eq!(moves, listed);
    }
}

#[test]
fn rules_from_data_are_the_rules_that_are_read() {
    for (rule, written) in [
        (Rule::max(3), "max:3"),
        (Rule::moore(2), "moore:2"),
        (Rule::subtraction([4, 1, 3, 1]), "sub:1,3,4"),
        (Rule::octal(&[0, 1, 0, 7, 0]), "0.107"),
        (Rule::octal(&[4]), "4.0"),
        (Ok(Rule::Marbles), "marbles"),
    ] {
        assert_eq!(rule, written.parse());
        let answer = ask(&Request::new("nim", "solve", "3").with("rule", written));
        assert_eq!(Nim::for_rule(rule.unwrap()).settings()["misere"], answer["misere"]);
    }
}

#[test]
fn bad_data_is_refused_with_its_cause() {
    let cause = |rule: Result<Rule>| rule.unwrap_err().to_string();
    assert!(cause(Rule::max(0)).contains("at least 1"));
    assert!(cause(Rule::moore(0)).contains("at least 1 heap"));
    assert!(cause(Rule::subtraction([])).contains("at least one amount"));
    assert!(cause(Rule::subtraction([2, 0])).contains("none of them is 0"));
    assert!(cause(Rule::subtraction(1..=10_001)).contains("10,000 amounts"));
    assert!(cause(Rule::octal(&[])).contains("before the point"));
    assert!(cause(Rule::octal(&[7, 7])).contains("before the point"));
    assert!(cause(Rule::octal(&[0, 8])).contains("8 is not a digit"));
    assert!(cause(Rule::octal(&[4; 1002])).contains("1,000 digits"));
    assert!(Position::with_limits(&[]).unwrap_err().to_string().contains("no heaps"));
    assert_eq!(Position::with_limits(&[(5, 9), (8, 7)]), "5@5 8".parse());
}

#[test]
fn grundy_gives_the_values_of_the_request_and_none_past_them() {
    for rule in ["marbles", "dawson", "sub:4,6", "fibonacci"] {
        let values = grundy(&rule.parse().unwrap(), &GrundyOptions::default(), &Budget::default());
        let (values, answer) = (values.unwrap(), ask(&Request::new("nim", "grundy", rule)));
        assert_eq!(json!(values.iter().collect::<Vec<_>>()), answer["values"]);
        assert_eq!([values.get(100), values.get(101)], [values.iter().next_back(), None]);
    }
}

#[test]
fn grundy_keeps_what_it_found_before_a_limit() {
    let (rule, budget) = (Rule::grundy(), Budget::default().with_memory_limit(100_000));
    let options = GrundyOptions::default().with_up_to(40_000);
    let values = grundy(&rule, &options, &Budget::default().with_memory_limit(400_000)).unwrap();
    assert_eq!((values.limit, values.get(3)), (Some(Limit::Memory), Some(1)));
    assert!(values.last < options.up_to);
    let too_many = options.with_up_to(1_000_000).with_compute_all(true);
    assert_eq!(grundy(&rule, &too_many, &budget).unwrap_err(), Error::Stopped(Limit::Memory));
}
