//! Times the library on rivers of random shape, each beside the rival that is quickest on it.
//! A family's mean can hide a cliff, so this judges river by river.

#[path = "../tests/common/mod.rs"]
mod common;
mod rivals;
mod sample;

use frogjump::Options;
use sample::{geometric_mean, random_rivers};
use std::hint::black_box;
use std::time::{Duration, Instant};

const COUNTS: [usize; 3] = [100, 2000, 20_000];
const TIME_PER_SOLVER: Duration = Duration::from_millis(10);

/// Returns a number that sums up its answer.
type Solve = fn(&[i32]) -> usize;

struct Question {
    name: &'static str,
    library: Solve,
    rivals: &'static [(&'static str, Solve)],
    /// With no route, a verdict is all the library's work, and the rivals would be no match.
    needs_a_route: bool,
}

const VERDICT: Question = Question {
    name: "Verdict",
    library: |stones| frogjump::can_cross(stones).into(),
    rivals: &[
        ("depth-first", |stones| rivals::search(stones).into()),
        ("dynamic programming", |stones| rivals::table(stones).into()),
        ("the textbook", |stones| common::oracle::can_cross(stones).into()),
    ],
    needs_a_route: false,
};

const ROUTE: Question = Question {
    name: "Route",
    library: |stones| frogjump::shortest_route(stones, Options::new()).unwrap().len(),
    rivals: &[
        ("A*", |stones| rivals::best_first(stones).len()),
        ("breadth-first", |stones| rivals::breadth_first(stones).len()),
        ("dynamic programming", |stones| rivals::route_table(stones).len()),
    ],
    needs_a_route: true,
};

/// The seconds of the fastest round.
fn time(solve: Solve, stones: &[i32], expected: usize) -> f64 {
    let mut fastest = Duration::MAX;
    let begun = Instant::now();
    while begun.elapsed() < TIME_PER_SOLVER {
        let round = Instant::now();
        let answer = solve(black_box(stones));
        fastest = fastest.min(round.elapsed());
        assert_eq!(answer, expected, "the solvers disagree on {stones:?}");
    }
    fastest.as_secs_f64()
}

impl Question {
    /// The library's seconds, and how many times faster that is than each rival.
    fn race(&self, stones: &[i32]) -> (f64, Vec<f64>) {
        let answer = (self.library)(stones);
        let ours = time(self.library, stones, answer);
        (ours, self.rivals.iter().map(|&(_, rival)| time(rival, stones, answer) / ours).collect())
    }

    fn print_row(&self, count: usize) {
        let rivers = random_rivers(count);
        let rivers = rivers.filter(|stones| !self.needs_a_route || frogjump::can_cross(stones));
        let (seconds, speedups): (Vec<f64>, Vec<Vec<f64>>) =
            rivers.map(|stones| self.race(&stones)).unzip();
        let least = |ratios: &[f64]| ratios.iter().copied().fold(f64::INFINITY, f64::min);
        let by_river: Vec<f64> = speedups.iter().map(|by_rival| least(by_rival)).collect();
        let mean = geometric_mean(&by_river);
        let microseconds = 1e6 * geometric_mean(&seconds);
        print!("| {count} | {} | {microseconds:.2} |", by_river.len());
        print!(" {mean:.2} | {:.2} |", least(&by_river));
        for rival in 0..self.rivals.len() {
            let alone: Vec<f64> = speedups.iter().map(|by_rival| by_rival[rival]).collect();
            let lost = alone.iter().filter(|&&ratio| ratio < 1.0).count();
            print!(" {:.2} | {lost} |", geometric_mean(&alone));
        }
        println!();
    }
}

fn main() {
    for question in [VERDICT, ROUTE] {
        println!("\n{} on random rivers: times faster than the quickest rival\n", question.name);
        print!("| stones | rivers | µs | geometric mean | weakest |");
        question.rivals.iter().for_each(|(name, _)| print!(" against {name} alone | lost to it |"));
        println!("\n|{}", " ---: |".repeat(5 + 2 * question.rivals.len()));
        COUNTS.into_iter().for_each(|count| question.print_row(count));
    }
}
