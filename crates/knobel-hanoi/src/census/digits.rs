//! Some discs as a number: a digit for the peg of each, the smallest disc lowest.

use crate::model::moves::{MAX_PEGS, Move, Pegs};

/// Where each peg is sent.
pub(super) type Renaming = [u8; MAX_PEGS as usize];

/// A run of discs of consecutive sizes.
#[derive(Clone, Copy)]
pub(super) struct Discs {
    pub pegs: u64,
    pub count: u32,
}

impl Discs {
    /// As many of `most` discs as have no more than `limit` placements.
    pub fn fitting(pegs: u8, limit: u64, most: u32) -> Self {
        Self { pegs: pegs.into(), count: limit.ilog(pegs.into()).min(most) }
    }

    pub fn placements(self) -> u64 {
        self.pegs.pow(self.count)
    }

    /// The peg of each disc, and what a step of that digit is worth.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the remainder is a peg")]
    pub fn read(self, placement: u64) -> impl Iterator<Item = (u8, u64)> {
        (0..self.count).scan((placement, 1), move |(rest, worth), _| {
            let digit = ((*rest % self.pegs) as u8, *worth);
            (*rest, *worth) = (*rest / self.pegs, *worth * self.pegs);
            Some(digit)
        })
    }

    pub fn write(self, pegs: &[u8]) -> u64 {
        pegs.iter().rev().fold(0, |placement, &peg| placement * self.pegs + u64::from(peg))
    }

    pub fn renamed(self, placement: u64, renaming: Renaming) -> u64 {
        self.read(placement).map(|(peg, worth)| u64::from(renaming[usize::from(peg)]) * worth).sum()
    }

    /// The placement after a move that only these discs could hinder, if they allow it.
    pub fn after(self, placement: u64, way: Move) -> Option<u64> {
        let (peg, worth) = self.read(placement).find(|&(on, _)| on == way.from || on == way.to)?;
        (peg == way.from).then(|| moved(placement, way, worth))
    }
}

#[inline]
pub(super) fn moved(placement: u64, way: Move, worth: u64) -> u64 {
    placement - u64::from(way.from) * worth + u64::from(way.to) * worth
}

/// The renamings of the pegs that keep the rules and each of `occupied`, the identity first.
pub(super) fn symmetries(pegs: Pegs, occupied: &[u8]) -> Vec<Renaming> {
    let mut partial = vec![Renaming::default()];
    for peg in pegs.all() {
        let extend = |renaming: Renaming| {
            let agrees = move |from: u8, to: u8, images: Move| {
                pegs.allows(Move { from, to }) == pegs.allows(images)
            };
            let suits = move |&image: &u8| {
                (0..peg).all(|earlier| {
                    let way = Move { from: renaming[usize::from(earlier)], to: image };
                    way.from != image
                        && agrees(earlier, peg, way)
                        && agrees(peg, earlier, way.reversed())
                }) && (image == peg || !occupied.contains(&peg))
            };
            pegs.all().filter(suits).map(move |image| {
                let mut longer = renaming;
                longer[usize::from(peg)] = image;
                longer
            })
        };
        partial = partial.into_iter().flat_map(extend).collect();
    }
    partial
}

pub(super) fn inverse(renaming: Renaming, pegs: Pegs) -> Renaming {
    let mut inverse = Renaming::default();
    for peg in pegs.all() {
        inverse[usize::from(renaming[usize::from(peg)])] = peg;
    }
    inverse
}
