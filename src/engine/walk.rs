//! The part of a shortest route that needs no search: forced jumps, and then a straight run.
//!
//! A walk takes no heap, so no limit can refuse it. A short one keeps its positions on the stack,
//! and a long one makes its jumps again once the route's length is known.

use super::EmitRoute;
use super::limits::{ITEMS_PER_REPORT, Progress, Stage};
use super::river::{River, State};
use super::rules::{self, Start};
use crate::error::Error;

/// More saves longer routes a second walk, but every route pays to clear them.
const KEPT_TAKEOFFS: usize = 256;
/// For finding the stones that may come next, and choosing one.
const WORK_PER_JUMP: usize = 5;

/// The jumps that some shortest route begins with, if there is a route.
pub struct Walk<'r> {
    river: River<'r>,
    jumps: usize,
    /// Where the last of them lands.
    end: State,
    first_takeoffs: [i32; KEPT_TAKEOFFS],
}

/// How a walk ends.
#[derive(Clone, Copy)]
pub enum Ending<'r> {
    Arrived,
    /// There is no route.
    Stuck,
    /// The frog has a choice. This is the river from there on, with a running start.
    Fork(River<'r>),
}

impl<'r> Walk<'r> {
    #[inline]
    pub fn new(river: River<'r>) -> Self {
        Self { river, jumps: 0, end: river.first_state(), first_takeoffs: [0; KEPT_TAKEOFFS] }
    }

    pub fn go(&mut self, progress: &mut Progress<'_>) -> Result<Ending<'r>, Error> {
        progress.begin(Stage::Probe, self.river.stones.len());
        match self.follow_forced_jumps(progress)? {
            Ending::Fork(_) if self.try_a_straight_run(progress)? => Ok(Ending::Arrived),
            ending => Ok(ending),
        }
    }

    /// While just one jump is legal, every route makes it.
    fn follow_forced_jumps(&mut self, progress: &mut Progress<'_>) -> Result<Ending<'r>, Error> {
        let river = self.river;
        let mut start = river.start;
        let mut state = self.end;
        let mut jumps = 0;
        let ending = loop {
            if river.left_after(state) == 0 {
                break Ending::Arrived;
            }
            let mut work = WORK_PER_JUMP;
            let Some(next) = river.slowest_after(state, &mut work) else { break Ending::Stuck };
            let is_forced = river.faster_after(state, next, &mut work).is_none();
            // From the fastest starts, a jump can be too long to be a start itself.
            let Some(next_start) = Start::after(next.jump).filter(|_| is_forced) else {
                break Ending::Fork(river.onward(state.index as usize, start));
            };
            self.keep(jumps, state);
            start = next_start;
            state = next;
            jumps += 1;
            progress.reach(state.index as usize);
            progress.spend(work)?;
        };
        self.end = state;
        self.jumps = jumps;
        Ok(ending)
    }

    /// Looks for a way on with as few jumps as if the frog sped up at every one, which no way beats.
    /// It never goes back to try another jump, so `false` proves nothing.
    fn try_a_straight_run(&mut self, progress: &mut Progress<'_>) -> Result<bool, Error> {
        let river = self.river;
        let mut state = self.end;
        let jumps =
            self.jumps + rules::fewest_jumps_over(river.left_after(state), state.jump) as usize;
        for made in self.jumps..jumps {
            let mut work = WORK_PER_JUMP;
            let next = slowest_in_time(river, state, jumps - made, &mut work);
            progress.spend(work)?;
            let Some(next) = next else { return Ok(false) };
            self.keep(made, state);
            state = next;
        }
        self.end = state;
        self.jumps = jumps;
        Ok(true)
    }

    #[inline(always)]
    fn keep(&mut self, jumps_made: usize, takeoff: State) {
        if let Some(kept) = self.first_takeoffs.get_mut(jumps_made) {
            *kept = self.river.stones[takeoff.index as usize];
        }
    }

    /// Gives `emit` the whole route: the walk, and then `rest`, which begins where that ends.
    /// If that is empty there is no route, and it gives nothing.
    pub fn emit_with(
        &mut self,
        rest: &[i32],
        progress: &mut Progress<'_>,
        emit: EmitRoute<'_>,
    ) -> Result<(), Error> {
        let Some(&joint) = rest.first() else { return Ok(()) };
        debug_assert!(joint == self.river.stones[self.end.index as usize]);
        let len = self.jumps + rest.len();
        if self.jumps <= KEPT_TAKEOFFS {
            emit(len, &self.first_takeoffs[..self.jumps])?;
        } else if self.jumps == self.end.index as usize {
            // It has landed on every stone.
            emit_in_runs(&self.river.stones[..self.jumps], len, progress, emit)?;
        } else {
            self.walk_again(len, progress, emit)?;
        }
        emit_in_runs(rest, len, progress, emit)
    }

    /// A forced jump is in time for the route that makes it, so one rule finds both kinds again.
    fn walk_again(
        &mut self,
        len: usize,
        progress: &mut Progress<'_>,
        emit: EmitRoute<'_>,
    ) -> Result<(), Error> {
        let river = self.river;
        progress.begin(Stage::Route, river.stones.len());
        let mut state = river.first_state();
        for first in (0..self.jumps).step_by(KEPT_TAKEOFFS) {
            let run = &mut self.first_takeoffs[..KEPT_TAKEOFFS.min(self.jumps - first)];
            let mut work = WORK_PER_JUMP * run.len();
            for (made, takeoff) in (first..).zip(run.iter_mut()) {
                *takeoff = river.stones[state.index as usize];
                state = slowest_in_time(river, state, len - 1 - made, &mut work)
                    .expect("the walk has made this jump");
            }
            emit(len, run)?;
            progress.reach(state.index as usize);
            progress.spend(work)?;
        }
        Ok(())
    }
}

fn emit_in_runs(
    positions: &[i32],
    len: usize,
    progress: &mut Progress<'_>,
    emit: EmitRoute<'_>,
) -> Result<(), Error> {
    positions.chunks(ITEMS_PER_REPORT).try_for_each(|run| {
        emit(len, run)?;
        progress.spend(run.len())
    })
}

/// The slowest jump with which the frog could still arrive in `jumps_left`, that one included. It
/// has the least distance to spare, and to lose later.
#[inline(always)]
fn slowest_in_time(
    river: River<'_>,
    from: State,
    jumps_left: usize,
    work: &mut usize,
) -> Option<State> {
    let to_spare =
        rules::furthest_in(jumps_left as u32, from.jump) - u64::from(river.left_after(from));
    // A jump that is 1 shorter takes 1 off each that may follow it too.
    let loss = jumps_left as u64;
    let shortest = if to_spare < loss {
        rules::longest_after(from.jump)
    } else if to_spare < 2 * loss {
        from.jump.max(1)
    } else {
        rules::shortest_after(from.jump)
    };
    river.slowest_of_at_least(shortest, from, work)
}
