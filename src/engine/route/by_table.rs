//! The route with the fewest jumps, from the table, in far less memory than the whole table takes.
//!
//! The table forgets its past whenever it has grown by a stretch, and some of those moments are
//! saved as checkpoints. The route is read backward from the stretch that is still held. Then the
//! part before it is worked out again from a checkpoint, and so on back to the first stone. That
//! is cheap, since near a known jump only a few speeds can lead to it. Such a pass saves checkpoints
//! of its own, and has about half the work at most, so passes nest only a few deep.

use super::solver::{Exhaustive, Route, Solver};
use crate::engine::cpu::Cpu;
use crate::engine::limits::{Buffer, Limits};
use crate::engine::river::{MAX_STONES, River};
use crate::engine::rules;
use crate::engine::table::{Checkpoint, Table, Tally};
use crate::error::Error;

/// How the route's memory is shared out.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// What the table may add before it forgets. More means fewer checkpoints but colder caches.
    pub stretch_bytes: usize,
    /// For the checkpoints of one pass. More means shorter parts to work out again.
    pub checkpoint_bytes: usize,
}

const STRETCH_BYTES: usize = 4 << 20;
const LEAST_CHECKPOINT_BYTES: usize = 12 << 20;
/// On dense ground a checkpoint takes about 4 bytes a stone.
const CHECKPOINT_BYTES_PER_STONE: usize = 32;
/// With these a pass at least halves what is left to do, whatever they weigh.
const LEAST_CHECKPOINTS: usize = 2;
const _: () = assert!(LEAST_CHECKPOINTS >= 1, "a pass would begin where the last one did");

/// Where memory is short, these fractions of it. A stretch takes up to three times its bytes while it
/// grows, and all the passes together twice the first one's checkpoints.
const FRUGAL_STRETCHES: usize = 16;
const FRUGAL_PASSES: usize = 4;

impl Allowance {
    pub fn for_river(river: River<'_>) -> Self {
        let by_stones = river.stones.len().saturating_mul(CHECKPOINT_BYTES_PER_STONE);
        Self {
            stretch_bytes: STRETCH_BYTES,
            checkpoint_bytes: by_stones.max(LEAST_CHECKPOINT_BYTES),
        }
    }

    /// All limits from one power of two up to the next give the same allowance, so there are few.
    pub fn least_limit_like(max_bytes: usize) -> usize {
        1 << max_bytes.max(1).ilog2()
    }

    /// Slower, but it fits in these bytes unless the jumps in the air fill them.
    pub fn within(self, max_bytes: usize) -> Self {
        let max_bytes = Self::least_limit_like(max_bytes);
        Self {
            stretch_bytes: self.stretch_bytes.min(max_bytes / FRUGAL_STRETCHES),
            checkpoint_bytes: self.checkpoint_bytes.min(max_bytes / FRUGAL_PASSES),
        }
    }
}

/// The fewest jumps of any way from the first stone that ends with a given jump.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fewest(u32);

impl Tally for Fewest {
    const NONE: Self = Self(MAX_STONES as u32 + 1);
    const START: Self = Self(0);

    #[inline(always)]
    fn after(slower: Self, same: Self, faster: Self) -> Self {
        // Not `saturating_add`, which becomes a branch.
        let fewest = slower.0.min(same.0).min(faster.0);
        Self(fewest.min(Self::NONE.0 - 1) + 1)
    }
}

struct Saved<'a> {
    checkpoint: Checkpoint<'a, Fewest>,
    /// For the checkpoints of a pass that begins here: half of what its own pass had.
    bytes_for_a_pass: usize,
}

/// The earliest stone that is known to be on the route.
struct Goal {
    stone: usize,
    /// The jump that leaves it; the last stone has none.
    next_jump: Option<u32>,
    /// How many jumps come before it.
    jumps: u32,
}

/// One run of the table to the goal, from the first stone or a checkpoint.
struct Pass {
    /// How many checkpoints earlier passes have left.
    earlier: usize,
    checkpoint_bytes: usize,
    stretches: usize,
    /// How many stretches lie between two checkpoints.
    spacing: usize,
}

impl Pass {
    fn new(earlier: usize, checkpoint_bytes: usize) -> Self {
        Self { earlier, checkpoint_bytes, stretches: 0, spacing: 1 }
    }
}

pub struct ByTable<'a, 'r> {
    cpu: Cpu,
    river: River<'r>,
    allowance: Allowance,
    table: Table<'a, 'r, Fewest>,
    /// The stretch ends when the table weighs more.
    most_weight: usize,
    pass: Pass,
    /// In the order of their stones.
    saved: Buffer<'a, Saved<'a>>,
    goal: Goal,
    /// Known from the goal on.
    route: Route<'a>,
}

impl<'a> Solver<'a> for ByTable<'a, '_> {
    fn run(&mut self, deadline: u64, limits: &mut Limits<'a>) -> Result<Option<Route<'a>>, Error> {
        while limits.progress.work() < deadline {
            if self.table.next_stone() < self.goal.stone {
                self.fill(deadline, limits)?;
                continue;
            }
            if self.goal.next_jump.is_none() {
                let Some(jumps) = self.fewest_jumps() else { return Ok(Some(limits.buffer())) };
                self.goal.jumps = jumps;
                self.route =
                    limits.filled(self.river.stones[self.goal.stone], jumps as usize + 1)?;
            }
            self.read_back(limits)?;
            if self.goal.stone == 0 {
                return Ok(Some(std::mem::replace(&mut self.route, limits.buffer())));
            }
            self.begin_pass(limits)?;
        }
        Ok(None)
    }
}

impl<'a> Exhaustive<'a> for ByTable<'a, '_> {
    fn stones_left(&self) -> usize {
        let is_first_pass = self.goal.next_jump.is_none();
        if is_first_pass { self.goal.stone - self.table.next_stone() } else { 0 }
    }
}

impl<'a, 'r> ByTable<'a, 'r> {
    /// The river must have at least two stones, and no repeats.
    pub fn new(
        cpu: Cpu,
        river: River<'r>,
        allowance: Allowance,
        limits: &mut Limits<'a>,
    ) -> Result<Self, Error> {
        debug_assert!(river.last() > 0);
        Ok(Self {
            cpu,
            river,
            allowance,
            table: Table::new(river, limits)?,
            most_weight: allowance.stretch_bytes,
            pass: Pass::new(0, allowance.checkpoint_bytes),
            saved: limits.buffer(),
            goal: Goal { stone: river.last(), next_jump: None, jumps: 0 },
            route: limits.buffer(),
        })
    }

    /// Goes on to the goal, the deadline or the end of the stretch.
    #[inline(never)]
    fn fill(&mut self, deadline: u64, limits: &mut Limits<'a>) -> Result<(), Error> {
        if self.table.rows().weight() > self.most_weight {
            self.end_stretch(limits)?;
        }
        self.cpu.run(
            #[inline(always)]
            || {
                while self.table.next_stone() < self.goal.stone
                    && self.table.rows().weight() <= self.most_weight
                    && limits.progress.work() < deadline
                {
                    self.table.pass_next_stone(&mut limits.progress)?;
                }
                Ok(())
            },
        )
    }

    fn begin_stretch(&mut self) {
        // Forgetting copies what it keeps, so a stretch is at least that long.
        let kept = self.table.rows().weight();
        self.most_weight = kept.saturating_add(kept.max(self.allowance.stretch_bytes));
    }

    /// A pass's checkpoints are evenly spaced. When they outgrow their bytes, every other one goes.
    fn end_stretch(&mut self, limits: &mut Limits<'a>) -> Result<(), Error> {
        self.table.forget_the_past(&mut limits.progress)?;
        self.begin_stretch();
        let pass = &mut self.pass;
        pass.stretches += 1;
        if pass.stretches % pass.spacing != 0 {
            return Ok(());
        }
        let checkpoint = self.table.checkpoint(limits)?;
        self.saved.push(Saved { checkpoint, bytes_for_a_pass: pass.checkpoint_bytes / 2 })?;
        let own = &self.saved[pass.earlier..];
        let bytes: usize = own.iter().map(|saved| saved.checkpoint.bytes()).sum();
        if bytes > pass.checkpoint_bytes && own.len() > LEAST_CHECKPOINTS {
            let mut count = 0;
            self.saved.retain(|_| {
                count += 1;
                count <= pass.earlier || (count - pass.earlier) % 2 == 0
            });
            pass.spacing *= 2;
        }
        Ok(())
    }

    /// Goes back to the last checkpoint before the goal, for only the jumps that can lead to it.
    fn begin_pass(&mut self, limits: &mut Limits<'a>) -> Result<(), Error> {
        let usable =
            self.saved.partition_point(|saved| saved.checkpoint.stone() <= self.goal.stone);
        self.saved.truncate(usable);
        let saved = self.saved.last();
        let checkpoint = saved.map(|saved| &saved.checkpoint);
        let first = checkpoint.map_or(0, Checkpoint::stone);
        let distance = self.river.stones[self.goal.stone].abs_diff(self.river.stones[first]);
        let next_jump = self.goal.next_jump.expect("the goal has left the last stone");
        let near_goal = rules::jumps_within(distance, next_jump);
        self.table.rewind(checkpoint, near_goal, &mut limits.progress)?;
        let bytes = saved.map_or(self.allowance.checkpoint_bytes, |saved| saved.bytes_for_a_pass);
        self.pass = Pass::new(usable, bytes);
        self.begin_stretch();
        Ok(())
    }

    /// How many jumps a shortest way to the goal has, if there is one.
    fn fewest_jumps(&self) -> Option<u32> {
        let rows = self.table.rows();
        let arrivals = rows.all().iter().filter_map(|&row| rows.cell(row, self.goal.stone));
        arrivals.min().filter(|&fewest| fewest != Fewest::NONE).map(|fewest| fewest.0)
    }

    /// Follows the route backward through the rows that the table holds.
    fn read_back(&mut self, limits: &mut Limits<'a>) -> Result<(), Error> {
        let stones = self.river.stones;
        let rows = self.table.rows();
        let goal = &mut self.goal;
        for &row in rows.all().iter().rev() {
            limits.progress.spend(1)?;
            let Some(fewest) = rows.cell(row, goal.stone) else { continue };
            let from = row.from();
            let jump = stones[goal.stone].abs_diff(stones[from]);
            let leads_on =
                goal.next_jump.is_none_or(|next| rules::jumps_after(jump).contains(&next));
            if leads_on && fewest == Fewest(goal.jumps) {
                *goal = Goal { stone: from, next_jump: Some(jump), jumps: goal.jumps - 1 };
                self.route[goal.jumps as usize] = stones[from];
            }
        }
        Ok(())
    }
}
