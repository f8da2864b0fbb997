//! The spine of a solution: it passes the vacancy from block to block until it is in the core,
//! clearing each block as it leaves, and then plays the core down to the finish.

use knobel_core::internal::sort_by_key;

use super::blocks::Blocks;
use super::colour;
use super::packages::{Hop, Need, Packages};
use crate::model::{Coord, Lattice};

/// A solution for some of the blocks, which does not touch the others.
pub(super) struct Spine {
    pub(super) blocks: Vec<usize>,
    pub(super) hops: Vec<Hop>,
}

impl Spine {
    pub(super) fn new(
        blocks: &Blocks,
        mut vacancy: Coord,
        finish: Coord,
        packages: &mut Packages,
    ) -> Option<Self> {
        let mut spine = Self { blocks: Vec::new(), hops: Vec::new() };
        loop {
            let block = blocks.owner(vacancy)?;
            spine.blocks.push(block);
            if block == blocks.core() {
                let core = &blocks.holes[block];
                spine.hops.extend(packages.find(core, vacancy, |at| at == finish, Need::This)?);
                return Some(spine);
            }
            let (next, hops) = pass_on(blocks, &spine.blocks, vacancy, packages)?;
            spine.hops.extend(hops);
            vacancy = next;
        }
    }
}

/// Clears the block of `vacancy`, and leaves one vacancy in a neighbour, the innermost that will do.
fn pass_on(
    blocks: &Blocks,
    cleared: &[usize],
    vacancy: Coord,
    packages: &mut Packages,
) -> Option<(Coord, Vec<Hop>)> {
    let own = &blocks.holes[blocks.owner(vacancy)?];
    let mut near = widened(&widened(own));
    near.retain(|&at| blocks.owner(at).is_some_and(|block| !cleared.contains(&block)));
    sort_by_key(&mut near, |&at| blocks.owner(at));
    near.chunk_by(|&a, &b| blocks.owner(a) == blocks.owner(b)).rev().find_map(|helpers| {
        let holes = [own, helpers].concat();
        helpers.iter().filter(|&&at| colour(at) == colour(vacancy)).find_map(|&next| {
            let goal = |at| at != next && helpers.contains(&at);
            Some((next, packages.find(&holes, vacancy, goal, Need::AnyOfSeveral)?))
        })
    })
}

/// The places next to any of `places`, in reading order.
fn widened(coords: &[Coord]) -> Vec<Coord> {
    let steps = Lattice::Triangular.steps();
    let mut wider: Vec<Coord> =
        coords.iter().flat_map(|&at| steps.iter().map(move |&step| at + step)).collect();
    wider.sort_unstable();
    wider.dedup();
    wider
}
