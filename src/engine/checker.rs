//! Follows a route that someone else wrote, to its first fault.

use super::limits::{Progress, Stage};
use super::river::River;
use super::rules;
use crate::error::{Error, RouteFault};

const WORK_PER_JUMP: usize = 8;

pub fn check_route(
    river: River<'_>,
    route: &[i32],
    progress: &mut Progress<'_>,
) -> Result<(), Error> {
    let bad = |index, fault| Err(Error::BadRoute { index, fault });
    if route.first() != river.stones.first() {
        return bad(0, RouteFault::Start);
    }
    progress.begin(Stage::Route, river.stones.len());
    let mut stone = 0;
    let mut stride = 0;
    let mut last_jump = river.start.last_jump();
    for (index, &position) in route.iter().enumerate().skip(1) {
        let Some(landing) = find(river, position, stone + stride) else {
            return bad(index, RouteFault::Water);
        };
        let jump = u32::try_from(river.at(landing) - river.at(stone)).ok();
        let Some(jump) = jump.filter(|jump| rules::jumps_after(last_jump).contains(jump)) else {
            return bad(index, RouteFault::Jump);
        };
        stride = landing - stone;
        stone = landing;
        last_jump = jump;
        progress.reach(stone);
        progress.spend(WORK_PER_JUMP)?;
    }
    if route.last() != river.stones.last() {
        return bad(route.len() - 1, RouteFault::End);
    }
    Ok(())
}

/// The first stone at this position, if there is one.
fn find(river: River<'_>, position: i32, guess: usize) -> Option<usize> {
    let index = if position <= river.stones[0] || position > river.stones[river.last()] {
        0
    } else {
        river.seek(position.into(), guess)
    };
    (river.stones[index] == position).then_some(index)
}
