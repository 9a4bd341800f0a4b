//! Picks the instruction set at run time. Both paths are compiled from the same source.

/// Whether to use AVX2 on a CPU that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu {
    try_avx2: bool,
}

impl Cpu {
    /// For the tests and the benchmark.
    pub const PORTABLE: Self = Self { try_avx2: false };

    pub fn best() -> Self {
        Self { try_avx2: true }
    }

    /// Runs `work`. Only code that is inlined into it gains, hence `#[inline(always)]` there.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.try_avx2 && has_avx2() {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `has_avx2` has found each of these features.
            return unsafe { with_avx2(work) };
        }
        work()
    }
}

/// AVX2, and the bit instructions that come with it.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn has_avx2() -> bool {
    use std::arch::is_x86_feature_detected as has;
    has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
}
