//! Potentials, which bound the moves between two positions.
//!
//! A potential gives a weight to each peg and to each full Merson region, such that no move lowers
//! the total by more than a fixed price. The fall from one position to another, over the price, is
//! then a lower bound. The classic bounds are all of this form:
//!
//! - corners and regions weigh one price each, since a move must start in each;
//! - pegs of a type that one move can take at most `k` of weigh a `k`th of the price;
//! - a pagoda function, negated, never falls at all, and rules a position out at any price.

use std::array;

use super::context::Context;
use crate::model::{ByteTable, Direction, Fixed, Pattern, PatternMatcher};

/// The potentials that are evaluated side by side.
pub(super) const LANES: usize = 32;

/// A value for each of those potentials, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub [i16; LANES]);

#[expect(clippy::inline_always, reason = "they must take on their caller's CPU features")]
impl Lanes {
    pub const LOWEST: Self = Self([i16::MIN; LANES]);

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for (value, &more) in self.0.iter_mut().zip(&other.0) {
            *value = value.wrapping_add(more);
        }
    }

    #[inline(always)]
    pub fn raise_to(&mut self, other: &Self) {
        for (value, &least) in self.0.iter_mut().zip(&other.0) {
            *value = least.max(*value);
        }
    }

    /// The most by which a lane is over its limit.
    #[inline(always)]
    pub fn excess_over(&self, limits: &Self) -> i16 {
        let pairs = self.0.iter().zip(&limits.0);
        pairs.fold(i16::MIN, |most, (value, &limit)| most.max(value.saturating_sub(limit)))
    }
}

/// The weights are small enough that any sum of them fits an `i16`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Potential {
    pub holes: Vec<i16>,
    /// Never negative.
    pub regions: Vec<i16>,
    pub price: i32,
}

impl Potential {
    /// The usual price of a move. Its many divisors keep fractions of a move exact.
    pub const PRICE: i16 = 120;

    /// A move for each corner and for each of some disjoint regions.
    pub fn merson<B: Fixed>(Context { board, regions, .. }: &Context<B>) -> Self {
        let weight = |hole| if regions.corners.has(hole) { Self::PRICE } else { 0 };
        let holes = board.holes().map(weight).collect();
        let mut weights = vec![0; regions.all.len()];
        weights[..regions.disjoint].fill(Self::PRICE);
        Self { holes, regions: weights, price: Self::PRICE.into() }
    }
}

/// Up to [`LANES`] potentials in tables, signed so that a high value is far from the other end.
pub(super) struct PotentialTable {
    holes: ByteTable<Lanes>,
    full_regions: PatternMatcher,
    regions: ByteTable<Lanes>,
    pub prices: [i32; LANES],
}

impl PotentialTable {
    /// Lanes beyond `potentials` weigh nothing, and so just count the moves.
    pub fn new<B: Fixed>(
        context: &Context<B>,
        potentials: &[Potential],
        direction: Direction,
    ) -> Self {
        let (board, regions) = (context.board, &context.regions.all);
        let sign = if direction == Direction::Forwards { 1 } else { -1 };
        let table = |bits, part: fn(&Potential) -> &[i16]| {
            let weight = |bit: usize, lane: usize| {
                potentials.get(lane).map_or(0, |one| sign * part(one)[bit])
            };
            let weights: Vec<_> = (0..bits)
                .map(|bit: usize| Lanes(array::from_fn(|lane| weight(bit, lane))))
                .collect();
            ByteTable::sums(&weights, &Lanes([0; LANES]), Lanes::add)
        };
        let patterns = regions.iter().map(|&region| Pattern { holes: region, pegs: region });
        let price =
            |lane: usize| potentials.get(lane).map_or(Potential::PRICE.into(), |one| one.price);
        Self {
            holes: table(board.size(), |one| &one.holes),
            full_regions: PatternMatcher::new(board.size(), patterns),
            regions: table(regions.len(), |one| &one.regions),
            prices: array::from_fn(price),
        }
    }

    #[expect(clippy::inline_always, reason = "it must take on its caller's CPU features")]
    #[inline(always)]
    pub fn values(&self, pegs: impl Fixed) -> Lanes {
        let mut sum = Lanes([0; LANES]);
        for row in self.holes.rows(&pegs) {
            sum.add(row);
        }
        for row in self.regions.rows(&self.full_regions.matches(&pegs)) {
            sum.add(row);
        }
        sum
    }
}

/// In each lane, the maximum of `value - price * moves` over some nodes at the other end.
#[derive(Clone, Copy)]
pub(super) struct Ceiling(pub [i32; LANES]);

impl Ceiling {
    /// `highest[moves]` holds the highest values among the nodes with that many moves.
    pub fn new(table: &PotentialTable, highest: &[Lanes]) -> Self {
        Self(array::from_fn(|lane| {
            let net = |(values, moves): (&Lanes, i32)| {
                i32::from(values.0[lane]) - moves * table.prices[lane]
            };
            highest.iter().zip(0..).map(net).fold(i16::MIN.into(), i32::max)
        }))
    }

    /// For each number of moves made up to `bound`, the highest values that can still meet it.
    pub fn limits(&self, table: &PotentialTable, bound: usize) -> Vec<Lanes> {
        let with_left = |left: i32| {
            Lanes(array::from_fn(|lane| {
                i16::try_from(self.0[lane] + left * table.prices[lane]).unwrap_or(i16::MAX)
            }))
        };
        let mut limits: Vec<_> = (0..).take(bound + 1).map(with_left).collect();
        limits.reverse();
        limits
    }
}
