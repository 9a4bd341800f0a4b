//! For each state that A* has taken, the jump before it.

use super::solver::Route;
use crate::engine::limits::Limits;
use crate::engine::map::Map;
use crate::engine::river::River;
use crate::error::Error;

/// A state's code is 0 until it is taken, and then 1, 2 or 3 for a shorter, equal or longer jump.
const CODE_BITS: u32 = 2;
const CODE_MASK: u64 = (1 << CODE_BITS) - 1;
const CODE_OF_EQUAL: u32 = 2;

/// Neighbouring positions with the same jump share an entry.
const CODES_PER_ENTRY: u32 = u64::BITS / CODE_BITS;

const FIRST_SLOTS: usize = 64;
/// A look-up costs more once the map has outgrown the processor's cache, at about 1 MiB.
const MOST_CACHED_ENTRIES: usize = 1 << 15;
const WORK_PER_LOOK_UP: usize = 8;
const WORK_PER_SLOW_LOOK_UP: usize = 24;

pub struct Predecessors<'a> {
    codes: Map<'a, u64>,
}

/// A state's entry, and the place of its code there.
#[inline(always)]
fn locate(offset: u32, jump: u32) -> (u64, u32) {
    let key = (u64::from(jump) << u32::BITS) | u64::from(offset / CODES_PER_ENTRY);
    (key, offset % CODES_PER_ENTRY * CODE_BITS)
}

impl<'a> Predecessors<'a> {
    pub fn new(limits: &mut Limits<'a>) -> Result<Self, Error> {
        Ok(Self { codes: Map::new(FIRST_SLOTS, limits)? })
    }

    #[inline(always)]
    fn work_per_look_up(&self) -> usize {
        if self.codes.len() <= MOST_CACHED_ENTRIES {
            WORK_PER_LOOK_UP
        } else {
            WORK_PER_SLOW_LOOK_UP
        }
    }

    /// Takes a state. `false` if it has been taken before.
    #[inline(always)]
    pub fn record(
        &mut self,
        offset: u32,
        jump: u32,
        previous: u32,
        limits: &mut Limits<'a>,
    ) -> Result<bool, Error> {
        debug_assert!(previous.abs_diff(jump) <= 1);
        let (key, shift) = locate(offset, jump);
        limits.progress.spend(self.work_per_look_up())?;
        let codes = self.codes.entry(key, limits)?;
        if (*codes >> shift) & CODE_MASK != 0 {
            return Ok(false);
        }
        *codes |= u64::from(previous + CODE_OF_EQUAL - jump) << shift;
        Ok(true)
    }

    /// Walks back from the last stone, which was reached by `jump` after `jumps` in all.
    pub fn trace(
        &mut self,
        river: River<'_>,
        mut jump: u32,
        jumps: usize,
        limits: &mut Limits<'a>,
    ) -> Result<Route<'a>, Error> {
        let mut route = limits.filled(river.stones[0], jumps + 1)?;
        let mut stone = river.stones[river.last()];
        for landing in route[1..].iter_mut().rev() {
            *landing = stone;
            let (key, shift) = locate(river.offset(stone), jump);
            let codes = self.codes.get_mut(key).expect("each state on the route was taken");
            let code = (*codes >> shift) & CODE_MASK;
            stone -= jump as i32;
            jump = jump + code as u32 - CODE_OF_EQUAL;
            limits.progress.spend(self.work_per_look_up())?;
        }
        Ok(route)
    }
}
