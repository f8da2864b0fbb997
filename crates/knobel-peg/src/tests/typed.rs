//! Boards, positions and goals from data.

use knobel_core::{Budget, Error, Place, Solver};

use crate::{Board, Goal, Hole, Lattice, Options, Position, Setup, Solitaire};

#[test]
fn data_and_text_give_the_same_problem() {
    let french = Board::french();
    for (name, board, vacancy) in [
        ("english", Board::english(), (3, 3)),
        ("french", french.clone(), (0, 2)),
        ("triangle5", Board::triangle(5).unwrap(), (0, 0)),
        ("oo.o/oooo", Board::rectangle(2, 4).unwrap(), (0, 2)),
    ] {
        let start = Position::with_vacancies(&board, [vacancy]).unwrap();
        assert_eq!(Setup::default().read(name), Ok((Solitaire::for_position(&start), start)));
    }
    let shuffled = french.holes().rev().map(|hole| french.row_and_column(hole));
    assert_eq!(Board::new(Lattice::Square, shuffled).as_ref(), Ok(&french));
}

#[test]
fn a_position_keeps_the_lattice_that_it_was_set_up_on() {
    let setup = Setup { lattice: Some(Lattice::Triangular), ..Setup::default() };
    let (rules, start) = setup.read("english").unwrap();
    assert_eq!(start.board(), rules.board());
}

#[test]
fn a_position_is_not_played_on_other_holes_of_the_same_number() {
    let start: Position = "triangle5".parse().unwrap();
    let solve = |board: Board| {
        Solitaire::new(&board, Goal::ANYWHERE).unwrap().solve(&start, &Budget::default())
    };
    let refusal = solve(Board::rectangle(3, 5).unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "the position belongs to another board");
    assert_eq!(solve(Board::triangle(5).unwrap()).unwrap().steps().count(), 13);
}

#[test]
fn bad_data_is_refused_with_its_cause() {
    let (english, row) = (Board::english(), Board::rectangle(1, 2).unwrap());
    let centre = Goal::in_hole(english.hole(3, 3).unwrap());
    let both = Options { all: true, ..Options::SHORTEST };
    let errors: [(Option<Error>, &str); 10] = [
        (Board::new(Lattice::Square, []).err(), "no holes"),
        (Board::new(Lattice::Square, [(1, 2), (1, 2)]).err(), "row 2, column 3, is given twice"),
        (Board::new(Lattice::Square, [(0, usize::MAX)]).err(), "too large"),
        (Board::triangle(0).err(), "at least one row"),
        (Board::rectangle(1, 1001).err(), "too large"),
        (english.hole(usize::MAX, 1 << 31).err(), "is not a hole"),
        (Position::with_vacancies(&row, [(0, 0), (0, 1)]).err(), "no pegs"),
        (Position::from_rows(Lattice::Square, [[false]]).err(), "no pegs"),
        (Solitaire::new(&row, centre).err(), "another board"),
        (Solitaire::new(&row, Goal::ANYWHERE).unwrap().with_options(both).err(), "not both"),
    ];
    for (error, cause) in errors {
        assert!(
            matches!(&error, Some(Error::Input(it)) if it.contains(cause)),
            "{error:?}: {cause}"
        );
    }
    let off_the_board = Position::with_pegs(&english, [(3, 3), (0, 1)]).unwrap_err();
    assert_eq!(off_the_board.place(), Some(Place::Cell { row: 1, column: 2 }));
}

#[test]
fn a_sweep_is_displayed_as_one_move() {
    let board = Board::rectangle(1, 6).unwrap();
    let jump = |(from, to)| board.jump(Hole::new(from), Hole::new(to)).unwrap();
    assert_eq!(board.display([(0, 2), (2, 4), (5, 3)].map(jump)).to_string(), "a1-c1-e1 f1-d1");
}
