//! Boards written on one line, with nothing to end the rows: bit strings, and game IDs.

use knobel_core::text::{Row, counted};
use knobel_core::{Error, Result};

use super::cells::Mark;
use super::margins::Line;
use crate::model::{CLASSICS, Coord, Lattice, MAX_SIDE, too_large};

/// Fewer bits are more likely one row of holes.
const MIN_BITS: usize = 10;

/// The lattice and the place of each mark, if the marks are a string of bits that fills a board.
pub(super) fn bit_string(
    marks: &[Mark],
    given: Option<Lattice>,
) -> Result<Option<(Lattice, Vec<Coord>)>> {
    let is_bit = |mark: &Mark| mark.row == 0 && "01#".contains(mark.symbol);
    if !marks.iter().all(is_bit) {
        return Ok(None);
    }
    let (count, has_gaps) = (marks.len(), marks.iter().any(|mark| mark.symbol == '#'));
    let in_rows = |lattice, rows: &mut dyn Iterator<Item = usize>| {
        let row = |(row, length)| (0..length).map(move |column| Coord::from_indices(row, column));
        Ok(Some((lattice, rows.enumerate().flat_map(row).collect())))
    };
    let triangle = Some((2 * count).isqrt()).filter(|side| side * (side + 1) / 2 == count);
    let square = Some(count.isqrt()).filter(|side| side * side == count && count >= MIN_BITS);
    let classic = CLASSICS.iter().find(|classic| classic.size() == count && !has_gaps);
    let doubt = |advice: &str| Err(Error::input(format!("{} {advice}", counted(count, "bit"))));
    match (given, triangle, classic, square) {
        (Some(Lattice::Triangular), Some(side), ..) => {
            in_rows(Lattice::Triangular, &mut (1..=side))
        }
        (Some(Lattice::Triangular), None, ..) => {
            doubt("do not fill a triangle, as 10, 15 or 21 do")
        }
        (None, Some(_), ..) if count >= MIN_BITS => doubt(
            "may be a triangle or a board on the square lattice: say `lattice=triangular` or `lattice=square`",
        ),
        (_, _, Some(classic), _) => Ok(Some((Lattice::Square, classic.board().coords().to_vec()))),
        (.., Some(side)) if has_gaps || given.is_some() => {
            in_rows(Lattice::Square, &mut std::iter::repeat_n(side, side))
        }
        (.., Some(_)) => doubt(
            "may be a square with or without its corners: end each row with /, and write # for no \
             hole; or say `lattice=square` if every bit is a hole",
        ),
        _ => Ok(None),
    }
}

/// The rows of a game ID from Simon Tatham's Puzzles: `P` is a peg, `H` a hole and `O` no hole.
pub(super) fn game_id(row: Row<'_>, (columns, rows): (usize, usize)) -> Result<Vec<Line>> {
    if columns.max(rows) > MAX_SIDE {
        return Err(too_large());
    }
    let cell = |(at, letter): (usize, char)| match letter.to_ascii_uppercase() {
        'P' => Ok('o'),
        'H' => Ok('.'),
        'O' => Ok('#'),
        _ => Err(Error::input(format!(
            "{letter:?} (cell {} of the game ID) is not P, H or O",
            at + 1
        ))),
    };
    let letters = row.words().flat_map(|word| word.text.chars());
    let cells: Vec<char> = letters.enumerate().map(cell).collect::<Result<_>>()?;
    if cells.len() != columns * rows || cells.is_empty() {
        let (wanted, found) = (counted(columns * rows, "cell"), cells.len());
        return Err(Error::input(format!(
            "a game ID of {columns}x{rows} has {wanted}, but this has {found}"
        )));
    }
    Ok((1..).zip(cells.chunks(columns).map(String::from_iter)).collect())
}
