//! The route with the fewest jumps: by a search where that is quick, and otherwise by a grid
//! or, on a large or sparse river, by the table.

pub mod best_first;
pub mod by_table;
pub mod grid;
mod predecessors;

use super::cpu::Cpu;
use super::limits::{Buffer, Limits};
use super::river::River;
use crate::error::Error;
use by_table::Allowance;

/// On fewer stones a failed search would add much to the table's time, so it is tried only where
/// it is likely to succeed: where at most one position in so many is water.
const LEAST_STONES_TO_SEARCH: usize = 1024;
const POSITIONS_PER_HOLE: usize = 16;

/// A shortest route across a river that has one.
pub fn shortest<'a>(
    cpu: Cpu,
    river: River<'_>,
    limits: &mut Limits<'a>,
) -> Result<Buffer<'a, i32>, Error> {
    let stones = river.stones.len();
    let is_nearly_solid = river.span() as usize <= stones + stones / POSITIONS_PER_HOLE;
    if (stones >= LEAST_STONES_TO_SEARCH || is_nearly_solid)
        && let Some(route) = best_first::shortest(river, limits)?
    {
        return Ok(route);
    }
    if grid::fits(river) {
        return grid::shortest(cpu, river, limits);
    }
    by_table::shortest(cpu, river, Allowance::for_river(river), limits)
}
