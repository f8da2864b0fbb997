//! Counting with half a sweep, when the last peg is to stand in the one hole that starts empty.
//!
//! Such a game, played backwards with pegs and holes exchanged, is the same game. So the lines
//! from a position to the finish are as many as those from the start to its complement.

use knobel_core::Limit;
use rustc_hash::FxHashMap;

use super::Problem;
use super::narrow::Narrow;
use super::numbers::{Counts, Saturating};
use super::walk::Walk;
use crate::model::board::Hole;

/// The finish, if the problem is of this kind and has a table to tell which positions win.
pub(super) fn finish_of(problem: &Problem) -> Option<Hole> {
    let Problem { board, start, finishes: &[finish], table: Some(_), .. } = *problem else {
        return None;
    };
    (start.count() + 1 == board.size() && !start.has_peg(finish)).then_some(finish)
}

/// `None` if the count does not fit in 128 bits.
pub(super) fn count(
    space: &Narrow,
    problem: &Problem,
    finish: Hole,
) -> Result<Option<Counts>, Limit> {
    let jumps = problem.start.jumps_left();
    let walk = Walk::new(space, problem)?;
    let mut early = walk.begin([problem.start.clone()], &Saturating::from(1))?;
    let mut sizes = vec![1];
    for _ in 0..jumps / 2 {
        early = walk.forwards(&early, |_, _| true)?;
        sizes.push(early.len());
    }
    // With an even number of jumps, the middle layer is its own complement.
    let late = (jumps % 2 == 1).then(|| walk.forwards(&early, |_, _| true)).transpose()?;
    drop(walk);

    let mut total: u128 = 0;
    let _memory = problem.budget.reserve(3 * early.len() * size_of::<(u64, Saturating)>())?;
    let mut from_start = FxHashMap::default();
    from_start.reserve(early.len());
    from_start.extend(early.iter().copied());
    for &(key, lines) in late.as_ref().unwrap_or(&early).iter() {
        let (complement, images) = space.complement(key);
        let onwards = from_start.get(&complement).map_or(0, |lines| lines.get());
        if onwards == u128::MAX {
            return Ok(None);
        }
        total = total.saturating_add(lines.get().saturating_mul(onwards / images as u128));
    }
    let winning_layers = (0..=jumps).map(|made| sizes[made.min(jumps - made)]).collect();
    Ok(match total {
        0 => Some(Counts::default()),
        u128::MAX => None,
        _ => Some(Counts {
            by_finish: vec![(finish, total.into())],
            by_jump: Vec::new(),
            winning_layers,
        }),
    })
}
