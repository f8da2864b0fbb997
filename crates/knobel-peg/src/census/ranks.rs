//! Which holes make which bits of a rank.
//!
//! All that a start can reach lies in its class, so the pegs on the pivot holes say everything.
//! A *code* lists those: six holes that lie close together make the bit of a word, and the holes of
//! the head come last. It is linear, so a jump changes any code by the same XOR.

use knobel_core::internal::ones;

use crate::model::board::{Board, Hole};
use crate::model::span::{Holes, Row, basis, reduce, set_of};
use crate::model::symmetry::Symmetry;

pub(super) const WORD_BITS: usize = 6;
const MAX_HEAD_HOLES: usize = 8;

/// A linear map over GF(2), applied a byte at a time.
pub(super) struct Linear(Vec<[u64; 256]>);

impl Linear {
    /// The map that sends bit `i` to `images[i]`.
    pub fn new(images: &[u64]) -> Self {
        let table = |images: &[u64]| {
            std::array::from_fn(|byte| {
                ones(byte as u64).filter_map(|bit| images.get(bit)).fold(0, |sum, it| sum ^ it)
            })
        };
        Self(images.chunks(8).map(table).collect())
    }

    #[inline]
    pub fn of(&self, vector: u64) -> u64 {
        let bytes = self.0.iter().zip(vector.to_le_bytes());
        bytes.fold(0, |sum, (table, byte)| sum ^ table[usize::from(byte)])
    }
}

pub(super) struct Codes {
    /// One for each bit of a code.
    rows: Vec<Row>,
    /// The bits below the head.
    pub head_shift: usize,
    /// The position whose code is zero.
    origin: Holes,
    changes: Linear,
}

impl Codes {
    pub fn new(board: &Board, start: Holes, symmetries: &[&Symmetry]) -> Self {
        let head = head_holes(board, symmetries);
        let mut others: Vec<Hole> = board.holes().filter(|&it| head & set_of([it]) == 0).collect();
        // Whole numbers, since the ranks must be the same on every platform.
        let centre = others.iter().copied().min_by_key(|&hole| crowding(board, hole));
        others.sort_by_key(|&hole| centre.map(|centre| distance(board, centre, hole)));

        // The holes that follow from the pivots should be among the nearest too: then only the
        // jumps near those depend on the bit.
        let followers = board.size() - basis(board, 0).len();
        let mut rows = basis(board, set_of(others.iter().copied().take(WORD_BITS + followers)));
        rows.sort_by_key(|row| {
            others.iter().position(|&hole| set_of([hole]) == row.pivot).unwrap_or(usize::MAX)
        });
        let pivots = rows.iter().fold(0, |pivots, row| pivots | row.pivot);
        let head_bits = head.count_ones() as usize;
        let has_head = head & !pivots == 0 && rows.len() >= WORD_BITS + head_bits;
        // A tiny board leaves part of its only word unused.
        rows.resize(rows.len().max(WORD_BITS), Row { pivot: 0, holes: 0 });
        Self {
            head_shift: rows.len() - if has_head { head_bits } else { 0 },
            origin: reduce(&rows, start),
            changes: Linear::new(&rows.iter().map(|row| row.holes).collect::<Vec<_>>()),
            rows,
        }
    }

    pub fn head_bits(&self) -> usize {
        self.rows.len() - self.head_shift
    }

    /// The bits of a word that stand for different positions.
    pub fn width(&self) -> u32 {
        1 << self.rows[..WORD_BITS].iter().filter(|row| row.pivot != 0).count()
    }

    pub fn code(&self, pegs: Holes) -> u64 {
        self.rows.iter().rev().fold(0, |code, row| code << 1 | u64::from(pegs & row.pivot != 0))
    }

    #[inline]
    pub fn pegs(&self, code: u64) -> Holes {
        self.origin ^ self.changes.of(code)
    }

    /// The holes that change when a code changes by `bits`.
    pub fn change(&self, bits: u64) -> Holes {
        self.changes.of(bits)
    }
}

/// Whole orbits of holes, so that symmetries map heads to heads. The holes with the fewest jumps
/// change the head least often.
fn head_holes(board: &Board, symmetries: &[&Symmetry]) -> Holes {
    let orbit = |hole| set_of(symmetries.iter().map(|symmetry| symmetry.image(hole)));
    let mut holes: Vec<Hole> = board.holes().filter(|&it| orbit(it).count_ones() > 1).collect();
    holes.sort_by_key(|&hole| (std::cmp::Reverse(orbit(hole).count_ones()), crowding(board, hole)));
    holes.into_iter().map(orbit).fold(0, |head, orbit| {
        if (head | orbit).count_ones() as usize <= MAX_HEAD_HOLES { head | orbit } else { head }
    })
}

/// The jumps that involve a hole.
fn crowding(board: &Board, hole: Hole) -> usize {
    board.jumps().iter().filter(|jump| jump.holes().contains(&hole)).count()
}

fn distance(board: &Board, from: Hole, to: Hole) -> i32 {
    let step = board.place(to) - board.place(from);
    step.row * step.row + step.column * step.column
}
