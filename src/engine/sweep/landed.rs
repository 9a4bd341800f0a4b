//! The states in the word that the sweep is at.

use super::lanes::{self, JUMPS_PER_BAND, Lane, PaddedBand, Tile};
use super::pending::PendingJumps;
use crate::engine::cpu::Cpu;
use crate::engine::limits::{Buffer, Limits};
use crate::engine::{bits, rules};
use crate::error::Error;
use std::ops::Range;

/// With more lanes than this, a band moves quicker as a tile.
const MOST_LONE_LANES: u32 = 12;

/// What moving costs at least. The probe's allowance rests on these, so they err low.
const WORK_PER_TILE: usize = 64;
const WORK_PER_LANE: usize = 3;
const WORK_PER_HOP: usize = 5;
const WORK_PER_HOPPING_TILE: usize = 96;

const FIRST_IN_BAND: u64 = 1;
const LAST_IN_BAND: u64 = 1 << (JUMPS_PER_BAND - 1);

/// Bands are numbered from `first_band` here, so that a fast start needs no room for slow jumps.
pub struct Landed<'a> {
    first_band: usize,
    /// Padded.
    lanes: Buffer<'a, u64>,
    /// For each band, a bit for each jump that can leave: a live lane, or its neighbour.
    leaving: Buffer<'a, u64>,
    /// The first `busy_count` of these are the bands that have any.
    busy_bands: Buffer<'a, usize>,
    busy_count: usize,
    work: usize,
}

impl<'a> Landed<'a> {
    pub fn new(bands: Range<usize>, limits: &mut Limits<'a>) -> Result<Self, Error> {
        Ok(Self {
            first_band: bands.start,
            lanes: limits.filled(0, JUMPS_PER_BAND * bands.len() + 2)?,
            leaving: limits.filled(0, bands.len())?,
            busy_bands: limits.filled(0, bands.len())?,
            busy_count: 0,
            work: 0,
        })
    }

    /// The work done since this was last asked.
    #[inline(always)]
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    #[inline(always)]
    fn padded(&mut self, band: usize) -> &mut PaddedBand {
        self.lanes[JUMPS_PER_BAND * band..].first_chunk_mut().expect("each band has its padding")
    }

    #[inline(always)]
    pub fn add_tile(&mut self, tile: &Tile) {
        let band = tile.band - self.first_band;
        for (lane, positions) in self.padded(band)[1..].iter_mut().zip(&tile.lanes) {
            *lane |= positions;
        }
        self.mark_live(band, lanes::live_lanes(&tile.lanes));
    }

    #[inline(always)]
    pub fn add_lane(&mut self, lane: Lane) {
        let jump = lane.jump - JUMPS_PER_BAND * self.first_band;
        self.lanes[jump + 1] |= lane.positions;
        self.mark_live(jump / JUMPS_PER_BAND, 1 << (jump % JUMPS_PER_BAND));
    }

    #[inline(always)]
    fn mark_live(&mut self, band: usize, live: u64) {
        if live & FIRST_IN_BAND != 0 && band > 0 {
            self.mark_leaving(band - 1, LAST_IN_BAND);
        }
        self.mark_leaving(band, rules::within_one_of(live));
        if live & LAST_IN_BAND != 0 {
            self.mark_leaving(band + 1, FIRST_IN_BAND);
        }
    }

    #[inline(always)]
    fn mark_leaving(&mut self, band: usize, jumps: u64) {
        debug_assert!(jumps != 0, "a band with no jumps would be listed again");
        if self.leaving[band] == 0 {
            self.busy_bands[self.busy_count] = band;
            self.busy_count += 1;
        }
        self.leaving[band] |= jumps;
    }

    /// Follows the jumps that start and end in this word, and returns the stones that they reach.
    #[inline(always)]
    pub fn hop_within(&mut self, cpu: Cpu, stones: u64) -> u64 {
        debug_assert!(stones != 0);
        if self.first_band > 0 {
            return 0;
        }
        // The jumps from 1 up to the distance between the word's first stone and its last.
        let water_at_ends = stones.leading_zeros() + stones.trailing_zeros();
        let short_enough = (u64::MAX >> water_at_ends) & !FIRST_IN_BAND;
        let mut untried = self.leaving[0] & short_enough;
        let mut reached = 0;
        while untried != 0 {
            if self.leaving[0].count_ones() > MOST_LONE_LANES {
                return self.hop_as_tile(cpu, stones);
            }
            let jump = untried.ilog2() as usize;
            untried ^= 1 << jump;
            let band = self.padded(0);
            let new = lanes::near_landings(band, jump) & stones & !band[jump + 1];
            if new != 0 {
                band[jump + 1] |= new;
                self.mark_live(0, 1 << jump);
                self.work += WORK_PER_HOP;
                untried |= rules::within_one_of(1 << jump) & short_enough;
                reached |= new;
            }
        }
        reached
    }

    #[inline(always)]
    fn hop_as_tile(&mut self, cpu: Cpu, stones: u64) -> u64 {
        let band = self.padded(0);
        lanes::hop_until_settled(cpu, band, stones);
        let live = lanes::live_lanes(&band[1..=JUMPS_PER_BAND]);
        let reached = lanes::any_lane(&band[1..=JUMPS_PER_BAND]);
        self.mark_live(0, live);
        self.work += WORK_PER_HOPPING_TILE;
        reached
    }

    /// Sends every jump that leaves the word `here`.
    #[inline(always)]
    pub fn take_off(&mut self, here: usize, pending: &mut PendingJumps<'_>) -> Result<(), Error> {
        // Fastest first, so that each band's tile is at the front of its list when the rest comes.
        for place in (0..self.busy_count).rev() {
            let own_band = self.busy_bands[place];
            let leaving = self.leaving[own_band];
            let band = self.first_band + own_band;
            let near_word = here + band;
            let far_word = near_word + 1;
            let padded = &*self.padded(own_band);
            if leaving.count_ones() > MOST_LONE_LANES {
                pending.send_tile(far_word, band, |jump| lanes::far_landings(padded, jump))?;
                pending.send_tile(near_word, band, |jump| lanes::near_landings(padded, jump))?;
                continue;
            }
            let near_stones = pending.stones(near_word);
            let far_stones = pending.stones(far_word);
            for jump_in_band in bits::members(leaving) {
                let jump = JUMPS_PER_BAND * band + jump_in_band;
                let near = lanes::near_landings(padded, jump_in_band) & near_stones;
                let far = lanes::far_landings(padded, jump_in_band) & far_stones;
                pending.send_lane(near_word, Lane { jump, positions: near })?;
                pending.send_lane(far_word, Lane { jump, positions: far })?;
            }
        }
        Ok(())
    }

    /// Forgets the word, in time that follows its live lanes.
    #[inline(always)]
    pub fn clear(&mut self) {
        for place in 0..std::mem::take(&mut self.busy_count) {
            let band = self.busy_bands[place];
            let leaving = std::mem::take(&mut self.leaving[band]);
            let lanes = &mut self.padded(band)[1..=JUMPS_PER_BAND];
            if leaving.count_ones() > MOST_LONE_LANES {
                lanes.fill(0);
                self.work += WORK_PER_TILE;
            } else {
                bits::members(leaving).for_each(|jump| lanes[jump] = 0);
                self.work += WORK_PER_LANE * leaving.count_ones() as usize;
            }
        }
    }
}
