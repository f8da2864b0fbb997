//! Positions and jumps as numbers, for the oracle.

use knobel_core::internal::{Array, Data, Numbers};
use knobel_core::{Notation, Request, Result};
use serde_json::{Value as Json, json};

use super::playable::{LATTICE, SYMBOLS};
use crate::model::{Jump, Lattice, Position, Solitaire};

const PEG: i64 = 1;
const EMPTY: i64 = 0;
const NO_HOLE: i64 = -1;

impl Solitaire {
    /// The rows, each up to its last hole.
    fn rows(&self, position: &Position) -> Vec<Vec<i64>> {
        let mut rows: Vec<Vec<i64>> = Vec::new();
        for hole in self.board.holes() {
            let (row, column) = self.board.row_and_column(hole);
            rows.resize(rows.len().max(row + 1), Vec::new());
            rows[row].resize(column, NO_HOLE);
            rows[row].push(if position.has_peg(hole) { PEG } else { EMPTY });
        }
        rows
    }

    /// The same, all equally long.
    fn grid(&self, position: &Position) -> Vec<Vec<i64>> {
        let mut rows = self.rows(position);
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        for row in &mut rows {
            row.resize(width, NO_HOLE);
        }
        rows
    }
}

impl Data for Solitaire {
    fn lists(&self, position: &Position) -> Json {
        let is_triangular = self.board.lattice() == Lattice::Triangular;
        json!(if is_triangular { self.rows(position) } else { self.grid(position) })
    }

    fn array(&self, position: &Position) -> Option<Array> {
        let grid = self.grid(position);
        let shape = vec![grid.len(), grid.first()?.len()];
        Some(Array { shape, items: grid.concat(), range: NO_HOLE..=PEG })
    }

    /// In text, a lone 1 among 0s may be the only empty hole. In a program's rows it is a peg.
    fn write_numbers(numbers: &Numbers, request: &Request) -> Result<Option<String>> {
        let is_padded_triangle = numbers.items.contains(&NO_HOLE)
            && (1..).zip(numbers.rows()).all(|(holes, row)| {
                row.iter().rposition(|&cell| cell != NO_HOLE).map(|last| last + 1) == Some(holes)
            });
        // The reader has the words for these doubts.
        if numbers.rows.is_empty()
            || request.text(&SYMBOLS).is_some()
            || is_padded_triangle && request.text(&LATTICE).is_none()
        {
            return Ok(None);
        }
        let symbol = |&cell: &i64| match cell {
            PEG => Some('o'),
            EMPTY => Some('.'),
            NO_HOLE => Some('#'),
            _ => None,
        };
        let rows: Option<Vec<String>> =
            numbers.rows().map(|row| row.iter().map(symbol).collect()).collect();
        Ok(rows.map(|rows| rows.join("/")))
    }

    fn actions(&self) -> Vec<String> {
        self.board.jumps().iter().map(|jump| self.write_move(jump)).collect()
    }

    fn action(&self, step: &Jump) -> Option<usize> {
        self.board.jumps().iter().position(|jump| jump == step)
    }
}
