//! Hanoi's solvers, held against breadth-first search.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use knobel::hanoi::{Hanoi, Position, Variant};
use knobel::{
    BigUint, Budget, Cancel, Count, Limit, Notation, Puzzle, Request, Rng, Rules, Sampler,
    Solution, Solver, Verdict, search,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn ask(request: &Request) -> Value {
    json!(knobel::run(request, &Budget::default()).unwrap())
}

const VARIANTS: [Variant; 3] = [Variant::Classic, Variant::Cyclic, Variant::Linear];

#[derive(Debug)]
struct Problem {
    hanoi: Hanoi,
    pegs: u8,
    start: Position,
    goal: Position,
}

/// `discs` gives the sizes for each number of pegs. One position in four is a tower.
fn problem(
    pegs: RangeInclusive<u8>,
    variants: &'static [Variant],
    discs: fn(u8) -> RangeInclusive<usize>,
) -> impl Strategy<Value = Problem> {
    pegs.prop_flat_map(move |pegs| (Just(pegs), discs(pegs))).prop_flat_map(move |(pegs, discs)| {
        let position = || {
            let scattered = prop::collection::vec(0..pegs, discs);
            prop_oneof![3 => scattered, 1 => (0..pegs).prop_map(move |peg| vec![peg; discs])]
                .prop_map(|pegs| {
                    pegs.iter()
                        .map(|peg| char::from(b'A' + peg))
                        .collect::<String>()
                        .parse::<Position>()
                        .unwrap()
                })
        };
        (position(), position(), prop::sample::select(variants)).prop_map(
            move |(start, goal, variant)| {
                let hanoi = Hanoi::new(goal.clone()).with_pegs(pegs).unwrap().with_variant(variant);
                Problem { hanoi, pegs, start, goal }
            },
        )
    })
}

/// Up to as many discs as have `POSITIONS` positions.
fn up_to<const POSITIONS: usize>(pegs: u8) -> RangeInclusive<usize> {
    1..=POSITIONS.ilog(pegs.into()) as usize
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The length of `solution`, which must reach the goal.
fn replayed(hanoi: &Hanoi, start: &Position, solution: &Solution<Hanoi>) -> Count {
    let mut position = start.clone();
    let played = solution.iter().map(|step| hanoi.play(&mut position, &step).unwrap()).count();
    assert!(hanoi.is_won(&position));
    assert_eq!(solution.steps(), played.into());
    played.into()
}

fn searched(hanoi: &Hanoi, start: &Position) -> Count {
    search::breadth_first(hanoi, start, &Budget::default()).unwrap().solution().unwrap().steps()
}

fn spent() -> Budget {
    let cancel = Cancel::default();
    cancel.cancel();
    Budget::default().with_cancel(cancel)
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn three_pegs_are_solved_as_breadth_first_search_does(Problem { hanoi, start, .. } in problem(3..=3, &VARIANTS, |_| 1..=6)) {
        let outcome = hanoi.solve(&start, &spent()).unwrap();
        prop_assert!(matches!(outcome.verdict, Verdict::Solved { optimal: true, .. }), "not proved");
        prop_assert_eq!(replayed(&hanoi, &start, outcome.solution().unwrap()), searched(&hanoi, &start));
    }

    #[test]
    fn any_window_starts_on_the_shortest_way(Problem { hanoi, start, .. } in problem(3..=3, &VARIANTS, |_| 1..=120), part: u64) {
        let (skip, position, length) = window(&hanoi, &start, part);
        prop_assert_eq!(hanoi.value(&position, &spent()).unwrap().distance, Some((length - skip).into()));
    }

    #[test]
    fn any_window_of_a_plan_on_more_pegs_is_legal(Problem { hanoi, start, .. } in problem(4..=8, &[Variant::Classic], |_| 2..=300), part: u64) {
        window(&hanoi, &start, part);
    }

    #[test]
    fn positions_and_moves_read_back(Problem { hanoi, pegs, start, .. } in problem(3..=8, &VARIANTS, |_| 1..=30)) {
        prop_assert_eq!(&start.to_string().parse::<Position>().unwrap(), &start);
        let stack = |peg| (0..start.pegs().len()).rev().filter(|&disc| start.pegs()[disc] == peg).map(|disc| (disc + 1).to_string()).collect::<Vec<_>>().join(" ");
        let answer = ask(&Request::new("hanoi", "play", (0..pegs).map(stack).collect::<Vec<_>>().join("/")));
        prop_assert_eq!([&answer["position"], &answer["pegs"]], [&json!(start.to_string()), &json!(pegs)]);
        for step in hanoi.moves(&start) {
            prop_assert_eq!(hanoi.read_move(&start, &hanoi.write_move(&step)).unwrap(), step);
            prop_assert!(hanoi.predecessors(&hanoi.after(&start, &step).unwrap()).contains(&start));
        }
    }

    #[test]
    fn the_positions_at_a_distance_are_those_that_search_finds(
        Problem { hanoi, goal, .. } in prop_oneof![3 => problem(3..=3, &VARIANTS, |_| 1..=5), 1 => problem(4..=6, &VARIANTS, up_to::<300>)],
        least in prop_oneof![0..8_usize, 0..34_usize, 0..250_usize],
        width in 0..3_usize,
    ) {
        let budget = Budget::default();
        let distances = format!("{least}..{}", least + width).parse().unwrap();
        let listed = hanoi.population(&goal, Some(&distances), 1000, &budget).unwrap().unwrap();
        let searched = search::positions_at(&hanoi, Some(&distances), 1000, &budget).unwrap().unwrap();
        prop_assert_eq!(listed.len(), searched.len());
        prop_assert!(searched.iter().all(|sample| listed.contains(sample)));
        let drawn = hanoi.sample(&goal, Some(&distances), &mut Rng::seeded(least as u64), &budget).unwrap();
        prop_assert!(drawn.is_none_or(|sample| searched.contains(&sample)));
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn more_pegs_are_solved_as_breadth_first_search_does(Problem { hanoi, start, .. } in problem(4..=8, &VARIANTS, up_to::<5000>)) {
        let (outcome, distance) = (hanoi.solve(&start, &Budget::default()).unwrap(), searched(&hanoi, &start));
        prop_assert!(matches!(outcome.verdict, Verdict::Solved { optimal: true, .. }), "not proved");
        prop_assert_eq!(replayed(&hanoi, &start, outcome.solution().unwrap()), distance);
    }

    #[test]
    fn each_move_is_graded_by_the_distance_after_it(Problem { hanoi, start, .. } in problem(3..=6, &VARIANTS, up_to::<300>)) {
        let grades = hanoi.grade_moves(&start, 100, &Budget::default()).unwrap();
        prop_assert_eq!(grades.len(), hanoi.moves(&start).count());
        for grade in grades {
            prop_assert_eq!(grade.value.unwrap().distance, Some(searched(&hanoi, &hanoi.after(&start, &grade.step).unwrap())));
        }
    }

    #[test]
    fn a_stopped_search_brackets_the_distance(Problem { hanoi, start, .. } in problem(4..=6, &VARIANTS, up_to::<5_000_000>)) {
        let distance = hanoi.value(&start, &Budget::default()).unwrap().distance.unwrap();
        let outcome = hanoi.solve(&start, &spent()).unwrap();
        let length = outcome.solution().map(|solution| replayed(&hanoi, &start, solution));
        if let Some(bound) = outcome.lower_bound {
            prop_assert!(bound <= distance && outcome.limit.is_some());
            prop_assert!(length.is_none_or(|length| distance <= length));
        } else {
            prop_assert_eq!(length, Some(distance));
        }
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
fn towers_take_the_frame_stewart_numbers_and_are_shortest_only_where_proved() {
    for (discs, pegs, length, optimal) in [
        (15, 4, "129", true),
        (64, 4, "18433", true),
        (9, 5, "27", true),
        (7, 6, "17", true),
        (40, 5, "511", false),
        (100, 7, "1055", false),
    ] {
        let answer = ask(&Request::new("hanoi", "solve", discs.to_string()).with("pegs", pegs));
        assert_eq!(
            [&answer["length"], &answer["optimal"], &answer["limit"]],
            [&json!(length), &json!(optimal), &Value::Null]
        );
        let verify =
            Request::new("hanoi", "verify", "").overlaid(serde_json::from_value(answer).unwrap());
        assert_eq!(ask(&verify)["status"], "solved");
    }
}

#[test]
fn threads_do_not_change_the_moves() {
    let request =
        Request::new("hanoi", "solve", "CDEEADCECBAD").with("to", "BBACCEEEBDDA").with("pegs", 5);
    let shared = knobel::run(&request, &Budget::default().with_threads(3)).unwrap();
    assert_eq!(json!(shared), ask(&request));
}

#[test]
fn a_hopeless_pair_gets_a_good_solution_and_a_bound() {
    let start: Position = "CDCCCBADCADAABCACCABBCDDBDCDABDDABCCCADC".parse().unwrap();
    let hanoi = Hanoi::new("ACCCAABBABCCBBBCCACABBABBCDDBDAACCCCBBDB".parse().unwrap());
    let outcome = hanoi.solve(&start, &Budget::default()).unwrap();
    assert_eq!(outcome.limit, Some(Limit::Effort));
    // A tower of as many discs takes 2,817 moves.
    assert!(replayed(&hanoi, &start, outcome.solution().unwrap()) < 3500.into());
    assert!(outcome.lower_bound.unwrap() > 200.into());
}

#[test]
fn a_near_goal_is_proved_however_many_discs_there_are() {
    for discs in [30, 500] {
        let (start, goal) =
            (format!("AA{}A", "B".repeat(discs)), format!("CC{}D", "B".repeat(discs)));
        let answer = ask(&Request::new("hanoi", "solve", start).with("to", goal).with("pegs", 4));
        assert_eq!([&answer["length"], &answer["optimal"]], [&json!("4"), &json!(true)]);
    }
}

#[test]
fn a_search_that_runs_out_of_memory_still_solves_every_variant() {
    for variant in VARIANTS {
        let start: Position = "CBDDDAACBADBCD".parse().unwrap();
        let hanoi = Hanoi::new("BDCCAAACCAABDA".parse().unwrap()).with_variant(variant);
        let distance = hanoi.value(&start, &Budget::default()).unwrap().distance.unwrap();
        let outcome = hanoi.solve(&start, &Budget::default().with_memory_limit(300_000)).unwrap();
        assert_eq!(outcome.limit, Some(Limit::Memory), "{variant:?}");
        assert!(replayed(&hanoi, &start, outcome.solution().unwrap()) >= distance);
        assert!(outcome.lower_bound.unwrap() <= distance);
    }
}

#[test]
fn hints_for_a_tall_tower_on_four_pegs_are_a_shortest_solution() {
    let (hanoi, mut position) =
        (Hanoi::new(Position::tower(18, 3).unwrap()), Position::tower(18, 0).unwrap());
    for left in (1..=225).rev() {
        assert_eq!(hanoi.value(&position, &Budget::default()).unwrap().distance, Some(left.into()));
        let step = hanoi.hint(&position, &Budget::default()).unwrap().unwrap();
        hanoi.play(&mut position, &step).unwrap();
    }
    assert!(hanoi.is_won(&position));
}

#[test]
fn analysis_past_the_search_keeps_what_is_proved() {
    let answer = ask(&Request::new("hanoi", "analyze", "40").with("pegs", 4));
    assert_eq!([&answer["distance"], &answer["options"][0]["distance"]], ["2817", "2816"]);
    assert!(
        answer["options"].as_array().unwrap().iter().all(|option| option["status"] == "solved")
    );
}

#[test]
fn the_variants_have_exact_lengths_at_any_size() {
    let length = |variant, to| {
        let request =
            Request::new("hanoi", "solve", "3000").with("variant", variant).with("to", to);
        ask(&request.with("take", 1))["length"].as_str().unwrap().parse::<BigUint>().unwrap()
    };
    assert_eq!(length("linear", "C"), BigUint::from(3_u8).pow(3000) - 1_u8);
    // One hop takes a(n) = 2 a(n - 1) + 2 a(n - 2) + 3 moves.
    let first = [BigUint::ZERO, BigUint::from(1_u8)];
    let [cyclic, _] =
        (0..3000).fold(first, |[before, last], _| [last.clone(), (before + last) * 2_u8 + 3_u8]);
    assert_eq!(length("cyclic", "B"), cyclic);
}

#[test]
fn what_breaks_the_pegs_or_the_variant_is_named() {
    let error =
        |request: Request| knobel::run(&request, &Budget::default()).unwrap_err().to_string();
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
fn random_positions_are_at_their_distance_under_every_rule() {
    for (pegs, variant, distance) in [
        (3, "cyclic", "1000000000000"),
        (3, "linear", "1000000..2000000"),
        (4, "classic", "40"),
        (5, "linear", "30"),
        (4, "cyclic", "200"),
    ] {
        let request =
            Request::new("hanoi", "random", "40").with("pegs", pegs).with("variant", variant);
        let drawn =
            ask(&request.clone().with("distance", distance).with("count", 3).with("seed", 1));
        assert_eq!(drawn["positions"].as_array().unwrap().len(), 3);
        for drawn in drawn["positions"].as_array().unwrap() {
            let solve = Request::new("hanoi", "solve", drawn["position"].as_str().unwrap());
            let answer = ask(&solve.with("pegs", pegs).with("variant", variant).with("take", 0));
            assert_eq!(answer["length"], drawn["distance"]);
            assert!(distance.contains("..") || drawn["distance"] == distance);
        }
    }
}

#[test]
fn a_hundred_thousand_discs_have_an_exact_length_and_a_middle() {
    let middle = (BigUint::from(1_u8) << 99_999) - 1_u8;
    let answer = ask(&Request::new("hanoi", "solve", "100000")
        .with("skip", format!("{middle}"))
        .with("take", 1));
    assert_eq!(answer["length"], ((BigUint::from(1_u8) << 100_000_u32) - 1_u8).to_string());
    assert_eq!(answer["moves"], json!(["A-C"]));
}

#[test]
fn a_streamed_list_is_the_same_json_and_verifies() {
    let request = Request::new("hanoi", "solve", "16").with("notation", "from1");
    let (answer, mut line) = (knobel::run(&request, &Budget::default()).unwrap(), Vec::new());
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
    let answer =
        knobel::run(&Request::new("hanoi", "solve", "80").with("take", "all"), &Budget::default())
            .unwrap();
    let (spent, mut line) =
        (Budget::default().with_time_limit(std::time::Duration::ZERO), Vec::new());
    assert_eq!(answer.write_json(&mut line, &spent).unwrap(), Some(Limit::Time));
    let line: Value = serde_json::from_slice(&line).unwrap();
    assert_eq!(
        [&line["truncated"], &line["limit"], &line["moves"][0]],
        [&json!(true), &json!("time"), &json!("A-B")]
    );
}

#[test]
fn the_first_mistake_is_the_first_move_off_every_shortest_path() {
    let best = ["A-C", "A-B", "C-B", "A-C", "B-A", "B-C"];
    for good in 1..=best.len() {
        let back: String = best[good - 1].chars().rev().collect();
        let moves = [&best[..good], &[back.as_str()], &best[good - 1..]].concat();
        assert_eq!(
            ask(&Request::new("hanoi", "analyze", "3").with("moves", moves))["first_mistake"],
            good + 1
        );
    }
}

#[test]
fn numbered_pegs_are_never_guessed() {
    let request = Request::new("hanoi", "verify", "1").with("moves", "1-3");
    assert!(
        knobel::run(&request, &Budget::default())
            .unwrap_err()
            .to_string()
            .contains("`notation=from0`")
    );
    assert_eq!(ask(&request.clone().with("notation", "from1"))["status"], "solved");
    assert_eq!(ask(&request.with("notation", "from0"))["status"], "illegal");
}

#[test]
fn random_positions_are_distinct_and_at_their_distance_or_counted() {
    let request = Request::new("hanoi", "random", "40").with("seed", 3).with("count", 200);
    let drawn = ask(&request.clone().with("distance", 999_999_999));
    let positions: HashSet<&str> = drawn["positions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|drawn| drawn["position"].as_str().unwrap())
        .collect();
    assert_eq!(positions.len(), 200);
    for position in positions {
        assert_eq!(ask(&Request::new("hanoi", "solve", position))["length"], "999999999");
    }
    let too_few =
        knobel::run(&request.with("distance", 1_u64 << 30), &Budget::default()).unwrap_err();
    assert_eq!(
        too_few.to_string(),
        "there are only 2 winnable positions at distance 1073741824, and `count` asks for 200"
    );
}
