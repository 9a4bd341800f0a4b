//! Assertions on the public Rust functions, for the tests and the fuzzer.

use super::oracle;
use frogjump::{Error, Options};

/// Panics unless every function gives the oracle's answer on these ascending stones.
pub fn assert_exact(stones: &[i32]) {
    let crosses = assert_exact_after(0, stones);
    assert_eq!(frogjump::can_cross(stones), crosses, "can_cross {stones:?}");
}

/// The same for the functions that take a last jump. Returns the verdict.
pub fn assert_exact_after(last_jump: u32, stones: &[i32]) -> bool {
    let options = || Options::new().last_jump(last_jump);
    let case = (last_jump, stones);
    let flags = oracle::reachable(stones, last_jump);
    let crosses = flags[flags.len() - 1];
    assert_eq!(frogjump::validate(stones), Ok(()));
    assert_eq!(frogjump::check(stones, options()), Ok(crosses), "check {case:?}");
    assert_eq!(frogjump::reachable(stones, options()), Ok(flags), "reachable {case:?}");

    let route = frogjump::shortest_route(stones, options()).unwrap();
    oracle::assert_route(stones, last_jump, &route, oracle::fewest_jumps(stones, last_jump));
    assert_judged(last_jump, stones, &route);
    assert_judged(last_jump, stones, stones);

    let counts =
        if crosses { oracle::route_counts(stones, last_jump) } else { vec![0; stones.len()] };
    let exact = if counts[0] == u64::MAX { Err(Error::CountOverflow) } else { Ok(counts.clone()) };
    assert_eq!(frogjump::route_counts(stones, options()), exact, "route_counts {case:?}");
    assert_eq!(frogjump::saturating_route_counts(stones, options()), Ok(counts), "{case:?}");
    crosses
}

/// Whether the route is beyond the walk, which takes no heap.
pub fn needs_a_search(last_jump: u32, stones: &[i32]) -> bool {
    let no_heap = Options::new().last_jump(last_jump).max_bytes(1);
    frogjump::shortest_route(stones, no_heap) == Err(Error::MemoryLimit)
}

/// Panics unless `validate_route` finds the fault that the oracle does, or none.
pub fn assert_judged(last_jump: u32, stones: &[i32], route: &[i32]) {
    let fault = oracle::first_fault(stones, last_jump, route);
    assert_eq!(
        frogjump::validate_route(stones, route, Options::new().last_jump(last_jump)),
        fault.map_or(Ok(()), |(index, fault)| Err(Error::BadRoute { index, fault })),
        "{route:?} after {last_jump} across {stones:?}"
    );
}

/// Panics unless every function that can fail gives this error.
pub fn assert_refused(stones: &[i32], error: Error) {
    assert_eq!(frogjump::validate(stones), Err(error));
    assert_refused_after(0, stones, error);
    assert_refused_after(100, stones, error);
}

/// The same for the functions that take a last jump.
pub fn assert_refused_after(last_jump: u32, stones: &[i32], error: Error) {
    let options = || Options::new().last_jump(last_jump);
    assert_eq!(frogjump::check(stones, options()), Err(error));
    assert_eq!(frogjump::reachable(stones, options()), Err(error));
    assert_eq!(frogjump::shortest_route(stones, options()), Err(error));
    assert_eq!(frogjump::route_counts(stones, options()), Err(error));
    assert_eq!(frogjump::saturating_route_counts(stones, options()), Err(error));
    assert_eq!(frogjump::validate_route(stones, &[], options()), Err(error));
}
