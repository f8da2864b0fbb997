//! Shortening a plan by trying other choices. Plans are so cheap that thousands can be compared.

use knobel_core::{Budget, Rng};
use num_bigint::BigUint;

use super::frame_stewart::moves;
use super::leg::Leg;
use super::phases;
use super::phases::{Whim, Whims};

/// The plans that are tried have this many discs between them.
const EFFORT: usize = 200_000;
/// After so many plans in a row that are no better, it starts afresh.
const PATIENCE: usize = 300;

/// The legs that `whims` lead to, and their length.
pub(super) fn measured(
    pegs: u8,
    start: &[u8],
    goal: &[u8],
    whims: &mut Whims,
) -> (Vec<Leg>, BigUint) {
    let mut legs = Vec::new();
    phases::plan(start, goal, u8::MAX >> (8 - pegs), whims, &mut legs);
    let length = legs.iter().map(|&leg| moves(leg)).sum();
    (legs, length)
}

/// The shortest plan that hill climbing finds, from either end, until the budget stops it.
pub(super) fn best(pegs: u8, start: &[u8], goal: &[u8], budget: &Budget) -> (Vec<Leg>, BigUint) {
    let mut best = measured(pegs, start, goal, &mut Whims::default());
    let (mut rng, mut tries, mut is_backwards) =
        (Rng::seeded(0), EFFORT / start.len().max(16), false);
    while tries > 0 {
        is_backwards = !is_backwards;
        let (from, to) = if is_backwards { (goal, start) } else { (start, goal) };
        let (mut whims, mut record, mut misses) = (Whims::default(), None, 0);
        while misses < PATIENCE && tries > 0 {
            if budget.check().is_err() {
                return best;
            }
            let mut changed = changed(&whims, &mut rng);
            let (mut legs, length) = measured(pegs, from, to, &mut changed);
            (tries, misses) = (tries - 1, misses + 1);
            if record.as_ref().is_some_and(|record| length > *record) {
                continue;
            }
            if record.as_ref() != Some(&length) {
                misses = 0;
            }
            (whims, record) = (changed, Some(length.clone()));
            if length < best.1 {
                if is_backwards {
                    legs = legs.into_iter().rev().map(Leg::reversed).collect();
                }
                best = (legs, length);
            }
        }
    }
    best
}

fn changed(whims: &Whims, rng: &mut Rng) -> Whims {
    let mut choices: Vec<_> = whims.keys().copied().collect();
    choices.sort_unstable();
    let mut whims = whims.clone();
    if let Some(&choice) = rng.pick(&choices) {
        whims.insert(choice, Whim { parked: rng.index(9).cast_signed() - 4, last: rng.index(4) });
    }
    whims
}
