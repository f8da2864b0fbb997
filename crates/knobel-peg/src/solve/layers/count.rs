//! Counting solutions.
//!
//! A key's tally is the number of lines to all the positions that it stands for, taken together.
//! Those positions have equal shares, so tallies simply add up, whatever the symmetry.

use knobel_core::Limit;
use num_bigint::BigUint;

use super::layer::Layer;
use super::narrow::Narrow;
use super::numbers::{Counts, Number, Saturating};
use super::space::{Space, Wide};
use super::walk::Walk;
use super::{Problem, halves};
use crate::model::board::Hole;
use crate::model::position::Position;

/// Counts the solutions, and splits them by their first jump too if `by_jump`.
pub(crate) fn count(problem: &Problem, by_jump: bool) -> Result<Counts, Limit> {
    if let Some(space) = Narrow::new(problem) {
        let counts = match halves::finish_of(problem).filter(|_| !by_jump) {
            Some(finish) => halves::count(&space, problem, finish)?,
            None => count_in::<_, Saturating>(&space, problem, by_jump)?,
        };
        if let Some(counts) = counts {
            return Ok(counts);
        }
    }
    let problem = Problem { table: None, ..*problem };
    count_in::<_, BigUint>(&Wide::new(&problem), &problem, by_jump)?.ok_or(Limit::Effort)
}

/// `None` if `N` is too small.
pub(super) fn count_in<S: Space, N: Number>(
    space: &S,
    problem: &Problem,
    by_jump: bool,
) -> Result<Option<Counts>, Limit> {
    let Problem { board, start, finishes, budget, .. } = *problem;
    let walk = Walk::<S, N>::new(space, problem)?;
    // Without a table, only the way back tells which positions win.
    let goes_back = by_jump || problem.table.is_none();

    // 1. Forwards, counting the lines from the start.
    let mut layer = walk.begin([start.clone()], &N::from(1))?;
    let (mut winning_layers, mut passed) = (vec![1], Vec::new());
    for _ in 0..start.jumps_left() {
        let next = walk.forwards(&layer, |_, _| true)?;
        if next.len() == 0 {
            return Ok(Some(Counts::default()));
        }
        winning_layers.push(next.len());
        let done = std::mem::replace(&mut layer, next);
        if goes_back {
            passed.push(done.into_keys(space.heap_bytes(), budget)?);
        }
    }
    let last_peg = |hole| Position::occupying(board, [hole]);
    let reached = layer.iter().flat_map(|(key, _)| space.position(key).pegs().collect::<Vec<_>>());
    let symmetries = problem.symmetries();
    let mut ends: Vec<Hole> =
        reached.flat_map(|hole| symmetries.iter().map(move |turn| turn.image(hole))).collect();
    ends.retain(|hole| finishes.binary_search(hole).is_ok());
    ends.sort_unstable();
    ends.dedup();
    if ends.is_empty() {
        return Ok(Some(Counts::default()));
    }
    let Some(by_finish) = shared_out(space, &layer, &ends, last_peg) else { return Ok(None) };
    let mut counts = Counts { by_finish, by_jump: Vec::new(), winning_layers };

    // 2. Backwards, counting the lines to the finishes, as far as the layer after the start.
    if goes_back {
        layer = walk.begin(ends.into_iter().map(last_peg), &N::from(1))?;
        counts.winning_layers[passed.len()] = layer.len();
        while let Some(earlier) = passed.pop().filter(|_| !passed.is_empty()) {
            layer = walk.backwards(&layer, &earlier)?;
            counts.winning_layers[passed.len()] = layer.len();
        }
    }
    if by_jump {
        let jumps: Vec<_> = board.legal_jumps(start).collect();
        let shares = shared_out(space, &layer, &jumps, |jump| start.flipped(jump));
        return Ok(shares.map(|by_jump| Counts { by_jump, ..counts }));
    }
    Ok(Some(counts))
}

/// Splits each tally of `layer` evenly among the `items` whose position has its key.
fn shared_out<S: Space, N: Number, I: Copy>(
    space: &S,
    layer: &Layer<S::Key, N>,
    items: &[I],
    position: impl Fn(I) -> Position,
) -> Option<Vec<(I, BigUint)>> {
    let keys: Vec<_> = items.iter().map(|&item| space.key(&position(item))).collect();
    let tallied = items.iter().zip(&keys).filter_map(|(&item, key)| {
        let (lines, images) = (layer.get(key)?, keys.iter().filter(|&other| other == key).count());
        Some(lines.exact().map(|lines| (item, lines / images)))
    });
    tallied.collect()
}
