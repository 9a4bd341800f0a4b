//! Where the table keeps its cells.

use crate::engine::limits::{Buffer, Limits, Progress};
use crate::error::Error;
use std::ops::Range;

/// Not `size_of`, so that the table does the same work on every CPU.
const BYTES_PER_ROW: usize = 24;
const WEIGHT_OF_A_ROW: usize = BYTES_PER_ROW / 3;

/// For moving a row, or putting it on a list.
pub const WORK_PER_ROW: usize = 4;
const CELLS_MOVED_PER_WORK: usize = 4;

/// Jumps from one stone to a run of neighbouring stones, with a cell for each.
#[derive(Clone, Copy)]
pub struct Row {
    from: u32,
    first_landing: u32,
    end_landing: u32,
    first_cell: usize,
}

impl Row {
    #[inline(always)]
    pub fn from(self) -> usize {
        self.from as usize
    }

    #[inline(always)]
    pub fn landings(self) -> Range<usize> {
        self.first_landing as usize..self.end_landing as usize
    }

    #[inline(always)]
    pub fn cells(self) -> Range<usize> {
        self.first_cell..self.first_cell + self.landings().len()
    }

    #[inline(always)]
    fn cell_for(self, landing: usize) -> usize {
        debug_assert!(self.landings().contains(&landing));
        self.first_cell + (landing - self.first_landing as usize)
    }

    fn work_to_move(self) -> usize {
        WORK_PER_ROW + self.landings().len() / CELLS_MOVED_PER_WORK
    }
}

pub struct Rows<'a, T> {
    /// In the order of their takeoffs.
    rows: Buffer<'a, Row>,
    /// Row after row.
    cells: Buffer<'a, T>,
}

impl<'a, T: Copy> Rows<'a, T> {
    pub fn with_capacity(rows: usize, cells: usize, limits: &Limits<'a>) -> Result<Self, Error> {
        Ok(Self { rows: limits.with_capacity(rows)?, cells: limits.with_capacity(cells)? })
    }

    #[inline(always)]
    pub fn all(&self) -> &[Row] {
        &self.rows
    }

    #[inline(always)]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, and their cells to overwrite.
    pub fn split_mut(&mut self) -> (&[Row], &mut [T]) {
        (&self.rows, &mut self.cells)
    }

    /// The row's cell for the jump to this stone, if it has one.
    #[inline(always)]
    pub fn cell(&self, row: Row, landing: usize) -> Option<T> {
        row.landings().contains(&landing).then(|| self.cells[row.cell_for(landing)])
    }

    /// Adds a row. `append` must add a cell for each of its landings.
    #[inline(always)]
    pub fn push(
        &mut self,
        from: usize,
        landings: Range<usize>,
        append: impl FnOnce(&mut Buffer<'a, T>) -> Result<(), Error>,
    ) -> Result<Row, Error> {
        let row = Row {
            from: from as u32,
            first_landing: landings.start as u32,
            end_landing: landings.end as u32,
            first_cell: self.cells.len(),
        };
        append(&mut self.cells)?;
        debug_assert!(self.cells.len() == row.cells().end);
        self.rows.push(row)?;
        Ok(row)
    }

    /// The bytes that count toward a stretch. A row counts for less than it takes, so that a lone
    /// route, which has one for each jump and would be dear to redo, mostly fits in one.
    #[inline(always)]
    pub fn weight(&self) -> usize {
        size_of_val(&self.cells[..]) + self.rows.len() * WEIGHT_OF_A_ROW
    }

    pub fn used_bytes(&self) -> usize {
        size_of_val(&self.cells[..]) + self.rows.len() * BYTES_PER_ROW
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        self.cells.clear();
    }

    pub fn copy_from(&mut self, other: &Self, progress: &mut Progress<'_>) -> Result<(), Error> {
        self.clear();
        self.rows.reserve(other.rows.len())?;
        self.cells.reserve(other.cells.len())?;
        for &row in other.all() {
            self.rows.push(row)?;
            self.cells.extend_from_slice(&other.cells[row.cells()])?;
            progress.spend(row.work_to_move())?;
        }
        Ok(())
    }

    /// Drops the cells of the jumps that land before this stone.
    pub fn forget_before(
        &mut self,
        stone: usize,
        progress: &mut Progress<'_>,
    ) -> Result<(), Error> {
        let mut kept_rows = 0;
        let mut kept_cells = 0;
        for place in 0..self.rows.len() {
            let row = self.rows[place];
            if row.landings().end <= stone {
                progress.spend(1)?;
                continue;
            }
            let first_landing = row.landings().start.max(stone);
            let kept = Row { first_landing: first_landing as u32, first_cell: kept_cells, ..row };
            self.cells.copy_within(row.cell_for(first_landing)..row.cells().end, kept_cells);
            self.rows[kept_rows] = kept;
            kept_rows += 1;
            kept_cells = kept.cells().end;
            progress.spend(kept.work_to_move())?;
        }
        self.rows.truncate(kept_rows);
        self.cells.truncate(kept_cells);
        Ok(())
    }
}
