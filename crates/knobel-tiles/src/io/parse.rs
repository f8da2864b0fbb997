//! From text to a position or a goal.

use std::str::FromStr;

use knobel_core::internal::{self, Parser, Warnings, closest, game_id, list, read_problem};
use knobel_core::text::{Page, Row, Syntax, Word, counted, grouped, is_number, quoted};
use knobel_core::{Budget, Error, Place, Result};

use super::cells;
use crate::model::{
    Goal, MAX_CELLS, Position, Shape, Tile, check_count, check_permutation, shape_of_rows,
};

/// A row with one word for each cell.
type CellRow<'a> = Vec<Word<'a>>;

/// Reads rows of numbers, with 0 for the blank. A single row of 4, 9, 16, ... is a square.
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(read_problem(&Boards::default(), text, None, &Budget::default())?.0)
    }
}

/// Reads boards, which must have the shape `size` if that is given.
#[derive(Default)]
pub(super) struct Boards {
    pub size: Option<Shape>,
}

impl Parser for Boards {
    type Start = Position;
    type Goal = Position;

    const RULE_WORDS: &'static str = "metric";

    fn syntax(&self) -> Syntax<'_> {
        Syntax::Numbers(&|word| cells::is_notation(word) || is_size(word))
    }

    fn start(&self, page: &Page, _: &mut Warnings) -> Result<Position> {
        let position = read(page, self.size)?;
        // `NaN` or `None` is what a program writes for a position that is missing.
        let is_a_word = |text: &str| text.len() > 1 && text.chars().all(char::is_alphabetic);
        if position.shape().cells() == 1
            && let Some(word) = page.words().find(|word| is_a_word(word.text))
        {
            return Err(Error::input(format!("{} is no board", quoted(word.text))));
        }
        match self.size {
            Some(size) if size != position.shape() => Err(Error::input(format!(
                "the position is {}, but `size` says {size}",
                position.shape()
            ))),
            _ => Ok(position),
        }
    }

    fn goal(&self, start: &Position, page: &Page, _: &mut Warnings) -> Result<Position> {
        let shape = start.shape();
        if !page.words().any(|word| word.text.contains(|symbol: char| symbol.is_ascii_digit())) {
            let rows: Vec<&str> = page.rows().map(|row| row.text).collect();
            return Ok(named_goal(rows.join(" ").trim())?.on(shape));
        }
        let goal = read(page, Some(shape))?;
        if goal.shape() != shape {
            return Err(Error::input(format!(
                "the goal is {}, but the position is {shape}",
                goal.shape()
            )));
        }
        Ok(goal)
    }

    /// The 8-puzzle has 8 tiles in 9 cells. A small number is the length of a side.
    fn is_size(&self, start: &Position, number: usize) -> bool {
        number > 3 && matches!(start.shape().cells().checked_sub(number), Some(0 | 1))
    }

    fn stands_alone(&self, start: &Position, _: &Page) -> bool {
        start.shape().cells() > 1
    }
}

/// Reads the name of a goal, or a position on this board.
pub(super) fn read_goal(text: &str, shape: Shape, budget: &Budget) -> Result<Position> {
    internal::read_goal(&Boards::default(), &Goal::default().on(shape), text, budget)
}

fn named_goal(name: &str) -> Result<Goal> {
    Goal::ALL.into_iter().find(|goal| goal.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names = Goal::ALL.map(Goal::name);
        let advice = match closest(name, names) {
            Some(meant) => format!("did you mean {meant}?"),
            None => format!("give a position, or {}", list(names, "or")),
        };
        Error::input(format!("{} is not a goal: {advice}", quoted(name)))
    })
}

fn is_size(word: &str) -> bool {
    !is_number(word) && word.parse::<Shape>().is_ok()
}

/// A single row is folded into the shape `fold`, unless a size line gives another.
fn read(page: &Page, fold: Option<Shape>) -> Result<Position> {
    page.check_labels()?;
    if page.words().nth(MAX_CELLS + 3).is_some() {
        let max = grouped(MAX_CELLS);
        return Err(Error::input(format!("the board is too large: the most is {max} cells")));
    }
    let rows: Vec<_> = page.rows().filter(|row| row.words().next().is_some()).collect();
    let Some((first, rest)) = rows.split_first() else {
        return Err(Error::input("the position has no tiles"));
    };
    if let Some((columns, count)) = first.label.and_then(game_id) {
        return read_sized(Shape::new(count, columns)?, first.number, &rows);
    }
    // A title such as `Size: 2x8` keeps 16 numbers in a row from being read as a square.
    let mut titled = page.titles().flat_map(Row::words).filter(|word| is_size(word.text));
    let fold = fold.or_else(|| titled.next()?.text.parse().ok());

    // `3 2` may be a size line or a row of tiles. It is a row if that makes a position.
    let as_tiles = read_rows(&rows, fold);
    match size_line(&first.words().collect::<Vec<_>>(), &cells::read(rest, |_| false)) {
        // A lone 1 is more likely a count than the board of one cell, which is written 0.
        Some(shape) if as_tiles.is_err() || rest.is_empty() && first.words().count() == 1 => {
            read_sized(shape?, first.number, rest)
        }
        _ => as_tiles,
    }
}

/// The size that the first row gives, if it looks more like a size line than like tiles.
fn size_line(first: &[Word<'_>], rest: &[CellRow<'_>]) -> Option<Result<Shape>> {
    let written =
        first.iter().map(|word| word.text).collect::<Vec<_>>().join("x").replace("xxx", "x");
    let sides: Vec<&str> = written.split(['x', 'X', '×']).collect();
    if sides.len() > 2 || !sides.iter().all(|side| is_number(side) && *side != "0") {
        return None;
    }
    let shape = written.parse::<Shape>().map_err(|error| error.within(Place::Row(first[0].row)));
    let has_cross = first.iter().any(|word| !is_number(word.text));
    let is_shorter = rest.first().is_some_and(|second| second.len() > first.len());
    let is_as_long = rest.first().is_some_and(|second| second.len() == first.len());
    let tiles = || rest.iter().flatten();
    let fits = shape.as_ref().is_ok_and(|shape| {
        let highest = shape.cells() - usize::from(tiles().any(|word| word.text == "0"));
        let in_range = || tiles().all(|word| word.number(highest).is_ok());
        tiles().count() == shape.cells() && (!is_as_long || in_range())
    });
    // Two numbers over longer rows are more often a row that lacks a tile.
    let is_lone_1 = rest.is_empty() && written == "1";
    (has_cross || fits || is_lone_1 || (is_shorter && first.len() == 1)).then_some(shape)
}

/// Reads the rows after the size in row `line`.
fn read_sized(shape: Shape, line: usize, rows: &[Row<'_>]) -> Result<Position> {
    let rows = &cells::read(rows, |count| count == shape.cells())[..];
    let found = match rows {
        [] => {
            return Err(Error::input(format!(
                "{shape} is a size with no tiles: for a shuffled board, use random {shape} or play `size={shape}`"
            )));
        }
        [row] if row.len() == shape.cells() => return read_tiles(shape, rows),
        [row] => format!("{} follow", counted(row.len(), "number")),
        _ => match shape_of(rows)? {
            found if found == shape => return read_tiles(shape, rows),
            found => format!("the rows that follow are {found}"),
        },
    };
    Err(Error::input(format!("{} gives the size {shape}, but {found}", Place::Row(line))))
}

/// Reads rows that have no size line. A single row is folded into `fold`, or else into a square.
fn read_rows(rows: &[Row<'_>], fold: Option<Shape>) -> Result<Position> {
    let fits = |count: usize| fold.map_or(count.isqrt().pow(2), Shape::cells) == count;
    let rows = &cells::read(rows, fits)[..];
    // A stray word would throw the counts off, and is the better thing to report.
    for word in rows.iter().flatten() {
        if word.text.len() > cells::MAX_RUN && is_number(word.text) {
            return Err(word.error("is no tile: put spaces between tiles that may have two digits"));
        }
        word.number(MAX_CELLS)?;
    }
    let [row] = rows else { return read_tiles(shape_of(rows)?, rows) };
    let (numbers, side) = (counted(row.len(), "number"), row.len().isqrt());
    match fold {
        Some(shape) => check_count(shape, row.len()).and_then(|()| read_tiles(shape, rows)),
        None if side * side == row.len() => read_tiles(Shape::new(side, side)?, rows),
        None if (side + 1).pow(2) == row.len() + 1
            && side > 1
            && row.iter().all(|it| it.text != "0") =>
        {
            Err(Error::input(format!(
                "a single row of {numbers} is no square: if a spreadsheet dropped a leading 0, put it \
                 back; otherwise end each row with /, or give `size=ROWSxCOLUMNS`"
            )))
        }
        None => Err(Error::input(format!(
            "a single row of {numbers} is no square: end each row with /, or give `size=ROWSxCOLUMNS`"
        ))),
    }
}

fn shape_of(rows: &[CellRow<'_>]) -> Result<Shape> {
    let has_blank = rows.iter().flatten().any(|word| word.text == "0");
    let advice = if has_blank { "" } else { "; write the blank as 0 or _" };
    let lengths: Vec<_> = rows.iter().map(|row| (row[0].row, row.len())).collect();
    shape_of_rows(&lengths, advice)
}

/// Reads one word for each cell. Where there is no 0, the highest number is the blank.
fn read_tiles(shape: Shape, rows: &[CellRow<'_>]) -> Result<Position> {
    let words: Vec<&Word<'_>> = rows.iter().flatten().collect();
    let mut tiles = words.iter().map(|word| word.number(MAX_CELLS)).collect::<Result<Vec<_>>>()?;
    if !tiles.contains(&0) {
        tiles.iter_mut().filter(|tile| **tile == shape.cells()).for_each(|highest| *highest = 0);
    }
    check_permutation(shape, &tiles, &|index| (words[index].row, words[index].column))?;
    Ok(Position::new_unchecked(shape, tiles.into_iter().flat_map(Tile::try_from).collect()))
}
