//! What one pair of stones out of order costs `can_cross`, on adjacent stones. Each call runs once.

#[path = "../tests/common/mod.rs"]
mod common;

use common::heap::{Watched, watch};
use std::time::Instant;

#[global_allocator]
static HEAP: Watched = Watched;

fn time_and_heap(stones: &[i32]) -> String {
    let begun = Instant::now();
    let (crosses, usage) = watch(None, || frogjump::can_cross(stones));
    assert!(crosses);
    format!("{:.2?}, {} KiB", begun.elapsed(), usage.peak_bytes.div_ceil(1024))
}

fn main() {
    println!("\n| adjacent stones | sorted | one pair swapped |\n|{}", " ---: |".repeat(3));
    for count in [200_000, 2_000_000] {
        let mut stones = Vec::from_iter(0..count);
        let sorted = time_and_heap(&stones);
        let middle = stones.len() / 2;
        stones.swap(middle, middle + 1);
        println!("| {count} | {sorted} | {} |", time_and_heap(&stones));
    }
}
