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
pub mod walk;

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
use limits::{Limits, Progress};
use probe::Verdict;
use river::River;
use rules::Start;
use walk::{Ending, Walk};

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
    crosses_scanned(cpu, River::new(stones, start), limits)
}

#[inline(always)]
fn crosses_scanned<'a>(cpu: Cpu, river: River<'a>, limits: &mut Limits<'a>) -> Result<bool, Error> {
    if sweep::narrow::beats_the_probe(river) {
        return Ok(sweep::narrow::crosses(cpu, river));
    }
    match probe::verdict(cpu, river, limits) {
        // If the two do not fit in the limit together, the sweep may alone. A verdict seldom takes
        // more than a few MiB, so if the system refuses that, the call just ends.
        Err(Error::MemoryLimit) => sweep::crosses(cpu, river, limits),
        verdict => verdict.map(Verdict::crosses),
    }
}

/// The verdict, as a quick way to rule routes out. Their solvers can do without it.
fn may_have_a_route(verdict: Result<bool, Error>) -> Result<bool, Error> {
    match verdict {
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
    if small::fits(stones, start) {
        return shortest_small(cpu, stones, start, emit);
    }
    if !scan::may_cross(cpu, stones, start, &mut limits.progress)? {
        return Ok(());
    }
    let river = River::new(stones, start);
    let mut walk = Walk::new(river);
    let onward = match walk.go(&mut limits.progress)? {
        Ending::Stuck => return Ok(()),
        Ending::Arrived => {
            return walk.emit_with(&stones[river.last()..], &mut limits.progress, emit);
        }
        Ending::Fork(onward) => onward,
    };
    // On the whole river, so that a no takes just the memory of a check.
    if !may_have_a_route(crosses_scanned(cpu, river, limits))? {
        return Ok(());
    }
    let rest = route::shortest(cpu, onward, limits)?;
    walk.emit_with(&rest, &mut limits.progress, emit)
}

fn shortest_small(
    cpu: Cpu,
    stones: &[i32],
    start: Start,
    emit: EmitRoute<'_>,
) -> Result<(), Error> {
    if !small::crosses(stones, start)? {
        return Ok(());
    }
    let mut room = [0; small::MOST_STONES];
    let route = route::grid::shortest_small(cpu, River::new(stones, start), &mut room);
    emit(route.len(), route)
}

/// Gives `emit` one count for each stone, in order, a run at a time.
pub fn route_counts<'a>(
    cpu: Cpu,
    stones: &'a [i32],
    start: Start,
    limits: &mut Limits<'a>,
    emit: &mut dyn FnMut(&[u64]),
) -> Result<(), Error> {
    if !may_have_a_route(crosses(cpu, stones, start, limits))? {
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
