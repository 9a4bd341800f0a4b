//! Limits, refused allocations and leaks, as an allocator sees them.

use crate::common::assertions::needs_a_search;
use crate::common::c_abi::{Caller, Function, MEMORY_LIMIT, NO_MEMORY, OK, SOLVERS};
use crate::common::heap::watch;
use crate::common::oracle;
use crate::common::rivers::{FAMILIES, Family, from_gaps};
use crate::common::shapes::random_river;
use crate::common::solvers::is_won_by_the_table;
use frogjump::__internals::route;
use frogjump::{Error, Options};
use std::iter::repeat_n;

const MIB: usize = 1 << 20;

fn callers(count: usize) -> impl Iterator<Item = (&'static str, Caller)> {
    let rivers =
        Vec::from_iter(FAMILIES.iter().map(|family| (family.name, family.river(count, 2))));
    let is_searched = |stones: &[i32]| frogjump::can_cross(stones) && needs_a_search(0, stones);
    let searched = rivers.iter().filter(|(_, stones)| is_searched(stones)).count();
    assert!(searched >= 8, "only {searched} routes across {count} stones need a search");
    rivers.into_iter().map(|(name, stones)| (name, Caller::new(stones)))
}

/// A route across it begins with a copy that has no repeats.
fn mostly_repeats() -> Vec<i32> {
    let distinct = Family::named("slowdown").river(700, 2);
    let stones = Vec::from_iter(distinct.into_iter().flat_map(|stone| repeat_n(stone, 10)));
    assert!(needs_a_search(0, &stones) && route::is_mostly_repeats(&stones));
    stones
}

/// With a choice on its first stone, no other retry covers for that of a river of repeats.
fn repeats_that_fork_at_once() -> Caller {
    let mut stones = mostly_repeats();
    stones.drain(..stones.partition_point(|&stone| stone == stones[0]) - 1);
    let jumps = (1..=3).filter(|jump| stones.contains(&(stones[0] + jump)));
    assert!(jumps.count() > 1 && needs_a_search(2, &stones) && route::is_mostly_repeats(&stones));
    Caller::after(2, stones)
}

/// For the quick form of a slow test.
fn small_callers() -> impl Iterator<Item = (&'static str, Caller)> {
    let repeats = Caller::new(mostly_repeats());
    callers(700).chain([("repeats", repeats), ("forking repeats", repeats_that_fork_at_once())])
}

/// With the small ones, they make every allocation that the library has.
fn large_callers() -> impl Iterator<Item = (&'static str, Caller)> {
    let running = from_gaps(0, repeat_n(1, 8000).chain([300, 300]));
    let needs_checkpoints = Family::named("slowdown").river(30_000, 2);
    assert!(needs_a_search(300, &running) && needs_a_search(0, &needs_checkpoints));
    assert!(is_won_by_the_table(&needs_checkpoints));
    let others =
        [("running", Caller::after(300, running)), ("checkpoints", Caller::new(needs_checkpoints))];
    callers(8000).chain(others)
}

#[test]
fn up_to_64_stones_need_no_heap() {
    let families =
        FAMILIES.iter().flat_map(|family| [16, 40, 64].map(|count| family.river(count, 0)));
    for mut stones in families.chain([from_gaps(0, 1..=63), vec![i32::MIN, i32::MAX]]) {
        stones.truncate(64);
        let mut caller = Caller::new(stones);
        let (crosses, usage) = watch(None, || caller.can_cross());
        assert_eq!(usage.allocations, 0);
        for function in [Function::Check, Function::Reachable, Function::ShortestRoute] {
            let (answer, usage) = watch(None, || caller.call(function, 1, &mut |_| false));
            assert_eq!((answer, usage.allocations), ((OK, crosses), 0), "{function:?}");
        }
    }
}

#[test]
fn validating_needs_no_heap() {
    for (name, caller) in callers(5000) {
        let (status, usage) = watch(None, || caller.validate());
        assert_eq!((status, usage.allocations), (OK, 0), "{name}");
    }
}

#[test]
fn validating_a_route_needs_no_heap() {
    for (name, mut caller) in callers(5000) {
        let (_, crosses) = caller.call(Function::ShortestRoute, 0, &mut |_| false);
        let (answer, usage) =
            watch(None, || caller.call(Function::ValidateRoute, 1, &mut |_| false));
        assert_eq!((answer.1, usage.allocations), (crosses, 0), "{name}");
    }
}

#[test]
fn a_hopeless_gap_needs_no_heap() {
    // Too wide for the distance covered, and too wide for the number of stones.
    for gaps in [[vec![1; 3000], vec![200], vec![1; 3000]].concat(), vec![200; 199]] {
        let caller = Caller::new(from_gaps(0, gaps));
        let (crosses, usage) = watch(None, || caller.can_cross());
        assert_eq!((crosses, usage.allocations), (false, 0));
    }
}

#[test]
fn max_bytes_bounds_the_real_peak() {
    assert_every_limit_holds(small_callers());
}

#[test]
#[ignore = "make test-all runs it"]
fn max_bytes_bounds_the_real_peak_of_large_rivers() {
    assert_every_limit_holds(large_callers());
}

fn assert_every_limit_holds(callers: impl Iterator<Item = (&'static str, Caller)>) {
    for (name, mut caller) in callers {
        for function in SOLVERS {
            let (answer, unlimited) =
                watch(None, || caller.call(function, usize::MAX, &mut |_| false));
            assert_eq!((answer.0, unlimited.held_bytes), (OK, 0), "{name} {function:?}");
            // Each limit is just under the last peak, so every rise of the peak meets one.
            let mut max_bytes = unlimited.peak_bytes;
            while max_bytes > 0 {
                let (limited, usage) =
                    watch(None, || caller.call(function, max_bytes, &mut |_| false));
                // Below its usual peak a call may still find a solver that fits.
                let is_refused = max_bytes < unlimited.peak_bytes && limited.0 != OK;
                let expected = if is_refused { (MEMORY_LIMIT, false) } else { answer };
                assert_eq!(
                    (limited, usage.held_bytes),
                    (expected, 0),
                    "{name} {function:?} {max_bytes}"
                );
                assert!(usage.peak_bytes <= max_bytes, "{name} {function:?} {max_bytes} {usage:?}");
                max_bytes = usage.peak_bytes.saturating_sub(1);
            }
        }
    }
}

#[test]
fn each_allocation_can_fail() {
    assert_each_allocation_can_fail(small_callers(), 100);
}

#[test]
#[ignore = "make test-all runs it"]
fn each_allocation_of_a_large_river_can_fail() {
    assert_each_allocation_can_fail(large_callers(), 200);
}

fn assert_each_allocation_can_fail(
    callers: impl Iterator<Item = (&'static str, Caller)>,
    least_rescues: usize,
) {
    let mut refusals = 0;
    let mut rescues = 0;
    for (name, mut caller) in callers {
        let (_, check) = watch(None, || caller.call(Function::Check, 0, &mut |_| false));
        for function in SOLVERS {
            let (answer, usage) = watch(None, || caller.call(function, 0, &mut |_| false));
            for refuse in 0..usage.allocations {
                let (outcome, usage) =
                    watch(Some(refuse), || caller.call(function, 0, &mut |_| false));
                // After the verdict, a route has another solver to turn to.
                let is_rescued = function == Function::ShortestRoute && refuse >= check.allocations;
                let expected = if is_rescued { answer } else { (NO_MEMORY, false) };
                assert_eq!(
                    (outcome, usage.held_bytes),
                    (expected, 0),
                    "{name} {function:?} {refuse}"
                );
                refusals += usize::from(!is_rescued);
                rescues += usize::from(is_rescued);
            }
        }
    }
    assert!(refusals > 200, "only {refusals} allocations were refused");
    assert!(rescues > least_rescues, "only {rescues} routes were rescued");
}

/// Lowers the limit by an eighth at a time, until the next step would be refused.
fn about_the_least_limit(caller: &mut Caller) -> usize {
    let mut fits =
        |max_bytes| caller.call(Function::ShortestRoute, max_bytes, &mut |_| false).0 == OK;
    let mut max_bytes = MIB;
    assert!(fits(max_bytes));
    while fits(max_bytes * 7 / 8) {
        max_bytes = max_bytes * 7 / 8;
    }
    max_bytes
}

/// So tight a limit leaves no other solver to turn to, but it is enough.
#[test]
fn a_failed_allocation_is_not_blamed_on_a_limit_that_is_enough() {
    let rivers = (0..100).map(|seed| random_river(400, seed)).chain([mostly_repeats()]);
    let mut blamed_on_the_system = 0;
    for stones in rivers.filter(|stones| frogjump::can_cross(stones) && needs_a_search(0, stones)) {
        let mut caller = Caller::new(stones);
        let max_bytes = about_the_least_limit(&mut caller);
        let mut call =
            |function, refuse| watch(refuse, || caller.call(function, max_bytes, &mut |_| false));
        let first_of_the_search = call(Function::Check, None).1.allocations;
        for refuse in first_of_the_search..call(Function::ShortestRoute, None).1.allocations {
            let (outcome, _) = call(Function::ShortestRoute, Some(refuse));
            assert!([(OK, true), (NO_MEMORY, false)].contains(&outcome), "{outcome:?} at {refuse}");
            blamed_on_the_system += usize::from(outcome.0 == NO_MEMORY);
        }
    }
    assert!(blamed_on_the_system > 20, "only {blamed_on_the_system} routes were lost");
}

#[test]
fn a_failed_allocation_makes_can_cross_false() {
    let mut unsorted = Family::named("solid").river(300, 0);
    unsorted.swap(100, 101);
    for stones in [Family::named("needle").river(8000, 0), unsorted] {
        let caller = Caller::new(stones);
        let (crosses, usage) = watch(None, || caller.can_cross());
        assert!(crosses && usage.allocations > 0);
        for refuse in 0..usage.allocations {
            let (crosses, usage) = watch(Some(refuse), || caller.can_cross());
            assert_eq!((crosses, usage.held_bytes), (false, 0), "allocation {refuse}");
        }
    }
}

#[test]
fn the_vectors_that_rust_returns_can_fail_too() {
    let stones = [0, 1, 3];
    assert_eq!(
        watch(Some(0), || frogjump::reachable(&stones, Options::new())).0,
        Err(Error::NoMemory)
    );
    assert_eq!(
        watch(Some(0), || frogjump::shortest_route(&stones, Options::new())).0,
        Err(Error::NoMemory)
    );
    assert_eq!(
        watch(Some(0), || frogjump::route_counts(&stones, Options::new())).0,
        Err(Error::NoMemory)
    );
}

#[test]
fn unsorted_stones_take_about_a_bit_for_each_state() {
    let mut stones = Family::named("solid").river(20_000, 0);
    stones.swap(100, 101);
    let (crosses, usage) = watch(None, || frogjump::can_cross(&stones));
    // No jump passes 200, and each stone has its position and its jumps' links in the shared pool besides.
    assert!(crosses && usage.peak_bytes < stones.len() * (200 / 8 + 32), "{usage:?}");
}

#[test]
fn unsorted_stones_take_less_than_the_reference_algorithm() {
    let mut triangular = from_gaps(0, 1..=65_000);
    triangular.insert(65_000, 0);
    let mut solid = from_gaps(0, repeat_n(1, 3000));
    solid.swap(100, 101);
    let few_positions = [0, 3, 1].repeat(100_000).into_iter().chain([6]).collect();
    for stones in [triangular, solid, few_positions] {
        let (crosses, usage) = watch(None, || frogjump::can_cross(&stones));
        let (expected, reference) = watch(None, || oracle::can_cross(&stones));
        assert!(crosses && expected);
        assert!(usage.peak_bytes < reference.peak_bytes, "{usage:?} against {reference:?}");
    }
}

/// A limit that was once enough must stay so.
#[test]
fn large_rivers_are_answered_within_a_tight_limit() {
    for (name, mut caller) in callers(200_000) {
        for (function, max_bytes) in [
            (Function::Check, 4 * MIB),
            (Function::Reachable, MIB),
            (Function::ShortestRoute, 24 * MIB),
        ] {
            let (status, _) = caller.call(function, max_bytes, &mut |_| false);
            assert_eq!(status, OK, "{name} {function:?}");
        }
    }
    for (name, mut caller) in callers(20_000) {
        assert_eq!(caller.call(Function::RouteCounts, 50 * MIB, &mut |_| false).0, OK, "{name}");
    }
}

/// These rivers have another seed than the benchmark's, and take a little more than they do.
#[test]
fn a_route_stays_near_the_documented_memory_unasked() {
    for (name, mut caller) in callers(200_000) {
        let (answer, usage) =
            watch(None, || caller.call(Function::ShortestRoute, 0, &mut |_| false));
        assert!(answer.0 == OK && usage.peak_bytes <= 35 * MIB, "{name}: {usage:?}");
    }
}

#[test]
fn counting_no_routes_takes_the_memory_of_a_check() {
    for name in ["wall", "lattice", "far-end"] {
        let mut caller = Caller::new(Family::named(name).river(200_000, 0));
        let (_, check) = watch(None, || caller.call(Function::Check, 0, &mut |_| false));
        let (answer, usage) = watch(None, || caller.call(Function::RouteCounts, 0, &mut |_| false));
        assert_eq!((answer, usage.peak_bytes), ((OK, false), check.peak_bytes), "{name}");
    }
}

/// A cell for every stone and every speed would take gigabytes in both.
#[test]
fn memory_follows_the_states_that_are_alive() {
    let solid = from_gaps(0, repeat_n(1, 3 * 92_681).chain([92_681; 2]));
    let ramp_then_solid = from_gaps(0, (1..=9000).chain(repeat_n(1, 10 * 9000)).chain([9000; 2]));
    for (last_jump, stones) in [(92_681, solid), (0, ramp_then_solid)] {
        assert!(needs_a_search(last_jump, &stones));
        let mut caller = Caller::after(last_jump, stones);
        for function in SOLVERS {
            let max_bytes = if function == Function::Reachable { MIB / 4 } else { 24 * MIB };
            assert_eq!(
                caller.call(function, max_bytes, &mut |_| false),
                (OK, true),
                "{function:?}"
            );
        }
    }
}

#[test]
fn a_verdict_needs_no_more_memory_than_the_flags() {
    for (name, mut caller) in callers(8000) {
        let (answer, flags) = watch(None, || caller.call(Function::Reachable, 0, &mut |_| false));
        assert_eq!(
            caller.call(Function::Check, flags.peak_bytes, &mut |_| false),
            answer,
            "{name}"
        );
    }
}

/// On these rivers the sweep takes a turn before the probe is done.
#[test]
fn the_probe_answers_where_the_sweep_does_not_fit() {
    for (seed, crosses) in [(68, true), (113, false)] {
        let mut caller = Caller::new(random_river(600_000, seed));
        let mut call = |function, max_bytes| caller.call(function, max_bytes, &mut |_| false);
        assert_eq!(call(Function::Reachable, 0), (OK, crosses), "{seed}");
        assert_eq!(call(Function::Reachable, MIB / 5).0, MEMORY_LIMIT, "{seed}");
        assert_eq!(call(Function::Check, MIB / 5), (OK, crosses), "{seed}");
    }
}
