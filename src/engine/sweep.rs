//! The sweep: follows every state at once, a word of 64 positions at a time.
//!
//! A jump of `64 * band + shift` moves a lane `band` words on and shifts it, spilling into the
//! word after. A band with many live lanes moves as one vectorised tile, and any other lane by
//! lane, so that the work follows the lanes that are alive and not the range of speeds.

use super::air::{Air, Lane, Tile};
use super::meter::Stage;
use super::river::River;
use super::{Cpu, Meter};
use crate::error::Error;

/// With more lanes than this, a band moves quicker as a tile.
const MOST_LONE_LANES: u32 = 12;
const WORK_PER_BAND: usize = 64;

/// Takes one word's stones, and a bit for each position there that the frog can land on. It is
/// `dyn` so that the library holds one copy of the sweep.
pub type Visit<'a> = dyn FnMut(&[i32], u64, &mut Meter<'_>) -> Result<(), Error> + 'a;

pub fn crosses(cpu: Cpu, river: River<'_>, meter: &mut Meter<'_>) -> Result<bool, Error> {
    let mut last_reached = 0;
    let swept = run(cpu, river, meter, &mut |_, reached, _| {
        last_reached = reached;
        Ok(())
    })?;
    let goal = river.offset(river.stones[river.last()]);
    Ok(swept == river.stones.len() && last_reached >> (goal % 64) != 0)
}

/// Visits each word until no jump is left in the air. Returns the number of stones visited.
pub fn run(
    cpu: Cpu,
    river: River<'_>,
    meter: &mut Meter<'_>,
    visit: &mut Visit<'_>,
) -> Result<usize, Error> {
    meter.begin(Stage::Sweep, river.stones.len());
    // The frog may try a jump one longer than any that lands.
    let bands = (river.longest_jump(river.last()) + 1) / 64 + 1;
    let mut air = Air::new(bands, meter)?;
    let mut landed = Landed::new(bands, meter)?;
    air.send_lane(0, Lane { jump: 0, bits: 1 }, meter)?;
    cpu.run(
        #[inline(always)]
        || {
            let mut swept = 0;
            while let Some(&stone) = river.stones.get(swept) {
                let here = river.offset(stone) as usize / 64;
                if here > air.furthest {
                    break;
                }
                air.load(river, here, meter)?;
                let mut word = air.take(here);
                while let Some(tile) = air.next_tile(&mut word) {
                    landed.add_tile(tile);
                }
                while let Some(lane) = air.next_lane(&mut word) {
                    landed.add_lane(*lane);
                }
                word.reached |= landed.hop_within(word.stones);
                meter.spend((1 + landed.bands.len()) * WORK_PER_BAND, swept)?;
                landed.take_off(here, &mut air, meter)?;
                visit(&river.stones[swept..word.end], word.reached, meter)?;
                swept = word.end;
            }
            Ok(swept)
        },
    )
}

/// The states in the current word.
struct Landed {
    /// The lane of each jump, at index `jump + 1`: the padding gives every lane two neighbours.
    lanes: Vec<u64>,
    /// For each band, a bit for each jump that can leave: a live lane, or its neighbour.
    leaving: Vec<u64>,
    /// The bands that have any.
    bands: Vec<usize>,
}

impl Landed {
    fn new(count: usize, meter: &mut Meter<'_>) -> Result<Self, Error> {
        let mut bands = Vec::new();
        meter.reserve(&mut bands, count)?;
        Ok(Self {
            lanes: meter.filled(0, 64 * count + 2)?,
            leaving: meter.filled(0, count)?,
            bands,
        })
    }

    #[inline(always)]
    fn add_tile(&mut self, tile: &Tile) {
        let lanes = &mut self.lanes[64 * tile.band + 1..][..64];
        for (lane, bits) in lanes.iter_mut().zip(&tile.lanes) {
            *lane |= bits;
        }
        self.mark_live(tile.band, live_lanes(&tile.lanes));
    }

    #[inline(always)]
    fn add_lane(&mut self, Lane { jump, bits }: Lane) {
        self.lanes[jump + 1] |= bits;
        self.mark_live(jump / 64, 1 << (jump % 64));
    }

    #[inline(always)]
    fn mark_live(&mut self, band: usize, live: u64) {
        if live & 1 != 0 && band > 0 {
            self.mark_leaving(band - 1, 1 << 63);
        }
        self.mark_leaving(band, live >> 1 | live | live << 1);
        if live >> 63 != 0 {
            self.mark_leaving(band + 1, 1);
        }
    }

    #[inline(always)]
    fn mark_leaving(&mut self, band: usize, jumps: u64) {
        if self.leaving[band] == 0 {
            self.bands.push(band);
        }
        self.leaving[band] |= jumps;
    }

    /// Follows the jumps that start and end in this word, and returns the stones that they reach.
    #[inline(always)]
    fn hop_within(&mut self, stones: u64) -> u64 {
        let short_enough = u64::MAX >> (stones.leading_zeros() + stones.trailing_zeros()) & !1;
        let (mut untried, mut reached) = (self.leaving[0] & short_enough, 0);
        while untried != 0 {
            if self.leaving[0].count_ones() > MOST_LONE_LANES {
                return self.hop_as_tile(stones);
            }
            let jump = untried.ilog2() as usize;
            untried ^= 1 << jump;
            let bits = leaving(&self.lanes, jump) << jump & stones & !self.lanes[jump + 1];
            if bits != 0 {
                self.add_lane(Lane { jump, bits });
                (untried, reached) = (untried | 7 << (jump - 1) & short_enough, reached | bits);
            }
        }
        reached
    }

    #[inline(always)]
    fn hop_as_tile(&mut self, stones: u64) -> u64 {
        let lanes = &mut self.lanes[..66];
        // n hops that end in a jump of k cover at least k + (k - 1) + ..., n terms of it, and that
        // must fit in the word. So later rounds need fewer lanes.
        let mut gaining = hop::<64>(lanes, stones)
            && hop::<36>(lanes, stones)
            && hop::<24>(lanes, stones)
            && hop::<20>(lanes, stones);
        for _ in 0..3 {
            gaining = gaining && hop::<16>(lanes, stones);
        }
        while gaining {
            gaining = hop::<12>(lanes, stones);
        }
        let (live, reached) =
            (live_lanes(&lanes[1..65]), lanes[1..65].iter().fold(0, |all, bits| all | bits));
        self.mark_live(0, live);
        reached
    }

    /// Sends every jump that leaves the word `here`, and forgets the word.
    #[inline(always)]
    fn take_off(&mut self, here: usize, air: &mut Air, meter: &mut Meter<'_>) -> Result<(), Error> {
        // Fastest first, so that each band's tile is at the front of its list when the rest comes.
        for &band in self.bands.iter().rev() {
            let lanes = &self.lanes[64 * band..][..66];
            let near = |shift: usize| leaving(lanes, shift) << shift;
            let far = |shift: usize| leaving(lanes, shift) >> 1 >> (63 - shift);
            let word = here + band;
            if self.leaving[band].count_ones() > MOST_LONE_LANES {
                air.send_tile(word + 1, band, far, meter)?;
                air.send_tile(word, band, near, meter)?;
                continue;
            }
            let (near_stones, far_stones) = (air.stones(word), air.stones(word + 1));
            for shift in set_bits(self.leaving[band]) {
                let jump = 64 * band + shift;
                air.send_lane(word, Lane { jump, bits: near(shift) & near_stones }, meter)?;
                air.send_lane(word + 1, Lane { jump, bits: far(shift) & far_stones }, meter)?;
            }
        }
        for band in self.bands.drain(..) {
            let (lanes, jumps) =
                (&mut self.lanes[64 * band + 1..][..64], std::mem::take(&mut self.leaving[band]));
            if jumps.count_ones() > MOST_LONE_LANES {
                lanes.fill(0);
            } else {
                set_bits(jumps).for_each(|shift| lanes[shift] = 0);
            }
        }
        Ok(())
    }
}

/// The positions from which the frog may make this jump: those that it reached by one within 1.
#[inline(always)]
fn leaving(lanes: &[u64], jump: usize) -> u64 {
    lanes[jump] | lanes[jump + 1] | lanes[jump + 2]
}

/// One more jump for the first `LANES` lanes, within the word. Whether it found a new state.
#[inline(always)]
fn hop<const LANES: usize>(lanes: &mut [u64], stones: u64) -> bool {
    let mut landings = [0; LANES];
    for (jump, bits) in landings.iter_mut().enumerate() {
        *bits = leaving(lanes, jump) << jump & stones;
    }
    let mut new = 0;
    for (lane, bits) in lanes[1..=LANES].iter_mut().zip(&landings) {
        new |= bits & !*lane;
        *lane |= bits;
    }
    new != 0
}

/// A bit for each of a band's lanes that holds a state.
#[inline(always)]
fn live_lanes(lanes: &[u64]) -> u64 {
    lanes.iter().enumerate().fold(0, |live, (shift, &bits)| live | u64::from(bits != 0) << shift)
}

#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize % 64)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
