//! Bidirectional breadth-first search that moves 64 positions at a time.
//!
//! It is a frontier search, which keeps only the last layers and no parents, so a meeting gives the
//! distance and a position half way. The moves come by divide and conquer, from searching each half
//! in the same manner. That costs little, because half the distance holds a small fraction of
//! the positions.

mod dense_block;
mod frontier;
mod layer;
mod layout;
mod many_starts;

use knobel_core::{Budget, Limit};

use self::frontier::Frontier;
use self::layout::Layout;
use crate::model::{Move, Pegs};

/// A position and its distance.
type PositionAt = (Vec<u8>, usize);

/// The search for one number of discs, with its move tables.
#[derive(Debug)]
pub(crate) struct Bfs {
    forwards: Layout,
    /// Only if moves cannot be taken back.
    backwards: Option<Layout>,
}

/// How far a search has come without a meeting.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    /// Every solution is longer than this.
    pub(crate) depth: usize,
    /// The work so far, in words.
    pub(crate) effort: u64,
}

/// A position on a shortest path.
#[derive(Debug)]
pub(crate) struct Meeting {
    pub(crate) distance: usize,
    position: Vec<u8>,
    /// Its distance from the start.
    depth: usize,
}

impl Bfs {
    /// `None` if the discs are too many to pack.
    pub(crate) fn new(pegs: Pegs, discs: usize) -> Option<Self> {
        let forwards = Layout::new(pegs, pegs.arcs().collect(), discs)?;
        let backwards = || Layout::new(pegs, pegs.arcs().map(Move::reversed).collect(), discs);
        Some(Self { forwards, backwards: if pegs.is_reversible() { None } else { backwards() } })
    }

    /// Searches from both ends. Before each layer, `keep_going` may stop it.
    pub(crate) fn meet(
        &self,
        start: &[u8],
        goal: &[u8],
        budget: &Budget,
        keep_going: &mut dyn FnMut(Progress) -> Result<(), Limit>,
    ) -> Result<Meeting, Limit> {
        let mut forward = Frontier::new(&self.forwards, start, self.backwards.is_none());
        let mut backward = self.backward_frontier(goal);
        loop {
            let distance = forward.depth + backward.depth;
            let shared = forward.layer.first_common(&backward.layer);
            if let Some(position) =
                shared.and_then(|(key, word)| self.forwards.unpack(key, word).next())
            {
                return Ok(Meeting { distance, position, depth: forward.depth });
            }
            keep_going(Progress { depth: distance, effort: forward.effort + backward.effort })?;
            // Keeping the efforts level also makes both sides move, so each half is shorter.
            let side = if forward.effort <= backward.effort { &mut forward } else { &mut backward };
            side.advance(budget)?;
        }
    }

    /// The moves of a shortest path through `meeting`.
    pub(crate) fn moves(
        &self,
        start: &[u8],
        meeting: &Meeting,
        goal: &[u8],
        budget: &Budget,
    ) -> Result<Vec<Move>, Limit> {
        let mut moves = Vec::with_capacity(meeting.distance);
        let Meeting { distance, position, depth } = meeting;
        let (mut here, mut waypoints) =
            (start.to_vec(), vec![(goal.to_vec(), *distance), (position.clone(), *depth)]);
        while let Some((waypoint, depth)) = waypoints.pop() {
            if depth > moves.len() + 1 {
                let half = self.meet(&here, &waypoint, budget, &mut |_| Ok(()))?;
                waypoints.extend([(waypoint, depth), (half.position, moves.len() + half.depth)]);
            } else {
                let changes = here.iter().zip(&waypoint).filter(|(from, to)| from != to);
                moves.extend(changes.map(|(&from, &to)| Move { from, to }));
                here = waypoint;
            }
        }
        Ok(moves)
    }

    /// The positions from `min_distance` to `max_distance` moves before `goal`, with their
    /// distances, nearest first; or `None` if there are more than `max`.
    pub(crate) fn positions_near(
        &self,
        goal: &[u8],
        (min_distance, max_distance): (usize, usize),
        max: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<PositionAt>>, Limit> {
        let (mut frontier, mut found, mut memory) =
            (self.backward_frontier(goal), Vec::new(), budget.reserve(0)?);
        loop {
            if frontier.depth >= min_distance {
                for position in frontier.positions() {
                    if found.len() == max {
                        return Ok(None);
                    }
                    memory.grow_to((found.len() + 1).saturating_mul(goal.len() + 256), budget)?;
                    found.push((position, frontier.depth));
                }
            }
            if frontier.depth >= max_distance || frontier.layer.blocks.is_empty() {
                return Ok(Some(found));
            }
            frontier.advance(budget)?;
        }
    }

    fn backward_frontier(&self, goal: &[u8]) -> Frontier<'_> {
        let layout = self.backwards.as_ref().unwrap_or(&self.forwards);
        Frontier::new(layout, goal, self.backwards.is_none())
    }
}
