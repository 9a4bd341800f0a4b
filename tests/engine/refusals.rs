//! What a call does when the system refuses it memory.

use crate::callers::{large_callers, mostly_repeats, small_callers};
use crate::common::assertions::needs_a_search;
use crate::common::c_abi::{Caller, Function, NO_MEMORY, OK, SOLVERS};
use crate::common::heap::{watch, watch_under};
use crate::common::rivers::Family;
use crate::common::shapes::random_river;
use crate::common::solvers::is_won_by_the_table;
use crate::routes::{cost_of, table};
use frogjump::__internals::route::Plan;
use frogjump::{Error, Options};
use std::panic::catch_unwind;

const MIB: usize = 1 << 20;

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
                // After the verdict, a route has another solver to turn to, or does without a copy.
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
fn a_failed_allocation_makes_can_cross_panic() {
    let mut unsorted = Family::named("solid").river(300, 0);
    unsorted.swap(100, 101);
    for stones in [Family::named("needle").river(8000, 0), unsorted] {
        let (crosses, usage) = watch(None, || frogjump::can_cross(&stones));
        assert!(crosses && usage.allocations > 0);
        for refuse in 0..usage.allocations {
            let (outcome, _) =
                watch(Some(refuse), || catch_unwind(|| frogjump::can_cross(&stones)));
            let message = *outcome.unwrap_err().downcast::<&str>().unwrap();
            assert!(message.contains("out of memory") && message.contains("check"), "{message}");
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

/// As under a judge's `ulimit`, of which the call knows nothing until it is refused.
#[test]
fn the_table_makes_do_with_what_the_system_gave() {
    const CEILING: usize = 4 * MIB;
    let stones = Family::named("slowdown").river(30_000, 0);
    assert!(is_won_by_the_table(&stones));
    assert!(cost_of(Plan::Alone(table(&stones)), &stones).peak_bytes > CEILING);
    let route = || frogjump::shortest_route(&stones, Options::new()).map(|route| route.len());
    assert_eq!(watch_under(CEILING, route).0, Ok(route().unwrap()));
}
