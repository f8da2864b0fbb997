//! A block: some words of one shard, packed. Memory, files and the network all carry these.
//!
//! | Bytes | A word is |
//! | --- | --- |
//! | 1 | a tag: the length of the gap (2 bits), then the first byte of the bits that is not zero (3 bits) and how many more are given (3 bits) |
//! | 0 to 3 | the gap: its offset in the shard less the offset after the word before, with the sign in the lowest bit |
//! | 1 to 8 | those bytes of its bits |
//!
//! Numbers are little-endian. Neither packing nor unpacking branches on the data.

/// A block is closed once it is this long.
pub(super) const TARGET_BYTES: usize = 1 << 15;
/// The longest word, and so how far past its start a word is read or written.
const MAX_WORD_BYTES: usize = 12;

/// A block being filled.
#[derive(Default)]
pub(super) struct Packer {
    bytes: Vec<u8>,
    next_offset: u32,
}

impl Packer {
    /// Adds a word, whose bits are not all zero, at an offset below 2^23.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the tag's fields are small")]
    pub fn push(&mut self, offset: u32, bits: u64) {
        let step = offset.wrapping_sub(self.next_offset).cast_signed();
        let gap = (step << 1 ^ step >> 31).cast_unsigned();
        self.next_offset = offset + 1;
        let gap_length = usize::from(gap > 0) + usize::from(gap > 0xff) + usize::from(gap > 0xffff);
        let first = bits.trailing_zeros() / 8;
        let more = (bits | 1).ilog2() / 8 - first;
        let tag = gap_length as u32 | first << 2 | more << 5;

        let start = self.bytes.len();
        self.bytes.extend_from_slice(&[0; MAX_WORD_BYTES]);
        let room = &mut self.bytes[start..start + MAX_WORD_BYTES];
        room[..4].copy_from_slice(&(tag | gap << 8).to_le_bytes());
        room[1 + gap_length..9 + gap_length].copy_from_slice(&(bits >> (8 * first)).to_le_bytes());
        self.bytes.truncate(start + gap_length + usize::from(more as u8) + 2);
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn capacity(&self) -> usize {
        self.bytes.capacity()
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.next_offset = 0;
    }
}

/// Bytes that are no block of their shard.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Malformed;

/// Calls `visit` with the offset and the bits of each word, for a shard of `len` words.
#[inline]
pub(super) fn unpack(
    mut block: &[u8],
    len: u32,
    mut visit: impl FnMut(u32, u64),
) -> Result<(), Malformed> {
    let mut next_offset = 0_u32;
    let mut padded = [0; MAX_WORD_BYTES];
    while !block.is_empty() {
        let ahead = block.first_chunk().unwrap_or_else(|| {
            padded[..block.len()].copy_from_slice(block);
            &padded
        });
        let front = u32::from_le_bytes([ahead[0], ahead[1], ahead[2], ahead[3]]);
        let (gap_length, first, more) = (front & 3, front >> 2 & 7, front >> 5 & 7);
        let gap = front >> 8 & ((1 << (8 * gap_length)) - 1);
        let offset = next_offset.wrapping_add(gap >> 1 ^ (gap & 1).wrapping_neg());
        let given = ahead[1 + gap_length as usize..].first_chunk().ok_or(Malformed)?;
        let bits = (u64::from_le_bytes(*given) & u64::MAX >> (56 - 8 * more)) << (8 * first);
        block = block.get((gap_length + more + 2) as usize..).ok_or(Malformed)?;
        if offset >= len {
            return Err(Malformed);
        }
        visit(offset, bits);
        next_offset = offset + 1;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    const SHARD_WORDS: u32 = 1 << 20;

    fn unpacked(block: &[u8], len: u32) -> Result<Vec<(u32, u64)>, Malformed> {
        let mut words = Vec::new();
        unpack(block, len, |offset, bits| words.push((offset, bits))).map(|()| words)
    }

    #[test]
    fn words_come_back_in_any_order_and_density() {
        let mut rng = Rng::seeded(1);
        let mut word = |turn: usize| {
            let offset = u32::try_from(rng.index(1 << (turn % 21))).unwrap();
            (offset, (0..=turn % 40).fold(0, |bits, _| bits | 1 << rng.index(64)))
        };
        let words: Vec<(u32, u64)> = (0..5000).map(&mut word).collect();
        let mut packer = Packer::default();
        for &(offset, bits) in &words {
            packer.push(offset, bits);
        }
        assert_eq!(unpacked(packer.bytes(), SHARD_WORDS), Ok(words));
    }

    #[test]
    fn the_format_is_fixed() {
        let mut packer = Packer::default();
        for (offset, bits) in [(0, 1), (300, 0x0102_0000), (2, u64::MAX)] {
            packer.push(offset, bits);
        }
        let expected = [[0, 1].as_slice(), &[0x2a, 0x56, 2, 2, 1], &[0xe2, 0x55, 2], &[0xff; 8]];
        assert_eq!(packer.bytes(), expected.concat());
    }

    #[test]
    fn a_cut_word_and_an_offset_outside_the_shard_are_refused() {
        let mut packer = Packer::default();
        packer.push(7, u64::MAX);
        assert_eq!(unpacked(packer.bytes(), 7), Err(Malformed));
        assert_eq!(unpacked(&packer.bytes()[..5], SHARD_WORDS), Err(Malformed));
    }
}
