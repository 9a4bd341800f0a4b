//! Times the library beside its rivals, and checks that they agree. report.py turns the times into
//! ratios. A case is named `family/stones/solver`, so rivals run one straight after the other.

#[path = "../tests/common/mod.rs"]
mod common;
mod rivals;

use common::oracle;
use common::rivers::{FAMILIES, Family};
use divan::Bencher;
use frogjump::Options;
use std::fmt;
use std::hint::black_box;

/// Small rivers come in numbers, so that neither one seed nor the branch predictor decides.
const STONES_PER_CASE: usize = 40_000;
const MOST_SEEDS: usize = 1000;

/// Returns a number that sums up its answer.
type Solve = fn(&[i32]) -> usize;

/// Turns a family's river into a case's, or drops it.
type Prepare = fn(Vec<i32>) -> Option<Vec<i32>>;

#[derive(Clone, Copy)]
struct Solver {
    name: &'static str,
    solve: Solve,
    /// The rivals need distinct stones, and are given them for free.
    takes_repeats: bool,
}

const fn ours(name: &'static str, solve: Solve) -> Solver {
    Solver { name, solve, takes_repeats: true }
}

const fn rival(name: &'static str, solve: Solve) -> Solver {
    Solver { name, solve, takes_repeats: false }
}

const VERDICT: Solver = ours("library", |stones| frogjump::can_cross(stones).into());
const FLAGS: Solver = ours("flags", |stones| {
    frogjump::reachable(stones, Options::new()).unwrap()[stones.len() - 1].into()
});
const ROUTE: Solver =
    ours("library", |stones| frogjump::shortest_route(stones, Options::new()).unwrap().len());
const REFERENCE: Solver = ours("textbook", |stones| oracle::can_cross(stones).into());

#[derive(Clone, Copy)]
struct Case {
    family: &'static Family,
    count: usize,
    prepare: Prepare,
    solver: Solver,
    /// The solver whose answers this one must match.
    judge: Solver,
    rivers: usize,
}

fn rivers(family: &Family, count: usize, prepare: Prepare) -> Vec<Vec<i32>> {
    let seeds = (STONES_PER_CASE / count).clamp(2, MOST_SEEDS) as u64;
    (0..seeds).filter_map(|seed| prepare(family.river(count, seed))).collect()
}

impl Case {
    fn run(&self, bencher: Bencher) {
        let mut rivers = rivers(self.family, self.count, self.prepare);
        let expected: Vec<_> = rivers.iter().map(|stones| (self.judge.solve)(stones)).collect();
        if !self.solver.takes_repeats {
            rivers.iter_mut().for_each(Vec::dedup);
        }
        bencher.bench_local(|| {
            for (stones, &expected) in rivers.iter().zip(&expected) {
                assert_eq!((self.solver.solve)(black_box(stones)), expected, "{self} disagrees");
            }
        });
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}/x{}", self.family.name, self.count, self.solver.name, self.rivers)
    }
}

fn cases(counts: &[usize], prepare: Prepare, solvers: &[Solver], judge: Solver) -> Vec<Case> {
    let mut cases = Vec::new();
    for family in FAMILIES {
        for &count in counts {
            let rivers = rivers(family, count, prepare).len();
            let case = |&solver| Case { family, count, prepare, solver, judge, rivers };
            cases.extend(solvers.iter().map(case).filter(|_| rivers > 0));
        }
    }
    cases
}

fn verdict_cases() -> Vec<Case> {
    let search = rival("depth-first", |stones| rivals::search(stones).into());
    let table = rival("dynamic-programming", |stones| rivals::table(stones).into());
    let race = cases(&[16, 100, 2000, 200_000], Some, &[VERDICT, FLAGS, search, table], VERDICT);
    // On more stones the reference takes minutes and gigabytes.
    [race, cases(&[2000], Some, &[REFERENCE], VERDICT)].concat()
}

#[divan::bench(args = verdict_cases())]
fn verdict(bencher: Bencher, case: &Case) {
    case.run(bencher);
}

fn route_cases() -> Vec<Case> {
    // With no route, a check is all the work.
    let crossable: Prepare = |stones| frogjump::can_cross(&stones).then_some(stones);
    let best_first = rival("A-star", |stones| rivals::best_first(stones).len());
    let breadth_first = rival("breadth-first", |stones| rivals::breadth_first(stones).len());
    let table = rival("dynamic-programming", |stones| rivals::route_table(stones).len());
    cases(&[100, 2000, 200_000], crossable, &[ROUTE, best_first, breadth_first, table], ROUTE)
}

#[divan::bench(args = route_cases())]
fn route(bencher: Bencher, case: &Case) {
    case.run(bencher);
}

fn unsorted_cases() -> Vec<Case> {
    let first_stone_again: Prepare = |mut stones| {
        stones.insert(stones.len() - 1, stones[0]);
        Some(stones)
    };
    cases(&[2000], first_stone_again, &[VERDICT, REFERENCE], VERDICT)
}

#[divan::bench(args = unsorted_cases())]
fn unsorted(bencher: Bencher, case: &Case) {
    case.run(bencher);
}

#[divan::bench(args = cases(&[10_000, 100_000, 1_000_000, 10_000_000], Some, &[VERDICT], FLAGS))]
fn growth(bencher: Bencher, case: &Case) {
    case.run(bencher);
}

fn main() {
    let max_time = std::time::Duration::from_millis(100);
    divan::Divan::default().sample_count(1000).max_time(max_time).config_with_args().main();
}
