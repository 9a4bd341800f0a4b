//! The route with the fewest jumps, by A*.
//!
//! The estimate for a state is the jumps that it would still need if it sped up at every one. No
//! frog does better, and one jump lowers the estimate by 1 at most. So when states are taken in
//! order of jumps made plus estimate, each is first taken by a shortest way to it.
//!
//! On solid ground the estimate is exact, and A* takes no state but those of its route. Where
//! missing stones hold the frog back it takes most states, at many times the table's cost for each.

use super::candidate::{Candidate, Stacked};
use super::predecessors::Predecessors;
use super::solver::{Route, Solver};
use super::stack::Stack;
use crate::engine::limits::Limits;
use crate::engine::river::{River, State};
use crate::engine::rules;
use crate::error::Error;

/// For stacking the states that follow one. [`Predecessors`] counts the look-ups.
const WORK_PER_EXPANSION: usize = 8;
/// Going back to a stacked state is a branch that the processor cannot predict.
const WORK_PER_DIVE: usize = 16;

/// A jump raises jumps made plus estimate by 0, 1 or 2, so three stacks make the priority queue.
const RISES: usize = 3;

pub struct BestFirst<'a, 'r> {
    river: River<'r>,
    predecessors: Predecessors<'a>,
    stacks: [Stack<'a, Stacked>; RISES],
    /// Jumps made plus estimate, for the candidates on the first stack.
    total: usize,
}

impl<'a, 'r> BestFirst<'a, 'r> {
    pub fn new(river: River<'r>, limits: &mut Limits<'a>) -> Result<Self, Error> {
        let first = first_candidate(river);
        let memory = limits.memory();
        let mut stacks = [Stack::new(memory)?, Stack::new(memory)?, Stack::new(memory)?];
        stacks[0].push(first.into())?;
        Ok(Self {
            river,
            predecessors: Predecessors::new(limits)?,
            stacks,
            total: first.estimate as usize,
        })
    }

    /// Takes one state after another for as long as the total stays the same. Returns the one on the
    /// last stone, if it gets there.
    #[inline(always)]
    fn dive(
        &mut self,
        mut candidate: Candidate,
        deadline: u64,
        limits: &mut Limits<'a>,
    ) -> Result<Option<State>, Error> {
        let river = self.river;
        loop {
            let state = candidate.state;
            let offset = river.offset(river.stones[state.index as usize]);
            if !self.predecessors.record(offset, state.jump, candidate.previous, limits)? {
                return Ok(None);
            }
            if candidate.estimate == 0 {
                return Ok(Some(state));
            }
            limits.progress.spend(WORK_PER_EXPANSION)?;
            let Some(next) = expand(river, candidate, &mut self.stacks)? else { return Ok(None) };
            if limits.progress.work() >= deadline {
                self.stacks[0].push(next.into())?;
                return Ok(None);
            }
            candidate = next;
        }
    }
}

impl<'a> Solver<'a> for BestFirst<'a, '_> {
    fn run(&mut self, deadline: u64, limits: &mut Limits<'a>) -> Result<Option<Route<'a>>, Error> {
        while limits.progress.work() < deadline {
            let Some(candidate) = self.stacks[0].pop() else {
                if self.stacks.iter().all(Stack::is_empty) {
                    return Ok(Some(limits.buffer()));
                }
                self.stacks.rotate_left(1);
                self.total += 1;
                continue;
            };
            limits.progress.spend(WORK_PER_DIVE)?;
            if let Some(last) = self.dive(candidate.into(), deadline, limits)? {
                return self
                    .predecessors
                    .trace(self.river, last.jump, self.total, limits)
                    .map(Some);
            }
        }
        Ok(None)
    }
}

fn first_candidate(river: River<'_>) -> Candidate {
    let state = river.first_state();
    let estimate = rules::fewest_jumps_over(river.span(), state.jump);
    Candidate { state, previous: state.jump, estimate }
}

/// Of the states that follow this one, returns the next to take, and stacks the others by how much
/// they raise the total. Among equals the slowest goes first: it has the least distance to spare,
/// and to lose later.
#[inline(always)]
fn expand(
    river: River<'_>,
    from: Candidate,
    stacks: &mut [Stack<'_, Stacked>; RISES],
) -> Result<Option<Candidate>, Error> {
    debug_assert!(from.estimate > 0, "only the last stone has nothing left");
    let mut next = None;
    let mut runner_up = None;
    let left_before = u64::from(river.left_after(from.state));
    let mut choice = river.slowest_after(from.state, &mut 0);
    while let Some(state) = choice {
        choice = river.faster_after(from.state, state, &mut 0);
        let left = left_before - u64::from(state.jump);
        let falls_short = |count| rules::furthest_in(count, state.jump) < left;
        let after = |rise| Candidate {
            state,
            previous: from.state.jump,
            estimate: from.estimate - 1 + rise,
        };
        if falls_short(from.estimate - 1) {
            let rise = 1 + u32::from(falls_short(from.estimate));
            stacks[rise as usize].push(after(rise).into())?;
        } else if next.is_none() {
            next = Some(after(0));
        } else if runner_up.is_none() {
            runner_up = Some(after(0));
        } else {
            stacks[0].push(after(0).into())?;
        }
    }
    if let Some(runner_up) = runner_up {
        stacks[0].push(runner_up.into())?;
    }
    Ok(next)
}
