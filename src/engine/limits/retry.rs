//! What follows when the search for a route runs out of memory: another solver has a try. What the
//! limit or the system denies to one, it may grant to the next.
//!
//! A verdict seldom takes more than a few MiB, so if the system refuses that, the call just ends.

use crate::error::Error;

pub fn lacks_memory<T>(outcome: &Result<T, Error>) -> bool {
    matches!(outcome, Err(Error::MemoryLimit | Error::NoMemory))
}

/// The outcome, or if that lacks memory, the outcome of `retry`.
///
/// The limit is blamed only if it stopped both. A try that the system stopped may have been within it.
pub fn or_retry<T>(
    outcome: Result<T, Error>,
    retry: impl FnOnce() -> Result<T, Error>,
) -> Result<T, Error> {
    if !lacks_memory(&outcome) {
        return outcome;
    }
    match retry() {
        Err(Error::MemoryLimit) => outcome,
        retried => retried,
    }
}
