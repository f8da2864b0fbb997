//! Reading heaps. Any list of numbers is a position, so nothing else would show a misreading: this
//! is stricter than the other games' parsers.

use std::str::FromStr;

use knobel_core::internal::whole_number;
use knobel_core::text::{Page, Row, Syntax, Word, is_number, quoted};
use knobel_core::{Budget, Error, Result};

use crate::model::{Heap, MAX_HEAPS, Position};

impl FromStr for Position {
    type Err = Error;

    /// Reads heap sizes, up to the first blank line after one.
    fn from_str(written: &str) -> Result<Self> {
        read_heaps(written, &Budget::default())
    }
}

/// Reads heaps up to the first blank line after one, and warns of any number that is left unread.
pub(super) fn read_heaps(written: &str, budget: &Budget) -> Result<Position> {
    let is_heap = |word: &str| is_number(&word.replacen('@', "", 1));
    let page = Page::read_as(written, Syntax::Numbers(&is_heap))?;
    page.check_labels()?;
    let mut rows = page.rows().skip_while(|row| row.words().next().is_none());
    let read: Vec<Row<'_>> = rows.by_ref().take_while(|row| !row.is_blank()).collect();
    refuse_table(&page, &read)?;
    let words = read.iter().flat_map(|row| row.words()).take(MAX_HEAPS + 1);
    let position = Position::of(words.map(read_heap).collect::<Result<Vec<_>>>()?).checked()?;

    let has_heap = |row: &Row<'_>| row.words().any(|word| is_heap(word.text));
    for Row { number, text, .. } in page.titles().filter(|row| row.text.contains(char::is_numeric))
    {
        budget.warn(format_args!("line {number}, {}, is taken for a title", quoted(text)));
    }
    if let Some(Row { number, .. }) = rows.find(has_heap) {
        budget.warn(format_args!(
            "a blank line ends the heaps, so the numbers from line {number} on are ignored"
        ));
    }
    check_thousands(&read, budget)?;
    Ok(position)
}

fn read_heap(word: Word<'_>) -> Result<Heap> {
    let Some(halves) = word.text.split_once('@') else {
        return word.number(u64::MAX).map(Heap::fresh);
    };
    match <[&str; 2]>::from(halves).map(|half| whole_number(half)?.parse().ok()) {
        [Some(size), Some(limit)] => Ok(Heap::limited(size, limit)),
        _ => Err(word.error("is not a size and a limit, as in 89@6")),
    }
}

/// Under a heading such as `heap,size`, one column numbers the heaps.
fn refuse_table(page: &Page, rows: &[Row<'_>]) -> Result<()> {
    let width = |row: &Row<'_>| row.words().count();
    let heads_table = |heading: &Row<'_>| {
        width(heading) > 1 && rows.len() > 1 && rows.iter().all(|row| width(row) == width(heading))
    };
    match page.titles().last().filter(heads_table) {
        Some(heading) => Err(Error::input(format!(
            "{} (row {}) heads a table of several columns: give only the sizes of the heaps",
            quoted(heading.text),
            heading.number
        ))),
        None => Ok(()),
    }
}

/// A comma separates heaps, but `1,000` was surely meant as one, and `1,500 2,500` probably as two.
fn check_thousands(rows: &[Row<'_>], budget: &Budget) -> Result<()> {
    let is_grouped = |text: &&str| {
        let mut groups = text.split([',', '\'']);
        groups.next().is_some_and(|first| is_number(first) && first.len() <= 3)
            && text.contains([',', '\''])
            && groups.all(|group| is_number(group) && group.len() == 3)
    };
    let is_group = |word: &Word<'_>| word.text.len() == 3 && word.text.starts_with('0');
    let after_others = rows.iter().flat_map(|row| row.words().skip(1)).find(is_group);
    if let Some(group) = after_others {
        return Err(group.error(
            "may be the thousands of the number before it: write each heap as plain digits",
        ));
    }
    let chunks = rows.iter().flat_map(|row| row.text.split([' ', '\t', ';', '"', '|', '[', ']']));
    let mut doubtful = chunks.map(|chunk| chunk.trim_end_matches(',')).filter(is_grouped);
    if let Some(text) = doubtful.find(|text| text.find([',', '\'']) < Some(3)) {
        budget.warn(format_args!(
            "{} is read as several heaps: write a large one as plain digits",
            quoted(text)
        ));
    }
    Ok(())
}
