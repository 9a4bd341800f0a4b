//! The solver: stages, cheapest first. docs/engine.md explains why each is sound.
//!
//! Every function here takes between 1 and `MAX_STONES` stones.

mod air;
#[allow(unsafe_code)]
mod cpu;
mod meter;
mod pool;
pub mod probe;
pub mod river;
pub mod route;
mod scan;
pub mod search;
mod small;
pub mod sweep;
mod unsorted;

use crate::error::Error;
pub use cpu::Cpu;
pub use meter::{Meter, Progress};
use river::River;
pub use unsorted::crosses_unsorted;

pub fn validate(cpu: Cpu, stones: &[i32]) -> Result<(), Error> {
    scan::may_cross(cpu, stones, &mut Meter::new(0, None)).map(drop)
}

#[inline]
pub fn crosses(cpu: Cpu, stones: &[i32], meter: &mut Meter<'_>) -> Result<bool, Error> {
    if stones.len() <= small::MOST_STONES {
        return small::crosses(stones);
    }
    crosses_large(cpu, stones, meter)
}

#[inline(never)]
fn crosses_large(cpu: Cpu, stones: &[i32], meter: &mut Meter<'_>) -> Result<bool, Error> {
    if !scan::may_cross(cpu, stones, meter)? {
        return Ok(false);
    }
    let river = River::new(stones);
    match probe::verdict(river, meter)? {
        Some(verdict) => Ok(verdict),
        None => sweep::crosses(cpu, river, meter),
    }
}

/// Gives `emit` one flag for each stone, in order, a run at a time.
pub fn reachable(
    cpu: Cpu,
    stones: &[i32],
    meter: &mut Meter<'_>,
    mut emit: impl FnMut(&[bool]),
) -> Result<(), Error> {
    if stones.len() <= small::MOST_STONES {
        let table = small::Table::new(stones)?;
        stones.iter().for_each(|&stone| emit(&[table.reaches(stone)]));
        return Ok(());
    }
    scan::may_cross(cpu, stones, meter)?;
    let river = River::new(stones);
    let mut emit_flags = |stones: &[i32], reached: u64, meter: &mut Meter<'_>| {
        let mut flags = [false; 64];
        stones.chunks(flags.len()).try_for_each(|run| {
            for (flag, &stone) in flags.iter_mut().zip(run) {
                *flag = reached >> (river.offset(stone) % 64) & 1 != 0;
            }
            emit(&flags[..run.len()]);
            meter.spend(run.len(), 0)
        })
    };
    let swept = sweep::run(cpu, river, meter, &mut emit_flags)?;
    emit_flags(&stones[swept..], 0, meter)
}

/// Gives `emit` a shortest route, which is empty if there is none.
pub fn shortest_route<T>(
    cpu: Cpu,
    stones: &[i32],
    meter: &mut Meter<'_>,
    emit: impl FnOnce(&[i32]) -> T,
) -> Result<T, Error> {
    if !crosses(cpu, stones, meter)? {
        return Ok(emit(&[]));
    }
    if stones.len() <= small::MOST_STONES {
        return Ok(emit(small::Table::new(stones)?.route(&mut [0; small::MOST_STONES])));
    }
    Ok(emit(&route::shortest(River::new(stones), meter)?))
}
