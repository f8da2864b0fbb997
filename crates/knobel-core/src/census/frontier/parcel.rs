//! A parcel: some words of one shard, packed. Memory, files and the network all carry these.
//!
//! | Bytes | A word is |
//! | --- | --- |
//! | 1 | a tag: the length of the gap (2 bits), then the first byte of the bits that is not zero (3 bits) and how many more are given (3 bits) |
//! | 0 to 3 | the gap: its place in the shard less the place after the word before, with the sign in the lowest bit |
//! | 1 to 8 | those bytes of its bits |
//!
//! Numbers are little-endian. Neither packing nor unpacking branches on the data.

use crate::census::Word;

/// A parcel is sent on its way once it is this long.
pub(super) const FULL: usize = 1 << 15;
/// The longest word, and so how far past its start a word is read or written.
const LONGEST_WORD: usize = 12;

/// A parcel being filled.
#[derive(Default)]
pub(super) struct Packer {
    bytes: Vec<u8>,
    next_place: u32,
}

impl Packer {
    /// Adds a word, whose bits are not all zero, at a place below 2^23.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the tag's fields are small")]
    pub fn push(&mut self, place: u32, bits: u64) {
        let step = place.wrapping_sub(self.next_place).cast_signed();
        let gap = (step << 1 ^ step >> 31).cast_unsigned();
        self.next_place = place + 1;
        let gap_length = usize::from(gap > 0) + usize::from(gap > 0xff) + usize::from(gap > 0xffff);
        let first = bits.trailing_zeros() / 8;
        let more = (bits | 1).ilog2() / 8 - first;
        let tag = gap_length as u32 | first << 2 | more << 5;

        let start = self.bytes.len();
        self.bytes.extend_from_slice(&[0; LONGEST_WORD]);
        let room = &mut self.bytes[start..start + LONGEST_WORD];
        room[..4].copy_from_slice(&(tag | gap << 8).to_le_bytes());
        room[1 + gap_length..9 + gap_length].copy_from_slice(&(bits >> (8 * first)).to_le_bytes());
        self.bytes.truncate(start + gap_length + usize::from(more as u8) + 2);
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn capacity(&self) -> usize {
        self.bytes.capacity()
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.next_place = 0;
    }
}

/// Bytes that are no parcel of their shard.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Malformed;

/// Calls `visit` with the place and the bits of each word, for a shard of `places` words.
#[inline]
pub(super) fn unpack(
    mut parcel: &[u8],
    places: u32,
    mut visit: impl FnMut(u32, u64),
) -> Result<(), Malformed> {
    let mut next_place = 0_u32;
    let mut padded = [0; LONGEST_WORD];
    while !parcel.is_empty() {
        let ahead = parcel.first_chunk().unwrap_or_else(|| {
            padded[..parcel.len()].copy_from_slice(parcel);
            &padded
        });
        let front = u32::from_le_bytes([ahead[0], ahead[1], ahead[2], ahead[3]]);
        let (gap_length, first, more) = (front & 3, front >> 2 & 7, front >> 5 & 7);
        let gap = front >> 8 & ((1 << (8 * gap_length)) - 1);
        let place = next_place.wrapping_add(gap >> 1 ^ (gap & 1).wrapping_neg());
        let given = ahead[1 + gap_length as usize..].first_chunk().ok_or(Malformed)?;
        let bits = (u64::from_le_bytes(*given) & u64::MAX >> (56 - 8 * more)) << (8 * first);
        parcel = parcel.get((gap_length + more + 2) as usize..).ok_or(Malformed)?;
        if place >= places {
            return Err(Malformed);
        }
        visit(place, bits);
        next_place = place + 1;
    }
    Ok(())
}

/// The parcel of one word.
pub(super) fn of_word(place: u32, word: Word) -> Packer {
    let mut packer = Packer::default();
    packer.push(place, word.bits);
    packer
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    const PLACES: u32 = 1 << 20;

    fn unpacked(parcel: &[u8], places: u32) -> Result<Vec<(u32, u64)>, Malformed> {
        let mut words = Vec::new();
        unpack(parcel, places, |place, bits| words.push((place, bits))).map(|()| words)
    }

    #[test]
    fn words_come_back_in_any_order_and_density() {
        let mut rng = Rng::seeded(1);
        let mut word = |turn: usize| {
            let place = u32::try_from(rng.index(1 << (turn % 21))).unwrap();
            (place, (0..=turn % 40).fold(0, |bits, _| bits | 1 << rng.index(64)))
        };
        let words: Vec<(u32, u64)> = (0..5000).map(&mut word).collect();
        let mut packer = Packer::default();
        for &(place, bits) in &words {
            packer.push(place, bits);
        }
        assert_eq!(unpacked(packer.bytes(), PLACES), Ok(words));
    }

    #[test]
    fn the_format_is_fixed() {
        let mut packer = Packer::default();
        for (place, bits) in [(0, 1), (300, 0x0102_0000), (2, u64::MAX)] {
            packer.push(place, bits);
        }
        let expected = [[0, 1].as_slice(), &[0x2a, 0x56, 2, 2, 1], &[0xe2, 0x55, 2], &[0xff; 8]];
        assert_eq!(packer.bytes(), expected.concat());
    }

    #[test]
    fn a_cut_word_and_a_place_outside_the_shard_are_refused() {
        let mut packer = Packer::default();
        packer.push(7, u64::MAX);
        assert_eq!(unpacked(packer.bytes(), 7), Err(Malformed));
        assert_eq!(unpacked(&packer.bytes()[..5], PLACES), Err(Malformed));
    }
}
