//! The fast form of a sweep's positions: one machine word.
//!
//! A position's images and its index in the table are all linear in its pegs. So they are looked
//! up a byte at a time for a parent, and cost one XOR each for a child.

use std::array::from_fn;
use std::num::NonZeroU64;

use knobel_core::Limit;
use knobel_core::internal::ones;

use super::space::{Direction, Space};
use super::{Problem, Tally};
use crate::model::board::{Board, Hole, Jump};
use crate::model::position::Position;
use crate::model::span::{Holes, set_of};
use crate::solve::table::Bits;

/// This leaves a byte of the word for the number of a symmetry, or of moves.
pub(super) const MAX_HOLES: usize = 56;
/// The most symmetries that a lattice has.
const MAX_IMAGES: usize = 12;
/// The parents whose children are fetched from the table together, so that the misses overlap.
const BATCH: usize = 32;

/// A set of holes as each symmetry sees it, shifted up by a byte.
type Images = [u64; MAX_IMAGES];

/// The pegs of a least image. There is always one, which lets a hash table mark its free slots.
pub(super) type Key = NonZeroU64;

/// What one value of one byte of a position contributes.
#[derive(Clone, Copy, Default)]
struct Share {
    images: Images,
    index: u64,
}

impl Share {
    fn plus(&self, other: &Self) -> Self {
        let images = from_fn(|turn| self.images[turn] ^ other.images[turn]);
        Self { images, index: self.index ^ other.index }
    }
}

/// What one jump changes.
struct Step {
    from: Hole,
    index: u64,
    /// With the symmetry's number in the low byte, so that the least image names its symmetry.
    images: Images,
    landings: [Hole; MAX_IMAGES],
}

pub(super) struct Narrow<'a> {
    board: &'a Board,
    table: Option<Bits<'a>>,
    holes: Holes,
    symmetries: usize,
    shares: Vec<[Share; 256]>,
    /// For each 64 jumps, byte of a position and value: the jumps that this byte does not forbid.
    allowed: Vec<Vec<[u64; 256]>>,
    steps: Vec<Step>,
}

impl<'a> Narrow<'a> {
    /// `None` if the board has more than [`MAX_HOLES`].
    pub fn new(problem: &Problem<'a>) -> Option<Self> {
        let Problem { board, table, .. } = *problem;
        if board.size() > MAX_HOLES {
            return None;
        }
        let turns = problem.symmetries();
        let image = |turn: usize, hole| turns.get(turn).map_or(hole, |turn| turn.image(hole));
        let alone = |hole| Share {
            images: from_fn(|turn| set_of([image(turn, hole)]) << 8),
            index: table.map_or(0, |table| table.index(set_of([hole]))),
        };
        let holes: Vec<_> = board.holes().map(alone).collect();
        let step = |jump: &Jump| {
            let [from, over, to] = jump.holes().map(|hole| &holes[hole.index()]);
            let Share { images, index } = from.plus(over).plus(to);
            let landings = from_fn(|turn| image(turn, jump.to));
            Step { from: jump.from, index, images: from_fn(|at| images[at] | at as u64), landings }
        };
        let shifts = (0..board.size()).step_by(8);
        let allowed = |jumps| shifts.clone().map(|shift| allowed_by_byte(jumps, shift)).collect();
        Some(Self {
            board,
            table,
            holes: set_of(board.holes()),
            symmetries: turns.len(),
            shares: holes.chunks(8).map(shares_by_byte).collect(),
            allowed: board.jumps().chunks(64).map(allowed).collect(),
            steps: board.jumps().iter().map(step).collect(),
        })
    }

    /// The key of the complement of a position, and the number of positions that it stands for.
    pub fn complement(&self, key: Key) -> (Key, usize) {
        let (least, repeats) = self.least(!key.get());
        (key_of(least), self.symmetries / repeats)
    }

    /// The least image, and how many symmetries give it.
    fn least(&self, pegs: Holes) -> (u64, usize) {
        let images = self.images(pegs & self.holes);
        let images = images[..self.symmetries].iter().copied();
        let least = images.clone().fold(u64::MAX, u64::min);
        (least, images.filter(|&image| image == least).count())
    }

    /// The holes from which a peg can jump.
    pub fn movers(&self, pegs: Holes) -> Holes {
        let mut movers = 0;
        self.for_each_step(pegs, |step| movers |= set_of([step.from]));
        movers
    }

    #[inline]
    fn for_each_step<'s>(&'s self, pegs: Holes, mut visit: impl FnMut(&'s Step)) {
        for (allowed, steps) in self.allowed.iter().zip(self.steps.chunks(64)) {
            let legal = by_byte(allowed, pegs).fold(u64::MAX, |legal, jumps| legal & jumps);
            ones(legal).for_each(|number| visit(&steps[number]));
        }
    }

    #[inline]
    fn images(&self, pegs: Holes) -> Images {
        if self.symmetries == 1 {
            return [pegs << 8; MAX_IMAGES];
        }
        by_byte(&self.shares, pegs)
            .fold([0; MAX_IMAGES], |sum, share| from_fn(|turn| sum[turn] ^ share.images[turn]))
    }
}

impl Space for Narrow<'_> {
    type Key = Key;

    fn key(&self, position: &Position) -> Key {
        key_of(self.least(set_of(position.pegs())).0)
    }

    fn position(&self, key: &Key) -> Position {
        Position::occupying(self.board, ones(key.get()).map(Hole::new))
    }

    fn heap_bytes(&self) -> usize {
        0
    }

    fn expand<T: Tally>(
        &self,
        parents: &[(Key, T)],
        direction: Direction,
        mut visit: impl FnMut(Key, T) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        // A jump is taken back by making it on the complement, and that never loses the game.
        let (complement, table) = match direction {
            Direction::Forwards => (0, self.table),
            Direction::Backwards => (u64::MAX, None),
        };
        let mut images = [[0; MAX_IMAGES]; BATCH];
        let mut children: Vec<(usize, &Step, u64)> = Vec::new();
        for batch in parents.chunks(BATCH) {
            // 1. List the children, and start to fetch their bits.
            children.clear();
            for (parent, pegs) in batch.iter().map(|(key, _)| key.get()).enumerate() {
                images[parent] = self.images(pegs);
                let index = by_byte(&self.shares, pegs).fold(0, |sum, share| sum ^ share.index);
                self.for_each_step(pegs ^ complement, |step| {
                    table.inspect(|table| table.prefetch(index ^ step.index));
                    children.push((parent, step, index ^ step.index));
                });
            }

            // 2. Drop the lost ones, without a branch: which they are cannot be predicted.
            if let Some(table) = table {
                let mut kept = 0;
                for at in 0..children.len() {
                    children[kept] = children[at];
                    kept += usize::from(table.is_set(children[at].2));
                }
                children.truncate(kept);
            }

            // 3. Turn each of the others to its least image.
            for &(parent, step, _) in &children {
                let pairs = images[parent].iter().zip(&step.images).take(self.symmetries);
                let least = pairs.fold(u64::MAX, |least, (pegs, flip)| least.min(pegs ^ flip));
                let landing = step.landings[usize::from(least.to_le_bytes()[0])];
                visit(key_of(least), batch[parent].1.after(step.from, landing))?;
            }
        }
        Ok(())
    }
}

#[inline]
fn key_of(image: u64) -> Key {
    Key::new(image >> 8).unwrap_or(Key::MAX)
}

/// The sum of each set of up to eight `holes`.
fn shares_by_byte(holes: &[Share]) -> [Share; 256] {
    from_fn(|byte| {
        let chosen = ones(byte as u64).filter_map(|bit| holes.get(bit));
        chosen.fold(Share::default(), |sum, hole| sum.plus(hole))
    })
}

/// The entry that each byte of `pegs` chooses from its own table.
#[inline]
fn by_byte<T>(tables: &[[T; 256]], pegs: Holes) -> impl Iterator<Item = &T> {
    tables.iter().zip(pegs.to_le_bytes()).map(|(table, byte)| &table[usize::from(byte)])
}

/// For each state of the eight holes from `shift` on, those of `jumps` that it does not forbid.
fn allowed_by_byte(jumps: &[Jump], shift: usize) -> [u64; 256] {
    let mut allowed = [u64::MAX >> (64 - jumps.len()); 256];
    for (number, jump) in jumps.iter().enumerate() {
        let holes = set_of(jump.holes()) >> shift & 0xff;
        let pegs = set_of([jump.from, jump.over]) >> shift & 0xff;
        for (allowed, byte) in allowed.iter_mut().zip(0..) {
            *allowed &= !(u64::from(byte & holes != pegs) << number);
        }
    }
    allowed
}
