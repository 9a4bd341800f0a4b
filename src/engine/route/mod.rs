//! The route with the fewest jumps. A* races a rival that visits every state: a grid or, on a large
//! or sparse river, the table. If that takes too much memory, each solver has a try alone.

pub mod best_first;
pub mod by_table;
mod candidate;
pub mod grid;
mod predecessors;
pub mod race;
pub mod solver;
pub mod stack;

use super::cpu::Cpu;
use super::limits::{Limits, Stage, lacks_memory};
use super::river::River;
use super::table;
use crate::error::Error;
use best_first::BestFirst;
use by_table::{Allowance, ByTable};
use grid::ByGrid;
use race::Race;
use solver::{Exhaustive, Route, Solver};

/// On fewer stones the grid costs little more than A*'s head start. So A* runs only where it is
/// likely to win at once: where at most one position in so many is water.
const LEAST_STONES_TO_RACE: usize = 160;
const POSITIONS_PER_HOLE: usize = 16;

/// Counting every repeat would take longer than A* does on good ground.
const SAMPLED_GAPS: usize = 16;

#[derive(Clone, Copy)]
pub enum Rival {
    Grid,
    /// It takes less than this where memory is short.
    Table(Allowance),
}

#[derive(Clone, Copy)]
pub enum Plan {
    Race(Rival),
    BestFirst,
    Alone(Rival),
}

/// A shortest route, which is empty if there is none.
pub fn shortest<'a>(
    cpu: Cpu,
    river: River<'_>,
    limits: &mut Limits<'a>,
) -> Result<Route<'a>, Error> {
    if is_mostly_repeats(river.stones) {
        // A repeat would cost the grid a row, and earn A* a longer head start.
        let route = table::distinct_stones(river.stones, limits)
            .and_then(|distinct| by_any_plan(cpu, River::new(&distinct, river.start), limits));
        if !lacks_memory(&route) {
            return route;
        }
        // The search may fit now that the copy is gone.
    }
    by_any_plan(cpu, river, limits)
}

pub fn is_mostly_repeats(stones: &[i32]) -> bool {
    let step = stones.len().div_ceil(SAMPLED_GAPS);
    let repeats = stones.windows(2).step_by(step).filter(|pair| pair[0] == pair[1]).count();
    repeats > SAMPLED_GAPS / 2
}

fn by_any_plan<'a>(
    cpu: Cpu,
    river: River<'_>,
    limits: &mut Limits<'a>,
) -> Result<Route<'a>, Error> {
    for plan in plans(river, limits.memory().max_bytes()) {
        let route = plan.follow(cpu, river, limits);
        if !lacks_memory(&route) {
            return route;
        }
    }
    by_a_smaller_table(cpu, river, limits)
}

/// A table of the size for a lower limit may fit by luck. So that no limit fails where a lower one
/// works, each size has a try, under the highest limit that would choose it.
fn by_a_smaller_table<'a>(
    cpu: Cpu,
    river: River<'_>,
    limits: &mut Limits<'a>,
) -> Result<Route<'a>, Error> {
    let memory = limits.memory();
    let plan = Plan::Alone(Rival::Table(Allowance::for_river(river)));
    let mut limit = memory.available_bytes();
    while limit > memory.held_bytes() {
        limit = Allowance::least_limit_like(limit) - 1;
        let room = limit.saturating_sub(memory.held_bytes());
        let route = memory.with_room(room, || plan.follow(cpu, river, limits));
        if !lacks_memory(&route) {
            return route;
        }
    }
    Err(memory.lack())
}

/// The quickest plan, and then each that may need less memory.
fn plans(river: River<'_>, max_bytes: usize) -> impl Iterator<Item = Plan> {
    let table = Rival::Table(Allowance::for_river(river));
    let has_grid = grid::bytes(river).is_some_and(|bytes| bytes <= max_bytes);
    let rival = if has_grid { Rival::Grid } else { table };
    let plans = [
        (!has_grid || is_worth_a_race(river)).then_some(Plan::Race(rival)),
        has_grid.then_some(Plan::Alone(Rival::Grid)),
        Some(Plan::BestFirst),
        Some(Plan::Alone(table)),
    ];
    plans.into_iter().flatten()
}

fn is_worth_a_race(river: River<'_>) -> bool {
    let stones = river.stones.len();
    stones >= LEAST_STONES_TO_RACE || river.span() as usize <= stones + stones / POSITIONS_PER_HOLE
}

impl Plan {
    pub fn follow<'a>(
        self,
        cpu: Cpu,
        river: River<'_>,
        limits: &mut Limits<'a>,
    ) -> Result<Route<'a>, Error> {
        limits.progress.begin(Stage::Route, river.stones.len());
        match self {
            Self::BestFirst => BestFirst::new(river, limits)?.finish(limits),
            Self::Alone(rival) => {
                rival.lend(cpu, river, limits, |rival, limits| rival.finish(limits))
            }
            Self::Race(rival) => {
                let mut race = Race::new(river, limits)?;
                if let Some(route) = race.start(limits)? {
                    return Ok(route);
                }
                rival.lend(cpu, river, limits, |rival, limits| race.against(rival, limits))
            }
        }
    }
}

impl Rival {
    /// Sets the solver up, for `drive` to run.
    fn lend<'a>(
        self,
        cpu: Cpu,
        river: River<'_>,
        limits: &mut Limits<'a>,
        drive: impl FnOnce(&mut dyn Exhaustive<'a>, &mut Limits<'a>) -> Result<Route<'a>, Error>,
    ) -> Result<Route<'a>, Error> {
        let Self::Table(allowance) = self else {
            return drive(&mut ByGrid::new(cpu, river, limits)?, limits);
        };
        let allowance = allowance.within(limits.memory().available_bytes());
        let stones = table::distinct_stones(river.stones, limits)?;
        if stones.len() == 1 {
            return Ok(stones);
        }
        drive(&mut ByTable::new(cpu, River::new(&stones, river.start), allowance, limits)?, limits)
    }
}
