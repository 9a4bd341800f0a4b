//! Limits, refused allocations and leaks, as an allocator sees them.

mod common;

use common::c_abi::{Caller, Function, MEMORY_LIMIT, NO_MEMORY, OK, WITH_OPTIONS};
use common::heap::{Watched, watch};
use common::rivers::{FAMILIES, Family, from_gaps};
use frogjump::{Error, Options};

#[global_allocator]
static HEAP: Watched = Watched;

fn callers(count: usize) -> impl Iterator<Item = (&'static str, Caller)> {
    FAMILIES.iter().map(move |family| (family.name, Caller::new(family.river(count, 2))))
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
        for function in WITH_OPTIONS {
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
fn a_hopeless_gap_needs_no_heap() {
    // Too wide for the distance covered, and too wide for the number of stones.
    for gaps in [[vec![1; 3000], vec![200], vec![1; 3000]].concat(), vec![200; 199]] {
        let caller = Caller::new(from_gaps(0, gaps));
        let (crosses, usage) = watch(None, || caller.can_cross());
        assert_eq!((crosses, usage.allocations), (false, 0));
    }
}

#[test]
fn max_bytes_bounds_the_real_peak_exactly() {
    for (name, mut caller) in callers(8000) {
        for function in WITH_OPTIONS {
            let (answer, unlimited) =
                watch(None, || caller.call(function, usize::MAX, &mut |_| false));
            assert_eq!((answer.0, unlimited.held_bytes), (OK, 0), "{name} {function:?}");
            // Each limit is just under the last peak, so every rise of the peak meets one.
            let mut max_bytes = unlimited.peak_bytes;
            while max_bytes > 0 {
                let (limited, usage) =
                    watch(None, || caller.call(function, max_bytes, &mut |_| false));
                let expected =
                    if max_bytes == unlimited.peak_bytes { answer } else { (MEMORY_LIMIT, false) };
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
    let mut refusals = 0;
    for (name, mut caller) in callers(8000) {
        for function in WITH_OPTIONS {
            let (_, usage) = watch(None, || caller.call(function, 0, &mut |_| false));
            for refuse in 0..usage.allocations {
                let ((status, _), usage) =
                    watch(Some(refuse), || caller.call(function, 0, &mut |_| false));
                assert_eq!(
                    (status, usage.held_bytes),
                    (NO_MEMORY, 0),
                    "{name} {function:?} {refuse}"
                );
                refusals += 1;
            }
        }
    }
    assert!(refusals > 200, "only {refusals} allocations were refused");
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
}

#[test]
fn unsorted_stones_take_about_a_bit_for_each_state() {
    let mut stones = Family::named("solid").river(20_000, 0);
    stones.swap(100, 101);
    let (crosses, usage) = watch(None, || frogjump::can_cross(&stones));
    // No jump passes 200, and each stone has its position and its vector besides.
    assert!(crosses && usage.peak_bytes < stones.len() * (200 / 8 + 32), "{usage:?}");
}

#[test]
fn large_rivers_stay_within_the_documented_memory() {
    for (name, mut caller) in callers(200_000) {
        for (function, max_bytes) in [
            (Function::Check, 4 << 20),
            (Function::Reachable, 1 << 20),
            (Function::ShortestRoute, 256 << 20),
        ] {
            assert_eq!(
                caller.call(function, max_bytes, &mut |_| false).0,
                OK,
                "{name} {function:?}"
            );
        }
    }
}
