//! The probe: settles most rivers after touching a few of their states, or gives up cheaply.
//!
//! It searches from the first stone. Whenever that stalls, it picks a gap that looks like the
//! cause and searches both ways from the few jumps that span it.

use super::Meter;
use super::meter::Stage;
use super::river::{River, State};
use super::search::{Budget, Outcome, Search};
use crate::error::Error;
use std::ops::Range;

/// Patience grows fourfold each round, to 2^27 steps in the last.
const MOST_ROUNDS: usize = 12;

/// The verdict, or `None` if the sweep is likely to be the quicker way to it.
pub fn verdict(river: River<'_>, meter: &mut Meter<'_>) -> Result<Option<bool>, Error> {
    meter.begin(Stage::Probe, river.stones.len());
    let mut budget = Budget { credit: 256, patience: 32 };
    let mut search = Search::new(river, meter)?;
    search.start(State::default());
    let mut crossing: Option<Crossing<'_>> = None;
    for _ in 0..MOST_ROUNDS {
        match search.run(&mut budget, meter)? {
            Outcome::Stalled => {}
            outcome => return Ok(Some(outcome == Outcome::Arrived)),
        }
        let stuck =
            crossing.as_ref().map_or(0, |crossing| crossing.ahead.furthest).max(search.furthest);
        let (takeoffs, landings) = banks(river, obstacle(river, stuck));
        // Most of these pairs are too far apart to try.
        if takeoffs.len().saturating_mul(landings.len()) / 8 <= budget.patience {
            let crossing = match &mut crossing {
                Some(crossing) => crossing,
                None => crossing.insert(Crossing::new(river, meter)?),
            };
            // A budget of its own, so that a poor choice of gap cannot starve the main search.
            let mut side =
                Budget { credit: 4 * budget.patience.min(budget.credit.max(64)), ..budget };
            if let Some(verdict) = crossing.verdict(takeoffs, landings, &mut side, meter)? {
                return Ok(Some(verdict));
            }
        }
        if budget.credit == 0 {
            break;
        }
        budget.patience *= 4;
    }
    Ok(None)
}

/// The index just past a gap that may be what stops the frog at `stuck`: the widest within two
/// jumps, or the one before the last stone. A poor choice costs time, but never the answer.
fn obstacle(river: River<'_>, stuck: usize) -> usize {
    let reach = 2 * (river.longest_jump(stuck) + 1);
    let (horizon, end) = (river.at(stuck) + reach as i64, river.at(river.last()));
    if horizon >= end {
        return river.seek(end, river.last());
    }
    // Repeats aside, a stretch has no more stones than positions.
    let stones = &river.stones[stuck..=river.seek(horizon, stuck + 1).min(stuck + reach)];
    let gaps = stones.windows(2).map(|pair| pair[1].abs_diff(pair[0]));
    let widest = gaps.clone().max().unwrap_or(0);
    let first = gaps.take_while(|&gap| gap < widest).count();
    river.seek(river.at(stuck + first) + 1, stuck + first + 1)
}

/// The stones on either side of the gap before index `gap` that a jump across it can use.
fn banks(river: River<'_>, gap: usize) -> (Range<usize>, Range<usize>) {
    let first_at =
        |position: i64| river.stones.partition_point(|&stone| i64::from(stone) < position);
    let within = |longest: usize| first_at(river.at(gap - 1) + longest as i64 + 1).max(gap);
    // The longest jump of all bounds the landings; the last of those gives a tighter bound.
    let longest = river.longest_jump(within(river.longest_jump(river.last())) - 1);
    (first_at(river.at(gap) - longest as i64).min(gap)..gap, gap..within(longest))
}

/// Every route spans a given gap with exactly one jump. So the frog crosses if and only if one
/// such jump leads on to the last stone and back to the first.
struct Crossing<'a> {
    river: River<'a>,
    ahead: Search<'a, true>,
    behind: Search<'a, false>,
}

impl<'a> Crossing<'a> {
    fn new(river: River<'a>, meter: &mut Meter<'_>) -> Result<Self, Error> {
        let (ahead, behind) = (Search::new(river, meter)?, Search::new(river.reversed(), meter)?);
        Ok(Self { river, ahead, behind })
    }

    /// Tries the jumps that span a gap.
    fn verdict(
        &mut self,
        takeoffs: Range<usize>,
        landings: Range<usize>,
        budget: &mut Budget,
        meter: &mut Meter<'_>,
    ) -> Result<Option<bool>, Error> {
        let river = self.river;
        for to in landings {
            let earliest = river.at(to) - river.longest_jump(to) as i64;
            for from in takeoffs.clone().rev().take_while(|&from| river.at(from) >= earliest) {
                match self.through(from, to, budget, meter)? {
                    Outcome::Dead => {}
                    Outcome::Arrived => return Ok(Some(true)),
                    Outcome::Stalled => return Ok(None),
                }
            }
        }
        Ok(Some(false))
    }

    /// Whether some route makes this jump.
    fn through(
        &mut self,
        from: usize,
        to: usize,
        budget: &mut Budget,
        meter: &mut Meter<'_>,
    ) -> Result<Outcome, Error> {
        let (jump, stride) = ((self.river.at(to) - self.river.at(from)) as u32, (to - from) as u32);
        self.ahead.start(State { index: to as u32, jump, stride });
        let onward = self.ahead.run(budget, meter)?;
        if onward == Outcome::Dead {
            return Ok(Outcome::Dead);
        }
        self.behind.start(State { index: (self.river.last() - from) as u32, jump, stride });
        let back = self.behind.run(budget, meter)?;
        Ok(if back == Outcome::Arrived { onward } else { back })
    }
}
