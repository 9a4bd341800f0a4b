//! The peak heap of each C function, in KiB, under a limit of 256 MiB.
//! Watching the heap costs time, so it runs apart.

#[path = "../tests/common/mod.rs"]
mod common;

use common::c_abi::{Caller, Function, MEMORY_LIMIT, OK};
use common::heap::{Watched, watch};
use common::rivers::FAMILIES;

#[global_allocator]
static HEAP: Watched = Watched;

fn main() {
    println!(
        "| family | check, 10^6 | check, 10^7 | reachable, 10^7 | route, 200,000 | route, 2 × 10^6 | counts, 20,000 |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    let columns = [
        (Function::Check, 1_000_000),
        (Function::Check, 10_000_000),
        (Function::Reachable, 10_000_000),
        (Function::ShortestRoute, 200_000),
        (Function::ShortestRoute, 2_000_000),
        (Function::RouteCounts, 20_000),
    ];
    for family in FAMILIES {
        let peaks = columns.map(|(function, count)| {
            let mut caller = Caller::new(family.river(count, 0));
            match watch(None, || caller.call(function, 256 << 20, &mut |_| false)) {
                ((OK, _), usage) => usage.peak_bytes.div_ceil(1024).to_string(),
                ((MEMORY_LIMIT, _), _) => "over the limit".to_string(),
                ((status, _), _) => panic!("{function:?} on {} gave status {status}", family.name),
            }
        });
        println!("| {} | {} |", family.name, peaks.join(" | "));
    }
}
