//! A puzzle as the census sees it: numbered positions, moved 64 at a time.

use serde::{Deserialize, Serialize};

use crate::bits::ones;

/// What a puzzle's moves promise. It decides which layers a census must remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Another move undoes each move, so a move leads at most one layer back.
    Reversible,
    /// Every move leads to the next layer, as a jump that takes a peg does.
    Graded,
    /// Nothing is promised: a move may lead back to any layer.
    Directed,
}

/// Up to 64 positions: bit `b` stands for the one of rank `64 * index + b`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Word {
    /// Which 64.
    pub index: u64,
    /// Which of them.
    pub bits: u64,
}

impl Word {
    /// The most words in a [`Space`], so that a rank has 64 bits.
    pub const MAX: u64 = 1 << 58;
    /// The released name of [`MAX`](Self::MAX).
    #[doc(hidden)]
    pub const MOST: u64 = Self::MAX;

    /// The one position of this rank.
    #[must_use]
    #[inline]
    pub fn of_rank(rank: u64) -> Self {
        Self { index: rank / 64, bits: 1 << (rank % 64) }
    }

    /// The ranks of its positions, lowest first.
    #[inline]
    pub fn ranks(self) -> impl Iterator<Item = u64> {
        ones(self.bits).map(move |bit| 64 * self.index + bit as u64)
    }

    /// How many positions it holds.
    #[must_use]
    #[inline]
    pub fn count(self) -> u64 {
        self.bits.count_ones().into()
    }
}

/// What some words stand for, where a [`Space`] leaves out mirror images.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// The positions, with those that were left out.
    pub positions: u64,
    /// The sum, over those positions, of the symmetries that keep each as it is. Divided by the
    /// number of symmetries, it counts a layer up to symmetry (Burnside's lemma).
    pub fixed: u64,
}

impl Tally {
    /// A tally with these two sums.
    #[must_use]
    #[inline]
    pub fn new(positions: u64, fixed: u64) -> Self {
        Self { positions, fixed }
    }
}

impl std::ops::AddAssign for Tally {
    #[inline]
    fn add_assign(&mut self, more: Self) {
        self.positions += more.positions;
        self.fixed += more.fixed;
    }
}

/// The positions that can be reached from one start, each with a rank of its own.
///
/// [`Ranked`](super::Ranked) makes one from any rules with a rank. Implement it by hand to move the
/// 64 positions of a word at once, which is many times faster.
pub trait Space: Sync {
    /// The puzzle and its start, for people. A work directory opens only under the name that made
    /// it, so the name must change whenever the moves or the ranks do.
    fn name(&self) -> String;

    /// What the moves promise.
    fn kind(&self) -> Kind;

    /// How many words there are, at most [`Word::MAX`]. Moves should mostly lead to nearby words.
    fn words(&self) -> u64;

    /// How many bits of a word are in use, from the lowest.
    fn width(&self) -> u32 {
        64
    }

    /// The rank of the start.
    fn start(&self) -> u64;

    /// Adds to `reached` all that one move leads to from `words`, in any order and with any repeats.
    fn expand(&self, words: &[Word], reached: &mut Vec<Word>);

    /// Counts what `words` stand for.
    fn tally(&self, words: &[Word]) -> Tally {
        let positions = words.iter().copied().map(Word::count).sum();
        Tally::new(positions, positions)
    }

    /// The number of the start's symmetries, if [`Tally::fixed`] counts them.
    fn symmetries(&self) -> Option<u64> {
        None
    }
}

/// A [`Space`] that can turn a rank back into a position of type `P`.
pub trait Numbering<P>: Space {
    /// The position of a rank that the census has reached.
    fn position(&self, rank: u64) -> P;
}
