//! The rules whose Grundy values have a closed form.

use std::iter;

use knobel_core::{Budget, Limit};

use super::sums::HeapValues;
use super::theory::MoveBuffer;
use crate::model::{Heap, Move, Rule};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Formula {
    Nim,
    /// An even heap has half its size for its value, and the heap 2n + 1 has the value of n. The
    /// last marble, which may be taken, makes the heaps 1 and 2 change values.
    Marbles,
    Max(u64),
    /// A subtraction set of two amounts, the smaller first.
    Pair(u64, u64),
}

impl Formula {
    /// The formula for a rule that lets any amount up to some bound be taken.
    pub fn of(rule: &Rule) -> Option<Self> {
        match rule {
            Rule::Nim => Some(Self::Nim),
            Rule::Marbles => Some(Self::Marbles),
            Rule::Max(max) => Some(Self::Max(max.get())),
            _ => None,
        }
    }

    pub fn value(self, size: u64) -> u64 {
        let modulo = |period: Option<u64>| period.map_or(size, |period| size % period);
        match self {
            Self::Nim => size,
            Self::Marbles => match size.checked_shr(size.trailing_ones()).unwrap_or(0) {
                0 => u64::from(size > 0),
                2 => 0,
                even => even / 2,
            },
            Self::Max(max) => modulo(max.checked_add(1)),
            Self::Pair(small, large) => match modulo(small.checked_add(large)) {
                place if place / small % 2 == 1 => 1,
                place if place < large => 0,
                _ => 2,
            },
        }
    }
}

impl HeapValues for Formula {
    fn of(&self, heap: Heap) -> u64 {
        self.value(heap.size)
    }

    fn moves_to(
        &self,
        index: usize,
        heap: Heap,
        target: u64,
        found: &mut MoveBuffer,
        _: &Budget,
    ) -> Result<(), Limit> {
        let (size, value) = (heap.size, self.value(heap.size));
        let sizes: Vec<u64> = match *self {
            Self::Nim => vec![target],
            Self::Marbles => {
                let first = if target < 2 { Some(2 - target) } else { target.checked_mul(2) };
                let alike = iter::successors(first, |size| size.checked_mul(2)?.checked_add(1));
                let least = size - Rule::Marbles.max_take(heap);
                alike.chain([0]).filter(|&left| left >= least).collect()
            }
            Self::Max(_) if target < value => vec![size - (value - target)],
            Self::Max(max) => {
                let short = max.checked_sub(target);
                short
                    .and_then(|short| (size - value).checked_sub(short)?.checked_sub(1))
                    .into_iter()
                    .collect()
            }
            Self::Pair(small, large) => {
                [small, large].iter().filter_map(|&take| size.checked_sub(take)).collect()
            }
        };
        let fitting = sizes.into_iter().filter(|&left| left < size && self.value(left) == target);
        found.extend(fitting.map(|left| Move::new(index, size - left)));
        Ok(())
    }

    fn provenance(&self) -> Option<String> {
        Some(match *self {
            Self::Nim => return None,
            Self::Marbles => {
                "The value is 0 at 0 and at 2, 5, 11, 23, ..., and 1 at 1, 3, 7, 15, ... \
                Any other even heap has half its size, and a heap of 2n + 1 the value of n."
                    .to_owned()
            }
            Self::Max(max) => {
                format!("It is what is left on dividing by {}.", u128::from(max) + 1)
            }
            Self::Pair(small, large) => format!(
                "With the amounts {small} and {large}, the values repeat every {}.",
                u128::from(small) + u128::from(large)
            ),
        })
    }
}
