//! From the rows of a page to one word for each cell, with `0` for the blank however it was shown.

use knobel_core::internal::{cells, is_among, whole_number, with_empty_cells};
use knobel_core::text::{Row, Word, is_number};

/// What people and programs write for the blank, besides `_` and `-`.
const BLANKS: &str = "x b * . □ blank empty none null nan";
/// The most digits in a run such as `813402765`. A board with more cells has tiles of two digits.
pub(crate) const MAX_RUN: usize = 10;

pub(crate) type Cells<'a> = Vec<Vec<Word<'a>>>;

pub(crate) fn is_blank(word: &str) -> bool {
    ['_', '-'].iter().any(|&line| word.chars().all(|symbol| symbol == line))
        || is_among(BLANKS, word)
}

/// The cells of `rows`. `fits` says whether one row of so many cells makes a board.
pub(crate) fn read<'a>(rows: &[Row<'a>], fits: impl Fn(usize) -> bool) -> Cells<'a> {
    let words: Cells<'a> = rows.iter().map(|row| row.words().collect()).collect();
    let mut cells = runs_of_digits(&words).unwrap_or(words);
    let shows_blank = |word: &Word<'_>| {
        is_blank(word.text) || whole_number(word.text).is_some_and(|it| it.parse() == Ok(0))
    };
    if !cells.iter().flatten().any(shows_blank) {
        cells = with_one_empty(rows, fits).unwrap_or(cells);
    }
    for word in cells.iter_mut().flatten().filter(|word| is_blank(word.text)) {
        word.text = "0";
    }
    cells
}

/// Reads `813402765`, `813/402/765` and `813 402 765`.
fn runs_of_digits<'a>(words: &Cells<'a>) -> Option<Cells<'a>> {
    let runs: Vec<Word<'a>> = words.iter().flatten().copied().take(MAX_RUN).collect();
    let width = runs.first()?.text.len();
    let mut symbols: Vec<u8> =
        runs.iter().flat_map(|run| run.text.bytes()).take(MAX_RUN + 1).collect();
    let count = symbols.len();
    symbols.sort_unstable();
    symbols.dedup();
    let is_run = |run: &Word<'_>| {
        run.text.len() == width
            && (0..width)
                .all(|at| run.text.get(at..=at).is_some_and(|it| is_number(it) || is_blank(it)))
    };
    let is_in_rows = words.len() == 1 || words.len() == runs.len();
    // One long word can be nothing else, so its errors are best reported as those of a run.
    let is_likely = symbols.len() == count || width > 2;
    let digits = |run: &Word<'a>| {
        let mut digits: Vec<_> = (0..width).map(|at| run.with_text(&run.text[at..=at])).collect();
        for (column, digit) in (1..).zip(&mut digits) {
            digit.column = column;
        }
        digits
    };
    (width > 1
        && (4..=MAX_RUN).contains(&count)
        && is_in_rows
        && is_likely
        && runs.iter().all(is_run))
    .then(|| runs.iter().map(digits).collect())
}

/// The cells, if just one of them is seen to be empty.
fn with_one_empty<'a>(rows: &[Row<'a>], fits: impl Fn(usize) -> bool) -> Option<Cells<'a>> {
    let cells = match rows {
        // A delimiter at the end of the only row is a cell only if the board needs one more.
        [row] if fits(row.words().count() + 1) && !row.text.contains('|') => {
            let word = row.words().next()?;
            let cells = (1..).zip(cells(row.text));
            vec![
                cells
                    .map(|(column, text)| {
                        let mut cell = word.with_text(text);
                        cell.column = column;
                        cell
                    })
                    .collect(),
            ]
        }
        _ => with_empty_cells(rows)?,
    };
    let words = || cells.iter().flatten();
    let filled: usize = rows.iter().map(|row| row.words().count()).sum();
    let is_whole =
        words().filter(|word| word.text.is_empty()).count() == 1 && words().count() == filled + 1;
    is_whole.then_some(cells)
}
