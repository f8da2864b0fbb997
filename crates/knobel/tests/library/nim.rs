//! The heap games: every theorem, held against minimax, the full tree and every line of play.

use std::collections::{HashMap, HashSet};

use knobel::nim::{Convention, Move, Nim, Order, Position, Rule, Tree, Turn};
use knobel::{Budget, Limit, Notation, Outcome, Request, Rules, Solver, Verdict, search};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const BOTH: [Convention; 2] = [Convention::Normal, Convention::Misere];

/// Each rule, with the largest heaps of the positions on which it is tested in full.
const SMALL: &[(&str, &[u64])] = &[
    ("nim", &[3, 4, 5]),
    ("marbles", &[7, 12, 24]),
    ("max:1", &[3, 4]),
    ("max:3", &[5, 8, 9]),
    ("max:18446744073709551615", &[3, 4]),
    ("sub:2", &[7, 8]),
    ("sub:2,7", &[9, 12, 20]),
    ("sub:3,9", &[12, 26]),
    ("sub:4,6", &[12, 26]),
    ("sub:1,3,4", &[7, 8, 16]),
    ("sub:2,5,7,20", &[9, 12, 26]),
    ("kayles", &[5, 6, 9]),
    ("dawson", &[6, 9, 12]),
    ("octal:0.31", &[4, 5, 6]),
    ("octal:0.123", &[5, 6, 9]),
    ("octal:0.6", &[7, 10]),
    ("octal:4.3", &[5, 7]),
    ("octal:0.0", &[2]),
    ("grundy", &[9, 13]),
    ("wythoff", &[24, 30]),
    ("moore:1", &[3, 3, 4]),
    ("moore:2", &[2, 3, 4, 5]),
    ("moore:3", &[1, 2, 2, 3, 3]),
    ("moore:9", &[2, 3, 4]),
    ("fibonacci", &[60]),
    ("fibonacci", &[3, 6, 9]),
];

fn game(rule: &str, convention: Convention) -> Nim {
    Nim::new(rule.parse().unwrap(), convention)
}

/// Every position with heaps up to `largest`, and all that play leads to from those.
fn positions_below(nim: &Nim, largest: &[u64]) -> Vec<Position> {
    let starts = largest.iter().fold(vec![Vec::new()], |starts, &largest| {
        let longer =
            |start: Vec<u64>| (0..=largest).map(move |size| [&start[..], &[size]].concat());
        starts.into_iter().flat_map(longer).collect()
    });
    let mut waiting: Vec<Position> =
        starts.into_iter().map(|it| Position::new(it).unwrap()).collect();
    let (mut seen, mut all) = (HashSet::new(), Vec::new());
    while let Some(position) = waiting.pop() {
        if seen.insert(nim.representative(&position)) {
            waiting.extend(children(nim, &position).map(|(_, child)| child));
            all.push(position);
        }
    }
    all
}

fn children(nim: &Nim, position: &Position) -> impl Iterator<Item = (Move, Position)> {
    nim.moves(position).map(|step| (step.clone(), nim.after(position, &step).unwrap()))
}

/// Minimax, remembered from one position to the next.
#[derive(Default)]
struct Oracle(HashMap<Position, bool>);

impl Oracle {
    fn wins(&mut self, nim: &Nim, position: &Position) -> bool {
        let position = nim.representative(position);
        self.0.get(&position).copied().unwrap_or_else(|| {
            let wins = nim.is_won(&position)
                || children(nim, &position).any(|(_, it)| !self.wins(nim, &it));
            *self.0.entry(position).or_insert(wins)
        })
    }

    fn assert_agrees(&mut self, nim: &Nim, position: &Position) {
        let (budget, wins) = (Budget::default(), self.wins(nim, position));
        let winning = children(nim, position).filter(|(_, child)| !self.wins(nim, child));
        let expected = wins.then(|| winning.map(|(step, _)| step).collect());
        assert_eq!(nim.value(position, &budget).unwrap().wins, wins, "{nim:?} {position}");
        assert_eq!(
            winning_moves(nim.solve(position, &budget).unwrap()),
            expected,
            "{nim:?} {position}"
        );
    }
}

fn ask(request: &Request) -> Value {
    json!(knobel::run(request, &Budget::default()).unwrap())
}

fn winning_moves(outcome: Outcome<Nim>) -> Option<HashSet<Move>> {
    match outcome.verdict {
        Verdict::Win { moves, .. } => {
            let distinct: HashSet<Move> = moves.iter().cloned().collect();
            assert_eq!(distinct.len(), moves.len());
            Some(distinct)
        }
        _ => None,
    }
}

fn small_game() -> impl Strategy<Value = (Nim, Position)> {
    (prop::sample::select(SMALL), prop::sample::select(&BOTH[..])).prop_flat_map(
        |((rule, largest), convention)| {
            let heaps: Vec<_> = largest.iter().map(|&largest| 0..=largest.min(7)).collect();
            heaps.prop_map(move |heaps| (game(rule, convention), Position::new(heaps).unwrap()))
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_winning_moves_are_those_that_minimax_finds((nim, position) in small_game()) {
        let budget = Budget::default();
        let expected = winning_moves(search::minimax(&nim, &position, &budget).unwrap());
        prop_assert_eq!(nim.value(&position, &budget).unwrap().wins, expected.is_some());
        prop_assert_eq!(winning_moves(nim.solve(&position, &budget).unwrap()), expected);
    }

    #[test]
    fn every_node_of_the_tree_agrees_with_minimax((nim, position) in small_game(), kept: bool) {
        let budget = Budget::default();
        let tree = Tree::build(&nim, &position, if kept { Order::Kept } else { Order::Ignored }, &budget).unwrap();
        let mut oracle = Oracle::default();
        for node in tree.nodes() {
            let mover_wins = oracle.wins(&nim, node.position());
            prop_assert_eq!(node.first_player_wins(), mover_wins == (node.turn() == Turn::First));
            let children: HashSet<_> = node.children().map(knobel::nim::Node::position).collect();
            prop_assert_eq!(children.len(), node.children().count());
        }
        let path = tree.winning_path();
        if tree.root().first_player_wins() {
            prop_assert!(path.iter().all(|node| node.first_player_wins()));
            prop_assert_eq!(path.last().unwrap().children().count(), 0);
        } else {
            prop_assert_eq!(path.len(), 1);
        }
    }

    /// No oracle reaches these, but the two halves of a theory must fit: a winning move leaves a
    /// position that has none, and from there every move gives the win back.
    #[test]
    fn huge_heaps_are_won_by_moves_that_read_back(
        rule in prop::sample::select(&[
            "nim", "marbles", "max:1000", "max:18446744073709551614", "sub:1,3,4", "sub:77,9000000000000000000",
            "sub:5000,12000,31000", "kayles", "wythoff", "moore:2", "fibonacci",
        ][..]),
        convention in prop::sample::select(&BOTH[..]),
        mut heaps in prop::collection::vec(prop_oneof![any::<u64>(), u64::MAX - 2..=u64::MAX], 4),
    ) {
        heaps.truncate(match rule { "wythoff" => 2, "fibonacci" => 1, _ => 4 });
        let (nim, position, budget) = (game(rule, convention), Position::new(heaps).unwrap(), Budget::default());
        let winning = winning_moves(nim.solve(&position, &budget).unwrap());
        prop_assert_eq!(nim.value(&position, &budget).unwrap().wins, winning.is_some());
        for step in winning.iter().flatten() {
            prop_assert_eq!(&nim.read_move(&position, &nim.write_move(step)).unwrap(), step);
            let lost = nim.after(&position, step).unwrap();
            prop_assert_eq!(&lost.to_string().parse::<Position>().unwrap(), &lost);
            prop_assert_eq!(nim.hint(&lost, &budget).unwrap(), None);
            for (_, reply) in children(&nim, &lost).take(3) {
                prop_assert!(nim.is_won(&reply) || nim.hint(&reply, &budget).unwrap().is_some());
            }
        }
    }
}

#[test]
fn every_small_position_has_the_winning_moves_that_minimax_finds() {
    for (rule, largest) in SMALL {
        for nim in BOTH.map(|convention| game(rule, convention)) {
            let mut oracle = Oracle::default();
            for position in positions_below(&nim, largest) {
                oracle.assert_agrees(&nim, &position);
            }
        }
    }
}

#[test]
fn the_exceptions_of_misere_kayles_are_those_that_search_finds() {
    let (nim, mut oracle) = (game("kayles", Convention::Misere), Oracle::default());
    let larger = [
        "25", "25 1", "25 4 1", "25 9", "25 9 1", "25 5", "20 9", "20 4", "17 12", "17 9 1",
        "12 12 1", "12 9 9", "9 9 9 1", "5 5 5 4", "27 1",
    ];
    for written in
        larger.into_iter().map(str::to_owned).chain((10..30).map(|size| size.to_string()))
    {
        oracle.assert_agrees(&nim, &written.parse().unwrap());
    }
}

#[test]
fn huge_amounts_need_no_table() {
    let rule = "sub:1000000000000,1000000000001,2500000000003,4000000000007";
    for nim in BOTH.map(|convention| game(rule, convention)) {
        let mut oracle = Oracle::default();
        for size in (1..16).map(|halves: u64| halves * 500_000_000_000 + halves % 4) {
            oracle.assert_agrees(&nim, &Position::new(vec![size, 5_000_000_000_004]).unwrap());
        }
    }
}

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
fn a_search_of_a_long_game_needs_no_call_stack() {
    // Only a last counter may go as a whole heap, so play runs down one at a time, or by three.
    let nim = game("octal:0.302", Convention::Misere);
    let mut wins = vec![true];
    for size in 1..=200_001 {
        wins.push(!wins[size - 1] || (size > 3 && !wins[size - 3]));
    }
    for size in [200_000, 200_001] {
        let position = Position::new(vec![size as u64]).unwrap();
        assert_eq!(nim.value(&position, &Budget::default()).unwrap().wins, wins[size]);
    }
}

#[test]
fn what_is_out_of_reach_is_unknown() {
    let tight = Budget::default().with_memory_limit(200_000);
    for (rule, position, misere, limit) in [
        ("dawson", "90 91 92", true, Limit::Memory),
        ("dawson", "1000000000000", true, Limit::Effort),
        ("grundy", "1000000000000", false, Limit::Effort),
        ("fibonacci", "1000000000000 1000000000001", false, Limit::Memory),
    ] {
        for verb in ["solve", "analyze", "hint"] {
            let request =
                Request::new("nim", verb, position).with("rule", rule).with("misere", misere);
            let answer = knobel::run(&request, &tight).unwrap();
            assert_eq!(
                (&json!(answer)["status"], answer.limit),
                (&json!("unknown"), Some(limit)),
                "{rule}"
            );
        }
    }
}

#[test]
fn a_huge_fibonacci_heap_that_is_lost_alone_does_not_change_the_winner() {
    let solve = |position| ask(&Request::new("nim", "solve", position).with("rule", "fibonacci"));
    assert_eq!(solve("7540113804746346429 89")["status"], "loss");
    let won = solve("7540113804746346429 90");
    assert_eq!([&won["winning_moves"][0]["move"], &won["limit"]], ["2:1", "effort"]);
}

#[test]
fn splits_and_moves_on_two_heaps_are_written_and_checked() {
    let play = |rule: &str, position: &str, moves: &str| {
        let request = Request::new("nim", "play", position).with("rule", rule).with("after", moves);
        match knobel::run(&request, &Budget::default()) {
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
    let strict = Budget::default()
        .with_listener(|event| assert!(!matches!(event, knobel::Event::Warning(_))));
    assert_eq!(json!(knobel::run(&line, &strict).unwrap()), answer);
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

#[test]
fn the_tree_of_the_odd_heaps_is_counted_exactly() {
    let request = Request::new("nim", "tree", "1 3 5 7 9");
    for (ordered, nodes, positions) in
        [(false, "104402118832936", 728), (true, "3866354188302308", 3840)]
    {
        let answer = ask(&request.clone().with("ordered", ordered));
        assert_eq!([&answer["nodes"], &answer["positions"]], [&json!(nodes), &json!(positions)]);
    }
}

#[test]
fn a_tree_that_cannot_fit_still_says_who_wins() {
    let answer = ask(&Request::new("nim", "tree", u64::MAX.to_string()));
    assert_eq!(
        [&answer["limit"], &answer["first_player_wins"], &answer["nodes"]],
        [&json!("memory"), &json!(true), &Value::Null]
    );
}

#[test]
fn the_largest_heaps_have_their_winning_move_listed_first() {
    let answer = ask(&Request::new("nim", "analyze", format!("{} 5", u64::MAX)));
    assert_eq!(answer["options"][0], json!({"move": "1:18446744073709551610", "status": "win"}));
    assert_eq!(answer["options"].as_array().unwrap().len(), 1000);
    assert_eq!(
        [&answer["options"][1]["status"], &answer["truncated"]],
        [&json!("loss"), &json!(true)]
    );
    assert_eq!(
        ask(&Request::new("nim", "solve", u64::MAX.to_string()).with("rule", "marbles"))["status"],
        "loss"
    );
}

#[test]
fn only_a_hundred_winning_moves_are_listed() {
    let answer = ask(&Request::new("nim", "solve", "2 ".repeat(101)));
    assert_eq!(
        (answer["winning_moves"].as_array().unwrap().len(), &answer["truncated"]),
        (100, &json!(true))
    );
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

#[test]
fn random_lists_every_won_game_before_it_runs_out() {
    let request = Request::new("nim", "random", "2 3").with("seed", 1);
    let drawn = ask(&request.clone().with("count", 4));
    let drawn: HashSet<_> = drawn["positions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|drawn| drawn["position"].as_str().unwrap())
        .collect();
    assert_eq!(drawn, HashSet::from(["1 1", "1 2", "1 3", "2 3"]));
    assert!(
        knobel::run(&request.with("count", 5), &Budget::default())
            .unwrap_err()
            .to_string()
            .contains("only 4")
    );
}
