//! The corners of one search, which the sweep would hide from a test of the whole probe.

use super::*;
use crate::engine::limits::Memory;
use crate::engine::rules::Start;
use crate::engine::sweep::Sweep;
use std::iter::{once, repeat_n};

fn from_gaps(first: i32, gaps: impl IntoIterator<Item = i32>) -> Vec<i32> {
    let step = |stone: &mut i32, gap| {
        *stone += gap;
        Some(*stone)
    };
    once(0).chain(gaps).scan(first, step).collect()
}

/// The search's stack drops its oldest choices. It must not then claim that there is no route.
#[test]
fn a_search_that_forgot_a_choice_does_not_say_no() {
    // The search prefers the fast route, which fills its stack with dead ends and then stops short.
    let mut stones = from_gaps(0, (1..=200).chain(repeat_n(200, 600_000)));
    let dead_ends: Vec<i32> = stones[202..].iter().step_by(2).map(|stone| stone - 1).collect();
    let slow_route = from_gaps(stones[100], repeat_n(100, 1_201_000));
    stones.extend(dead_ends.into_iter().chain(slow_route));
    stones.sort_unstable();
    let river = River::new(&stones, Start::STANDING);
    let memory = Memory::unlimited();
    let limits = &mut Limits::new(&memory, None);
    limits.progress.begin(Stage::Probe, stones.len());
    let mut search = Search::new(river, Style::Careful, limits).unwrap();
    search.begin(river.first_state());
    search.mark_reachable();
    // A burst alone never yields to the sweep, and this many finish the search.
    let budget = &mut Budget::new(Cpu::best(), river, limits);
    assert!((0..1_000_000).all(|_| search.burst(budget) == Ok(Outcome::Stalled)));
    let wasted_steps = budget.wasted_steps();
    assert_eq!(search.run(usize::MAX, budget), Ok(Outcome::Stalled));
    assert_eq!(budget.wasted_steps(), wasted_steps, "the search had not finished");
    let mut sweep = Sweep::new(Cpu::best(), river, limits).unwrap();
    assert_eq!(sweep.run(usize::MAX, &mut limits.progress), Ok(Some(true)));
}

/// The cache is emptied by a counter, which wraps around well within this many times.
#[test]
fn a_search_can_begin_afresh_any_number_of_times() {
    let stones = from_gaps(0, [1, 1, 1, 2, 3]);
    let river = River::new(&stones, Start::STANDING);
    let memory = Memory::unlimited();
    let limits = &mut Limits::new(&memory, None);
    limits.progress.begin(Stage::Probe, stones.len());
    let mut search = Search::new(river, Style::Careful, limits).unwrap();
    let budget = &mut Budget::new(Cpu::best(), river, limits);
    for _ in 0..40_000 {
        search.begin(river.first_state());
        assert_eq!(search.burst(budget), Ok(Outcome::Arrived));
    }
}
