//! Counts a call's work, and runs its callback now and then.
//!
//! Work is counted, never timed, so that a call does the same on every run. One unit takes
//! about a nanosecond.

use crate::error::Error;
use std::ops::ControlFlow;

pub type Callback<'a> = &'a mut dyn FnMut(f64) -> ControlFlow<()>;

/// A few milliseconds: cancelling feels instant, and even a slow callback costs little.
const WORK_PER_CALLBACK: u64 = 1 << 22;

/// The stages of a call, in order. Each gets an equal part of the scale.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Stage {
    Scan,
    Probe,
    Sweep,
    Route,
}

const STAGES: f64 = 4.0;

pub struct Progress<'a> {
    callback: Option<Callback<'a>>,
    work: u64,
    /// The callback is due when the work gets to this.
    next_report: u64,
    last_fraction: f64,
    stage: Stage,
    stones: usize,
    stones_passed: usize,
}

impl<'a> Progress<'a> {
    #[inline]
    pub fn new(callback: Option<Callback<'a>>) -> Self {
        Self {
            callback,
            work: 0,
            next_report: WORK_PER_CALLBACK,
            last_fraction: 0.0,
            stage: Stage::Scan,
            stones: 1,
            stones_passed: 0,
        }
    }

    /// Moves on to a stage, which will pass this many stones.
    pub fn begin(&mut self, stage: Stage, stones: usize) {
        debug_assert!(stage >= self.stage, "the fraction would fall");
        self.stage = stage;
        self.stones = stones;
        self.stones_passed = 0;
    }

    /// Notes that the stage has got as far as the stone with this index.
    #[inline(always)]
    pub fn reach(&mut self, index: usize) {
        debug_assert!(index <= self.stones, "the fraction would pass the end of the stage");
        self.stones_passed = self.stones_passed.max(index);
    }

    /// Counts `work`, and runs the callback if it is due.
    #[inline(always)]
    pub fn spend(&mut self, work: usize) -> Result<(), Error> {
        self.work += work as u64;
        if self.work < self.next_report { Ok(()) } else { self.report() }
    }

    /// All the work of the call so far.
    #[inline(always)]
    pub fn work(&self) -> u64 {
        self.work
    }

    #[cold]
    fn report(&mut self) -> Result<(), Error> {
        self.next_report = self.work + WORK_PER_CALLBACK;
        let part_of_stage = self.stones_passed as f64 / self.stones as f64;
        let fraction = (f64::from(self.stage as u8) + part_of_stage) / STAGES;
        // A stage begins afresh when its solver runs out of memory, and another takes over.
        self.last_fraction = self.last_fraction.max(fraction);
        match self.callback.as_mut().map(|callback| callback(self.last_fraction)) {
            Some(ControlFlow::Break(())) => Err(Error::Cancelled),
            _ => Ok(()),
        }
    }
}
