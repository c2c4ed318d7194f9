//! The SIMD instruction sets that this processor has.

use alloc::format;
use alloc::vec::Vec;
use core::fmt;

use fearless_simd::{Level, Simd};

/// A set of SIMD instructions that this processor can run.
///
/// A canvas uses the best by itself. The others are for tests and benchmarks.
#[derive(Clone, Copy, Debug)]
pub struct SimdLevel(Level);

impl SimdLevel {
    /// The fastest level. Without the `std` feature, it is the level that the build targets.
    pub fn best() -> Self {
        let best = Level::try_detect().unwrap_or(Level::baseline());
        // SSE4 adds too little to be worth another copy of every loop.
        #[cfg(target_arch = "x86_64")]
        let best = best.as_sse2().filter(|_| best.as_avx2().is_none()).map_or(best, Level::Sse2);
        Self(best)
    }

    /// Every level, the fastest first.
    pub fn available() -> Vec<Self> {
        let Self(best) = Self::best();
        #[cfg(target_arch = "x86_64")]
        let lower = [
            best.as_avx512().and(best.as_avx2()).map(Level::Avx2),
            best.as_avx2().and(best.as_sse2()).map(Level::Sse2),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let lower = [None];
        core::iter::once(best).chain(lower.into_iter().flatten()).map(Self).collect()
    }

    /// The best level whose vectors hold at most 8 pixels. A narrow shape is slower on wider ones.
    #[inline(always)]
    pub(in crate::draw) fn narrow(self) -> Self {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let (Level::Avx512(_), Some(simd)) = (self.0, self.0.as_avx2()) {
            return Self(Level::Avx2(simd));
        }
        self
    }

    /// Runs the copy of `job` that was compiled for this level.
    #[inline(always)]
    pub(in crate::draw) fn run<J: Job>(self, job: J) {
        match if J::IS_NARROW { self.narrow().0 } else { self.0 } {
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(simd) => simd.vectorize(
                #[inline(always)]
                move || job.run(simd),
            ),
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(simd) if const { !J::IS_NARROW } => simd.vectorize(
                #[inline(always)]
                move || job.run(simd),
            ),
            #[cfg(target_arch = "x86_64")]
            Level::Sse2(simd) => run_apart(move || job.run(simd)),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            _ => unreachable!("a `SimdLevel` is never made for any other level"),
            #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
            level => run_apart(move || fearless_simd::dispatch!(level, simd => job.run(simd))),
        }
    }
}

/// Work that is written once, for any SIMD level.
pub(in crate::draw) trait Job {
    /// Whether it needs a [`narrow`](SimdLevel::narrow) level.
    const IS_NARROW: bool = false;

    fn run<S: Simd>(self, simd: S);
}

/// The baseline level could be inlined into the caller, and would slow its way to the others.
#[inline(never)]
fn run_apart(work: impl FnOnce()) {
    work();
}

/// The level's name in lower case, such as `avx2` or `neon`.
impl fmt::Display for SimdLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = format!("{:?}", self.0).to_lowercase();
        f.write_str(variant.split('(').next().unwrap_or_default())
    }
}
