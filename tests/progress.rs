//! The progress callback, judged by counting its calls.

mod common;

use common::c_abi::{CANCELLED, Caller, Function, MEMORY_LIMIT, OK, SOLVERS};
use common::heap::{Watched, watch};
use common::rivers::{Family, from_gaps, stepping_stones};
use frogjump::{Error, Options};
use std::iter::repeat_n;
use std::ops::ControlFlow;

#[global_allocator]
static HEAP: Watched = Watched;

/// Each stage reports within its own quarter of the scale.
#[derive(Clone, Copy, Debug)]
enum Stage {
    Scan,
    Probe,
    Sweep,
    Route,
}

/// The callback must run several times inside this stage, and cancel from there at once.
fn assert_cancels_in(stage: Stage, function: Function, stones: Vec<i32>) {
    let mut caller = Caller::new(stones);
    if function == Function::ValidateRoute {
        caller.call(Function::ShortestRoute, 0, &mut |_| false);
    }
    let mut fractions = Vec::new();
    let (status, _) = caller.call(function, 0, &mut |fraction| {
        fractions.push(fraction);
        false
    });
    assert_eq!(status, OK);
    assert!(
        fractions.is_sorted() && fractions.iter().all(|fraction| (0.0..=1.0).contains(fraction))
    );

    let start = f64::from(stage as u8) / 4.0;
    let inside = |call: &usize| (start..start + 0.25).contains(&fractions[*call]);
    let calls: Vec<usize> = (0..fractions.len()).filter(inside).collect();
    assert!(calls.len() >= 2, "{function:?} reported {} times in {stage:?}", calls.len());
    for cancel_at in [calls[0], calls[calls.len() / 2], calls[calls.len() - 1]] {
        let mut made = 0;
        let ((status, _), usage) = watch(None, || {
            caller.call(function, 0, &mut |_| {
                made += 1;
                made > cancel_at
            })
        });
        assert_eq!(
            (status, made, usage.held_bytes),
            (CANCELLED, cancel_at + 1, 0),
            "{function:?} in {stage:?}"
        );
    }
}

#[test]
fn the_scan_cancels() {
    for function in SOLVERS {
        assert_cancels_in(
            Stage::Scan,
            function,
            from_gaps(0, repeat_n(5, 10_000_000).chain([99_999])),
        );
    }
}

#[test]
fn the_probe_cancels() {
    for function in [Function::Check, Function::ShortestRoute, Function::RouteCounts] {
        assert_cancels_in(Stage::Probe, function, stepping_stones(2_000_000, 3));
    }
}

#[test]
fn the_sweep_cancels() {
    // Each set of islands lets one speed through, which is more than the probe will untangle.
    let needles = (1..=12).flat_map(|set| repeat_n(1, 120_000).chain([200 + 20 * set; 5]));
    let stones = from_gaps(0, needles);
    for function in [Function::Check, Function::Reachable, Function::ShortestRoute] {
        let unreachable_end = [&stones[..], &[stones[stones.len() - 1] + 3]].concat();
        assert_cancels_in(Stage::Sweep, function, unreachable_end);
    }
}

#[test]
fn the_route_search_cancels() {
    assert_cancels_in(Stage::Route, Function::ShortestRoute, stepping_stones(999_999, 3));
}

#[test]
fn the_table_cancels_while_it_redoes_a_stretch() {
    assert_cancels_in(
        Stage::Route,
        Function::ShortestRoute,
        Family::named("half").river(50_000, 0),
    );
}

#[test]
fn counting_cancels_in_both_directions() {
    assert_cancels_in(Stage::Route, Function::RouteCounts, stepping_stones(999_999, 3));
}

#[test]
fn checking_a_route_cancels() {
    assert_cancels_in(Stage::Route, Function::ValidateRoute, stepping_stones(2_000_000, 3));
}

#[test]
fn counting_stops_as_soon_as_it_has_used_its_memory() {
    let mut caller = Caller::new(from_gaps(0, repeat_n(1, 2_000_000)));
    let mut calls = 0;
    let (status, _) = caller.call(Function::RouteCounts, 64 << 20, &mut |_| {
        calls += 1;
        false
    });
    // The whole count would make over a thousand.
    assert!(status == MEMORY_LIMIT && calls < 20, "status {status} after {calls} callbacks");
}

#[test]
fn work_that_passes_no_ground_is_reported_too() {
    // Loading a run of repeats, and writing the flags of stones that are out of reach.
    assert_cancels_in(Stage::Sweep, Function::Reachable, vec![7; 10_000_000]);
    assert_cancels_in(Stage::Sweep, Function::Reachable, from_gaps(0, repeat_n(100, 10_000_000)));
}

#[test]
fn rust_callers_cancel_with_break() {
    let stones = Family::named("solid").river(2_000_000, 0);
    let mut stop = |_| ControlFlow::Break(());
    assert_eq!(
        frogjump::reachable(&stones, Options::new().progress(&mut stop)),
        Err(Error::Cancelled)
    );
    assert_eq!(frogjump::check(&stones, Options::new().max_bytes(1)), Err(Error::MemoryLimit));
}
