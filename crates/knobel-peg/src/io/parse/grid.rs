//! From where symbols stand in a picture to a lattice and columns on it.

use knobel_core::Result;
use num_integer::Integer;

use super::cells::{Cells, Mark};
use crate::model::{Coord, Lattice, MAX_SIDE, too_large};

/// The lattice, `given` or inferred, and the place of each mark.
pub(super) fn arrange(cells: &Cells, given: Option<Lattice>) -> Result<(Lattice, Vec<Coord>)> {
    let (lattice, columns) = in_columns(cells, given)?;
    if columns.iter().any(|&column| column >= MAX_SIDE) {
        return Err(too_large());
    }
    let coords =
        cells.marks.iter().zip(columns).map(|(mark, at)| Coord::from_indices(mark.row, at));
    Ok((lattice, coords.collect()))
}

fn in_columns(cells: &Cells, given: Option<Lattice>) -> Result<(Lattice, Vec<usize>)> {
    let marks = &cells.marks;
    let rows: Vec<&[Mark]> = marks.chunk_by(|left, right| left.row == right.row).collect();
    if given != Some(Lattice::Square) && is_triangle(&rows) {
        return Ok((Lattice::Triangular, rows.iter().flat_map(|row| 0..row.len()).collect()));
    }
    let lattice = given.unwrap_or(Lattice::Square);
    let offsets = || marks.iter().map(|mark| mark.offset);
    let touching = rows.iter().flat_map(|row| gaps(row)).any(|gap| gap == 1);
    if cells.is_table || touching || rows.iter().all(|row| row.len() == 1) {
        return Ok((lattice, columns(offsets(), 1)));
    }

    // The cells are spaced apart: in columns, or with each row half a cell off the one above.
    let pitch = rows.iter().flat_map(|row| gaps(row)).fold(0, |pitch, gap| gap.gcd(&pitch));
    let out_of_line = |skew: usize| {
        let phase = |mark: &Mark| (mark.offset + mark.row * skew) % pitch;
        marks.iter().find(|mark| phase(mark) != phase(&marks[0]))
    };
    let Some(stray) = out_of_line(0) else { return Ok((lattice, columns(offsets(), pitch))) };
    if given != Some(Lattice::Square) && pitch % 2 == 0 && out_of_line(pitch / 2).is_none() {
        let slanted = marks.iter().map(|mark| mark.offset + mark.row * pitch / 2);
        return Ok((Lattice::Triangular, columns(slanted, pitch)));
    }
    Err(stray.error(
        "does not line up with the first row; draw the rows without spaces, with # for no hole",
    ))
}

/// Whether the rows have 1, 2, 3, ... cells, with no gap among them.
fn is_triangle(rows: &[&[Mark]]) -> bool {
    let is_even = |row: &[Mark]| gaps(row).min() == gaps(row).max();
    let fits = |(index, row): (usize, &&[Mark])| {
        row[0].row == index && row.len() == index + 1 && is_even(row)
    };
    rows.len() > 1 && rows.iter().enumerate().all(fits)
}

fn gaps(row: &[Mark]) -> impl Iterator<Item = usize> {
    row.windows(2).map(|pair| pair[1].offset - pair[0].offset)
}

/// Takes off the indentation that all rows share.
fn columns(offsets: impl Iterator<Item = usize> + Clone, pitch: usize) -> Vec<usize> {
    let indent = offsets.clone().min().unwrap_or(0);
    offsets.map(|offset| (offset - indent) / pitch).collect()
}
