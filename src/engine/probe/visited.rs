//! A cache of the states that a search has visited. It forgets, which costs time but never the
//! answer: jumps go one way, so a search cannot loop.

use crate::engine::limits::{Buffer, Limits};
use crate::engine::map::HASH_FACTOR;
use crate::engine::rules;
use crate::error::Error;

/// A small river gets a small cache, which is quick to set up.
const STONES_PER_SLOT: usize = 16;
const LEAST_SLOTS: usize = 32;
/// 32 KiB, which stays in the processor's first cache.
const MOST_SLOTS: usize = 1 << 12;
const _: () = assert!(MOST_SLOTS.is_power_of_two(), "a slot is picked by a mask");
const HASH_SHIFT: u32 = u64::BITS - MOST_SLOTS.ilog2();

/// A key is, from the top, an era, a jump and an index. A search tries jumps that land, and a
/// gap may offer it one that is 1 longer.
const JUMP_BITS: u32 = (rules::LONGEST_JUMP + 1).ilog2() + 1;
const ONE_ERA: u64 = 1 << (JUMP_BITS + u32::BITS);

pub struct Visited<'a> {
    keys: Buffer<'a, u64>,
    /// Keys of another era match nothing, so a new era empties the cache. It is never 0.
    era: u64,
}

impl<'a> Visited<'a> {
    pub fn new(stones: usize, limits: &mut Limits<'a>) -> Result<Self, Error> {
        let slots = (stones / STONES_PER_SLOT).clamp(LEAST_SLOTS, MOST_SLOTS).next_power_of_two();
        Ok(Self { keys: limits.filled(0, slots)?, era: ONE_ERA })
    }

    pub fn clear(&mut self) {
        self.era = self.era.checked_add(ONE_ERA).unwrap_or_else(|| {
            self.keys.fill(0);
            ONE_ERA
        });
    }

    #[inline(always)]
    pub fn view(&mut self) -> VisitedView<'_> {
        VisitedView { keys: &mut self.keys, era: self.era }
    }
}

/// The same as a plain slice, which a hot loop can keep in registers.
pub struct VisitedView<'v> {
    keys: &'v mut [u64],
    era: u64,
}

impl VisitedView<'_> {
    /// Puts a state in the cache, and tells whether it was there.
    #[inline(always)]
    pub fn revisits(&mut self, index: u32, jump: u32) -> bool {
        debug_assert!(jump < 1 << JUMP_BITS);
        let key = self.era | (u64::from(jump) << u32::BITS) | u64::from(index);
        let hash = (key.wrapping_mul(HASH_FACTOR) >> HASH_SHIFT) as usize;
        let slot = hash & (self.keys.len() - 1);
        std::mem::replace(&mut self.keys[slot], key) == key
    }
}
