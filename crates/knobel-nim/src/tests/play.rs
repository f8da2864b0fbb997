//! The computer as an opponent.

use std::collections::HashSet;

use knobel_core::{Budget, Notation, Request, Rules, Solver};

use super::{BOTH, Oracle, SMALL, ask, children, game};
use crate::{Convention, Position};

#[test]
fn the_perfect_level_wins_against_every_line_of_play() {
    for (rule, largest) in SMALL {
        for (nim, misere) in BOTH.map(|it| (game(rule, it), it == Convention::Misere)) {
            let start = Position::new(largest.iter().map(|&size| size.min(9)).collect()).unwrap();
            let mut oracle = Oracle::default();
            let starts = children(&nim, &start).map(|(_, child)| child).chain([start.clone()]);
            let mut waiting: Vec<Position> = starts.filter(|it| oracle.wins(&nim, it)).collect();
            let mut seen = HashSet::new();
            while let Some(position) = waiting.pop() {
                if !seen.insert(nim.representative(&position)) {
                    continue;
                }
                let request =
                    Request::new("nim", "hint", position.to_string()).with("level", "perfect");
                let answer = ask(&request.with("rule", *rule).with("misere", misere));
                let Some(text) = answer["move"].as_str() else {
                    assert!(misere && nim.moves(&position).next().is_none(), "{rule} {position}");
                    continue;
                };
                let handed =
                    nim.after(&position, &nim.read_move(&position, text).unwrap()).unwrap();
                assert!(!nim.is_won(&handed), "{rule} {position}");
                waiting.extend(children(&nim, &handed).map(|(_, reply)| reply));
            }
        }
    }
}

#[test]
fn when_lost_it_leaves_the_smallest_share_of_winning_replies() {
    for (rule, written) in
        [("nim", "1 3 5 7"), ("kayles", "2 5 10"), ("wythoff", "6 10"), ("grundy", "7 10")]
    {
        let (nim, position) = (game(rule, Convention::Normal), written.parse().unwrap());
        let mut oracle = Oracle::default();
        let mut share = |handed: &Position| {
            let wins: Vec<bool> =
                children(&nim, handed).map(|(_, it)| !oracle.wins(&nim, &it)).collect();
            1000 * wins.iter().filter(|&&wins| wins).count() / wins.len()
        };
        let chosen = nim.stall(&position, &Budget::default()).unwrap();
        let shares: Vec<usize> =
            children(&nim, &position).map(|(_, handed)| share(&handed)).collect();
        assert_eq!(
            Some(&share(&nim.after(&position, &chosen).unwrap())),
            shares.iter().min(),
            "{rule}"
        );
        assert!(shares.iter().min() < shares.iter().max(), "{rule}");
    }
}

#[test]
fn the_levels_differ_in_how_often_they_find_the_one_winning_move() {
    let finds = |level: &str| {
        let request = Request::new("nim", "hint", "1 3 5 7 9").with("level", level);
        (0..200).filter(|&seed| ask(&request.clone().with("seed", seed))["move"] == "5:9").count()
    };
    assert!((1..30).contains(&finds("easy")));
    assert!((70..140).contains(&finds("medium")));
    assert_eq!(finds("perfect"), 200);
}
