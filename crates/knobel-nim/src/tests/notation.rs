//! Rules and moves, written and read back.

use knobel_core::{Budget, Request};
use serde_json::json;

use super::SMALL;
use crate::{GAME, Rule};

#[test]
fn splits_and_moves_on_two_heaps_are_written_and_checked() {
    let play = |rule: &str, position: &str, moves: &str| {
        let request = Request::new("nim", "play", position).with("rule", rule).with("after", moves);
        match GAME.run(&request, &Budget::default()) {
            Ok(answer) => json!(answer)["reached"].as_str().unwrap().to_owned(),
            Err(error) => error.to_string().rsplit("\": ").next().unwrap().to_owned(),
        }
    };
    for (rule, position, moves, expected) in [
        ("kayles", "9 4", "1:2=4+3 3:1", "4 4 2"),
        ("grundy", "9", "1=2+7 2:0=3+4", "2 3 4"),
        ("wythoff", "5 8", "2:3+1:3", "2 5"),
        ("moore:2", "5 8 1", "1:2+3:1", "3 8 0"),
        ("fibonacci", "89@6 5", "1:6 1:12", "71@24 5"),
        ("fibonacci", "89@6", "7", "heap 1 has 89, so a move takes from 1 to 6"),
        ("fibonacci", "1", "1", "heap 1 has 1, which allows no move"),
        (
            "kayles",
            "9",
            "1:2=4+4",
            "heap 1 has 9, so the two parts must add up to 7, and neither be 0",
        ),
        ("kayles", "9", "1:3", "heap 1 has 9, so a move that does not split it takes 1 or 2"),
        ("grundy", "8", "1=4+4", "heap 1 has 8, and the two parts must differ"),
        ("sub:2,5", "9", "3", "heap 1 has 9, so a move takes 2 or 5"),
        ("nim", "9", "1=4+5", "heap 1 has 9, and this rule splits no heap"),
        ("nim", "9 9", "1:1+2:1", "a move takes from one heap"),
        ("wythoff", "5 8", "1:1+2:2", "a move on both heaps takes the same number from each"),
        ("moore:2", "5 8", "1:1+1:2", "a move on several heaps names each of them once"),
        ("moore:2", "1 1 1", "1:1+2:1+3:1", "a move takes from 2 heaps at most"),
        ("kayles", "9 4", "1@5..6 2@1..1 3@2..3", "4 3 1"),
        ("grundy", "9", "1@7/8", "7 2"),
        ("moore:2", "5 8", "2@1..8+1:2", "3 0"),
        ("kayles", "9", "1@2..4", "heap 1 has 9, so a move that splits it takes 1 or 2"),
        (
            "grundy",
            "8",
            "1@0/1",
            "heap 1 has 8, so the two parts must add up to 8, and neither be 0",
        ),
        ("nim", "9", "1@2..4", "heap 1 has 9, and this rule splits no heap"),
        ("wythoff", "1 2 3", "", "Wythoff's game has two heaps, not 3"),
        ("nim", "5@2", "", "heap 1 has a limit after @, which only the rule fibonacci has"),
    ] {
        assert_eq!(play(rule, position, moves), expected);
    }
}

#[test]
fn rules_read_back_and_bad_ones_are_refused() {
    for (rule, _) in SMALL {
        assert_eq!(rule.parse::<Rule>().unwrap().to_string(), *rule);
    }
    assert_eq!(".7700".parse::<Rule>().unwrap().to_string(), "octal:0.77");
    for bad in [
        "",
        "kayle",
        "max",
        "max:0",
        "max:+3",
        "moore:x",
        "sub:",
        "sub:1,0",
        "sub:1,,2",
        "octal:77",
        "octal:0.8",
        "octal:1.3",
        "octal:0.7.7",
        "nim:2",
    ] {
        assert!(bad.parse::<Rule>().is_err(), "{bad}");
    }
}
