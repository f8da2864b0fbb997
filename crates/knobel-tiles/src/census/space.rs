//! The moves of a whole word of positions at once.
//!
//! A horizontal move keeps the permutation, and so moves the word whole. A vertical move carries
//! one tile past a row's worth of others. Within the prefix that too moves the word whole; only
//! where it reaches the last five tiles are the bits moved one by one.
//!
//! ```text
//! 1 2 3      1 . 3
//! 4 . 5  ->  4 2 5      1 (2 3 4) 5 6 7 8  ->  1 (3 4 2) 5 6 7 8
//! 6 7 8      6 7 8
//! ```

use std::ops::Range;

use knobel_core::census::{Kind, Numbering, Space, Tally, Word};
use knobel_core::internal::ones;

use super::lehmer;
use super::ranks::{Prefix, Ranks};
use super::symmetry::Reflection;
use super::tail::TailRotation;
use crate::model::{Metric, Position};

/// The positions that can be reached from one start.
pub(super) struct TileSpace {
    ranks: Ranks,
    metric: Metric,
    /// For each cell of the blank, its move up and its move down.
    vertical_moves: Vec<[Option<VerticalMove>; 2]>,
}

/// A vertical move: it rotates some places of the permutation.
struct VerticalMove {
    blank: usize,
    places: Range<usize>,
    /// Whether the permutation is odd before the move.
    is_odd: bool,
    tail: Option<TailRotation>,
}

const UP: usize = 0;
const DOWN: usize = 1;

impl VerticalMove {
    fn new(ranks: &Ranks, blank: usize, direction: usize) -> Option<Self> {
        let width = ranks.shape.columns;
        let to = if direction == UP { blank.checked_sub(width)? } else { blank + width };
        if to >= ranks.shape.cells() {
            return None;
        }
        let (first, end) = (blank.min(to), blank.max(to));
        let from = first.min(ranks.prefix);
        let tail = (end > ranks.prefix).then(|| {
            TailRotation::new(ranks.length - from, first - from..end - from, direction == DOWN)
        });
        Some(Self { blank: to, places: first..end, is_odd: ranks.is_odd(blank), tail })
    }
}

impl TileSpace {
    pub(super) fn new(ranks: Ranks, metric: Metric) -> Self {
        let vertical_moves =
            |cell| [UP, DOWN].map(|direction| VerticalMove::new(&ranks, cell, direction));
        Self {
            vertical_moves: (0..ranks.shape.cells()).map(vertical_moves).collect(),
            ranks,
            metric,
        }
    }

    /// Calls `emit` with the prefix and the bits of each word that a vertical move leads to.
    #[inline]
    fn slide(
        &self,
        vertical: &VerticalMove,
        direction: usize,
        from: &Prefix,
        bits: u64,
        mut emit: impl FnMut(u64, u64),
    ) {
        let places = vertical.places.clone();
        if let Some(tail) = &vertical.tail {
            let is_odd = vertical.is_odd
                ^ lehmer::is_odd(&from.digits[..places.start.min(self.ranks.prefix)]);
            let word = from.rank % tail.words;
            tail.apply(word, is_odd, bits, |target, bits| emit(from.rank - word + target, bits));
        } else {
            let mut rotated = from.digits;
            lehmer::rotate(&mut rotated[places.clone()], direction == DOWN);
            let change = |rank: u64, place: usize| {
                let step = u64::from(rotated[place]).wrapping_sub(from.digits[place].into());
                rank.wrapping_add(step.wrapping_mul(self.ranks.place_values[place]))
            };
            emit(places.fold(from.rank, change), bits);
        }
    }

    /// Goes on sliding a column, one more tile each time, from a word that a move has reached.
    fn slide_on(
        &self,
        source: usize,
        direction: usize,
        at: (u64, usize),
        bits: u64,
        reached: &mut Vec<Word>,
    ) {
        let Some(vertical) = &self.vertical_moves[at.1][direction] else { return };
        let mut prefix = Prefix::default();
        self.ranks.seek(&mut prefix, at.0);
        self.slide(vertical, direction, &prefix, bits, |rank, bits| {
            self.emit(source, (rank, vertical.blank), bits, reached);
            self.slide_on(source, direction, (rank, vertical.blank), bits, reached);
        });
    }

    /// Adds what a move of the blank from `source` has reached, or its mirror image, or both.
    #[inline]
    fn emit(
        &self,
        source: usize,
        (prefix, blank): (u64, usize),
        bits: u64,
        reached: &mut Vec<Word>,
    ) {
        reached.extend(self.ranks.index(prefix, blank).map(|index| Word { index, bits }));
        // On the diagonal both images are kept, so a move from there needs no mirror.
        if let Some(reflection) = &self.ranks.reflection
            && blank >= reflection.image(blank)
            && source != reflection.image(source)
        {
            self.emit_reflected(reflection, (prefix, blank), bits, reached);
        }
    }

    #[inline(never)]
    fn emit_reflected(
        &self,
        reflection: &Reflection,
        (rank, blank): (u64, usize),
        bits: u64,
        reached: &mut Vec<Word>,
    ) {
        let (image, width) = (reflection.image(blank), self.ranks.width());
        let mut prefix = Prefix::default();
        self.ranks.seek(&mut prefix, rank);
        reached.extend(ones(bits).map(|bit| {
            let rank = reflection
                .rank_of_image(&self.ranks.permutation(&prefix, blank, bit as u64), blank)
                / 2;
            Word {
                index: self.ranks.index(rank / width, image).unwrap_or(0),
                bits: 1 << (rank % width),
            }
        }));
    }
}

impl Space for TileSpace {
    fn name(&self) -> String {
        format!("tiles from {} in the {} metric", self.ranks.start, self.metric.name())
    }

    fn kind(&self) -> Kind {
        Kind::Reversible
    }

    fn words(&self) -> u64 {
        self.ranks.words()
    }

    fn width(&self) -> u32 {
        u32::try_from(self.ranks.width()).unwrap_or(0)
    }

    fn start(&self) -> u64 {
        64 * self.ranks.index(0, self.ranks.start_blank).unwrap_or(0)
    }

    fn expand(&self, words: &[Word], reached: &mut Vec<Word>) {
        let (mut prefix, width) = (Prefix::default(), self.ranks.shape.columns);
        let reach = if self.metric == Metric::Multi { width } else { 1 };
        for &Word { index, bits } in words {
            let (rank, blank) = self.ranks.split(index);
            self.ranks.seek(&mut prefix, rank);
            let column = blank % width;
            for to in blank - column.min(reach)..=blank + (width - 1 - column).min(reach) {
                if to != blank {
                    self.emit(blank, (rank, to), bits, reached);
                }
            }
            for direction in [UP, DOWN] {
                let Some(vertical) = &self.vertical_moves[blank][direction] else { continue };
                self.slide(vertical, direction, &prefix, bits, |rank, bits| {
                    self.emit(blank, (rank, vertical.blank), bits, reached);
                    if reach > 1 {
                        self.slide_on(blank, direction, (rank, vertical.blank), bits, reached);
                    }
                });
            }
        }
    }

    fn tally(&self, words: &[Word]) -> Tally {
        let weight = |word: &Word| match &self.ranks.reflection {
            Some(reflection) => {
                let blank = self.ranks.split(word.index).1;
                1 + u64::from(blank != reflection.image(blank))
            }
            None => 1,
        };
        Tally::new(words.iter().map(|word| word.count() * weight(word)).sum(), 0)
    }
}

impl Numbering<Position> for TileSpace {
    fn position(&self, rank: u64) -> Position {
        self.ranks.position(rank)
    }
}
