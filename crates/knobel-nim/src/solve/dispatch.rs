//! Which theory decides a position: a closed form, then Grundy values, then search.

use knobel_core::{Budget, Limit};

use super::cache::Cache;
use super::fibonacci::OneHeap;
use super::formulas::Formula;
use super::game::Nim;
use super::grundy::{FibonacciTable, GrundyTable, ReachableValues};
use super::kayles::MisereKayles;
use super::moore::Moore;
use super::search::{GuidedSearch, Search};
use super::sums::{DisjunctiveSum, HeapValues, MirrorStrategy};
use super::theory::Theory;
use super::wythoff::Wythoff;
use crate::model::{Code, Convention, Position, Rule, Take};

const KAYLES: [Take; 2] = [Take { amount: 1, digit: 7 }, Take { amount: 2, digit: 7 }];

/// Up to this size a Fibonacci heap's values come in about a second, and give every winning move.
const MAX_QUICK_FIBONACCI: u64 = 1 << 18;
/// A search could never finish a larger heap than this.
const MAX_SEARCHED: u64 = 1 << 28;
/// The same where the number of moves grows with the heap.
const MAX_SEARCHED_BRANCHING: u64 = 1 << 16;

/// What is asked of a theory. It may be asked again after it has run out of memory.
pub(super) type Query<'a> = &'a mut dyn FnMut(&mut dyn Theory) -> Result<(), Limit>;

/// Puts `query` to the cheapest theory that is exact for `position`.
pub(super) fn dispatch(
    nim: &Nim,
    position: &Position,
    budget: &Budget,
    query: Query<'_>,
) -> Result<(), Limit> {
    let convention = nim.convention;
    let mut by_formula =
        |formula: Formula| query(&mut DisjunctiveSum { values: &formula, convention });
    match &nim.rule {
        Rule::Nim => by_formula(Formula::Nim),
        Rule::Marbles => by_formula(Formula::Marbles),
        Rule::Max(max) => by_formula(Formula::Max(max.get())),
        Rule::Wythoff => query(&mut Wythoff(convention)),
        Rule::Moore(max) => query(&mut Moore::new(max.get(), convention, position)),
        Rule::Code(code)
            if code.is_subtraction() && code.takes_up_to(position.largest()).len() == 2 =>
        {
            by_formula(Formula::Pair(code.takes[0].amount, code.takes[1].amount))
        }
        _ if convention == Convention::Normal && MirrorStrategy::applies(position) => {
            query(&mut MirrorStrategy)
        }
        Rule::Fibonacci if is_one_heap(position, convention) => query(&mut OneHeap(convention)),
        Rule::Fibonacci => {
            nim.caches.lend(budget, &mut |cache| fibonacci(nim, position, cache, budget, query))
        }
        Rule::Code(code) => nim
            .caches
            .lend(budget, &mut |cache| take_and_break(nim, code, position, cache, budget, query)),
    }
}

fn is_one_heap(position: &Position, convention: Convention) -> bool {
    let decides = |won| won == 0 || (won == 1 && position.largest() > MAX_QUICK_FIBONACCI);
    OneHeap::heaps_in_play(position) <= 1
        || (convention == Convention::Normal && decides(OneHeap(convention).won_heaps(position)))
}

fn fibonacci(
    nim: &Nim,
    position: &Position,
    cache: &mut Cache,
    budget: &Budget,
    query: Query<'_>,
) -> Result<(), Limit> {
    let (convention, largest) = (nim.convention, position.largest());
    if convention == Convention::Misere && largest > MAX_SEARCHED_BRANCHING {
        return Err(Limit::Effort);
    }
    let values = cache.fibonacci.get_or_insert_with(FibonacciTable::default);
    values.extend_to(largest, budget)?;
    match convention {
        Convention::Normal => query(&mut DisjunctiveSum { values, convention }),
        Convention::Misere => query(&mut search(nim, &mut cache.search, values)),
    }
}

fn take_and_break(
    nim: &Nim,
    code: &Code,
    position: &Position,
    cache: &mut Cache,
    budget: &Budget,
    query: Query<'_>,
) -> Result<(), Limit> {
    let (convention, largest) = (nim.convention, position.largest());
    if ReachableValues::is_cheaper(code, position) {
        let values = cache.reachable.get_or_insert_with(|| ReachableValues::new(code));
        values.extend_to(position, budget)?;
        return query(&mut DisjunctiveSum { values, convention });
    }

    let is_sum = convention == Convention::Normal || code.is_subtraction();
    let is_kayles = *code.takes == KAYLES;
    let max_searched = if code.splits() { MAX_SEARCHED_BRANCHING } else { MAX_SEARCHED };
    if !is_sum && !is_kayles && largest > max_searched {
        return Err(Limit::Effort);
    }
    cache.table.take_if(|table| !table.serves(largest));
    let values = cache.table.get_or_insert_with(|| GrundyTable::new(code, largest));
    values.extend_to(largest, budget)?;
    if is_sum {
        query(&mut DisjunctiveSum { values, convention })
    } else if is_kayles {
        query(&mut MisereKayles(DisjunctiveSum { values, convention: Convention::Normal }))
    } else {
        query(&mut search(nim, &mut cache.search, values))
    }
}

fn search<'a>(
    nim: &Nim,
    cached: &'a mut Option<Search>,
    values: &'a dyn HeapValues,
) -> GuidedSearch<'a> {
    GuidedSearch {
        search: cached.get_or_insert_with(|| Search::new(&nim.rule, nim.convention)),
        values,
    }
}
