//! Stones in any order: the textbook algorithm, with a bit for each state in place of hash sets.

use super::Meter;
use crate::error::Error;

#[cold]
pub fn crosses_unsorted(stones: &[i32]) -> Result<bool, Error> {
    let meter = &mut Meter::new(usize::MAX, None);
    let mut positions = meter.filled(0, stones.len())?;
    positions.copy_from_slice(stones);
    positions.sort_unstable();
    positions.dedup();
    let rank = |stone: i32| positions.partition_point(|&position| position < stone);

    // For each position, the jumps that have landed there. A set grows only as far as it needs.
    let mut landed: Vec<Vec<u64>> = Vec::new();
    meter.reserve(&mut landed, positions.len())?;
    landed.resize_with(positions.len(), Vec::new);
    insert(&mut landed[rank(stones[0])], 0)?;

    for &stone in stones {
        let from = rank(stone);
        let (behind, ahead) = landed.split_at_mut(from + 1);
        let jumps = &behind[from];
        let has =
            |jump: usize| jumps.get(jump / 64).is_some_and(|bits| bits >> (jump % 64) & 1 != 0);
        for (position, set) in positions[from + 1..].iter().zip(ahead) {
            let jump = position.abs_diff(stone) as usize;
            if jump > jumps.len() * 64 {
                break;
            }
            if has(jump - 1) || has(jump) || has(jump + 1) {
                insert(set, jump)?;
            }
        }
    }
    Ok(!landed[rank(stones[stones.len() - 1])].is_empty())
}

fn insert(set: &mut Vec<u64>, jump: usize) -> Result<(), Error> {
    let words = set.len().max(jump / 64 + 1);
    set.try_reserve_exact(words - set.len()).map_err(|_| Error::NoMemory)?;
    set.resize(words, 0);
    set[jump / 64] |= 1 << (jump % 64);
    Ok(())
}
