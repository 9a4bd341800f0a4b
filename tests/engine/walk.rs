//! Routes that need no search take no heap.

use crate::common::assertions::assert_exact_after;
use crate::common::oracle;
use crate::common::rivers::{FAMILIES, from_gaps, stepping_stones};
use crate::common::shapes::random_river;
use frogjump::{Error, MAX_LAST_JUMP, Options};
use std::iter::repeat_n;

fn route_without_heap(stones: &[i32], last_jump: u32) -> Result<Vec<i32>, Error> {
    frogjump::shortest_route(stones, Options::new().last_jump(last_jump).max_bytes(1))
}

/// The lengths lie around that of the walks whose positions are kept.
#[test]
fn forced_jumps_need_no_heap() {
    for count in (250..260).chain(508..514).chain([100, 70_000]) {
        let route = stepping_stones(count, 3);
        assert_eq!(route_without_heap(&route, 0).as_ref(), Ok(&route));
        let repeated = Vec::from_iter(route.iter().flat_map(|&stone| [stone; 2]));
        assert_eq!(route_without_heap(&repeated, 0), Ok(route));
        assert_eq!(route_without_heap(&stepping_stones(count, 5), 0), Ok(vec![]));
    }
}

/// With a repeat, a long route is not simply the stones, so the walk makes its jumps again.
#[test]
fn the_second_walk_may_end_on_a_jump_with_nothing_to_spare() {
    for last_gap in [2, 3, 4] {
        let route = stepping_stones(300, last_gap);
        assert_eq!(route_without_heap(&[&route[..1], &route].concat(), 0), Ok(route));
    }
}

#[test]
fn a_straight_run_needs_no_heap() {
    for (run_up, fewest) in [(0, 447), (17, 448), (300, 539)] {
        let stones = from_gaps(-5, (1..=run_up).chain(repeat_n(1, 100_000)));
        oracle::assert_route(&stones, 0, &route_without_heap(&stones, 0).unwrap(), Some(fewest));
    }
}

#[test]
fn the_search_goes_on_where_forced_jumps_end() {
    for count in [70, 300] {
        let crossings = (0..40).filter(|&seed| {
            let shape = random_river(200, seed);
            let gaps = shape.windows(2).map(|pair| pair[1] - pair[0]);
            // The stone 1 after the first is out of reach.
            let lead = [1, 2, 3, 1, 2].into_iter().chain(repeat_n(3, count)).chain([2]);
            assert_exact_after(0, &from_gaps(0, lead.chain(gaps)))
        });
        assert!(crossings.count() > 20);
    }
}

#[test]
fn a_forced_jump_may_be_longer_than_any_start() {
    let fastest = MAX_LAST_JUMP as i32;
    let speeding = (fastest + 1..).take(100);
    let holding = (fastest - 1..=fastest + 2).chain(repeat_n(fastest + 2, 100));
    for stones in [from_gaps(0, speeding), from_gaps(0, holding)] {
        assert!(assert_exact_after(MAX_LAST_JUMP, &stones));
    }
}

#[test]
fn no_route_takes_no_more_memory_than_a_check() {
    let families = FAMILIES.iter().flat_map(|family| [100, 3000].map(|n| family.river(n, 0)));
    let random = (0..300).map(|seed| random_river(100 << (seed % 6), seed));
    let mut compared = 0;
    for stones in families.chain(random) {
        for max_bytes in (0..18).map(|power| 1 << power) {
            let options = || Options::new().max_bytes(max_bytes);
            if frogjump::check(&stones, options()) == Ok(false) {
                assert_eq!(frogjump::shortest_route(&stones, options()), Ok(vec![]), "{stones:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 100, "{compared}");
}
