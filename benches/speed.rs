//! Times the library beside its rivals, and checks that they agree. report.py turns the times into
//! ratios. A case is named `family/stones/solver`, so rivals run one straight after the other.

#[path = "../tests/common/mod.rs"]
mod common;
mod rivals;

use common::rivers::{FAMILIES, Family};
use common::{oracle, solvers};
use divan::Bencher;
use frogjump::__internals::Cpu;
use frogjump::Options;
use std::fmt;
use std::hint::black_box;

/// Returns a number that sums up its answer.
type Solve = fn(&[i32]) -> usize;

#[derive(Clone, Copy)]
struct Case {
    family: &'static Family,
    count: usize,
    solver: (&'static str, Solve),
    /// The solver whose answers this one must match.
    judge: Solve,
}

impl Case {
    /// Several rivers, so that neither one seed nor the branch predictor decides.
    fn seeds(&self) -> u64 {
        (40_000 / self.count as u64).clamp(2, 1000)
    }

    fn run(&self, bencher: Bencher) {
        let rivers: Vec<_> =
            (0..self.seeds()).map(|seed| self.family.river(self.count, seed)).collect();
        let expected: Vec<_> = rivers.iter().map(|stones| (self.judge)(stones)).collect();
        bencher.bench_local(|| {
            for (stones, &expected) in rivers.iter().zip(&expected) {
                assert_eq!((self.solver.1)(black_box(stones)), expected, "{self} disagrees");
            }
        });
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}/x{}", self.family.name, self.count, self.solver.0, self.seeds())
    }
}

fn cases(counts: &[usize], solvers: &[(&'static str, Solve)], judge: Solve) -> Vec<Case> {
    let mut cases = Vec::new();
    for family in FAMILIES {
        for &count in counts {
            cases.extend(solvers.iter().map(|&solver| Case { family, count, solver, judge }));
        }
    }
    cases
}

fn can_cross(stones: &[i32]) -> usize {
    frogjump::can_cross(stones).into()
}

fn route_len(stones: &[i32]) -> usize {
    frogjump::shortest_route(stones, Options::new()).unwrap().len()
}

fn last_flag(stones: &[i32]) -> usize {
    frogjump::reachable(stones, Options::new()).unwrap()[stones.len() - 1].into()
}

fn stones_reached(cpu: Cpu, stones: &[i32]) -> usize {
    solvers::swept_flags(cpu, solvers::river(stones, 0)).iter().filter(|&&flag| flag).count()
}

fn verdict_cases() -> Vec<Case> {
    let solvers: [(_, Solve); 3] = [
        ("library", can_cross),
        ("search", |stones| rivals::search(stones).into()),
        ("table", |stones| rivals::table(stones).into()),
    ];
    // On more stones the reference takes minutes and gigabytes.
    let reference =
        cases(&[16, 2000], &[("reference", |stones| oracle::can_cross(stones).into())], can_cross);
    [cases(&[16, 2000, 200_000], &solvers, can_cross), reference].concat()
}

#[divan::bench(args = verdict_cases())]
fn verdict(bencher: Bencher, case: &Case) {
    case.run(bencher);
}

#[divan::bench(args = cases(&[1000, 10_000, 100_000, 1_000_000, 10_000_000], &[("library", can_cross)], last_flag))]
fn growth(bencher: Bencher, case: &Case) {
    case.run(bencher);
}

#[divan::bench(args = cases(&[2000, 200_000], &[("library", route_len), ("breadth-first", |stones| rivals::breadth_first(stones).len())], route_len))]
fn route(bencher: Bencher, case: &Case) {
    case.run(bencher);
}

fn sweep_cases() -> Vec<Case> {
    let best: Solve = |stones| stones_reached(Cpu::best(), stones);
    cases(
        &[200_000],
        &[("library", best), ("portable", |stones| stones_reached(Cpu::PORTABLE, stones))],
        best,
    )
}

#[divan::bench(args = sweep_cases())]
fn sweep(bencher: Bencher, case: &Case) {
    case.run(bencher);
}

fn main() {
    let max_time = std::time::Duration::from_millis(250);
    divan::Divan::default().sample_count(1000).max_time(max_time).config_with_args().main();
}
