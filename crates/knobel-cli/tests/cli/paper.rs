//! `solve --sheet`.

use std::fs;

use roxmltree::{Document, Node};

use crate::{Ran, command, finish};

const OLD: &str = "what was there";

/// Runs a command in a directory where `sheet.html` exists, and returns what that then holds.
fn with_sheet(arguments: &str, input: &str) -> (Ran, String) {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("sheet.html");
    fs::write(&path, OLD).unwrap();
    let mut command =
        command(&format!("{arguments} --sheet sheet.html"), &directory.path().join("cache"));
    command.current_dir(&directory);
    (finish(command, input), fs::read_to_string(path).unwrap())
}

/// The body, which is well-formed XML too.
fn body(page: &str) -> Document<'_> {
    Document::parse(page.split_once("<body>").unwrap().1.split_once("</body>").unwrap().0).unwrap()
}

fn all<'a, 'b>(node: Node<'a, 'b>, class: &str) -> Vec<Node<'a, 'b>> {
    node.descendants().filter(|it| it.attribute("class") == Some(class)).collect()
}

fn text(node: Node<'_, '_>) -> String {
    node.descendants().filter(Node::is_text).filter_map(|it| it.text()).collect()
}

fn captions(page: &str) -> Vec<String> {
    all(body(page).root(), "step").into_iter().map(|it| text(it.first_child().unwrap())).collect()
}

#[test]
fn all_31_jumps_of_the_english_game_have_a_diagram_and_an_arrow() {
    let (ran, page) = with_sheet("peg solve english --no-tables --steps --json", "");
    ran.assert_ends(0, "");
    let (jumps, document) = (&ran.lines()[0]["steps"], body(&page));
    let figures = all(document.root(), "step");
    assert_eq!(figures.len(), 31);
    for (index, (figure, caption)) in figures.into_iter().zip(captions(&page)).enumerate() {
        let jump = jumps[index]["move"].as_str().unwrap();
        assert_eq!(caption.replace("then ", ""), format!("{} {jump}", index + 1));
        assert_eq!(all(figure, "arrow").len(), 1);
        let solid = |it: &Node<'_, '_>| it.has_tag_name("circle") && !it.has_attribute("fill");
        assert_eq!(
            figure.descendants().filter(solid).count(),
            31 - index,
            "all but the one that is taken"
        );
    }
    assert!(
        page.contains("(31 jumps), not proved shortest") && page.contains("Goal: one peg, in d4.")
    );
    for outside in ["<script", "href", "src=", "url(", " style="] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn every_game_prints_and_its_answer_stays_as_it_was() {
    for (arguments, steps, words) in [
        ("hanoi solve 3", 7, "Solved in 7 moves, the fewest possible."),
        ("hanoi solve 2 --after 1-2 --notation from1 --variant linear", 7, "Linear: "),
        ("tiles solve '1 2 3/4 5 6/0 7 8' --metric multi --notation slide", 1, "in 1 move,"),
        ("tiles solve '1 2/3 0'", 0, "Already solved."),
        ("tiles solve '1 2 3/4 5 6/8 7 0'", 0, "if the goal is spiral.</p>"),
        ("peg solve triangle4 --vacate a1", 0, "Colour the holes A, B and C"),
        ("peg solve oo.oo --fewest", 2, "2 pegs are the fewest"),
        ("nim solve 1 2 --normal", 3, "1 winning move: 2:1 leaves 1 1."),
        ("nim solve 1 1 --normal", 2, "The second player wins it."),
    ] {
        let (ran, page) = with_sheet(&format!("{arguments} --json"), "");
        let plain = crate::knobel(&format!("{arguments} --json"), "");
        assert_eq!((ran.code, &ran.out, &ran.err), (plain.code, &plain.out, &plain.err));
        assert_eq!(captions(&page).len(), steps, "{arguments}");
        assert!(page.contains(words) && !page.contains("--") && !page.contains('`'), "{page}");
    }
}

#[test]
fn a_long_solution_is_refused_or_says_which_part_it_shows() {
    let (ran, page) = with_sheet("hanoi solve 19 --json", "");
    ran.assert_ends(2, "choose a part with --skip and --take");
    assert_eq!((ran.field("status"), &*page), (["error"].into(), OLD));

    let (_, page) = with_sheet("hanoi solve 64 --skip 9223372036854775807 --take 2", "");
    assert_eq!(captions(&page), ["9,223,372,036,854,775,808 A-C", "9,223,372,036,854,775,809 B-C"]);
    assert!(page.contains("This shows only moves 9,223,372,036,854,775,808 to "));

    // Its first move is two jumps.
    let (_, page) = with_sheet("peg solve oo.o.o --skip 1", "");
    assert_eq!(captions(&page), ["3 f1-d1"]);
}

#[test]
fn a_batch_makes_a_worksheet_without_spoilers_and_then_its_key() {
    let batch = "{\"id\": \"<b>&</b>\", \"position\": \"1 2/0 3\"}\n1 2/<i> 0\n2 1/3 0\n";
    let (ran, page) = with_sheet("tiles solve --batch - --json", batch);
    ran.assert_ends(2, "line 2: ");
    assert_eq!(ran.field("status"), serde_json::json!(["solved", "error", "unsolvable"]));
    let document = body(&page);
    let sections: Vec<_> = all(document.root(), "problem").into_iter().map(text).collect();
    let starts = ["1. <b>&</b>", "2. \nError: line 2: ", "3. "];
    assert_eq!((sections.len(), all(all(document.root(), "key")[0], "problem").len()), (6, 3));
    for (section, start) in sections.iter().zip(starts.iter().cycle()) {
        assert!(section.trim_start().starts_with(start), "{section}");
    }
    let spoils = |it: &String| it.contains("Solved") || it.contains("Impossible");
    assert_eq!(
        sections.iter().map(spoils).collect::<Vec<_>>(),
        [false, false, false, true, false, true]
    );

    let (_, page) = with_sheet("peg solve triangle4 --vacate all", "");
    assert_eq!(page.matches("<h2>2. a2</h2>").count(), 2);
}

#[test]
fn only_a_name_is_a_title_since_another_cell_may_be_the_answer() {
    let table = "Answer,Name,Position\nthree,,2\nseven,\"two\r\nlines\",3\n";
    let (_, page) = with_sheet("hanoi solve --batch -", table);
    assert!(page.contains("<h2>1. </h2>") && page.contains("<h2>2. two lines</h2>"), "{page}");
    assert!(!page.contains("three") && !page.contains("seven"));
}

#[test]
fn a_sheet_says_all_that_a_reader_needs() {
    for (arguments, input, words) in [
        ("hanoi solve 2", "", "never onto a smaller disc"),
        ("peg solve --batch -", "cross\n", "A peg jumps over a neighbour"),
        ("peg solve cross", "", "(5 jumps), not proved shortest.<"),
        ("nim solve 3 4 5", "", "leave an odd number of single counters"),
        ("nim solve 250 0 3", "", ">(250, not drawn)<"),
        ("nim solve 250 0 3", "", ">(0)<"),
    ] {
        assert!(with_sheet(arguments, input).1.contains(words), "{arguments}: {words}");
    }
}

#[test]
fn a_failure_leaves_the_old_file_and_the_input() {
    let too_many = "3\n".repeat(1001);
    for (arguments, input, code, message) in [
        ("hanoi solve x?", "", 2, "error: "),
        ("hanoi solve --batch -", "x?\n", 2, "sheet.html is not written"),
        ("hanoi solve --batch -", &too_many, 2, "a worksheet holds 1,000 problems"),
        ("hanoi solve --batch ./sheet.html", "", 2, "which is the file of --batch"),
        ("hanoi solve 3 --svg sheet.html", "", 2, "would overwrite"),
        (
            "peg solve french --vacate c1 --no-tables --memory-limit 1",
            "",
            3,
            "the verdict is unknown",
        ),
    ] {
        let (ran, page) = with_sheet(arguments, input);
        ran.assert_ends(code, message);
        assert_eq!(page, OLD);
    }
    let ran = crate::knobel("hanoi solve 1 --sheet no/such/folder/sheet.html", "");
    ran.assert_ends(4, "cannot write no/such/folder/sheet.html");
    assert!(ran.out.contains("Solved in 1 move"));
}
