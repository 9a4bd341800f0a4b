//! A second pass over a whole table, from the last stone back.
//!
//! The rule reads the same backward, so the tally that gave each jump its ways from the first stone
//! also gives it those on to the last. The pass replaces the one with the other.

use super::rows::{Row, WORK_PER_ROW};
use super::{Table, Tally};
use crate::engine::limits::Progress;
use crate::error::Error;

const WORK_PER_STONE: usize = 16;
const WORK_PER_CELL: usize = 4;

/// A table that can only go back.
pub struct Backward<'a, 'r, T> {
    table: Table<'a, 'r, T>,
    /// How many rows leave the stones that it has not passed.
    rows_left: usize,
}

impl<'a, 'r, T: Tally> Table<'a, 'r, T> {
    /// The table must have got to the last stone, and forgotten nothing.
    pub fn turn_back(mut self, progress: &mut Progress<'_>) -> Result<Backward<'a, 'r, T>, Error> {
        debug_assert!(self.next_stone == self.river.last());
        self.open_rows.clear(self.rows.all(), progress)?;
        for &row in self.rows.all() {
            self.open_rows.schedule_backward(self.river, row)?;
            progress.spend(WORK_PER_ROW)?;
        }
        Ok(Backward { rows_left: self.rows.all().len(), table: self })
    }
}

impl<T: Tally> Backward<'_, '_, T> {
    /// Gives `visit` the two tallies of each jump that lands on a stone: up to it, and on from it.
    /// The stones must come in turn, from the last to the second.
    #[inline(always)]
    pub fn pass_stone(
        &mut self,
        stone: usize,
        progress: &mut Progress<'_>,
        mut visit: impl FnMut(T, T),
    ) -> Result<(), Error> {
        let river = self.table.river;
        let mut by_jump = self.table.by_jump.view();
        let (rows, cells) = self.table.rows.split_mut();
        let rows = &rows[..self.rows_left];
        self.rows_left -= rows.iter().rev().take_while(|row| row.from() == stone).count();
        let own_rows = &rows[self.rows_left..];
        let position = river.stones[stone];
        let jumps_of =
            |row: Row| river.stones[row.landings()].iter().map(|to| to.abs_diff(position));

        // The stones after this one are done, so its own cells hold the tallies onward.
        for &row in own_rows {
            for (jump, &onward) in jumps_of(row).zip(&cells[row.cells()]) {
                by_jump.set(jump, onward);
            }
        }
        self.table.open_rows.advance(stone, |row| {
            let is_last = stone == river.last();
            let onward = if is_last { T::START } else { by_jump.combined(row.jump_to(position)) };
            visit(std::mem::replace(&mut cells[row.cell_for(stone)], onward), onward);
        })?;
        for jump in own_rows.iter().flat_map(|&row| jumps_of(row)) {
            by_jump.set(jump, T::NONE);
        }
        progress.spend(WORK_PER_STONE + WORK_PER_CELL * self.table.open_rows.current().len())
    }
}
