//! Rivers that between them make every allocation that the library has, each ready to be called from C.

use crate::common::assertions::needs_a_search;
use crate::common::c_abi::Caller;
use crate::common::rivers::{FAMILIES, Family, from_gaps};
use crate::common::solvers::is_won_by_the_table;
use frogjump::__internals::route;
use std::iter::repeat_n;

pub fn callers(count: usize) -> impl Iterator<Item = (&'static str, Caller)> {
    let rivers =
        Vec::from_iter(FAMILIES.iter().map(|family| (family.name, family.river(count, 2))));
    let is_searched = |stones: &[i32]| frogjump::can_cross(stones) && needs_a_search(0, stones);
    let searched = rivers.iter().filter(|(_, stones)| is_searched(stones)).count();
    assert!(searched >= 8, "only {searched} routes across {count} stones need a search");
    rivers.into_iter().map(|(name, stones)| (name, Caller::new(stones)))
}

/// A route across it begins with a copy that has no repeats.
pub fn mostly_repeats() -> Vec<i32> {
    let distinct = Family::named("slowdown").river(700, 2);
    let stones = Vec::from_iter(distinct.into_iter().flat_map(|stone| repeat_n(stone, 10)));
    assert!(needs_a_search(0, &stones) && route::is_mostly_repeats(&stones));
    stones
}

/// For the quick form of a slow test.
pub fn small_callers() -> impl Iterator<Item = (&'static str, Caller)> {
    callers(700).chain([("repeats", Caller::new(mostly_repeats()))])
}

/// With the small ones, they make every allocation that the library has.
pub fn large_callers() -> impl Iterator<Item = (&'static str, Caller)> {
    let running = from_gaps(0, repeat_n(1, 8000).chain([300, 300]));
    let needs_checkpoints = Family::named("slowdown").river(30_000, 2);
    assert!(needs_a_search(300, &running) && needs_a_search(0, &needs_checkpoints));
    assert!(is_won_by_the_table(&needs_checkpoints));
    let others =
        [("running", Caller::after(300, running)), ("checkpoints", Caller::new(needs_checkpoints))];
    callers(8000).chain(others)
}
