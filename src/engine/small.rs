//! Rivers so short that a stone's jumps fit in one word, and all the states on the stack. No heap,
//! and next to no set-up.

use super::rules::{self, Start};
use super::scan;
use crate::error::Error;

/// A set of jumps is a `u64`, so every jump must be shorter than this.
const JUMPS_PER_SET: usize = u64::BITS as usize;

/// The first bound allows this many from a standing start, and fewer from a running one.
pub const MOST_STONES: usize = JUMPS_PER_SET;

/// Gaps below this add up to less than 2^32, even when there is one for each stone.
const HUGE_GAP: u32 = ((1u64 << u32::BITS) / MOST_STONES as u64) as u32;

/// Whether the functions here take this river.
#[inline(always)]
pub fn fits(stones: &[i32], start: Start) -> bool {
    start.longest_by_index(stones.len() - 1) < JUMPS_PER_SET
}

#[inline]
pub fn crosses(stones: &[i32], start: Start) -> Result<bool, Error> {
    let gap_bits = checked_gap_bits(stones)?;
    Ok((gap_bits as usize) < JUMPS_PER_SET && crosses_sorted(stones, start))
}

#[inline(never)]
fn crosses_sorted(stones: &[i32], start: Start) -> bool {
    look_back(stones, start, |_, _| {})
}

/// A flag for each stone, and then `false`.
pub fn reachable(stones: &[i32], start: Start) -> Result<[bool; MOST_STONES], Error> {
    checked_gap_bits(stones)?;
    let mut flags = [false; MOST_STONES];
    flags[0] = true;
    look_back(stones, start, |index, reached| flags[index] = reached);
    Ok(flags)
}

/// Checks the order, and returns the bits that are set in any gap.
#[inline(always)]
fn checked_gap_bits(stones: &[i32]) -> Result<u32, Error> {
    let gaps = stones.windows(2).map(|pair| pair[1].wrapping_sub(pair[0]) as u32);
    let gap_bits = gaps.fold(0, |all, gap| all | gap);
    // Without a huge gap the stones wrap around once at most, and would then end below the first.
    if gap_bits >= HUGE_GAP || stones.last() < stones.first() {
        scan::check_order(stones, 0)?;
    }
    Ok(gap_bits)
}

/// Finds the jumps that land on each stone from those that may leave earlier stones. Tells `visit`
/// whether each later stone is reached, until one is out of range, and returns the verdict.
#[inline(always)]
fn look_back(stones: &[i32], start: Start, mut visit: impl FnMut(usize, bool)) -> bool {
    debug_assert!(fits(stones, start));
    // The same stones, but now the compiler knows that each index is in range.
    let stones = &stones[..stones.len().min(MOST_STONES)];
    let mut landed = 1u64 << start.last_jump();
    let mut longest = rules::longest_after(start.last_jump());
    let mut leaves_previous = rules::within_one_of(landed);
    let mut may_leave = [0; MOST_STONES];
    may_leave[0] = leaves_previous;
    for to in 1..stones.len() {
        let jump_from = |from: usize| stones[to].wrapping_sub(stones[from]) as u32;
        let gap = jump_from(to - 1);
        if gap > longest {
            return false;
        }
        // A repeat is reached if the stone before it is, and leaves the jumping to that one.
        if gap > 0 {
            landed = leaves_previous & (1 << gap);
            for from in (0..to - 1).rev() {
                if jump_from(from) > longest {
                    break;
                }
                landed |= may_leave[from] & (1 << jump_from(from));
            }
            leaves_previous = rules::within_one_of(landed);
            may_leave[to] = leaves_previous;
            // 1 if the longest jump so far has just landed, and otherwise 0.
            longest += (landed >> longest) as u32;
        }
        visit(to, landed != 0);
    }
    landed != 0
}
