//! The scan: one vectorised read that checks the order, and looks for a gap too wide to jump.

use super::meter::Stage;
use super::river::run_up;
use super::{Cpu, Meter};
use crate::error::Error;

const BLOCK: usize = 1024;

/// Fails on unsorted stones. `false` is a proof that the frog cannot cross; `true` proves nothing.
pub fn may_cross(cpu: Cpu, stones: &[i32], meter: &mut Meter<'_>) -> Result<bool, Error> {
    meter.begin(Stage::Scan, stones.len());
    cpu.run(
        #[inline(always)]
        || {
            let mut may_cross = true;
            // A wide gap does not end the scan, since unsorted stones further on outrank it.
            for start in (0..stones.len() - 1).step_by(BLOCK) {
                let end = (start + BLOCK).min(stones.len() - 1);
                may_cross &= block_may_cross(&stones[..=end], start)?;
                meter.spend(end - start, end)?;
            }
            Ok(may_cross)
        },
    )
}

/// Checks the gaps from `start` on, against the longest jump that could land on the last stone.
#[inline(always)]
fn block_may_cross(stones: &[i32], start: usize) -> Result<bool, Error> {
    let (mut widest, mut descends) = (0, 0);
    // No early exit, so that it vectorises.
    for (&before, &stone) in stones[start..].iter().zip(&stones[start + 1..]) {
        widest = widest.max(stone.wrapping_sub(before) as u32);
        descends |= -i32::from(stone < before);
    }
    if descends != 0 {
        check_order(stones, start)?;
    }
    let span = stones[stones.len() - 1].abs_diff(stones[0]);
    Ok((widest as usize) < stones.len() && run_up(widest) <= span.into())
}

/// Fails on the first stone after `start` that is below the one before it.
#[cold]
pub fn check_order(stones: &[i32], start: usize) -> Result<(), Error> {
    let unsorted = (start + 1..stones.len()).find(|&index| stones[index] < stones[index - 1]);
    unsorted.map_or(Ok(()), |index| Err(Error::Unsorted { index }))
}
