//! The peak heap of each C function, in KiB, under the default limit unless one is named.
//! Watching the heap costs time, so it runs apart.

#[path = "../tests/common/mod.rs"]
mod common;

use common::c_abi::{Caller, Function, MEMORY_LIMIT, OK};
use common::heap::{Watched, watch};
use common::rivers::{FAMILIES, many_speeds};

#[global_allocator]
static HEAP: Watched = Watched;

fn main() {
    let columns = [
        ("check, 2,000", Function::Check, 2000, 0),
        ("reachable, 2,000", Function::Reachable, 2000, 0),
        ("route, 2,000", Function::ShortestRoute, 2000, 0),
        ("counts, 2,000", Function::RouteCounts, 2000, 0),
        ("check, 10^6", Function::Check, 1_000_000, 0),
        ("check, 10^7", Function::Check, 10_000_000, 0),
        ("reachable, 10^7", Function::Reachable, 10_000_000, 0),
        ("route, 200,000", Function::ShortestRoute, 200_000, 0),
        ("route, 2 × 10^6", Function::ShortestRoute, 2_000_000, 0),
        ("the same within 128 MiB", Function::ShortestRoute, 2_000_000, 128 << 20),
        ("counts, 20,000", Function::RouteCounts, 20_000, 0),
    ];
    println!("| designed shape | {} |", columns.map(|(title, ..)| title).join(" | "));
    println!("| --- |{}", " ---: |".repeat(columns.len()));
    for family in FAMILIES {
        let peaks = columns.map(|(_, function, count, max_bytes)| {
            let mut caller = Caller::new(family.river(count, 0));
            match watch(None, || caller.call(function, max_bytes, &mut |_| false)) {
                ((OK, _), usage) => usage.peak_bytes.div_ceil(1024).to_string(),
                ((MEMORY_LIMIT, _), _) => "over the limit".to_string(),
                ((status, _), _) => panic!("{function:?} on {} gave status {status}", family.name),
            }
        });
        println!("| {} | {} |", family.name, peaks.join(" | "));
    }

    for (ordinal, apart) in [("first", 300), ("second", 100)] {
        let mut caller = Caller::new(many_speeds(apart));
        let ((status, _), usage) =
            watch(None, || caller.call(Function::ShortestRoute, 0, &mut |_| false));
        assert_eq!(status, OK);
        println!(
            "\nA route across the {ordinal} extreme river: {}",
            usage.peak_bytes.div_ceil(1024)
        );
    }
}
