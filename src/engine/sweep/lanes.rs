//! The sweep's units, and the arithmetic on them.
//!
//! A *word* is 64 neighbouring positions, a bit each. A *lane* is the positions in one word that
//! one length of jump lands on. A *band* is 64 neighbouring lengths of jump.
//!
//! A slice of lanes is *padded*: the lane of jump k is at index k + 1, between its two neighbours.

use crate::engine::cpu::Cpu;

pub const POSITIONS_PER_WORD: usize = u64::BITS as usize;

/// A word's worth, so that all the jumps in a band move a lane on by the same number of words.
pub const JUMPS_PER_BAND: usize = POSITIONS_PER_WORD;

/// One band's lanes, padded.
pub type PaddedBand = [u64; JUMPS_PER_BAND + 2];

#[derive(Clone, Copy, Default)]
pub struct Lane {
    pub jump: usize,
    pub positions: u64,
}

/// All the lanes of one band, which move together in vector registers.
#[derive(Clone, Copy)]
pub struct Tile {
    pub band: usize,
    pub lanes: [u64; JUMPS_PER_BAND],
}

impl Default for Tile {
    fn default() -> Self {
        Self { band: 0, lanes: [0; JUMPS_PER_BAND] }
    }
}

/// The word that holds the position at this offset from the first stone.
#[inline(always)]
pub fn word_of(offset: u32) -> usize {
    offset as usize / POSITIONS_PER_WORD
}

/// That position, within its word.
#[inline(always)]
pub fn bit_of(offset: u32) -> u64 {
    1 << (offset as usize % POSITIONS_PER_WORD)
}

/// The positions from which the frog may make this jump: those that it reached by one within 1.
#[inline(always)]
fn takeoffs(band: &PaddedBand, jump: usize) -> u64 {
    band[jump] | band[jump + 1] | band[jump + 2]
}

/// A band's jump comes down across two words. These are its positions in the first.
#[inline(always)]
pub fn near_landings(band: &PaddedBand, jump: usize) -> u64 {
    takeoffs(band, jump) << jump
}

/// These are its positions in the second.
#[inline(always)]
pub fn far_landings(band: &PaddedBand, jump: usize) -> u64 {
    // Two shifts, since one by the whole word would overflow.
    (takeoffs(band, jump) >> 1) >> (POSITIONS_PER_WORD - 1 - jump)
}

/// A bit for each of a band's lanes that holds a state.
#[inline(always)]
pub fn live_lanes(lanes: &[u64]) -> u64 {
    debug_assert!(lanes.len() <= JUMPS_PER_BAND);
    let mut live = 0;
    for (jump, &positions) in lanes.iter().enumerate() {
        live |= u64::from(positions != 0) << jump;
    }
    live
}

/// The positions that any of these lanes holds.
#[inline(always)]
pub fn any_lane(lanes: &[u64]) -> u64 {
    lanes.iter().fold(0, |all, positions| all | positions)
}

const LANES_PER_VECTOR: usize = 4;

/// The lanes that this hop within one word, or a later one, can still add to, in whole vectors.
/// n hops that end in a jump of k cover at least k + (k - 1) + ..., n terms of it, and that must
/// fit in the word.
const fn lanes_from_hop(hop: usize) -> usize {
    let longest = (POSITIONS_PER_WORD - 1 + hop * (hop - 1) / 2) / hop;
    assert!(hop <= longest, "the sum would reach a jump of 0");
    (longest + 1).next_multiple_of(LANES_PER_VECTOR)
}

/// Follows all the jumps of the first band that start and end within one word.
/// It is not inlined, since it is large and both sweeps use it.
#[inline(never)]
pub fn hop_until_settled(cpu: Cpu, band: &mut PaddedBand, stones: u64) {
    cpu.run(
        #[inline(always)]
        || all_hops(band, stones),
    );
}

#[inline(always)]
fn all_hops(band: &mut PaddedBand, stones: u64) {
    let mut gaining = hop::<{ lanes_from_hop(1) }>(band, stones)
        && hop::<{ lanes_from_hop(2) }>(band, stones)
        && hop::<{ lanes_from_hop(3) }>(band, stones)
        && hop::<{ lanes_from_hop(4) }>(band, stones);
    for _ in 5..8 {
        gaining = gaining && hop::<{ lanes_from_hop(5) }>(band, stones);
    }
    while gaining {
        gaining = hop::<{ lanes_from_hop(8) }>(band, stones);
    }
}

/// One more jump for the first `LANES` lanes, within the word. Whether it found a new state.
#[inline(always)]
fn hop<const LANES: usize>(band: &mut PaddedBand, stones: u64) -> bool {
    let mut landings = [0; LANES];
    for (jump, positions) in landings.iter_mut().enumerate() {
        *positions = near_landings(band, jump) & stones;
    }
    let mut new = 0;
    for (lane, positions) in band[1..=LANES].iter_mut().zip(&landings) {
        new |= positions & !*lane;
        *lane |= positions;
    }
    new != 0
}
