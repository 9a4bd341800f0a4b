//! The sweep's memory: the stretch of river within reach, and the jumps on their way to it.

use super::lanes::{Lane, Tile, bit_of, word_of};
use crate::engine::limits::{Buffer, ITEMS_PER_REPORT, Limits, Progress};
use crate::engine::pool::{List, Pool};
use crate::engine::river::River;
use crate::error::Error;

/// The ring is at least this much longer than a jump, so that stones are loaded in batches.
const SPARE_WORDS: usize = 4;
const _: () = assert!(SPARE_WORDS >= 1, "the longest jump would wrap around to its own word");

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

pub struct PendingJumps<'a> {
    /// Words by their number, modulo the ring's length, which is a power of two.
    ring: Buffer<'a, Word>,
    /// How many words a jump can move on.
    reach: usize,
    /// How many stones have been put in the ring.
    loaded: usize,
    furthest: usize,
    tiles: Pool<'a, Tile>,
    lanes: Pool<'a, Lane>,
}

impl<'a> PendingJumps<'a> {
    pub fn new(reach: usize, limits: &mut Limits<'a>) -> Result<Self, Error> {
        let mut ring = limits.filled(WATER, (reach + SPARE_WORDS).next_power_of_two())?;
        // The frog is on the first stone.
        ring[0].reached = bit_of(0);
        Ok(Self {
            ring,
            reach,
            loaded: 0,
            furthest: 0,
            tiles: Pool::new(limits),
            lanes: Pool::new(limits),
        })
    }

    /// The furthest word that a jump has been filed under.
    #[inline(always)]
    pub fn furthest(&self) -> usize {
        self.furthest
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
        progress: &mut Progress<'_>,
    ) -> Result<(), Error> {
        while let Some(&stone) = river.stones.get(self.loaded) {
            if word_of(river.offset(stone)) > here + self.reach {
                break;
            }
            let before = self.loaded;
            self.load_batch(river, here + self.ring.len());
            progress.spend(self.loaded - before)?;
        }
        Ok(())
    }

    /// Puts the next stones in the ring, up to the word `end_word` at most.
    #[inline(always)]
    fn load_batch(&mut self, river: River<'_>, end_word: usize) {
        let ring = &mut self.ring[..];
        let slot_mask = ring.len() - 1;
        let mut loaded = self.loaded;
        // The last batch may have stopped inside a word.
        let mut previous_word = word_of(river.offset(river.stones[loaded]));
        let mut stones = ring[previous_word & slot_mask].stones;
        for &stone in river.stones[loaded..].iter().take(ITEMS_PER_REPORT) {
            let offset = river.offset(stone);
            let word = word_of(offset);
            if word >= end_word {
                break;
            }
            // A mask, since a branch on where a word ends would often be mispredicted.
            let all_if_same_word = u64::from(word == previous_word).wrapping_neg();
            stones &= all_if_same_word;
            stones |= bit_of(offset);
            previous_word = word;
            loaded += 1;
            let slot = &mut ring[word & slot_mask];
            slot.stones = stones;
            slot.end = loaded;
        }
        self.loaded = loaded;
    }

    /// Files one lane under the word where it lands.
    #[inline(always)]
    pub fn send_lane(&mut self, word: usize, lane: Lane) -> Result<(), Error> {
        debug_assert!(lane.positions & !self.stones(word) == 0, "a lane lands only on stones");
        if lane.positions != 0 {
            let slot = self.slot(word);
            let landing = &mut self.ring[slot];
            *self.lanes.push(&mut landing.lanes)? = lane;
            landing.reached |= lane.positions;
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
        landings: impl Fn(usize) -> u64,
    ) -> Result<(), Error> {
        let slot = self.slot(word);
        let landing = &mut self.ring[slot];
        let stones = landing.stones;
        if stones == 0 {
            return Ok(());
        }
        // A band comes from two neighbouring words, usually one straight after the other.
        let (tile, kept) = match self.tiles.split(landing.tiles) {
            Some((tile, _)) if tile.band == band => (tile, u64::MAX),
            _ => (self.tiles.push(&mut landing.tiles)?, 0),
        };
        tile.band = band;
        let mut reached = 0;
        for (jump, positions) in tile.lanes.iter_mut().enumerate() {
            *positions = (*positions & kept) | (landings(jump) & stones);
            reached |= *positions;
        }
        if reached == 0 {
            self.tiles.pop(&mut landing.tiles);
        } else {
            landing.reached |= reached;
            self.furthest = self.furthest.max(word);
        }
        Ok(())
    }

    /// Takes a word out of the ring, which leaves water in its place.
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
