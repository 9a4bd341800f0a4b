//! Where the table keeps its cells.

use crate::engine::limits::{Buffer, Limits};
use crate::error::Error;
use std::ops::Range;

const WEIGHT_OF_A_ROW: usize = size_of::<Row>() / 3;

/// Jumps from one stone to a run of neighbouring stones, with a cell for each.
#[derive(Clone, Copy)]
pub struct Row {
    pub from: u32,
    pub first_landing: u32,
    pub end_landing: u32,
    pub first_cell: usize,
}

impl Row {
    #[inline(always)]
    pub fn landings(self) -> Range<usize> {
        self.first_landing as usize..self.end_landing as usize
    }

    #[inline(always)]
    pub fn cell_for(self, landing: usize) -> usize {
        debug_assert!(self.landings().contains(&landing));
        self.first_cell + (landing - self.first_landing as usize)
    }

    #[inline(always)]
    pub fn cells(self) -> Range<usize> {
        self.first_cell..self.first_cell + self.landings().len()
    }
}

pub struct Rows<'a, T> {
    /// In the order of their takeoffs.
    pub rows: Buffer<'a, Row>,
    /// Row after row.
    pub cells: Buffer<'a, T>,
}

impl<'a, T: Copy> Rows<'a, T> {
    pub fn with_capacity(rows: usize, cells: usize, limits: &Limits<'a>) -> Result<Self, Error> {
        Ok(Self { rows: limits.with_capacity(rows)?, cells: limits.with_capacity(cells)? })
    }

    /// The bytes that count toward a stretch. A row counts for less than it takes, so that a lone
    /// route, which has one for each jump and would be dear to redo, mostly fits in one.
    #[inline(always)]
    pub fn weight(&self) -> usize {
        size_of_val(&self.cells[..]) + self.rows.len() * WEIGHT_OF_A_ROW
    }

    pub fn used_bytes(&self) -> usize {
        size_of_val(&self.rows[..]) + size_of_val(&self.cells[..])
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        self.cells.clear();
    }

    pub fn copy_from(&mut self, other: &Self) -> Result<(), Error> {
        self.clear();
        self.rows.extend_from_slice(&other.rows)?;
        self.cells.extend_from_slice(&other.cells)
    }

    /// Drops the cells of the jumps that land before this stone.
    pub fn forget_before(&mut self, stone: u32) {
        self.rows.retain(|row| row.end_landing > stone);
        let mut kept = 0;
        for row in self.rows.iter_mut() {
            let first_landing = row.first_landing.max(stone);
            let cells = row.cell_for(first_landing as usize)..row.cells().end;
            row.first_landing = first_landing;
            row.first_cell = kept;
            kept += cells.len();
            self.cells.copy_within(cells, row.first_cell);
        }
        self.cells.truncate(kept);
    }
}
