//! Rows as a table, in which an empty cell may mean something.
//!
//! This is not CSV: any of several delimiters ends a cell, and a quote protects nothing.

use super::row::{Row, Word, is_separator};

/// What may stand between the cells of a row.
pub const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// The cells of a row, empty ones included. Between bars, nothing else parts cells.
pub fn cells(row: &str) -> impl Iterator<Item = &str> + Clone {
    let has_bars = row.contains('|');
    let delimiters = if has_bars { &['|'] } else { &DELIMITERS[..3] };
    row.split(delimiters).map(|cell| cell.trim_matches(is_separator))
}

/// The words of `rows`, with an empty word for each cell that is seen to be empty: between
/// delimiters, or as a gap in columns that line up. `None` if the rows are no such table.
#[must_use]
pub fn with_empty_cells<'a>(rows: &[Row<'a>]) -> Option<Vec<Vec<Word<'a>>>> {
    let is_delimited = rows.iter().any(|row| row.text.trim_matches(' ').contains(DELIMITERS));
    let texts = is_delimited.then(|| delimited(rows)).flatten().or_else(|| aligned(rows))?;
    let numbered = |(row, texts): (&Row<'a>, Vec<&'a str>)| {
        (1..).zip(texts).map(|(column, text)| Word { text, row: row.number, column }).collect()
    };
    Some(rows.iter().zip(texts).map(numbered).collect())
}

fn delimited<'a>(rows: &[Row<'a>]) -> Option<Vec<Vec<&'a str>>> {
    let used = |row: &Row<'a>| {
        let filled = cells(row.text).enumerate().filter(|(_, cell)| !cell.is_empty());
        let mut columns = filled.map(|(column, _)| column);
        columns.next().map(|first| (first, columns.last().unwrap_or(first)))
    };
    // Columns that are empty throughout are a margin, or the outside of a box.
    let (first, last) = rows.iter().filter_map(used).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    let within = |row: &Row<'a>| {
        let cells: Vec<_> = cells(row.text).take(last + 1).skip(first).collect();
        cells.iter().all(|cell| !cell.contains(is_separator)).then_some(cells)
    };
    rows.iter().map(within).collect()
}

/// A gap at the end of a row is not seen: a web page may have closed up one in the middle.
fn aligned<'a>(rows: &[Row<'a>]) -> Option<Vec<Vec<&'a str>>> {
    let spans = |row: &Row<'a>| -> Vec<(usize, &'a str)> {
        let start = |word: &str| word.as_ptr().addr() - row.text.as_ptr().addr();
        row.words().map(|word| (start(word.text), word.text)).collect()
    };
    let rows: Vec<_> = rows.iter().map(spans).collect();
    let widest = rows.iter().max_by_key(|row| row.len())?;
    [false, true].into_iter().find_map(|by_right_end| {
        let edge = |&(start, word): &(usize, &str)| start + word.len() * usize::from(by_right_end);
        let in_columns = |row: &Vec<(usize, &'a str)>| {
            let mut cells = Vec::new();
            for word in row {
                cells.resize(widest.binary_search_by_key(&edge(word), edge).ok()?, "");
                cells.push(word.1);
            }
            Some(cells)
        };
        rows.iter().map(in_columns).collect()
    })
}
