//! Applies one move to a whole set of permutations, a block of them at a time.
//!
//! A move takes the tile at one index of the permutation to another. The permutations of a block
//! agree on where the large tiles are, so they all land in one block. Inside it, the move is a
//! rotation of the small tiles alone: one of a few fixed shuffles of 128 bits.

use knobel_core::internal::Simd;

use super::permutations::{self, BLOCK, SMALL_TILES};

/// A bit for each permutation of a block.
pub(super) type Block = [u64; 2];

/// A permutation of a block's bits, written both ways.
#[repr(C, align(64))]
struct Shuffle {
    /// For each bit of the result, the byte that it comes from, and its mask in that byte.
    bytes: [u8; BLOCK],
    masks: [u8; BLOCK],
    /// For each bit, where it goes.
    targets: [u8; BLOCK],
}

impl Shuffle {
    fn new(tiles: usize, from: usize, to: usize) -> Self {
        // An empty mask would match anything, so the spare bits take a byte that reads as zero.
        let mut shuffle = Self { bytes: [0x80; BLOCK], masks: [1; BLOCK], targets: [0; BLOCK] };
        for bit in 0..permutations::in_block(tiles) {
            let target = permutations::rotated(&permutations::unrank(tiles, bit), from, to);
            (shuffle.bytes[target], shuffle.masks[target]) = (bit as u8 / 8, 1 << (bit % 8));
            shuffle.targets[bit] = target as u8;
        }
        shuffle
    }

    #[cfg(not(target_feature = "simd128"))]
    #[inline]
    fn apply(&self, block: Block) -> Block {
        let mut result = 0_u128;
        for (mut word, targets) in block.into_iter().zip(self.targets.as_chunks::<64>().0) {
            while word != 0 {
                result |= 1 << targets[word.trailing_zeros() as usize];
                word &= word - 1;
            }
        }
        [result as u64, (result >> 64) as u64]
    }

    /// Each of 16 lanes fetches the byte that holds its bit, and tests it.
    #[cfg(target_feature = "simd128")]
    #[inline]
    fn apply(&self, block: Block) -> Block {
        use std::arch::wasm32 as wasm;

        if block == [0; 2] {
            return block;
        }
        let [bytes, masks]: [[wasm::v128; 8]; 2] = bytemuck::cast([self.bytes, self.masks]);
        bytemuck::cast(std::array::from_fn::<u16, 8, _>(|part| {
            let fetched = wasm::u8x16_swizzle(bytemuck::cast(block), bytes[part]);
            wasm::u8x16_bitmask(wasm::u8x16_eq(wasm::v128_and(fetched, masks[part]), masks[part]))
        }))
    }

    /// Each of 32 lanes fetches the byte that holds its bit, and tests it.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    #[inline]
    fn apply_by_avx2(&self, block: Block) -> Block {
        use std::arch::x86_64 as x86;

        let source = x86::_mm256_broadcastsi128_si256(bytemuck::cast(block));
        let [bytes, masks]: [[x86::__m256i; 4]; 2] = bytemuck::cast([self.bytes, self.masks]);
        let quarter = |part: usize| {
            let fetched = x86::_mm256_shuffle_epi8(source, bytes[part]);
            let bits = x86::_mm256_and_si256(fetched, masks[part]);
            x86::_mm256_movemask_epi8(x86::_mm256_cmpeq_epi8(bits, masks[part]))
        };
        bytemuck::cast([quarter(0), quarter(1), quarter(2), quarter(3)])
    }
}

/// Where a move takes one block.
#[derive(Clone, Copy)]
struct Transfer {
    block: u16,
    shuffle: u16,
}

/// Every rotation of the permutations of some number of tiles.
pub(super) struct Rotations {
    tiles: usize,
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "the one kernel is AVX2"))]
    simd: Simd,
    /// By the two indices among the small tiles.
    shuffles: Vec<Shuffle>,
    /// By the two indices among all the tiles, and then by block.
    transfers: Vec<Transfer>,
}

impl Rotations {
    pub(super) fn new(tiles: usize, simd: Simd) -> Self {
        let small = tiles.min(SMALL_TILES);
        let pairs = |places: usize| (0..places * places).map(move |n| (n / places, n % places));
        let transfer = |from: usize, to: usize, block: usize| {
            let permutation = permutations::unrank(tiles, block * BLOCK);
            let small_before =
                |end: usize| permutation[..end].iter().filter(|&&tile| tile < small).count();
            let small_to =
                if from < to { small_before(to + 1).max(1) - 1 } else { small_before(to) };
            let shuffle =
                if permutation[from] < small { small_before(from) * small + small_to } else { 0 };
            Transfer {
                block: (permutations::rotated(&permutation, from, to) / BLOCK) as u16,
                shuffle: shuffle as u16,
            }
        };
        let transfers = pairs(tiles).flat_map(|(from, to)| {
            (0..permutations::blocks(tiles)).map(move |block| transfer(from, to, block))
        });
        let of_small = pairs(small).map(|(from, to)| Shuffle::new(small, from, to));
        Self { tiles, simd, shuffles: of_small.collect(), transfers: transfers.collect() }
    }

    /// Adds to `reached` the images of `permutations` when the tile at index `from` moves to `to`.
    #[inline]
    pub(super) fn add(
        &self,
        permutations: &[Block],
        from: usize,
        to: usize,
        reached: &mut [Block],
    ) {
        let transfers = &self.transfers[(from * self.tiles + to) * permutations.len()..];
        #[cfg(target_arch = "x86_64")]
        if self.simd.has_avx2() {
            // SAFETY: `Simd` says so only if the processor has AVX2.
            return unsafe { self.add_by_avx2(permutations, transfers, reached) };
        }
        self.add_by(Shuffle::apply, permutations, transfers, reached);
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn add_by_avx2(&self, permutations: &[Block], transfers: &[Transfer], reached: &mut [Block]) {
        self.add_by(
            |shuffle, block| shuffle.apply_by_avx2(block),
            permutations,
            transfers,
            reached,
        );
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "it must be compiled with its caller's instructions")]
    fn add_by(
        &self,
        apply: impl Fn(&Shuffle, Block) -> Block,
        permutations: &[Block],
        transfers: &[Transfer],
        reached: &mut [Block],
    ) {
        for (&block, transfer) in permutations.iter().zip(transfers) {
            let [low, high] = apply(&self.shuffles[usize::from(transfer.shuffle)], block);
            let target = &mut reached[usize::from(transfer.block)];
            *target = [target[0] | low, target[1] | high];
        }
    }
}

#[cfg(test)]
mod tests {
    use knobel_core::Rng;

    use super::*;

    #[test]
    fn both_kernels_rotate_a_permutation_as_moving_its_tile_does() {
        let mut rng = Rng::seeded(1);
        let only = |tiles: usize, number: usize| {
            let mut blocks = vec![[0_u64; 2]; permutations::blocks(tiles)];
            blocks.as_flattened_mut()[number / 64] = 1 << (number % 64);
            blocks
        };
        for simd in [Simd::PORTABLE, Simd::detect()] {
            for tiles in 1..=permutations::MAX_TILES {
                let rotations = Rotations::new(tiles, simd);
                for _ in 0..300 {
                    let mut permutation: Vec<usize> = (0..tiles).collect();
                    rng.shuffle(&mut permutation);
                    let (from, to) = (rng.index(tiles), rng.index(tiles));
                    let mut reached = vec![[0; 2]; permutations::blocks(tiles)];
                    rotations.add(
                        &only(tiles, permutations::rotated(&permutation, 0, 0)),
                        from,
                        to,
                        &mut reached,
                    );
                    assert_eq!(reached, only(tiles, permutations::rotated(&permutation, from, to)));
                }
            }
        }
    }
}
