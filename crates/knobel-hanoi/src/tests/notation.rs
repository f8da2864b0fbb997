//! Positions, moves and settings, written and read back.

use knobel_core::{Budget, Notation, Puzzle, Request, Rules};
use proptest::prelude::*;
use serde_json::json;

use super::{Problem, VARIANTS, ask, config, problem};
use crate::{GAME, Position};

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn positions_and_moves_read_back(Problem { hanoi, pegs, start, .. } in problem(3..=8, &VARIANTS, |_| 1..=30)) {
        prop_assert_eq!(&start.to_string().parse::<Position>().unwrap(), &start);
        let stacks: Vec<_> = (0..pegs).map(|peg| start.stack(peg)).collect();
        prop_assert_eq!(&Position::from_stacks(&stacks).unwrap(), &start);
        let stack = |discs: &Vec<usize>| discs.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        let answer = ask(&Request::new("hanoi", "play", stacks.iter().map(stack).collect::<Vec<_>>().join("/")));
        prop_assert_eq!([&answer["position"], &answer["pegs"]], [&json!(start.to_string()), &json!(pegs)]);
        for step in hanoi.moves(&start) {
            prop_assert_eq!(hanoi.read_move(&start, &step.to_string()).unwrap(), step);
            prop_assert!(hanoi.predecessors(&hanoi.after(&start, &step).unwrap()).contains(&start));
        }
    }
}

#[test]
fn what_breaks_the_pegs_or_the_variant_is_named() {
    let error = |request: Request| GAME.run(&request, &Budget::default()).unwrap_err().to_string();
    let solve = |position| Request::new("hanoi", "solve", position);
    assert_eq!(
        error(solve("ADB")),
        "the start has disc 2 on peg D, but there are 3 pegs; say `pegs=4`"
    );
    assert_eq!(
        error(solve("2").with("to", "E").with("pegs", 4)),
        "the goal has disc 2 on peg E, but there are 4 pegs; say `pegs=5`"
    );
    assert_eq!(
        error(solve("2").with("pegs", 9)),
        "`pegs`: \"9\" is not a whole number from 3 to 8"
    );
    let verdict =
        ask(&Request::new("hanoi", "verify", "B").with("variant", "cyclic").with("moves", "B-A"));
    assert_eq!(verdict["reason"], "\"B-A\": under the cyclic rule a disc goes from B only to C");
}

#[test]
fn numbered_pegs_are_never_guessed() {
    let request = Request::new("hanoi", "verify", "1").with("moves", "1-3");
    assert!(
        GAME.run(&request, &Budget::default())
            .unwrap_err()
            .to_string()
            .contains("`notation=from0`")
    );
    assert_eq!(ask(&request.clone().with("notation", "from1"))["status"], "solved");
    assert_eq!(ask(&request.with("notation", "from0"))["status"], "illegal");
}
