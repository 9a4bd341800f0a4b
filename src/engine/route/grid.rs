//! The route with the fewest jumps, from a grid with a cell for every stone and length of jump.
//!
//! It pays for dead states too, but has none of the table's bookkeeping. That makes it the quicker
//! of the two for as long as the grid fits in the processor's cache.

use crate::engine::cpu::Cpu;
use crate::engine::limits::{Buffer, Limits};
use crate::engine::river::River;
use crate::engine::{rules, small};
use crate::error::Error;

/// Counts jumps.
type Cell = u16;
const NEVER: Cell = Cell::MAX;

/// Cells that are worked out together, in one vector register.
const CELLS_PER_VECTOR: usize = 16;

/// 2 MiB. A larger grid would miss the cache, and work too long without reporting progress.
const MOST_CELLS: usize = 1 << 20;
/// One row is on the stack.
const MOST_WIDTH: usize = 320;
/// With stones further apart, too few of a row's cells land on one.
const MOST_MEAN_GAP: usize = 20;
const SMALL_WIDTH: usize = width_for(small::MOST_STONES - 1);

// A river that fits has few stones or, by the second bound, few positions.
const _: () = assert!(rules::run_up(MOST_WIDTH as u32) < NEVER as u64, "a cell would overflow");
const _: () = assert!(SMALL_WIDTH <= MOST_WIDTH, "a small river's row would not fit");

/// A cell for each jump up to one past the longest, in whole vectors.
const fn width_for(longest_jump: usize) -> usize {
    (longest_jump + 2).next_multiple_of(CELLS_PER_VECTOR)
}

fn width(river: River<'_>) -> usize {
    width_for(river.longest_jump(river.last()) as usize)
}

/// Whether [`shortest`] takes this river.
pub fn fits(river: River<'_>) -> bool {
    let stones = river.stones.len();
    let width = width(river);
    width <= MOST_WIDTH
        && stones <= MOST_CELLS / width
        && river.span() as usize / MOST_MEAN_GAP < stones
}

/// A shortest route across a river that has one.
pub fn shortest<'a>(
    cpu: Cpu,
    river: River<'_>,
    limits: &mut Limits<'a>,
) -> Result<Buffer<'a, i32>, Error> {
    debug_assert!(fits(river));
    let mut cells = limits.filled(NEVER, river.stones.len() * width(river))?;
    let mut route = limits.filled(0, river.stones.len())?;
    let start = Grid { river, width: width(river), cells: &mut cells }.solve(cpu, &mut route);
    route.remove_first(start);
    Ok(route)
}

/// The same for a small river, with no heap. The route is at the end of `room`.
pub fn shortest_small<'r>(
    cpu: Cpu,
    river: River<'_>,
    room: &'r mut [i32; small::MOST_STONES],
) -> &'r [i32] {
    debug_assert!(small::fits(river.stones, river.start));
    let mut cells = [NEVER; small::MOST_STONES * SMALL_WIDTH];
    let start = Grid { river, width: width(river), cells: &mut cells }.solve(cpu, room);
    &room[start..]
}

/// The cells of the jumps that land on one stone. That of k is at k + 1, between its neighbours.
type Arrivals = [Cell; MOST_WIDTH + 2];

/// Works out a stone's row from its arrivals, and clears those.
#[inline(always)]
fn depart(arrivals: &mut Arrivals, row: &mut [Cell]) {
    for (first, vector) in
        (0..).step_by(CELLS_PER_VECTOR).zip(row.chunks_exact_mut(CELLS_PER_VECTOR))
    {
        let around = &mut arrivals[first..first + CELLS_PER_VECTOR + 2];
        let cells: [Cell; CELLS_PER_VECTOR] = std::array::from_fn(|place| {
            around[place].min(around[place + 1]).min(around[place + 2]).saturating_add(1)
        });
        vector.copy_from_slice(&cells);
        around[..CELLS_PER_VECTOR].fill(NEVER);
    }
    // No jump is as long as the row, so only the first of the two cells past it can be in use.
    arrivals[row.len()] = NEVER;
}

struct Grid<'g> {
    river: River<'g>,
    width: usize,
    /// A row for each stone: for each length, the fewest jumps that end with one that leaves it.
    /// Of repeats, the first stone stands for all.
    cells: &'g mut [Cell],
}

impl Grid<'_> {
    /// Writes the route to the end of `room`, and returns the place of its first position.
    #[inline(never)]
    fn solve(mut self, cpu: Cpu, room: &mut [i32]) -> usize {
        cpu.run(
            #[inline(always)]
            || self.fill(),
        );
        self.read_back(room)
    }

    #[inline(always)]
    fn fill(&mut self) {
        let stones = self.river.stones;
        let last_jump = self.river.start.last_jump();
        for first_jump in rules::jumps_after(last_jump) {
            self.cells[first_jump as usize] = 1;
        }
        // No jump so far can be followed by a longer one than this.
        let mut longest = rules::longest_after(last_jump) as usize;
        let mut arrivals = [NEVER; MOST_WIDTH + 2];
        for to in (1..stones.len()).filter(|&to| stones[to] > stones[to - 1]) {
            self.collect(to, longest, &mut arrivals);
            longest += usize::from(arrivals[longest + 1] != NEVER);
            let used = (longest + 1).next_multiple_of(CELLS_PER_VECTOR);
            depart(&mut arrivals, &mut self.cells[to * self.width..][..used]);
        }
    }

    #[inline(always)]
    fn collect(&self, to: usize, longest: usize, arrivals: &mut Arrivals) {
        let stones = self.river.stones;
        let mut row_start = to * self.width;
        // Of repeats, the first stone comes last here, so its cell is the one that stays.
        for &takeoff in stones[..to].iter().rev() {
            let jump = stones[to].wrapping_sub(takeoff) as u32 as usize;
            if jump > longest.min(MOST_WIDTH) {
                break;
            }
            row_start -= self.width;
            arrivals[jump + 1] = self.cells[row_start + jump];
        }
    }

    fn read_back(&self, room: &mut [i32]) -> usize {
        let stones = self.river.stones;
        let mut place = room.len() - 1;
        let mut to = stones.partition_point(|&stone| stone < stones[stones.len() - 1]);
        let mut jumps = 1..=self.width as u32 - 1;
        room[place] = stones[to];
        while to > 0 {
            let takeoffs = (0..to).rev().map(|from| (from, stones[to].abs_diff(stones[from])));
            let legal = takeoffs
                .take_while(|(_, jump)| jump <= jumps.end())
                .filter(|(_, jump)| jump >= jumps.start());
            let best =
                legal.min_by_key(|&(from, jump)| self.cells[from * self.width + jump as usize]);
            let (from, jump) = best.expect("there is a route");
            place -= 1;
            room[place] = stones[from];
            to = from;
            jumps = rules::jumps_after(jump);
        }
        place
    }
}
