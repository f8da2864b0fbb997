//! Recent Grundy values as bit planes, to try one split on a whole block of heaps at once.
//!
//! Plane `v` has a bit for each heap, set if its value is `v`. Fix one part of a split, of value
//! `u`, and let the heap run through a block: the other part runs through consecutive heaps too. So
//! the heaps that this split takes to the value `t` are a slice of plane `t ^ u`, and one load of
//! 64 bytes answers for all of them. Such a load is a *probe*.
//!
//! ```text
//!                         |<--------- gap -------->|
//! plane t ^ u   . 1 . . . [. 1 . . 1 .] . . 1 . . .
//! the next block                                   [. 1 . . 1 .]   these heaps reach t
//! ```

use knobel_core::internal::Simd;

const WORDS: usize = 8;
/// The heaps in a block: a bit each, less the byte that is lost in aligning a slice.
pub(super) const BLOCK: usize = 64 * WORDS - 8;

/// A bit for each heap of a block.
pub(super) type Lanes = [u64; WORDS];

/// One part of a split, held fixed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    /// Its size plus the amount taken: how much smaller than the heap the other part is.
    pub gap: usize,
    pub value: u16,
}

/// Parts to try, grouped by the bit at which their slices start, so that a group is shifted
/// into line only once. Each is the bytes to look back, and its value.
#[derive(Clone, Debug, Default)]
pub(super) struct Probes([Vec<(u32, u16)>; 8]);

impl Probes {
    /// Adds a part that is [within reach](BitPlanes::reaches).
    pub fn add(&mut self, Part { gap, value }: Part) {
        let back = u32::try_from(gap.div_ceil(8)).unwrap_or(u32::MAX);
        self.0[gap.wrapping_neg() % 8].push((back, value));
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }
}

/// The planes of the values below some power of two, over a window of heaps.
#[derive(Debug, Default)]
pub(super) struct BitPlanes {
    bits: Vec<u8>,
    /// The bytes in a plane.
    stride: usize,
    /// The heap of each plane's first bit.
    origin: usize,
    /// The first heap that is not entered yet.
    entered: usize,
    reach: usize,
}

impl BitPlanes {
    pub fn bytes(width: usize, reach: usize, room: usize) -> usize {
        // An odd number of cache lines spreads the planes over the cache.
        width * 64 * (((reach + room) / 512 + 3) | 1)
    }

    /// Starts a window that looks `reach` heaps back from `start`, and has `room` for more.
    pub fn restart(&mut self, width: usize, start: usize, reach: usize, room: usize) {
        self.bits.clear();
        self.bits.resize(Self::bytes(width, reach, room), 0);
        self.stride = self.bits.len() / width;
        self.origin = (start - reach) / 8 * 8;
        (self.entered, self.reach) = (self.origin, reach);
    }

    /// Whether the other part is in the window for every heap of a block, and not in the block.
    pub fn reaches(&self, part: Part) -> bool {
        (BLOCK..self.reach).contains(&part.gap)
    }

    /// Enters those of `values` that are new. The next block starts after them. A value that has no
    /// plane can be left out, since no probe would look for it.
    pub fn update(&mut self, values: &[u16]) {
        for (place, &value) in (self.entered - self.origin..).zip(&values[self.entered..]) {
            if let Some(byte) = self.bits.get_mut(usize::from(value) * self.stride + place / 8) {
                *byte |= 1 << (place % 8);
            }
        }
        self.entered = values.len();
    }

    /// The heaps of the next block that one of the `probes` takes to `target`.
    pub fn probe(&self, probes: &Probes, target: u16) -> Lanes {
        let (mut lanes, simd) = ([0; WORDS], Simd::detect());
        for (shift, group) in probes.0.iter().enumerate().filter(|(_, group)| !group.is_empty()) {
            let found = self.gather(group, target, simd).map(u64::from_le);
            for (word, lanes) in lanes.iter_mut().enumerate() {
                let carried = found.get(word + 1).map_or(0, |next| next << 1 << (63 - shift));
                *lanes |= found[word] >> shift | carried;
            }
        }
        lanes
    }

    /// The union of the 64 bytes that each probe of `group` looks at.
    fn gather(&self, group: &[(u32, u16)], target: u16, simd: Simd) -> Lanes {
        let (bits, stride, start) = (&self.bits[..], self.stride, (self.entered - self.origin) / 8);
        simd.run(
            #[inline(always)]
            || {
                let mut found = [0; WORDS];
                for &(back, value) in group {
                    let at = usize::from(target ^ value) * stride + start - back as usize;
                    let lanes: Lanes = bytemuck::pod_read_unaligned(&bits[at..at + 8 * WORDS]);
                    for (found, lanes) in found.iter_mut().zip(lanes) {
                        *found |= lanes;
                    }
                }
                found
            },
        )
    }
}

/// Turns 64 values' lanes into each heap's values: afterwards, bit `v` of `rows[h % 64][h / 64]` is
/// what bit `h` of `rows[v]` was.
pub(super) fn transpose(rows: &mut [Lanes; 64]) {
    let mut mask = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << half;
        for (low, high) in rows.chunks_exact_mut(2 * half).map(|pair| pair.split_at_mut(half)) {
            for (low, high) in low.as_flattened_mut().iter_mut().zip(high.as_flattened_mut()) {
                let swapped = (*low >> half ^ *high) & mask;
                *low ^= swapped << half;
                *high ^= swapped;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use knobel_core::Rng;

    use super::*;

    #[test]
    fn a_probe_finds_the_heaps_that_its_split_takes_to_the_target() {
        let mut rng = Rng::seeded(1);
        let values: Vec<u16> = (0..4 * BLOCK).map(|_| rng.up_to(3).try_into().unwrap()).collect();
        let mut planes = BitPlanes::default();
        planes.restart(4, values.len(), 2 * BLOCK, BLOCK);
        planes.update(&values);
        for gap in (BLOCK..BLOCK + 9).chain([2 * BLOCK - 1]) {
            let mut probes = Probes::default();
            probes.add(Part { gap, value: 1 });
            let lanes = planes.probe(&probes, 3);
            for lane in 0..BLOCK {
                assert_eq!(
                    lanes[lane / 64] >> (lane % 64) & 1 == 1,
                    values[values.len() + lane - gap] == 2
                );
            }
            let group = [(64, 0), (u32::try_from(gap / 8).unwrap(), 2)];
            assert_eq!(
                planes.gather(&group, 3, Simd::detect()),
                planes.gather(&group, 3, Simd::PORTABLE)
            );
        }
    }
}
