//! Compares every function, and each stage of the engine, with the oracle.
//!
//! Random positions would stop the frog at once, so the input is a small program that builds a
//! river: three bytes an instruction, with run-ups that reach the sweep's long jumps.

#![no_main]
#![allow(
    dead_code,
    unused_imports,
    reason = "it borrows whole modules from the library and its tests"
)]

#[path = "../tests/common/assertions.rs"]
mod assertions;
#[path = "../tests/common/c_abi.rs"]
mod c_abi;
#[path = "../src/engine/mod.rs"]
mod engine;
#[path = "../src/error.rs"]
mod error;
#[path = "../tests/common/oracle.rs"]
mod oracle;

use assertions::{assert_exact, assert_refused};
use engine::river::River;
use engine::{Cpu, Meter, probe, sweep};
use frogjump::Error;
use std::iter::repeat_n;

/// Keeps the oracle quick.
const MOST_STONES: usize = 1500;

fn build(program: &[u8]) -> Vec<i32> {
    let (mut stones, mut speed) = (vec![0i32], 0i32);
    for instruction in program.chunks_exact(3) {
        let (count, amount) = (usize::from(instruction[1]), i32::from(instruction[2]));
        let gaps: Vec<i32> = match instruction[0] % 16 {
            0..=2 => (speed + 1..).take(count).inspect(|&jump| speed = jump).collect(),
            3 => (1..speed).rev().take(count).inspect(|&jump| speed = jump).collect(),
            4..=6 => vec![(speed + amount % 7 - 3).max(0); count % 8],
            7..=8 => vec![amount % 4; count],
            9 => vec![amount; count % 32],
            10..=12 => repeat_n(instruction[2], count)
                .scan(1, |noise: &mut u8, step| {
                    *noise = noise.wrapping_mul(13).wrapping_add(step);
                    Some(i32::from(*noise >> (instruction[0] / 32)))
                })
                .collect(),
            13 => {
                let shift =
                    [i32::MIN, i32::MAX.wrapping_sub(stones[stones.len() - 1]), amount][count % 3];
                stones.iter_mut().for_each(|stone| *stone = stone.wrapping_add(shift));
                vec![]
            }
            14 => vec![amount << (count % 24)],
            _ => {
                let len = stones.len();
                stones.swap(count % len, len - 1 - amount as usize % len);
                vec![]
            }
        };
        for gap in gaps.into_iter().take(MOST_STONES - stones.len()) {
            stones.push(stones[stones.len() - 1].wrapping_add(gap));
        }
    }
    stones
}

fn compare_sorted(stones: &[i32]) {
    assert_exact(stones);
    // Just shown to be the oracle's verdict, which is too slow to work out twice.
    let crosses = frogjump::can_cross(stones);

    let mut caller = c_abi::Caller::new(stones.to_vec());
    assert_eq!((caller.validate(), caller.can_cross()), (c_abi::OK, crosses), "{stones:?}");
    for function in c_abi::WITH_OPTIONS {
        assert_eq!(caller.call(function, 0, &mut |_| false), (c_abi::OK, crosses), "{stones:?}");
    }

    let (river, meter) = (River::new(stones), &mut Meter::new(usize::MAX, None));
    assert_ne!(probe::verdict(river, meter), Ok(Some(!crosses)), "{stones:?}");
    assert_eq!(sweep::crosses(Cpu::PORTABLE, river, meter), Ok(crosses), "{stones:?}");
}

libfuzzer_sys::fuzz_target!(|program: &[u8]| {
    let mut stones = build(program);
    if let Some(before) = stones.windows(2).position(|pair| pair[1] < pair[0]) {
        assert_eq!(frogjump::can_cross(&stones), oracle::can_cross(&stones), "{stones:?}");
        assert_refused(&stones, Error::Unsorted { index: before + 1 });
        stones.sort_unstable();
    }
    compare_sorted(&stones);
});
