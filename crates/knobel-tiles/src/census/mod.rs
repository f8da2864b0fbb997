//! Sliding tiles for the census, 60 positions to a word. See [`ranks`] for the numbering.
//!
//! A horizontal move keeps the order, and so moves the word whole. A vertical move carries one tile
//! past a row's worth of others. Within the prefix that too moves the word whole; only where it
//! reaches the last five tiles are the bits moved one by one.

mod lehmer;
mod mirror;
mod ranks;
mod tail;

use std::ops::Range;

use self::mirror::Mirror;
use self::ranks::{Orders, Prefix};
use self::tail::TailTurn;
use knobel_core::census::{Kind, Method, Numbering, Space, Tally, Word};
use knobel_core::internal::ones;

use crate::{Metric, Position, Tiles};

pub(crate) fn method(tiles: &Tiles, start: &Position) -> Method<Position> {
    let slides = Orders::new(start).map(|orders| Slides::new(orders, tiles.metric));
    slides.map_or(Method::listed(Kind::Reversible), Method::numbered)
}

struct Slides {
    orders: Orders,
    metric: Metric,
    /// For each cell of the blank, its move up and its move down.
    turns: Vec<[Option<Turn>; 2]>,
}

/// A vertical move: it rotates some places of the order.
struct Turn {
    blank: usize,
    places: Range<usize>,
    /// Whether the order is odd before the move.
    is_odd: bool,
    tail: Option<TailTurn>,
}

const UP: usize = 0;
const DOWN: usize = 1;

impl Turn {
    fn new(orders: &Orders, blank: usize, way: usize) -> Option<Self> {
        let width = orders.shape.columns;
        let to = if way == UP { blank.checked_sub(width)? } else { blank + width };
        if to >= orders.shape.cells() {
            return None;
        }
        let (first, end) = (blank.min(to), blank.max(to));
        let from = first.min(orders.prefix);
        let tail = (end > orders.prefix)
            .then(|| TailTurn::new(orders.length - from, first - from..end - from, way == DOWN));
        Some(Self { blank: to, places: first..end, is_odd: orders.is_odd(blank), tail })
    }
}

impl Slides {
    fn new(orders: Orders, metric: Metric) -> Self {
        let turns = |cell| [UP, DOWN].map(|way| Turn::new(&orders, cell, way));
        Self { turns: (0..orders.shape.cells()).map(turns).collect(), orders, metric }
    }

    /// Calls `arrive` with the prefix and the bits of each word that a vertical move leads to.
    #[inline]
    fn slide(
        &self,
        turn: &Turn,
        way: usize,
        from: &Prefix,
        bits: u64,
        mut arrive: impl FnMut(u64, u64),
    ) {
        let places = turn.places.clone();
        if let Some(tail) = &turn.tail {
            let is_odd =
                turn.is_odd ^ lehmer::is_odd(&from.digits[..places.start.min(self.orders.prefix)]);
            let word = from.rank % tail.words;
            tail.apply(word, is_odd, bits, |target, bits| arrive(from.rank - word + target, bits));
        } else {
            let mut turned = from.digits;
            lehmer::rotate(&mut turned[places.clone()], way == DOWN);
            let change = |rank: u64, place: usize| {
                let step = u64::from(turned[place]).wrapping_sub(from.digits[place].into());
                rank.wrapping_add(step.wrapping_mul(self.orders.place_values[place]))
            };
            arrive(places.fold(from.rank, change), bits);
        }
    }

    /// Goes on sliding a column, one more tile each time, from a word that a move has reached.
    fn slide_on(
        &self,
        source: usize,
        way: usize,
        at: (u64, usize),
        bits: u64,
        reached: &mut Vec<Word>,
    ) {
        let Some(turn) = &self.turns[at.1][way] else { return };
        let mut prefix = Prefix::default();
        self.orders.seek(&mut prefix, at.0);
        self.slide(turn, way, &prefix, bits, |rank, bits| {
            self.arrive(source, (rank, turn.blank), bits, reached);
            self.slide_on(source, way, (rank, turn.blank), bits, reached);
        });
    }

    /// Adds what a move of the blank from `source` has reached, or its mirror image, or both.
    #[inline]
    fn arrive(
        &self,
        source: usize,
        (prefix, blank): (u64, usize),
        bits: u64,
        reached: &mut Vec<Word>,
    ) {
        reached.extend(self.orders.index(prefix, blank).map(|index| Word { index, bits }));
        // On the diagonal both images are kept, so a move from there needs no mirror.
        if let Some(mirror) = &self.orders.mirror
            && blank >= mirror.flip(blank)
            && source != mirror.flip(source)
        {
            self.arrive_mirrored(mirror, (prefix, blank), bits, reached);
        }
    }

    #[inline(never)]
    fn arrive_mirrored(
        &self,
        mirror: &Mirror,
        (rank, blank): (u64, usize),
        bits: u64,
        reached: &mut Vec<Word>,
    ) {
        let (image, width) = (mirror.flip(blank), self.orders.width());
        let mut prefix = Prefix::default();
        self.orders.seek(&mut prefix, rank);
        reached.extend(ones(bits).map(|bit| {
            let rank =
                mirror.rank_of_image(&self.orders.order(&prefix, blank, bit as u64), blank) / 2;
            Word {
                index: self.orders.index(rank / width, image).unwrap_or(0),
                bits: 1 << (rank % width),
            }
        }));
    }
}

impl Space for Slides {
    fn name(&self) -> String {
        format!("tiles from {} in the {} metric", self.orders.start, self.metric.name())
    }

    fn kind(&self) -> Kind {
        Kind::Reversible
    }

    fn words(&self) -> u64 {
        self.orders.words()
    }

    fn width(&self) -> u32 {
        u32::try_from(self.orders.width()).unwrap_or(0)
    }

    fn start(&self) -> u64 {
        64 * self.orders.index(0, self.orders.start_blank).unwrap_or(0)
    }

    fn expand(&self, words: &[Word], reached: &mut Vec<Word>) {
        let (mut prefix, width) = (Prefix::default(), self.orders.shape.columns);
        let reach = if self.metric == Metric::Multi { width } else { 1 };
        for &Word { index, bits } in words {
            let (rank, blank) = self.orders.split(index);
            self.orders.seek(&mut prefix, rank);
            let column = blank % width;
            for to in blank - column.min(reach)..=blank + (width - 1 - column).min(reach) {
                if to != blank {
                    self.arrive(blank, (rank, to), bits, reached);
                }
            }
            for way in [UP, DOWN] {
                let Some(turn) = &self.turns[blank][way] else { continue };
                self.slide(turn, way, &prefix, bits, |rank, bits| {
                    self.arrive(blank, (rank, turn.blank), bits, reached);
                    if reach > 1 {
                        self.slide_on(blank, way, (rank, turn.blank), bits, reached);
                    }
                });
            }
        }
    }

    fn tally(&self, words: &[Word]) -> Tally {
        let weight = |word: &Word| match &self.orders.mirror {
            Some(mirror) => {
                let blank = self.orders.split(word.index).1;
                1 + u64::from(blank != mirror.flip(blank))
            }
            None => 1,
        };
        Tally::new(words.iter().map(|word| word.count() * weight(word)).sum(), 0)
    }
}

impl Numbering<Position> for Slides {
    fn position(&self, rank: u64) -> Position {
        self.orders.position(rank)
    }
}
