//! How many routes land on each stone.
//!
//! The routes that make a jump are the ways to get to it, times the ways to go on from it. The
//! table holds the first. A pass back from the last stone replaces each with the second, and adds
//! up the products by landing. Sums and products saturate, which leaves every count that fits
//! exact: none of its parts is larger than it.

use super::limits::{Buffer, Limits, Stage};
use super::river::River;
use super::table::{self, OpenRow, Row, Table, Tally};
use crate::error::Error;

const COUNTS_PER_RUN: usize = 256;
const WORK_PER_COUNT: usize = 1;
const WORK_PER_STONE: usize = 16;
const WORK_PER_CELL: usize = 4;

#[derive(Clone, Copy, PartialEq)]
struct Ways(u64);

impl Tally for Ways {
    const NONE: Self = Self(0);
    const START: Self = Self(1);

    #[inline(always)]
    fn after(slower: Self, same: Self, faster: Self) -> Self {
        Self(slower.0.saturating_add(same.0).saturating_add(faster.0))
    }
}

/// Gives `emit` a 0 for each stone, a run at a time.
pub fn none(
    stones: &[i32],
    limits: &mut Limits<'_>,
    mut emit: impl FnMut(&[u64]),
) -> Result<(), Error> {
    stones.chunks(COUNTS_PER_RUN).try_for_each(|run| {
        emit(&[0; COUNTS_PER_RUN][..run.len()]);
        limits.progress.spend(WORK_PER_COUNT * run.len())
    })
}

/// Gives `emit` a count for each stone, in order, a run at a time.
pub fn by_stone(
    river: River<'_>,
    limits: &mut Limits<'_>,
    mut emit: impl FnMut(&[u64]),
) -> Result<(), Error> {
    let distinct = table::distinct_stones(river.stones, limits)?;
    let by_position = by_position(River::new(&distinct, river.start), limits)?;
    let mut counts = [0; COUNTS_PER_RUN];
    let mut place = 0;
    for run in river.stones.chunks(COUNTS_PER_RUN) {
        for (count, &stone) in counts.iter_mut().zip(run) {
            place += usize::from(stone != distinct[place]);
            *count = by_position[place];
        }
        emit(&counts[..run.len()]);
        limits.progress.spend(WORK_PER_COUNT * run.len())?;
    }
    Ok(())
}

fn by_position<'a>(river: River<'_>, limits: &mut Limits<'a>) -> Result<Buffer<'a, u64>, Error> {
    // Each of the two passes gets half of the stage.
    limits.progress.begin(Stage::Route, 2 * river.stones.len());
    let mut table: Table<'_, '_, Ways> = Table::new(river, limits)?;
    table.fill(river.last(), usize::MAX, &mut limits.progress)?;
    table.close_rows();
    let mut counts = limits.filled(1, river.stones.len())?;
    if river.last() > 0 {
        count_backward(river, &mut table, &mut counts, limits)?;
    }
    Ok(counts)
}

fn count_backward(
    river: River<'_>,
    table: &mut Table<'_, '_, Ways>,
    counts: &mut [u64],
    limits: &mut Limits<'_>,
) -> Result<(), Error> {
    let Table { rows, open_rows, by_jump, .. } = table;
    let mut by_jump = by_jump.view();
    let cells = &mut rows.cells[..];
    for &row in rows.rows.iter() {
        let backward = OpenRow { closes_at: row.first_landing - 1, ..table::open(river, row) };
        open_rows.schedule(row.landings().end - 1, backward)?;
        limits.progress.spend(WORK_PER_STONE)?;
    }
    let jumps_of = |row: Row| {
        let takeoff = river.stones[row.from as usize];
        river.stones[row.landings()].iter().map(move |landing| landing.abs_diff(takeoff))
    };
    let mut earlier_rows = &rows.rows[..];
    for stone in (1..=river.last()).rev() {
        let own = earlier_rows.iter().rev().take_while(|row| row.from as usize == stone).count();
        let own_rows;
        (earlier_rows, own_rows) = earlier_rows.split_at(earlier_rows.len() - own);

        // The stones after this one are done, so its own cells hold the ways to go on.
        for &row in own_rows {
            for (jump, &ways) in jumps_of(row).zip(&cells[row.cells()]) {
                by_jump.set(jump, ways);
            }
        }
        let mut routes: u64 = 0;
        open_rows.advance(stone, |row| {
            let jump = row.jump_to(river.stones[stone]);
            let onward = if stone == river.last() { Ways(1) } else { by_jump.combined(jump) };
            let so_far = std::mem::replace(&mut cells[row.cell_for(stone)], onward);
            routes = routes.saturating_add(so_far.0.saturating_mul(onward.0));
        })?;
        counts[stone] = routes;
        for jump in own_rows.iter().flat_map(|&row| jumps_of(row)) {
            by_jump.set(jump, Ways::NONE);
        }
        limits.progress.reach(2 * river.stones.len() - stone);
        limits.progress.spend(WORK_PER_STONE + WORK_PER_CELL * open_rows.current().len())?;
    }
    // Every route lands on both ends.
    counts[0] = counts[river.last()];
    Ok(())
}
