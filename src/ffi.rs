//! The C ABI, on top of the safe API. It holds no algorithm.
//!
//! The doc comments here become `include/frogjump.h`, so they are written for C programmers.

#![allow(non_camel_case_types)]

mod abort;
mod convert;

use crate::{Error, RouteFault};
use convert::{borrow_input, borrow_output, borrow_stones, guard, status_of, with_options, writer};
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use libc::{c_char, c_void, size_t};
use std::panic::catch_unwind;
// Bare WebAssembly has no C library, so there `libc` has no such types.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use std::{ffi::c_char, ffi::c_void, primitive::usize as size_t};

/// FROG_OK, or one of the FROG_ERR_ values. frog_status_message explains it.
pub type frog_status = i32;

/// The call gave its answer, which may be that there is no route.
pub const FROG_OK: frog_status = 0;
/// A required pointer is NULL.
pub const FROG_ERR_NULL: frog_status = 1;
/// `len` is 0.
pub const FROG_ERR_EMPTY: frog_status = 2;
/// A stone's position is less than the one before it. frog_validate finds that stone.
pub const FROG_ERR_UNSORTED: frog_status = 3;
/// `len` is above FROG_MAX_STONES.
pub const FROG_ERR_TOO_MANY_STONES: frog_status = 4;
/// `options->size` is wrong. Start from FROG_OPTIONS_INIT.
pub const FROG_ERR_OPTIONS: frog_status = 5;
/// The route is longer than `capacity`. `*route_len` holds its length.
pub const FROG_ERR_BUFFER_TOO_SMALL: frog_status = 6;
/// The system refused an allocation.
pub const FROG_ERR_NO_MEMORY: frog_status = 7;
/// The call needs more memory than `options->max_bytes`.
pub const FROG_ERR_MEMORY_LIMIT: frog_status = 8;
/// The progress callback returned non-zero.
pub const FROG_ERR_CANCELLED: frog_status = 9;
/// The library has a bug. It may write a description to stderr.
pub const FROG_ERR_INTERNAL: frog_status = 10;
/// `options->last_jump` is above FROG_MAX_LAST_JUMP.
pub const FROG_ERR_LAST_JUMP: frog_status = 11;
/// The route is empty, or does not start on the first stone.
pub const FROG_ERR_ROUTE_START: frog_status = 12;
/// A position in the route is not a stone.
pub const FROG_ERR_ROUTE_WATER: frog_status = 13;
/// A jump in the route is less than 1, or not within 1 of the jump before.
/// From a standing start, which is the default, the first jump must be 1.
pub const FROG_ERR_ROUTE_JUMP: frog_status = 14;
/// The route stops short of the last stone.
pub const FROG_ERR_ROUTE_END: frog_status = 15;
/// There are UINT64_MAX routes or more. `counts` is filled, with that value as a cap.
pub const FROG_ERR_COUNT_OVERFLOW: frog_status = 16;

/// The most stones that a river may have.
#[allow(dead_code, reason = "it is for the header")]
pub const FROG_MAX_STONES: i32 = 2147483647;

/// The most that `last_jump` may be. A frog whose first jump is 1 can make
/// no longer jump within the range of int32_t.
#[allow(dead_code, reason = "it is for the header")]
pub const FROG_MAX_LAST_JUMP: i32 = 92681;

// cbindgen needs the numbers written out.
const _: () = assert!(FROG_MAX_STONES as usize == crate::MAX_STONES);
const _: () = assert!(FROG_MAX_LAST_JUMP as u32 == crate::MAX_LAST_JUMP);

/// A progress callback. The library runs it on the calling thread every few
/// milliseconds, so a quick call may never run it. Return non-zero to cancel.
///
/// `fraction` lies between 0 and 1, and never goes down. It need not reach 1, and
/// you cannot estimate the remaining time from it.
///
/// The callback may call the library. It must return normally: it must not throw or
/// call longjmp, and its thread must not exit or be cancelled inside it.
pub type frog_progress_fn =
    Option<unsafe extern "C" fn(context: *mut c_void, fraction: f64) -> i32>;

/// Settings for one call. Start from FROG_OPTIONS_INIT, or pass NULL for the defaults.
#[repr(C)]
pub struct frog_options {
    /// This must be exactly sizeof(frog_options). The struct gains no field while
    /// the shared library keeps its SONAME, libfrogjump.so.1.
    pub size: size_t,
    /// The most heap memory that the call may hold at one time. Your own arrays do
    /// not count. 0 means the default of 1 GiB, and SIZE_MAX means no limit.
    /// Linux may kill a process instead of refusing it memory, so choose a limit
    /// that the machine can spare.
    pub max_bytes: size_t,
    /// A callback that can cancel the call, or NULL.
    pub progress: frog_progress_fn,
    /// The library passes this to `progress`, and does nothing else with it.
    pub context: *mut c_void,
    /// The length of the jump that brought the frog to the first stone. Its next
    /// jump is within 1 of this, and at least 1. The default of 0 gives the usual
    /// first jump of 1. To ask about a game in progress, set this, and pass only
    /// the frog's own stone and those after it.
    pub last_jump: size_t,
}

/// Returns whether the frog can cross. It has no memory limit.
///
/// It cannot report an error. So it also returns false if `stones` is NULL, or if
/// `len` is 0 or above FROG_MAX_STONES. If the system refuses it memory, or the
/// library meets a bug of its own, it says so on stderr and aborts the program. To
/// get a status in all of these cases, use frog_check.
///
/// It accepts stones that are out of order, but it is slow on them, and it does not
/// sort them. The frog must then take off from the stones in the order in which they
/// are listed. It crosses if it can land on the position that is listed last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frog_can_cross(stones: *const i32, len: size_t) -> bool {
    // SAFETY: the caller passes NULL, or `len` stones.
    let Ok(stones) = (unsafe { borrow_stones(stones, len) }) else { return false };
    // An `Option<bool>` stays in a register, where a whole `Result` is copied through memory.
    match catch_unwind(|| crate::textbook_verdict(stones).ok()) {
        Ok(Some(crosses)) => crosses,
        Ok(None) => abort::for_lack_of_memory(),
        Err(_) => abort::for_a_bug(),
    }
}

/// Checks that the functions below will accept these stones. It allocates nothing.
///
/// With FROG_ERR_UNSORTED, `*bad_index` is the index of the first stone whose
/// position is less than the one before it. `bad_index` may be NULL.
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

/// Sets `*crosses` to whether the frog can cross. It takes a few nanoseconds more
/// than frog_can_cross.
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
        let mut emit = writer(unsafe { borrow_output(reachable, len) }?);
        // SAFETY: the caller passes NULL, or options as the header describes.
        unsafe { with_options(options, |with| crate::stream_reachable(stones, with, &mut emit)) }
    })
}

/// Finds a route with the fewest jumps. It writes the route's positions to `route`,
/// and their number to `*route_len`. If there is no route, it returns FROG_OK and
/// sets `*route_len` to 0.
///
/// `capacity` is the number of elements in `route`. A capacity of `len` is always
/// enough. If the route does not fit, the function returns
/// FROG_ERR_BUFFER_TOO_SMALL, and `*route_len` is the capacity that you need.
/// `route` may be NULL if `capacity` is 0.
///
/// This takes more time and memory than frog_check. If several routes are equally
/// short, you get the same one on every CPU. You may get another one from a later
/// release, or with a tight `max_bytes`.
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
        // SAFETY: the caller passes NULL, or room for `capacity` positions.
        let route = unsafe { borrow_output(route, capacity.min(len)) }?;
        // SAFETY: the caller passes NULL, or room for one length.
        let route_len = unsafe { borrow_output(route_len, 1) }?;
        let room = route.len();
        let mut write = writer(route);
        let mut found = 0;
        let mut emit = |len, run: &[i32]| {
            found = len;
            if len <= room {
                write(run);
            }
            Ok(())
        };
        // SAFETY: the caller passes NULL, or options as the header describes.
        unsafe {
            with_options(options, |with| crate::stream_shortest_route(stones, with, &mut emit))
        }?;
        route_len[0].write(found);
        if found <= room { Ok(()) } else { Err(FROG_ERR_BUFFER_TOO_SMALL) }
    })
}

/// Writes `len` numbers to `counts`: for each stone, how many routes land on it.
/// Repeats of a position get the same count.
///
/// `counts[0]` is the number of routes. A stone whose count is 0 is either a dead end
/// or out of reach, and frog_reachable tells which. With FROG_OK, a stone whose count
/// equals `counts[0]` is on every route, if there is one.
///
/// If there are UINT64_MAX routes or more, as there are on 90 adjacent stones, it
/// returns FROG_ERR_COUNT_OVERFLOW. You may still use `counts`: each count that is too
/// large is UINT64_MAX there, and every smaller one is exact.
///
/// If there is no route, this costs about as much as frog_check. Otherwise it
/// allocates at least 8 bytes for each jump that the frog can make.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frog_route_counts(
    stones: *const i32,
    len: size_t,
    options: *const frog_options,
    counts: *mut u64,
) -> frog_status {
    guard(|| {
        // SAFETY: the caller passes NULL, or `len` stones.
        let stones = unsafe { borrow_stones(stones, len) }?;
        // SAFETY: the caller passes NULL, or room for `len` counts.
        let mut emit = writer(unsafe { borrow_output(counts, len) }?);
        // SAFETY: the caller passes NULL, or options as the header describes.
        unsafe { with_options(options, |with| crate::stream_route_counts(stones, with, &mut emit)) }
    })
}

/// Returns FROG_OK if the `route_len` positions in `route` are a legal crossing. They
/// may be any values, and `route` may be NULL if `route_len` is 0. It allocates nothing.
///
/// For an illegal route, the status names the first fault along it, and `*bad_index`
/// is the index of that fault in `route`. These are the faults, with the place
/// that `*bad_index` names. If several share a place, you get the one listed first:
///
/// - FROG_ERR_ROUTE_START, at index 0;
/// - FROG_ERR_ROUTE_WATER, at the position that is not a stone;
/// - FROG_ERR_ROUTE_JUMP, at the position where the illegal jump lands;
/// - FROG_ERR_ROUTE_END, at the route's last position.
///
/// Any other error is about your arguments or the stones, which are checked before
/// the route. `*bad_index` then means nothing. `bad_index` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frog_validate_route(
    stones: *const i32,
    len: size_t,
    options: *const frog_options,
    route: *const i32,
    route_len: size_t,
    bad_index: *mut size_t,
) -> frog_status {
    guard(|| {
        // SAFETY: the caller passes NULL, or `len` stones.
        let stones = unsafe { borrow_stones(stones, len) }?;
        // A legal route has no more positions than there are stones, so the first fault of a longer
        // one is among its first `len + 1`.
        // SAFETY: the caller passes NULL, or `route_len` positions.
        let route = unsafe { borrow_input(route, route_len.min(len + 1)) }?;
        // SAFETY: the caller passes NULL, or room for one index.
        let bad_index = unsafe { borrow_output(bad_index, 1) };
        let validate = |with: crate::Options<'_>| {
            let result = crate::validate_route(stones, route, with);
            if let (Err(Error::BadRoute { index, .. }), Ok([bad_index])) = (result, bad_index) {
                bad_index.write(index);
            }
            result
        };
        // SAFETY: the caller passes NULL, or options as the header describes.
        unsafe { with_options(options, validate) }
    })
}

/// Returns a message that says what a status means, and what to do about it. The
/// string is static. It is never NULL, even for an unknown status.
#[unsafe(no_mangle)]
pub extern "C" fn frog_status_message(status: frog_status) -> *const c_char {
    let bad_route = |fault| Error::BadRoute { index: 0, fault }.advice();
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
        FROG_ERR_LAST_JUMP => Error::LastJump.advice(),
        FROG_ERR_ROUTE_START => bad_route(RouteFault::Start),
        FROG_ERR_ROUTE_WATER => bad_route(RouteFault::Water),
        FROG_ERR_ROUTE_JUMP => bad_route(RouteFault::Jump),
        FROG_ERR_ROUTE_END => bad_route(RouteFault::End),
        FROG_ERR_COUNT_OVERFLOW => {
            c"there are too many routes to count in 64 bits; only counts below UINT64_MAX are exact"
        }
        _ => c"unknown status; pass a value that a frog_ function returned",
    };
    message.as_ptr()
}

/// Returns the version of the library that is running, such as "1.5.3". The string
/// is static.
#[unsafe(no_mangle)]
pub extern "C" fn frog_version() -> *const c_char {
    concat!(version!(), "\0").as_ptr().cast()
}
