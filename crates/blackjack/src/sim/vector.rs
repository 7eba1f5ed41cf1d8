//! Runs loops over lanes with the widest vectors that the CPU has.

/// Shoes that are dealt side by side. It is the same on every CPU, and so are the results.
pub(super) const LANES: usize = 64;

/// One number for each shoe.
pub(super) type Lanes<T> = [T; LANES];

/// Calls `work`, which must be `#[inline(always)]`, compiled for AVX2 if the CPU has it.
#[inline(always)]
#[allow(unsafe_code)]
pub(super) fn widest<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") {
            // SAFETY: the function's only demand is these features, and the CPU has both.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}

/// The lanes whose flag is 1 rather than 0, in order.
#[inline(always)]
pub(super) fn flagged(flags: &Lanes<u8>) -> impl Iterator<Item = usize> + use<> {
    // The product moves the low bit of each of eight bytes into the top byte.
    let pack = |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let (eights, _) = flags.as_chunks();
    let mut bits =
        eights.iter().enumerate().fold(0, |bits, (at, &eight)| bits | pack(eight) << (8 * at));
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let lane = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            lane
        })
    })
}
