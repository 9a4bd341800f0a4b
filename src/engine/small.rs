//! Rivers so short that their states fit on the stack. No heap, and next to no set-up.

use super::scan;
use crate::error::Error;

/// The n-th jump is at most n, so with this many stones no jump passes 63.
pub const MOST_STONES: usize = 64;

#[inline]
pub fn crosses(stones: &[i32]) -> Result<bool, Error> {
    let gaps = stones.windows(2).fold(0, |all, pair| all | pair[1].wrapping_sub(pair[0]) as u32);
    // 63 gaps under 2^26 can wrap around only once, and would then end below the first stone.
    if gaps >= 1 << 26 || stones.last() < stones.first() {
        scan::check_order(stones, 0)?;
    }
    Ok(gaps < 64 && look_back(stones))
}

/// Finds the jumps that land on each stone, a bit each, from those that may leave earlier stones.
#[inline(never)]
fn look_back(stones: &[i32]) -> bool {
    let stones = &stones[..stones.len().min(MOST_STONES)];
    let (mut landed, mut leaves_previous, mut longest) = (1u64, 1u64 << 1, 1);
    let mut may_leave = [0; MOST_STONES];
    may_leave[0] = leaves_previous;
    for to in 1..stones.len() {
        let jump_from = |from: usize| stones[to].wrapping_sub(stones[from]) as u32;
        match jump_from(to - 1) {
            0 => continue,
            gap if gap > longest => return false,
            gap => landed = leaves_previous & 1 << gap,
        }
        for from in (0..to - 1).rev() {
            if jump_from(from) > longest {
                break;
            }
            landed |= may_leave[from] & 1 << jump_from(from);
        }
        leaves_previous = landed >> 1 | landed | landed << 1;
        may_leave[to] = leaves_previous;
        longest += (landed >> longest) as u32;
    }
    landed != 0
}

const NEVER: u8 = u8::MAX;

/// The fewest jumps to each state, by stone and then by last jump. Of repeats, the first stone
/// stands for all.
pub struct Table<'a> {
    stones: &'a [i32],
    fewest: [[u8; MOST_STONES + 1]; MOST_STONES],
}

impl<'a> Table<'a> {
    pub fn new(stones: &'a [i32]) -> Result<Self, Error> {
        scan::check_order(stones, 0)?;
        let mut table = Self { stones, fewest: [[NEVER; MOST_STONES + 1]; MOST_STONES] };
        table.fewest[0][0] = 0;
        for to in (1..stones.len()).filter(|&to| stones[to] > stones[to - 1]) {
            let jumps =
                (0..to).rev().map(|from| (from, stones[to].abs_diff(stones[from]) as usize));
            for (from, jump) in jumps.take_while(|&(_, jump)| jump <= to) {
                let before =
                    table.fewest[from][jump - 1..=jump + 1].iter().fold(NEVER, |a, &b| a.min(b));
                table.fewest[to][jump] = before.saturating_add(1);
            }
        }
        Ok(table)
    }

    fn row(&self, stone: i32) -> &[u8] {
        &self.fewest[self.stones.partition_point(|&other| other < stone)]
    }

    pub fn reaches(&self, stone: i32) -> bool {
        self.row(stone).iter().any(|&jumps| jumps != NEVER)
    }

    /// A shortest route, at the end of `room`. Empty if there is none.
    pub fn route<'r>(&self, room: &'r mut [i32; MOST_STONES]) -> &'r [i32] {
        let (mut stone, mut start) = (self.stones[self.stones.len() - 1], MOST_STONES);
        let mut choices = 0..MOST_STONES;
        loop {
            let row = self.row(stone);
            let Some(jump) =
                choices.filter(|&jump| row[jump] != NEVER).min_by_key(|&jump| row[jump])
            else {
                return &[];
            };
            start -= 1;
            room[start] = stone;
            if jump == 0 {
                return &room[start..];
            }
            (stone, choices) = (stone - jump as i32, jump - 1..jump + 2);
        }
    }
}
