//! Whole moves on words, forwards or backwards, and positions up to symmetry.

use knobel_core::internal::ones;

use super::word::{ByteTable, Sieve, Word};
use crate::model::board::{Board, Hole, Jump};
use crate::model::position::Position;

/// Which way a search plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Forwards,
    /// From the finish, putting a peg back with each jump.
    Backwards,
}

/// A jump, made or taken back.
#[derive(Clone, Copy)]
struct Step<W> {
    holes: W,
    /// What those holes must hold.
    pegs: W,
    /// Where the moving peg stands afterwards.
    landing: usize,
}

/// The position that a move leads to.
#[derive(Clone, Copy, Default)]
pub(super) struct Reached<W> {
    pub pegs: W,
    pub jumps: usize,
    landing: usize,
}

/// Lists the moves in one direction.
pub(super) struct Mover<W> {
    /// In the order of the board's jumps.
    steps: Vec<Step<W>>,
    /// One for every 64 steps.
    sieves: Vec<Sieve>,
    /// For each hole, the steps of a peg that stands there.
    onwards: Vec<Vec<Step<W>>>,
}

impl<W: Word> Mover<W> {
    pub fn new(board: &Board, direction: Direction) -> Self {
        let (mut steps, mut onwards) = (Vec::new(), vec![Vec::new(); board.size()]);
        for jump in board.jumps() {
            let (mover, pegs, landing) = match direction {
                Direction::Forwards => (jump.from, W::of([jump.from, jump.over]), jump.to),
                Direction::Backwards => (jump.to, W::of([jump.to]), jump.from),
            };
            let step = Step { holes: W::of(jump.holes()), pegs, landing: landing.index() };
            steps.push(step);
            onwards[mover.index()].push(step);
        }
        let patterns: Vec<_> = steps.iter().map(|step| (step.holes, step.pegs)).collect();
        let sieves = patterns.chunks(64).map(|some| Sieve::new(board.size(), some)).collect();
        Self { steps, sieves, onwards }
    }

    /// Adds the single jumps from `pegs` to `reached`.
    #[inline]
    pub fn begin(&self, pegs: W, reached: &mut Vec<Reached<W>>) {
        for (sieve, steps) in self.sieves.iter().zip(self.steps.chunks(64)) {
            for step in ones(sieve.matches(pegs)).map(|index| &steps[index]) {
                reached.push(Reached { pegs: pegs ^ step.holes, jumps: 1, landing: step.landing });
            }
        }
    }

    /// Adds the ways to make `so_far` one jump longer.
    #[inline]
    pub fn prolong(&self, so_far: Reached<W>, reached: &mut Vec<Reached<W>>) {
        for step in &self.onwards[so_far.landing] {
            if so_far.pegs & step.holes == step.pegs {
                let (pegs, jumps) = (so_far.pegs ^ step.holes, so_far.jumps + 1);
                reached.push(Reached { pegs, jumps, landing: step.landing });
            }
        }
    }

    /// Whether `positions` have more than `most` moves of up to `longest` jumps between them.
    pub fn has_more_moves(&self, positions: &[W], longest: usize, most: usize) -> bool {
        let mut reached = Vec::new();
        for &pegs in positions {
            self.begin(pegs, &mut reached);
        }
        (0..=most).all(|_| {
            let next = reached.pop();
            next.filter(|it| it.jumps < longest).inspect(|&it| self.prolong(it, &mut reached));
            next.is_some()
        })
    }

    /// The positions that a move from `start` to `end` passes through, from `start` on.
    pub fn move_between(&self, start: W, end: W) -> Option<Vec<W>> {
        let length = start.count().abs_diff(end.count());
        let (mut reached, mut line) = (Vec::new(), vec![start]);
        self.begin(start, &mut reached);
        while let Some(so_far) = reached.pop() {
            if so_far.pegs == end {
                line.truncate(so_far.jumps);
                return Some(line);
            } else if so_far.jumps < length {
                line.truncate(so_far.jumps);
                line.push(so_far.pegs);
                self.prolong(so_far, &mut reached);
            }
        }
        None
    }
}

/// The jumps that lead through `positions`.
pub(super) fn jumps_through<W: Word>(board: &Board, positions: &[W]) -> Vec<Jump> {
    let between = |pair: &[W]| {
        let mut jumps = board.jumps().iter().copied();
        jumps.find(|jump| W::of(jump.holes()) == pair[0] ^ pair[1] && pair[1].has(jump.to.index()))
    };
    positions.windows(2).filter_map(between).collect()
}

/// The symmetries that keep a problem as it is, apart from the identity.
pub(super) struct Mirrors<W>(Vec<ByteTable<W>>);

impl<W: Word> Mirrors<W> {
    pub fn new(board: &Board, start: &Position, finishes: &[Hole]) -> Self {
        let pegs: Vec<_> = start.pegs().collect();
        let turns = board.symmetries().iter().skip(1);
        let tables = turns.filter(|turn| turn.keeps(&pegs) && turn.keeps(finishes)).map(|turn| {
            ByteTable::new(board.size(), W::default(), |row, hole, peg| {
                *row = *row | W::of(peg.then(|| turn.image(Hole::new(hole))));
            })
        });
        Self(tables.collect())
    }

    /// All the images of `pegs`, itself first.
    #[inline]
    pub fn images(&self, pegs: W) -> impl Iterator<Item = W> {
        let image =
            move |table: &ByteTable<W>| table.rows(pegs).fold(W::default(), |all, &row| all | row);
        std::iter::once(pegs).chain(self.0.iter().map(image))
    }

    /// The image that stands for them all.
    #[inline]
    pub fn least(&self, pegs: W) -> W {
        self.images(pegs).fold(pegs, W::min)
    }
}
