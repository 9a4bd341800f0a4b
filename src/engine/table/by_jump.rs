//! A tally for each length of jump, at the stone at hand. Between stones, all are `NONE`.

use super::Tally;
use crate::engine::limits::{Buffer, Limits};
use crate::error::Error;
use std::ops::RangeInclusive;

/// A vectorised pass over a range of jumps beats a visit to each that matters, if at least this
/// many do, and one in this many.
const TALLIES_PER_VECTOR: usize = 8;

/// The jumps from one length to another.
#[derive(Clone, Copy)]
pub struct Jumps {
    pub shortest: u32,
    pub longest: u32,
}

impl Jumps {
    pub const NONE: Self = Self { shortest: u32::MAX, longest: 0 };

    #[inline(always)]
    pub fn include(&mut self, jump: u32) {
        self.shortest = self.shortest.min(jump);
        self.longest = self.longest.max(jump);
    }

    #[inline(always)]
    fn count(self) -> usize {
        (self.longest - self.shortest) as usize + 1
    }
}

/// Whether to handle `count` of these jumps by a pass over all of them.
#[inline(always)]
pub fn is_dense(count: usize, jumps: Jumps) -> bool {
    count >= TALLIES_PER_VECTOR && jumps.count() / TALLIES_PER_VECTOR < count
}

/// The jumps by which the frog can land on one stone.
#[derive(Clone, Copy)]
pub struct Live {
    pub jumps: Jumps,
    pub count: usize,
}

impl Live {
    #[inline(always)]
    pub fn of(jumps: impl Iterator<Item = u32>) -> Option<Self> {
        let mut live = Self { jumps: Jumps::NONE, count: 0 };
        for jump in jumps {
            live.jumps.include(jump);
            live.count += 1;
        }
        (live.count > 0).then_some(live)
    }
}

pub struct ByJump<'a, T> {
    /// With a neighbour at each end.
    tallies: Buffer<'a, T>,
    shortest: u32,
    /// Scratch space for a dense row.
    leaving: Buffer<'a, T>,
}

/// The same as a plain slice, which a hot loop can keep in registers.
pub struct View<'v, T> {
    tallies: &'v mut [T],
    shortest: u32,
}

impl<'a, T: Tally> ByJump<'a, T> {
    pub fn new(jumps: RangeInclusive<u32>, limits: &mut Limits<'a>) -> Result<Self, Error> {
        let count = (jumps.end() - jumps.start()) as usize + 1;
        let tallies = limits.filled(T::NONE, count + 2)?;
        Ok(Self { tallies, shortest: *jumps.start(), leaving: limits.filled(T::NONE, count)? })
    }

    /// Adds to `cells` the tally of the jump from `takeoff` to each of these ascending positions.
    #[inline(always)]
    pub fn append_leaving(
        &mut self,
        takeoff: i32,
        positions: &[i32],
        cells: &mut Buffer<'a, T>,
    ) -> Result<(), Error> {
        let distance = |from: i32, to: i32| to.wrapping_sub(from) as u32;
        let nearest = positions[0];
        let furthest = positions[positions.len() - 1];
        let jumps =
            Jumps { shortest: distance(takeoff, nearest), longest: distance(takeoff, furthest) };
        let view = View { tallies: &mut self.tallies, shortest: self.shortest };
        if !is_dense(positions.len(), jumps) {
            return positions
                .iter()
                .try_for_each(|&to| cells.push(view.combined(distance(takeoff, to))));
        }
        let leaving = &mut self.leaving[..jumps.count()];
        for (tally, three) in leaving.iter_mut().zip(view.padded(jumps).windows(3)) {
            *tally = T::after(three[0], three[1], three[2]);
        }
        let leaving = &*leaving;
        if leaving.len() == positions.len() {
            return cells.extend_from_slice(leaving);
        }
        cells.extend(positions.iter().map(move |&to| leaving[distance(nearest, to) as usize]))
    }

    #[inline(always)]
    pub fn view(&mut self) -> View<'_, T> {
        View { tallies: &mut self.tallies, shortest: self.shortest }
    }
}

impl<T: Tally> View<'_, T> {
    #[inline(always)]
    fn place(&self, jump: u32) -> usize {
        (jump + 1 - self.shortest) as usize
    }

    #[inline(always)]
    pub fn get(&self, jump: u32) -> T {
        self.tallies[self.place(jump)]
    }

    #[inline(always)]
    pub fn set(&mut self, jump: u32, tally: T) {
        self.tallies[self.place(jump)] = tally;
    }

    #[inline(always)]
    pub fn clear(&mut self, jumps: Jumps) {
        let first = self.place(jumps.shortest);
        self.tallies[first..first + jumps.count()].fill(T::NONE);
    }

    #[inline(always)]
    pub fn live_among(&self, jumps: Jumps) -> Option<Live> {
        let tallies = &self.padded(jumps)[1..=jumps.count()];
        let is_live = |&tally: &T| tally != T::NONE;
        let shortest = jumps.shortest + tallies.iter().position(is_live)? as u32;
        let longest = jumps.shortest + tallies.iter().rposition(is_live)? as u32;
        let count: u32 = tallies.iter().map(|tally| u32::from(is_live(tally))).sum();
        Some(Live { jumps: Jumps { shortest, longest }, count: count as usize })
    }

    /// The tallies of these jumps, between those of their two neighbours.
    #[inline(always)]
    fn padded(&self, jumps: Jumps) -> &[T] {
        let before = (jumps.shortest - self.shortest) as usize;
        &self.tallies[before..before + jumps.count() + 2]
    }

    /// What the jumps within 1 of this one give it.
    #[inline(always)]
    pub fn combined(&self, jump: u32) -> T {
        let three = self.padded(Jumps { shortest: jump, longest: jump });
        T::after(three[0], three[1], three[2])
    }
}
