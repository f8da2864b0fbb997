//! The jumps of 64 positions at once.

use knobel_core::internal::ones;

use super::ranks::{Codes, WORD_BITS};
use crate::model::board::{Board, Jump};
use crate::model::span::{Holes, set_of};

/// One jump, for a word whose bit 0 has some known pegs.
struct WordJump {
    /// What it does to a code.
    change: u64,
    /// What it does to the number of a bit. The holes that it changes have known pegs wherever it
    /// is allowed, so there the XOR is an addition.
    rotation: u32,
    holes: [u32; 3],
    /// For each way that those three holes can be at bit 0, the bits that allow the jump.
    allowed: [u64; 8],
}

/// Up to 64 jumps, and a quick way to rule most of them out.
struct Group {
    jumps: Vec<WordJump>,
    /// For each byte of the pegs, the jumps that its holes allow at some bit.
    sieves: Vec<[u64; 256]>,
}

pub(super) struct Jumps(Vec<Group>);

impl Jumps {
    pub fn new(board: &Board, codes: &Codes) -> Self {
        let varying = (0..WORD_BITS).fold(0, |holes, bit| holes | codes.change(1 << bit));
        let group = |jumps: &[Jump]| {
            let sieve = |byte: usize| {
                let fixed = !varying & 0xff << (8 * byte);
                std::array::from_fn(|pegs| {
                    mask(jumps.len(), |at| allows(jumps[at], (pegs as u64) << (8 * byte), fixed))
                })
            };
            Group {
                jumps: jumps.iter().map(|&jump| WordJump::new(jump, codes)).collect(),
                sieves: (0..board.size().div_ceil(8)).map(sieve).collect(),
            }
        };
        Self(board.jumps().chunks(64).map(group).collect())
    }

    /// What each jump does to a code, by its number.
    pub fn changes(&self) -> impl Iterator<Item = u64> {
        self.0.iter().flat_map(|group| &group.jumps).map(|jump| jump.change)
    }

    /// Calls `visit` with the number of each jump that some of `bits` allow, its change, and the bits
    /// after it. Bit 0 of the word has `pegs`.
    #[inline]
    pub fn each(&self, pegs: Holes, bits: u64, mut visit: impl FnMut(usize, u64, u64)) {
        for (first, Group { jumps, sieves }) in (0..).step_by(64).zip(&self.0) {
            let bytes = sieves.iter().zip(pegs.to_le_bytes());
            let open = bytes.fold(!0, |open, (sieve, byte)| open & sieve[usize::from(byte)]);
            // In two passes, since whether a jump is allowed is too hard a branch to predict.
            let is_made = |at: usize| u64::from(bits & jumps[at].allowed(pegs) != 0) << at;
            for at in ones(ones(open).map(is_made).sum()) {
                let jump = &jumps[at];
                visit(
                    first + at,
                    jump.change,
                    (bits & jump.allowed(pegs)).rotate_left(jump.rotation),
                );
            }
        }
    }
}

impl WordJump {
    fn new(jump: Jump, codes: &Codes) -> Self {
        let allowed = |case: usize| {
            let pegs = set_of(ones(case as u64).map(|which| jump.holes()[which]));
            mask(64, |bit| allows(jump, pegs ^ codes.change(bit as u64), !0))
        };
        let bit = |holes| (codes.code(holes) % 64) as u32;
        Self {
            change: codes.code(set_of(jump.holes())),
            rotation: bit(set_of([jump.to])).wrapping_sub(bit(set_of([jump.from, jump.over]))),
            holes: jump.holes().map(crate::Hole::bit),
            allowed: std::array::from_fn(allowed),
        }
    }

    #[inline]
    fn allowed(&self, pegs: Holes) -> u64 {
        let case = self.holes.iter().rev().fold(0, |case, hole| case << 1 | pegs >> hole & 1);
        self.allowed[(case % 8) as usize]
    }
}

/// Whether nothing among the holes `known` forbids the jump.
fn allows(jump: Jump, pegs: Holes, known: Holes) -> bool {
    (pegs ^ set_of([jump.from, jump.over])) & set_of(jump.holes()) & known == 0
}

fn mask(bits: usize, is_set: impl Fn(usize) -> bool) -> u64 {
    (0..bits).fold(0, |mask, bit| mask | u64::from(is_set(bit)) << bit)
}
