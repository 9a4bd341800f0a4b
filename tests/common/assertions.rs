//! Assertions on the public Rust functions, for the tests and the fuzzer.

use super::oracle;
use frogjump::{Error, Options};

/// Panics unless every function gives the oracle's answer on these ascending stones.
pub fn assert_exact(stones: &[i32]) {
    let flags = oracle::reachable(stones);
    let crosses = flags[flags.len() - 1];
    assert_eq!(frogjump::validate(stones), Ok(()));
    assert_eq!(frogjump::can_cross(stones), crosses, "can_cross {stones:?}");
    assert_eq!(frogjump::check(stones, Options::new()), Ok(crosses), "check {stones:?}");
    assert_eq!(frogjump::reachable(stones, Options::new()), Ok(flags), "reachable {stones:?}");
    oracle::assert_shortest(stones, &frogjump::shortest_route(stones, Options::new()).unwrap());
}

/// Panics unless every function that can fail gives this error.
pub fn assert_refused(stones: &[i32], error: Error) {
    assert_eq!(frogjump::validate(stones), Err(error));
    assert_eq!(frogjump::check(stones, Options::new()), Err(error));
    assert_eq!(frogjump::reachable(stones, Options::new()), Err(error));
    assert_eq!(frogjump::shortest_route(stones, Options::new()), Err(error));
}
