//! Bidirectional breadth-first search that moves 64 positions at a time.
//!
//! It keeps no way back, only the last layers, so a meeting gives the distance and a position half
//! way. The moves come from searching each half in the same manner. That costs little, because
//! half the distance holds a small fraction of the positions.

mod crowd;
mod layer;
mod page;
mod paging;
mod wave;

use paging::Paging;
use wave::Wave;

use knobel_core::{Budget, Limit};

use crate::model::moves::{Move, Pegs};

/// A position and its distance.
type Measured = (Vec<u8>, usize);

/// The tables for one number of discs.
#[derive(Debug)]
pub(crate) struct Sweep {
    forwards: Paging,
    /// Where it differs.
    backwards: Option<Paging>,
}

/// How far a search has come without a meeting.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    /// Every solution is longer than this.
    pub(crate) depth: usize,
    /// The work so far, in words.
    pub(crate) effort: u64,
}

/// A position on a shortest way.
#[derive(Debug)]
pub(crate) struct Meeting {
    pub(crate) distance: usize,
    position: Vec<u8>,
    /// Its distance from the start.
    depth: usize,
}

impl Sweep {
    /// `None` if the discs are too many to pack.
    pub(crate) fn new(pegs: Pegs, discs: usize) -> Option<Self> {
        let forwards = Paging::new(pegs, pegs.ways().collect(), discs)?;
        let backwards = || Paging::new(pegs, pegs.ways().map(Move::reversed).collect(), discs);
        Some(Self { forwards, backwards: if pegs.is_reversible() { None } else { backwards() } })
    }

    /// Searches from both ends. Before each layer, `go_on` may call it off.
    pub(crate) fn meet(
        &self,
        start: &[u8],
        goal: &[u8],
        budget: &Budget,
        go_on: &mut dyn FnMut(Reach) -> Result<(), Limit>,
    ) -> Result<Meeting, Limit> {
        let mut ahead = Wave::new(&self.forwards, start, self.backwards.is_none(), budget)?;
        let mut back = self.wave_back(goal, budget)?;
        loop {
            let distance = ahead.depth + back.depth;
            let shared = ahead.front.shared_with(&back.front);
            if let Some(position) =
                shared.and_then(|(key, word)| self.forwards.unpack(key, word).next())
            {
                return Ok(Meeting { distance, position, depth: ahead.depth });
            }
            go_on(Reach { depth: distance, effort: ahead.effort + back.effort })?;
            // Keeping the efforts level also makes both sides move, so each half is shorter.
            if ahead.effort <= back.effort { &mut ahead } else { &mut back }.advance(budget)?;
        }
    }

    /// The moves of a shortest way through `meeting`.
    pub(crate) fn moves(
        &self,
        start: &[u8],
        meeting: &Meeting,
        goal: &[u8],
        budget: &Budget,
    ) -> Result<Vec<Move>, Limit> {
        let mut moves = Vec::with_capacity(meeting.distance);
        let Meeting { distance, position, depth } = meeting;
        let (mut here, mut stops) =
            (start.to_vec(), vec![(goal.to_vec(), *distance), (position.clone(), *depth)]);
        while let Some((stop, depth)) = stops.pop() {
            if depth > moves.len() + 1 {
                let half = self.meet(&here, &stop, budget, &mut |_| Ok(()))?;
                stops.extend([(stop, depth), (half.position, moves.len() + half.depth)]);
            } else {
                let changes = here.iter().zip(&stop).filter(|(from, to)| from != to);
                moves.extend(changes.map(|(&from, &to)| Move { from, to }));
                here = stop;
            }
        }
        Ok(moves)
    }

    /// The positions from `least` to `farthest` moves before `goal`, with their distances, nearest
    /// first; or `None` if there are more than `most`.
    pub(crate) fn around(
        &self,
        goal: &[u8],
        (least, farthest): (usize, usize),
        most: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Measured>>, Limit> {
        let (mut wave, mut found, mut memory) =
            (self.wave_back(goal, budget)?, Vec::new(), budget.reserve(0)?);
        loop {
            if wave.depth >= least {
                for position in wave.positions() {
                    if found.len() == most {
                        return Ok(None);
                    }
                    memory.grow_to((found.len() + 1) * (goal.len() + 256), budget)?;
                    found.push((position, wave.depth));
                }
            }
            if wave.depth >= farthest || wave.front.patches.is_empty() {
                return Ok(Some(found));
            }
            wave.advance(budget)?;
        }
    }

    fn wave_back(&self, goal: &[u8], budget: &Budget) -> Result<Wave<'_>, Limit> {
        Wave::new(
            self.backwards.as_ref().unwrap_or(&self.forwards),
            goal,
            self.backwards.is_none(),
            budget,
        )
    }
}
