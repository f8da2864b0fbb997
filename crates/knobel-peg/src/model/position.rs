//! Which holes hold a peg.

use knobel_core::internal::ones;

use super::board::{Board, Hole, Jump};

/// The pegs on a [`Board`] of any size.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Bit `i` stands for hole `i`.
    words: Box<[u64]>,
    holes: usize,
}

impl Position {
    /// Pegs in `holes` and nowhere else.
    pub(crate) fn occupying(board: &Board, holes: impl IntoIterator<Item = Hole>) -> Self {
        let mut words = vec![0; board.size().div_ceil(64)].into_boxed_slice();
        for hole in holes {
            words[hole.index() / 64] |= 1 << (hole.index() % 64);
        }
        Self { words, holes: board.size() }
    }

    /// Pegs everywhere but in `holes`.
    pub(crate) fn vacating(board: &Board, holes: impl IntoIterator<Item = Hole>) -> Self {
        Self::occupying(board, holes).complement(board)
    }

    /// Pegs and empty holes exchanged. A jump on the complement is a jump backwards.
    pub(crate) fn complement(&self, board: &Board) -> Self {
        Self::occupying(board, board.holes().filter(|&hole| !self.has_peg(hole)))
    }

    /// Whether there is a peg in `hole`.
    #[must_use]
    pub fn has_peg(&self, hole: Hole) -> bool {
        self.words.get(hole.index() / 64).is_some_and(|word| word >> (hole.index() % 64) & 1 == 1)
    }

    /// The holes with a peg, in reading order.
    pub fn pegs(&self) -> impl Iterator<Item = Hole> {
        let words = self.words.iter().enumerate();
        words.flat_map(|(index, &word)| ones(word).map(move |bit| Hole::new(64 * index + bit)))
    }

    /// The number of pegs.
    #[must_use]
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Every solution has this many jumps, since each takes one peg.
    pub(crate) fn jumps_left(&self) -> usize {
        self.count().saturating_sub(1)
    }

    pub(crate) fn fits(&self, board: &Board) -> bool {
        self.holes == board.size()
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        size_of_val(&*self.words)
    }

    pub(crate) fn allows(&self, jump: Jump) -> bool {
        self.has_peg(jump.from) && self.has_peg(jump.over) && !self.has_peg(jump.to)
    }

    /// Makes a legal jump, or takes it back.
    pub(crate) fn flip(&mut self, jump: Jump) {
        for hole in jump.holes() {
            self.words[hole.index() / 64] ^= 1 << (hole.index() % 64);
        }
    }

    pub(crate) fn flipped(&self, jump: Jump) -> Self {
        let mut next = self.clone();
        next.flip(jump);
        next
    }
}
