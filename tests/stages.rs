//! Each stage of the engine on its own: through the front door, the probe hides the sweep.

mod common;
// The engine is private, so this program compiles its own copy.
#[allow(dead_code, unused_imports)]
#[path = "../src/engine/mod.rs"]
mod engine;
#[allow(dead_code)]
#[path = "../src/error.rs"]
mod error;

use common::rivers::{FAMILIES, Family, all_within, from_gaps};
use common::{oracle, strategies};
use engine::river::{River, State};
use engine::search::{Budget, Outcome, Search};
use engine::{Cpu, Meter, probe, route, sweep};
use proptest::prelude::*;
use std::iter::repeat_n;

fn meter() -> Meter<'static> {
    Meter::new(usize::MAX, None)
}

fn probe(stones: &[i32]) -> Option<bool> {
    probe::verdict(River::new(stones), &mut meter()).unwrap()
}

fn swept_flags(cpu: Cpu, stones: &[i32]) -> Vec<bool> {
    let mut flags = Vec::new();
    let mut visit = |run: &[i32], reached: u64, _: &mut Meter<'_>| {
        flags.extend(run.iter().map(|stone| reached >> (stone.abs_diff(stones[0]) % 64) & 1 != 0));
        Ok(())
    };
    sweep::run(cpu, River::new(stones), &mut meter(), &mut visit).unwrap();
    flags.resize(stones.len(), false);
    flags
}

/// Returns the probe's verdict. On a CPU without AVX2, both sweeps are the portable one.
fn assert_stages_exact(stones: &[i32]) -> Option<bool> {
    let flags = oracle::reachable(stones);
    let crosses = flags[flags.len() - 1];
    let shown = &stones[..stones.len().min(3000)];
    for cpu in [Cpu::PORTABLE, Cpu::best()] {
        assert!(swept_flags(cpu, stones) == flags, "{cpu:?} sweep's flags on {shown:?}");
        assert_eq!(sweep::crosses(cpu, River::new(stones), &mut meter()), Ok(crosses), "{shown:?}");
        assert_eq!(engine::crosses(cpu, stones, &mut meter()), Ok(crosses), "{shown:?}");
    }
    oracle::assert_shortest(stones, &route::shortest(River::new(stones), &mut meter()).unwrap());
    let verdict = probe(stones);
    assert_ne!(verdict, Some(!crosses), "the probe on {shown:?}");
    verdict
}

#[test]
fn every_river_within_18_positions() {
    for stones in all_within(18) {
        assert!(assert_stages_exact(&stones).is_some(), "the probe gave up on {stones:?}");
    }
}

proptest! {
    #![proptest_config(strategies::seeded(3000))]

    #[test]
    fn random_rivers(stones in strategies::river()) {
        assert_stages_exact(&stones);
    }
}

#[test]
fn every_family() {
    for family in FAMILIES {
        for (seed, count) in (0..).zip([16, 100, 500, 1000, 2000, 10_000]) {
            assert_stages_exact(&family.river(count, seed));
        }
    }
}

/// Too large for the oracle, but the stages are independent enough to check each other.
#[test]
fn the_probe_and_both_sweeps_agree_on_large_rivers() {
    for family in FAMILIES {
        let stones = family.river(150_000, 1);
        let flags = swept_flags(Cpu::PORTABLE, &stones);
        assert!(flags == swept_flags(Cpu::best(), &stones), "{}", family.name);
        assert_ne!(probe(&stones), flags.last().map(|crosses| !crosses), "{}", family.name);
    }
}

#[test]
fn the_probe_settles_what_it_is_for() {
    let expected = [
        ("solid", true),
        ("half", true),
        ("trail", true),
        ("needle", true),
        ("wall", false),
        ("half-wall", false),
        ("lattice", false),
    ];
    for (name, crosses) in expected {
        assert_eq!(probe(&Family::named(name).river(100_000, 1)), Some(crosses), "{name}");
    }
}

/// A backward search that brakes too late fails only on long rivers, where the sweep is dearest.
#[test]
fn the_probe_settles_ten_million_scattered_stones() {
    for name in ["half", "thin", "slow"] {
        for seed in 0..2 {
            assert_eq!(probe(&Family::named(name).river(10_000_000, seed)), Some(true), "{name}");
        }
    }
}

/// Walls and needles of every width, so that the searches from a gap decide, at their limits.
#[test]
fn islands_at_every_speed() {
    for bank in [90, 104, 105, 106, 300] {
        for gap in 2..=26 {
            for (kink, far_bank) in [(0, 0), (0, 3), (0, 120), (1, 120), (2, 120), (3, 120)] {
                let islands = [gap, gap + kink, gap + 2 * kink, gap + kink];
                let gaps = repeat_n(1, bank).chain(islands).chain(repeat_n(1, far_bank));
                assert_stages_exact(&from_gaps(-50, gaps));
            }
        }
    }
}

/// Lanes at the edge of a band, landing on each bit of a word, alone and in a crowd.
#[test]
fn jumps_around_64_and_128() {
    for speed in (61..=67).chain(125..=131) {
        for change in -2..=2 {
            let cruise = || (1..=speed).chain(repeat_n(speed, 64));
            assert_stages_exact(&from_gaps(0, cruise().chain([speed + change, speed])));
            let solid = repeat_n(1, 12 * speed as usize);
            assert_stages_exact(&from_gaps(
                0,
                cruise().chain(solid).chain([speed + 4 * change; 3]),
            ));
        }
    }
}

/// Slow lanes alone make the most hops within a word, and a braking frog the longest last ones.
#[test]
fn hops_within_a_word() {
    for speed in 1..=40 {
        for lead in 0..8 {
            let crowd = repeat_n(1, 900 + 9 * lead);
            let brake = (1..=speed).rev().chain(repeat_n(2, 70)).chain(repeat_n(1, 130));
            assert_stages_exact(&from_gaps(0, crowd.chain(brake)));
        }
    }
}

#[test]
fn jumps_above_65535() {
    for last in [65_598, 65_599, 65_601, 65_602] {
        assert_stages_exact(&from_gaps(i32::MIN, (1..=65_600).chain([last])));
    }
}

#[test]
fn spans_near_2_to_the_32() {
    // The longest jump that fits, and then stones that a next jump would pass 2^32 to reach.
    let mut stones = from_gaps(i32::MIN, 1..=92_681);
    assert_eq!(assert_stages_exact(&stones), Some(true));
    stones.push(i32::MAX);
    assert_eq!(assert_stages_exact(&stones), Some(false));
    // One jump made twice pads the span to exactly 2^32 - 1.
    let twice = (u32::MAX - stones[92_681].abs_diff(i32::MIN)) as i32;
    let stones = from_gaps(i32::MIN, (1..=twice).chain(twice..=92_681));
    assert_eq!(stones.last(), Some(&i32::MAX));
    assert_eq!(assert_stages_exact(&stones), Some(true));
}

#[test]
fn long_runs_of_repeats() {
    for last in [3, 7] {
        let stones = from_gaps(
            0,
            [1, 1, 1, 2, 3, 2, 3, last]
                .into_iter()
                .flat_map(|gap| repeat_n(0, 70_000).chain([gap])),
        );
        assert_stages_exact(&stones);
    }
    let wall = Family::named("wall").river(1000, 0);
    assert_stages_exact(&wall.iter().flat_map(|&stone| [stone; 40]).collect::<Vec<_>>());
}

/// The sweep loads stones in batches, and a long run of repeats ends one in the middle of a word.
#[test]
fn a_long_run_of_repeats_on_each_stone() {
    let river = from_gaps(0, 1..=25);
    for (index, &stone) in river.iter().enumerate() {
        assert_stages_exact(&[&river[..index], &vec![stone; 66_000], &river[index..]].concat());
    }
}

/// The search's stack drops its oldest choices. It must not then claim that there is no route.
#[test]
fn a_search_that_forgot_a_choice_does_not_say_no() {
    // The search prefers the fast route, which fills its stack with dead ends and then stops short.
    let mut stones = from_gaps(0, (1..=200).chain(repeat_n(200, 600_000)));
    let dead_ends: Vec<i32> = stones[202..].iter().step_by(2).map(|stone| stone - 1).collect();
    let slow_route = from_gaps(stones[100], repeat_n(100, 1_201_000));
    stones.extend(dead_ends.into_iter().chain(slow_route));
    stones.sort_unstable();
    let mut search = Search::new(River::new(&stones), &mut meter()).unwrap();
    search.start(State::default());
    let mut budget = Budget { credit: usize::MAX, patience: usize::MAX };
    assert_eq!(search.run(&mut budget, &mut meter()), Ok(Outcome::Stalled));
    assert_eq!(sweep::crosses(Cpu::best(), River::new(&stones), &mut meter()), Ok(true));
}
