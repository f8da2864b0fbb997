//! The few operations on 256 bits that depend on the processor.

/// 256 positions, a bit each.
pub(super) type Vector = [u64; 4];

/// The instructions that vectors are handled with.
#[derive(Clone, Copy, Debug)]
pub(super) enum Vectors {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
}

impl Vectors {
    /// The fastest that this processor has.
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self::Avx2;
        }
        Self::Portable
    }
}

/// Word `i` of the result is word `i ^ words`, rotated left by `rotation`.
#[derive(Clone, Copy)]
pub(super) struct Shuffle {
    pub words: u8,
    pub rotation: u8,
}

#[inline]
pub(super) fn shuffle(vector: Vector, how: Shuffle) -> Vector {
    let source = |word: usize| vector[(word ^ usize::from(how.words)) % 4];
    std::array::from_fn(|word| source(word).rotate_left(how.rotation.into()))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn shuffle_by_avx2(vector: Vector, how: Shuffle) -> Vector {
    use std::arch::x86_64 as x86;

    let halves = x86::_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    let order = x86::_mm256_xor_si256(halves, x86::_mm256_set1_epi32(2 * i32::from(how.words)));
    let moved = x86::_mm256_permutevar8x32_epi32(bytemuck::cast(vector), order);
    let left = i64::from(how.rotation);
    bytemuck::cast(x86::_mm256_or_si256(
        x86::_mm256_sllv_epi64(moved, x86::_mm256_set1_epi64x(left)),
        x86::_mm256_srlv_epi64(moved, x86::_mm256_set1_epi64x(64 - left)),
    ))
}

/// `left != right`, without the call to `memcmp`.
#[inline]
pub(super) fn differ(left: &[Vector], right: &[Vector]) -> bool {
    let words = left.as_flattened().iter().zip(right.as_flattened());
    words.fold(0, |bits, (left, right)| bits | left ^ right) != 0
}

/// Asks for `vectors` to be brought into the cache.
#[inline]
pub(super) fn prefetch(vectors: &[Vector]) {
    vectors.iter().step_by(2).for_each(prefetch_line);
}

/// Asks for the cache line in which `item` starts.
#[inline]
pub(crate) fn prefetch_line<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program sees.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(item).cast()) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}
