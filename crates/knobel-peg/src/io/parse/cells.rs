//! From the rows of a picture to its symbols, and where each one stands.

use std::fmt::Display;

use knobel_core::internal::{DELIMITERS, cells, is_among, whole_number, words};
use knobel_core::text::quoted;
use knobel_core::{Error, Place, Result};

use super::margins::Line;
use crate::model::{MAX_SIDE, too_large};

/// One symbol of a picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    pub symbol: char,
    /// The row of the picture, from 0, not counting blank lines and comments.
    pub row: usize,
    /// The characters before it in its row or, in a table, the cells.
    pub offset: usize,
    /// The number of its row in the text.
    line: usize,
}

impl Mark {
    pub fn error(&self, complaint: impl Display) -> Error {
        let place = Place::Cell { row: self.line, column: self.offset + 1 };
        Error::input(format!("{:?} ({place}) {complaint}", self.symbol))
    }
}

pub(super) struct Cells {
    /// In reading order.
    pub marks: Vec<Mark>,
    /// Whether separators part the cells, so that their offsets are already columns.
    pub is_table: bool,
}

/// Finds the symbols in `lines`.
pub(super) fn split(lines: &[Line]) -> Result<Cells> {
    if lines.len() > MAX_SIDE {
        return Err(too_large());
    }
    let texts = || lines.iter().map(|(_, text)| text.as_str());
    // Bars at the ends of the rows are only a frame.
    let unframed = |text: &str| text.trim().trim_matches(FRAME).contains(DELIMITERS);
    let is_delimited = texts().any(unframed);
    let is_matrix = |text: &str| words(text).nth(1).is_some() && words(text).any(|it| it == "-1");
    let is_table = is_delimited || texts().any(is_matrix);

    let tabs = |text: &str| text.trim_end().matches('\t').count();
    if let Some((line, _)) = lines.iter().find(|(_, it)| !is_table && tabs(it) != tabs(&lines[0].1))
    {
        return Err(Error::input(format!(
            "rows {} and {line} are indented with different numbers of tabs, which have no sure \
             width: use spaces, or # for no hole",
            lines[0].0
        )));
    }

    let mut marks = Vec::new();
    for (row, (line, text)) in lines.iter().enumerate() {
        let is_cell =
            |(_, symbol): &(usize, char)| !symbol.is_whitespace() && !FRAME.contains(symbol);
        let symbols: Box<dyn Iterator<Item = Result<(usize, char)>>> = if is_delimited {
            Box::new(table_row(cells(text), *line))
        } else if is_table {
            Box::new(table_row(words(text), *line))
        } else {
            Box::new(text.chars().enumerate().filter(is_cell).map(Ok))
        };
        for (count, symbol) in symbols.enumerate() {
            if count == MAX_SIDE {
                return Err(too_large());
            }
            let (offset, symbol) = symbol?;
            marks.push(Mark { symbol, row, offset, line: *line });
        }
    }
    Ok(Cells { marks, is_table })
}

const FRAME: [char; 6] = ['|', '"', '\'', '`', '[', ']'];

fn table_row<'a>(
    cells: impl Iterator<Item = &'a str>,
    line: usize,
) -> impl Iterator<Item = Result<(usize, char)>> {
    let filled = cells.enumerate().filter(|(_, cell)| !cell.is_empty());
    filled.map(move |(offset, cell)| match whole_number(cell).as_deref().unwrap_or(cell).parse() {
        Ok(symbol) => Ok((offset, symbol)),
        Err(_) if is_among("-1 -1.0 null none nan", cell) => Ok((offset, '#')),
        Err(_) if is_among("true", cell) => Ok((offset, '1')),
        Err(_) if is_among("false", cell) => Ok((offset, '0')),
        Err(_) => Err(Error::input(format!(
            "{} ({}) is more than one cell",
            quoted(cell),
            Place::Cell { row: line, column: offset + 1 }
        ))),
    })
}
