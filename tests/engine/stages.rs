//! Each stage of the engine on its own: through the front door, the probe hides the sweep.

use crate::common::assertions::assert_exact;
use crate::common::rivers::{FAMILIES, Family, all_within, from_gaps};
use crate::common::shapes::random_river;
use crate::common::solvers::{
    self, assert_solvers_exact, river, swept_flags, swept_verdict, work_of,
};
use crate::common::{oracle, strategies};
use frogjump::__internals as engine;
use frogjump::__internals::cpu::Cpu;
use frogjump::__internals::route::by_table::Allowance;
use frogjump::__internals::rules::Start;
use proptest::prelude::*;
use std::iter::repeat_n;

fn probe(stones: &[i32]) -> Option<bool> {
    solvers::probe(river(stones, 0))
}

fn assert_stages_exact(stones: &[i32]) -> Option<bool> {
    assert_solvers_exact(stones, 0)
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

    #[test]
    fn random_running_starts((last_jump, stones) in strategies::running_start()) {
        assert_solvers_exact(&stones, last_jump);
    }
}

#[test]
fn every_running_start_within_13_positions() {
    for stones in all_within(13) {
        for last_jump in 1..=13 {
            assert!(assert_solvers_exact(&stones, last_jump).is_some(), "{last_jump} {stones:?}");
        }
    }
}

/// The search back from a gap must end on a jump that the start allows, no slower and no faster.
#[test]
fn islands_after_a_running_start() {
    for last_jump in [1, 2, 9, 17, 30, 70] {
        for bank in [40, 104, 300, 700] {
            for gap in (2..=40).chain(62..=80) {
                let gaps = repeat_n(1, bank).chain([gap; 4]).chain(repeat_n(1, 150));
                assert_solvers_exact(&from_gaps(0, gaps), last_jump);
            }
        }
    }
}

/// On solid ground, stones that both reach get a row for each speed, and not one for all between.
#[test]
fn a_slow_frog_and_a_fast_one_share_the_ground() {
    for (speed, last_gap) in [(300, 1), (300, 301), (301, 40), (500, 497), (500, 200)] {
        let fast = from_gaps(0, 1..=speed);
        let bank = fast[fast.len() - 1];
        let slow = from_gaps(0, (1..=3).chain(repeat_n(3, bank as usize / 3 - 2)));
        let mut stones = [fast, slow].concat();
        stones.sort_unstable();
        stones.extend(from_gaps(bank, repeat_n(1, 3 * speed as usize).chain([last_gap])));
        assert_stages_exact(&stones);
        assert_exact(&stones);
    }
}

#[test]
fn the_fastest_starts_at_both_ends_of_int32() {
    for last_jump in [65_535, 92_680, 92_681] {
        let speed = last_jump as i32;
        let clusters = (0..12).flat_map(|jump| repeat_n(1, jump * jump).chain([speed - 70]));
        let shapes: [Vec<i32>; 4] = [
            (speed + 1..speed + 38_000).collect(),
            (speed - 65_000..speed).rev().collect(),
            [speed - 60].into_iter().chain(clusters).collect(),
            vec![1; 3 * last_jump as usize + 4],
        ];
        for gaps in shapes {
            let stones = from_gaps(i32::MIN, gaps);
            let room = i32::MAX.abs_diff(stones[stones.len() - 1]);
            let at_top: Vec<i32> = stones.iter().map(|at| at.wrapping_add_unsigned(room)).collect();
            assert_solvers_exact(&stones, last_jump);
            assert_solvers_exact(&at_top, last_jump);
        }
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
    let mut left_to_the_sweep = Vec::new();
    for family in FAMILIES {
        let stones = family.river(150_000, 1);
        let flags = swept_flags(Cpu::PORTABLE, river(&stones, 0));
        assert!(flags == swept_flags(Cpu::best(), river(&stones, 0)), "{}", family.name);
        match probe(&stones) {
            Some(crosses) => assert_eq!(Some(&crosses), flags.last(), "{}", family.name),
            None => left_to_the_sweep.push(family.name),
        }
    }
    let may_be_left = |name| ["decoy", "crawl", "needles", "overshoot"].contains(name);
    assert!(
        left_to_the_sweep.iter().all(may_be_left),
        "the probe gave up on {left_to_the_sweep:?}"
    );
}

#[test]
fn a_verdict_takes_under_two_sweeps_of_work() {
    let counts = [2000, 20_000, 100_000];
    let families = FAMILIES.iter().flat_map(|family| counts.map(|count| family.river(count, 4)));
    let random =
        (0..600).zip(counts.into_iter().cycle()).map(|(seed, count)| random_river(count, seed));
    for (number, stones) in families.chain(random).enumerate() {
        let verdict = work_of(&stones, |stones, limits| {
            engine::crosses(Cpu::best(), stones, Start::STANDING, limits)
        });
        let sweep = work_of(&stones, |stones, limits| {
            engine::reachable(Cpu::best(), stones, Start::STANDING, limits, &mut |_| {})
        });
        assert!(verdict < 2 * sweep, "river {number}: {verdict} against {sweep}");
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
        ("sprint", true),
        ("echo", false),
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

/// Too large for the oracle. A table that never forgets is the plain algorithm.
#[test]
fn checkpoints_do_not_change_the_route_across_a_large_river() {
    for family in FAMILIES {
        let stones = family.river(30_000, 3);
        let river = river(&stones, 0);
        if swept_verdict(Cpu::best(), river) {
            let whole = Allowance { stretch_bytes: usize::MAX, checkpoint_bytes: 0 };
            let route = solvers::route_by_table(Cpu::best(), river, whole);
            assert_eq!(oracle::first_fault(&stones, 0, &route), None, "{}", family.name);
            let tight = Allowance { stretch_bytes: 1 << 16, checkpoint_bytes: 1 << 18 };
            assert!(solvers::route_by_table(Cpu::best(), river, tight) == route, "{}", family.name);
        }
    }
}
