//! Every route spans a given gap with exactly one jump. So the frog crosses if and only if one such
//! jump leads on to the last stone and back to the first.
//!
//! At a wall or a narrow passage there are few such jumps, and this settles the river without a
//! visit to the many states before it.

use super::budget::Budget;
use super::burst::Style;
use super::outcome::{Outcome, Stop};
use super::search::Search;
use crate::engine::limits::Limits;
use crate::engine::river::{River, State};
use crate::engine::rules;
use crate::error::Error;
use std::ops::Range;

/// How far ahead of a stuck frog to look for what stops it.
const JUMPS_OF_LOOKAHEAD: i64 = 2;
const STONES_READ_PER_WORK: usize = 2;
const WORK_PER_JUMP_TRIED: usize = 32;

/// A turn at a gap may waste this many times what one search may.
const TURN_IN_PATIENCES: u64 = 4;

/// Most pairs of a takeoff and a landing are too far apart, or die at the first step.
const PAIRS_PER_STEP: usize = 8;

/// The stones on either side of a gap that a jump across it can use.
pub struct Gap {
    takeoffs: Range<usize>,
    landings: Range<usize>,
}

impl Gap {
    /// A gap that may be what stops the frog at the stone `stuck`: the widest just ahead, or the
    /// one before the last stone. A poor choice costs time, but never the answer.
    pub fn ahead_of(
        river: River<'_>,
        stuck: usize,
        budget: &mut Budget<'_, '_>,
    ) -> Result<Self, Error> {
        let reach = JUMPS_OF_LOOKAHEAD * i64::from(rules::longest_after(river.longest_jump(stuck)));
        let horizon = river.at(stuck) + reach;
        let end = river.at(river.last());
        if horizon >= end {
            return Ok(Self::before(river, river.seek(end, river.last())));
        }
        // Repeats aside, a stretch has no more stones than positions.
        let last_seen = river.seek(horizon, stuck + 1).min(stuck + reach as usize);
        let stones = &river.stones[stuck..=last_seen];
        budget.charge(stones.len() / STONES_READ_PER_WORK)?;
        let gaps = stones.windows(2).map(|pair| pair[1].abs_diff(pair[0]));
        let widest = gaps.clone().max().unwrap_or(0);
        let edge = stuck + gaps.take_while(|&gap| gap < widest).count();
        Ok(Self::before(river, river.seek(river.at(edge) + 1, edge + 1)))
    }

    fn before(river: River<'_>, index: usize) -> Self {
        debug_assert!(river.at(index - 1) < river.at(index));
        let stones_below =
            |position: i64| river.stones.partition_point(|&stone| i64::from(stone) < position);
        let landings_end =
            |longest: u32| stones_below(river.at(index - 1) + i64::from(longest) + 1).max(index);
        // The longest jump of all bounds the landings; the last of those gives a tighter bound.
        let longest = river.longest_jump(landings_end(river.longest_jump(river.last())) - 1);
        let first_takeoff = stones_below(river.at(index) - i64::from(longest)).min(index);
        Self { takeoffs: first_takeoff..index, landings: index..landings_end(longest) }
    }

    /// About how many steps it takes to rule out the jumps across it.
    pub fn steps(&self, river: River<'_>) -> usize {
        // Repeats are tried once, so no more stones count than positions.
        let positions = |stones: &Range<usize>| match &river.stones[stones.clone()] {
            [first, .., last] => stones.len().min(last.abs_diff(*first) as usize + 1),
            _ => stones.len(),
        };
        positions(&self.takeoffs).saturating_mul(positions(&self.landings)) / PAIRS_PER_STEP
    }
}

pub struct Crossing<'a> {
    river: River<'a>,
    onward: Search<'a, true>,
    back: Search<'a, false>,
}

impl<'a> Crossing<'a> {
    pub fn new(river: River<'a>, limits: &mut Limits<'a>) -> Result<Self, Error> {
        let onward = Search::new(river, Style::Careful, limits)?;
        let back = Search::new(river.reversed(), Style::Careful, limits)?;
        Ok(Self { river, onward, back })
    }

    /// The furthest stone that any jump across a gap has led to.
    pub fn furthest(&self) -> usize {
        self.onward.furthest()
    }

    /// Whether some route spans the gap, which is whether there is a route.
    pub fn run(
        &mut self,
        gap: &Gap,
        patience: usize,
        budget: &mut Budget<'_, '_>,
    ) -> Result<Outcome, Stop> {
        let river = self.river;
        let mirrored = |index: usize| river.last() - index;
        // A limit of its own, so that a poor choice of gap cannot starve the other searches.
        let turn = TURN_IN_PATIENCES.saturating_mul(patience as u64);
        let deadline = budget.wasted_steps().saturating_add(turn);
        for to in positions(river, gap.landings.start, gap.landings.end) {
            let earliest = river.at(to) - i64::from(river.longest_jump(to));
            let takeoffs =
                positions(river.reversed(), mirrored(gap.landings.start - 1), usize::MAX);
            for from in takeoffs.map(mirrored).take_while(|&from| river.at(from) >= earliest) {
                if budget.wasted_steps() >= deadline {
                    return Ok(Outcome::Stalled);
                }
                let outcome = self.through(from, to, patience, budget)?;
                if outcome != Outcome::Dead {
                    return Ok(outcome);
                }
            }
        }
        Ok(Outcome::Dead)
    }

    /// Whether some route makes this jump.
    fn through(
        &mut self,
        from: usize,
        to: usize,
        patience: usize,
        budget: &mut Budget<'_, '_>,
    ) -> Result<Outcome, Stop> {
        budget.charge(WORK_PER_JUMP_TRIED)?;
        budget.settle()?;
        let jump = (self.river.at(to) - self.river.at(from)) as u32;
        let stride = (to - from) as u32;
        self.onward.begin(State { index: to as u32, jump, stride });
        // Most of these jumps lead nowhere, which shows at once.
        if self.onward.burst(budget)? == Outcome::Dead {
            return Ok(Outcome::Dead);
        }
        // Back first, so that the ground beyond the gap can earn credit.
        self.back.begin(State { index: (self.river.last() - from) as u32, jump, stride });
        let back = self.back.run(patience, budget)?;
        if back == Outcome::Dead {
            return Ok(Outcome::Dead);
        }
        if back == Outcome::Arrived {
            self.onward.mark_reachable();
        }
        let onward = self.onward.run(patience, budget)?;
        Ok(if onward == Outcome::Arrived { back } else { onward })
    }
}

/// The indices from `first` up to `end`, without repeats.
fn positions<const FORWARD: bool>(
    river: River<'_, FORWARD>,
    first: usize,
    end: usize,
) -> impl Iterator<Item = usize> {
    let all = std::iter::successors(Some(first), move |&index| river.next_position(index, &mut 0));
    all.take_while(move |&index| index < end)
}
