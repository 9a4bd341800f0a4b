//! The route with the fewest jumps, by A* search.
//!
//! The estimate for a state is the jumps that it would still need if it sped up at every one. No
//! frog does better, and one jump lowers the estimate by 1 at most. So when states are taken in
//! order of jumps made plus estimate, each is first taken by a shortest way to it.

use super::Meter;
use super::meter::Stage;
use super::river::{River, State, run_up};
use crate::error::Error;

const WORK_PER_STEP: usize = 32;

#[derive(Clone, Copy)]
struct Candidate {
    state: State,
    /// The jump before `state.jump`.
    previous: u32,
    estimate: u32,
}

/// A shortest route, or nothing if there is none.
pub fn shortest(river: River<'_>, meter: &mut Meter<'_>) -> Result<Vec<i32>, Error> {
    meter.begin(Stage::Route, river.stones.len());
    let offset = |state: State| river.offset(river.stones[state.index as usize]);
    let span = river.offset(river.stones[river.last()]);
    let mut ways = Ways { slots: meter.filled((0, 0), 64)?, used: 0 };
    let estimate = (0..).find(|&jumps| run_up(jumps) >= span.into()).unwrap_or(0);
    // A jump raises the total by 0, 1 or 2, so three stacks make the priority queue.
    let mut stacks: [Vec<Candidate>; 3] = Default::default();
    meter.reserve(&mut stacks[0], 64)?;
    stacks[0].push(Candidate { state: State::default(), previous: 0, estimate });
    let mut total = estimate as usize;
    while stacks.iter().any(|stack| !stack.is_empty()) {
        while let Some(Candidate { state, previous, estimate }) = stacks[0].pop() {
            meter.spend(WORK_PER_STEP, state.index as usize)?;
            if !ways.record(offset(state), state.jump, previous, meter)? {
                continue;
            }
            if offset(state) == span {
                return ways.trace(river, state.jump, total, meter);
            }
            for stack in &mut stacks {
                meter.reserve(stack, 3)?;
            }
            let first = stacks[0].len();
            let mut choice = river.slowest_after(state);
            while let Some(next) = choice {
                choice = river.faster_after(state, next);
                let left = u64::from(span - offset(next));
                let falls_short =
                    |jumps| u64::from(jumps) * u64::from(next.jump) + run_up(jumps) < left;
                let rise = u32::from(falls_short(estimate - 1)) + u32::from(falls_short(estimate));
                let estimate = estimate - 1 + rise;
                stacks[rise as usize].push(Candidate {
                    state: next,
                    previous: state.jump,
                    estimate,
                });
            }
            // Among equals take the slowest: it has the least distance to spare, and to lose later.
            stacks[0][first..].reverse();
        }
        stacks.rotate_left(1);
        total += 1;
    }
    Ok(Vec::new())
}

/// For each state taken, the jump before it. An open-addressing table, since the size of the
/// standard one cannot be held to a limit. A slot holds a key, and two bits for each of 32
/// neighbouring positions: 0 if not taken, or else `previous + 2 - jump`.
struct Ways {
    slots: Vec<(u64, u64)>,
    used: usize,
}

impl Ways {
    fn key(offset: u32, jump: u32) -> u64 {
        u64::from(jump) << 32 | u64::from(offset / 32)
    }

    /// The slot that holds `key`, or the empty one where it belongs.
    #[inline]
    fn slot(&mut self, key: u64) -> &mut (u64, u64) {
        let mut at =
            (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - self.slots.len().ilog2())) as usize;
        while self.slots[at].1 != 0 && self.slots[at].0 != key {
            at = (at + 1) & (self.slots.len() - 1);
        }
        &mut self.slots[at]
    }

    /// Takes a state, unless it has been taken before.
    #[inline]
    fn record(
        &mut self,
        offset: u32,
        jump: u32,
        previous: u32,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Error> {
        if self.used > self.slots.len() / 8 * 5 {
            self.grow(meter)?;
        }
        let (key, shift) = (Self::key(offset, jump), offset % 32 * 2);
        let slot = self.slot(key);
        let codes = slot.1;
        if codes >> shift & 3 != 0 {
            return Ok(false);
        }
        *slot = (key, codes | u64::from(previous + 2 - jump) << shift);
        self.used += usize::from(codes == 0);
        Ok(true)
    }

    #[cold]
    fn grow(&mut self, meter: &mut Meter<'_>) -> Result<(), Error> {
        let larger = meter.filled((0, 0), 2 * self.slots.len())?;
        let old = std::mem::replace(&mut self.slots, larger);
        for &(key, codes) in old.iter().filter(|slot| slot.1 != 0) {
            *self.slot(key) = (key, codes);
            meter.spend(WORK_PER_STEP, 0)?;
        }
        meter.release(old);
        Ok(())
    }

    /// Walks back from the last stone, which was reached by `jump` after `jumps` in all.
    fn trace(
        &mut self,
        river: River<'_>,
        mut jump: u32,
        jumps: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<i32>, Error> {
        let mut route = meter.filled(0, jumps + 1)?;
        let mut stone = river.stones[river.last()];
        for landing in route.iter_mut().rev() {
            *landing = stone;
            let offset = river.offset(stone);
            let code = self.slot(Self::key(offset, jump)).1 >> (offset % 32 * 2) & 3;
            (stone, jump) = (stone - jump as i32, jump + code as u32 - 2);
            meter.spend(WORK_PER_STEP, 0)?;
        }
        Ok(route)
    }
}
