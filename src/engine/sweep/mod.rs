//! The sweep: follows every state at once, a word of 64 positions at a time.
//!
//! A jump in band b moves a lane b words on and shifts it, spilling into the word after. A band
//! with many live lanes moves as one vectorised tile, and any other lane by lane, so that the work
//! follows the lanes that are alive and not the range of speeds.

mod landed;
mod lanes;
pub mod narrow;
mod pending;

use super::cpu::Cpu;
use super::limits::{Limits, Progress, Stage};
use super::river::River;
use super::rules;
use crate::error::Error;
use landed::Landed;
use lanes::{JUMPS_PER_BAND, Lane, POSITIONS_PER_WORD, bit_of, word_of};
use pending::PendingJumps;

/// What the sweep pays at least, for each stone and each word that holds any.
const WORK_PER_STONE: usize = 1;
const WORK_PER_WORD: usize = 20;

/// Where no jump can be this long yet, many stay within their word, and those cost the most.
const FAST_JUMP: u32 = 96;
const WORK_PER_SLOW_STONE: usize = 3;

/// Flags go to the caller in runs of this many at most.
const FLAGS_PER_RUN: usize = 256;

/// Takes one word's stones, and a bit for each position there that the frog can land on. It is
/// `dyn` so that the library holds one copy of the sweep.
type Visit<'a> = dyn FnMut(&[i32], u64, &mut Progress<'_>) -> Result<(), Error> + 'a;

/// The least work in sweeping from one stone to another.
#[inline(always)]
pub fn least_work(river: River<'_>, from: usize, to: usize) -> usize {
    let stones = to - from;
    let words = stones.min((river.at(to) - river.at(from)) as usize / POSITIONS_PER_WORD);
    let is_slow = !river.start.may_span(FAST_JUMP, to, river.offset(river.stones[to]));
    let per_stone = if is_slow { WORK_PER_SLOW_STONE } else { WORK_PER_STONE };
    stones.saturating_mul(per_stone).saturating_add(words * WORK_PER_WORD)
}

/// The verdict, with no probe.
#[cold]
pub fn crosses<'a>(cpu: Cpu, river: River<'a>, limits: &mut Limits<'a>) -> Result<bool, Error> {
    if narrow::fits(river) {
        return Ok(narrow::crosses(cpu, river));
    }
    let mut sweep = Sweep::new(cpu, river, limits)?;
    loop {
        if let Some(verdict) = sweep.run(usize::MAX, &mut limits.progress)? {
            return Ok(verdict);
        }
    }
}

/// Gives `emit` one flag for each stone, in order, a run at a time.
pub fn reachable<'a>(
    cpu: Cpu,
    river: River<'a>,
    limits: &mut Limits<'a>,
    mut emit: impl FnMut(&[bool]),
) -> Result<(), Error> {
    let mut flags = [false; FLAGS_PER_RUN];
    let mut emit_flags = |stones: &[i32], reached: u64, progress: &mut Progress<'_>| {
        for run in stones.chunks(FLAGS_PER_RUN) {
            for (flag, &stone) in flags.iter_mut().zip(run) {
                *flag = reached & bit_of(river.offset(stone)) != 0;
            }
            emit(&flags[..run.len()]);
            progress.spend(run.len())?;
        }
        Ok(())
    };
    let mut sweep = Sweep::new(cpu, river, limits)?;
    while sweep.advance(usize::MAX, &mut limits.progress, &mut emit_flags)?.is_none() {}
    emit_flags(&river.stones[sweep.swept..], 0, &mut limits.progress)
}

/// A sweep that can pause and resume.
pub struct Sweep<'a> {
    cpu: Cpu,
    river: River<'a>,
    pending: PendingJumps<'a>,
    landed: Landed<'a>,
    swept: usize,
    /// The positions reached in the last word that it passed.
    reached: u64,
}

impl<'a> Sweep<'a> {
    pub fn new(cpu: Cpu, river: River<'a>, limits: &mut Limits<'a>) -> Result<Self, Error> {
        limits.progress.begin(Stage::Sweep, river.stones.len());
        let jumps = river.possible_jumps();
        let first_band = *jumps.start() as usize / JUMPS_PER_BAND;
        // The frog may try a jump one longer than any that lands.
        let end_band = rules::longest_after(*jumps.end()) as usize / JUMPS_PER_BAND + 1;
        let pending = PendingJumps::new(end_band, limits)?;
        let mut landed = Landed::new(first_band..end_band, limits)?;
        landed.add_lane(Lane { jump: river.start.last_jump() as usize, positions: bit_of(0) });
        Ok(Self { cpu, river, pending, landed, swept: 0, reached: 0 })
    }

    /// How many stones it has passed.
    pub fn swept(&self) -> usize {
        self.swept
    }

    /// Does at least this much more work, unless it finds the verdict first.
    pub fn run(&mut self, work: usize, progress: &mut Progress<'_>) -> Result<Option<bool>, Error> {
        self.advance(work, progress, &mut |_, _, _| Ok(()))
    }

    #[inline(never)]
    fn advance(
        &mut self,
        mut work: usize,
        progress: &mut Progress<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<Option<bool>, Error> {
        let river = self.river;
        self.cpu.run(
            #[inline(always)]
            || {
                while let Some(&stone) = river.stones.get(self.swept) {
                    let here = word_of(river.offset(stone));
                    if here > self.pending.furthest() {
                        return Ok(Some(false));
                    }
                    if work == 0 {
                        return Ok(None);
                    }
                    work = work.saturating_sub(self.pass_word(here, progress, visit)?);
                }
                Ok(Some(self.reached & bit_of(river.span()) != 0))
            },
        )
    }

    /// Lands the jumps that come down in the word `here`, and sends them on. Returns its work.
    #[inline(always)]
    fn pass_word(
        &mut self,
        here: usize,
        progress: &mut Progress<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<usize, Error> {
        self.pending.load(self.river, here, progress)?;
        let mut word = self.pending.take(here);
        while let Some(tile) = self.pending.next_tile(&mut word) {
            self.landed.add_tile(tile);
        }
        while let Some(&lane) = self.pending.next_lane(&mut word) {
            self.landed.add_lane(lane);
        }
        self.reached = word.reached | self.landed.hop_within(self.cpu, word.stones);
        self.landed.take_off(here, &mut self.pending)?;
        self.landed.clear();

        let stones = &self.river.stones[self.swept..word.end];
        let work = WORK_PER_WORD + self.landed.take_work();
        progress.reach(self.swept);
        progress.spend(work)?;
        visit(stones, self.reached, progress)?;
        self.swept = word.end;
        Ok(work + WORK_PER_STONE * stones.len())
    }
}
