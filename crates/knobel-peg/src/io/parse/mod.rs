//! Boards drawn as text.

mod alphabet;
mod cells;
mod folding;
mod grid;
mod margins;
#[cfg(test)]
mod tests;

use knobel_core::internal::{game_id, words};
use knobel_core::text::{Page, Syntax};
use knobel_core::{Budget, Error, Result};

pub use self::alphabet::Symbols;
use self::margins::Line;
use crate::model::{Board, Classic, Lattice, MAX_SIDE, Position, TRIANGULAR, too_large};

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
        page.rows().filter(|row| row.label.is_some() || words(row.text).next().is_some());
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
    if rows.clone().nth(MAX_SIDE + 2).is_some() {
        return Err(too_large());
    }
    let mut lines: Vec<_> = rows.clone().map(|row| (row.number, row.text.to_owned())).collect();
    if let (Some(size), Some(only), 1) = (label.and_then(game_id), rows.next(), lines.len()) {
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
    let (coords, pegs): (Vec<_>, Vec<_>) =
        holes.filter_map(|(at, peg)| Some((at, (*peg)?))).unzip();
    if coords.is_empty() {
        return Err(Error::input("the board has no holes: draw a peg as o and an empty hole as ."));
    }
    let board = Board::from_coords(lattice, coords);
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
