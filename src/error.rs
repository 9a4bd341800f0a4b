//! Why a call gave no answer.

use std::ffi::CStr;
use std::fmt;

/// Why a call gave no answer. A river that cannot be crossed is an answer, not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// There are no stones.
    Empty,
    /// The stones are not in ascending order.
    Unsorted {
        /// The index of the first stone that is below the one before it.
        index: usize,
    },
    /// There are more than [`MAX_STONES`](crate::MAX_STONES) stones.
    TooManyStones,
    /// The system refused an allocation.
    NoMemory,
    /// The call needs more memory than [`Options::max_bytes`](crate::Options::max_bytes) allows.
    MemoryLimit,
    /// The [progress callback](crate::Options::progress) asked to stop.
    Cancelled,
}

impl Error {
    /// A C string, so that `frog_status_message` can share it.
    pub(crate) fn advice(self) -> &'static CStr {
        match self {
            Self::Empty => c"the river has no stones; pass at least one",
            Self::Unsorted { .. } => c"the stones are not in ascending order; sort them",
            Self::TooManyStones => c"the river has over 2147483647 stones; check its length",
            Self::NoMemory => c"the system is out of memory; free some or use a smaller river",
            Self::MemoryLimit => c"the river needs more memory than max_bytes; raise that limit",
            Self::Cancelled => c"the progress callback cancelled the call; let it run to finish",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.advice().to_string_lossy())?;
        match self {
            Self::Unsorted { index } => write!(f, " (stones[{index}] is below the one before it)"),
            _ => Ok(()),
        }
    }
}

impl std::error::Error for Error {}
