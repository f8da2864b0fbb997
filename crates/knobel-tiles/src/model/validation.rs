//! Checks that numbers make a position, whether they come from text or from data.

use knobel_core::internal::list;
use knobel_core::text::counted;
use knobel_core::{Error, Place, Result};

use super::shape::Shape;

/// The shape of some rows, each given as its number and its length.
///
/// # Errors
/// Names the first row whose length is not the commonest, followed by `advice`.
pub(crate) fn shape_of_rows(rows: &[(usize, usize)], advice: &str) -> Result<Shape> {
    let mut lengths: Vec<usize> = rows.iter().map(|&(_, length)| length).collect();
    lengths.sort_unstable();
    let commonest = lengths.chunk_by(|a, b| a == b).max_by_key(|equal| equal.len());
    let columns = commonest.map_or(0, |equal| equal[0]);
    let first_row = |is_usual| rows.iter().find(|&&(_, length)| (length == columns) == is_usual);
    match (first_row(false), first_row(true)) {
        (Some(&(odd, length)), Some(&(usual, _))) => Err(Error::input(format!(
            "{} has {}, but {} has {columns}{advice}",
            Place::Row(odd),
            counted(length, "number"),
            Place::Row(usual)
        ))),
        _ => Shape::new(rows.len(), columns),
    }
}

/// Checks that a flat list of `count` numbers fills the board.
pub(crate) fn check_count(shape: Shape, count: usize) -> Result<()> {
    if count == shape.cells() {
        return Ok(());
    }
    let numbers = counted(shape.cells(), "number");
    Err(Error::input(format!(
        "a {shape} board takes {numbers}, the blank included, but the row has {count}"
    )))
}

/// Checks that `numbers`, one for each cell, are 0, 1, 2, ... in some order. `place_of` gives the
/// row and the column, counted from 1, at which the number with an index was given.
pub(crate) fn check_permutation(
    shape: Shape,
    numbers: &[usize],
    place_of: &dyn Fn(usize) -> (usize, usize),
) -> Result<()> {
    let mut counts = vec![0_usize; shape.cells()];
    for &number in numbers.iter().filter(|&&number| number < shape.cells()) {
        counts[number] += 1;
    }
    let Some(missing) = counts.iter().position(|&count| count == 0) else {
        return Ok(());
    };
    let places = |tile: usize| {
        let indices = (0..numbers.len()).filter(move |&index| numbers[index] == tile);
        indices.map(place_of)
    };
    let cause = if let Some(&tile) = numbers.iter().find(|&&number| number >= shape.cells()) {
        format!("tile {tile} ({}) is too large for a {shape} board", spell(places(tile).take(1)))
    } else {
        let tile = counts.iter().position(|&count| count > 1).unwrap_or_default();
        let first_two = spell(places(tile).take(2));
        match counts[tile] {
            2 => format!("{} appears twice ({first_two})", name(tile)),
            count => format!("{} appears {count} times (first at {first_two})", name(tile)),
        }
    };
    Err(Error::input(format!("{cause}, and {} is missing", name(missing))))
}

fn name(tile: usize) -> String {
    if tile == 0 { "the blank (0)".to_owned() } else { format!("tile {tile}") }
}

fn spell(places: impl Iterator<Item = (usize, usize)>) -> String {
    match places.collect::<Vec<_>>()[..] {
        [(row, first), (same, second)] if row == same => {
            format!("{}, columns {first} and {second}", Place::Row(row))
        }
        ref places => list(places.iter().map(|&(row, column)| Place::Cell { row, column }), "and"),
    }
}
