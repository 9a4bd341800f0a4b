//! What the Rust tests and the benchmark share.

#![allow(dead_code, reason = "each test program uses a different part")]

pub mod c_abi;
pub mod heap;
pub mod oracle;
pub mod rivers;
pub mod strategies;

use frogjump::Options;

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
