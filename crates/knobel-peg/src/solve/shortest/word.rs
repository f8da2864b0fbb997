//! Positions as machine words, and functions of them that are looked up a byte at a time.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

use bytemuck::Pod;

use crate::model::board::Hole;

/// The low bits of a [`Node`], which count its moves.
const MOVE_BITS: usize = 7;

/// A set of holes: bit `i` stands for hole `i`.
pub(super) trait Word:
    Pod
    + Ord
    + Hash
    + Debug
    + Default
    + Send
    + Sync
    + From<u8>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    /// The largest board whose nodes fit.
    const MAX_HOLES: usize = 8 * size_of::<Self>() - MOVE_BITS;

    fn low_byte(self) -> u8;

    fn count(self) -> usize;

    /// A hash whose high bits are well mixed.
    fn scrambled(self) -> u64;

    fn of(holes: impl IntoIterator<Item = Hole>) -> Self {
        holes.into_iter().fold(Self::default(), |set, hole| set | Self::from(1) << hole.index())
    }

    fn has(self, index: usize) -> bool {
        (self >> index).low_byte() & 1 == 1
    }
}

#[expect(clippy::cast_possible_truncation, reason = "the low bits are what is wanted")]
impl Word for u64 {
    fn low_byte(self) -> u8 {
        self as u8
    }

    fn count(self) -> usize {
        self.count_ones() as usize
    }

    fn scrambled(self) -> u64 {
        // A jump adds a constant, so a lone product would keep neighbours together, and they
        // would pile up in the next layer.
        let product = self.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (product ^ product >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }
}

#[expect(clippy::cast_possible_truncation, reason = "the low bits are what is wanted")]
impl Word for u128 {
    fn low_byte(self) -> u8 {
        self as u8
    }

    fn count(self) -> usize {
        self.count_ones() as usize
    }

    fn scrambled(self) -> u64 {
        (self as u64 ^ ((self >> 64) as u64).scrambled()).scrambled()
    }
}

/// A position and the moves that led to it. Of two nodes for one position the lesser is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Node<W>(pub W);

impl<W: Word> Node<W> {
    #[expect(clippy::cast_possible_truncation, reason = "there are fewer moves than holes")]
    pub fn new(pegs: W, moves: usize) -> Self {
        Self(pegs << MOVE_BITS | W::from(moves as u8))
    }

    pub fn pegs(self) -> W {
        self.0 >> MOVE_BITS
    }

    pub fn moves(self) -> usize {
        usize::from(self.0.low_byte()) % (1 << MOVE_BITS)
    }
}

/// For each byte of a word, a row for each of its values.
pub(super) struct ByteTable<Row>(Vec<[Row; 256]>);

impl<Row: Copy> ByteTable<Row> {
    /// Each row starts as `empty`, and `add(row, bit, is_set)` then takes in its byte's bits.
    pub fn new(bits: usize, empty: Row, add: impl Fn(&mut Row, usize, bool)) -> Self {
        let mut tables = vec![[empty; 256]; bits.div_ceil(8)];
        for bit in 0..bits {
            let (clear, set) = tables[bit / 8].split_at_mut(1 << (bit % 8));
            for (clear, set) in clear.iter_mut().zip(set) {
                *set = *clear;
                add(clear, bit, false);
                add(set, bit, true);
            }
        }
        Self(tables)
    }

    /// The rows for the bytes of `word`.
    #[expect(clippy::inline_always, reason = "it must take on its caller's CPU features")]
    #[inline(always)]
    pub fn rows(&self, mut word: impl Word) -> impl Iterator<Item = &Row> {
        self.0.iter().map(move |table| {
            let row = &table[usize::from(word.low_byte())];
            word = word >> 8;
            row
        })
    }
}

/// Tests a position against up to 64 patterns at once.
pub(super) struct Sieve(ByteTable<u64>);

impl Sieve {
    /// A pattern is a set of holes, and the pegs that they must hold.
    pub fn new<W: Word>(holes: usize, patterns: &[(W, W)]) -> Self {
        let matching = |test: &dyn Fn(W, W) -> bool| {
            patterns
                .iter()
                .rfold(0, |set, &(within, pegs)| set << 1 | u64::from(test(within, pegs)))
        };
        let allowing =
            |hole, peg| matching(&|within, pegs| !within.has(hole) || pegs.has(hole) == peg);
        let allowed: Vec<_> =
            (0..holes).map(|hole| [allowing(hole, false), allowing(hole, true)]).collect();
        Self(ByteTable::new(holes, u64::MAX, |row, hole, peg| {
            *row &= allowed[hole][usize::from(peg)];
        }))
    }

    /// Bit `i` says whether pattern `i` fits.
    #[inline]
    pub fn matches(&self, pegs: impl Word) -> u64 {
        self.0.rows(pegs).fold(u64::MAX, |set, row| set & row)
    }
}
