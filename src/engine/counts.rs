//! How many routes land on each stone.
//!
//! The routes that make a jump are the ways to get to it, times the ways to go on from it. The
//! table holds the first. A pass back from the last stone replaces each with the second, and adds
//! up the products by landing. Sums and products saturate, which leaves every count that fits
//! exact: none of its parts is larger than it.

use super::limits::{Buffer, Limits, Stage};
use super::river::River;
use super::table::{self, Table, Tally};
use crate::error::Error;

const COUNTS_PER_RUN: usize = 256;
const WORK_PER_COUNT: usize = 1;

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

/// Gives `emit` a count for each stone, in order, a run at a time. If any has saturated, it still
/// gives them all, and then returns [`Error::CountOverflow`].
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
    // No count is larger than the first.
    if by_position[0] == u64::MAX { Err(Error::CountOverflow) } else { Ok(()) }
}

fn by_position<'a>(river: River<'_>, limits: &mut Limits<'a>) -> Result<Buffer<'a, u64>, Error> {
    if river.last() == 0 {
        return limits.filled(1, 1);
    }
    // Each of the two passes gets half of the stage.
    limits.progress.begin(Stage::Route, 2 * river.stones.len());
    let mut table: Table<'_, '_, Ways> = Table::new(river, limits)?;
    while table.next_stone() < river.last() {
        table.pass_next_stone(&mut limits.progress)?;
    }
    let mut counts = limits.filled(0, river.stones.len())?;
    let mut table = table.turn_back(&mut limits.progress)?;
    for stone in (1..=river.last()).rev() {
        let mut routes: u64 = 0;
        limits.progress.reach(2 * river.stones.len() - stone);
        table.pass_stone(stone, &mut limits.progress, |so_far, onward| {
            routes = routes.saturating_add(so_far.0.saturating_mul(onward.0));
        })?;
        counts[stone] = routes;
    }
    // Every route lands on both ends.
    counts[0] = counts[river.last()];
    Ok(counts)
}
