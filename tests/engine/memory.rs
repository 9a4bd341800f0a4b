//! Peaks, limits and leaks, as an allocator sees them.

use crate::callers::{callers, large_callers, small_callers};
use crate::common::assertions::needs_a_search;
use crate::common::c_abi::{Caller, Function, MEMORY_LIMIT, OK, SOLVERS};
use crate::common::heap::watch;
use crate::common::oracle;
use crate::common::rivers::{FAMILIES, Family, from_gaps};
use std::iter::repeat_n;

const MIB: usize = 1 << 20;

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
