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
    /// [`Options::last_jump`](crate::Options::last_jump) is above
    /// [`MAX_LAST_JUMP`](crate::MAX_LAST_JUMP).
    LastJump,
    /// There are `u64::MAX` routes or more, which [`route_counts`](crate::route_counts) cannot count.
    CountOverflow,
    /// The route given to [`validate_route`](crate::validate_route) is not a legal crossing.
    BadRoute {
        /// The index in the route of its first fault.
        index: usize,
        /// What is wrong there.
        fault: RouteFault,
    },
}

/// What is wrong with a route. At each index they are looked for in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RouteFault {
    /// It is empty, or does not start on the first stone. The index is 0.
    Start,
    /// The position at the index is not a stone.
    Water,
    /// The jump that lands at the index is below 1, or not within 1 of the one before. From a
    /// standing start, the first jump must be 1.
    Jump,
    /// It stops short of the last stone. The index is its last.
    End,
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
            Self::LastJump => c"last_jump is out of range; give a jump from 0 to 92681",
            Self::CountOverflow => {
                c"there are too many routes to count in 64 bits; saturating_route_counts caps each \
                  count that does not fit"
            }
            Self::BadRoute { fault, .. } => fault.advice(),
        }
    }
}

impl RouteFault {
    fn advice(self) -> &'static CStr {
        match self {
            Self::Start => c"the route does not start on the first stone; begin with its position",
            Self::Water => c"the route lands in the water; each position must be a stone",
            Self::Jump => {
                c"the route makes an illegal jump; the first must be 1 (or within 1 of last_jump, \
                  if that is set), and each later one at least 1 and within 1 of the one before"
            }
            Self::End => c"the route stops short of the last stone; it must end there",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.advice().to_string_lossy())?;
        match self {
            Self::Unsorted { index } => write!(f, " (stones[{index}] is below the one before it)"),
            Self::BadRoute { index, .. } => write!(f, " (at route[{index}])"),
            _ => Ok(()),
        }
    }
}

impl std::error::Error for Error {}
