//! The sweep of a river on which every jump is in the first band. Such a jump comes down in its own
//! word or the next, so one band of lanes on the stack is all the memory that it needs.

use super::lanes::{self, JUMPS_PER_BAND, PaddedBand, bit_of, word_of};
use crate::engine::cpu::Cpu;
use crate::engine::river::River;
use std::ops::Range;

/// It runs in one go, and with more stones than this the probe is mostly quicker.
const MOST_STONES: usize = 512;

/// With stones on this share of the positions, a search meets many dead ends. On fuller ground it
/// hardly turns back, and on emptier ground it has few choices and the sweep many words.
const PATCHY_PERCENT: Range<u64> = 35..65;
/// Nor has it choices on evenly spaced stones, however close. So some must be adjacent.
const MOST_STONES_PER_ADJACENT: usize = 4;

/// Whether [`crosses`] takes this river.
pub fn fits(river: River<'_>) -> bool {
    river.stones.len() <= MOST_STONES && (*river.possible_jumps().end() as usize) < JUMPS_PER_BAND
}

/// Whether it takes this river, and the probe is not worth a try.
#[inline]
pub fn beats_the_probe(river: River<'_>) -> bool {
    let percent_stones = 100 * river.stones.len() as u64 / (u64::from(river.span()) + 1);
    PATCHY_PERCENT.contains(&percent_stones) && fits(river) && has_clumps(river.stones)
}

fn has_clumps(stones: &[i32]) -> bool {
    let gaps = stones.iter().zip(&stones[1..]).map(|(&before, &stone)| stone.wrapping_sub(before));
    let adjacent: u32 = gaps.map(|gap| u32::from(gap == 1)).sum();
    adjacent as usize * MOST_STONES_PER_ADJACENT >= stones.len()
}

#[inline(never)]
pub fn crosses(cpu: Cpu, river: River<'_>) -> bool {
    debug_assert!(fits(river));
    cpu.run(
        #[inline(always)]
        || {
            let mut band: PaddedBand = [0; JUMPS_PER_BAND + 2];
            band[river.start.last_jump() as usize + 1] = bit_of(0);
            let mut ahead = river.stones;
            lanes::hop_until_settled(cpu, &mut band, take_word(river, &mut ahead, 0));
            for word in 1..=word_of(river.span()) {
                let stones = take_word(river, &mut ahead, word);
                if !carry(&mut band, stones) {
                    return false;
                }
                lanes::hop_until_settled(cpu, &mut band, stones);
            }
            lanes::any_lane(&band) & bit_of(river.span()) != 0
        },
    )
}

/// Takes one word's stones off the front of `ahead`, and returns their positions.
#[inline(always)]
fn take_word(river: River<'_>, ahead: &mut &[i32], word: usize) -> u64 {
    let count = ahead.partition_point(|&stone| word_of(river.offset(stone)) <= word);
    let (stones, rest) = ahead.split_at(count);
    *ahead = rest;
    stones.iter().fold(0, |all, &stone| all | bit_of(river.offset(stone)))
}

/// Moves on to the next word, which has these stones. Whether any jump lands there.
#[inline(always)]
fn carry(band: &mut PaddedBand, stones: u64) -> bool {
    let mut landings = [0; JUMPS_PER_BAND];
    for (jump, positions) in landings.iter_mut().enumerate() {
        *positions = lanes::far_landings(band, jump) & stones;
    }
    band[1..=JUMPS_PER_BAND].copy_from_slice(&landings);
    lanes::any_lane(&landings) != 0
}
