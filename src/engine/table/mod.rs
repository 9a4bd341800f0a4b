//! The table: a number for each jump that the frog can make, worked out stone by stone. With the
//! fewest jumps so far as that number it finds routes, and with the ways so far it counts them.
//!
//! A stone gets a row of cells for the stones that its live speeds can land on, and a stone that
//! is never reached gets none. So time and memory follow the states that are alive, however fast
//! the frog is and however far apart the stones are.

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
pub use open_rows::{OpenRow, OpenRows};
pub use rows::{Row, Rows};
use std::ops::{Range, RangeInclusive};

/// One row for all of a stone's speeds is quickest, and is used up to this many cells for each live
/// state. Beyond that the row is split wherever the speeds are this far apart.
const MOST_CELLS_PER_STATE: usize = 16;
const _: () = assert!(MOST_CELLS_PER_STATE >= 2, "two rows would share a jump, and count it twice");

/// The first allocation has this many cells for each stone, on up to so many stones. It saves a
/// small river most of its doublings.
const FIRST_CELLS_PER_STONE: usize = 8;
const MOST_FIRST_ROWS: usize = 1 << 12;

const WORK_PER_STONE: usize = 16;
const WORK_PER_CELL: usize = 2;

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
    pub rows: Rows<'a, T>,
    pub open_rows: OpenRows<'a>,
    pub by_jump: ByJump<'a, T>,
    /// The stones before this one have their rows.
    pub next_stone: usize,
    /// Jumps of other lengths get no cell.
    pub wanted_jumps: RangeInclusive<u32>,
    /// How many indices on the last row's landings lay: a good guess at the next one's.
    strides: Range<usize>,
    live_jumps: Buffer<'a, u32>,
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
        table.restart()?;
        Ok(table)
    }

    /// Goes back to just past the first stone.
    pub fn restart(&mut self) -> Result<(), Error> {
        self.close_rows();
        self.rows.clear();
        let jump = self.river.start.last_jump();
        self.by_jump.view().set(jump, T::START);
        self.add_row_after(0, Jumps { shortest: jump, longest: jump })?;
        self.by_jump.view().set(jump, T::NONE);
        self.next_stone = 1;
        Ok(())
    }

    /// Goes back to `stone`, where [`Table::forget_the_past`] left these rows.
    pub fn restore(&mut self, stone: usize, rows: &Rows<'a, T>) -> Result<(), Error> {
        self.close_rows();
        self.rows.copy_from(rows)?;
        self.next_stone = stone;
        self.reopen_rows()
    }

    /// Drops all cells but those that it needs to go on: the jumps that are still in the air.
    pub fn forget_the_past(&mut self) -> Result<(), Error> {
        self.close_rows();
        self.rows.forget_before(self.next_stone as u32);
        self.reopen_rows()
    }

    pub fn close_rows(&mut self) {
        self.open_rows.clear(self.rows.rows.iter().map(|row| row.landings().start));
    }

    fn reopen_rows(&mut self) -> Result<(), Error> {
        for &row in self.rows.rows.iter() {
            self.open_rows.schedule(row.landings().start, open(self.river, row))?;
        }
        Ok(())
    }

    /// Gives rows to the stones before `end`, but stops early once they weigh more than this.
    #[inline(always)]
    pub fn fill(
        &mut self,
        end: usize,
        most_weight: usize,
        progress: &mut Progress<'_>,
    ) -> Result<(), Error> {
        while self.next_stone < end && self.rows.weight() <= most_weight {
            self.pass_stone(self.next_stone)?;
            progress.reach(self.next_stone);
            progress.spend(WORK_PER_STONE + WORK_PER_CELL * self.open_rows.current().len())?;
            self.next_stone += 1;
        }
        Ok(())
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
        let cells = &self.rows.cells[..];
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
        let row = Row {
            from: from as u32,
            first_landing: landings.start as u32,
            end_landing: landings.end as u32,
            first_cell: self.rows.cells.len(),
        };
        let takeoff = self.river.stones[from];
        let positions = &self.river.stones[row.landings()];
        self.by_jump.append_leaving(takeoff, positions, &mut self.rows.cells)?;
        self.rows.rows.push(row)?;
        self.open_rows.schedule(landings.start, open(self.river, row))?;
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

/// A row, ready for a pass toward the far bank.
#[inline(always)]
pub fn open(river: River<'_>, row: Row) -> OpenRow {
    OpenRow {
        takeoff: river.stones[row.from as usize],
        closes_at: row.end_landing,
        origin: row.first_cell.wrapping_sub(row.first_landing as usize),
    }
}
