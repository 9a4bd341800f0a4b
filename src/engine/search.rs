//! A depth-first search for the far bank, in either direction, that can pause and resume.

use super::Meter;
use super::river::{River, State, run_up};
use crate::error::Error;

/// Steps taken between two looks at the budget.
const BURST: usize = 16;
const WORK_PER_STEP: usize = 16;
/// The stack forgets its older half at this size, which keeps its memory small on any river.
const MOST_PENDING: usize = 1 << 18;
const MOST_CACHED: usize = 1 << 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is a way to the far bank.
    Arrived,
    /// There is none.
    Dead,
    /// Unknown: the search stopped gaining ground, or ran out of credit.
    Stalled,
}

/// How many steps that gain no ground are worth taking before the sweep takes over.
pub struct Budget {
    /// In all. It grows with the ground covered, which would cost the sweep time too.
    pub credit: usize,
    /// In a row, by one search.
    pub patience: usize,
}

pub struct Search<'a, const FORWARD: bool> {
    river: River<'a, FORWARD>,
    pending: Vec<State>,
    forgot_some: bool,
    /// A lossy cache of visited states. Jumps go one way, so a miss costs time but cannot loop.
    visited: Vec<u64>,
    /// The index of the furthest stone landed on, from any start.
    pub furthest: usize,
}

impl<'a, const FORWARD: bool> Search<'a, FORWARD> {
    pub fn new(river: River<'a, FORWARD>, meter: &mut Meter<'_>) -> Result<Self, Error> {
        let visited = meter.filled(0, (river.last() / 4).next_power_of_two().min(MOST_CACHED))?;
        let mut pending = Vec::new();
        meter.reserve(&mut pending, 256)?;
        Ok(Self { river, pending, forgot_some: false, visited, furthest: 0 })
    }

    /// Starts afresh from `state`. The cache survives only if all that is in it is known dead.
    pub fn start(&mut self, state: State) {
        if !self.pending.is_empty() || self.forgot_some {
            self.visited.fill(0);
        }
        self.pending.clear();
        self.pending.push(state);
        (self.forgot_some, self.furthest) = (false, self.furthest.max(state.index as usize));
    }

    /// Searches on, until the outcome is known or the budget says to stop.
    pub fn run(&mut self, budget: &mut Budget, meter: &mut Meter<'_>) -> Result<Outcome, Error> {
        let mut stalled = 0;
        while stalled < budget.patience && budget.credit > 0 {
            if self.pending.len() + 2 * BURST > MOST_PENDING {
                self.pending.drain(..MOST_PENDING / 2);
                self.forgot_some = true;
            }
            meter.reserve(&mut self.pending, 2 * BURST)?;
            let before = self.furthest;
            let (outcome, wasted) = self.burst();
            if FORWARD {
                // The sweep would pay for each stone, and more for each word that holds any.
                let stones = self.furthest - before;
                let words = (self.river.at(self.furthest) - self.river.at(before)) as usize / 64;
                budget.credit = budget.credit.saturating_add(stones / 8 + 4 * words.min(stones));
            }
            budget.credit = budget.credit.saturating_sub(wasted);
            stalled = if self.furthest > before { 0 } else { stalled + wasted };
            meter.spend(BURST * WORK_PER_STEP, self.furthest)?;
            match outcome {
                Outcome::Stalled => {}
                Outcome::Dead if self.forgot_some => break,
                _ => return Ok(outcome),
            }
        }
        Ok(Outcome::Stalled)
    }

    /// Whether to try the slowest jump first. Speed gets across soonest, but a fast frog rarely
    /// hits one given stone. Backward it must end on a jump of 1, and where stones are missing
    /// that takes several times `jump²` positions. The factors are tuned.
    #[inline(always)]
    fn brakes(jump: u32, left: u64) -> bool {
        u64::from(jump).pow(2) > if FORWARD { left * 3 / 2 + 144 } else { left / 4 }
    }

    /// Takes a few steps. Also returns how many of them gained no ground.
    #[inline(never)]
    fn burst(&mut self) -> (Outcome, usize) {
        let Self { river, pending, visited, .. } = self;
        let (river, visited) = (*river, &mut visited[..]);
        let (mut furthest, mut steps, mut wasted) = (self.furthest, 0, 0);
        let outcome = 'search: loop {
            let Some(mut state) = pending.pop() else { break Outcome::Dead };
            loop {
                let left = (river.at(river.last()) - river.at(state.index as usize)) as u64;
                // Backward, the far bank is the start: the frog needs room to gain this speed.
                if !FORWARD && run_up(state.jump - 1) > left {
                    break;
                }
                if left == 0 || steps == BURST {
                    pending.push(state);
                    break 'search if left == 0 { Outcome::Arrived } else { Outcome::Stalled };
                }
                steps += 1;
                // New ground cannot be in the cache. Leaving it out costs one more visit at most.
                if state.index as usize > furthest {
                    furthest = state.index as usize;
                } else {
                    wasted += 1;
                    if revisits(visited, left, state.jump) {
                        break;
                    }
                }
                let Some(mut best) = river.slowest_after(state) else { break };
                if let Some(faster) = river.faster_after(state, best) {
                    if Self::brakes(state.jump, left) {
                        if let Some(fastest) = river.faster_after(state, faster) {
                            pending.push(fastest);
                        }
                        pending.push(faster);
                    } else {
                        pending.push(std::mem::replace(&mut best, faster));
                        if let Some(fastest) = river.faster_after(state, faster) {
                            pending.push(std::mem::replace(&mut best, fastest));
                        }
                    }
                }
                state = best;
            }
        };
        self.furthest = furthest;
        (outcome, wasted)
    }
}

/// Puts a state in the cache, and tells whether it was there. No key is 0, as `left` never is.
#[inline(always)]
fn revisits(visited: &mut [u64], left: u64, jump: u32) -> bool {
    let key = left << 32 | u64::from(jump);
    let slot = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 52) as usize & (visited.len() - 1);
    std::mem::replace(&mut visited[slot], key) == key
}
