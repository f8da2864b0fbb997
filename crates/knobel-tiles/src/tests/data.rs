//! Positions made from numbers, and the short way to solve them.

use knobel_core::{Notation, Place, Rng, Verdict};

use super::{any_position, shape};
use crate::{Position, Tile, Tiles, solve};

#[test]
fn rows_tiles_and_text_make_the_same_position() {
    let mut rng = Rng::seeded(1);
    for (rows, columns) in [(1, 1), (1, 4), (4, 1), (2, 3), (256, 256)] {
        let position = any_position(shape(rows, columns), &mut rng);
        assert_eq!(Position::from_rows(position.rows()).as_ref(), Ok(&position));
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}

#[test]
fn bad_rows_get_the_error_of_their_text() {
    let cases: [(&[&[Tile]], &str, Place); 5] = [
        (
            &[&[1, 2, 3], &[4, 5, 5], &[7, 8, 0]],
            "1 2 3/4 5 5/7 8 0",
            Place::Cell { row: 2, column: 2 },
        ),
        (&[&[1, 0], &[0, 3]], "1 0/0 3", Place::Cell { row: 1, column: 2 }),
        (&[&[0, 1], &[1, 1]], "0 1/1 1", Place::Cell { row: 1, column: 2 }),
        (&[&[1, 0], &[3, 9]], "1 0/3 9", Place::Cell { row: 2, column: 2 }),
        (&[&[1, 2, 3], &[4, 5], &[6, 7, 0]], "1 2 3/4 5/6 7 0", Place::Row(2)),
    ];
    for (rows, text, place) in cases {
        let error = Position::from_rows(rows.iter().copied()).unwrap_err();
        assert_eq!(error.place(), Some(place));
        assert_eq!(Err(error), text.parse::<Position>());
    }
}

#[test]
fn data_of_the_wrong_size_is_refused() {
    let message = |result: knobel_core::Result<Position>| result.unwrap_err().to_string();
    assert_eq!(message(Position::from_rows([[0; 0]; 0])), "a 0x0 board has no cells");
    assert_eq!(message(Position::from_rows([[0; 0]; 2])), "a 2x0 board has no cells");
    assert!(
        message(Position::from_rows(vec![[0; 300]; 300])).contains("300x300 board is too large")
    );
    assert_eq!(
        message(Position::from_tiles(shape(2, 2), [1, 2, 0])),
        "a 2x2 board takes 4 numbers, the blank included, but the row has 3"
    );
}

#[test]
fn a_displayed_move_reads_back() {
    let mut position = Position::from_rows([[8, 1, 3], [4, 0, 2], [7, 6, 5]]).unwrap();
    let tiles = Tiles::for_position(&position);
    for step in solve(&position).unwrap().solution().unwrap().iter() {
        assert_eq!(tiles.read_move(&position, &step.to_string()), Ok(step));
        position.make(step);
    }
    assert_eq!(&position, tiles.goal());
}

#[test]
fn an_unsolvable_position_is_a_verdict_and_no_error() {
    let outcome = solve(&Position::from_rows([[2, 1], [3, 0]]).unwrap()).unwrap();
    assert!(matches!(outcome.verdict, Verdict::Unsolvable { .. }));
}
