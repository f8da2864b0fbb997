//! The jumps of 64 positions at once.

use knobel_core::internal::ones;

use super::ranks::WORD_BITS;
use crate::model::{Board, ClassIndex, Direction, Fixed, Hole, Jump, Pattern, PatternMatcher};

/// One jump, for a word whose bit 0 has some known pegs.
struct WordJump {
    /// What it does to a code.
    change: u64,
    /// What it does to the number of a bit. The holes that it changes have known pegs wherever it
    /// is allowed, so there the XOR is an addition.
    rotation: u32,
    holes: [Hole; 3],
    /// For each way that those three holes can be at bit 0, the bits that allow the jump.
    allowed: [u64; 8],
}

/// Up to 64 jumps, and a quick way to rule most of them out.
struct Group {
    jumps: Vec<WordJump>,
    /// The jumps that the holes which are alike throughout a word allow.
    matcher: PatternMatcher,
}

pub(super) struct Jumps(Vec<Group>);

impl Jumps {
    pub fn new(board: &Board, codes: &ClassIndex) -> Self {
        let varying = (0..WORD_BITS).fold(0, |holes, bit| holes | codes.change(1 << bit));
        let group = |jumps: &[Jump]| {
            let patterns = jumps.iter().map(|&jump| {
                let Pattern::<u64> { holes, pegs } = Direction::Forwards.pattern(jump);
                Pattern { holes: holes & !varying, pegs: pegs & !varying }
            });
            Group {
                jumps: jumps.iter().map(|&jump| WordJump::new(jump, codes)).collect(),
                matcher: PatternMatcher::new(board.size(), patterns),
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
    pub fn each(&self, pegs: u64, bits: u64, mut visit: impl FnMut(usize, u64, u64)) {
        for (first, Group { jumps, matcher }) in (0..).step_by(64).zip(&self.0) {
            // In two passes, since whether a jump is allowed is too hard a branch to predict.
            let is_made = |at: usize| u64::from(bits & jumps[at].allowed(pegs) != 0) << at;
            for at in ones(ones(matcher.matches(&pegs)).map(is_made).sum()) {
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
    fn new(jump: Jump, codes: &ClassIndex) -> Self {
        let allowed = |case: usize| {
            let pegs = u64::of(ones(case as u64).map(|which| jump.holes()[which]));
            let allows = |bit| Direction::Forwards.allows(&(pegs ^ codes.change(bit)), jump);
            (0..64).fold(0, |bits, bit| bits | u64::from(allows(bit)) << bit)
        };
        let bit = |holes| (codes.index(holes) % 64) as u32;
        Self {
            change: codes.index(u64::of(jump.holes())),
            rotation: bit(u64::of([jump.to])).wrapping_sub(bit(u64::of([jump.from, jump.over]))),
            holes: jump.holes(),
            allowed: std::array::from_fn(allowed),
        }
    }

    #[inline]
    fn allowed(&self, pegs: u64) -> u64 {
        let case =
            self.holes.iter().rev().fold(0, |case, hole| case << 1 | pegs >> hole.index() & 1);
        self.allowed[(case % 8) as usize]
    }
}
