//! The time of the functions that have no rival, on rivers of random shape.

#[path = "../tests/common/mod.rs"]
mod common;
mod sample;

use frogjump::Options;
use sample::{geometric_mean, random_rivers};
use std::hint::black_box;
use std::time::Instant;

const COUNTS: [usize; 2] = [2000, 20_000];
const ROUNDS: usize = 5;

/// The microseconds of the fastest round.
fn time<T>(call: impl Fn() -> T) -> f64 {
    let round = |_| {
        let begun = Instant::now();
        black_box(call());
        1e6 * begun.elapsed().as_secs_f64()
    };
    (0..ROUNDS).map(round).fold(f64::INFINITY, f64::min)
}

fn mean_time(rivers: &[Vec<i32>], time: impl Fn(&[i32]) -> f64) -> f64 {
    geometric_mean(&Vec::from_iter(rivers.iter().map(|stones| time(stones))))
}

fn main() {
    println!("\nOther functions on random rivers, in µs\n");
    println!("| stones | reachable | route counts | validate a route |\n|{}", " ---: |".repeat(4));
    for count in COUNTS {
        let mut rivers = Vec::from_iter(random_rivers(count));
        let reachable = mean_time(&rivers, |stones| {
            time(|| frogjump::reachable(stones, Options::new()).unwrap())
        });
        // With no route, there is nothing to count or to validate.
        rivers.retain(|stones| frogjump::can_cross(stones));
        let counts = mean_time(&rivers, |stones| {
            time(|| frogjump::saturating_route_counts(stones, Options::new()).unwrap())
        });
        let validate = mean_time(&rivers, |stones| {
            let route = frogjump::shortest_route(stones, Options::new()).unwrap();
            time(|| frogjump::validate_route(stones, &route, Options::new()).unwrap())
        });
        println!("| {count} | {reachable:.1} | {counts:.1} | {validate:.1} |");
    }
}
