//! Turns C's pointers into Rust's references, and Rust's errors and panics into statuses.

use super::*;
use crate::Options;
use std::mem::MaybeUninit;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::slice;

/// Runs a call's body, so that no panic unwinds into C.
pub fn guard(body: impl FnOnce() -> Result<(), frog_status>) -> frog_status {
    // No state outlives a call, and outputs mean nothing after an error.
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(result) => result.err().unwrap_or(FROG_OK),
        Err(_) => FROG_ERR_INTERNAL,
    }
}

pub fn status_of(error: Error) -> frog_status {
    match error {
        Error::Empty => FROG_ERR_EMPTY,
        Error::Unsorted { .. } => FROG_ERR_UNSORTED,
        Error::TooManyStones => FROG_ERR_TOO_MANY_STONES,
        Error::NoMemory => FROG_ERR_NO_MEMORY,
        Error::MemoryLimit => FROG_ERR_MEMORY_LIMIT,
        Error::Cancelled => FROG_ERR_CANCELLED,
        Error::LastJump => FROG_ERR_LAST_JUMP,
        Error::CountOverflow => FROG_ERR_COUNT_OVERFLOW,
        Error::BadRoute { fault: RouteFault::Start, .. } => FROG_ERR_ROUTE_START,
        Error::BadRoute { fault: RouteFault::Water, .. } => FROG_ERR_ROUTE_WATER,
        Error::BadRoute { fault: RouteFault::Jump, .. } => FROG_ERR_ROUTE_JUMP,
        Error::BadRoute { fault: RouteFault::End, .. } => FROG_ERR_ROUTE_END,
    }
}

/// Copies each run that it is given into the next part of `room`.
pub fn writer<T: Copy>(mut room: &mut [MaybeUninit<T>]) -> impl FnMut(&[T]) {
    move |run| {
        let (part, rest) = std::mem::take(&mut room).split_at_mut(run.len());
        room = rest;
        for (slot, &value) in part.iter_mut().zip(run) {
            slot.write(value);
        }
    }
}

/// `stones` must be NULL or, if `len` is a legal length, point to that many unchanging stones.
pub unsafe fn borrow_stones<'a>(stones: *const i32, len: size_t) -> Result<&'a [i32], frog_status> {
    crate::check_len(len).map_err(status_of)?;
    // SAFETY: the length is legal, so this function's contract covers that one's.
    unsafe { borrow_input(stones, len) }
}

/// `input` must be NULL, or point to `len` unchanging positions.
pub unsafe fn borrow_input<'a>(input: *const i32, len: size_t) -> Result<&'a [i32], frog_status> {
    match len {
        0 => Ok(&[]),
        _ if input.is_null() => Err(FROG_ERR_NULL),
        // SAFETY: not NULL, so valid by this function's contract.
        _ => Ok(unsafe { slice::from_raw_parts(input, len) }),
    }
}

/// `output` must be NULL, or point to room for `len` values that nothing else uses.
pub unsafe fn borrow_output<'a, T>(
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
pub unsafe fn with_options<T>(
    options: *const frog_options,
    call: impl FnOnce(Options<'_>) -> Result<T, Error>,
) -> Result<T, frog_status> {
    // SAFETY: the two contracts are the same.
    let given = unsafe { read_options(options) }?;
    let mut report = |fraction| {
        // SAFETY: the caller vouches for its own callback and context.
        match given.progress.map(|progress| unsafe { progress(given.context, fraction) }) {
            None | Some(0) => ControlFlow::Continue(()),
            Some(_) => ControlFlow::Break(()),
        }
    };
    // A jump too long for u32 must stay too long.
    let last_jump = u32::try_from(given.last_jump).unwrap_or(u32::MAX);
    let options = Options::new().last_jump(last_jump).max_bytes(given.max_bytes);
    call(options.progress(&mut report)).map_err(status_of)
}

/// `options` must be NULL, or point to a struct that starts with its own size.
unsafe fn read_options(options: *const frog_options) -> Result<frog_options, frog_status> {
    if options.is_null() {
        let context = std::ptr::null_mut();
        return Ok(frog_options { size: 0, max_bytes: 0, progress: None, context, last_jump: 0 });
    }
    // SAFETY: the struct starts with its size, even if it is a shorter one than ours.
    if unsafe { options.cast::<size_t>().read() } != size_of::<frog_options>() {
        return Err(FROG_ERR_OPTIONS);
    }
    // SAFETY: it has the size of ours.
    Ok(unsafe { options.read() })
}

#[test]
fn the_guard_turns_a_panic_into_a_status() {
    assert_eq!(guard(|| panic!("a deliberate bug")), FROG_ERR_INTERNAL);
    assert_eq!(guard(|| Err(FROG_ERR_EMPTY)), FROG_ERR_EMPTY);
    assert_eq!(guard(|| Ok(())), FROG_OK);
}
