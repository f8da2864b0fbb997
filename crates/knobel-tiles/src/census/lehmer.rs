//! Permutations of tiles as Lehmer codes: digit `i` counts the smaller tiles after place `i`.
//!
//! Read as a number with falling radices, the code is the permutation's rank. It suits sliding
//! tiles because shuffling some neighbouring places changes no digit outside them.

/// The most tiles in a permutation: 19! / 2 permutations for each of 20 blanks just fit in 64-bit
/// ranks.
pub(super) const MAX_TILES: usize = 19;

pub(super) type Digits = [u8; MAX_TILES];
/// A different number below the count of tiles at each place.
pub(super) type Permutation = [u8; MAX_TILES];

pub(crate) fn factorial(n: usize) -> u64 {
    (1..=n as u64).product()
}

/// Writes `rank` into `digits`, whose last has the radix `last_radix`.
#[expect(clippy::cast_possible_truncation, reason = "a digit is below its radix")]
pub(super) fn to_digits(mut rank: u64, last_radix: u64, digits: &mut [u8]) {
    for (digit, radix) in digits.iter_mut().rev().zip(last_radix..) {
        (*digit, rank) = ((rank % radix) as u8, rank / radix);
    }
}

/// The number that [`to_digits`] would write as `digits`.
#[inline]
pub(super) fn from_digits(digits: &[u8], last_radix: u64) -> u64 {
    let radices = (last_radix..last_radix + digits.len() as u64).rev();
    digits.iter().zip(radices).fold(0, |rank, (&digit, radix)| rank * radix + u64::from(digit))
}

/// Whether the permutation is an odd permutation.
pub(super) fn is_odd(digits: &[u8]) -> bool {
    digits.iter().fold(0, |parity, digit| parity ^ digit) & 1 == 1
}

/// Moves the last of some places to the front, or else the first to the back.
#[inline]
pub(super) fn rotate(digits: &mut [u8], last_to_front: bool) {
    let swaps = digits.len() - 1;
    for swap in 0..swaps {
        let at = if last_to_front { swaps - 1 - swap } else { swap };
        let (first, second) = (digits[at], digits[at + 1]);
        let was_larger = u8::from(first > second);
        (digits[at], digits[at + 1]) = (second + 1 - was_larger, first - was_larger);
    }
}

#[expect(clippy::cast_possible_truncation, reason = "one lane is wanted")]
pub(super) fn decode(digits: &[u8]) -> Permutation {
    const LANE: u8 = 6;
    const ALL: u128 = {
        let (mut lanes, mut tile) = (0, MAX_TILES as u128);
        while tile > 0 {
            tile -= 1;
            lanes = lanes << LANE | tile;
        }
        lanes
    };
    // The tiles not yet placed, in rising order, one in each lane of an integer.
    let (mut unplaced, mut permutation) = (ALL, Permutation::default());
    for (tile, &digit) in permutation.iter_mut().zip(digits) {
        *tile = (unplaced >> (LANE * digit)) as u8 % (1 << LANE);
        let below = (1 << (LANE * digit)) - 1;
        unplaced = unplaced & below | unplaced >> LANE & !below;
    }
    permutation
}

/// The rank of a permutation of at most 16 tiles.
pub(super) fn rank(permutation: &[u8]) -> u64 {
    rank_of(permutation.iter().copied())
}

/// The same for one that is not in a slice.
#[inline]
pub(crate) fn rank_of(permutation: impl ExactSizeIterator<Item = u8>) -> u64 {
    // Nibble `t` counts the tiles below `t` that are not yet placed.
    let mut smaller = 0xfedc_ba98_7654_3210_u64;
    let radices = (0..permutation.len() as u64).rev().map(|rest| rest + 1);
    permutation.zip(radices).fold(0, |rank, (tile, radix)| {
        let digit = smaller >> (4 * tile) & 15;
        smaller -= 0x1111_1111_1111_1110 << (4 * tile);
        rank * radix + digit
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_rotate_as_their_permutations_do() {
        for code in 0..factorial(6) {
            let mut digits = [0; 6];
            to_digits(code, 1, &mut digits);
            let mut permutation = decode(&digits);
            assert_eq!((rank(&permutation[..6]), from_digits(&digits, 1)), (code, code));
            rotate(&mut digits[1..5], true);
            permutation[1..5].rotate_right(1);
            assert_eq!(decode(&digits), permutation);
            rotate(&mut digits[..3], false);
            permutation[..3].rotate_left(1);
            assert_eq!(decode(&digits), permutation);
        }
    }
}
