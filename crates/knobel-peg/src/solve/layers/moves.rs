//! The fewest moves.
//!
//! A position keeps the fewest moves that reach it, and the holes where such a line may have just
//! landed, since that peg can jump on for free. Longer lines need no place: they save one move
//! at most by landing elsewhere. A position that cannot beat the best solution so far is dropped.

use std::cmp::Ordering;

use knobel_core::Limit;

use super::layer::{Layer, hash_of};
use super::narrow::{Key, MAX_HOLES, Narrow};
use super::space::Space;
use super::walk::Walk;
use super::{Problem, Tally};
use crate::model::board::{Hole, Jump};
use crate::model::position::Position;
use crate::model::span::{Holes, set_of};
use crate::solve::chain::moves_in;
use crate::solve::shortest::Bound;

/// The shortest line known, and the fewest moves that any could have.
pub(crate) struct Best {
    pub jumps: Vec<Jump>,
    pub lower_bound: usize,
}

impl Best {
    pub fn is_proved(&self) -> bool {
        self.lower_bound >= moves_in(&self.jumps)
    }
}

/// A number of moves in the top byte, and a set of landings below it.
#[derive(Clone, Copy)]
struct Arrival(u64);

impl Arrival {
    const LANDINGS: u64 = (1 << MAX_HOLES) - 1;

    fn moves(self) -> usize {
        usize::from(self.0.to_be_bytes()[0])
    }

    fn landings(self) -> Holes {
        self.0 & Self::LANDINGS
    }
}

impl Tally for Arrival {
    fn after(&self, from: Hole, landing: Hole) -> Self {
        let starts_move = !self.0 >> from.index() & 1;
        Self(((self.0 & !Self::LANDINGS) + (starts_move << MAX_HOLES)) | set_of([landing]))
    }

    fn merge(&mut self, other: Self) {
        let ties = self.moves() == other.moves();
        self.0 = if ties { self.0 | other.0 } else { self.0.min(other.0) };
    }
}

/// Makes `best` a shortest solution. A limit leaves it with the best line and bound found by then.
pub(crate) fn shorten(problem: &Problem, best: &mut Best) -> Result<(), Limit> {
    let Problem { board, finishes, .. } = *problem;
    if board.size() > MAX_HOLES {
        return Err(Limit::Effort);
    }
    let bound = Bound::new(board);
    let goal = set_of(finishes.iter().copied());
    let moves_left = |pegs: Holes| {
        if pegs.is_power_of_two() {
            return (pegs & goal != 0).then_some(0);
        }
        Some(bound.moves_left(pegs))
    };
    // Among winning positions a narrow sweep never runs dry, and what it finds prunes the full one.
    if let Some(table) = problem.table {
        sweep(problem, moves_left, table.bytes() >> 14, best)?;
    }
    sweep(problem, moves_left, usize::MAX, best)
}

/// The same for a line that leaves several pegs: no line of as many jumps will have fewer moves.
pub(crate) fn shorten_partial(problem: &Problem, best: &mut Best) -> Result<(), Limit> {
    let pegs_left = problem.start.count() - best.jumps.len();
    let moves_left = |pegs: Holes| Some(usize::from(pegs.count_ones() as usize > pegs_left));
    sweep(problem, moves_left, usize::MAX, best)
}

/// Looks for a line with fewer moves than `best`, keeping `width` positions of each layer.
///
/// `moves_left` is a lower bound for a position with no move under way, or `None` if it is lost.
fn sweep(
    problem: &Problem,
    moves_left: impl Fn(Holes) -> Option<usize> + Sync,
    width: usize,
    best: &mut Best,
) -> Result<(), Limit> {
    if best.is_proved() {
        return Ok(());
    }
    let space = Narrow::new(problem).ok_or(Limit::Effort)?;
    let walk = Walk::new(&space, problem)?;
    let to_beat = moves_in(&best.jumps);
    let afresh = |key: Key, arrival: Arrival| {
        moves_left(key.get()).map_or(to_beat + 1, |left| arrival.moves() + left)
    };
    let goes_on = |key: Key, arrival: Arrival| arrival.landings() & space.movers(key.get()) != 0;
    let may_beat = |&key: &Key, &arrival: &Arrival| match afresh(key, arrival).cmp(&to_beat) {
        Ordering::Equal => goes_on(key, arrival),
        other => other.is_lt(),
    };
    let estimate = |key, arrival| afresh(key, arrival) - usize::from(goes_on(key, arrival));

    let mut layers = Vec::new();
    let mut layer = walk.begin([problem.start.clone()], &Arrival(0))?;
    let mut is_complete = true;
    for _ in 0..best.jumps.len() {
        let next = walk.forwards(&layer, may_beat);
        let mut next = next.inspect_err(|_| {
            // Every shorter line passes through this layer. Its estimates would take too long.
            let least = layer.iter().map(|(_, arrival)| arrival.moves()).min();
            best.lower_bound = best.lower_bound.max(least.filter(|_| is_complete).unwrap_or(0));
        })?;
        if next.len() > width {
            narrow_down(&mut next, width, estimate);
            is_complete = false;
        }
        layers.push(std::mem::replace(&mut layer, next));
    }

    let end = layer.iter().map(|&(key, arrival)| (arrival.moves(), key)).min();
    layers.push(layer);
    if let Some((_, end)) = end {
        best.jumps = retrace(&walk, &space, problem, &layers, end);
    }
    if is_complete {
        best.lower_bound = moves_in(&best.jumps);
    }
    Ok(())
}

/// Keeps the `width` positions with the lowest estimates.
fn narrow_down(
    layer: &mut Layer<Key, Arrival>,
    width: usize,
    estimate: impl Fn(Key, Arrival) -> usize,
) {
    // The hash breaks ties without favour to any part of the board.
    let rank = |key: Key, arrival| (estimate(key, arrival), hash_of(&key));
    let mut ranks: Vec<_> = layer.iter().map(|&(key, arrival)| rank(key, arrival)).collect();
    let bar = *ranks.select_nth_unstable(width).1;
    layer.retain(|&key, &arrival| rank(key, arrival) < bar);
}

fn retrace(
    walk: &Walk<Narrow, Arrival>,
    space: &Narrow,
    problem: &Problem,
    layers: &[Layer<Key, Arrival>],
    end: Key,
) -> Vec<Jump> {
    let symmetries = problem.symmetries();
    let moves_with = |before: &Position, arrival: &Arrival, jump: Jump, next: Option<&Jump>| {
        // The landings are stored for the key, which more than one symmetry may lead to.
        let key = space.key(before).get();
        let goes_on = symmetries.iter().any(|turn| {
            set_of(before.pegs().map(|hole| turn.image(hole))) == key
                && arrival.landings() & set_of([turn.image(jump.from)]) != 0
        });
        let ends_move = next.is_none_or(|next| next.from != jump.to);
        arrival.moves() + usize::from(!goes_on) + usize::from(ends_move)
    };
    walk.retrace(layers, &end, moves_with)
}
