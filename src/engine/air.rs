//! The sweep's memory: the stretch of river within reach, and the jumps on their way to it.

use super::Meter;
use super::pool::{List, Pool};
use super::river::River;
use crate::error::Error;

/// The positions in one word that one length of jump lands on.
#[derive(Clone, Copy)]
pub struct Lane {
    pub jump: usize,
    pub bits: u64,
}

/// The lanes of one band of jumps, `64 * band..64 * band + 64`.
#[derive(Clone, Copy)]
pub struct Tile {
    pub band: usize,
    pub lanes: [u64; 64],
}

/// 64 positions, one bit each.
#[derive(Clone, Copy)]
pub struct Word {
    pub stones: u64,
    /// The stones that some jump lands on.
    pub reached: u64,
    /// The index just past this word's last stone.
    pub end: usize,
    tiles: List,
    lanes: List,
}

const WATER: Word = Word { stones: 0, reached: 0, end: 0, tiles: List::EMPTY, lanes: List::EMPTY };

pub struct Air {
    /// Words by their number, modulo the ring's length.
    ring: Vec<Word>,
    /// How many words a jump can move on.
    reach: usize,
    /// How many stones have been put in the ring.
    loaded: usize,
    /// The furthest word that a jump has been filed under.
    pub furthest: usize,
    tiles: Pool<Tile>,
    lanes: Pool<Lane>,
}

impl Air {
    pub fn new(reach: usize, meter: &mut Meter<'_>) -> Result<Self, Error> {
        // Longer than the reach, so that stones are loaded in batches.
        let ring = meter.filled(WATER, (reach + 16).next_power_of_two())?;
        Ok(Self { ring, reach, loaded: 0, furthest: 0, tiles: Pool::new(), lanes: Pool::new() })
    }

    #[inline(always)]
    fn slot(&self, word: usize) -> usize {
        word & (self.ring.len() - 1)
    }

    #[inline(always)]
    pub fn stones(&self, word: usize) -> u64 {
        self.ring[self.slot(word)].stones
    }

    /// Makes sure that the ring holds every stone within reach of the word `here`.
    #[inline(always)]
    pub fn load(
        &mut self,
        river: River<'_>,
        here: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        let word_of = |stone: i32| river.offset(stone) as usize / 64;
        let (mut previous, mut bits) = (usize::MAX, 0);
        while river
            .stones
            .get(self.loaded)
            .is_some_and(|&stone| word_of(stone) <= here + self.reach)
        {
            let (ring, mut end) = (&mut self.ring[..], self.loaded);
            if previous == usize::MAX {
                // The last batch may have stopped inside a word.
                previous = word_of(river.stones[end]);
                bits = ring[previous & (ring.len() - 1)].stones;
            }
            for &stone in river.stones[end..].iter().take(1 << 16) {
                let word = word_of(stone);
                if word >= here + ring.len() {
                    break;
                }
                bits = std::hint::select_unpredictable(word == previous, bits, 0)
                    | 1 << (river.offset(stone) % 64);
                (previous, end) = (word, end + 1);
                let slot = &mut ring[word & (ring.len() - 1)];
                (slot.stones, slot.end) = (bits, end);
            }
            meter.spend(end - self.loaded, 0)?;
            self.loaded = end;
        }
        Ok(())
    }

    /// Files one lane under the word where it lands. Its bits must all be stones.
    #[inline(always)]
    pub fn send_lane(
        &mut self,
        word: usize,
        lane: Lane,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        if lane.bits != 0 {
            let slot = self.slot(word);
            let landing = &mut self.ring[slot];
            *self.lanes.push(&mut landing.lanes, &lane, meter)? = lane;
            landing.reached |= lane.bits;
            self.furthest = self.furthest.max(word);
        }
        Ok(())
    }

    /// Files what of a band's lanes lands on stones in this word.
    #[inline(always)]
    pub fn send_tile(
        &mut self,
        word: usize,
        band: usize,
        lane: impl Fn(usize) -> u64,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        let slot = self.slot(word);
        let landing = &mut self.ring[slot];
        let stones = landing.stones;
        if stones == 0 {
            return Ok(());
        }
        // A band comes from two neighbouring words, usually one straight after the other.
        let (tile, keep) = match self.tiles.first(landing.tiles) {
            Some(tile) if tile.band == band => (tile, u64::MAX),
            _ => (
                self.tiles.push(&mut landing.tiles, &Tile { band: 0, lanes: [0; 64] }, meter)?,
                0,
            ),
        };
        tile.band = band;
        let mut reached = 0;
        for (at, bits) in tile.lanes.iter_mut().enumerate() {
            *bits = *bits & keep | lane(at) & stones;
            reached |= *bits;
        }
        if reached == 0 {
            self.tiles.pop(&mut landing.tiles);
        } else {
            landing.reached |= reached;
            self.furthest = self.furthest.max(word);
        }
        Ok(())
    }

    /// Takes a word out of the ring. The caller must take all its tiles and lanes too.
    #[inline(always)]
    pub fn take(&mut self, word: usize) -> Word {
        let slot = self.slot(word);
        std::mem::replace(&mut self.ring[slot], WATER)
    }

    #[inline(always)]
    pub fn next_tile(&mut self, word: &mut Word) -> Option<&Tile> {
        self.tiles.pop(&mut word.tiles)
    }

    #[inline(always)]
    pub fn next_lane(&mut self, word: &mut Word) -> Option<&Lane> {
        self.lanes.pop(&mut word.lanes)
    }
}
