//! Boards drawn as text.

mod alphabet;
mod cells;
mod folding;
mod grid;
mod margins;

pub use alphabet::Symbols;
pub(crate) use cells::too_large;

use self::margins::Line;
use knobel_core::internal;
use knobel_core::text::{Page, Syntax};
use knobel_core::{Budget, Error, Result};

use super::classics::Classic;
use crate::model::board::{Board, LONGEST_SIDE};
use crate::model::lattice::Lattice;
use crate::model::position::Position;

/// Marks a picture as triangular where its rows alone do not show it.
const TRIANGULAR: &str = "triangular";

/// What a page must leave alone: the given `symbols`, or else those of the usual alphabets.
fn is_symbol(symbols: Option<Symbols>) -> impl Fn(char) -> bool {
    move |symbol| symbols.map_or_else(|| alphabet::is_usual(symbol), |given| given.has(symbol))
}

pub(crate) fn page(text: &str, symbols: Option<Symbols>) -> Result<Page> {
    Page::read_as(text, Syntax::Picture(&is_symbol(symbols)))
}

/// Whether a line of a batch is no picture but a comment.
pub(crate) fn is_comment(line: &str, symbols: Option<Symbols>) -> bool {
    line.trim().chars().all(|it| it == '#') || Syntax::Picture(&is_symbol(symbols)).is_comment(line)
}

/// Reads a picture. The lattice and the symbols are inferred unless they are given.
pub(crate) fn read(
    page: &Page,
    lattice: Option<Lattice>,
    symbols: Option<Symbols>,
    budget: &Budget,
) -> Result<(Board, Position)> {
    page.check_labels()?;
    let mut rows =
        page.rows().filter(|row| row.label.is_some() || internal::words(row.text).next().is_some());
    let label = rows.clone().next().and_then(|first| first.label);
    let lattice = match (label.is_some_and(|it| it.eq_ignore_ascii_case(TRIANGULAR)), lattice) {
        (true, Some(Lattice::Square)) => {
            return Err(Error::input(
                "the picture says that it is triangular, but `lattice` says square",
            ));
        }
        (true, _) => Some(Lattice::Triangular),
        (false, _) => lattice,
    };
    if rows.clone().nth(LONGEST_SIDE + 2).is_some() {
        return Err(too_large());
    }
    let mut lines: Vec<_> = rows.clone().map(|row| (row.number, row.text.to_owned())).collect();
    if let (Some(size), Some(only), 1) =
        (label.and_then(internal::game_id), rows.next(), lines.len())
    {
        return draw(&folding::game_id(only, size)?, lattice, Some(Symbols::STANDARD));
    }
    if !margins::strip(&mut lines, &is_symbol(symbols)) {
        budget.warn(format_args!(
            "the picture's labels are ignored: here columns are a, b, c, ... and rows count from 1 at the top"
        ));
    }
    draw(&lines, lattice, symbols)
}

fn draw(
    lines: &[Line],
    lattice: Option<Lattice>,
    symbols: Option<Symbols>,
) -> Result<(Board, Position)> {
    let mut cells = cells::split(lines)?;
    let symbols = symbols.map_or_else(|| Symbols::used_by(&mut cells.marks), Ok)?;
    let contents: Vec<_> =
        cells.marks.iter().map(|mark| symbols.read(mark)).collect::<Result<_>>()?;
    let (lattice, marked) = match folding::bit_string(&cells.marks, lattice)? {
        Some(folded) => folded,
        None => grid::arrange(&cells, lattice)?,
    };
    let holes = marked.into_iter().zip(&contents);
    let (places, pegs): (Vec<_>, Vec<_>) =
        holes.filter_map(|(place, peg)| Some((place, (*peg)?))).unzip();
    if places.is_empty() {
        return Err(Error::input("the board has no holes: draw a peg as o and an empty hole as ."));
    }
    let board = Board::new(lattice, places);
    if let Some(classic) = Classic::crooked_as(&board).filter(|_| !contents.contains(&None)) {
        return Err(Error::input(format!(
            "the rows are those of the {} board, but not centred: if the indentation was lost, put \
             it back; if the shape is meant, write # for no hole, or end a row with one",
            classic.name
        )));
    }
    let position = Position::occupying(&board, board.holes().filter(|hole| pegs[hole.index()]));
    Ok((board, position))
}

/// Whether `text` has nothing but the symbols of the usual alphabets.
pub(crate) fn is_drawing(text: &str) -> bool {
    text.chars().all(alphabet::is_usual)
}

/// The picture on one line, which [`read`] takes for the same holes on the same lattice.
pub(crate) fn write(board: &Board, position: &Position) -> String {
    let Symbols { peg, empty, gap } = Symbols::STANDARD;
    let mut rows: Vec<String> = Vec::new();
    for hole in board.holes() {
        let (row, column) = board.place(hole).indices();
        rows.resize(row + 1, String::new());
        pad(&mut rows[row], column);
        rows[row].push(if position.has_peg(hole) { peg } else { empty });
    }
    for row in &mut rows {
        pad(row, 1);
    }

    let mut prefix = String::new();
    let within_triangle =
        rows.len() > 1 && rows.iter().zip(1..).all(|(row, length)| row.len() <= length);
    match board.lattice() {
        Lattice::Triangular if within_triangle => {
            rows.iter_mut().zip(1..).for_each(|(row, length)| pad(row, length));
        }
        Lattice::Triangular => prefix = format!("{TRIANGULAR}:"),
        Lattice::Square if within_triangle || Classic::crooked_as(board).is_some() => {
            rows[0].push(gap);
        }
        Lattice::Square => {}
    }
    format!("{prefix}{}", rows.join("/"))
}

fn pad(row: &mut String, length: usize) {
    row.extend(std::iter::repeat_n(Symbols::STANDARD.gap, length.saturating_sub(row.len())));
}

#[cfg(test)]
mod tests;
