//! Every solution, one after another.
//!
//! A depth-first search that sets out along a known solution. It backs up from the end, where the
//! games are small, so the first solutions come at once on any board.

use std::ops::ControlFlow;

use knobel_core::{Budget, Limit, Rules};
use rustc_hash::FxHashSet;

use crate::model::board::Jump;
use crate::model::position::Position;
use crate::model::rules::Solitaire;

/// A position on the line being tried.
struct Fork {
    /// The next jump to try is the last.
    untried: Vec<Jump>,
    wins: bool,
}

/// Hands `visit` each solution of `start` until it breaks, `known` first.
pub(crate) fn each_solution(
    rules: &Solitaire,
    start: &Position,
    known: &[Jump],
    budget: &Budget,
    visit: &mut dyn FnMut(&[Jump]) -> ControlFlow<()>,
) -> Result<(), Limit> {
    // With the spare slots of a set that has just doubled, and what the allocator adds.
    let lost_bytes = 4 * size_of::<Position>() + start.heap_bytes() + 16;
    let (mut lost, mut lost_memory) = (FxHashSet::default(), budget.reserve(0)?);
    let (mut waiting, mut fork_memory) = (0, budget.reserve(0)?);
    let (mut position, mut line, mut forks) = (start.clone(), Vec::new(), Vec::new());
    let mut known = known.iter();
    loop {
        // 1. Enter a position.
        budget.check()?;
        let wins = rules.is_won(&position);
        if wins && visit(&line).is_break() {
            return Ok(());
        }
        let mut untried = Vec::new();
        if !lost.contains(&position) {
            untried.extend(rules.moves(&position));
        }
        if let Some(first) = known.next() {
            untried.sort_by_key(|jump| jump == first);
        }
        waiting += untried.capacity();
        let bytes = waiting * size_of::<Jump>() + 2 * forks.len() * size_of::<Fork>();
        fork_memory.grow_to(bytes, budget)?;
        forks.push(Fork { untried, wins });

        // 2. Back out of every position that has no jump left to try.
        while let Some(done) = forks.pop_if(|fork| fork.untried.is_empty()) {
            waiting -= done.untried.capacity();
            let (Some(fork), Some(jump)) = (forks.last_mut(), line.pop()) else { return Ok(()) };
            fork.wins |= done.wins;
            if !done.wins && !lost.contains(&position) {
                lost_memory.grow_to((lost.len() + 1) * lost_bytes, budget)?;
                lost.insert(position.clone());
            }
            position.flip(jump);
        }
        if let Some(jump) = forks.last_mut().and_then(|fork| fork.untried.pop()) {
            position.flip(jump);
            line.push(jump);
        }
    }
}
