//! The route with the fewest jumps, from the table, in far less memory than the whole table takes.
//!
//! The table forgets its past whenever it has grown by a stretch, and some of those moments are
//! saved as checkpoints. The route is read backward from the stretch that is still held. Then the
//! part before it is worked out again from a checkpoint, and so on back to the first stone. That
//! is cheap, since near a known jump only a few speeds can lead to it.

use crate::engine::cpu::Cpu;
use crate::engine::limits::{Buffer, Limits, Stage};
use crate::engine::river::{MAX_STONES, River};
use crate::engine::rules;
use crate::engine::table::{self, Table, Tally};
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

impl Allowance {
    pub fn for_river(river: River<'_>) -> Self {
        let by_stones = river.stones.len().saturating_mul(CHECKPOINT_BYTES_PER_STONE);
        Self {
            stretch_bytes: STRETCH_BYTES,
            checkpoint_bytes: by_stones.max(LEAST_CHECKPOINT_BYTES),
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

type Checkpoint<'a> = table::Checkpoint<'a, Fewest>;

/// The earliest stone that is known to be on the route.
struct Goal {
    stone: usize,
    /// The jump that leaves it; the last stone has none.
    next_jump: Option<u32>,
    /// How many jumps come before it.
    jumps: u32,
}

/// A shortest route across a river that has one.
pub fn shortest<'a>(
    cpu: Cpu,
    river: River<'_>,
    allowance: Allowance,
    limits: &mut Limits<'a>,
) -> Result<Buffer<'a, i32>, Error> {
    let stones = table::distinct_stones(river.stones, limits)?;
    if stones.len() == 1 {
        return Ok(stones);
    }
    let river = River::new(&stones, river.start);
    limits.progress.begin(Stage::Route, stones.len());
    let mut tracer = Tracer {
        cpu,
        river,
        stretch_bytes: allowance.stretch_bytes,
        table: Table::new(river, limits)?,
        goal: Goal { stone: river.last(), next_jump: None, jumps: 0 },
        route: limits.buffer(),
        limits,
    };
    tracer.trace_back_to(None, allowance.checkpoint_bytes)?;
    Ok(tracer.route)
}

struct Tracer<'a, 'r, 'l> {
    cpu: Cpu,
    river: River<'r>,
    stretch_bytes: usize,
    table: Table<'a, 'r, Fewest>,
    goal: Goal,
    /// Known from the goal on.
    route: Buffer<'a, i32>,
    limits: &'l mut Limits<'a>,
}

impl<'a> Tracer<'a, '_, '_> {
    /// Moves the goal to before this checkpoint, or else to the first stone. Each level of the
    /// recursion has about half the work at most, so it stays shallow.
    fn trace_back_to(
        &mut self,
        checkpoint: Option<&Checkpoint<'a>>,
        checkpoint_bytes: usize,
    ) -> Result<(), Error> {
        while self.goal.stone >= checkpoint.map_or(1, |checkpoint| checkpoint.stone()) {
            self.rewind(checkpoint)?;
            let mut later = self.fill_to_goal(checkpoint_bytes)?;
            self.read_back()?;
            while let Some(checkpoint) = later.pop() {
                self.trace_back_to(Some(&checkpoint), checkpoint_bytes / 2)?;
            }
        }
        Ok(())
    }

    /// Sets the table up to work out, from a checkpoint, only the jumps that can lead to the goal.
    fn rewind(&mut self, checkpoint: Option<&Checkpoint<'a>>) -> Result<(), Error> {
        // Before the first pass there is nothing to undo.
        let Some(next_jump) = self.goal.next_jump else { return Ok(()) };
        let first = checkpoint.map_or(0, |checkpoint| checkpoint.stone());
        let distance = self.river.stones[self.goal.stone].abs_diff(self.river.stones[first]);
        let near_goal = rules::jumps_within(distance, next_jump);
        self.table.rewind(checkpoint, near_goal, &mut self.limits.progress)
    }

    /// Returns evenly spaced checkpoints. When they outgrow their bytes, every other one goes.
    fn fill_to_goal(&mut self, most_bytes: usize) -> Result<Buffer<'a, Checkpoint<'a>>, Error> {
        let mut checkpoints = self.limits.buffer();
        let mut stretches_apart = 1;
        let mut stretches: usize = 0;
        while !self.fill_stretch()? {
            self.table.forget_the_past(&mut self.limits.progress)?;
            stretches += 1;
            if !stretches.is_multiple_of(stretches_apart) {
                continue;
            }
            checkpoints.push(self.table.checkpoint(self.limits)?)?;
            let bytes: usize = checkpoints.iter().map(Checkpoint::bytes).sum();
            if bytes > most_bytes && checkpoints.len() > LEAST_CHECKPOINTS {
                let mut keep = true;
                checkpoints.retain(|_| {
                    keep = !keep;
                    keep
                });
                stretches_apart *= 2;
            }
        }
        Ok(checkpoints)
    }

    /// Whether the table has reached the goal.
    #[inline(never)]
    fn fill_stretch(&mut self) -> Result<bool, Error> {
        // Forgetting copies what it keeps, so a stretch is at least that long.
        let kept = self.table.rows().weight();
        let most_weight = kept.saturating_add(kept.max(self.stretch_bytes));
        self.cpu.run(
            #[inline(always)]
            || {
                while self.table.next_stone() < self.goal.stone
                    && self.table.rows().weight() <= most_weight
                {
                    self.table.pass_next_stone(&mut self.limits.progress)?;
                }
                Ok(())
            },
        )?;
        Ok(self.table.next_stone() == self.goal.stone)
    }

    /// Follows the route backward through the rows that the table holds.
    fn read_back(&mut self) -> Result<(), Error> {
        let stones = self.river.stones;
        let rows = self.table.rows();
        let goal = &mut self.goal;
        if goal.next_jump.is_none() {
            let fewest = rows.all().iter().filter_map(|&row| rows.cell(row, goal.stone)).min();
            goal.jumps = fewest.filter(|&jumps| jumps != Fewest::NONE).expect("there is a route").0;
            self.route = self.limits.filled(stones[goal.stone], goal.jumps as usize + 1)?;
        }
        for &row in rows.all().iter().rev() {
            self.limits.progress.spend(1)?;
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
