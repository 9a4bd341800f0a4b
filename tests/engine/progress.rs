//! The progress callback, judged by counting its calls.

use crate::common::assertions::needs_a_search;
use crate::common::c_abi::{CANCELLED, Caller, Function, MEMORY_LIMIT, OK, SOLVERS};
use crate::common::heap::watch;
use crate::common::rivers::{Family, from_gaps, stepping_stones};
use crate::common::solvers::{is_won_by_the_table, river, work_of};
use frogjump::__internals::cpu::Cpu;
use frogjump::__internals::limits::{self, Limits, Memory};
use frogjump::__internals::route::by_table::Allowance;
use frogjump::__internals::route::{Plan, Rival};
use frogjump::__internals::rules::Start;
use frogjump::__internals::table::{Table, Tally};
use frogjump::__internals::{self as engine, route};
use frogjump::{Error, Options};
use std::iter::repeat_n;
use std::ops::ControlFlow;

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

/// A lone route after a choice of jumps, which ends the walk.
fn stepping_stones_after_a_fork(count: usize) -> Vec<i32> {
    let mut stones = stepping_stones(count, 3);
    stones.insert(2, 2);
    assert!(needs_a_search(0, &stones));
    stones
}

#[test]
fn the_probe_cancels() {
    for function in [Function::Check, Function::ShortestRoute, Function::RouteCounts] {
        assert_cancels_in(Stage::Probe, function, stepping_stones_after_a_fork(2_000_000));
    }
}

#[test]
fn both_walks_along_forced_jumps_cancel() {
    let mut stones = stepping_stones(2_000_000, 3);
    // A repeat, so that the route is not simply the stones.
    stones.insert(0, 0);
    assert!(!needs_a_search(0, &stones));
    for stage in [Stage::Probe, Stage::Route] {
        assert_cancels_in(stage, Function::ShortestRoute, stones.clone());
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
fn a_lone_route_cancels() {
    assert_cancels_in(Stage::Route, Function::ShortestRoute, stepping_stones_after_a_fork(999_999));
}

#[test]
fn the_table_cancels_while_it_redoes_a_stretch() {
    let stones = Family::named("half").river(50_000, 0);
    assert!(needs_a_search(0, &stones) && is_won_by_the_table(&stones));
    assert_cancels_in(Stage::Route, Function::ShortestRoute, stones);
}

#[test]
fn best_first_cancels() {
    let stones = Family::named("half").river(50_000, 0);
    let memory = Memory::unlimited();
    let mut stop = |_| ControlFlow::Break(());
    let limits = &mut Limits::new(&memory, Some(&mut stop));
    let outcome = Plan::BestFirst.follow(Cpu::best(), river(&stones, 0), limits).map(drop);
    assert_eq!((outcome, memory.held_bytes()), (Err(Error::Cancelled), 0));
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
fn the_fraction_never_falls_when_another_solver_takes_over() {
    const MAX_BYTES: usize = 7 << 20;
    let stones = Family::named("slowdown").river(100_000, 0);
    assert!(needs_a_search(0, &stones));
    // The first plan runs out of memory part of the way across.
    let table = Rival::Table(Allowance::for_river(river(&stones, 0)));
    let memory = Memory::new(MAX_BYTES);
    let race =
        Plan::Race(table).follow(Cpu::best(), river(&stones, 0), &mut Limits::new(&memory, None));
    assert_eq!(race.map(drop), Err(Error::MemoryLimit));

    let mut fractions = Vec::new();
    let answer = Caller::new(stones).call(Function::ShortestRoute, MAX_BYTES, &mut |fraction| {
        fractions.push(fraction);
        false
    });
    assert_eq!(answer, (OK, true));
    assert!(fractions.len() > 10 && fractions.is_sorted(), "{fractions:?}");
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

#[derive(Clone, Copy, PartialEq)]
struct IsAlive(bool);

impl Tally for IsAlive {
    const NONE: Self = Self(false);
    const START: Self = Self(true);

    fn after(slower: Self, same: Self, faster: Self) -> Self {
        Self(slower.0 || same.0 || faster.0)
    }
}

#[test]
fn copying_the_table_counts_as_work() -> Result<(), Error> {
    let stones = from_gaps(0, repeat_n(1, 60_000));
    let memory = Memory::unlimited();
    let limits = &mut Limits::new(&memory, None);
    limits.progress.begin(limits::Stage::Route, stones.len());
    let mut table: Table<'_, '_, IsAlive> = Table::new(river(&stones, 0), limits)?;
    while table.next_stone() < 50_000 {
        table.pass_next_stone(&mut limits.progress)?;
    }
    table.forget_the_past(&mut limits.progress)?;

    // With no past left, each of these moves the jumps in the air and nothing else.
    let mut work = vec![limits.progress.work()];
    table.forget_the_past(&mut limits.progress)?;
    work.push(limits.progress.work());
    let checkpoint = table.checkpoint(limits)?;
    work.push(limits.progress.work());
    table.rewind(Some(&checkpoint), 0..=u32::MAX, &mut limits.progress)?;
    work.push(limits.progress.work());
    let cells = table.rows().cells().len() as u64;
    assert!(work.windows(2).all(|step| step[1] - step[0] > cells / 4), "{work:?} for {cells}");
    Ok(())
}

#[test]
fn copying_a_route_out_counts_as_work() {
    let stones = stepping_stones_after_a_fork(300_000);
    let to_find = work_of(&stones, |stones, limits| {
        engine::crosses(Cpu::best(), stones, Start::STANDING, limits)?;
        // Only the first jump is forced.
        route::shortest(Cpu::best(), river(&stones[1..], 1), limits).map(drop)
    });
    let mut runs = 0;
    let mut count_runs = |_, _: &[i32]| {
        runs += 1;
        Ok(())
    };
    let in_all = work_of(&stones, |stones, limits| {
        engine::shortest_route(Cpu::best(), stones, Start::STANDING, limits, &mut count_runs)
    });
    assert!(runs > 1 && in_all >= to_find + stones.len() as u64, "{runs} {in_all} {to_find}");
}
