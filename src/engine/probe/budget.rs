//! Holds the probe to less than the sweep would cost, without knowing that cost beforehand.
//!
//! The probe earns credit for each stone that it reaches, since the sweep would have to go that far
//! too. When it has spent that, the sweep really runs, and for the stones that it passes the probe
//! gets a share of its work instead. Whichever finishes first gives the verdict.

use super::outcome::Stop;
use crate::engine::cpu::Cpu;
use crate::engine::limits::Limits;
use crate::engine::river::River;
use crate::engine::sweep::{self, Sweep, narrow};
use crate::error::Error;

/// Before it reaches anything, the probe may spend what it costs to set a sweep up, and to write a
/// flag for each stone.
const FIRST_CREDIT: u64 = 512;
const STONES_PER_FIRST_CREDIT: u64 = 2;

/// The sweep does this much work for each unit that the probe does. More tightens the worst case,
/// and slows the rivers that the probe settles late.
const SWEEP_WORK_PER_CREDIT: u64 = 2;

/// The sweep's work in one turn. Shorter turns are fairer, but each switch costs a cold cache.
const LEAST_TURN: u64 = 512;
/// A turn is at least this fraction of all those before it.
const TURNS_PER_DOUBLING: u64 = 8;

pub struct Budget<'a, 'l> {
    limits: &'l mut Limits<'a>,
    /// By all the searches together.
    wasted_steps: u64,
    cpu: Cpu,
    river: River<'a>,
    spent: u64,
    /// The index of the furthest stone that the frog is known to reach.
    reached: usize,
    credit_for_ground: u64,
    sweep: Option<Sweep<'a>>,
    sweep_work: u64,
}

impl<'a, 'l> Budget<'a, 'l> {
    pub fn new(cpu: Cpu, river: River<'a>, limits: &'l mut Limits<'a>) -> Self {
        Self {
            limits,
            wasted_steps: 0,
            cpu,
            river,
            spent: 0,
            reached: 0,
            credit_for_ground: FIRST_CREDIT + river.stones.len() as u64 / STONES_PER_FIRST_CREDIT,
            sweep: None,
            sweep_work: 0,
        }
    }

    pub fn limits(&mut self) -> &mut Limits<'a> {
        self.limits
    }

    #[inline(always)]
    pub fn wasted_steps(&self) -> u64 {
        self.wasted_steps
    }

    /// Counts steps that gained no ground.
    #[inline(always)]
    pub fn waste(&mut self, steps: usize) {
        self.wasted_steps += steps as u64;
    }

    /// Notes that the frog can land on the stone `index`. The sweep would make each of the jumps
    /// that gained the new ground, so it would take at least their `work`.
    #[inline(always)]
    pub fn reach(&mut self, index: usize, work: usize) {
        if index <= self.reached {
            return;
        }
        let least_work = sweep::least_work(self.river, self.reached, index);
        self.credit_for_ground += work.max(least_work) as u64;
        self.reached = index;
        self.limits.progress.reach(index);
    }

    /// Counts work that the probe has done.
    #[inline(always)]
    pub fn charge(&mut self, work: usize) -> Result<(), Error> {
        self.spent += work as u64;
        self.limits.progress.spend(work)
    }

    /// Returns when the probe may go on.
    #[inline(always)]
    pub fn settle(&mut self) -> Result<(), Stop> {
        while self.spent > self.credit() {
            self.let_the_sweep_run()?;
        }
        Ok(())
    }

    #[inline(always)]
    fn credit(&self) -> u64 {
        let Some(sweep) = &self.sweep else { return self.credit_for_ground };
        let share_not_swept = 1.0 - sweep.swept() as f64 / self.reached.max(sweep.swept()) as f64;
        let for_ground = self.credit_for_ground as f64 * share_not_swept;
        for_ground as u64 + self.sweep_work / SWEEP_WORK_PER_CREDIT
    }

    #[cold]
    fn let_the_sweep_run(&mut self) -> Result<(), Stop> {
        if narrow::fits(self.river) {
            return Err(Stop::Overtaken(narrow::crosses(self.cpu, self.river)));
        }
        let sweep = match &mut self.sweep {
            Some(sweep) => sweep,
            None => self.sweep.insert(Sweep::new(self.cpu, self.river, self.limits)?),
        };
        let turn = (self.sweep_work / TURNS_PER_DOUBLING).max(LEAST_TURN);
        self.sweep_work += turn;
        match sweep.run(turn.try_into().unwrap_or(usize::MAX), &mut self.limits.progress)? {
            Some(verdict) => Err(Stop::Overtaken(verdict)),
            None => Ok(()),
        }
    }
}
