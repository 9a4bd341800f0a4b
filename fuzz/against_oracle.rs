//! Compares every function, and each stage of the engine, with the oracle.
//!
//! Random positions would stop the frog at once, so the input is a small program that builds a
//! river: three bytes an instruction, with run-ups that reach the sweep's long jumps. Before it
//! come two bytes for the last jump, and two that spoil a route and choose a memory limit.

#![no_main]
#![allow(dead_code, reason = "it borrows whole modules from the tests")]

#[path = "../tests/common/assertions.rs"]
mod assertions;
#[path = "../tests/common/c_abi.rs"]
mod c_abi;
#[path = "../tests/common/oracle.rs"]
mod oracle;
#[path = "../tests/common/solvers.rs"]
mod solvers;

use assertions::{assert_exact_after, assert_judged, assert_refused};
use frogjump::{Error, MAX_LAST_JUMP, Options};
use std::iter::repeat_n;

/// Keeps the oracle quick.
const MOST_STONES: usize = 1500;
/// How often each stone may be repeated, and the highest limit, where memory is tight.
const MOST_COPIES: u8 = 4;
const MOST_BYTES: usize = 256 << 10;

fn build(program: &[u8], last_jump: u32) -> Vec<i32> {
    let mut stones = vec![0i32];
    let mut speed = last_jump as i32;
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

fn compare_sorted(stones: &[i32], last_jump: u32, [place, change]: [u8; 2]) {
    let crosses = assert_exact_after(last_jump, stones);
    solvers::assert_solvers_exact(stones, last_jump);

    let mut caller = c_abi::Caller::after(last_jump, stones.to_vec());
    assert_eq!(caller.validate(), c_abi::OK, "{stones:?}");
    assert!(last_jump > 0 || caller.can_cross() == crosses, "{stones:?}");
    for function in c_abi::SOLVERS {
        assert_eq!(caller.call(function, 0, &mut |_| false), (c_abi::OK, crosses), "{stones:?}");
    }

    let mut route = frogjump::shortest_route(stones, Options::new().last_jump(last_jump)).unwrap();
    if let Some(position) = route.get_mut(usize::from(place)) {
        *position = position.wrapping_add(i32::from(change as i8 % 4) << (change / 8));
    }
    assert_judged(last_jump, stones, &route);
}

/// From the first limit that is enough, each higher one gives a shortest route.
fn compare_under_limits(stones: &[i32], last_jump: u32, [offset, copies]: [u8; 2]) {
    let jumps = oracle::fewest_jumps(stones, last_jump);
    let copies = 1 + usize::from(copies % MOST_COPIES);
    let stones = Vec::from_iter(stones.iter().flat_map(|&stone| repeat_n(stone, copies)));
    let mut has_fitted = false;
    let mut max_bytes = 1 + usize::from(offset);
    while max_bytes < MOST_BYTES {
        let options = Options::new().last_jump(last_jump).max_bytes(max_bytes);
        match frogjump::shortest_route(&stones, options) {
            Err(Error::MemoryLimit) => assert!(!has_fitted, "{max_bytes} {stones:?}"),
            route => {
                oracle::assert_route(&stones, last_jump, &route.unwrap(), jumps);
                has_fitted = true;
            }
        }
        max_bytes += max_bytes.div_ceil(4);
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let &[scale, speed, place, change, ref program @ ..] = input else { return };
    let last_jump = [0, u32::from(speed), MAX_LAST_JUMP - u32::from(speed)][usize::from(scale % 3)];
    let mut stones = build(program, last_jump);
    if let Some(before) = stones.windows(2).position(|pair| pair[1] < pair[0]) {
        assert_eq!(frogjump::can_cross(&stones), oracle::can_cross(&stones), "{stones:?}");
        assert_refused(&stones, Error::Unsorted { index: before + 1 });
        stones.sort_unstable();
    }
    compare_sorted(&stones, last_jump, [place, change]);
    compare_under_limits(&stones, last_jump, [place, change]);
});
