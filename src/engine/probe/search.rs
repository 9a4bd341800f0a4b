//! A depth-first search for one end of the river, that can pause and resume.

use super::budget::Budget;
use super::burst::{Burst, Style};
use super::outcome::{Outcome, Stop};
use super::visited::Visited;
use crate::engine::limits::{Buffer, Limits};
use crate::engine::river::{River, State};
use crate::error::Error;
use std::iter::repeat_n;

/// A step that gains no ground also asks the cache, and its branches are hard to predict.
const WORK_PER_GAINING_STEP: usize = 5;
const WORK_PER_WASTED_STEP: usize = 12;

/// The stack's first size, which suits most small rivers, and its growth after that.
const FIRST_UNTRIED: usize = 80;
const MOST_NEW_UNTRIED: usize = 1024;
/// The stack forgets its older half at this size, which keeps its memory small on any river.
const MOST_UNTRIED: usize = 1 << 17;
const _: () = assert!(FIRST_UNTRIED > Burst::<true>::ROOM_PER_STEP, "a step would not fit");

pub struct Search<'a, const FORWARD: bool> {
    river: River<'a, FORWARD>,
    style: Style,
    /// Whether the frog is known to get to where the search began, and so to wherever it gets.
    is_reachable: bool,
    /// A stack of `depth` states, and then room for more.
    untried: Buffer<'a, State>,
    depth: usize,
    forgot_some: bool,
    visited: Visited<'a>,
    /// The index of the furthest stone landed on, from any beginning.
    furthest: usize,
    /// The first state from which it chose the shortest jump.
    first_braked: Option<State>,
}

impl<'a, const FORWARD: bool> Search<'a, FORWARD> {
    #[inline(always)]
    pub fn new(
        river: River<'a, FORWARD>,
        style: Style,
        limits: &mut Limits<'a>,
    ) -> Result<Self, Error> {
        let mut untried = limits.buffer();
        untried.extend(repeat_n(State::default(), FIRST_UNTRIED))?;
        Ok(Self {
            river,
            style,
            is_reachable: false,
            untried,
            depth: 0,
            forgot_some: false,
            visited: Visited::new(river.last(), limits)?,
            furthest: 0,
            first_braked: None,
        })
    }

    /// Begins afresh from `state`. The cache survives only if all that is in it is known dead.
    pub fn begin(&mut self, state: State) {
        if self.depth > 0 || self.forgot_some {
            self.visited.clear();
        }
        self.forgot_some = false;
        self.is_reachable = false;
        self.furthest = self.furthest.max(state.index as usize);
        self.untried[0] = state;
        self.depth = 1;
    }

    /// Notes that the frog can get to where the search began, so that new ground earns credit.
    pub fn mark_reachable(&mut self) {
        self.is_reachable = true;
    }

    pub fn furthest(&self) -> usize {
        self.furthest
    }

    pub fn first_braked(&self) -> Option<State> {
        self.first_braked
    }

    /// Searches on, until the outcome is known or `patience` steps in a row gain no ground.
    pub fn run(&mut self, patience: usize, budget: &mut Budget<'_, '_>) -> Result<Outcome, Stop> {
        let mut last_gain = budget.wasted_steps();
        while budget.wasted_steps() - last_gain < patience as u64 {
            let before = self.furthest;
            let wasted_before = budget.wasted_steps();
            let outcome = self.burst(budget)?;
            if outcome != Outcome::Stalled || self.depth == 0 {
                return Ok(outcome);
            }
            budget.settle()?;
            if self.furthest > before {
                last_gain = wasted_before;
            }
        }
        Ok(Outcome::Stalled)
    }

    /// Takes a few steps, and charges them to the budget.
    #[inline(never)]
    pub fn burst(&mut self, budget: &mut Budget<'_, '_>) -> Result<Outcome, Error> {
        self.make_room()?;
        let mut gallop_work = 0;
        let mut burst = Burst {
            river: self.river,
            style: self.style,
            untried: &mut self.untried,
            depth: self.depth,
            visited: self.visited.view(),
            first_braked: &mut self.first_braked,
            furthest: self.furthest,
            gaining_steps: 0,
            wasted_steps: 0,
            gallop_work: &mut gallop_work,
        };
        let outcome = burst.run();
        let Burst { depth, furthest, gaining_steps, wasted_steps, .. } = burst;
        self.depth = depth;
        self.furthest = furthest;

        let gaining_work = gaining_steps * WORK_PER_GAINING_STEP;
        budget.waste(wasted_steps);
        budget.charge(gaining_work + wasted_steps * WORK_PER_WASTED_STEP + gallop_work)?;
        if self.is_reachable && gaining_steps > 0 {
            budget.reach(furthest, gaining_work);
        }
        Ok(if outcome == Outcome::Dead && self.forgot_some { Outcome::Stalled } else { outcome })
    }

    /// A burst ends when the stack is full, so that its steps never allocate.
    #[inline(always)]
    fn make_room(&mut self) -> Result<(), Error> {
        let size = self.untried.len();
        if self.depth + Burst::<FORWARD>::ROOM_PER_STEP <= size {
            return Ok(());
        }
        if size >= MOST_UNTRIED {
            self.untried.copy_within(size / 2.., 0);
            self.depth -= size / 2;
            self.forgot_some = true;
            return Ok(());
        }
        self.untried.extend(repeat_n(State::default(), size.min(MOST_NEW_UNTRIED)))
    }
}
