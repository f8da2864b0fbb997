//! Playing transfers on a position, each in a step or two however tall its tower.

use std::ops::Range;

use super::transfer::Transfer;
use crate::model::MAX_PEGS;

/// The peg of each disc after `transfers`.
pub(super) fn after(start: &[u8], transfers: &[Transfer]) -> Vec<u8> {
    // Each stack from the bottom up, as runs of consecutive discs.
    let mut stacks: [Vec<Range<usize>>; MAX_PEGS as usize] = Default::default();
    for (disc, &peg) in start.iter().enumerate().rev() {
        put(&mut stacks[usize::from(peg)], disc..disc + 1);
    }
    let mut lifted = Vec::new();
    for transfer in transfers {
        let (from, mut left) = (&mut stacks[usize::from(transfer.step.from)], transfer.height);
        while left > 0
            && let Some(run) = from.pop()
        {
            let cut = run.end.min(run.start + left);
            from.extend((cut < run.end).then_some(cut..run.end));
            left -= cut - run.start;
            lifted.push(run.start..cut);
        }
        lifted.drain(..).rev().for_each(|run| put(&mut stacks[usize::from(transfer.step.to)], run));
    }
    let mut pegs = start.to_vec();
    for (peg, stack) in (0..).zip(stacks) {
        for run in stack {
            pegs[run].fill(peg);
        }
    }
    pegs
}

fn put(stack: &mut Vec<Range<usize>>, run: Range<usize>) {
    match stack.last_mut() {
        Some(top) if top.start == run.end => top.start = run.start,
        _ => stack.push(run),
    }
}
