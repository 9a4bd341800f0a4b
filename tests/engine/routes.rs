//! A route costs little more than by the better of its solvers alone, in counted work.

use crate::common::assertions::needs_a_search;
use crate::common::heap::watch;
use crate::common::oracle;
use crate::common::rivers::{FAMILIES, Family, dense_river, from_gaps};
use crate::common::shapes::random_river;
use crate::common::solvers::{river, route_by, work_of};
use frogjump::__internals::cpu::Cpu;
use frogjump::__internals::limits::{Limits, Memory};
use frogjump::__internals::route::by_table::Allowance;
use frogjump::__internals::route::{self, Plan, Rival, grid};
use frogjump::{Error, Options};
use std::iter::repeat_n;

const MIB: usize = 1 << 20;

pub struct Cost {
    pub work: u64,
    pub peak_bytes: usize,
}

pub fn cost_of(plan: Plan, stones: &[i32]) -> Cost {
    let (work, usage) = watch(None, || {
        work_of(stones, |stones, limits| {
            plan.follow(Cpu::best(), river(stones, 0), limits).map(drop)
        })
    });
    Cost { work, peak_bytes: usage.peak_bytes }
}

fn work_of_a_route(stones: &[i32], max_bytes: usize) -> u64 {
    let memory = Memory::new(max_bytes);
    let limits = &mut Limits::new(&memory, None);
    route::shortest(Cpu::best(), river(stones, 0), limits).unwrap();
    limits.progress.work()
}

pub fn table(stones: &[i32]) -> Rival {
    Rival::Table(Allowance::for_river(river(stones, 0)))
}

pub fn rival(stones: &[i32]) -> Rival {
    grid::bytes(river(stones, 0)).map_or(table(stones), |_| Rival::Grid)
}

pub fn route_within(stones: &[i32], max_bytes: usize) -> Result<Vec<i32>, Error> {
    assert!(needs_a_search(0, stones), "the walk would answer within any limit");
    frogjump::shortest_route(stones, Options::new().max_bytes(max_bytes))
}

/// Takes away the stone from which the walk makes its last jump, by when it has no distance to spare.
fn with_the_walk_cut(mut stones: Vec<i32>) -> Vec<i32> {
    let walked = frogjump::shortest_route(&stones, Options::new().max_bytes(1)).unwrap();
    stones.retain(|&stone| stone != walked[walked.len() - 2]);
    stones
}

/// A* alone is quick here, and the table is slow or does not fit.
fn assert_as_cheap_as_best_first(stones: &[i32], max_bytes: usize) {
    let route = route_within(stones, max_bytes).unwrap();
    assert_eq!(oracle::first_fault(stones, 0, &route), None);
    assert_eq!(route.len(), route_by(Plan::BestFirst, Cpu::best(), river(stones, 0)).len());
    let alone = cost_of(Plan::BestFirst, stones).work;
    for max_bytes in [max_bytes, usize::MAX] {
        let work = work_of_a_route(stones, max_bytes);
        assert!(work <= 2 * alone, "{work} against {alone} within {max_bytes} bytes");
    }
}

#[test]
fn solid_ground_after_a_lone_run_up() {
    for count in [200_000, 70_000_000] {
        let stones = from_gaps(0, (1..=17).chain(repeat_n(1, count)));
        assert_as_cheap_as_best_first(&with_the_walk_cut(stones), 4 * MIB);
    }
}

#[test]
fn nearly_solid_ground_from_the_start() {
    let mut dice = crate::common::rivers::Dice::new(1);
    let stones = (0..).filter(|&position| position < 2 || dice.roll(100) < 95);
    assert_as_cheap_as_best_first(&Vec::from_iter(stones.take(200_000)), 16 * MIB);
}

#[test]
fn the_odd_numbers() {
    // The stone at 2 gives the frog a choice, which ends the walk.
    let stones = from_gaps(0, [1, 1, 1].into_iter().chain(repeat_n(2, 200_000)));
    assert_as_cheap_as_best_first(&stones, 4 * MIB);
}

#[test]
fn a_fast_frog_and_a_slow_one_on_the_same_solid_ground() {
    let fast = from_gaps(0, 1..=4000);
    // From this speed, braking takes just about the rest of the fast frog's run-up.
    let branch = from_gaps(fast[2828], (1..2828).rev());
    let bank = branch[branch.len() - 1];
    let mut stones = [fast, branch, Vec::from_iter(bank..bank + 293_000)].concat();
    stones.sort_unstable();
    assert_as_cheap_as_best_first(&stones, MIB);
}

#[test]
fn solid_ground_needs_no_rival() {
    for (count, last_jump) in [(65, 0), (100, 0), (2000, 0), (1_000_000, 0), (1_000_000, 500)] {
        let stones = from_gaps(0, repeat_n(1, count));
        let river = river(&stones, last_jump);
        let mut route = Vec::new();
        let work = work_of(&stones, |_, limits| {
            route::shortest(Cpu::best(), river, limits).map(|found| route.extend(&*found))
        });
        let distances = (1..).map(|jumps| jumps * last_jump as usize + jumps * (jumps + 1) / 2);
        let fewest = 1 + distances.take_while(|&distance| distance < count).count();
        oracle::assert_route(&stones, last_jump, &route, Some(fewest));
        assert!(work < 1000 + 200 * fewest as u64, "{work} for {fewest} jumps");
    }
}

pub fn varied_rivers() -> impl Iterator<Item = (String, Vec<i32>)> {
    let families = FAMILIES.iter().map(|family| (family.name.into(), family.river(6000, 1)));
    let counts = [300, 2000, 12_000].into_iter().cycle();
    let random =
        (0..90).zip(counts).map(|(seed, count)| (seed.to_string(), random_river(count, seed)));
    families.chain(random).filter(|(_, stones)| frogjump::can_cross(stones))
}

/// The bounds are those of docs/engine.md.
#[test]
fn the_race_costs_a_small_multiple_of_either_solver() {
    let mut big_wins = [0; 2];
    for (name, stones) in varied_rivers() {
        let best_first = cost_of(Plan::BestFirst, &stones).work;
        let rival = cost_of(Plan::Alone(rival(&stones)), &stones).work;
        let work = work_of_a_route(&stones, usize::MAX);
        let to_begin = 4096 + 4 * stones.len() as u64;
        assert!(work <= 5 * best_first + to_begin, "{name}: {work} against A*'s {best_first}");
        assert!(work <= 5 * rival + to_begin, "{name}: {work} against its rival's {rival}");
        big_wins[0] += usize::from(10 * best_first < rival);
        big_wins[1] += usize::from(10 * rival < best_first);
    }
    assert!(big_wins.iter().all(|&wins| wins > 0), "one solver would do: {big_wins:?}");
}

#[test]
fn repeats_cost_a_route_one_more_read() {
    for name in ["half", "needle", "slowdown"] {
        let distinct = Family::named(name).river(500, 0);
        let repeated = Vec::from_iter(distinct.iter().flat_map(|&stone| [stone; 60]));
        let work = work_of_a_route(&repeated, usize::MAX);
        assert_eq!(work, work_of_a_route(&distinct, usize::MAX) + repeated.len() as u64, "{name}");
        assert_eq!(
            route_within(&repeated, 0).unwrap().len(),
            route_within(&distinct, 0).unwrap().len()
        );
    }
}

/// A* needs more than 32 bytes a stone here. If it dropped out, the table would do many times the work.
#[test]
fn best_first_stays_to_win_a_long_dense_river() {
    let stones = dense_river(1_000_000, 92);
    assert!(needs_a_search(0, &stones));
    let alone = cost_of(Plan::BestFirst, &stones);
    assert!(alone.peak_bytes > 32 * stones.len(), "{}", alone.peak_bytes);
    let work = work_of_a_route(&stones, usize::MAX);
    assert!(work <= 5 * alone.work, "{work} against {}", alone.work);
}
