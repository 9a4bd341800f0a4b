//! Ascending stones, and the jumps between them.

use super::rules::{self, Start};
use crate::error::Error;
use std::ops::RangeInclusive;

/// An index, or a count of jumps, then fits in 31 bits.
pub const MAX_STONES: usize = i32::MAX as usize;

/// Stones that a search looks at one by one, which is quickest when it starts close.
const SHORT_WALK: usize = 16;
/// How much each stride of a gallop is longer than the one before.
const GALLOP_GROWTH: usize = 4;
/// What a gallop costs, and what more each time that the stones it passes double.
const WORK_PER_GALLOP: usize = 8;
const WORK_PER_DOUBLING: usize = 3;

/// Whether a river may have this many stones.
#[inline]
pub fn check_len(len: usize) -> Result<(), Error> {
    match len {
        0 => Err(Error::Empty),
        1..=MAX_STONES => Ok(()),
        _ => Err(Error::TooManyStones),
    }
}

/// At least one stone, in ascending order; repeats are allowed. A river that is not `FORWARD` is
/// seen from the far bank: index 0 is its last stone.
#[derive(Clone, Copy)]
pub struct River<'a, const FORWARD: bool = true> {
    pub stones: &'a [i32],
    pub start: Start,
}

/// The frog, just landed.
#[derive(Clone, Copy, Default)]
pub struct State {
    pub index: u32,
    pub jump: u32,
    /// How many indices the jump moved on: a good guess at where the next one lands.
    pub stride: u32,
}

impl<'a> River<'a> {
    pub fn new(stones: &'a [i32], start: Start) -> Self {
        debug_assert!(!stones.is_empty() && stones.is_sorted());
        Self { stones, start }
    }

    pub fn reversed(self) -> River<'a, false> {
        River { stones: self.stones, start: self.start }
    }

    /// The part from the stone with this index on.
    pub fn onward(self, index: usize, start: Start) -> Self {
        Self { stones: &self.stones[index..], start }
    }

    /// The frog on the first stone.
    pub fn first_state(self) -> State {
        State { index: 0, jump: self.start.last_jump(), stride: 0 }
    }

    /// A stone's distance from the first.
    #[inline(always)]
    pub fn offset(self, stone: i32) -> u32 {
        stone.wrapping_sub(self.stones[0]) as u32
    }

    /// The distance from the first stone to the last.
    #[inline(always)]
    pub fn span(self) -> u32 {
        self.offset(self.stones[self.last()])
    }

    /// The distance from the frog to the last stone.
    #[inline(always)]
    pub fn left_after(self, state: State) -> u32 {
        self.stones[self.last()].wrapping_sub(self.stones[state.index as usize]) as u32
    }

    /// The index just past the last stone within `distance` of this one.
    #[inline(always)]
    pub fn end_of_reach(self, index: usize, distance: u32, guess: usize) -> usize {
        let beyond = self.at(index) + i64::from(distance) + 1;
        if beyond > self.at(self.last()) {
            return self.stones.len();
        }
        self.counted_seek(beyond, guess, &mut 0)
    }

    /// No jump that lands on this stone is longer.
    #[inline]
    pub fn longest_jump(self, index: usize) -> u32 {
        *self.start.jumps_by(index, self.offset(self.stones[index])).end()
    }

    /// Holds every jump that lands anywhere, the start's own included.
    #[inline]
    pub fn possible_jumps(self) -> RangeInclusive<u32> {
        self.start.jumps_by(self.last(), self.span())
    }
}

impl<const FORWARD: bool> River<'_, FORWARD> {
    #[inline(always)]
    pub fn last(self) -> usize {
        self.stones.len() - 1
    }

    /// A stone's position, on an axis that points the way the river is seen.
    #[inline(always)]
    pub fn at(self, index: usize) -> i64 {
        if FORWARD {
            self.stones[index].into()
        } else {
            -i64::from(self.stones[self.last() - index])
        }
    }

    /// The first stone at or past `position`. It is cheap when `guess` is close.
    #[inline(never)]
    pub fn seek(self, position: i64, guess: usize) -> usize {
        self.counted_seek(position, guess, &mut 0)
    }

    /// The same for a hot loop, adding to `work` what a bad guess costs.
    #[inline(always)]
    fn counted_seek(self, position: i64, guess: usize, work: &mut usize) -> usize {
        debug_assert!(self.at(0) < position && position <= self.at(self.last()));
        let guess = guess.min(self.last());
        let mut index = guess;
        if self.at(index) < position {
            while index < guess + SHORT_WALK {
                index += 1;
                if self.at(index) >= position {
                    return index;
                }
            }
        } else {
            while index + SHORT_WALK > guess {
                if self.at(index - 1) < position {
                    return index;
                }
                index -= 1;
            }
        }
        self.gallop(position, index, work)
    }

    /// [`River::seek`], in logarithmic time however bad the guess.
    #[inline(always)]
    fn gallop(self, position: i64, guess: usize, work: &mut usize) -> usize {
        Self::gallop_in(self.stones, position, guess, work)
    }

    /// A slice is passed in registers. A whole river would be copied at each step of a hot loop.
    #[inline(never)]
    fn gallop_in(stones: &[i32], position: i64, guess: usize, work: &mut usize) -> usize {
        let river = River::<FORWARD> { stones, start: Start::STANDING };
        let mut low = guess;
        let mut high = guess;
        let mut stride = SHORT_WALK;
        while river.at(high) < position {
            low = high;
            high = river.last().min(high.saturating_add(stride));
            stride = stride.saturating_mul(GALLOP_GROWTH);
        }
        while river.at(low) >= position {
            high = low;
            low = low.saturating_sub(stride);
            stride = stride.saturating_mul(GALLOP_GROWTH);
        }
        while high - low > 1 {
            let middle = low.midpoint(high);
            if river.at(middle) < position {
                low = middle;
            } else {
                high = middle;
            }
        }
        *work += WORK_PER_GALLOP + WORK_PER_DOUBLING * (high.abs_diff(guess) + 1).ilog2() as usize;
        high
    }

    /// The first stone past this one and its repeats. Here and below, gallops add to `work`.
    #[inline(always)]
    pub fn next_position(self, index: usize, work: &mut usize) -> Option<usize> {
        if index + 1 >= self.stones.len() {
            return None;
        }
        if self.at(index + 1) > self.at(index) {
            return Some(index + 1);
        }
        let is_last = self.at(index) == self.at(self.last());
        (!is_last).then(|| self.gallop(self.at(index) + 1, index, work))
    }

    /// The state after the shortest legal jump from `state`. Of repeated stones it takes the first.
    #[inline(always)]
    pub fn slowest_after(self, state: State, work: &mut usize) -> Option<State> {
        self.slowest_of_at_least(rules::shortest_after(state.jump), state, work)
    }

    /// The same among the jumps that are at least `shortest` long.
    #[inline(always)]
    pub fn slowest_of_at_least(
        self,
        shortest: u32,
        state: State,
        work: &mut usize,
    ) -> Option<State> {
        debug_assert!(rules::jumps_after(state.jump).contains(&shortest));
        let from = state.index as usize;
        let takeoff = self.at(from);
        let nearest = takeoff + i64::from(shortest);
        if nearest > self.at(self.last()) {
            return None;
        }
        let to = self.counted_seek(nearest, from + state.stride as usize, work);
        let jump = (self.at(to) - takeoff) as u32;
        let next = State { index: to as u32, jump, stride: (to - from) as u32 };
        (jump <= rules::longest_after(state.jump)).then_some(next)
    }

    /// The state after the next longer legal jump from `state` than the one that led to `slower`.
    #[inline(always)]
    pub fn faster_after(self, state: State, slower: State, work: &mut usize) -> Option<State> {
        let passed = slower.index as usize;
        let to = self.next_position(passed, work)?;
        let jump = i64::from(slower.jump) + (self.at(to) - self.at(passed));
        let next = State { index: to as u32, jump: jump as u32, stride: to as u32 - state.index };
        (jump <= rules::longest_after(state.jump).into()).then_some(next)
    }
}
