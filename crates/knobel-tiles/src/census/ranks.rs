//! Which word and which bit stand for which position.
//!
//! A position is the cell of the blank and the permutation of the tiles as they are read.
//! Parity fixes the last two, so half the permutations have a rank. Those of the last five tiles
//! are the bits of a word; the other tiles are its *prefix*.

use super::lehmer::{self, Digits, MAX_TILES, Permutation, factorial};
use super::symmetry::Reflection;
use super::tail::TAIL;
use crate::model::{BLANK, Position, Shape, Tile};

/// The radix of the last digit of a prefix.
const LAST_RADIX: u64 = TAIL as u64 + 1;

/// The ranking of the positions that can be reached from one start.
pub(super) struct Ranks {
    pub start: Position,
    /// The board, transposed so that its rows are the shorter lines, or so that a line is a row.
    pub shape: Shape,
    /// The tiles as they are read at the start. Permutations are of indices in this list.
    labels: Vec<Tile>,
    pub start_blank: usize,
    /// How many tiles can be permuted.
    pub length: usize,
    /// How many of them are in the prefix.
    pub prefix: usize,
    /// What each digit of a prefix is worth.
    pub place_values: [u64; MAX_TILES],
    pub reflection: Option<Reflection>,
    /// The cells where the blank is kept: with a mirror, those on and above the diagonal.
    blanks: Vec<usize>,
    /// Each cell's number among those.
    slots: Vec<Option<u64>>,
}

/// A prefix and its digits, kept from word to word since neighbours share it.
#[derive(Default)]
pub(super) struct Prefix {
    pub rank: u64,
    pub digits: Digits,
}

impl Ranks {
    pub fn new(start: &Position) -> Option<Self> {
        let given = start.shape();
        let is_transposed =
            if given.is_line() { given.rows > 1 } else { given.columns > given.rows };
        let shape = if is_transposed { given.transposed() } else { given };
        let length = if shape.is_line() { 0 } else { shape.cells() - 1 };
        if length > MAX_TILES {
            return None;
        }
        let read = (0..shape.cells()).map(|cell| start.tiles()[cell_on(given, shape, cell)]);
        let start_blank = read.clone().position(|tile| tile == BLANK)?;
        let (row, column) = shape.locate(start_blank);
        let reflection = (shape.rows == shape.columns && row == column && length > 0)
            .then(|| Reflection::new(shape.rows, start_blank));
        let is_kept = |&cell: &usize| reflection.as_ref().is_none_or(|it| cell <= it.image(cell));
        let blanks: Vec<usize> = (0..shape.cells()).filter(is_kept).collect();
        let prefix = length.saturating_sub(TAIL);
        let worth = |place| factorial(length.saturating_sub(place + 1)) / factorial(TAIL);
        Some(Self {
            start: start.clone(),
            shape,
            labels: read.filter(|&tile| tile != BLANK).collect(),
            start_blank,
            length,
            prefix,
            place_values: std::array::from_fn(worth),
            slots: (0..shape.cells())
                .map(|it| Some(blanks.binary_search(&it).ok()? as u64))
                .collect(),
            blanks,
            reflection,
        })
    }

    /// Whether the permutation is odd when the blank is on this cell.
    pub fn is_odd(&self, blank: usize) -> bool {
        let rows = self.shape.locate(blank).0.abs_diff(self.shape.locate(self.start_blank).0);
        rows * (self.shape.columns - 1) % 2 == 1
    }

    /// The prefix's rank and the blank's cell.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the remainder is a cell")]
    pub fn split(&self, index: u64) -> (u64, usize) {
        let slots = self.blanks.len() as u64;
        (index / slots, self.blanks[(index % slots) as usize])
    }

    #[inline]
    pub fn seek(&self, prefix: &mut Prefix, rank: u64) {
        let digits = &mut prefix.digits[..self.prefix];
        // Adding the difference carries through a digit or two, where dividing out takes them all.
        let mut carry = rank.wrapping_sub(prefix.rank);
        if carry < LAST_RADIX {
            for (digit, radix) in digits.iter_mut().rev().zip(LAST_RADIX..) {
                let sum = u64::from(*digit) + carry;
                carry = u64::from(sum >= radix);
                *digit = (sum - carry * radix).to_le_bytes()[0];
                if carry == 0 {
                    break;
                }
            }
        } else {
            lehmer::to_digits(rank, LAST_RADIX, digits);
        }
        prefix.rank = rank;
    }

    pub fn permutation(&self, prefix: &Prefix, blank: usize, bit: u64) -> Permutation {
        let (mut digits, last_but_one) = (prefix.digits, self.length - 2);
        lehmer::to_digits(bit, 3, &mut digits[self.prefix..last_but_one]);
        digits[last_but_one] = u8::from(self.is_odd(blank) ^ lehmer::is_odd(&digits));
        lehmer::decode(&digits[..self.length])
    }

    pub fn position(&self, rank: u64) -> Position {
        let (mut prefix, (prefix_rank, blank)) = (Prefix::default(), self.split(rank / 64));
        self.seek(&mut prefix, prefix_rank);
        let mut read = self.labels.clone();
        if self.length > 0 {
            let permutation = self.permutation(&prefix, blank, rank % 64);
            read =
                permutation[..self.length].iter().map(|&it| self.labels[usize::from(it)]).collect();
        }
        read.insert(blank, BLANK);
        let given = self.start.shape();
        let tiles = (0..given.cells()).map(|cell| read[cell_on(self.shape, given, cell)]);
        Position::new_unchecked(given, tiles.collect())
    }

    /// The word of a prefix and a blank, unless only the blank's mirror image is kept.
    #[inline]
    pub fn index(&self, prefix: u64, blank: usize) -> Option<u64> {
        Some(prefix * self.blanks.len() as u64 + self.slots[blank]?)
    }

    pub fn words(&self) -> u64 {
        factorial(self.length) / factorial(self.length - self.prefix) * self.blanks.len() as u64
    }

    /// The bits of a word that are in use.
    pub fn width(&self) -> u64 {
        factorial(self.length - self.prefix).div_ceil(2)
    }
}

/// The cell of the `given` board for one of `shape`, which is that board or its transpose.
fn cell_on(given: Shape, shape: Shape, cell: usize) -> usize {
    let (row, column) = shape.locate(cell);
    if given == shape { cell } else { column * given.columns + row }
}
