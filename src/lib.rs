//! An exact, fast solver for Frog Jump.
//!
//! A river is a slice of stone positions. The frog starts on the first stone and jumps 1. Each
//! later jump is within 1 of the one before, is at least 1, and must land on a stone. The frog
//! crosses if it can land on the last stone.
//!
//! ```
//! use frogjump::{Error, Options};
//!
//! assert!(frogjump::can_cross(&[0, 1, 3, 5, 6, 8, 12, 17]));
//! assert_eq!(frogjump::shortest_route(&[0, 1, 2, 3, 6], Options::new())?, [0, 1, 3, 6]);
//! assert_eq!(frogjump::check(&[0, 2, 1], Options::new()), Err(Error::Unsorted { index: 2 }));
//! # Ok::<(), Error>(())
//! ```
//!
//! Every function but [`can_cross`] needs ascending stones. A repeated position counts once.

#![deny(unsafe_code)]

mod engine;
mod error;
#[allow(unsafe_code)]
mod ffi;

use engine::{Cpu, Meter, Progress};
pub use error::Error;
use std::fmt;
use std::ops::ControlFlow;

/// The most stones that a river may have.
pub const MAX_STONES: usize = ffi::FROG_MAX_STONES as usize;

/// A memory limit and a progress callback for one call.
#[must_use]
pub struct Options<'a> {
    max_bytes: usize,
    progress: Option<Progress<'a>>,
}

impl<'a> Options<'a> {
    /// A limit of 1 GiB, and no callback.
    pub fn new() -> Self {
        Self { max_bytes: 1 << 30, progress: None }
    }

    /// Bounds the heap that the call holds at once, apart from the vector that it returns.
    /// As in C, 0 is the default of 1 GiB and `usize::MAX` is no limit.
    pub fn max_bytes(self, max_bytes: usize) -> Self {
        let max_bytes = if max_bytes == 0 { Self::new().max_bytes } else { max_bytes };
        Self { max_bytes, ..self }
    }

    /// Runs `callback` on the calling thread after each bounded amount of work; a quick call may
    /// never run it. Its argument lies in [0, 1] and never falls, but is no estimate of time.
    /// `Break` ends the call with [`Error::Cancelled`].
    pub fn progress(self, callback: &'a mut dyn FnMut(f64) -> ControlFlow<()>) -> Self {
        Self { progress: Some(callback), ..self }
    }

    fn meter(self) -> Meter<'a> {
        Meter::new(self.max_bytes, self.progress)
    }
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Options<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options").field("max_bytes", &self.max_bytes).finish_non_exhaustive()
    }
}

/// Whether the frog can cross, for any slice: the textbook algorithm's answer.
///
/// It has no memory limit and cannot report trouble: an empty or over-long slice, or a failed
/// allocation, gives `false`. Unsorted stones are answered, but slowly. [`check`] tells these apart.
#[must_use]
#[inline]
pub fn can_cross(stones: &[i32]) -> bool {
    match check(stones, Options::new().max_bytes(usize::MAX)) {
        Err(Error::Unsorted { .. }) => engine::crosses_unsorted(stones) == Ok(true),
        verdict => verdict == Ok(true),
    }
}

/// Checks that the other functions will accept these stones.
pub fn validate(stones: &[i32]) -> Result<(), Error> {
    check_len(stones.len())?;
    engine::validate(Cpu::best(), stones)
}

/// Whether the frog can cross.
#[inline]
pub fn check(stones: &[i32], options: Options<'_>) -> Result<bool, Error> {
    check_len(stones.len())?;
    engine::crosses(Cpu::best(), stones, &mut options.meter())
}

/// For each stone, whether the frog can land on it.
pub fn reachable(stones: &[i32], options: Options<'_>) -> Result<Vec<bool>, Error> {
    check_len(stones.len())?;
    let mut flags = room_for(stones.len())?;
    engine::reachable(Cpu::best(), stones, &mut options.meter(), |run| flags.extend(run))?;
    Ok(flags)
}

/// The positions along a route with the fewest jumps, both ends included. Empty if there is none.
///
/// Among equally short routes the choice is the same on every CPU, but not in every release.
pub fn shortest_route(stones: &[i32], options: Options<'_>) -> Result<Vec<i32>, Error> {
    check_len(stones.len())?;
    engine::shortest_route(Cpu::best(), stones, &mut options.meter(), |found| {
        let mut route = room_for(found.len())?;
        route.extend(found);
        Ok(route)
    })?
}

/// The library's version, such as `"1.0.0"`.
#[must_use]
pub fn version() -> &'static str {
    env!("CARGO_PKG_VERSION")
}

fn check_len(len: usize) -> Result<(), Error> {
    match len {
        0 => Err(Error::Empty),
        1..=MAX_STONES => Ok(()),
        _ => Err(Error::TooManyStones),
    }
}

fn room_for<T>(len: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| Error::NoMemory)?;
    Ok(items)
}
