//! The rules of the game: which jump may follow which, how the frog starts, and the two bounds on a
//! jump that follow from them. The solvers ask here.

use std::ops::RangeInclusive;

/// The shortest jump that may follow this one.
#[inline(always)]
pub fn shortest_after(jump: u32) -> u32 {
    jump.max(2) - 1
}

/// The longest jump that may follow this one.
#[inline(always)]
pub fn longest_after(jump: u32) -> u32 {
    jump + 1
}

/// The jumps that may follow this one. The rule reads the same backward.
#[inline(always)]
pub fn jumps_after(jump: u32) -> RangeInclusive<u32> {
    shortest_after(jump)..=longest_after(jump)
}

/// The same rule for a set of jumps, a bit each. It may add a jump of 0, which goes nowhere.
#[inline(always)]
pub fn within_one_of(jumps: u64) -> u64 {
    (jumps >> 1) | jumps | (jumps << 1)
}

/// 1 + 2 + ... + `jump`: the least distance in which a standing frog makes a jump this long.
#[inline(always)]
pub const fn run_up(jump: u32) -> u64 {
    jump as u64 * (jump as u64 + 1) / 2
}

/// The inverse of [`run_up`], rounded down.
const fn longest_in(distance: u64) -> u32 {
    (((8 * distance + 1).isqrt() - 1) / 2) as u32
}

/// No jump that lands is longer, from any start.
pub const LONGEST_JUMP: u32 = longest_in(run_up(Start::MAX_LAST_JUMP) + u32::MAX as u64);

/// Quicker than [`longest_in`], and the same or 1 above that.
#[inline(always)]
fn jump_with_run_up(distance: u64) -> u32 {
    // Signed, since that converts in one instruction.
    ((2 * distance) as i64 as f64).sqrt() as u32
}

/// The furthest that the frog gets in `count` more jumps after `jump`, speeding up at each.
#[inline(always)]
pub fn furthest_in(count: u32, jump: u32) -> u64 {
    u64::from(count) * u64::from(jump) + run_up(count)
}

/// The fewest jumps after `jump` that cover `distance`, speeding up at each.
pub fn fewest_jumps_over(distance: u32, jump: u32) -> u32 {
    // The frog is close to the end when it makes the longest jump of all.
    let longest = *jumps_within(distance, jump).end();
    let mut count = (longest - jump).saturating_sub(1);
    while furthest_in(count, jump) < distance.into() {
        count += 1;
    }
    count
}

/// Holds every jump that can land within `distance` of where `jump` landed. The rule reads the same
/// backward, so it also holds every jump that took off within `distance` before `jump` did.
pub fn jumps_within(distance: u32, jump: u32) -> RangeInclusive<u32> {
    let distance = u64::from(distance);
    let after_braking = run_up(jump.saturating_sub(1)).saturating_sub(distance);
    jump_with_run_up(after_braking)..=jump_with_run_up(run_up(jump) + distance)
}

/// How the frog came to be on the first stone.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    last_jump: u32,
}

impl Start {
    /// As if after a jump of 0, which only a jump of 1 may follow.
    pub const STANDING: Self = Self { last_jump: 0 };

    /// The longest jump that a standing start allows in the range of `i32`.
    pub const MAX_LAST_JUMP: u32 = longest_in(u32::MAX as u64);

    /// After a jump of this length, if there can be one.
    #[inline(always)]
    pub fn after(last_jump: u32) -> Option<Self> {
        (last_jump <= Self::MAX_LAST_JUMP).then_some(Self { last_jump })
    }

    /// The jump that landed on the first stone.
    #[inline(always)]
    pub fn last_jump(self) -> u32 {
        self.last_jump
    }

    #[inline(always)]
    pub fn allows_first(self, jump: u32) -> bool {
        jumps_after(self.last_jump).contains(&jump)
    }

    /// The first bound. Each jump passes a stone, and is at most 1 longer than the one before. So
    /// none that lands on the stone with this index is longer than this.
    #[inline(always)]
    pub fn longest_by_index(self, index: usize) -> usize {
        self.last_jump as usize + index
    }

    /// The second bound. Changing speed takes a jump of each length on the way, so the frog covers
    /// at least this distance before it takes off on `jump`.
    #[inline(always)]
    pub fn distance_before(self, jump: u32) -> u64 {
        if jump > self.last_jump {
            run_up(jump - 1) - run_up(self.last_jump)
        } else {
            run_up(self.last_jump.saturating_sub(1)).saturating_sub(run_up(jump))
        }
    }

    /// Whether both bounds allow this jump, or a longer one, to land by this stone.
    #[inline(always)]
    pub fn may_span(self, gap: u32, index: usize, distance: u32) -> bool {
        gap as usize <= self.longest_by_index(index)
            && run_up(gap) <= run_up(self.last_jump) + u64::from(distance)
    }

    /// Both bounds: holds every jump that lands by the stone with this index and distance.
    #[inline]
    pub fn jumps_by(self, index: usize, distance: u32) -> RangeInclusive<u32> {
        let by_distance = jumps_within(distance, self.last_jump);
        let shortest = self.last_jump.saturating_sub(index as u32).max(*by_distance.start());
        let longest = self.longest_by_index(index).min(*by_distance.end() as usize);
        shortest..=longest as u32
    }
}
