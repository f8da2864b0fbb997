//! Positions and moves as numbers, for the oracle. Lists are stacks, and an array holds the peg of
//! each disc.

use knobel_core::internal::{Array, Data, DistanceTable, Numbers};
use knobel_core::{Error, Notation, Request, Result, Rules};
use serde_json::{Value as Json, json};

use crate::model::{Hanoi, MAX_PEGS, Move, Position};
use crate::solve::distances::HanoiDistances;

impl Data for Hanoi {
    fn lists(&self, position: &Position) -> Json {
        self.pegs.all().map(|peg| json!(position.stack(peg))).collect()
    }

    fn array(&self, position: &Position) -> Option<Array> {
        Some(Array {
            shape: vec![position.pegs.len()],
            items: position.pegs.iter().map(|&peg| peg.into()).collect(),
            range: 0..=i64::from(self.pegs.count - 1),
        })
    }

    fn write_numbers(numbers: &Numbers, _request: &Request) -> Result<Option<String>> {
        Ok(of_array(numbers).transpose()?.map(|position| position.to_string()))
    }

    fn read_numbers(&self, numbers: &Numbers) -> Option<Position> {
        of_array(numbers)?.ok().filter(|position| self.check_position(position).is_ok())
    }

    fn actions(&self) -> Vec<String> {
        self.pegs.arcs().map(|step| self.write_move(&step)).collect()
    }

    fn action(&self, step: &Move) -> Option<usize> {
        self.pegs.arcs().position(|arc| arc == *step)
    }

    fn distance_table(&self) -> Option<Box<dyn DistanceTable<Position>>> {
        Some(Box::new(HanoiDistances::new(self)?))
    }
}

/// The position of a flat array.
fn of_array(numbers: &Numbers) -> Option<Result<Position>> {
    let peg = |(disc, &item): (usize, &i64)| {
        u8::try_from(item).ok().filter(|&peg| peg < MAX_PEGS).ok_or_else(|| {
            Error::input(format!(
                "disc {disc} is on peg {item}, but an array counts the pegs from 0 to {}",
                MAX_PEGS - 1
            ))
        })
    };
    (numbers.is_array && numbers.rows.is_empty())
        .then(|| Position::new((1..).zip(&numbers.items).map(peg).collect::<Result<_>>()?))
}
