//! Merson regions: sets of holes that, while full, only a move from inside can break into.
//!
//! Every jump over a hole of a region starts or ends in that region. A corner is the smallest
//! kind; two holes along an edge, a square of four and a hexagon of seven are others.

use super::word::Word;
use crate::model::board::Board;

const MAX_HOLES: usize = 7;
const MAX_REGIONS: usize = 64;

/// For each hole, whether no peg can jump over it.
pub(super) fn corners(board: &Board) -> Vec<bool> {
    let mut is_corner = vec![true; board.size()];
    for jump in board.jumps() {
        is_corner[jump.over.index()] = false;
    }
    is_corner
}

pub(super) struct Regions<W> {
    pub corners: W,
    /// Those of several holes that contain no smaller one.
    pub all: Vec<W>,
    /// This many of the first do not overlap.
    pub disjoint: usize,
}

impl<W: Word> Regions<W> {
    pub fn of(board: &Board) -> Self {
        let mut found = Vec::new();
        for hole in board.holes() {
            grow(board, W::of([hole]), 1, &mut found);
        }
        found.sort_unstable();
        let (mut minimal, mut all, mut overlapping) = (Vec::<W>::new(), Vec::new(), Vec::new());
        for (size, region) in found {
            if minimal.iter().all(|&smaller| smaller & region != smaller) {
                minimal.push(region);
                if all.iter().any(|&other| other & region != W::default()) {
                    overlapping.push(region);
                } else if size > 1 {
                    all.push(region);
                }
            }
        }
        let disjoint = all.len();
        all.append(&mut overlapping);
        all.truncate(MAX_REGIONS);
        let is_corner = corners(board);
        let corners = W::of(board.holes().filter(|hole| is_corner[hole.index()]));
        Self { corners, disjoint: disjoint.min(all.len()), all }
    }

    /// No fewer moves than this leave one of `pegs`.
    pub fn fewest_moves(&self, pegs: W) -> usize {
        let (mut left, mut moves) = (pegs, (pegs & self.corners).count());
        for &region in &self.all {
            let is_full = left & region == region;
            moves += usize::from(is_full);
            left = left ^ if is_full { region } else { W::default() };
        }
        if pegs.count() > 1 { moves.max(1) } else { 0 }
    }
}

/// Completes `holes` to a region in every way, by adding an end of a jump that breaks in.
fn grow<W: Word>(board: &Board, holes: W, size: usize, found: &mut Vec<(usize, W)>) {
    let mut jumps = board.jumps().iter();
    match jumps.find(|jump| holes & W::of(jump.holes()) == W::of([jump.over])) {
        None => found.push((size, holes)),
        Some(jump) if size < MAX_HOLES => {
            for end in [jump.from, jump.to] {
                grow(board, holes | W::of([end]), size + 1, found);
            }
        }
        Some(_) => {}
    }
}
