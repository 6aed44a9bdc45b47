//! Code that uses the instructions of the processor that it runs on.

/// Runs `work` as compiled for the best instructions that this processor has, such as those that count
/// bits. Only what is inlined into it gains. Without the standard library it just runs `work`.
#[inline(always)]
pub(crate) fn at_its_best<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(feature = "std")]
    return fearless_simd::dispatch!(fearless_simd::Level::new(), _ => work());
    #[cfg(not(feature = "std"))]
    work()
}
