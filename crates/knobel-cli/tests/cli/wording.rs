//! The library's settings reach the user as flags, and the user's own text as it was.

use std::fs;

use serde_json::json;

use crate::{command, finish, knobel};

#[test]
fn errors_warnings_reasons_and_notes_name_flags() {
    for (arguments, input, expected) in [
        ("hanoi verify 3", "", "give --moves, --moves-file or a \"moves\" field\n"),
        ("peg count --batch -", "{\"position\": \"oo.\", \"finish\": 9}", "line 1: --finish: "),
        ("tiles solve '2 1 3/4 5 6/7 8 0'", "", "try --goal spiral"),
        ("tiles solve '2 1 3/4 5 6/7 8 0' --json", "", "try --goal spiral"),
        ("peg solve french --vacate d4", "", "Try: knobel peg solve french --vacate c1"),
        ("peg count o.o", "", "`solve` says why"),
        ("peg play oo.", "1-3\n", "--notation numbers"),
        ("hanoi solve 14 --steps", "", "--skip goes on from there"),
    ] {
        let ran = knobel(arguments, input);
        let shown = (ran.out + &ran.err).replace("\n--", " --");
        assert!(shown.contains(expected), "{arguments}: {shown}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_name_is_never_worded_or_taken_for_a_place() {
    let scratch = tempfile::tempdir().unwrap();
    let name = "`goal`: row 2";
    fs::write(scratch.path().join(name), "").unwrap();
    for flag in ["solve --file", "census 2x2 --work-dir"] {
        let mut command = command(&format!("tiles {flag} '{name}' --json"), scratch.path());
        command.current_dir(scratch.path());
        let ran = finish(command, "");
        ran.assert_ends(2, name);
        assert_eq!([ran.field("setting"), ran.field("place")], [json!([null]), json!([null])]);
    }
}

#[test]
fn a_warning_is_printed_once() {
    let ran = knobel("nim solve --batch -", r#"{"position": "1", "stray": 1}"#);
    assert_eq!([&ran.out, &ran.err].map(|it| it.matches("\"stray\" is ignored").count()), [0, 1]);
}
