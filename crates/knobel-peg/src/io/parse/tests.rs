use knobel_core::Notation;
use proptest::prelude::*;

use super::*;
use crate::model::picture::write;
use crate::tests::{any_problem, seeded};
use crate::{Naming, Setup, Solitaire};

fn read(
    text: &str,
    lattice: Option<Lattice>,
    symbols: Option<Symbols>,
) -> Result<(Board, Position)> {
    super::read(&page(text, symbols)?, lattice, symbols, Role::Other, &mut Vec::new())
}

/// The picture as it is written back, or the complaint about it.
fn understood(text: &str) -> String {
    Setup::default()
        .read(text)
        .map_or_else(|error| error.to_string(), |(rules, pegs)| rules.write_position(&pegs))
}

#[test]
fn every_alphabet_and_spacing_gives_the_same_board() {
    for text in [
        " oo/oo./ o",
        "\n     oo\r\n    oo.\r\n\r\n     o\n\n",
        "  o o\no o .\n  o",
        "# o o\no o .\n# o #",
        "    o   o\no   o   .\n    o",
        "# a comment\n#oo # another one\noo.\n#o",
        " OO/OO./ O",
        " **/**./ *",
        ".XX/XXO/.X.",
        " ++/++-/ +",
        " ●●/●●○/ ●",
        " 11/110/ 1",
        "-1 1 1\n1 1 0\n-1 1 -1",
        ",1,1\n1,1,0\n,1,",
        "\tx\tx\nx\tx\to\n\tx",
    ] {
        assert_eq!(understood(text), "#oo/oo./#o", "{text:?}");
    }
    let (board, pegs) = read("_../..o/_.", None, ".o_".parse().ok()).unwrap();
    assert_eq!(write(&board, &pegs), "#oo/oo./#o");
}

#[test]
fn the_rows_decide_the_lattice() {
    for text in ["./oo/ooo", "  .\n o o\no o o", "    .\n  o   o\no   o   o", "0\n1,1\n1,1,1"] {
        assert_eq!(understood(text), "./oo/ooo", "{text:?}");
    }
    assert_eq!(understood(" o o\no . o\n o o"), "triangular:oo/o.o/#oo");
    assert_eq!(understood("o o o\n o o\n  ."), "triangular:ooo/#oo/##.");
    for text in
        ["triangular:\noo\no.o\n#oo", "triangular:oo\no.o\n#oo", "Triangular:\n o o\no . o\n o o"]
    {
        assert_eq!(understood(text), "triangular:oo/o.o/#oo", "{text:?}");
    }
    let (board, pegs) = read("./oo/ooo", Some(Lattice::Square), None).unwrap();
    assert_eq!((board.lattice(), write(&board, &pegs).as_str()), (Lattice::Square, ".#/oo/ooo"));
}

#[test]
fn errors_name_their_place() {
    for (text, complaint) in [
        ("ooo/oqo", "'q' (row 2, column 2) is not a peg"),
        ("##oq/oooo", "'q' (row 1, column 4) is not a peg"),
        ("**./*X*", "'X' (row 2, column 2) and '*' could both be pegs"),
        ("**o/*-*", "'-' (row 2, column 2) and 'o' could both be empty holes"),
        ("ooO/ooo", "'O' (row 1, column 3) and 'o' could each be the peg"),
        ("o o o\n o o o\n o . o", "'o' (row 2, column 2) does not line up"),
        ("1,1\n1,10", "\"10\" (row 2, column 2) is more than one cell"),
        (".../...", "the board has no pegs"),
        ("###", "the board has no holes"),
        ("englsh", "did you mean english?"),
        ("banana", "is not a board; draw one"),
        ("0x3", "at least one row"),
        ("triangle9999999", "too large"),
        (&"o".repeat(1001), "too large"),
    ] {
        assert!(understood(text).contains(complaint), "{text:?}: {}", understood(text));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn positions_and_jumps_read_back((rules, position) in any_problem(5, 5, 0.7), numbers: bool) {
        let (board, pegs) = read(&rules.write_position(&position), None, None).unwrap();
        prop_assert_eq!((&board, &pegs), (rules.board(), &position));
        let rules = Solitaire { naming: if numbers { Naming::Numbers } else { Naming::Letters }, ..rules };
        for jump in board.jumps() {
            prop_assert_eq!(rules.read_move(&position, &rules.write_move(jump)), Ok(*jump));
        }
    }

    #[test]
    fn whatever_is_read_can_be_written(text in "[o.#*1 ,/\n\t●-]{0,16}") {
        if let Ok((board, pegs)) = read(&text, None, None) {
            prop_assert_eq!(read(&write(&board, &pegs), None, None), Ok((board, pegs)));
        }
    }
}
