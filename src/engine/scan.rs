//! The scan: one vectorised read that checks the order, and looks for a gap too wide to jump.

use super::cpu::Cpu;
use super::limits::{Progress, Stage};
use super::rules::Start;
use crate::error::Error;

/// The gaps in a block share one bound. Longer blocks are quicker to read, but prove less.
const GAPS_PER_BLOCK: usize = 1024;

/// Fails on unsorted stones. `false` is a proof that the frog cannot cross; `true` proves nothing.
pub fn may_cross(
    cpu: Cpu,
    stones: &[i32],
    start: Start,
    progress: &mut Progress<'_>,
) -> Result<bool, Error> {
    progress.begin(Stage::Scan, stones.len());
    cpu.run(
        #[inline(always)]
        || {
            let last = stones.len() - 1;
            let mut may_cross = true;
            // A wide gap does not end the scan, since unsorted stones further on outrank it.
            for first in (0..last).step_by(GAPS_PER_BLOCK) {
                let end = last.min(first + GAPS_PER_BLOCK);
                let widest = widest_gap(&stones[..=end], first)?;
                // Some jump spans that gap, and the bounds are loosest at the end of the block.
                may_cross &= start.may_span(widest, end, stones[end].abs_diff(stones[0]));
                progress.reach(end);
                progress.spend(end - first)?;
            }
            Ok(may_cross)
        },
    )
}

/// The widest gap after the stone with the index `first`. Fails if the stones there are unsorted.
#[inline(always)]
fn widest_gap(stones: &[i32], first: usize) -> Result<u32, Error> {
    let mut widest = 0;
    let mut descends = 0;
    // No early exit, so that it vectorises.
    for (&before, &stone) in stones[first..].iter().zip(&stones[first + 1..]) {
        widest = widest.max(stone.wrapping_sub(before) as u32);
        descends |= -i32::from(stone < before);
    }
    if descends != 0 {
        check_order(stones, first)?;
    }
    Ok(widest)
}

/// Fails on the first stone after the index `first` that is below the one before it.
#[cold]
pub fn check_order(stones: &[i32], first: usize) -> Result<(), Error> {
    let unsorted = (first + 1..stones.len()).find(|&index| stones[index] < stones[index - 1]);
    unsorted.map_or(Ok(()), |index| Err(Error::Unsorted { index }))
}
