//! Reading heaps. Any list of numbers is a position, so nothing else would show a misreading: this
//! is stricter than the other games' parsers.

use std::convert::Infallible;
use std::str::FromStr;

use knobel_core::internal::{
    DELIMITERS, Layout, Parser, Series, Warnings, is_among, read_problem, sort_by_key, whole_number,
};
use knobel_core::text::{Page, Row, Syntax, Word, is_number, quoted};
use knobel_core::{Budget, Error, Result};

use crate::model::{Heap, MAX_HEAPS, Position};

const NOUNS: &str = "stone stones stick sticks match matches coin coins counter counters object \
                     objects item items token tokens";

impl FromStr for Position {
    type Err = Error;

    /// Reads heap sizes, up to the first blank line after one.
    fn from_str(written: &str) -> Result<Self> {
        Ok(read_problem(&Heaps::default(), written, None, &Budget::default())?.0.position)
    }
}

/// A position as it was written.
#[derive(PartialEq, Eq)]
pub(super) struct Written {
    pub position: Position,
    /// Whether the text numbers its heaps from 0.
    pub is_from_0: bool,
}

/// Reads heaps up to the first blank line after one, and warns of any number that is left unread.
#[derive(Default)]
pub(super) struct Heaps {
    pub layout: Option<Layout>,
}

fn is_heap(word: &str) -> bool {
    is_number(&word.replacen('@', "", 1))
}

impl Parser for Heaps {
    type Start = Written;
    type Goal = Infallible;

    const RULE_WORDS: &'static str = "misere misère normal rule max maximum most limit loses wins \
        kayles dawson grundy wythoff moore fibonacci";

    fn syntax(&self) -> Syntax<'_> {
        Syntax::Numbers(&is_heap)
    }

    fn start(&self, page: &Page, warnings: &mut Warnings) -> Result<Written> {
        let (mut read, unread) = rows(page);
        refuse_table(page)?;
        // A stray word is the better thing to report, and may look like a label.
        read.iter().flat_map(|&row| sizes(row)).try_for_each(|word| read_heap(word).map(drop))?;
        page.check_labels()?;
        let first = sort_by_label(&mut read)?;
        let words = read.iter().flat_map(|&row| sizes(row)).take(MAX_HEAPS + 1);
        let position = Position::of(words.map(read_heap).collect::<Result<Vec<_>>>()?).checked()?;

        let heading = page.titles().last().and_then(|title| {
            let names: Vec<&str> = title.words().map(|word| word.text).collect();
            Series::of(&names).filter(|_| names.len() == position.heaps().len())
        });
        let is_from_0 = first == Some(0) || heading == Some(Series::From0);

        let titles = page.titles().filter(|row| row.text.contains(char::is_numeric));
        for Row { number, text, .. } in titles {
            warnings.push(format!("line {number}, {}, is taken for a title", quoted(text)));
        }
        if let Some(row) = unread.iter().find(|row| row.words().any(|word| is_heap(word.text))) {
            warnings.push(format!(
                "a blank line ends the heaps, so the numbers from line {} on are ignored",
                row.number
            ));
        }
        warnings.extend(doubt_of_count(&read, position.heaps()).filter(|_| self.layout.is_none()));
        let is_tally = |row: &Row<'_>| row.text.trim().bytes().all(|byte| byte == b'1');
        if read.len() > 2 && read.iter().all(is_tally) && position.heaps().iter().any(|&it| it > 11)
        {
            warnings
                .push("the rows of 1s are taken for decimal numbers, not for sticks".to_owned());
        }
        warnings.extend(check_thousands(&read)?);
        Ok(Written { position, is_from_0 })
    }

    fn goal(&self, _: &Written, _: &Page, _: &mut Warnings) -> Result<Infallible> {
        Err(Error::input("a game of heaps ends when no move is left, and has no other goal"))
    }

    fn is_size(&self, start: &Written, number: usize) -> bool {
        start.position.heaps().len() == number
    }

    /// Heaps on lines of their own may go on below, unless their labels start again.
    fn stands_alone(&self, start: &Written, page: &Page) -> bool {
        let is_first = |row: Row<'_>| number(&row).is_some_and(|number| number <= 1);
        let is_whole = |row: Row<'_>| sizes(row).nth(1).is_some() || is_first(row);
        start.position.heaps().len() > 1
            && rows(page).0.into_iter().any(is_whole)
            && !page.titles().last().is_some_and(|title| title.text.contains(DELIMITERS))
    }
}

/// The rows of heaps, and those below them. A blank line ends the heaps, unless they have labels.
fn rows(page: &Page) -> (Vec<Row<'_>>, Vec<Row<'_>>) {
    let is_filled = |row: &Row<'_>| row.words().next().is_some();
    let mut rows: Vec<_> = page.rows().skip_while(|row| !is_filled(row)).collect();
    if rows.iter().all(|row| row.label.is_some() || !is_filled(row)) {
        rows.retain(is_filled);
    }
    let unread = rows.split_off(rows.iter().position(Row::is_blank).unwrap_or(rows.len()));
    (rows, unread)
}

/// The words of a row, without the noun in `Heap 1: 3 stones`. A bare `3 stones` may be a title.
fn sizes(row: Row<'_>) -> impl Iterator<Item = Word<'_>> {
    let is_noun = |word: &Word<'_>| word.column > 1 && is_among(NOUNS, word.text);
    row.words().filter(move |word| row.label.is_none() || !is_noun(word))
}

/// The number in a label such as `Heap 2`.
fn number(row: &Row<'_>) -> Option<usize> {
    row.label?.trim_start_matches(|it: char| !it.is_ascii_digit()).parse().ok()
}

/// Puts heaps that are numbered in their order, so that moves name them as the text does. Returns
/// the first number.
fn sort_by_label(rows: &mut [Row<'_>]) -> Result<Option<usize>> {
    if !rows.iter().all(|row| number(row).is_some() && sizes(*row).count() == 1) {
        return Ok(None);
    }
    sort_by_key(rows, number);
    let first = rows.first().and_then(number);
    let wanted = first.map_or(0, |first| first.min(1))..;
    match rows.iter().zip(wanted).find(|(row, wanted)| number(row) != Some(*wanted)) {
        Some((row, wanted)) if rows.len() > 1 => Err(Error::input(format!(
            "{} (row {}) stands where heap {wanted} should: number the heaps without a gap",
            quoted(row.label.unwrap_or_default()),
            row.number
        ))),
        _ => Ok(first),
    }
}

/// The warning for a first line that may be a count, where that is no reading of its own: it is
/// wrong, or it heads a column, which is how the heaps 3 5 7 9 are written too.
fn doubt_of_count(rows: &[Row<'_>], heaps: &[u64]) -> Option<String> {
    let [first, second, ..] = rows else { return None };
    let is_lone = first.label.is_none() && first.words().count() == 1;
    let counts = heaps.len() > 2 && usize::try_from(heaps[0]) == Ok(heaps.len() - 1);
    match (is_lone, counts) {
        (true, true) => Some(format!(
            "line {} is taken for a heap: if it counts the others, say `layout=count`",
            first.number
        )),
        (true, false) if second.words().nth(1).is_some() => {
            Some(format!("line {} is taken for a heap: it does not count the others", first.number))
        }
        _ => None,
    }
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

/// Under a heading such as `heap,size`, only an index may stand beside the sizes.
fn refuse_table(page: &Page) -> Result<()> {
    let width = |row: &Row<'_>| row.words().count();
    let rows = || page.rows().filter(|row| width(row) > 0);
    let is_delimited = |row: &Row<'_>| row.text.contains(DELIMITERS);
    let is_size = |row: Row<'_>| row.label.is_some() && width(&row) == 1;
    let heads_table = |heading: &Row<'_>| {
        let is_under =
            |row: Row<'_>| width(&row) + usize::from(row.label.is_some()) == width(heading);
        let has_columns = is_delimited(heading) && rows().all(|row| is_delimited(&row));
        width(heading) > 1
            && rows().nth(1).is_some()
            && (has_columns || rows().all(is_under))
            && !rows().all(is_size)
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
fn check_thousands(rows: &[Row<'_>]) -> Result<Option<String>> {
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
    Ok(doubtful.find(|text| text.find([',', '\'']) < Some(3)).map(|text| {
        format!("{} is read as several heaps: write a large one as plain digits", quoted(text))
    }))
}
