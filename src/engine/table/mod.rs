//! The table: a number for each jump that the frog can make, worked out stone by stone. With the
//! fewest jumps so far as that number it finds routes, and with the ways so far it counts them.
//!
//! A stone gets a row of cells for the stones that its live speeds can land on, and a stone that
//! is never reached gets none. So time and memory follow the states that are alive, however fast
//! the frog is and however far apart the stones are.

mod backward;
mod by_jump;
mod distinct;
mod open_rows;
mod rows;

use super::limits::{Buffer, Limits, Progress};
use super::river::River;
use super::rules;
use crate::error::Error;
use by_jump::{ByJump, Jumps, Live, is_dense};
pub use distinct::distinct_stones;
use open_rows::OpenRows;
use rows::{Rows, WORK_PER_ROW};
use std::ops::{Range, RangeInclusive};

/// One row for all of a stone's speeds is quickest, and is used up to this many cells for each live
/// state. Beyond that the row is split wherever the speeds are this far apart.
const MOST_CELLS_PER_STATE: usize = 16;
const _: () = assert!(MOST_CELLS_PER_STATE >= 2, "two rows would share a jump, and count it twice");

/// The first allocation has this many cells for each stone, on up to so many stones. It saves a
/// small river most of its doublings.
const FIRST_CELLS_PER_STONE: usize = 8;
const MOST_FIRST_ROWS: usize = 1 << 12;

const WORK_PER_STONE: usize = 6;
/// Finding a stone's landings, and filing its rows.
const WORK_PER_TAKEOFF: usize = 16;
/// When it is written, and again when it is read.
const WORK_PER_CELL: usize = 1;

/// What the table works out for each jump.
pub trait Tally: Copy + PartialEq {
    /// For a jump that the frog cannot make.
    const NONE: Self;
    /// For the jump that landed on the first stone.
    const START: Self;

    /// For a jump, given those of the three that may come before it.
    fn after(slower: Self, same: Self, faster: Self) -> Self;
}

pub struct Table<'a, 'r, T> {
    river: River<'r>,
    rows: Rows<'a, T>,
    open_rows: OpenRows<'a>,
    by_jump: ByJump<'a, T>,
    next_stone: usize,
    /// Jumps of other lengths get no cell.
    wanted_jumps: RangeInclusive<u32>,
    /// How many indices on the last row's landings lay: a good guess at the next one's.
    strides: Range<usize>,
    live_jumps: Buffer<'a, u32>,
}

/// All that the table needs to go on from one stone: the jumps that are in the air there.
pub struct Checkpoint<'a, T> {
    stone: usize,
    rows: Rows<'a, T>,
}

impl<T: Tally> Checkpoint<'_, T> {
    pub fn stone(&self) -> usize {
        self.stone
    }

    pub fn bytes(&self) -> usize {
        self.rows.used_bytes()
    }
}

impl<'a, 'r, T: Tally> Table<'a, 'r, T> {
    /// A table that has passed the first stone.
    pub fn new(river: River<'r>, limits: &mut Limits<'a>) -> Result<Self, Error> {
        debug_assert!(river.stones.is_sorted_by(|a, b| a < b), "the stones must be distinct");
        let first_rows = river.stones.len().min(MOST_FIRST_ROWS);
        let mut table = Self {
            river,
            rows: Rows::with_capacity(first_rows, first_rows * FIRST_CELLS_PER_STONE, limits)?,
            open_rows: OpenRows::new(river.stones.len(), limits)?,
            by_jump: ByJump::new(river.possible_jumps(), limits)?,
            next_stone: 0,
            wanted_jumps: river.possible_jumps(),
            strides: 0..0,
            live_jumps: limits.buffer(),
        };
        table.pass_first_stone()?;
        Ok(table)
    }

    fn pass_first_stone(&mut self) -> Result<(), Error> {
        let jump = self.river.start.last_jump();
        self.by_jump.view().set(jump, T::START);
        self.add_row_after(0, Jumps { shortest: jump, longest: jump })?;
        self.by_jump.view().set(jump, T::NONE);
        self.next_stone = 1;
        Ok(())
    }

    /// The stones before this one have their rows.
    #[inline(always)]
    pub fn next_stone(&self) -> usize {
        self.next_stone
    }

    #[inline(always)]
    pub fn rows(&self) -> &Rows<'a, T> {
        &self.rows
    }

    /// Drops all cells but those that it needs to go on: the jumps that are still in the air.
    pub fn forget_the_past(&mut self, progress: &mut Progress<'_>) -> Result<(), Error> {
        self.open_rows.clear(self.rows.all(), progress)?;
        self.rows.forget_before(self.next_stone, progress)?;
        self.reopen_rows(progress)
    }

    /// Saves the table, which must just have forgotten its past.
    pub fn checkpoint(&self, limits: &mut Limits<'a>) -> Result<Checkpoint<'a, T>, Error> {
        let mut rows = Rows::with_capacity(0, 0, limits)?;
        rows.copy_from(&self.rows, &mut limits.progress)?;
        Ok(Checkpoint { stone: self.next_stone, rows })
    }

    /// Goes back to a checkpoint, or else to the first stone, and from there on works out only the
    /// jumps of these lengths.
    pub fn rewind(
        &mut self,
        checkpoint: Option<&Checkpoint<'a, T>>,
        jumps: RangeInclusive<u32>,
        progress: &mut Progress<'_>,
    ) -> Result<(), Error> {
        let possible = self.river.possible_jumps();
        self.wanted_jumps = *jumps.start().max(possible.start())..=*jumps.end().min(possible.end());
        self.open_rows.clear(self.rows.all(), progress)?;
        let Some(checkpoint) = checkpoint else {
            self.rows.clear();
            return self.pass_first_stone();
        };
        self.rows.copy_from(&checkpoint.rows, progress)?;
        self.next_stone = checkpoint.stone;
        self.reopen_rows(progress)
    }

    fn reopen_rows(&mut self, progress: &mut Progress<'_>) -> Result<(), Error> {
        self.rows.all().iter().try_for_each(|&row| {
            self.open_rows.schedule_forward(self.river, row)?;
            progress.spend(WORK_PER_ROW)
        })
    }

    /// Gives the next stone its rows.
    #[inline(always)]
    pub fn pass_next_stone(&mut self, progress: &mut Progress<'_>) -> Result<(), Error> {
        let cells_before = self.rows.cells().len();
        self.pass_stone(self.next_stone)?;
        let written = self.rows.cells().len() - cells_before;
        let read = self.open_rows.current().len();
        progress.reach(self.next_stone);
        self.next_stone += 1;
        let takeoff_work = if written > 0 { WORK_PER_TAKEOFF } else { 0 };
        progress.spend(WORK_PER_STONE + takeoff_work + WORK_PER_CELL * (written + read))
    }

    /// Collects the jumps that land on a stone, and gives it rows of those that leave.
    #[inline(always)]
    fn pass_stone(&mut self, stone: usize) -> Result<(), Error> {
        let Some(jumps) = self.collect_arrivals(stone)? else { return Ok(()) };
        let arrivals = self.open_rows.current().len();
        if is_dense(arrivals, jumps) {
            if let Some(live) = self.by_jump.view().live_among(jumps) {
                self.add_rows(stone, live)?;
                self.by_jump.view().clear(live.jumps);
            }
            return Ok(());
        }
        let position = self.river.stones[stone];
        let by_jump = self.by_jump.view();
        let jumps = self.open_rows.current().iter().map(|row| row.jump_to(position));
        if let Some(live) = Live::of(jumps.filter(|&jump| by_jump.get(jump) != T::NONE)) {
            self.add_rows(stone, live)?;
            for row in self.open_rows.current() {
                self.by_jump.view().set(row.jump_to(position), T::NONE);
            }
        }
        Ok(())
    }

    /// Copies the cells of the jumps that land on this stone into `by_jump`, dead ones included.
    #[inline(always)]
    fn collect_arrivals(&mut self, stone: usize) -> Result<Option<Jumps>, Error> {
        let position = self.river.stones[stone];
        let cells = self.rows.cells();
        let mut by_jump = self.by_jump.view();
        let mut jumps = Jumps::NONE;
        self.open_rows.advance(
            stone,
            #[inline(always)]
            |row| {
                let jump = row.jump_to(position);
                by_jump.set(jump, cells[row.cell_for(stone)]);
                jumps.include(jump);
            },
        )?;
        Ok((!self.open_rows.current().is_empty()).then_some(jumps))
    }

    #[inline(always)]
    fn add_rows(&mut self, stone: usize, live: Live) -> Result<(), Error> {
        let landings = self.landings_after(stone, live.jumps);
        if landings.len() / MOST_CELLS_PER_STATE <= live.count {
            self.add_row(stone, landings)
        } else {
            self.add_split_rows(stone)
        }
    }

    /// The stones that may come next, after these jumps onto `stone`.
    #[inline(always)]
    fn landings_after(&self, stone: usize, jumps: Jumps) -> Range<usize> {
        let shortest = rules::shortest_after(jumps.shortest).max(*self.wanted_jumps.start());
        let longest = rules::longest_after(jumps.longest).min(*self.wanted_jumps.end());
        let first = self.river.end_of_reach(stone, shortest - 1, stone + self.strides.start);
        let end = self.river.end_of_reach(stone, longest, stone + self.strides.end);
        first..end.max(first)
    }

    #[inline(always)]
    fn add_row(&mut self, from: usize, landings: Range<usize>) -> Result<(), Error> {
        if landings.is_empty() {
            return Ok(());
        }
        let takeoff = self.river.stones[from];
        let positions = &self.river.stones[landings.clone()];
        let row = self.rows.push(
            from,
            landings.clone(),
            #[inline(always)]
            |cells| self.by_jump.append_leaving(takeoff, positions, cells),
        )?;
        self.open_rows.schedule_forward(self.river, row)?;
        self.strides = landings.start - from..landings.end - from;
        Ok(())
    }

    /// For the rare callers, which can share one copy.
    #[inline(never)]
    fn add_row_after(&mut self, stone: usize, jumps: Jumps) -> Result<(), Error> {
        self.add_row(stone, self.landings_after(stone, jumps))
    }

    /// A row for each cluster of live speeds.
    #[inline(never)]
    fn add_split_rows(&mut self, stone: usize) -> Result<(), Error> {
        self.live_jumps.clear();
        for row in self.open_rows.current() {
            let jump = row.jump_to(self.river.stones[stone]);
            if self.by_jump.view().get(jump) != T::NONE {
                self.live_jumps.push(jump)?;
            }
        }
        self.live_jumps.sort_unstable();
        let mut cluster = Jumps::NONE;
        for place in 0..self.live_jumps.len() {
            cluster.include(self.live_jumps[place]);
            let next = self.live_jumps.get(place + 1).copied().unwrap_or(u32::MAX);
            if (next - cluster.longest) as usize > MOST_CELLS_PER_STATE {
                self.add_row_after(stone, cluster)?;
                cluster = Jumps::NONE;
            }
        }
        Ok(())
    }
}
