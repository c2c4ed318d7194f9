//! The SIMD instruction sets that this processor has.

use std::fmt;

use fearless_simd::Level;

/// A set of SIMD instructions that this processor can run.
///
/// A canvas uses the best by itself. The others are for tests and benchmarks.
#[derive(Clone, Copy, Debug)]
pub struct SimdLevel(pub(super) Level);

impl SimdLevel {
    /// The fastest level.
    pub fn best() -> Self {
        Self(Level::new())
    }

    /// Every level, the fastest first.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let lower = [
            best.as_avx512().and(best.as_avx2()).map(Level::Avx2),
            best.as_avx2().and(best.as_sse4_2()).map(Level::Sse4_2),
            best.as_sse4_2().and(best.as_sse2()).map(Level::Sse2),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let lower = [None];
        std::iter::once(best).chain(lower.into_iter().flatten()).map(Self).collect()
    }
}

/// The level's name in lower case, such as `avx2` or `neon`.
impl fmt::Display for SimdLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = format!("{:?}", self.0).to_lowercase();
        f.write_str(variant.split('(').next().unwrap_or_default())
    }
}
