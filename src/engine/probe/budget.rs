//! Holds the probe to a share of what the sweep would cost, without knowing that cost beforehand.
//!
//! The probe earns credit for each stone that it reaches, since the sweep would have to go that far
//! too. When it has spent that, the sweep really runs, and the probe gets a share of the work that
//! the sweep does. Whichever finishes first gives the verdict.

use crate::engine::Cpu;
use crate::engine::limits::Limits;
use crate::engine::river::River;
use crate::engine::sweep::{self, Sweep, narrow};
use crate::error::Error;

/// Before it reaches anything, the probe may spend what it costs to set a sweep up, and to write a
/// flag for each stone.
const FIRST_CREDIT: u64 = 512;
const FIRST_CREDIT_PER_STONE: u64 = 1;

/// The sweep does this much work for each unit that the probe does. More tightens the worst case,
/// and slows the rivers that the probe settles late.
const SWEEP_WORK_PER_CREDIT: usize = 2;

/// Credit that is given at once. Shorter turns are fairer, but each switch costs a cold cache.
const LEAST_TURN: usize = 512;
/// A turn is at least this fraction of all that came before it.
const TURNS_PER_DOUBLING: usize = 8;

/// Why the probe cannot go on.
#[derive(Debug, PartialEq)]
pub enum Stop {
    /// The sweep has found this verdict.
    Overtaken(bool),
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub struct Budget<'a, 'l> {
    pub limits: &'l mut Limits<'a>,
    /// By all the searches together.
    pub wasted_steps: u64,
    cpu: Cpu,
    river: River<'a>,
    sweep: Option<Sweep<'a>>,
    spent: u64,
    /// The index of the furthest stone that the frog is known to reach.
    reached: usize,
    /// Both of these measure the same sweep, so the probe may spend the larger, and not their sum.
    credit_for_ground: u64,
    credit_for_sweeping: u64,
}

impl<'a, 'l> Budget<'a, 'l> {
    pub fn new(cpu: Cpu, river: River<'a>, limits: &'l mut Limits<'a>) -> Self {
        Self {
            limits,
            wasted_steps: 0,
            cpu,
            river,
            sweep: None,
            spent: 0,
            reached: 0,
            credit_for_ground: FIRST_CREDIT + FIRST_CREDIT_PER_STONE * river.stones.len() as u64,
            credit_for_sweeping: 0,
        }
    }

    /// Notes that the frog can land on the stone `index`. The sweep would make each of the jumps
    /// that gained the new ground, so it would take at least their `work`.
    #[inline(always)]
    pub fn reach(&mut self, index: usize, work: usize) {
        if index <= self.reached {
            return;
        }
        let distance = (self.river.at(index) - self.river.at(self.reached)) as usize;
        let least_work = sweep::least_work(index - self.reached, distance);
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
        let credit = self.credit_for_ground.max(self.credit_for_sweeping);
        if self.spent <= credit { Ok(()) } else { self.let_the_sweep_run() }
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
        let turn = (self.spent / TURNS_PER_DOUBLING as u64).max(LEAST_TURN as u64);
        let credit = self.spent + turn - self.credit_for_sweeping;
        self.credit_for_sweeping += credit;
        let work = usize::try_from(credit * SWEEP_WORK_PER_CREDIT as u64).unwrap_or(usize::MAX);
        match sweep.run(work, &mut self.limits.progress)? {
            Some(verdict) => Err(Stop::Overtaken(verdict)),
            None => Ok(()),
        }
    }
}
