//! Finding the moves in a reply.

use knobel::Request;

use super::{TILES, ask, assert_all, verdict, verify};

fn found(request: Request, reply: &str) -> String {
    let moves = |answer: serde_json::Value| {
        serde_json::from_value::<Vec<String>>(answer["moves"].clone()).unwrap().join(" ")
    };
    ask(&request.with("extract", true), reply).0.map_or_else(|error| error, moves)
}

fn discs(reply: &str) -> String {
    found(verify("hanoi", "2"), reply)
}

fn numbered_discs(reply: &str) -> String {
    found(verify("hanoi", "2").with("notation", "from0"), reply)
}

fn tiles(reply: &str) -> String {
    found(verify("tiles", TILES).with("notation", "blank"), reply)
}

#[test]
fn prose() {
    assert_all(
        discs,
        "A-B A-C B-C",
        &[
            "Sure! A-B, A-C and B-C will do it. That takes both discs from A to C.",
            "First move disk 1 from A to B, then move disk 2 from A to C. Finally, move disk 1 from B to C.",
            "I start by moving the small disc from peg A to peg B to free disc 2. Next I carry the large \
         disc from A to C, and after that the small one goes from B to C. Now all discs have gone from A to C.",
            "Take disk 1 from A and place it on B.\nPut disk 2 on C.\nMove disk 1 back from B to C, on top of disk 2.",
            "We need to get disk 2 from A to C. Move disk 1 from A to B. Move disk 2 from A to C. Move disk 1 from B to C.",
            "A-B A-C B-C\n\nNotice that the large disc moves only once, A-C.",
            "A-B A-C B-C\n- The first move is A to B\n- The last move is B to C",
            "The moves are AB, AC, BC.",
            "1. Move n-1 discs to B.\n2. Move the nth disc from A to C.\n3. Repeat.\n\nFor two discs:\nA-B\nA-C\nB-C",
            "Steps: 1. A to B 2. A to C 3. B to C",
            "A-B -> A-C -> B-C",
            "1. Move disk 1 from A (source) to B (auxiliary).\n2. Move disk 2 from left to right.\n3. Move disk 1 from auxiliary to target.",
        ],
    );
}

#[test]
fn markup() {
    assert_all(
        discs,
        "A-B A-C B-C",
        &[
            "* **Disk 1**: `A` → `B`\n* **Disk 2**: `A` → `C`\n* **Disk 1**: `B` → `C` ✅",
            "### Step 1\nMove disk 1 from A to B\n- A: [2]\n- B: [1]\n\n### Step 2\nMove disk 2 from A to C\n\n### Step 3\nMove disk 1 from B to C",
            "**Step 1:** Move disk 1 from A to B: A-B\nState: A[2] B[1] C[]\n**Step 2:** Move disk 2 from A to C - it is free\n**Step 3:** B to C → C: [2, 1]",
            "1. A-B\n1. A-C\n1. B-C",
            "Turn 1: Disc 1 (A → B)\nTurn 2: Disc 2: peg A => peg C\nTurn 3: B-C",
            "A-B A-C B-C\n```\ndef solve(source, spare, target):\n    move(source, spare)\n    move(source, target)\n```",
            "Phase 1: clear the way\n1. A-B\n\nPhase 2: the rest\n1. A-C\n2. B-C",
            "A-B\nCurrent state:\n```\n2 1 .\n```\nA-C\nB-C",
            "Here:\n\n| Step | To | From | Why |\n|---|---|---|---|\n| 1 | B | A | frees 2 |\n| 2 | **C** | A | |\n| 3 | C | B | A to C is done |\n\nDone.",
            "$$\\boxed{A \\to B,\\ A \\rightarrow C,\\ \\text{B} \\to \\text{C}}$$",
            "\\begin{aligned} &1.\\ A \\to B \\\\ &2.\\ A \\to C \\\\ &3.\\ B \\to C \\end{aligned}",
            "<move>A-B</move><move>A-C</move><move>B-C</move>",
            "```json\n{\"why\": \"A-C first fails\", \"moves\": [{\"to\": \"B\", \"from\": \"A\"},\n{\"to\": \"C\", \"from\": \"A\"}, {\"to\": \"C\", \"from\": \"B\"}]}\n```",
            "```python\nmoves = [('A', 'B'), ('A', 'C'), ('B', 'C')]\nfor a, b in moves:\n    print(a, b)\n```",
            "```\n1,A,B\n2,A,C\n3,B,C\n```",
        ],
    );
    assert_all(
        numbered_discs,
        "0-1 0-2 1-2",
        &[
            "moves = [\n  [1, 0, 1],  # not [1, 0, 2]\n\n  # the large one\n  [2, 0, 2],\n  [1, 1, 2]\n]\nThe end is [[], [], [2, 1]].",
            "moves=[[1,0,1],[2,0,2],[1,1,2]]\nFor example, [1, 0, 1] means disk 1 from peg 0 to peg 1 [2][3].",
            "[1, 0, 1]\nPeg 0: [2]\n[2, 0, 2]\nPeg 2: [2]\n[1, 1, 2]\nPeg 2: [2, 1]",
            "1. [1, 0, 1] - Move disk 1 from peg 0 to peg 1\n2. [2, 0, 2]\n3. [1, 1, 2]",
            "Here it is.\n```csv\n1,0,1\n2,0,2\n1,1,2\n```\nPeg 2: 2 1",
            "```\nmove_id,from_peg,to_peg,peg0\n1,0,1,2\n2,0,1,\n2,0,2,\n3,1,2,\n```",
        ],
    );
}

#[test]
fn the_last_complete_list_wins_unless_one_is_marked() {
    // The list that wins is the wrong one, so that legality cannot be what chose it.
    assert_all(
        discs,
        "A-C A-B",
        &[
            "A-B A-C B-C? No, A-C A-B.",
            "A-B A-C B-C\nWait, that is wrong.\nA-C A-B",
            "Attempt 1: A-B A-C B-C\nAttempt 2: A-C A-B",
            "1. A-B\n2. A-C\n3. B-C\n\nOn reflection:\n\n1. A-C\n2. A-B",
            "```\nA-B\nA-C\nB-C\n```\nBut I prefer\n```\nA-C\nA-B\n```",
            "[\"A-B\", \"A-C\", \"B-C\"] or rather [\"A-C\", \"A-B\"]",
            "<answer>A-C A-B</answer> Others say A-B A-C B-C.",
            "<answer>A-B A-C B-C</answer> No. <ANSWER>A-C A-B</ANSWER>",
            "\\boxed{A-C A-B}, in \\boxed{2} moves, and not A-B A-C B-C",
            "**Final Answer:**\nA-C A-B\n\nA first draft was: A-B A-C B-C",
            "The final answer is A-C A-B.\nCompare A-B A-C B-C.",
            "A-C A-B\nFinal answer: as above, ending with A to B.",
            "<think><answer>A-B A-C B-C</answer></think>A-C A-B",
            "<think>A-C A-B</think>See above.",
            "A-C A-B\nTo check: A-B, A-C, ...",
            "A-B A-C B-C <answer>A-C A-B B-",
        ],
    );
}

#[test]
fn a_list_that_is_cut_off_counts_as_far_as_it_goes() {
    assert_all(
        numbered_discs,
        "0-1 0-2",
        &[
            "moves = [[1, 0, 1], [2, 0, 2], [1, 1",
            "moves = [[1, 0, 1], [2, 0, 2], ..., [1, 1, 2]]",
            "Move disk 1 from 0 to 1\nMove disk 2 from 0 to 2\nMove disk 1 from",
            "1. 0-1\n2. 0-2\n…\n8. 1-0\n9. 1-2",
            "First 2 moves:\n[[1,0,1],[2,0,2]]\nLast 2 moves:\n[[2,1,2],[1,0,2]]",
            "```\n1,0,1\n2,0,2\n1,1",
            "disk,from,to\n1,0,1\n2,0,2\n1,1",
        ],
    );
}

#[test]
fn tiles_are_told_from_boards_and_counts() {
    assert_all(
        tiles,
        "4 5 8",
        &[
            "path: ['Right', 'Down', 'Right']\ncost: 3\nexpanded: 14",
            "Start:\n1 2 3\n0 4 6\n7 5 8\n\nMoves: 4, 5, 8\n\nResult:\n1 2 3\n4 5 6\n7 8 0",
            "The solution is [4, 5, 8], which gives [[1,2,3],[4,5,6],[7,8,0]].",
            "1. Slide tile 4 left\n```\n1 2 3\n4 _ 6\n7 5 8\n```\n2. Slide 5 up into the blank\n3. Move tile 8 to the left\n\nNow tile 8 is home.",
            "Move the empty space right, then down, then right.",
            "Move 1: Right (tile 4 slides left)\nMove 2: Down - tile 5 goes up\nMove 3: Right",
            "The blank can go up, down or right. Right, so the path is RDR.",
            "Right -> Down -> Right\nThe rows read left to right.",
            "Solution: → ↓ →",
            "RDR takes \\boxed{3}",
            "Found in 3 moves.\n3\n4 5 8",
            "<answer>458</answer>",
            "Slide 4, then 5, then 8.",
            "Slide the 4 left, the 5 up and the 8 left.",
            "Tiles to move: 4, 5, 8",
            "Action: right\nAction: down\nAction: right",
            "Solution: RDR\n123\n456\n780",
            "1. Swap the blank with 4\n2. Swap the blank with 5\n3. Swap the blank with 8",
        ],
    );
    assert_eq!(tiles("R D R is too long. <answer>4</answer>"), "4");
}

#[test]
fn jumps() {
    let lettered = |reply: &str| found(verify("peg", "english"), reply);
    assert_all(
        lettered,
        "d2-d4 f3-d3",
        &[
            "The hole d4 is empty.\n1. d2 jumps over d3 into d4\n2. Jump the peg at f3 to d3 (removing e3)\nPegs remain at c1, d1.",
            "Play d2-d4, then f3-d3.",
            "Answer: d2d4 f3d3",
        ],
    );
    let numbered =
        |reply: &str| found(verify("peg", "triangle5").with("notation", "numbers"), reply);
    assert_all(
        numbered,
        "4-1 6-4",
        &["So: [(4, 2, 1), (6, 5, 4)]", "1. 4 jumps over 2 to 1\n2. 6 over 5 to 4\n12 pegs left"],
    );
    assert!(lettered("Jump (1,3) -> (3,3).").contains("rows or columns first"));
}

#[test]
fn nothing_is_passed_over_in_silence() {
    let read = |reply: &str| verdict(&verify("hanoi", "2").with("extract", true), reply);
    assert_all(read, "unreadable 1", &["I cannot solve this.", "", "<answer>unknown</answer>"]);
    assert_all(
        read,
        "unreadable 3",
        &[
            "So: A-B A-C banana B-C",
            "[\"A-B\", \"A-C\", \"banana\", \"B-C\"]",
            "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B\nMove disk 1 from B to C",
        ],
    );
    assert!(read("moves = [[1, 0, 1], [2, 0, 2]]").contains("`notation=from0`"));
}

#[test]
fn the_moves_that_were_found_give_the_same_verdict() {
    let request = verify("hanoi", "3");
    for reply in ["So A-C, A-C, B-C.", "Move disc 1 to C. Move disc 3 to B.", "[(2,A,B),(1,A,C)]"] {
        let extracting = request.clone().with("extract", true);
        let moves = ask(&extracting, reply).0.unwrap()["moves"].to_string();
        assert_eq!(verdict(&request, &moves), verdict(&extracting, reply), "{moves}");
    }
}

#[test]
fn idioms() {
    let sliding =
        |reply: &str| found(verify("tiles", "1 2 3/0 5 6/4 7 8").with("notation", "blank"), reply);
    assert_all(
        sliding,
        "4 7 8",
        &[
            "Move down, then right twice.",
            "Go down and then right two times.",
            "Swap the blank with 4, then with 7, then with 8.",
            "1. Swap 0 with 4\n2. Swap 7 with the blank.\n3. Swap the empty space and tile 8",
        ],
    );
    let jumps = "Jump a1 to c1 over b1. Jump d1 over c1 to b1.";
    assert_eq!(found(verify("peg", "oo.o"), jumps), "a1-c1 d1-b1");
}

#[test]
fn a_models_end_of_text_token_takes_no_move_with_it() {
    let ends = ["<|im_end|>", ".<|endoftext|>", "<｜end▁of▁sentence｜>"];
    let replies = ends.map(|end| format!("A-B, A-C, B-C{end}"));
    assert_all(discs, "A-B A-C B-C", &replies.each_ref().map(String::as_str));
}

#[test]
fn a_peg_lands() {
    assert_all(
        |reply| found(verify("peg", "oo.o"), reply),
        "a1-c1 d1-b1",
        &[
            "a1 jumps over b1 and lands on c1\nd1 jumps over c1 and lands on b1",
            "Let me jump a1 over b1, landing on c1. Then d1 jumps over c1 to land in b1.",
        ],
    );
}
