//! The probe: settles most rivers after touching a few of their states.
//!
//! Three searches take turns, each until it stops gaining ground: a careful one and an eager one
//! from the first stone, and one in both directions from the gap that seems to be in their way.

mod budget;
mod burst;
mod crossing;
mod outcome;
mod search;
#[cfg(test)]
mod tests;
mod visited;

use super::cpu::Cpu;
use super::limits::{Limits, Stage};
use super::river::River;
use crate::error::Error;
use budget::Budget;
use burst::Style;
use crossing::{Crossing, Gap};
use outcome::{Outcome, Stop};
use search::Search;

/// The steps in a row that a search may waste in its first turn, and how that grows each round.
/// A gap's searches begin afresh each round, so slower growth would repeat more of their work.
const FIRST_PATIENCE: usize = 32;
const PATIENCE_GROWTH: usize = 4;

/// Whether the frog crosses, and which solver found that out first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    ByProbe(bool),
    BySweep(bool),
}

impl Verdict {
    pub fn crosses(self) -> bool {
        let (Self::ByProbe(crosses) | Self::BySweep(crosses)) = self;
        crosses
    }
}

#[inline]
pub fn verdict<'a>(cpu: Cpu, river: River<'a>, limits: &mut Limits<'a>) -> Result<Verdict, Error> {
    limits.progress.begin(Stage::Probe, river.stones.len());
    match crosses(river, &mut Budget::new(cpu, river, limits)) {
        Ok(crosses) => Ok(Verdict::ByProbe(crosses)),
        Err(Stop::Overtaken(crosses)) => Ok(Verdict::BySweep(crosses)),
        Err(Stop::Failed(error)) => Err(error),
    }
}

fn crosses<'a>(river: River<'a>, budget: &mut Budget<'a, '_>) -> Result<bool, Stop> {
    let mut careful = Search::new(river, Style::Careful, budget.limits())?;
    careful.begin(river.first_state());
    careful.mark_reachable();
    let mut probe =
        Probe { river, careful, eager: None, eager_is_from_start: false, crossing: None };
    let mut patience = FIRST_PATIENCE;
    loop {
        match probe.round(patience, budget)? {
            Outcome::Arrived => return Ok(true),
            Outcome::Dead => return Ok(false),
            Outcome::Stalled => patience = patience.saturating_mul(PATIENCE_GROWTH),
        }
    }
}

/// Most rivers need only the careful search, so the others are made at their first turn.
struct Probe<'a> {
    river: River<'a>,
    careful: Search<'a, true>,
    eager: Option<Search<'a, true>>,
    /// Until then, its running out of states proves nothing.
    eager_is_from_start: bool,
    crossing: Option<Crossing<'a>>,
}

impl<'a> Probe<'a> {
    fn round(&mut self, patience: usize, budget: &mut Budget<'a, '_>) -> Result<Outcome, Stop> {
        let mut outcome = self.eager_turn(patience, budget)?;
        if outcome == Outcome::Stalled {
            outcome = self.careful.run(patience, budget)?;
        }
        if outcome == Outcome::Stalled {
            outcome = self.crossing_turn(patience, budget)?;
        }
        Ok(outcome)
    }

    fn eager_turn(
        &mut self,
        patience: usize,
        budget: &mut Budget<'a, '_>,
    ) -> Result<Outcome, Stop> {
        // Up to there the eager search would only retrace the careful one's steps.
        let Some(parting) = self.careful.first_braked() else { return Ok(Outcome::Stalled) };
        let eager = match &mut self.eager {
            Some(eager) => eager,
            None => {
                let mut eager = Search::new(self.river, Style::Eager, budget.limits())?;
                eager.begin(parting);
                eager.mark_reachable();
                self.eager.insert(eager)
            }
        };
        let outcome = eager.run(patience / PATIENCE_GROWTH, budget)?;
        if outcome == Outcome::Dead && !self.eager_is_from_start {
            self.eager_is_from_start = true;
            eager.begin(self.river.first_state());
            eager.mark_reachable();
            return Ok(Outcome::Stalled);
        }
        Ok(outcome)
    }

    fn crossing_turn(
        &mut self,
        patience: usize,
        budget: &mut Budget<'a, '_>,
    ) -> Result<Outcome, Stop> {
        let beyond_gaps = self.crossing.as_ref().map_or(0, Crossing::furthest);
        let gap = Gap::ahead_of(self.river, self.careful.furthest().max(beyond_gaps), budget)?;
        if gap.steps(self.river) > patience {
            return Ok(Outcome::Stalled);
        }
        let crossing = match &mut self.crossing {
            Some(crossing) => crossing,
            None => self.crossing.insert(Crossing::new(self.river, budget.limits())?),
        };
        crossing.run(&gap, patience, budget)
    }
}
