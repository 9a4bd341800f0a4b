//! A route needs little more memory than by the more frugal of its solvers alone.

use crate::common::assertions::needs_a_search;
use crate::common::heap::watch;
use crate::common::oracle;
use crate::common::rivers::{Family, from_gaps};
use crate::common::solvers::{is_won_by_the_table, river};
use crate::routes::{cost_of, rival, route_within, table, varied_rivers};
use frogjump::__internals::cpu::Cpu;
use frogjump::__internals::limits::{Limits, Memory};
use frogjump::__internals::route::race::Race;
use frogjump::__internals::route::solver::{Exhaustive, Route, Solver};
use frogjump::__internals::route::stack::ITEMS_PER_BLOCK;
use frogjump::__internals::route::{Plan, is_mostly_repeats};
use frogjump::{Error, Options};
use std::iter::repeat_n;

const KIB: usize = 1 << 10;
const MIB: usize = 1 << 20;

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

#[test]
fn a_route_does_without_a_copy_that_does_not_fit() {
    let distinct = Vec::from_iter((0..1_000_000).filter(|stone| stone % 100 != 50));
    let stones = Vec::from_iter(distinct.iter().flat_map(|&stone| [stone; 3]));
    assert!(is_mostly_repeats(&stones) && size_of_val(&*distinct) > MIB);
    let jumps = route_within(&distinct, 0).unwrap().len() - 1;
    oracle::assert_route(&stones, 0, &route_within(&stones, MIB).unwrap(), Some(jumps));
}

/// The route must be found at every one of these rising limits, from the first that is enough.
#[track_caller]
fn assert_no_higher_limit_fails(stones: &[i32], limits: impl Iterator<Item = usize>) {
    let jumps = route_within(stones, 0).unwrap().len() - 1;
    let routes = Vec::from_iter(limits.map(|limit| (limit, route_within(stones, limit))));
    let refused = routes.iter().take_while(|(_, route)| *route == Err(Error::MemoryLimit)).count();
    assert!((1..routes.len()).contains(&refused), "the limits miss the least that is enough");
    for (limit, route) in &routes[refused..] {
        let route = route.as_ref().unwrap_or_else(|error| panic!("in {limit}: {error}"));
        oracle::assert_route(stones, 0, route, Some(jumps));
    }
}

#[test]
fn a_copy_that_leaves_no_room_for_the_search_is_dropped() {
    let distinct = (0..1000).filter(|stone| stone % 100 != 50);
    let stones = Vec::from_iter(distinct.flat_map(|stone| [stone; 100]));
    assert!(is_mostly_repeats(&stones));
    // The copy takes 256 KiB.
    assert_no_higher_limit_fails(&stones, [1, 256 * KIB - 1, 256 * KIB, 257 * KIB].into_iter());
}

#[test]
fn a_table_that_fits_one_limit_fits_every_higher_one() {
    let distinct = Family::named("slowdown").river(1500, 0);
    let repeated = Vec::from_iter(distinct.iter().flat_map(|&stone| [stone; 3]));
    for stones in [distinct, repeated] {
        let too_little_for_best_first = 100 * KIB..cost_of(Plan::BestFirst, &stones).peak_bytes;
        assert_no_higher_limit_fails(&stones, too_little_for_best_first.step_by(2 * KIB));
    }
}

/// A* finds no way onto the lone stones at once, and stacks about one candidate for each stone.
#[test]
fn best_firsts_stacks_take_12_bytes_a_candidate_and_one_spare_block() {
    const BYTES_PER_CANDIDATE: usize = 12;
    let stones = from_gaps(0, repeat_n(1, 39_997).chain([269, 269]));
    let max_bytes = BYTES_PER_CANDIDATE * (stones.len() + ITEMS_PER_BLOCK);
    let peak_bytes = cost_of(Plan::BestFirst, &stones).peak_bytes;
    assert!((max_bytes / 2..=max_bytes).contains(&peak_bytes), "{peak_bytes}");
    oracle::assert_route(&stones, 0, &route_within(&stones, max_bytes).unwrap(), Some(285));
}

#[test]
fn the_rival_goes_on_when_best_first_runs_out_of_memory() {
    const MAX_BYTES: usize = 1536 * KIB;
    let stones = Family::named("slowdown").river(30_000, 0);
    let follow = |plan: Plan| {
        let memory = Memory::new(MAX_BYTES);
        let limits = &mut Limits::new(&memory, None);
        plan.follow(Cpu::best(), river(&stones, 0), limits).map(|route| route.len())
    };
    assert_eq!(follow(Plan::BestFirst), Err(Error::MemoryLimit));
    assert_eq!(follow(Plan::Race(table(&stones))), Ok(route_within(&stones, 0).unwrap().len()));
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
