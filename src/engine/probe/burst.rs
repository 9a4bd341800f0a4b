//! A few steps of a search, between two looks at its budget.

use super::outcome::Outcome;
use super::visited::VisitedView;
use crate::engine::river::{River, State};

/// A burst ends after this many steps that gain no ground, or this many that do.
const MOST_WASTED_STEPS: usize = 16;
const MOST_GAINING_STEPS: usize = 256;

/// A fast frog rarely hits one given stone. Going forward it brakes once the square of its jump
/// passes this many halves of the distance left; earlier arrives more surely, but in more steps.
const BRAKING_HALVES: u64 = 3;
/// Up to this jump it never brakes: a slow frog has too few choices to spare.
const SLOW_JUMP: u64 = 12;
/// Going backward it must end at the start's own speed. Where stones are missing, braking takes
/// this many positions for each unit by which the square of the jump must fall.
const BACKWARD_BRAKING_ROOM: u64 = 4;

/// Which jump a search tries first.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Always the longest.
    Eager,
    /// The longest, and near the end the shortest.
    Careful,
}

/// The search's fields as slices and numbers, which can stay in registers.
pub struct Burst<'s, const FORWARD: bool> {
    pub river: River<'s, FORWARD>,
    pub style: Style,
    pub untried: &'s mut [State],
    pub depth: usize,
    pub visited: VisitedView<'s>,
    pub first_braked: &'s mut Option<State>,
    pub furthest: usize,
    /// Steps onto a new furthest stone, and the others.
    pub gaining_steps: usize,
    pub wasted_steps: usize,
    /// What repeats and sudden changes in the ground have added to the steps.
    pub gallop_work: &'s mut usize,
}

impl<const FORWARD: bool> Burst<'_, FORWARD> {
    /// A step stacks two other jumps, and then the next may have to stack itself.
    pub const ROOM_PER_STEP: usize = 3;

    #[inline(always)]
    pub fn run(&mut self) -> Outcome {
        while self.depth > 0 {
            if self.wasted_steps >= MOST_WASTED_STEPS {
                return Outcome::Stalled;
            }
            self.depth -= 1;
            let outcome = self.dive(self.untried[self.depth]);
            if outcome != Outcome::Dead {
                return outcome;
            }
        }
        Outcome::Dead
    }

    /// Follows the best jumps from `state`, to the end, a dead end or the end of the burst.
    #[inline(always)]
    fn dive(&mut self, mut state: State) -> Outcome {
        let river = self.river;
        loop {
            let left = (river.at(river.last()) - river.at(state.index as usize)) as u64;
            if left == 0 && (FORWARD || river.start.allows_first(state.jump)) {
                return self.pause(state, Outcome::Arrived);
            }
            // Going backward, the distance left is all that the frog had to get to this speed.
            if !FORWARD && river.start.distance_before(state.jump) > left {
                self.wasted_steps += 1;
                return Outcome::Dead;
            }
            // New ground cannot be in the cache. Leaving it out costs one more visit at most.
            if state.index as usize > self.furthest {
                if self.gaining_steps == MOST_GAINING_STEPS {
                    return self.pause(state, Outcome::Stalled);
                }
                self.gaining_steps += 1;
                self.furthest = state.index as usize;
            } else {
                if self.wasted_steps >= MOST_WASTED_STEPS {
                    return self.pause(state, Outcome::Stalled);
                }
                self.wasted_steps += 1;
                if self.visited.revisits(state.index, state.jump) {
                    return Outcome::Dead;
                }
            }
            let Some(slowest) = river.slowest_after(state, self.gallop_work) else {
                return Outcome::Dead;
            };
            let Some(faster) = river.faster_after(state, slowest, self.gallop_work) else {
                state = slowest;
                continue;
            };
            state = self.choose(state, slowest, faster, left);
            if self.depth + Self::ROOM_PER_STEP > self.untried.len() {
                return self.pause(state, Outcome::Stalled);
            }
        }
    }

    #[inline(always)]
    fn pause(&mut self, state: State, outcome: Outcome) -> Outcome {
        self.push(state);
        outcome
    }

    #[inline(always)]
    fn push(&mut self, state: State) {
        self.untried[self.depth] = state;
        self.depth += 1;
    }

    /// Of two or three jumps from `state`, returns the best and stacks the others in order.
    #[inline(always)]
    fn choose(&mut self, state: State, slowest: State, faster: State, left: u64) -> State {
        if self.brakes(state.jump, left) {
            self.first_braked.get_or_insert(state);
            if let Some(fastest) = self.river.faster_after(state, faster, self.gallop_work) {
                self.push(fastest);
            }
            self.push(faster);
            return slowest;
        }
        self.push(slowest);
        let Some(fastest) = self.river.faster_after(state, faster, self.gallop_work) else {
            return faster;
        };
        self.push(faster);
        fastest
    }

    /// Whether to try the shortest jump first.
    #[inline(always)]
    fn brakes(&self, jump: u32, left: u64) -> bool {
        let most_squared = if FORWARD {
            SLOW_JUMP.pow(2) + left * BRAKING_HALVES / 2
        } else {
            u64::from(self.river.start.last_jump()).pow(2) + left / BACKWARD_BRAKING_ROOM
        };
        u64::from(jump).pow(2) > most_squared && self.style == Style::Careful
    }
}
