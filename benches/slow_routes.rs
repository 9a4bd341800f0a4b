//! The usual time of a route on large rivers, and some very slow ones. Each runs once, since
//! some take seconds.

#[path = "../tests/common/mod.rs"]
mod common;
mod sample;

use common::rivers::{FAMILIES, dense_river, many_speeds};
use frogjump::Options;
use sample::random_rivers;
use std::time::Instant;

/// Times those of the rivers that can be crossed.
fn print_row(name: &str, rivers: impl Iterator<Item = Vec<i32>>) {
    let time = |stones: Vec<i32>| {
        let begun = Instant::now();
        let route = frogjump::shortest_route(&stones, Options::new()).unwrap();
        let time = begun.elapsed();
        assert_eq!(frogjump::validate_route(&stones, &route, Options::new()), Ok(()));
        time
    };
    let mut times: Vec<_> = rivers.filter(|stones| frogjump::can_cross(stones)).map(time).collect();
    times.sort_unstable();
    println!("| {name} | {:.2?} | {:.2?} |", times[times.len() / 2], times[times.len() - 1]);
}

fn main() {
    println!("\nThe time of one route\n\n| rivers | median | slowest |\n| --- | ---: | ---: |");
    print_row("random rivers, 200,000", random_rivers(200_000));
    print_row("designed rivers, 200,000", FAMILIES.iter().map(|family| family.river(200_000, 0)));
    print_row(
        "designed rivers, 2,000,000",
        FAMILIES.iter().map(|family| family.river(2_000_000, 0)),
    );
    // A* wins this one late. Should it drop out for memory, the route takes many seconds.
    print_row(
        "stones on 92% of the positions, 1,000,000",
        [dense_river(1_000_000, 92)].into_iter(),
    );
    for (ordinal, apart) in [("first", 300), ("second", 100)] {
        let stones = many_speeds(apart);
        print_row(&format!("the {ordinal} extreme river, {}", stones.len()), [stones].into_iter());
    }
}
