//! Which theory decides a position, and what a game keeps between questions.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard};

use knobel_core::internal::lock;
use knobel_core::{Budget, Limit};

use super::fibonacci::OneHeap;
use super::formulas::Formula;
use super::grundy::{FibonacciTable, Scattered, Table};
use super::kayles::MisereKayles;
use super::moore::Moore;
use super::search::{Guided, Search};
use super::sums::{Mirror, Sum, Values};
use super::theory::{Convention, Theory};
use super::wythoff::Wythoff;
use crate::model::code::Take;
use crate::model::position::Position;
use crate::model::variant::Rule;

const KAYLES: [Take; 2] = [Take { amount: 1, digit: 7 }, Take { amount: 2, digit: 7 }];

/// Up to this size a Fibonacci heap's values come in about a second, and give every winning move.
const QUICK_FIBONACCI: u64 = 1 << 18;
/// A search could never finish a larger heap than this,
const LARGEST_SEARCHED: u64 = 1 << 28;
/// or than this, if its moves grow with it.
const LARGEST_BRANCHING: u64 = 1 << 16;

type Question<'a> = &'a mut dyn FnMut(&mut dyn Theory) -> Result<(), Limit>;

#[derive(Default)]
pub(crate) struct Knowledge {
    table: Option<Table>,
    scattered: Option<Scattered>,
    fibonacci: Option<FibonacciTable>,
    search: Option<Search>,
}

#[derive(Clone, Default)]
pub(crate) struct Shared(Arc<Mutex<Knowledge>>);

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, Knowledge> {
        lock(&self.0)
    }
}

impl fmt::Debug for Shared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Knowledge")
    }
}

impl Knowledge {
    /// Puts `ask` to the cheapest theory that is exact for `position`.
    pub fn consult(
        &mut self,
        (rule, convention): (&Rule, Convention),
        position: &Position,
        budget: &Budget,
        ask: Question<'_>,
    ) -> Result<(), Limit> {
        let (normal, largest) = (convention == Convention::Normal, position.largest());
        let mut by_formula = |formula: Formula| ask(&mut Sum { values: &formula, convention });
        let values: &dyn Values = match rule {
            Rule::Nim => return by_formula(Formula::Nim),
            Rule::Marbles => return by_formula(Formula::Marbles),
            Rule::Max(most) => return by_formula(Formula::Max(most.get())),
            Rule::Wythoff => return ask(&mut Wythoff(convention)),
            Rule::Moore(most) => return ask(&mut Moore::new(most.get(), convention, position)),
            Rule::Code(code) if code.is_subtraction() && code.takes_up_to(largest).len() == 2 => {
                return by_formula(Formula::Pair(code.takes[0].amount, code.takes[1].amount));
            }
            _ if normal && Mirror::applies(position) => return ask(&mut Mirror),
            Rule::Fibonacci if is_one_heap(position, convention) => {
                return ask(&mut OneHeap(convention));
            }
            Rule::Fibonacci if !normal && largest > LARGEST_BRANCHING => return Err(Limit::Effort),
            Rule::Fibonacci => {
                let values = filled(&mut self.fibonacci, || FibonacciTable::new(budget))?;
                values.cover(largest, budget)?;
                if normal {
                    return ask(&mut Sum { values, convention });
                }
                values
            }
            Rule::Code(code) if Scattered::pays(code, position) => {
                let values = filled(&mut self.scattered, || Scattered::new(code, budget))?;
                values.cover(position, budget)?;
                return ask(&mut Sum { values, convention });
            }
            Rule::Code(code) => {
                let is_kayles = *code.takes == KAYLES;
                let by_values = normal || is_kayles || code.is_subtraction();
                if !by_values
                    && largest > if code.splits() { LARGEST_BRANCHING } else { LARGEST_SEARCHED }
                {
                    return Err(Limit::Effort);
                }
                self.table.take_if(|table| !table.serves(largest));
                let values = filled(&mut self.table, || Table::new(code, largest, budget))?;
                values.cover(largest, budget)?;
                if is_kayles && !normal {
                    return ask(&mut MisereKayles(Sum { values, convention: Convention::Normal }));
                } else if by_values {
                    return ask(&mut Sum { values, convention });
                }
                values
            }
        };
        let search = filled(&mut self.search, || Search::new(rule, convention, budget))?;
        ask(&mut Guided { search, values })
    }
}

fn is_one_heap(position: &Position, convention: Convention) -> bool {
    let settles_all = |won| won == 0 || (won == 1 && position.largest() > QUICK_FIBONACCI);
    OneHeap::heaps_in_play(position) <= 1
        || (convention == Convention::Normal
            && settles_all(OneHeap(convention).won_heaps(position)))
}

fn filled<T>(
    place: &mut Option<T>,
    make: impl FnOnce() -> Result<T, Limit>,
) -> Result<&mut T, Limit> {
    Ok(match place {
        Some(there) => there,
        None => place.insert(make()?),
    })
}
