//! Games in which a move touches one heap, by Bouton's rule (1901) on the heaps' Grundy values.
//!
//! A heap's value is the least that none of its moves leads to; in Nim it is the size. Add the values
//! in binary without carrying. Every move changes this nim-sum, and from a sum that is not zero some
//! move makes it zero. So whoever can hand over a zero sum makes the last move.
//!
//! In misère play the rule holds with one change: once no value is over 1, hand over a sum of 1.
//! But only if no move splits a heap, and every heap of value 0 that has a move has one to value 1.
//! Ferguson (1974) showed that subtraction games are such. So are Nim and marbles; Kayles is not.

use knobel_core::answer::Note;
use knobel_core::text::counted;
use knobel_core::{Budget, Limit};

use super::theory::{Convention, Found, Theory};
use crate::model::position::{Heap, Position};

/// More heaps than this are summed but not listed.
const MAX_LISTED: usize = 40;

/// The Grundy values of a rule.
pub(crate) trait Values {
    fn of(&self, heap: Heap) -> u64;

    /// Adds the moves that give `heap`, which is at `index`, the value `target`.
    fn moves_to(
        &self,
        index: usize,
        heap: Heap,
        target: u64,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<(), Limit>;

    /// How the values are known, in a sentence. Nim's are the sizes, and need none.
    fn source(&self) -> Option<String>;
}

/// All that Bouton's rule needs to know of some heaps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Total {
    pub sum: u64,
    /// How many values are over 1.
    large: usize,
}

impl Total {
    pub fn of(values: impl Iterator<Item = u64>) -> Self {
        values.fold(Self { sum: 0, large: 0 }, |Self { sum, large }, value| Self {
            sum: sum ^ value,
            large: large + usize::from(value > 1),
        })
    }

    /// The value that one more heap must have for the player to move to lose.
    fn losing_complement(self, convention: Convention) -> u64 {
        self.sum ^ u64::from(convention == Convention::Misere && self.large == 0)
    }

    pub fn mover_wins(self, convention: Convention) -> bool {
        self.losing_complement(convention) != 0
    }
}

pub(crate) struct Sum<'a> {
    pub values: &'a dyn Values,
    pub convention: Convention,
}

impl Sum<'_> {
    pub fn total(&self, position: &Position) -> Total {
        Total::of(position.each().map(|heap| self.values.of(heap)))
    }

    /// Each heap's size and value, and their nim-sum.
    pub fn table(&self, position: &Position) -> Note {
        let sized = self.values.source().is_some();
        let largest = position.each().map(|heap| self.values.of(heap)).max().unwrap_or(0);
        let digits = format!("{largest:b}").len();
        let row = |name: String, size: String, value: u64| {
            let cells = [Some(name), sized.then_some(size), Some(value.to_string())];
            cells.into_iter().flatten().chain([format!("{value:0digits$b}")]).collect()
        };
        let heading: &[_] =
            if sized { &["", "size", "value", "binary"] } else { &["", "size", "binary"] };
        let mut table = vec![heading.iter().map(|&word| word.to_owned()).collect()];
        if position.heaps().len() <= MAX_LISTED {
            table.extend((1..).zip(position.each()).map(|(number, heap)| {
                row(format!("heap {number}"), heap.to_string(), self.values.of(heap))
            }));
        }
        table.push(row("nim-sum".to_owned(), String::new(), self.total(position).sum));
        Note::Table(table)
    }

    fn moral(&self, position: &Position) -> String {
        let Total { sum, large } = self.total(position);
        let is_nim = self.values.source().is_none();
        let singles = position.heaps().iter().filter(|&&heap| heap == 1).count();
        match (self.convention, large, sum) {
            (Convention::Misere, 0, _) if is_nim => format!(
                "No heap is larger than 1, so every move takes one. With {} left, the last falls to {}.",
                counted(singles, "counter"),
                if sum == 0 { "the opponent" } else { "the player to move" }
            ),
            (Convention::Misere, 1, _) if is_nim => "Only one heap is larger than 1, and here misère play parts from the nim-sum: \
                 cut that heap to 0 or 1, so as to leave an odd number of single counters."
                .into(),
            (Convention::Misere, 0 | 1, _) => "Under this rule, misère play follows the nim-sum until a move can \
                 leave no value over 1, as one can here. Then the aim is to hand over an odd number of 1s."
                .into(),
            (_, _, 0) => "The nim-sum adds each binary column without carrying. It is 0, and every move \
                 makes it something else, which the opponent can bring back to 0."
                .into(),
            _ => "The nim-sum adds each binary column without carrying. A winning move makes it 0; every \
                 reply spoils that, and the next move restores it."
                .into(),
        }
    }
}

impl Theory for Sum<'_> {
    fn mover_wins(&mut self, position: &Position, _budget: &Budget) -> Result<bool, Limit> {
        Ok(self.total(position).mover_wins(self.convention))
    }

    /// A winning move gives its heap the one value that cancels all the others.
    fn winning_moves(
        &mut self,
        position: &Position,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let total = self.total(position);
        for (index, heap) in position.each().enumerate() {
            let value = self.values.of(heap);
            let others =
                Total { sum: total.sum ^ value, large: total.large - usize::from(value > 1) };
            let target = others.losing_complement(self.convention);
            if target != value && !found.is_full() {
                self.values.moves_to(index, heap, target, found, budget)?;
            }
        }
        Ok(())
    }

    fn explain(&self, position: &Position) -> Vec<Note> {
        let source = self.values.source().map(|source| {
            format!("A heap plays like a Nim heap of its Grundy value: the least that no move on it leads to. {source}").into()
        });
        source.into_iter().chain([self.table(position), self.moral(position).into()]).collect()
    }
}

/// Heaps in equal pairs, in normal play. This needs no values, which may be out of reach.
pub(crate) struct Mirror;

impl Mirror {
    pub fn applies(position: &Position) -> bool {
        let heaps: Vec<Heap> = position.sorted().each().collect();
        heaps.chunks(2).all(|pair| matches!(pair, [one, other] if one == other))
    }
}

impl Theory for Mirror {
    fn mover_wins(&mut self, _: &Position, _: &Budget) -> Result<bool, Limit> {
        Ok(false)
    }

    fn winning_moves(&mut self, _: &Position, _: &mut Found, _: &Budget) -> Result<(), Limit> {
        Ok(())
    }

    fn explain(&self, _: &Position) -> Vec<Note> {
        vec![
            "The heaps come in equal pairs, so the opponent can copy every move on its twin."
                .into(),
        ]
    }
}
