//! The forms in which searches hold a position: one machine word where the board allows it.

use std::hash::Hash;

use crate::model::board::{Board, Hole, Jump};
use crate::model::position::Position;

/// A position as a search holds it.
pub(crate) trait Packed: Clone + Ord + Hash {
    /// What it takes to list a position's jumps.
    type Jumps;

    fn prepare(board: &Board) -> Self::Jumps;
    fn pack(position: &Position) -> Self;
    fn has_peg(&self, hole: Hole) -> bool;
    /// Makes a legal jump, or takes it back.
    fn flip(&mut self, jump: Jump);
    fn for_each_jump(&self, jumps: &Self::Jumps, visit: impl FnMut(Jump));
    /// The bytes that it owns beyond its `size_of`.
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// The jumps whose `over` and `to` lie the same number of holes on from their start, counting
/// round the word. A few shifts test them all at once.
pub(crate) struct Parallel<Word> {
    over: u32,
    to: u32,
    starts: Word,
}

/// Implements [`Packed`] for an integer, whose bit `i` stands for hole `i`.
macro_rules! bitboard {
    ($word:ty) => {
        impl Packed for $word {
            type Jumps = Vec<Parallel<Self>>;

            fn prepare(board: &Board) -> Self::Jumps {
                let mut groups = Self::Jumps::new();
                for jump in board.jumps() {
                    let ahead = |hole: Hole| hole.bit().wrapping_sub(jump.from.bit()) % Self::BITS;
                    let (over, to, start) =
                        (ahead(jump.over), ahead(jump.to), 1 << jump.from.bit());
                    match groups.iter_mut().find(|group| (group.over, group.to) == (over, to)) {
                        Some(group) => group.starts |= start,
                        None => groups.push(Parallel { over, to, starts: start }),
                    }
                }
                groups
            }

            fn pack(position: &Position) -> Self {
                position.pegs().fold(0, |pegs, hole| pegs | 1 << hole.bit())
            }

            fn has_peg(&self, hole: Hole) -> bool {
                self >> hole.bit() & 1 == 1
            }

            fn flip(&mut self, jump: Jump) {
                *self ^= 1 << jump.from.bit() | 1 << jump.over.bit() | 1 << jump.to.bit();
            }

            fn for_each_jump(&self, jumps: &Self::Jumps, mut visit: impl FnMut(Jump)) {
                for &Parallel { over, to, starts } in jumps {
                    let mut legal =
                        starts & self & self.rotate_right(over) & !self.rotate_right(to);
                    while legal != 0 {
                        let from = legal.trailing_zeros();
                        let hole = |ahead| Hole::new(((from + ahead) % Self::BITS) as usize);
                        visit(Jump { from: hole(0), over: hole(over), to: hole(to) });
                        legal &= legal - 1;
                    }
                }
            }
        }
    };
}

bitboard!(u64);
bitboard!(u128);

/// The general form, for boards of more than 128 holes.
impl Packed for Position {
    type Jumps = Vec<Jump>;

    fn prepare(board: &Board) -> Self::Jumps {
        board.jumps().to_vec()
    }

    fn pack(position: &Position) -> Self {
        position.clone()
    }

    fn has_peg(&self, hole: Hole) -> bool {
        Self::has_peg(self, hole)
    }

    fn flip(&mut self, jump: Jump) {
        Self::flip(self, jump);
    }

    fn for_each_jump(&self, jumps: &Self::Jumps, visit: impl FnMut(Jump)) {
        jumps.iter().copied().filter(|&jump| self.allows(jump)).for_each(visit);
    }

    fn heap_bytes(&self) -> usize {
        Self::heap_bytes(self)
    }
}

/// Evaluates `$body` with `$packed` naming the narrowest [`Packed`] type that holds `$board`.
macro_rules! with_packed {
    ($board:expr, $packed:ident => $body:expr) => {
        match $board.size() {
            ..=64 => {
                type $packed = u64;
                $body
            }
            65..=128 => {
                type $packed = u128;
                $body
            }
            _ => {
                type $packed = $crate::Position;
                $body
            }
        }
    };
}
pub(crate) use with_packed;
