//! Vector instructions where the processor has them.

/// Runs `job`, compiled for AVX2 and POPCNT if this processor has them.
///
/// Only code that is inlined into `job` gains, so mark it and its loops `#[inline(always)]`.
#[inline(always)]
pub(super) fn vectorized<R>(job: impl FnOnce() -> R) -> R {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if std::arch::is_x86_feature_detected!("avx2") && std::arch::is_x86_feature_detected!("popcnt")
    {
        #[target_feature(enable = "avx2,popcnt")]
        unsafe fn with_avx2<R>(job: impl FnOnce() -> R) -> R {
            job()
        }
        // SAFETY: `with_avx2` is safe code that needs only what was just detected.
        return unsafe { with_avx2(job) };
    }
    job()
}
