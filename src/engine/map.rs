//! A hash map with open addressing, since the standard one cannot be held to a memory limit.

use super::limits::{Buffer, Limits};
use crate::error::Error;

/// 2^64 over the golden ratio: its multiples spread evenly over the high bits.
pub const HASH_FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;

const UNUSED: u64 = u64::MAX;
/// In eighths. A fuller map is smaller, but its searches are longer.
const MOST_LOAD: usize = 5;
const _: () = assert!(MOST_LOAD < 7, "a look-up ends only at an unused slot");
const WORK_PER_MOVE: usize = 32;

pub struct Map<'a, V> {
    /// A power of two of them.
    slots: Buffer<'a, (u64, V)>,
    used: usize,
    /// Leaves of a hash the bits that pick a slot.
    shift: u32,
}

impl<'a, V: Copy + Default> Map<'a, V> {
    pub fn new(slots: usize, limits: &mut Limits<'a>) -> Result<Self, Error> {
        debug_assert!(slots.is_power_of_two() && slots >= 8);
        Ok(Self {
            slots: limits.filled((UNUSED, V::default()), slots)?,
            used: 0,
            shift: u64::BITS - slots.ilog2(),
        })
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.used
    }

    #[inline(always)]
    pub fn get_mut(&mut self, key: u64) -> Option<&mut V> {
        let (found, value) = self.slot(key);
        (*found == key).then_some(value)
    }

    /// The key's value, which starts as the default.
    #[inline(always)]
    pub fn entry(&mut self, key: u64, limits: &mut Limits<'a>) -> Result<&mut V, Error> {
        if self.used > self.slots.len() / 8 * MOST_LOAD {
            self.grow(limits)?;
        }
        let place = self.place(key);
        let (found, value) = &mut self.slots[place];
        self.used += usize::from(*found == UNUSED);
        *found = key;
        Ok(value)
    }

    #[inline(always)]
    fn slot(&mut self, key: u64) -> &mut (u64, V) {
        let place = self.place(key);
        &mut self.slots[place]
    }

    /// The slot that holds `key`, or the unused one where it belongs.
    #[inline(always)]
    fn place(&self, key: u64) -> usize {
        debug_assert!(key != UNUSED);
        // One multiplication would pile up stones that lie a Fibonacci number apart.
        let mixed = key.wrapping_mul(HASH_FACTOR).swap_bytes().wrapping_mul(HASH_FACTOR);
        let mut place = (mixed >> self.shift) as usize;
        while self.slots[place].0 != key && self.slots[place].0 != UNUSED {
            place = (place + 1) & (self.slots.len() - 1);
        }
        place
    }

    #[cold]
    fn grow(&mut self, limits: &mut Limits<'a>) -> Result<(), Error> {
        let larger = limits.filled((UNUSED, V::default()), 2 * self.slots.len())?;
        let old = std::mem::replace(&mut self.slots, larger);
        self.shift -= 1;
        for &(key, value) in old.iter().filter(|(key, _)| *key != UNUSED) {
            *self.slot(key) = (key, value);
            limits.progress.spend(WORK_PER_MOVE)?;
        }
        Ok(())
    }
}
