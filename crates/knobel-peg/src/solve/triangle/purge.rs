//! Plays the spine, and clears every other block on the way.
//!
//! A *purge* is a package that clears a full block with the help of a *catalyst*: a peg and an empty
//! hole, side by side next to the block, which it leaves as they were. So a purge can interrupt any
//! other package at the moment when that happens to form a catalyst. Purges form catalysts for
//! their own neighbours in turn, and spread over the board.

use super::blocks::Blocks;
use super::index;
use super::packages::{Hop, Need, Packages};
use super::spine::Spine;
use crate::model::{Coord, Lattice};

enum Task {
    Play(Hop),
    /// Start every purge whose catalyst includes this hole.
    Look(Coord),
}

struct Game<'a> {
    blocks: &'a Blocks,
    /// For each block, whether no package has claimed it yet.
    is_waiting: Vec<bool>,
    has_peg: Vec<bool>,
}

/// The whole solution, provided that every block meets a catalyst.
pub(super) fn play(
    blocks: &Blocks,
    spine: Spine,
    vacancy: Coord,
    packages: &mut Packages,
) -> Option<Vec<Hop>> {
    let holes = blocks.holes.iter().map(Vec::len).sum();
    let mut game =
        Game { blocks, is_waiting: vec![true; blocks.holes.len()], has_peg: vec![true; holes] };
    game.has_peg[index(vacancy)] = false;
    for block in spine.blocks {
        game.is_waiting[block] = false;
    }
    // Interruptions nest as deep as there are blocks, too deep for the call stack.
    let mut tasks: Vec<Task> = spine.hops.into_iter().rev().map(Task::Play).collect();
    tasks.push(Task::Look(vacancy));
    let mut played = Vec::with_capacity(holes);
    while let Some(task) = tasks.pop() {
        match task {
            Task::Play(hop) => {
                for at in hop {
                    game.has_peg[index(at)] ^= true;
                }
                played.push(hop);
                tasks.extend(hop.map(Task::Look));
            }
            Task::Look(at) => {
                if let Some((block, purge)) = game.purge_beside(at, packages) {
                    game.is_waiting[block] = false;
                    tasks.push(Task::Look(at));
                    tasks.extend(purge.into_iter().rev().map(Task::Play));
                }
            }
        }
    }
    (!game.is_waiting.contains(&true)).then_some(played)
}

impl Game<'_> {
    /// A waiting block that can be purged with a catalyst that includes `hole`, and its purge.
    fn purge_beside(&self, hole: Coord, packages: &mut Packages) -> Option<(usize, Vec<Hop>)> {
        let around = || {
            let coords = Lattice::Triangular.steps().iter().map(|&step| hole + step);
            coords.filter_map(|at| Some((at, self.blocks.owner(at)?)))
        };
        let has_peg = self.has_peg[index(hole)];
        around().filter(|&(_, block)| self.is_waiting[block]).find_map(|(_, block)| {
            let mut unlike = around().filter(|&(at, owner)| {
                !self.is_waiting[owner] && self.has_peg[index(at)] != has_peg
            });
            unlike.find_map(|(other, _)| {
                let (peg, vacancy) = if has_peg { (hole, other) } else { (other, hole) };
                let holes = [&self.blocks.holes[block][..], &[peg, vacancy]].concat();
                Some((block, packages.find(&holes, vacancy, |at| at == peg, Need::AnyOfSeveral)?))
            })
        })
    }
}
