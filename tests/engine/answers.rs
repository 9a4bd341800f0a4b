//! The public functions, against the oracle.

use crate::common::assertions::{assert_exact, assert_refused};
use crate::common::rivers::{Dice, FAMILIES, all_within, from_gaps, stepping_stones};
use crate::common::shapes::random_river;
use crate::common::{oracle, strategies};
use frogjump::{Error, Options};
use proptest::prelude::*;
use std::iter::repeat_n;

#[test]
fn every_river_within_18_positions() {
    all_within(18).for_each(|stones| assert_exact(&stones));
}

#[test]
fn every_array_of_up_to_six_small_numbers() {
    for len in 1..=6 {
        for digits in 0..7i32.pow(len) {
            let stones: Vec<i32> = (0..len).map(|at| digits / 7i32.pow(at) % 7 - 1).collect();
            assert_eq!(frogjump::can_cross(&stones), oracle::can_cross(&stones), "{stones:?}");
        }
    }
}

#[test]
fn every_family() {
    for family in FAMILIES {
        for (seed, count) in (0..).zip([16, 40, 60, 64, 70, 130, 300, 700, 1500, 2500]) {
            assert_exact(&family.river(count, seed));
        }
    }
}

#[test]
fn random_shapes() {
    for (seed, count) in (0..200).zip([30, 100, 300, 1000].into_iter().cycle()) {
        assert_exact(&random_river(count, seed));
    }
}

proptest! {
    #![proptest_config(strategies::seeded(3000))]

    #[test]
    fn random_rivers(stones in strategies::river()) {
        assert_exact(&stones);
        assert_exact(&stones[..stones.len().min(64)]);
    }

    #[test]
    fn random_arrays(stones in strategies::unsorted()) {
        prop_assert_eq!(frogjump::can_cross(&stones), oracle::can_cross(&stones));
        if let Some(before) = stones.windows(2).position(|pair| pair[1] < pair[0]) {
            assert_refused(&stones, Error::Unsorted { index: before + 1 });
        }
    }
}

#[test]
fn the_sample_of_baekjoon_2253_takes_six_jumps() {
    let stones: Vec<i32> = (0..=18).filter(|stone| ![5, 10, 15].contains(stone)).collect();
    let route = frogjump::shortest_route(&stones, Options::new()).unwrap();
    oracle::assert_route(&stones, 0, &route, Some(6));
}

#[test]
fn no_stones() {
    assert!(!frogjump::can_cross(&[]));
    assert_refused(&[], Error::Empty);
}

#[test]
fn disorder_is_found_anywhere_even_behind_a_hopeless_gap() {
    for len in [3, 64, 65, 2100] {
        for index in 2..len {
            let mut stones = from_gaps(0, [1_000_000].into_iter().chain(repeat_n(1, len - 2)));
            stones[index] -= 2;
            assert_refused(&stones, Error::Unsorted { index });
        }
    }
}

#[test]
fn lengths_around_the_scans_blocks() {
    for len in (1023..=1026).chain(2047..=2050) {
        for last_gap in [3, 5, 9999] {
            assert_exact(&stepping_stones(len - 4, last_gap));
        }
    }
}

#[test]
fn gaps_that_wrap_around_are_disorder() {
    // Each step looks small in wrapping arithmetic, and the last stone is above the first.
    for step in [1 << 26, (1 << 26) + (1 << 21), 1 << 27] {
        let stones: Vec<i32> = (0..64i32).map(|index| index.wrapping_mul(step)).collect();
        let index = stones.iter().position(|&stone| stone < 0).unwrap();
        assert_refused(&stones, Error::Unsorted { index });
    }
}

#[test]
fn errors_explain_themselves() {
    let error: Box<dyn std::error::Error> = frogjump::validate(&[0, 2, 1]).unwrap_err().into();
    assert!(error.to_string().contains("sort them (stones[2] is below"), "{error}");
    assert_eq!(Error::Empty.to_string(), "the river has no stones; pass at least one");
}

#[test]
fn the_version_is_the_one_in_the_c_header() {
    let header = include_str!("../../include/frogjump.h");
    let part = |name| {
        let prefix = format!("#define FROG_VERSION_{name} ");
        header.lines().find_map(|line| line.strip_prefix(&prefix)).unwrap()
    };
    assert_eq!(frogjump::version(), ["MAJOR", "MINOR", "PATCH"].map(part).join("."));
}

#[test]
fn a_shuffled_river_laid_down_many_times() {
    // Each pass lets the frog get a little further, and adds jumps to positions out of order.
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let ground = from_gaps(0, repeat_n(1, 700));
        let mut stones = vec![0];
        stones.extend((0..30_000).map(|_| ground[dice.roll(700) as usize]));
        stones.push(699 + 20 + seed as i32 / 2);
        assert_eq!(frogjump::can_cross(&stones), oracle::can_cross(&stones), "seed {seed}");
    }
}

/// Ways in which published solutions go wrong.
mod pitfalls {
    use super::*;

    fn assert_verdict(stones: &[i32], crosses: bool) {
        assert_eq!(frogjump::can_cross(stones), crosses);
        assert_exact(stones);
    }

    #[test]
    fn jumps_above_1000() {
        assert_verdict(&from_gaps(0, 1..=1999), true);
        assert_verdict(&from_gaps(0, (1..=1998).chain([1996])), false);
    }

    #[test]
    fn a_single_stone() {
        for stone in [0, 1, i32::MIN, i32::MAX] {
            assert_verdict(&[stone], true);
        }
    }

    #[test]
    fn keeping_one_jump_for_each_stone() {
        // Jumps of 1, 2 and 3 land on 6. One ending needs the slowest, and the other the fastest.
        assert_verdict(&[0, 1, 2, 3, 4, 5, 6, 10], true);
        assert_verdict(&[0, 1, 3, 5, 6, 10, 15, 19, 22, 24, 25], true);
        // The same on a larger scale: of all the speeds that leave the bank, only one will do.
        for speed in [2, 10, 23] {
            assert_verdict(
                &from_gaps(0, repeat_n(1, 300).chain(repeat_n(speed, 40)).chain([speed - 1])),
                true,
            );
        }
    }

    #[test]
    fn stopping_the_look_back_early() {
        // The last jump passes over stones that are unreachable, or reached at the wrong speed.
        for speed in [10, 50, 200] {
            assert_verdict(
                &from_gaps(0, (1..=speed).chain(repeat_n(1, speed as usize - 3)).chain([4])),
                true,
            );
        }
    }

    #[test]
    fn memo_keys_that_collide_past_2048_stones() {
        // A key of `index | jump << 11` confuses (i + 2048, k) with (i, k + 1). Here the first of
        // those lies on the only route, and the second is a dead end that comes earlier.
        for speed in [2, 3, 2100] {
            let gaps = || (1..=speed + 1).chain(repeat_n(speed, 5000));
            assert_verdict(&from_gaps(0, gaps().chain([speed - 1])), true);
        }
        assert_verdict(&from_gaps(0, (1..=2101).chain(repeat_n(2100, 5000)).chain([2098])), false);
    }

    #[test]
    fn recursion_that_overflows_the_stack() {
        let deep = |last| stepping_stones(1_000_000, last);
        let solve = move || {
            let route = frogjump::shortest_route(&deep(4), Options::new()).unwrap();
            (route == deep(4), frogjump::can_cross(&deep(4)), frogjump::can_cross(&deep(5)))
        };
        let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(solve).unwrap();
        assert_eq!(thread.join().unwrap(), (true, true, false));
    }
}
