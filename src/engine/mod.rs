//! Which solver runs when. docs/engine.md explains each, and why it is sound.
//!
//! Every function here takes at least one stone, and fewer than 2^31.

// The solvers.
mod checker;
mod counts;
pub mod probe;
pub mod route;
mod scan;
mod small;
pub mod sweep;
pub mod table;
pub mod unsorted;

// What they share.
mod bits;
#[allow(unsafe_code)]
pub mod cpu;
pub mod limits;
mod map;
mod pool;
pub mod river;
pub mod rules;

use crate::error::Error;
use cpu::Cpu;
use limits::{ITEMS_PER_REPORT, Limits, Progress};
use probe::Verdict;
use river::River;
use rules::Start;

pub fn validate(cpu: Cpu, stones: &[i32]) -> Result<(), Error> {
    scan::may_cross(cpu, stones, Start::STANDING, &mut Progress::new(None)).map(drop)
}

#[inline]
pub fn crosses<'a>(
    cpu: Cpu,
    stones: &'a [i32],
    start: Start,
    limits: &mut Limits<'a>,
) -> Result<bool, Error> {
    if small::fits(stones, start) {
        return small::crosses(stones, start);
    }
    crosses_large(cpu, stones, start, limits)
}

#[inline(never)]
fn crosses_large<'a>(
    cpu: Cpu,
    stones: &'a [i32],
    start: Start,
    limits: &mut Limits<'a>,
) -> Result<bool, Error> {
    if !scan::may_cross(cpu, stones, start, &mut limits.progress)? {
        return Ok(false);
    }
    let river = River::new(stones, start);
    if sweep::narrow::beats_the_probe(river) {
        return Ok(sweep::narrow::crosses(cpu, river));
    }
    // If the two do not fit in memory together, either may alone.
    let mut verdict = probe::verdict(cpu, river, limits).map(Verdict::crosses);
    if verdict == Err(Error::MemoryLimit) {
        verdict = sweep::crosses(cpu, river, limits);
    }
    if verdict == Err(Error::MemoryLimit) {
        verdict = probe::alone(cpu, river, limits);
    }
    verdict
}

/// The verdict, as a quick way to rule routes out. Their solvers can do without it.
fn may_have_a_route<'a>(
    cpu: Cpu,
    stones: &'a [i32],
    start: Start,
    limits: &mut Limits<'a>,
) -> Result<bool, Error> {
    match crosses(cpu, stones, start, limits) {
        Err(Error::MemoryLimit) => Ok(true),
        verdict => verdict,
    }
}

/// Gives `emit` one flag for each stone, in order, a run at a time.
pub fn reachable<'a>(
    cpu: Cpu,
    stones: &'a [i32],
    start: Start,
    limits: &mut Limits<'a>,
    emit: &mut dyn FnMut(&[bool]),
) -> Result<(), Error> {
    if small::fits(stones, start) {
        emit(&small::reachable(stones, start)?[..stones.len()]);
        return Ok(());
    }
    scan::may_cross(cpu, stones, start, &mut limits.progress)?;
    sweep::reachable(cpu, River::new(stones, start), limits, emit)
}

/// Takes a route's whole length, and the next run of its positions.
pub type EmitRoute<'e> = &'e mut dyn FnMut(usize, &[i32]) -> Result<(), Error>;

/// Gives `emit` a shortest route, in order, a run at a time. If there is none, it gives nothing.
pub fn shortest_route<'a>(
    cpu: Cpu,
    stones: &'a [i32],
    start: Start,
    limits: &mut Limits<'a>,
    emit: EmitRoute<'_>,
) -> Result<(), Error> {
    if !may_have_a_route(cpu, stones, start, limits)? {
        return Ok(());
    }
    let river = River::new(stones, start);
    if small::fits(stones, start) {
        let mut room = [0; small::MOST_STONES];
        let route = route::grid::shortest_small(cpu, river, &mut room);
        return emit(route.len(), route);
    }
    let route = route::shortest(cpu, river, limits)?;
    route.chunks(ITEMS_PER_REPORT).try_for_each(|run| {
        emit(route.len(), run)?;
        limits.progress.spend(run.len())
    })
}

/// Gives `emit` one count for each stone, in order, a run at a time.
pub fn route_counts<'a>(
    cpu: Cpu,
    stones: &'a [i32],
    start: Start,
    limits: &mut Limits<'a>,
    emit: &mut dyn FnMut(&[u64]),
) -> Result<(), Error> {
    if !may_have_a_route(cpu, stones, start, limits)? {
        return counts::none(stones, limits, emit);
    }
    counts::by_stone(River::new(stones, start), limits, emit)
}

pub fn validate_route(
    cpu: Cpu,
    stones: &[i32],
    start: Start,
    route: &[i32],
    progress: &mut Progress<'_>,
) -> Result<(), Error> {
    scan::may_cross(cpu, stones, start, progress)?;
    checker::check_route(River::new(stones, start), route, progress)
}
