//! Positions and moves as numbers, for the oracle. Lists are stacks, and an array holds the peg of
//! each disc.

use knobel_core::internal::{Array, Data, DistanceTable, Numbers};
use knobel_core::{Error, Notation, Request, Result, Rules};
use serde_json::{Value as Json, json};

use super::parse::Towers;
use super::playable::towers;
use crate::model::{Hanoi, Labels, MAX_PEGS, Move, Position};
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

    fn write_numbers(numbers: &Numbers, request: &Request) -> Result<Option<String>> {
        let Towers { pegs, labels } = towers(request)?;
        let Some(position) = of_array(numbers).transpose()? else {
            return check_one_reading(numbers, pegs.unwrap_or(3), labels).map(|()| None);
        };
        if labels == Labels::From1 {
            return Err(Error::input("an array counts the pegs from 0, against `notation=from1`"));
        }
        Ok(Some(position.to_string()))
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

/// The reader takes a flat list for a stack if it can. Among a program's lists of pegs, the one
/// that happens to be a stack too would be misread.
fn check_one_reading(numbers: &Numbers, pegs: u8, labels: Labels) -> Result<()> {
    let items = &numbers.items;
    let last_peg = i64::from(pegs) - i64::from(labels == Labels::From0);
    let is_stack =
        numbers.rows.is_empty() && items.iter().rev().zip(1..).all(|(&it, disc)| it == disc);
    // `[1]` from 1 is a disc on the first peg, either way.
    let differ = labels == Labels::From0 || labels == Labels::From1 && items.len() > 1;
    if is_stack && differ && items.first().is_some_and(|&largest| largest <= last_peg) {
        return Err(Error::input(format!(
            "{numbers} may be one stack or the peg of each disc: give all the stacks, or letters"
        )));
    }
    Ok(())
}
