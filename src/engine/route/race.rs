//! Shares a route's time between A* and a rival: the table or the grid.
//!
//! Either can be a thousand times quicker than the other, and nothing cheap tells which. So they
//! take turns until one has a route. A* gets a share of the rival's work, which bounds the loss
//! both ways. It gets most of that early, as an advance on what the rival is expected to do.
//!
//! A* is a gamble, so it has a share of the memory too, and drops out when it needs more.

use super::best_first::BestFirst;
use super::solver::{Exhaustive, Route, Solver};
use crate::engine::limits::{Limits, lacks_memory};
use crate::engine::river::River;
use crate::error::Error;

/// A*'s head start, which is about what it costs to set a rival up and have it read every stone.
const FIRST_CREDIT: u64 = 512;
const CREDIT_PER_STONE: u64 = 4;

/// The rival does this much work for each unit that A* does. More speeds up the rivers on which A*
/// is hopeless, and slows those that it finishes late. The expected work includes what the rival has
/// done, so A* gets this share of that even if too little is expected.
const RIVALS_WORK_PER_CREDIT: u64 = 3;
/// With its advance, A* does at most this many times the rival's work so far. That is what it
/// costs to expect too much of the rival.
const MOST_LEAD: u64 = 4;

/// The rival's work in one turn. Shorter turns are fairer, but each switch costs a cold cache.
const LEAST_TURN: u64 = 2048;
/// A turn is at least this fraction of all those before it.
const TURNS_PER_DOUBLING: u64 = 16;

/// What A* may hold. More raises the peak of the races that it loses. With less it drops out just
/// before it would win on long rivers with few holes, where the table is up to 30 times slower.
const ALLOWED_BYTES_PER_STONE: usize = 64;
const LEAST_ALLOWED_BYTES: usize = 24 << 20;

pub struct Race<'a, 'r> {
    /// `None` once it has run out of memory, which leaves that to the rival.
    best_first: Option<BestFirst<'a, 'r>>,
    head_start: u64,
    best_firsts_work: u64,
    /// A* may hold this much, or as much as its rival does.
    allowed_bytes: usize,
    best_firsts_bytes: usize,
}

impl<'a, 'r> Race<'a, 'r> {
    pub fn new(river: River<'r>, limits: &mut Limits<'a>) -> Result<Self, Error> {
        let held_before = limits.memory().held_bytes();
        let by_stones = river.stones.len().saturating_mul(ALLOWED_BYTES_PER_STONE);
        Ok(Self {
            best_first: Some(BestFirst::new(river, limits)?),
            head_start: FIRST_CREDIT + CREDIT_PER_STONE * river.stones.len() as u64,
            best_firsts_work: 0,
            allowed_bytes: by_stones.max(LEAST_ALLOWED_BYTES),
            best_firsts_bytes: limits.memory().held_bytes() - held_before,
        })
    }

    /// Runs A* before there is a rival, which many rivers then do not need.
    pub fn start(&mut self, limits: &mut Limits<'a>) -> Result<Option<Route<'a>>, Error> {
        self.best_firsts_turn(0, limits)
    }

    pub fn against(
        &mut self,
        rival: &mut dyn Exhaustive<'a>,
        limits: &mut Limits<'a>,
    ) -> Result<Route<'a>, Error> {
        let mut rivals_work = 0;
        loop {
            let work_before = limits.progress.work();
            let left_before = rival.stones_left();
            let turn = (rivals_work / TURNS_PER_DOUBLING).max(LEAST_TURN);
            if let Some(route) = rival.run(work_before + turn, limits)? {
                return Ok(route);
            }
            let work = limits.progress.work() - work_before;
            rivals_work += work;

            // The stones ahead are expected to cost what those of this turn did.
            let work_per_stone = work / (left_before - rival.stones_left()).max(1) as u64;
            let expected = rivals_work + work_per_stone.saturating_mul(rival.stones_left() as u64);
            let share = (expected / RIVALS_WORK_PER_CREDIT).min(rivals_work * MOST_LEAD);
            if let Some(route) = self.best_firsts_turn(share, limits)? {
                return Ok(route);
            }
        }
    }

    /// Runs A* until it has used up its head start and this share.
    fn best_firsts_turn(
        &mut self,
        share: u64,
        limits: &mut Limits<'a>,
    ) -> Result<Option<Route<'a>>, Error> {
        let Some(best_first) = &mut self.best_first else { return Ok(None) };
        let turn = (self.head_start + share).saturating_sub(self.best_firsts_work);
        let work_before = limits.progress.work();
        let memory = limits.memory();
        let rivals_bytes = memory.held_bytes() - self.best_firsts_bytes;
        let room = self.allowed_bytes.max(rivals_bytes).saturating_sub(self.best_firsts_bytes);
        let outcome = memory.with_room(room, || best_first.run(work_before + turn, limits));
        self.best_firsts_bytes = memory.held_bytes() - rivals_bytes;
        self.best_firsts_work += limits.progress.work() - work_before;
        if lacks_memory(&outcome) {
            self.best_first = None;
            return Ok(None);
        }
        outcome
    }
}
