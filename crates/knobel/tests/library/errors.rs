//! What errors and warnings tell a program, and that none speaks of a command line.

use knobel::census::{self, Kind};
use knobel::nim::Nim;
use knobel::search::{self, Search};
use knobel::tiles::{self, Tiles};
use knobel::verbs::{self, RandomOptions};
use knobel::{Budget, ErrorKind, GAMES, Mention, Place, Request};
use serde_json::json;

fn run(
    game: &str,
    verb: &str,
    position: &str,
    settings: &[(&str, &str)],
) -> knobel::Result<knobel::Answer> {
    let request = Request::new(game, verb, position);
    let request =
        settings.iter().fold(request, |request, &(name, value)| request.with(name, value));
    knobel::run(&request, &Budget::default())
}

#[test]
fn an_error_has_its_kind_setting_and_place() {
    use ErrorKind::{Illegal, Input};
    let cell = |row, column| Some(Place::Cell { row, column });
    let cases: &[(_, _, _, &[_], _)] = &[
        ("tiles", "solve", "1 2 3/4 5 5/7 8 0", &[], (Input, None, cell(2, 2))),
        ("tiles", "solve", "1 2/3 0", &[("goal", "1 2/3 four")], (Input, Some("goal"), cell(2, 2))),
        ("nim", "solve", "3 -4", &[], (Input, None, cell(1, 2))),
        ("nim", "solve", "3", &[("rule", "row 7")], (Input, Some("rule"), None)),
        ("hanoi", "solve", "3", &[("pegs", "9")], (Input, Some("pegs"), None)),
        ("hanoi", "graph", "3", &[("max_nodes", "0")], (Input, Some("max_nodes"), None)),
        ("hanoi", "hint", "3", &[("after", "A-B A-B")], (Illegal, None, Some(Place::Move(2)))),
        ("peg", "solve", "english", &[("finish", "z9")], (Input, Some("finish"), None)),
        ("peg", "solve", "english", &[("vacate", "a1")], (Input, Some("vacate"), None)),
    ];
    for &(game, verb, position, settings, expected) in cases {
        let error = run(game, verb, position, settings).unwrap_err();
        assert_eq!((error.kind(), error.setting(), error.place()), expected, "{error}");
    }
}

#[test]
fn a_misspelt_setting_is_in_the_answer_though_nobody_listens() {
    let answer = run("hanoi", "solve", "3", &[("pgs", "4")]).unwrap();
    assert_eq!(answer.warnings, [r#"the field "pgs" is ignored; did you mean "pegs"?"#]);
    assert_eq!(json!(answer)["warnings"], json!(answer.warnings));

    // An answer with a warning is still a request that earns none.
    let again = run("hanoi", "solve", &json!(answer).to_string(), &[]).unwrap();
    assert_eq!(json!(again).get("warnings"), None);
}

#[test]
fn a_front_end_words_the_advice_in_an_answer() {
    let answer =
        run("tiles", "solve", "0 1 2 3/4 5 6 7/8 9 10 11/12 13 15 14", &[("goal", "blank-first")]);
    let keyword = |it: Mention<'_>| format!("{}={:?}", it.name, it.value.unwrap());
    let reason = json!(answer.unwrap().worded(&keyword))["reason"].clone();
    assert!(reason.as_str().unwrap().ends_with(r#"try goal="blank-last""#), "{reason}");
}

#[test]
fn another_games_name_for_a_setting_is_answered_with_this_ones() {
    let answer = run("hanoi", "solve", "3", &[("goal", "B")]).unwrap();
    assert_eq!(answer.warnings, [r#"the field "goal" is ignored; did you mean "to"?"#]);
}

#[test]
fn no_search_judges_a_position_of_another_board_or_the_wrong_kind_of_game() {
    let budget = Budget::default();
    let small: tiles::Position = "1 2/0 3".parse().unwrap();
    let large = Tiles::new(tiles::Goal::BlankLast.on("3x3".parse().unwrap()));
    let (nim, heaps) = (Nim::default(), "1 2".parse().unwrap());
    let at_a_distance = RandomOptions::default().with_distance(3);
    let errors = [
        Search::new(&large, &small, &budget).bidirectional().err(),
        search::breadth_first(&large, &small, &budget).err(),
        census::by_listing(&large, &small, Kind::Reversible, None, &budget).err(),
        verbs::play(&large, &small, &[]).err(),
        search::minimax(&Tiles::for_position(&small), &small, &budget).err(),
        search::breadth_first(&nim, &heaps, &budget).err(),
        verbs::random(&nim, &heaps, &at_a_distance, &budget).err(),
    ];
    assert_eq!(errors.map(|error| error.map(|it| it.kind())), [Some(ErrorKind::Input); 7]);
}

#[test]
fn no_game_declares_a_flag() {
    for game in GAMES {
        let declared = format!("{:?} {:?}", game.about, game.verbs().collect::<Vec<_>>());
        assert!(!declared.contains("--"), "{declared}");
    }
}
