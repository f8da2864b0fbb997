//! Merson regions: sets of holes that, while full, only a move from inside can break into.
//!
//! Every jump over a hole of a region starts or ends in that region. A corner is the smallest
//! kind; two holes along an edge, a square of four and a hexagon of seven are others.
//!
//! ```text
//!       A . B
//!       . . .            A, B  corners
//!   . . C C . . .        C     a square of four
//!   . . C C . . .
//! ```

use crate::model::{Board, Fixed};

const MAX_HOLES: usize = 7;
const MAX_REGIONS: usize = 64;

pub(super) struct Regions<B> {
    pub corners: B,
    /// Those of several holes that contain no smaller one.
    pub all: Vec<B>,
    /// This many of the first do not overlap.
    pub disjoint: usize,
}

impl<B: Fixed> Regions<B> {
    pub fn of(board: &Board) -> Self {
        let mut found = Vec::new();
        for hole in board.holes() {
            grow(board, B::of([hole]), 1, &mut found);
        }
        found.sort_unstable();
        let (mut minimal, mut all, mut overlapping) = (Vec::<B>::new(), Vec::new(), Vec::new());
        for (size, region) in found {
            if minimal.iter().all(|&smaller| smaller & region != smaller) {
                minimal.push(region);
                if all.iter().any(|&other| other & region != B::default()) {
                    overlapping.push(region);
                } else if size > 1 {
                    all.push(region);
                }
            }
        }
        let disjoint = all.len();
        all.append(&mut overlapping);
        all.truncate(MAX_REGIONS);
        Self { corners: board.corners(), disjoint: disjoint.min(all.len()), all }
    }

    /// No fewer moves than this move or take all of `pegs`.
    pub fn min_moves(&self, pegs: B) -> usize {
        let (mut left, mut moves) = (pegs, (pegs & self.corners).count());
        for &region in &self.all {
            let is_full = left & region == region;
            moves += usize::from(is_full);
            left = left ^ if is_full { region } else { B::default() };
        }
        moves
    }
}

/// Completes `holes` to a region in every way, by adding an end of a jump that breaks in.
fn grow<B: Fixed>(board: &Board, holes: B, size: usize, found: &mut Vec<(usize, B)>) {
    let mut jumps = board.jumps().iter();
    match jumps.find(|jump| holes & B::of(jump.holes()) == B::of([jump.over])) {
        None => found.push((size, holes)),
        Some(jump) if size < MAX_HOLES => {
            for end in [jump.from, jump.to] {
                grow(board, holes | B::of([end]), size + 1, found);
            }
        }
        Some(_) => {}
    }
}
