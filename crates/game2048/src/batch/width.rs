use std::fmt;

use fearless_simd::Level;

/// A set of vector instructions that this processor has. It prints as its name.
#[derive(Clone, Copy, Debug)]
pub struct VectorWidth(pub(super) Level, &'static str);

impl VectorWidth {
    /// The fastest set, which the engines use unless they are told otherwise.
    pub fn widest() -> Self {
        Self::available()[0]
    }

    /// Every set that this processor has, widest first.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        let sets: &[(Option<Level>, &str)] = &[
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            (best.as_avx512().map(fearless_simd::Simd::level), "AVX-512"),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            (best.as_avx2().map(fearless_simd::Simd::level), "AVX2"),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            (best.as_sse4_2().map(fearless_simd::Simd::level), "SSE4.2"),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            (best.as_sse2().map(fearless_simd::Simd::level), "SSE2"),
            #[cfg(target_arch = "aarch64")]
            (best.as_neon().map(fearless_simd::Simd::level), "NEON"),
        ];
        let found: Vec<Self> =
            sets.iter().filter_map(|&(level, name)| Some(Self(level?, name))).collect();
        if found.is_empty() { vec![Self(best, "portable")] } else { found }
    }
}

impl fmt::Display for VectorWidth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.1)
    }
}
