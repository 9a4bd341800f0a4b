//! The route with the fewest jumps, by A* search.
//!
//! The estimate for a state is the jumps that it would still need if it sped up at every one. No
//! frog does better, and one jump lowers the estimate by 1 at most. So when states are taken in
//! order of jumps made plus estimate, each is first taken by a shortest way to it.
//!
//! On solid ground the estimate is exact, and the search takes no state but those of its route.
//! Where missing stones hold the frog back it would take most states, so it has a budget.

use super::predecessors::Predecessors;
use crate::engine::limits::{Buffer, Limits};
use crate::engine::river::{River, State};
use crate::engine::rules;
use crate::error::Error;

const WORK_PER_STEP: usize = 32;

/// The budget is in cells of the table. A step costs about a tenth of this many, so a search that
/// gives up has added a tenth to the table's time.
const CELLS_PER_STEP: u64 = 256;
/// Lasts until a frog on solid ground is fast enough to earn its steps.
const FIRST_STEPS: u64 = 16;
/// Keeps the search's memory below the table's.
const MOST_STEPS: usize = 1 << 19;

/// A jump raises jumps made plus estimate by 0, 1 or 2, so three stacks make the priority queue.
const RISES: usize = 3;
const FIRST_CANDIDATES: usize = 32;

#[derive(Clone, Copy)]
struct Candidate {
    state: State,
    /// The jump before `state.jump`.
    previous: u32,
    estimate: u32,
}

/// A shortest route, which is empty if there is none. `None` if the search gives up.
pub fn shortest<'a>(
    river: River<'_>,
    limits: &mut Limits<'a>,
) -> Result<Option<Buffer<'a, i32>>, Error> {
    let first = first_candidate(river);
    let mut predecessors = Predecessors::new(limits)?;
    let mut budget = Budget { cells: FIRST_STEPS * CELLS_PER_STEP, furthest: 0, steps: 0 };
    let mut stacks: [Buffer<'_, Candidate>; RISES] = std::array::from_fn(|_| limits.buffer());
    stacks[0].push(first)?;
    let mut jumps = first.estimate as usize;
    while stacks.iter().any(|stack| !stack.is_empty()) {
        while let Some(candidate) = stacks[0].pop() {
            let state = candidate.state;
            let offset = river.offset(river.stones[state.index as usize]);
            if !budget.pays_for(state) {
                return Ok(None);
            }
            limits.progress.spend(WORK_PER_STEP)?;
            if !predecessors.record(offset, state.jump, candidate.previous, limits)? {
                continue;
            }
            if offset == river.span() {
                return predecessors.trace(river, state.jump, jumps, limits).map(Some);
            }
            expand(river, candidate, &mut stacks)?;
        }
        stacks.rotate_left(1);
        jumps += 1;
    }
    Ok(Some(limits.buffer()))
}

fn first_candidate(river: River<'_>) -> Candidate {
    let state = river.first_state();
    // Speeding up at every jump, the frog is close to the end when it makes the longest of all.
    let longest = *rules::jumps_within(river.span(), state.jump).end();
    let mut estimate = (longest - state.jump).saturating_sub(1);
    while rules::furthest_in(estimate, state.jump) < river.span().into() {
        estimate += 1;
    }
    Candidate { state, previous: state.jump, estimate }
}

/// Stacks the states that follow this one, each by how much it raises the total.
#[inline(always)]
fn expand(
    river: River<'_>,
    from: Candidate,
    stacks: &mut [Buffer<'_, Candidate>; RISES],
) -> Result<(), Error> {
    debug_assert!(from.estimate > 0, "only the last stone has nothing left");
    let first_new = stacks[0].len();
    let mut choice = river.slowest_after(from.state, &mut 0);
    while let Some(state) = choice {
        choice = river.faster_after(from.state, state, &mut 0);
        let left = (river.at(river.last()) - river.at(state.index as usize)) as u64;
        let falls_short = |count| u32::from(rules::furthest_in(count, state.jump) < left);
        let rise = falls_short(from.estimate - 1) + falls_short(from.estimate);
        let stack = &mut stacks[rise as usize];
        if stack.is_empty() {
            stack.reserve(FIRST_CANDIDATES)?;
        }
        let estimate = from.estimate - 1 + rise;
        stack.push(Candidate { state, previous: from.state.jump, estimate })?;
    }
    // Among equals take the slowest: it has the least distance to spare, and to lose later.
    stacks[0][first_new..].reverse();
    Ok(())
}

/// Grows with the ground gained, by about what the table would pay for that ground.
struct Budget {
    cells: u64,
    furthest: u32,
    steps: usize,
}

impl Budget {
    #[inline(always)]
    fn pays_for(&mut self, state: State) -> bool {
        // The table has a cell for each stone within a jump of each stone. Repeats have none.
        let cells_per_stone = state.stride.min(state.jump);
        let new_stones = state.index.saturating_sub(self.furthest).min(state.jump);
        self.cells += u64::from(new_stones) * u64::from(cells_per_stone);
        self.furthest = self.furthest.max(state.index);
        self.steps += 1;
        self.steps <= MOST_STEPS && self.steps as u64 * CELLS_PER_STEP <= self.cells
    }
}
