//! A route costs little more than by the better of its solvers alone, in counted work and memory.

use crate::common::assertions::needs_a_search;
use crate::common::heap::watch;
use crate::common::oracle;
use crate::common::rivers::{FAMILIES, Family, dense_river, from_gaps};
use crate::common::shapes::random_river;
use crate::common::solvers::{is_won_by_the_table, river, route_by, work_of};
use frogjump::__internals::cpu::Cpu;
use frogjump::__internals::limits::{Limits, Memory};
use frogjump::__internals::route::by_table::Allowance;
use frogjump::__internals::route::race::Race;
use frogjump::__internals::route::solver::{Exhaustive, Route, Solver};
use frogjump::__internals::route::{self, Plan, Rival, grid};
use frogjump::{Error, Options};
use std::iter::repeat_n;

const KIB: usize = 1 << 10;
const MIB: usize = 1 << 20;

struct Cost {
    work: u64,
    peak_bytes: usize,
}

fn cost_of(plan: Plan, stones: &[i32]) -> Cost {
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

fn table(stones: &[i32]) -> Rival {
    Rival::Table(Allowance::for_river(river(stones, 0)))
}

fn rival(stones: &[i32]) -> Rival {
    grid::bytes(river(stones, 0)).map_or(table(stones), |_| Rival::Grid)
}

fn route_within(stones: &[i32], max_bytes: usize) -> Result<Vec<i32>, Error> {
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

fn varied_rivers() -> impl Iterator<Item = (String, Vec<i32>)> {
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
fn a_route_is_found_in_the_memory_of_either_solver() {
    let searched = Vec::from_iter(varied_rivers().filter(|(_, stones)| needs_a_search(0, stones)));
    assert!(searched.len() > 50, "{}", searched.len());
    for (name, stones) in searched {
        let jumps = route_within(&stones, 0).unwrap().len() - 1;
        for plan in [Plan::BestFirst, Plan::Alone(rival(&stones)), Plan::Alone(table(&stones))] {
            let max_bytes = cost_of(plan, &stones).peak_bytes;
            let route = route_within(&stones, max_bytes);
            let route = route.unwrap_or_else(|error| panic!("{name} in {max_bytes}: {error}"));
            oracle::assert_route(&stones, 0, &route, Some(jumps));
        }
    }
}

#[test]
fn the_table_heeds_a_limit_below_its_usual_stretch() {
    let stones = Family::named("slowdown").river(20_000, 0);
    assert!(cost_of(Plan::Alone(table(&stones)), &stones).peak_bytes > 4 * MIB);
    let alone = Plan::BestFirst
        .follow(Cpu::best(), river(&stones, 0), &mut Limits::new(&Memory::new(MIB), None))
        .map(drop);
    assert_eq!(alone, Err(Error::MemoryLimit));
    assert_eq!(route_within(&stones, MIB).unwrap().len(), route_within(&stones, 0).unwrap().len());
}

/// After a very fast start the sweep needs a long ring, and on many stones the probe a large cache.
#[test]
fn a_route_needs_no_memory_for_the_verdict() {
    let options = || Options::new().last_jump(90_000).max_bytes(8 * KIB);
    let mut crossing = from_gaps(0, repeat_n(1, 270_000));
    // The walk would land here.
    crossing.remove(179_999);
    let stuck = from_gaps(0, repeat_n(1, 130_000));
    for (stones, route_len) in [(crossing, 4), (stuck, 0)] {
        assert!(needs_a_search(90_000, &stones));
        assert_eq!(frogjump::check(&stones, options()), Err(Error::MemoryLimit));
        assert_eq!(frogjump::shortest_route(&stones, options()).unwrap().len(), route_len);
    }
}

/// Version 1.0 answers within this limit. Nearly all of it goes to A*'s stacks.
#[test]
fn solid_ground_and_two_lone_stones() {
    let stones = from_gaps(0, repeat_n(1, 39_997).chain([269, 269]));
    oracle::assert_route(&stones, 0, &route_within(&stones, 816_384).unwrap(), Some(285));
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

#[test]
fn repeats_need_no_memory_for_a_copy() {
    let stones = Vec::from_iter((0..500).chain([520, 540]).flat_map(|stone| [stone; 60]));
    let max_bytes = cost_of(Plan::BestFirst, &stones).peak_bytes;
    assert!(max_bytes < size_of_val(&stones[..]));
    let route = route_within(&stones, max_bytes).unwrap();
    oracle::assert_route(&stones, 0, &route, oracle::fewest_jumps(&stones, 0));
}

#[test]
fn the_rival_goes_on_when_best_first_runs_out_of_memory() {
    const MAX_BYTES: usize = 1536 * KIB;
    let stones = Family::named("slowdown").river(30_000, 0);
    let frugal = Rival::Table(Allowance::for_river(river(&stones, 0)).within(MAX_BYTES));
    let follow = |plan: Plan| {
        let memory = Memory::new(MAX_BYTES);
        let limits = &mut Limits::new(&memory, None);
        plan.follow(Cpu::best(), river(&stones, 0), limits).map(|route| route.len())
    };
    assert_eq!(follow(Plan::BestFirst), Err(Error::MemoryLimit));
    assert_eq!(follow(Plan::Race(frugal)), Ok(route_within(&stones, 0).unwrap().len()));
}

#[track_caller]
fn assert_a_lost_race_holds_under(most_bytes: usize, count: usize) {
    let stones = Family::named("slowdown").river(count, 0);
    assert!(is_won_by_the_table(&stones));
    let (route, usage) = watch(None, || route_within(&stones, 0));
    assert!(route.is_ok() && usage.peak_bytes < most_bytes, "{usage:?}");
}

/// A* keeps to its 64 bytes a stone even here, where the least allowance would give it more.
#[test]
fn a_lost_race_holds_no_more_than_the_table_and_64_bytes_a_stone() {
    let stones = Family::named("slowdown").river(100_000, 0);
    let table_alone = cost_of(Plan::Alone(table(&stones)), &stones).peak_bytes;
    assert_a_lost_race_holds_under(table_alone + 64 * stones.len(), stones.len());
}

/// The table alone takes 40 MiB, and A* may hold 43.
#[test]
#[ignore = "make test-all runs it"]
fn a_long_lost_race_holds_no_more_than_the_table_and_the_allowance() {
    assert_a_lost_race_holds_under(83 * MIB, 700_000);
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

/// A rival that leaves A* all the work that it can use, and then finds no route.
struct Idler {
    turns_left: usize,
}

impl<'a> Solver<'a> for Idler {
    fn run(&mut self, _: u64, limits: &mut Limits<'a>) -> Result<Option<Route<'a>>, Error> {
        limits.progress.spend(u32::MAX as usize)?;
        self.turns_left -= 1;
        Ok((self.turns_left == 0).then(|| limits.buffer()))
    }
}

impl Exhaustive<'_> for Idler {
    fn stones_left(&self) -> usize {
        self.turns_left
    }
}

/// Where the table is heavy, A* is the one hope of a quick answer. Ballast stands in for its weight.
#[test]
fn best_first_drops_out_at_its_allowance_or_its_rivals_weight() {
    for (count, ballast_bytes, allowed_bytes) in
        [(300_000, 0, 24 * MIB), (600_000, 0, 64 * 600_000), (300_000, 40 * MIB, 40 * MIB)]
    {
        let stones = Family::named("slowdown").river(count, 0);
        let memory = Memory::unlimited();
        let limits = &mut Limits::new(&memory, None);
        let _ballast = limits.with_capacity::<u8>(ballast_bytes).unwrap();
        let (has_dropped_out, usage) = watch(None, || {
            let mut race = Race::new(river(&stones, 0), limits).unwrap();
            race.against(&mut Idler { turns_left: 3 }, limits).unwrap().is_empty()
        });
        let near_its_allowance = allowed_bytes * 2 / 3..=allowed_bytes;
        assert!(
            has_dropped_out && near_its_allowance.contains(&usage.peak_bytes),
            "{count} {usage:?}"
        );
    }
}
