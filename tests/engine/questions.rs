//! A running start, route counts and the route checker, against the oracle.

use crate::common::assertions::{assert_exact_after, assert_judged, assert_refused_after};
use crate::common::rivers::{FAMILIES, all_within, from_gaps};
use crate::common::{oracle, strategies};
use frogjump::{Error, MAX_LAST_JUMP, Options, RouteFault};
use proptest::prelude::*;
use std::iter::repeat_n;

fn after(last_jump: u32) -> Options<'static> {
    Options::new().last_jump(last_jump)
}

fn counts(stones: &[i32]) -> Vec<u64> {
    frogjump::saturating_route_counts(stones, Options::new()).unwrap()
}

/// A last jump of k gives the answers of a standing start with stones 1, 2, ..., k apart in front.
fn assert_same_as_run_up(last_jump: u32, gaps: &[i32]) {
    let skipped = last_jump as usize;
    let whole = from_gaps(i32::MIN, (1..=last_jump as i32).chain(gaps.iter().copied()));
    let rest = &whole[skipped..];
    assert_eq!(frogjump::check(rest, after(last_jump)), frogjump::check(&whole, after(0)));
    let flags = frogjump::reachable(&whole, after(0)).unwrap();
    assert_eq!(frogjump::reachable(rest, after(last_jump)).unwrap(), flags[skipped..]);
    assert_eq!(
        frogjump::saturating_route_counts(rest, after(last_jump)).unwrap(),
        counts(&whole)[skipped..]
    );
    let route = frogjump::shortest_route(rest, after(last_jump)).unwrap();
    let whole_route = frogjump::shortest_route(&whole, after(0)).unwrap();
    assert_eq!(route.len(), whole_route.len().saturating_sub(skipped));
}

fn gaps_of(stones: &[i32]) -> Vec<i32> {
    stones.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

#[test]
fn every_running_start_within_14_positions() {
    for stones in all_within(14) {
        for last_jump in 1..=14 {
            assert_exact_after(last_jump, &stones);
        }
    }
}

/// Here the solvers that keep their states on the stack hand over to the others.
#[test]
fn running_starts_around_a_jump_of_64() {
    for last_jump in 1..=66 {
        for jumps in (60..=67u32).filter_map(|longest| longest.checked_sub(last_jump)) {
            let gaps = (1..=jumps).map(|jump| (last_jump + jump) as i32);
            assert!(assert_exact_after(last_jump, &from_gaps(0, gaps)));
        }
    }
}

#[test]
fn every_family_from_mid_game() {
    for family in FAMILIES {
        let stones = family.river(900, 0);
        for (index, last_jump) in [(1, 1), (90, 5), (300, 14), (450, 29), (800, 3)] {
            assert_exact_after(last_jump, &stones[index.min(stones.len() - 1)..]);
        }
    }
}

proptest! {
    #![proptest_config(strategies::seeded(1500))]

    #[test]
    fn random_running_starts((last_jump, stones) in strategies::running_start()) {
        assert_exact_after(last_jump, &stones);
        assert_same_as_run_up(last_jump, &gaps_of(&stones));
    }

    #[test]
    fn spoiled_routes(
        (last_jump, stones) in strategies::running_start(),
        place: prop::sample::Index,
        value in prop_oneof![-3..=3, Just(i32::MIN), Just(i32::MAX), any::<i32>()],
    ) {
        let flags = frogjump::reachable(&stones, after(last_jump)).unwrap();
        let stones = &stones[..=flags.iter().rposition(|&flag| flag).unwrap()];
        let route = frogjump::shortest_route(stones, after(last_jump)).unwrap();
        let (before, rest) = route.split_at(place.index(route.len()));
        for middle in [&[][..], &[value], &[rest[0].wrapping_add(value)], &[rest[0]; 2]] {
            assert_judged(last_jump, stones, &[before, middle, &rest[1..]].concat());
        }
        assert_judged(last_jump, stones, before);
    }
}

#[test]
fn the_fastest_starts_match_their_run_up() {
    // The run-up to 92,681 leaves no room for another jump, so only a shorter one can be compared.
    for last_jump in [65_536, 92_600] {
        let speed = last_jump as i32;
        assert_same_as_run_up(last_jump, &vec![1; 3 * speed as usize + 2]);
        assert_same_as_run_up(last_jump, &[speed + 1, speed - 1, 1, 1, speed, speed - 2]);
    }
}

#[test]
fn the_fastest_start_spans_int32() {
    let speed = MAX_LAST_JUMP as i32;
    let stones = from_gaps(i32::MIN, (speed + 1..).take(38_390));
    assert!(i32::MAX.abs_diff(stones[stones.len() - 1]) < 131_072);
    assert!(assert_exact_after(MAX_LAST_JUMP, &stones));
    assert!(!assert_exact_after(MAX_LAST_JUMP, &[i32::MIN, i32::MAX]));
    assert!(assert_exact_after(MAX_LAST_JUMP, &[i32::MAX - speed - 1, i32::MAX]));
    assert!(assert_exact_after(MAX_LAST_JUMP, &[i32::MAX]));
}

#[test]
fn a_last_jump_out_of_range_ranks_between_no_stones_and_unsorted() {
    for last_jump in [MAX_LAST_JUMP + 1, u32::MAX] {
        assert_refused_after(last_jump, &[], Error::Empty);
        assert_refused_after(last_jump, &[0], Error::LastJump);
        assert_refused_after(last_jump, &[1, 0], Error::LastJump);
    }
}

/// Walks every route, so that the oracle's products are checked too.
#[test]
fn counts_match_a_list_of_all_routes() {
    fn walk(stones: &[i32], route: &mut Vec<i32>, jump: i32, counts: &mut [u64]) {
        let at = route[route.len() - 1];
        if Some(&at) == stones.last() {
            for (count, stone) in counts.iter_mut().zip(stones) {
                *count += u64::from(route.contains(stone));
            }
        }
        for step in (jump - 1..=jump + 1).filter(|step| *step > 0 && stones.contains(&(at + step)))
        {
            route.push(at + step);
            walk(stones, route, step, counts);
            route.pop();
        }
    }
    for stones in all_within(15) {
        let mut expected = vec![0; stones.len()];
        walk(&stones, &mut vec![0], 0, &mut expected);
        assert_eq!(counts(&stones), expected, "{stones:?}");
        assert_eq!(oracle::route_counts(&stones, 0), expected, "{stones:?}");
    }
}

#[test]
fn counts_are_exact_until_they_saturate() {
    let mut mixed = 0;
    for len in 60..130 {
        let stones = from_gaps(0, repeat_n(1, len));
        let counts = counts(&stones);
        assert_eq!(counts, oracle::route_counts(&stones, 0));
        mixed += usize::from(counts[0] == u64::MAX && counts.iter().any(|&count| count < u64::MAX));
    }
    assert!(mixed > 0, "no river has both kinds of count");
}

#[test]
fn counts_overflow_from_90_adjacent_stones() {
    let adjacent = |count| frogjump::route_counts(&Vec::from_iter(0..count), Options::new());
    assert!(adjacent(89).is_ok_and(|counts| counts[0] > u64::MAX / 2));
    assert_eq!(adjacent(90), Err(Error::CountOverflow));
    assert!(Error::CountOverflow.to_string().contains("saturating_route_counts"));
}

#[test]
fn saturated_ways_to_a_dead_end_count_for_nothing() {
    // Very many ways cross the bank, but only the one that never slows down can leave it.
    let stones = from_gaps(0, repeat_n(1, 40 * 41 / 2).chain([41, 42]));
    let on_route = from_gaps(0, 1..=42);
    let expected: Vec<u64> = stones.iter().map(|stone| on_route.contains(stone).into()).collect();
    assert_eq!(counts(&stones), expected);
}

#[test]
fn repeats_share_a_count() {
    let stones = [0, 1, 2, 4, 5, 6, 8, 9];
    let expected = [3, 3, 3, 3, 1, 3, 2, 3];
    for times in [1, 2, 300, 70_000] {
        let repeated: Vec<i32> = stones.iter().flat_map(|&stone| repeat_n(stone, times)).collect();
        assert!(
            counts(&repeated).into_iter().eq(expected.iter().flat_map(|&n| repeat_n(n, times)))
        );
    }
}

#[test]
fn every_short_route_over_every_small_river() {
    for stones in all_within(6) {
        for len in 0..=4 {
            for digits in 0..8i32.pow(len) {
                let route: Vec<i32> = (0..len).map(|at| digits / 8i32.pow(at) % 8 - 1).collect();
                for last_jump in [0, 1, 3] {
                    assert_judged(last_jump, &stones, &route);
                }
            }
        }
    }
}

#[test]
fn jumps_that_wrap_around_are_illegal() {
    let stones = [i32::MIN, i32::MIN + 1, i32::MAX];
    let jump_at = |index| Err(Error::BadRoute { index, fault: RouteFault::Jump });
    assert_eq!(frogjump::validate_route(&stones, &stones, after(0)), jump_at(2));
    assert_eq!(frogjump::validate_route(&stones, &[i32::MIN, i32::MAX], after(0)), jump_at(1));
    // In wrapping arithmetic, one more legal jump leads from the last stone back to an early one.
    let mut stones = from_gaps(i32::MIN, 1..=92_681);
    let wrapped = stones[92_681].wrapping_add(92_681);
    let route = [&stones[..], &[wrapped]].concat();
    stones.push(wrapped);
    stones.sort_unstable();
    assert_eq!(frogjump::validate_route(&stones, &route, after(0)), jump_at(92_682));
}

#[test]
fn a_bad_route_says_what_is_wrong_and_where() {
    for (route, text, index) in [
        (&[][..], "does not start on the first stone", 0),
        (&[0, 1, 4], "lands in the water", 2),
        (&[0, 1, 2, 3, 6], "illegal jump", 4),
        (&[0, 2], "the first must be 1", 1),
        (&[0, 1, 3], "stops short", 2),
    ] {
        let error = frogjump::validate_route(&[0, 1, 2, 3, 6], route, after(0)).unwrap_err();
        let message = error.to_string();
        assert!(
            message.contains(text) && message.ends_with(&format!("route[{index}])")),
            "{message}"
        );
    }
}
