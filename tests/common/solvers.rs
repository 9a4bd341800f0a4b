//! Each solver of the engine on its own: through the front door, one hides another.

use super::oracle;
use frogjump::__internals::cpu::Cpu;
use frogjump::__internals::limits::{Limits, Memory, Progress, Stage};
use frogjump::__internals::probe::Verdict;
use frogjump::__internals::river::River;
use frogjump::__internals::route::best_first::BestFirst;
use frogjump::__internals::route::by_table::Allowance;
use frogjump::__internals::route::solver::Solver;
use frogjump::__internals::route::{self, Plan, Rival, grid};
use frogjump::__internals::rules::Start;
use frogjump::__internals::sweep::{self, Sweep, narrow};
use frogjump::__internals::walk::{Ending, Walk};
use frogjump::__internals::{self as engine, probe};
use frogjump::Error;

/// On a CPU without AVX2, both are the portable path.
pub fn cpus() -> [Cpu; 2] {
    [Cpu::PORTABLE, Cpu::best()]
}

pub fn river(stones: &[i32], last_jump: u32) -> River<'_> {
    River::new(stones, Start::after(last_jump).unwrap())
}

/// The probe's verdict, or `None` if the sweep overtakes it.
pub fn probe(river: River<'_>) -> Option<bool> {
    let (verdict, by_probe) = race(river);
    by_probe.then_some(verdict)
}

fn race(river: River<'_>) -> (bool, bool) {
    let memory = Memory::unlimited();
    match probe::verdict(Cpu::best(), river, &mut Limits::new(&memory, None)).unwrap() {
        Verdict::ByProbe(verdict) => (verdict, true),
        Verdict::BySweep(verdict) => (verdict, false),
    }
}

pub fn swept_flags(cpu: Cpu, river: River<'_>) -> Vec<bool> {
    let mut flags = Vec::new();
    let memory = Memory::unlimited();
    sweep::reachable(cpu, river, &mut Limits::new(&memory, None), |run| flags.extend(run)).unwrap();
    flags
}

/// Pauses after every word.
pub fn swept_verdict(cpu: Cpu, river: River<'_>) -> bool {
    let memory = Memory::unlimited();
    let limits = &mut Limits::new(&memory, None);
    let mut sweep = Sweep::new(cpu, river, limits).unwrap();
    std::iter::repeat_with(|| sweep.run(1, &mut limits.progress).unwrap()).flatten().next().unwrap()
}

pub fn route_by(plan: Plan, cpu: Cpu, river: River<'_>) -> Vec<i32> {
    plan.follow(cpu, river, &mut Limits::new(&Memory::unlimited(), None)).unwrap().to_vec()
}

pub fn route_by_table(cpu: Cpu, river: River<'_>, allowance: Allowance) -> Vec<i32> {
    route_by(Plan::Alone(Rival::Table(allowance)), cpu, river)
}

/// The walk, and A* from where that ends. The front door takes it only on over 64 stones.
pub fn walked_route(river: River<'_>) -> Vec<i32> {
    let progress = &mut Progress::new(None);
    let mut walk = Walk::new(river);
    let rest = match walk.go(progress).unwrap() {
        Ending::Stuck => Vec::new(),
        Ending::Arrived => vec![river.stones[river.last()]],
        Ending::Fork(onward) => route_by(Plan::BestFirst, Cpu::best(), onward),
    };
    let mut route = Vec::new();
    let mut emit = |_, run: &[i32]| {
        route.extend(run);
        Ok(())
    };
    walk.emit_with(&rest, progress, &mut emit).unwrap();
    route
}

/// The counted work of a call that must succeed.
pub fn work_of<T>(
    stones: &[i32],
    call: impl for<'a> FnOnce(&'a [i32], &mut Limits<'a>) -> Result<T, Error>,
) -> u64 {
    let memory = Memory::unlimited();
    let limits = &mut Limits::new(&memory, None);
    call(stones, limits).unwrap();
    limits.progress.work()
}

/// Whether the table finishes the race: the river has no grid, and A* alone would take longer.
pub fn is_won_by_the_table(stones: &[i32]) -> bool {
    let river = river(stones, 0);
    let race = work_of(stones, |_, limits| route::shortest(Cpu::best(), river, limits).map(drop));
    let memory = Memory::unlimited();
    let limits = &mut Limits::new(&memory, None);
    limits.progress.begin(Stage::Route, stones.len());
    let mut best_first = BestFirst::new(river, limits).unwrap();
    grid::bytes(river).is_none() && best_first.run(race, limits).unwrap().is_none()
}

/// Panics unless each solver that takes the river is exact. Returns the probe's verdict.
pub fn assert_solvers_exact(stones: &[i32], last_jump: u32) -> Option<bool> {
    let river = river(stones, last_jump);
    let memory = Memory::unlimited();
    let limits = || Limits::new(&memory, None);
    let flags = oracle::reachable(stones, last_jump);
    let crosses = flags[flags.len() - 1];
    let case = (last_jump, &stones[..stones.len().min(3000)]);
    for cpu in cpus() {
        assert!(swept_flags(cpu, river) == flags, "{cpu:?} sweep's flags on {case:?}");
        assert_eq!(swept_verdict(cpu, river), crosses, "{case:?}");
        assert!(!narrow::fits(river) || narrow::crosses(cpu, river) == crosses, "{case:?}");
        assert_eq!(
            engine::crosses(cpu, stones, river.start, &mut limits()),
            Ok(crosses),
            "{case:?}"
        );
    }

    let jumps = oracle::fewest_jumps(stones, last_jump);
    let assert_shortest = |route: &[i32]| oracle::assert_route(stones, last_jump, route, jumps);
    assert_shortest(&route_by(Plan::BestFirst, Cpu::best(), river));
    assert_shortest(&walked_route(river));
    assert_shortest(&route::shortest(Cpu::best(), river, &mut limits()).unwrap());
    let route = route_by_table(Cpu::best(), river, Allowance::for_river(river));
    assert_shortest(&route);
    // With next to no memory, even a small river needs checkpoints within checkpoints.
    let tight = Allowance { stretch_bytes: 64, checkpoint_bytes: 1024 };
    assert_eq!(route_by_table(Cpu::PORTABLE, river, tight), route, "{case:?}");
    assert_shortest(&route_by(Plan::Race(Rival::Table(tight)), Cpu::best(), river));
    if grid::bytes(river).is_some() {
        let routes = cpus().map(|cpu| route_by(Plan::Alone(Rival::Grid), cpu, river));
        assert_shortest(&routes[0]);
        assert_eq!(routes[0], routes[1], "{case:?}");
    }

    let (verdict, by_probe) = race(river);
    assert_eq!(verdict, crosses, "the probe on {case:?}");
    by_probe.then_some(verdict)
}
