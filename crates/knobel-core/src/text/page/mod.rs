//! From whatever was pasted to the rows of a position.

use super::row::{Row, Word, words};
use super::syntax::Syntax;
use super::{grouped, in_bytes, labels, lines, lists, plain, quoted, titles};
use crate::{Error, Result};

/// Twice the largest board, drawn with spaces in symbols of three bytes.
const MAX_BYTES: usize = 8 << 20;
const MAX_ROWS: usize = 250_000;

/// A position's rows, without what surrounded them.
///
/// Reading drops titles, comments, code fences and borders, and undoes typography. A row is a line,
/// an inner list, a labelled part of a line, or a part of the only line between slashes. Blank rows
/// stay, since some notations give them a meaning.
#[derive(Clone, Debug)]
pub struct Page {
    rows: Vec<Line>,
    titles: Vec<Line>,
    is_marked_off: bool,
}

#[derive(Clone, Debug)]
struct Line {
    number: usize,
    label: Option<String>,
    text: String,
}

impl Line {
    fn new(number: usize, text: &str, syntax: Syntax<'_>) -> Self {
        // A picture may have a colon among its symbols.
        let is_drawing =
            || matches!(syntax, Syntax::Picture(_)) && words(text).all(|word| syntax.is_own(word));
        match labels::split(text).filter(|_| !is_drawing()) {
            Some((label, text)) => Self { number, label: Some(label), text },
            None => Self { number, label: None, text: text.to_owned() },
        }
    }

    fn as_row(&self) -> Row<'_> {
        Row { number: self.number, label: self.label.as_deref(), text: &self.text }
    }
}

impl Page {
    /// Reads a position that is made of whole numbers.
    ///
    /// # Errors
    /// If it is over 8 MiB or 250,000 rows, or its brackets do not match.
    pub fn read(text: &str) -> Result<Self> {
        Self::read_as(text, Syntax::NUMBERS)
    }

    /// Reads a position in any syntax.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn read_as(text: &str, syntax: Syntax<'_>) -> Result<Self> {
        check_size(text)?;
        let text = plain(text);
        let is_quoted = lines(&text).all(|line| line.starts_with('>') || line.trim().is_empty());
        let has_bars = text.contains('|');
        let mut body: Vec<(usize, &str)> = (1..)
            .zip(
                lines(&text)
                    .map(|line| line.strip_prefix('>').filter(|_| is_quoted).unwrap_or(line)),
            )
            .filter(|(_, line)| !syntax.is_comment(line) && !syntax.is_rule(line, has_bars))
            .map(|(number, line)| (number, syntax.uncommented(line)))
            .collect();

        let titles = body.drain(..titles::count(&body, syntax));
        let titles = titles.filter(|(_, line)| !line.trim().is_empty());
        let titles = titles
            .map(|(number, line)| Line { number, label: None, text: line.to_owned() })
            .collect();

        let marked_off = mark_off(&body, syntax)?;
        let is_marked_off = marked_off.is_some();
        let rows = marked_off.unwrap_or_else(|| {
            body.iter().map(|&(number, line)| Line::new(number, line, syntax)).collect()
        });
        Ok(Self { rows, titles, is_marked_off })
    }

    /// The rows, blank ones included.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + Clone {
        self.rows.iter().map(Line::as_row)
    }

    /// The words of all the rows.
    pub fn words(&self) -> impl Iterator<Item = Word<'_>> + Clone {
        self.rows().flat_map(Row::words)
    }

    /// The lines that were taken for titles.
    #[doc(hidden)]
    pub fn titles(&self) -> impl Iterator<Item = Row<'_>> {
        self.titles.iter().map(Line::as_row)
    }

    /// Whether slashes or brackets end the rows, so that an empty one was surely meant.
    #[doc(hidden)]
    pub fn is_marked_off(&self) -> bool {
        self.is_marked_off
    }

    /// Refuses labels that show the rows to be different things, such as a start and a goal.
    /// A label without letters must count the rows, or `3:5` would be read as `5`.
    #[doc(hidden)]
    pub fn check_labels(&self) -> Result<()> {
        let is_numeric =
            |row: &Row<'_>| row.label.is_some_and(|it| !it.contains(char::is_alphabetic));
        let numbered: Vec<_> = self.rows().filter(is_numeric).collect();
        let number = |row: &Row<'_>| row.label?.parse::<usize>().ok().filter(|_| !row.is_blank());
        let is_step = |pair: &[Row<'_>]| {
            number(&pair[0])
                .zip(number(&pair[1]))
                .is_some_and(|(one, next)| one.abs_diff(next) == 1)
        };
        if let Some(&Row { number, label: Some(label), .. }) = numbered.first()
            && (numbered.len() == 1 || !numbered.windows(2).all(is_step))
        {
            return Err(Error::input(format!(
                "{} (row {number}) stands as a label, but does not count the rows: leave it out, or leave out the sign after it",
                quoted(label)
            )));
        }
        let mut labelled = self.rows().filter_map(|row| Some((row.number, row.label?)));
        let Some((_, first)) = labelled.next() else { return Ok(()) };
        match labelled.find(|(_, label)| !labels::are_alike(first, label)) {
            None => Ok(()),
            Some((number, other)) => Err(Error::input(format!(
                "{} (row {number}) starts something other than {}: give the position alone",
                quoted(other),
                quoted(first)
            ))),
        }
    }
}

fn check_size(text: &str) -> Result<()> {
    if text.len() > MAX_BYTES {
        let most = in_bytes(MAX_BYTES as u128);
        return Err(Error::input(format!("a position may take {most} at most")));
    }
    let ends = ['\r', '/', ':', '=', ';', '[', '(', '{', '\u{85}', '\u{2028}', '\u{2029}'];
    if lines(text).count().max(text.matches(ends).count()) > MAX_ROWS {
        return Err(Error::input(format!(
            "a position may have {} rows at most",
            grouped(MAX_ROWS)
        )));
    }
    Ok(())
}

/// The rows, if something other than the ends of lines marks them off.
fn mark_off(body: &[(usize, &str)], syntax: Syntax<'_>) -> Result<Option<Vec<Line>>> {
    let filled = body.iter().map(|(_, line)| *line).filter(|line| !line.trim().is_empty());
    let whole = filled.collect::<Vec<_>>().join("\n");
    // The only label names the whole position, and so does the only key of an object.
    let (label, rest) = match Line::new(1, &whole, syntax) {
        Line { label: Some(label), text, .. } if !text.contains(labels::SIGNS) => {
            let is_object = whole.trim_start().starts_with('{');
            let end = text.rfind('}').filter(|_| is_object).unwrap_or(text.len());
            (Some(label), text[..end].trim_start().to_owned())
        }
        _ => (None, whole.clone()),
    };
    let listed = lists::rows(&rest, syntax)?;
    let rows = match listed.as_deref() {
        Some([only]) => cut(only, syntax).or_else(|| Some(vec![only])),
        Some(rows) => Some(rows.iter().map(String::as_str).collect()),
        None if whole.contains('\n') => None,
        None => cut(&rest, syntax),
    };
    Ok(rows.map(|rows| {
        let mut rows: Vec<_> =
            (1..).zip(rows).map(|(at, row)| Line::new(at, row, syntax)).collect();
        rows[0].label = rows[0].label.take().or(label);
        rows
    }))
}

/// Cuts one line into rows: at slashes, at labels, or at semicolons or bars between rows of several items.
fn cut<'a>(line: &'a str, syntax: Syntax<'_>) -> Option<Vec<&'a str>> {
    if line.contains('/') {
        return Some(line.trim_matches(['"', '\'', '`']).split('/').collect());
    }
    if line.contains(labels::SIGNS) && syntax.count_own(line) < words(line).count() {
        return Some(labels::cut(line));
    }
    [';', '|'].into_iter().find_map(|sign| {
        let rows: Vec<&str> = line.trim_end().trim_end_matches(sign).split(sign).collect();
        (rows.len() > 1 && rows.iter().any(|row| words(row).nth(1).is_some())).then_some(rows)
    })
}

#[cfg(test)]
mod tests;
