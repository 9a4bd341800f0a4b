//! The whole C ABI. It checks pointers, converts, and stops panics; it holds no algorithm.
//!
//! The doc comments here become `include/frogjump.h`, so they are written for C programmers.

#![allow(non_camel_case_types)]

use crate::engine::{self, Cpu};
use crate::{Error, Options};
use libc::{c_char, c_void, size_t};
use std::mem::MaybeUninit;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::slice;

/// FROG_OK, or one of the FROG_ERR_ values. frog_status_message explains it.
pub type frog_status = i32;

/// The call gave its answer, which may be "no route".
pub const FROG_OK: frog_status = 0;
/// A required pointer is NULL.
pub const FROG_ERR_NULL: frog_status = 1;
/// `len` is 0.
pub const FROG_ERR_EMPTY: frog_status = 2;
/// A stone is below the one before it. frog_validate finds it.
pub const FROG_ERR_UNSORTED: frog_status = 3;
/// `len` is above FROG_MAX_STONES.
pub const FROG_ERR_TOO_MANY_STONES: frog_status = 4;
/// `options->size` is wrong. Start from FROG_OPTIONS_INIT.
pub const FROG_ERR_OPTIONS: frog_status = 5;
/// The route is longer than `capacity`. `*route_len` holds its length.
pub const FROG_ERR_BUFFER_TOO_SMALL: frog_status = 6;
/// The system refused an allocation.
pub const FROG_ERR_NO_MEMORY: frog_status = 7;
/// The call needs more than `options->max_bytes`.
pub const FROG_ERR_MEMORY_LIMIT: frog_status = 8;
/// The progress callback returned non-zero.
pub const FROG_ERR_CANCELLED: frog_status = 9;
/// A bug in the library. Its description may be written to stderr.
pub const FROG_ERR_INTERNAL: frog_status = 10;

/// The most stones that a river may have.
pub const FROG_MAX_STONES: i32 = 2147483647;

/// Runs on the calling thread after each bounded amount of work, typically well
/// under 50 ms; a quick call may never run it. Return non-zero to cancel.
///
/// `fraction` lies in [0, 1] and never falls. It need not reach 1, and is no
/// estimate of time. The callback may call the library, but must not throw or
/// longjmp.
pub type frog_progress_fn =
    Option<unsafe extern "C" fn(context: *mut c_void, fraction: f64) -> i32>;

/// Limits for one call. Start from FROG_OPTIONS_INIT, or pass NULL for the defaults.
#[repr(C)]
pub struct frog_options {
    /// sizeof(frog_options). It is read first, so that the struct can grow.
    pub size: size_t,
    /// The most heap that the call may hold at once, the caller's buffers aside.
    /// 0 is the default of 1 GiB, and SIZE_MAX is no limit.
    pub max_bytes: size_t,
    /// May be NULL.
    pub progress: frog_progress_fn,
    /// Passed to `progress` as it is.
    pub context: *mut c_void,
}

/// Whether the frog can cross: the textbook algorithm's answer, for any array.
///
/// It has no memory limit and cannot report trouble. It returns false if `stones`
/// is NULL, `len` is 0 or above FROG_MAX_STONES, or an allocation fails. Use
/// frog_check to tell those from "no route".
///
/// Unsorted stones are answered too, but slowly. The frog then moves forward in
/// the array as well as along the river, and its goal is any occurrence of the
/// last element's position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frog_can_cross(stones: *const i32, len: size_t) -> bool {
    let mut crosses = false;
    guard(|| {
        // SAFETY: the caller passes NULL, or `len` stones.
        crosses = crate::can_cross(unsafe { borrow_stones(stones, len) }?);
        Ok(())
    });
    crosses
}

/// Checks that the functions below will accept these stones. It allocates nothing.
///
/// On FROG_ERR_UNSORTED, `*bad_index` is the index of the first stone that is
/// below the one before it. `bad_index` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frog_validate(
    stones: *const i32,
    len: size_t,
    bad_index: *mut size_t,
) -> frog_status {
    guard(|| {
        // SAFETY: the caller passes NULL, or `len` stones.
        let result = crate::validate(unsafe { borrow_stones(stones, len) }?);
        // SAFETY: the caller passes NULL, or room for one index.
        let bad_index = unsafe { borrow_output(bad_index, 1) };
        if let (Err(Error::Unsorted { index }), Ok([bad_index])) = (result, bad_index) {
            bad_index.write(index);
        }
        result.map_err(status_of)
    })
}

/// Sets `*crosses` to whether the frog can cross. As fast as frog_can_cross.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frog_check(
    stones: *const i32,
    len: size_t,
    options: *const frog_options,
    crosses: *mut bool,
) -> frog_status {
    guard(|| {
        // SAFETY: the caller passes NULL, or `len` stones.
        let stones = unsafe { borrow_stones(stones, len) }?;
        // SAFETY: the caller passes NULL, or room for one flag.
        let crosses = unsafe { borrow_output(crosses, 1) }?;
        // SAFETY: the caller passes NULL, or options as the header describes.
        crosses[0].write(unsafe { with_options(options, |with| crate::check(stones, with)) }?);
        Ok(())
    })
}

/// Writes `len` flags to `reachable`: for each stone, whether the frog can land on it.
///
/// To see how far the frog gets and how, take the last index `i` whose flag is
/// true, and ask frog_shortest_route about the first `i + 1` stones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frog_reachable(
    stones: *const i32,
    len: size_t,
    options: *const frog_options,
    reachable: *mut bool,
) -> frog_status {
    guard(|| {
        // SAFETY: the caller passes NULL, or `len` stones.
        let stones = unsafe { borrow_stones(stones, len) }?;
        // SAFETY: the caller passes NULL, or room for `len` flags.
        let mut flags = unsafe { borrow_output(reachable, len) }?.iter_mut();
        // Straight into the caller's buffer: a vector of flags would count against max_bytes.
        let fill = |options: Options<'_>| {
            engine::reachable(Cpu::best(), stones, &mut options.meter(), |run| {
                write_each(run, &mut flags);
            })
        };
        // SAFETY: the caller passes NULL, or options as the header describes.
        unsafe { with_options(options, fill) }
    })
}

/// Writes the positions along a route with the fewest jumps to `route`, the first
/// and last stone included, and their number to `*route_len`. No route is FROG_OK
/// with `*route_len` 0.
///
/// `capacity` is the room in `route`. `len` always suffices, and more counts as
/// `len`. If the route does not fit, the status is FROG_ERR_BUFFER_TOO_SMALL and
/// `*route_len` is the room needed. `route` may be NULL if `capacity` is 0.
///
/// A route needs more time and memory than a check. Among equally short routes
/// the choice is the same on every CPU, but may change between releases.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frog_shortest_route(
    stones: *const i32,
    len: size_t,
    options: *const frog_options,
    route: *mut i32,
    capacity: size_t,
    route_len: *mut size_t,
) -> frog_status {
    guard(|| {
        // SAFETY: the caller passes NULL, or `len` stones.
        let stones = unsafe { borrow_stones(stones, len) }?;
        // SAFETY: the caller passes NULL, or room for `capacity` positions and for one length.
        let (route, route_len) =
            unsafe { (borrow_output(route, capacity.min(len))?, borrow_output(route_len, 1)?) };
        let fill = |options: Options<'_>| {
            engine::shortest_route(Cpu::best(), stones, &mut options.meter(), |found| {
                route_len[0].write(found.len());
                write_each(found, route.get_mut(..found.len()).ok_or(FROG_ERR_BUFFER_TOO_SMALL)?);
                Ok(())
            })
        };
        // SAFETY: the caller passes NULL, or options as the header describes.
        unsafe { with_options(options, fill) }?
    })
}

/// What a status means, and what to do about it: a static string, never NULL,
/// even for an unknown status.
#[unsafe(no_mangle)]
pub extern "C" fn frog_status_message(status: frog_status) -> *const c_char {
    let message = match status {
        FROG_OK => c"success",
        FROG_ERR_NULL => c"a required pointer is NULL; pass the stones and every output",
        FROG_ERR_EMPTY => Error::Empty.advice(),
        FROG_ERR_UNSORTED => Error::Unsorted { index: 0 }.advice(),
        FROG_ERR_TOO_MANY_STONES => Error::TooManyStones.advice(),
        FROG_ERR_OPTIONS => c"options->size is wrong; start from FROG_OPTIONS_INIT",
        FROG_ERR_BUFFER_TOO_SMALL => c"the route does not fit; make room for *route_len positions",
        FROG_ERR_NO_MEMORY => Error::NoMemory.advice(),
        FROG_ERR_MEMORY_LIMIT => Error::MemoryLimit.advice(),
        FROG_ERR_CANCELLED => Error::Cancelled.advice(),
        FROG_ERR_INTERNAL => c"frogjump has a bug; please report it with the stones that caused it",
        _ => c"unknown status; pass a value that a frog_ function returned",
    };
    message.as_ptr()
}

/// The version of the library that is running, such as "1.0.0": a static string.
#[unsafe(no_mangle)]
pub extern "C" fn frog_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Runs a call's body, so that no panic unwinds into C.
fn guard(body: impl FnOnce() -> Result<(), frog_status>) -> frog_status {
    // No state outlives a call, and outputs mean nothing after an error.
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(result) => result.err().unwrap_or(FROG_OK),
        Err(_) => FROG_ERR_INTERNAL,
    }
}

fn status_of(error: Error) -> frog_status {
    match error {
        Error::Empty => FROG_ERR_EMPTY,
        Error::Unsorted { .. } => FROG_ERR_UNSORTED,
        Error::TooManyStones => FROG_ERR_TOO_MANY_STONES,
        Error::NoMemory => FROG_ERR_NO_MEMORY,
        Error::MemoryLimit => FROG_ERR_MEMORY_LIMIT,
        Error::Cancelled => FROG_ERR_CANCELLED,
    }
}

fn write_each<'a, T: Copy + 'a>(
    values: &[T],
    to: impl IntoIterator<Item = &'a mut MaybeUninit<T>>,
) {
    for (&value, slot) in values.iter().zip(to) {
        slot.write(value);
    }
}

/// `stones` must be NULL or, if `len` is a legal length, point to that many unchanging stones.
unsafe fn borrow_stones<'a>(stones: *const i32, len: size_t) -> Result<&'a [i32], frog_status> {
    crate::check_len(len).map_err(status_of)?;
    if stones.is_null() {
        return Err(FROG_ERR_NULL);
    }
    // SAFETY: not NULL, so valid by this function's contract.
    Ok(unsafe { slice::from_raw_parts(stones, len) })
}

/// `output` must be NULL, or point to room for `len` values that nothing else uses.
unsafe fn borrow_output<'a, T>(
    output: *mut T,
    len: size_t,
) -> Result<&'a mut [MaybeUninit<T>], frog_status> {
    match len {
        0 => Ok(&mut []),
        _ if output.is_null() => Err(FROG_ERR_NULL),
        // SAFETY: not NULL, so valid by this function's contract. It may be uninitialised.
        _ => Ok(unsafe { slice::from_raw_parts_mut(output.cast(), len) }),
    }
}

/// `options` must be NULL, or point to a struct that starts with its own size.
unsafe fn with_options<T>(
    options: *const frog_options,
    call: impl FnOnce(Options<'_>) -> Result<T, Error>,
) -> Result<T, frog_status> {
    if options.is_null() {
        return call(Options::new()).map_err(status_of);
    }
    // SAFETY: every version of the struct starts with its size.
    if unsafe { options.cast::<size_t>().read() } != size_of::<frog_options>() {
        return Err(FROG_ERR_OPTIONS);
    }
    // SAFETY: the size says that the whole struct is there.
    let frog_options { max_bytes, progress, context, .. } = unsafe { options.read() };
    // SAFETY: the caller vouches for its own callback and context.
    let mut report = |fraction| match progress.map(|run| unsafe { run(context, fraction) }) {
        None | Some(0) => ControlFlow::Continue(()),
        Some(_) => ControlFlow::Break(()),
    };
    call(Options::new().max_bytes(max_bytes).progress(&mut report)).map_err(status_of)
}

#[test]
fn the_guard_turns_a_panic_into_a_status() {
    assert_eq!(guard(|| panic!("a deliberate bug")), FROG_ERR_INTERNAL);
    assert_eq!(guard(|| Err(FROG_ERR_EMPTY)), FROG_ERR_EMPTY);
    assert_eq!(guard(|| Ok(())), FROG_OK);
}
