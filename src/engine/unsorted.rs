//! Stones in any order: the textbook algorithm, with a short list of words for each set of jumps.
//!
//! It visits the same states in the same order, and holds a position's jumps only until its last
//! visit. So it needs no more time or memory than the textbook's hash sets.

use super::bits;
use super::limits::{Limits, Memory};
use super::map::Map;
use super::pool::{List, Pool};
use super::rules::{self, Start};
use crate::error::Error;

const JUMPS_PER_GROUP: u32 = u32::BITS;
const FIRST_SLOTS: usize = 16;

/// Some of the jumps from `first` on, a bit each.
#[derive(Clone, Copy, Default)]
struct Group {
    first: u32,
    jumps: u32,
}

#[derive(Clone, Copy, Default)]
struct Position {
    /// The last index that holds this position.
    last_visit: u32,
    /// The jumps that have landed here, as groups in ascending order.
    landed: List,
}

struct Ground<'a> {
    positions: Map<'a, Position>,
    groups: Pool<'a, Group>,
}

/// The verdict from a standing start, with no limit on memory.
#[cold]
pub fn crosses(stones: &[i32]) -> Result<bool, Error> {
    let memory = Memory::unlimited();
    let mut ground = Ground::new(stones, &mut Limits::new(&memory, None))?;
    let goal = stones[stones.len() - 1];
    if goal == stones[0] {
        return Ok(true);
    }
    ground.land(stones[0], Start::STANDING.last_jump(), 0)?;
    for (index, &stone) in (0..).zip(stones) {
        let Some(mut position) = ground.positions.get_mut(key(stone)).copied() else { continue };
        let mut groups = position.landed;
        while let Some((&mut group, rest)) = ground.groups.split(groups) {
            groups = rest;
            for jump in group.jumps_after() {
                match stone.checked_add_unsigned(jump) {
                    Some(landing) if landing == goal => return Ok(true),
                    Some(landing) => ground.land(landing, jump, index)?,
                    None => {}
                }
            }
        }
        if position.last_visit == index {
            while ground.groups.pop(&mut position.landed).is_some() {}
        }
    }
    Ok(false)
}

impl<'a> Ground<'a> {
    fn new(stones: &[i32], limits: &mut Limits<'a>) -> Result<Self, Error> {
        let mut positions: Map<'_, Position> = Map::new(FIRST_SLOTS, limits)?;
        for (index, &stone) in (0..).zip(stones) {
            positions.entry(key(stone), limits)?.last_visit = index;
        }
        Ok(Self { positions, groups: Pool::new(limits) })
    }

    /// Records a jump, if it lands on a stone that is visited at the index `now` or later.
    fn land(&mut self, landing: i32, jump: u32, now: u32) -> Result<(), Error> {
        let position = self.positions.get_mut(key(landing));
        let Some(position) = position.filter(|position| position.last_visit >= now) else {
            return Ok(());
        };
        let first = jump - jump % JUMPS_PER_GROUP;
        let bit = 1 << (jump - first);
        // Jumps mostly arrive longest first, so this walk mostly ends at once.
        let mut previous = None;
        let mut groups = position.landed;
        while let Some((group, rest)) = self.groups.split(groups) {
            if group.first == first {
                group.jumps |= bit;
                return Ok(());
            }
            if group.first > first {
                break;
            }
            previous = Some(groups);
            groups = rest;
        }
        *self.groups.push(&mut groups)? = Group { first, jumps: bit };
        match previous {
            Some(previous) => self.groups.set_rest(previous, groups),
            None => position.landed = groups,
        }
        Ok(())
    }
}

impl Group {
    fn jumps_after(self) -> impl Iterator<Item = u32> {
        // Shifted up by one, to make room for the jump below the first.
        let shifted = rules::within_one_of(u64::from(self.jumps) << 1);
        let jumps_plus_one = bits::members(shifted).map(move |bit| self.first + bit as u32);
        jumps_plus_one.filter(|&jump| jump > 1).map(|jump| jump - 1)
    }
}

fn key(position: i32) -> u64 {
    u64::from(position as u32)
}
