//! A finite-state machine that prunes a sequence of moves when an earlier one has the same effect
//! (Taylor and Korf, 1993). A depth-first search cannot otherwise tell that it has been somewhere.
//!
//! Sequences are ordered by length and then alphabetically. The first shortest solution contains no
//! pruned sequence, since swapping in the earlier one would give an earlier solution. So it stays.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::model::{Direction, Shape};

/// The longest duplicates that are looked for. Longer ones cost more to find than they save.
const MAX_LENGTH: usize = 12;

/// What the machine remembers of the moves so far. State `c` is a start with the blank on cell `c`.
pub(super) type State = u16;
/// In place of a state: the move leaves the board or completes a duplicate.
pub(super) const PRUNED: State = State::MAX;
const UNSET: State = PRUNED - 1;
pub(super) const STATES: usize = 1 << 14;

/// For each state, the state after a step in each direction.
pub(super) type Fsm = [[State; 4]; STATES];

/// A sequence of the blank's steps from a cell, at two bits a step.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Sequence {
    length: u8,
    start: u8,
    steps: u32,
}

impl Sequence {
    fn step(self, index: u8) -> usize {
        (self.steps >> (2 * index) & 3) as usize
    }

    fn then(self, direction: Direction) -> Self {
        Self {
            length: self.length + 1,
            steps: self.steps | (direction as u32) << (2 * self.length),
            ..self
        }
    }

    fn without_first(self, shape: Shape) -> Option<Self> {
        let start = shape.neighbour(self.start.into(), Direction::ALL[self.step(0)])?;
        Some(Self { length: self.length - 1, start: start as u8, steps: self.steps >> 2 })
    }
}

/// Writes the machine for a board: a trie of the duplicates, linked as by Aho and Corasick.
pub(super) fn fill(shape: Shape, fsm: &mut [[State; 4]]) {
    fsm.fill([UNSET; 4]);
    let mut used = shape.cells();
    // The shortest go in first, so if the room runs out it is the least useful that are left out.
    for sequence in minimal_duplicates(shape) {
        if used + MAX_LENGTH > STATES {
            break;
        }
        let mut state = usize::from(sequence.start);
        for index in 0..sequence.length - 1 {
            let next = &mut fsm[state][sequence.step(index)];
            if *next == UNSET {
                *next = used as State;
                used += 1;
            }
            state = usize::from(*next);
        }
        fsm[state][sequence.step(sequence.length - 1)] = PRUNED;
    }

    // Where the trie ends, a state does what the state of its longest known suffix does.
    let from_start = |cell| {
        Direction::ALL.map(|step| shape.neighbour(cell, step).map_or(PRUNED, |to| to as State))
    };
    let mut queue: VecDeque<(usize, Option<usize>)> =
        (0..shape.cells()).map(|cell| (cell, None)).collect();
    while let Some((state, suffix)) = queue.pop_front() {
        let fallbacks = suffix.map_or_else(|| from_start(state), |suffix| fsm[suffix]);
        for (next, fallback) in fsm[state].iter_mut().zip(fallbacks) {
            if *next == UNSET || fallback == PRUNED {
                *next = fallback;
            } else if *next != PRUNED {
                queue.push_back((usize::from(*next), Some(usize::from(fallback))));
            }
        }
    }
}

/// The duplicates that contain no other, shortest first.
fn minimal_duplicates(shape: Shape) -> Vec<Sequence> {
    let all: FxHashSet<Sequence> =
        (0..shape.cells()).flat_map(|start| duplicates(shape, start)).collect();
    let is_minimal =
        |sequence: &Sequence| sequence.without_first(shape).is_none_or(|rest| !all.contains(&rest));
    let mut minimal: Vec<Sequence> = all.iter().copied().filter(is_minimal).collect();
    minimal.sort_unstable();
    minimal
}

/// The sequences from one cell whose last step is the first to reach a position seen before.
fn duplicates(shape: Shape, start: usize) -> Vec<Sequence> {
    let neighbours: Vec<Vec<_>> =
        (0..shape.cells()).map(|cell| shape.neighbours(cell).collect()).collect();
    let board: u128 = (0..shape.cells()).map(|cell| (cell as u128) << (5 * cell)).sum();
    let mut seen = FxHashSet::from_iter([board]);
    let mut queue =
        VecDeque::from([(Sequence { length: 0, start: start as u8, steps: 0 }, board, start)]);
    let mut found = Vec::new();
    while let Some((sequence, board, blank)) = queue.pop_front() {
        for &(direction, to) in &neighbours[blank] {
            // Inverse moves are found at length 2, and need not be tried after that.
            if sequence.length > 1
                && sequence.step(sequence.length - 1) == direction.opposite() as usize
            {
                continue;
            }
            let difference = (board >> (5 * to) ^ board >> (5 * blank)) & 31;
            let board = board ^ difference << (5 * to) ^ difference << (5 * blank);
            let longer = sequence.then(direction);
            if !seen.insert(board) {
                found.push(longer);
            } else if usize::from(longer.length) < MAX_LENGTH {
                queue.push_back((longer, board, to));
            }
        }
    }
    found
}
