//! A rule's Grundy values up to some heap, and what stands out in them.

use knobel_core::{Budget, Limit};

use super::classes::Tally;
use super::fibonacci::FibonacciTable;
use super::options::index;
use super::period::Period;
use super::sparse::{parity_of_splits, rare_heaps};
use super::table::Table;
use crate::model::code::Code;
use crate::model::position::Heap;
use crate::solve::formulas::Formula;
use crate::solve::sums::Values;

pub(crate) struct Summary {
    /// The last heap that has a value. Short of a limit, it is the one that was asked for.
    pub last: u64,
    pub limit: Option<Limit>,
    pub value: Box<dyn Fn(u64) -> u64 + Send + Sync>,
    /// The last heap whose value was computed from its moves, and not from a period or a formula.
    pub computed_to: Option<u64>,
    pub period: Option<Period>,
    /// The first heap with the largest value.
    pub largest_at: u64,
    pub rare: Option<Rare>,
}

/// The rare values among those computed, under the mask that makes them fewest.
pub(crate) struct Rare {
    pub mask: u16,
    /// The parity of the heaps on which the classes change places, if they do.
    pub swapped_on: Option<usize>,
    /// Each once, in order.
    pub values: Vec<u16>,
    pub heaps: usize,
    pub last_heap: Option<usize>,
}

impl Summary {
    pub fn of_formula(formula: Formula, last: u64) -> Self {
        let (largest_at, period) = match formula {
            Formula::Max(most) => {
                let proved = most <= last / 2;
                (last.min(most), proved.then(|| Period { start: 0, length: most + 1 }))
            }
            Formula::Marbles => (if last < 4 { last.min(1) } else { last & !1 }, None),
            _ => (last, None),
        };
        let value = Box::new(move |heap| formula.value(heap));
        Self { last, limit: None, value, computed_to: None, period, largest_at, rare: None }
    }

    /// Of heaps that nobody has moved on.
    pub fn of_fibonacci(last: u64, budget: &Budget) -> Result<Self, Limit> {
        let mut table = FibonacciTable::new(budget)?;
        let limit = table.cover(last, budget).err();
        let last = table.known_up_to().ok_or(limit.unwrap_or(Limit::Effort))?;
        let value = Box::new(move |heap| table.of(Heap::fresh(heap)));
        let largest_at = (0..=last).rev().max_by_key(|&heap| value(heap)).unwrap_or(0);
        Ok(Self {
            last,
            limit,
            value,
            computed_to: Some(last),
            period: None,
            largest_at,
            rare: None,
        })
    }

    /// Unless `compute_all` is set, a proved period gives the values after it.
    pub fn of_code(
        code: &Code,
        last: u64,
        compute_all: bool,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let mut table = Table::new(code, last, budget)?;
        let covered = if compute_all {
            table.compute(last / table.scale, budget)
        } else {
            table.cover(last, budget)
        };
        let limit = covered.and_then(|()| table.seek_period(budget)).err();
        let last = last.min(table.known_up_to().ok_or(limit.unwrap_or(Limit::Effort))?);

        let (values, scale) = (&table.values, table.scale);
        let largest = values.iter().copied().max().unwrap_or(0);
        let largest_at =
            values.iter().position(|&value| value == largest).unwrap_or(0) as u64 * scale;
        let computed_to = Some(last.min((values.len() as u64).saturating_mul(scale) - 1));
        let (period, rare) =
            (table.period(), code.splits().then(|| Rare::among(code, values, largest)));
        let value = Box::new(move |heap| table.value(heap).into());
        Ok(Self { last, limit, value, computed_to, period, largest_at, rare })
    }
}

impl Rare {
    fn among(code: &Code, values: &[u16], largest: u16) -> Self {
        let mut tally = Tally::default();
        tally.catch_up(values);
        let classes = tally.best_classes(parity_of_splits(code));
        let (mut occurs, mut heaps, mut last_heap) =
            (vec![false; index(largest.into()) + 1], 0, None);
        for heap in rare_heaps(classes, values) {
            occurs[usize::from(values[heap])] = true;
            (heaps, last_heap) = (heaps + 1, Some(heap));
        }
        let values = (0..=largest).filter(|&value| occurs[usize::from(value)]).collect();
        Self {
            mask: classes.mask,
            swapped_on: classes.parity.map(|kept| 1 - kept),
            values,
            heaps,
            last_heap,
        }
    }
}
