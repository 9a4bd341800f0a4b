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
//!
//! The default feature `c-api` exports the `frog_*` C functions. Turn it off in a Rust library that
//! must not export them in turn.

#![deny(unsafe_code)]
#![deny(clippy::precedence_bits)]

#[cfg(all(shipped, not(panic = "unwind")))]
compile_error!("the C library must unwind, or a bug would abort its caller; drop panic=abort");

/// The manifest of the shipped C libraries does not repeat the version, so their build passes it.
#[cfg(shipped)]
macro_rules! version {
    () => {
        env!("FROGJUMP_VERSION")
    };
}
#[cfg(not(shipped))]
macro_rules! version {
    () => {
        env!("CARGO_PKG_VERSION")
    };
}

#[allow(missing_docs, reason = "it is public only through __internals")]
mod engine;
mod error;
#[cfg(feature = "c-api")]
#[allow(unsafe_code)]
mod ffi;
mod options;

/// For this project's tests, benchmarks, fuzzer and Python module. It is outside the compatibility
/// promise, and changes without notice.
#[doc(hidden)]
pub mod __internals {
    pub use crate::engine::*;

    /// An error's message without its index, for a binding that adds the value there.
    pub fn advice(error: crate::Error) -> &'static str {
        error.advice().to_str().expect("the messages are ASCII")
    }
}

use engine::cpu::Cpu;
use engine::river::check_len;
pub use error::{Error, RouteFault};
pub use options::Options;

/// The most stones that a river may have.
pub const MAX_STONES: usize = engine::river::MAX_STONES;

/// The most that [`Options::last_jump`] may be: the longest jump that a standing start allows in
/// the range of `i32`.
pub const MAX_LAST_JUMP: u32 = engine::rules::Start::MAX_LAST_JUMP;

/// Whether the frog can cross, for any slice: the textbook algorithm's answer.
///
/// It has no memory limit. An empty or over-long slice gives `false`, which [`check`] tells from a
/// real no. Unsorted stones are answered slowly, and are not sorted: the frog takes off from them in
/// the order given, and its goal is the last one given. So the answer may differ from that for the
/// same stones sorted.
///
/// # Panics
///
/// If the system refuses it memory. [`check`] returns an error instead.
#[must_use]
#[inline]
pub fn can_cross(stones: &[i32]) -> bool {
    let Ok(crosses) = textbook_verdict(stones) else {
        panic!("frogjump::can_cross ran out of memory; sort the stones, and call frogjump::check");
    };
    crosses
}

/// It fails only for a lack of memory.
#[inline]
fn textbook_verdict(stones: &[i32]) -> Result<bool, Error> {
    match check(stones, Options::new().max_bytes(usize::MAX)) {
        Err(Error::Unsorted { .. }) => engine::unsorted::crosses(stones),
        Err(Error::Empty | Error::TooManyStones) => Ok(false),
        verdict => verdict,
    }
}

/// Checks that the other functions will accept these stones.
pub fn validate(stones: &[i32]) -> Result<(), Error> {
    check_len(stones.len())?;
    engine::validate(Cpu::best(), stones)
}

/// Whether the frog can cross.
#[inline(always)]
pub fn check(stones: &[i32], options: Options<'_>) -> Result<bool, Error> {
    options
        .apply(stones, |stones, start, limits| engine::crosses(Cpu::best(), stones, start, limits))
}

/// For each stone, whether the frog can land on it.
pub fn reachable(stones: &[i32], options: Options<'_>) -> Result<Vec<bool>, Error> {
    collect(stones, options, stream_reachable)
}

/// The positions along a route with the fewest jumps, both ends included. Empty if there is none.
///
/// Among equally short routes the choice is the same on every CPU, but not in every release, nor
/// under a [limit](Options::max_bytes) that is tight for the river.
pub fn shortest_route(stones: &[i32], options: Options<'_>) -> Result<Vec<i32>, Error> {
    let mut route = Vec::new();
    stream_shortest_route(stones, options, &mut |len, run| {
        route.try_reserve_exact(len - route.len()).map_err(|_| Error::NoMemory)?;
        route.extend(run);
        Ok(())
    })?;
    Ok(route)
}

/// For each stone, how many routes across land on it. The first count is the number of routes.
///
/// It fails with [`Error::CountOverflow`] if there are `u64::MAX` routes or more, as there are on
/// 90 adjacent stones.
///
/// ```
/// let counts = frogjump::route_counts(&[0, 1, 2, 4, 5, 6, 8, 9], frogjump::Options::new());
/// assert_eq!(counts, Ok(vec![3, 3, 3, 3, 1, 3, 2, 3]));
/// ```
pub fn route_counts(stones: &[i32], options: Options<'_>) -> Result<Vec<u64>, Error> {
    collect(stones, options, stream_route_counts)
}

/// Like [`route_counts`], but a count of `u64::MAX` or more becomes `u64::MAX`. Every smaller count
/// is exact, so this still finds dead ends, or a unique solution.
pub fn saturating_route_counts(stones: &[i32], options: Options<'_>) -> Result<Vec<u64>, Error> {
    collect(stones, options, |stones, options, emit| {
        match stream_route_counts(stones, options, emit) {
            Err(Error::CountOverflow) => Ok(()),
            outcome => outcome,
        }
    })
}

/// Checks that `route` is a legal crossing, and otherwise gives its first fault as
/// [`Error::BadRoute`]. Any other error is in the stones or the options. It allocates nothing.
///
/// ```
/// use frogjump::{Error, Options, RouteFault};
///
/// let stones = [0, 1, 2, 3, 6];
/// assert_eq!(frogjump::validate_route(&stones, &[0, 1, 3, 6], Options::new()), Ok(()));
/// assert_eq!(
///     frogjump::validate_route(&stones, &stones, Options::new()),
///     Err(Error::BadRoute { index: 4, fault: RouteFault::Jump })
/// );
/// ```
pub fn validate_route(stones: &[i32], route: &[i32], options: Options<'_>) -> Result<(), Error> {
    options.apply(stones, |stones, start, limits| {
        engine::validate_route(Cpu::best(), stones, start, route, &mut limits.progress)
    })
}

/// The library's version, such as `"1.5.3"`.
#[must_use]
pub fn version() -> &'static str {
    version!()
}

/// Takes an answer for each stone, a run at a time, so that C can have them in its own buffer.
type Emit<'a, T> = &'a mut dyn FnMut(&[T]);

fn stream_reachable(
    stones: &[i32],
    options: Options<'_>,
    emit: Emit<'_, bool>,
) -> Result<(), Error> {
    options.apply(stones, |stones, start, limits| {
        engine::reachable(Cpu::best(), stones, start, limits, emit)
    })
}

fn stream_route_counts(
    stones: &[i32],
    options: Options<'_>,
    emit: Emit<'_, u64>,
) -> Result<(), Error> {
    options.apply(stones, |stones, start, limits| {
        engine::route_counts(Cpu::best(), stones, start, limits, emit)
    })
}

fn stream_shortest_route(
    stones: &[i32],
    options: Options<'_>,
    emit: engine::EmitRoute<'_>,
) -> Result<(), Error> {
    options.apply(stones, |stones, start, limits| {
        engine::shortest_route(Cpu::best(), stones, start, limits, emit)
    })
}

fn collect<T: Copy>(
    stones: &[i32],
    options: Options<'_>,
    stream: impl FnOnce(&[i32], Options<'_>, Emit<'_, T>) -> Result<(), Error>,
) -> Result<Vec<T>, Error> {
    check_len(stones.len())?;
    let mut answers = Vec::new();
    answers.try_reserve_exact(stones.len()).map_err(|_| Error::NoMemory)?;
    stream(stones, options, &mut |run| answers.extend(run))?;
    Ok(answers)
}
