//! The rows that have a cell for the stone at hand, as a pass walks the river either way.

use super::rows::Row;
use crate::engine::limits::{Buffer, Limits, Progress};
use crate::engine::pool::{List, Pool};
use crate::engine::river::River;
use crate::error::Error;

const FIRST_OPEN: usize = 32;

#[derive(Clone, Copy, Default)]
pub struct OpenRow {
    /// The position that its jumps leave.
    takeoff: i32,
    /// The first stone of the pass that it no longer has a cell for.
    closes_at: u32,
    /// Where its cell for stone 0 would be, in wrapping arithmetic.
    origin: usize,
}

impl OpenRow {
    #[inline(always)]
    fn new(river: River<'_>, row: Row, closes_at: usize) -> Self {
        Self {
            takeoff: river.stones[row.from()],
            closes_at: closes_at as u32,
            origin: row.cells().start.wrapping_sub(row.landings().start),
        }
    }

    #[inline(always)]
    pub fn cell_for(self, stone: usize) -> usize {
        self.origin.wrapping_add(stone)
    }

    #[inline(always)]
    pub fn jump_to(self, position: i32) -> u32 {
        position.wrapping_sub(self.takeoff) as u32
    }
}

pub struct OpenRows<'a> {
    /// For each stone, the rows that open there.
    opening: Buffer<'a, List>,
    waiting: Pool<'a, OpenRow>,
    open: Buffer<'a, OpenRow>,
}

impl<'a> OpenRows<'a> {
    pub fn new(stones: usize, limits: &mut Limits<'a>) -> Result<Self, Error> {
        Ok(Self {
            opening: limits.filled(List::EMPTY, stones)?,
            waiting: Pool::new(limits),
            open: limits.with_capacity(FIRST_OPEN)?,
        })
    }

    /// For a pass toward the far bank.
    #[inline(always)]
    pub fn schedule_forward(&mut self, river: River<'_>, row: Row) -> Result<(), Error> {
        self.schedule(row.landings().start, OpenRow::new(river, row, row.landings().end))
    }

    /// For a pass back to the first stone.
    pub fn schedule_backward(&mut self, river: River<'_>, row: Row) -> Result<(), Error> {
        self.schedule(row.landings().end - 1, OpenRow::new(river, row, row.landings().start - 1))
    }

    #[inline(always)]
    fn schedule(&mut self, opens_at: usize, row: OpenRow) -> Result<(), Error> {
        *self.waiting.push(&mut self.opening[opens_at])? = row;
        Ok(())
    }

    /// Moves on to the next stone of the pass, and visits each row that has a cell for it.
    #[inline(always)]
    pub fn advance(&mut self, stone: usize, mut visit: impl FnMut(OpenRow)) -> Result<(), Error> {
        let mut place = 0;
        // Visits rows up to the next that closes. As a loop of its own, that takes half the time.
        while let Some(passed) = self.open[place..].iter().position(|&row| {
            let closes = row.closes_at == stone as u32;
            if !closes {
                visit(row);
            }
            closes
        }) {
            place += passed;
            self.open.swap_remove(place);
        }
        while let Some(&row) = self.waiting.pop(&mut self.opening[stone]) {
            visit(row);
            self.open.push(row)?;
        }
        Ok(())
    }

    /// The rows that the last [`OpenRows::advance`] visited.
    #[inline(always)]
    pub fn current(&self) -> &[OpenRow] {
        &self.open
    }

    /// Forgets a forward pass. `rows` must hold each row that has not opened yet.
    pub fn clear(&mut self, rows: &[Row], progress: &mut Progress<'_>) -> Result<(), Error> {
        self.open.clear();
        rows.iter().try_for_each(|row| {
            while self.waiting.pop(&mut self.opening[row.landings().start]).is_some() {}
            progress.spend(1)
        })
    }
}
