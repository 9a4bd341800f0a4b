//! The route with the fewest jumps, from a grid with a cell for every stone and length of jump.
//!
//! It pays for dead states too, but has none of the table's bookkeeping. That makes it the quicker
//! of the two where the grid is small, or most of it is alive.

use super::solver::{Exhaustive, Route, Solver};
use crate::engine::cpu::Cpu;
use crate::engine::limits::{Buffer, Limits};
use crate::engine::river::River;
use crate::engine::{rules, small};
use crate::error::Error;
use std::iter::repeat_n;

/// Counts jumps.
type Cell = u16;
const NEVER: Cell = Cell::MAX;

/// Cells that are worked out together, in one vector register.
const CELLS_PER_VECTOR: usize = 16;

/// One row is on the stack.
const MOST_WIDTH: usize = 320;
/// Up to 2 MiB, dead cells cost little. But with stones further apart, too few cells land on one.
const MOST_CELLS: usize = 1 << 20;
const MOST_MEAN_GAP: usize = 20;
/// With stones this close the frog gets to most speeds, and 16 MiB pay too.
const MOST_DENSE_CELLS: usize = 1 << 23;
const MOST_DENSE_MEAN_GAP: usize = 3;
const SMALL_WIDTH: usize = width_for(small::MOST_STONES - 1);

/// The grid grows by this many rows at a time, which are still in the cache when they are filled.
const ROWS_PER_BATCH: usize = 32;
/// A stone costs each vector of its row, and each stone that a jump onto it may leave.
const WORK_PER_VECTOR: usize = 2;
const WORK_PER_TAKEOFF: usize = 1;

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

/// What [`ByGrid`] needs for its cells, if it takes this river.
pub fn bytes(river: River<'_>) -> Option<usize> {
    let stones = river.stones.len();
    let width = width(river);
    let mean_gap = river.span() as usize / stones;
    let most_cells = if mean_gap < MOST_DENSE_MEAN_GAP { MOST_DENSE_CELLS } else { MOST_CELLS };
    let fits = width <= MOST_WIDTH && stones <= most_cells / width && mean_gap < MOST_MEAN_GAP;
    fits.then(|| stones * width * size_of::<Cell>())
}

pub struct ByGrid<'a, 'r> {
    cpu: Cpu,
    grid: Grid<'r>,
    cells: Buffer<'a, Cell>,
}

impl<'a, 'r> ByGrid<'a, 'r> {
    pub fn new(cpu: Cpu, river: River<'r>, limits: &mut Limits<'a>) -> Result<Self, Error> {
        debug_assert!(bytes(river).is_some());
        let mut cells = limits.with_capacity(river.stones.len() * width(river))?;
        cells.extend(repeat_n(NEVER, width(river)))?;
        Ok(Self { cpu, grid: Grid::new(river, &mut cells), cells })
    }
}

impl<'a> Solver<'a> for ByGrid<'a, '_> {
    fn run(&mut self, deadline: u64, limits: &mut Limits<'a>) -> Result<Option<Route<'a>>, Error> {
        let stones = self.grid.river.stones.len();
        while self.grid.next_stone < stones {
            if limits.progress.work() >= deadline {
                return Ok(None);
            }
            let end = stones.min(self.grid.next_stone + ROWS_PER_BATCH);
            self.cells.extend(repeat_n(NEVER, end * self.grid.width - self.cells.len()))?;
            limits.progress.spend(self.grid.fill(self.cpu, &mut self.cells, end))?;
            limits.progress.reach(end);
        }
        let mut route = limits.filled(0, stones)?;
        let start = self.grid.read_back(&self.cells, &mut route);
        route.remove_first(start);
        Ok(Some(route))
    }
}

impl<'a> Exhaustive<'a> for ByGrid<'a, '_> {
    fn stones_left(&self) -> usize {
        self.grid.river.stones.len() - self.grid.next_stone
    }
}

/// A shortest route across a small river, with no heap. It is at the end of `room`.
pub fn shortest_small<'r>(
    cpu: Cpu,
    river: River<'_>,
    room: &'r mut [i32; small::MOST_STONES],
) -> &'r [i32] {
    debug_assert!(small::fits(river.stones, river.start));
    let mut cells = [NEVER; small::MOST_STONES * SMALL_WIDTH];
    let mut grid = Grid::new(river, &mut cells);
    grid.fill(cpu, &mut cells, river.stones.len());
    let start = grid.read_back(&cells, room);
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

/// How far the cells have been worked out. They are a row for each stone: for each length, the
/// fewest jumps that end with one that leaves it. Of repeats, the first stone stands for all.
#[derive(Clone, Copy)]
struct Grid<'r> {
    river: River<'r>,
    width: usize,
    next_stone: usize,
    /// No jump so far can be followed by a longer one than this.
    longest: usize,
}

impl<'r> Grid<'r> {
    fn new(river: River<'r>, cells: &mut [Cell]) -> Self {
        let last_jump = river.start.last_jump();
        for first_jump in rules::jumps_after(last_jump) {
            cells[first_jump as usize] = 1;
        }
        let longest = rules::longest_after(last_jump) as usize;
        Self { river, width: width(river), next_stone: 1, longest }
    }

    /// Works out the rows of the stones before `end`. Returns its work.
    #[inline(never)]
    fn fill(&mut self, cpu: Cpu, cells: &mut [Cell], end: usize) -> usize {
        cpu.run(
            #[inline(always)]
            || {
                // A copy can stay in registers.
                let mut grid = *self;
                let mut arrivals = [NEVER; MOST_WIDTH + 2];
                let mut work = 0;
                while grid.next_stone < end {
                    work += grid.pass_next_stone(cells, &mut arrivals);
                }
                *self = grid;
                work
            },
        )
    }

    /// Returns its work.
    #[inline(always)]
    fn pass_next_stone(&mut self, cells: &mut [Cell], arrivals: &mut Arrivals) -> usize {
        let to = self.next_stone;
        self.next_stone += 1;
        let row_work = WORK_PER_VECTOR * self.width / CELLS_PER_VECTOR;
        if self.river.stones[to] == self.river.stones[to - 1] {
            return row_work;
        }
        let takeoffs = self.collect(cells, to, arrivals);
        self.longest += usize::from(arrivals[self.longest + 1] != NEVER);
        let used = (self.longest + 1).next_multiple_of(CELLS_PER_VECTOR);
        depart(arrivals, &mut cells[to * self.width..][..used]);
        row_work + WORK_PER_TAKEOFF * takeoffs
    }

    /// Returns how many stones lie within a jump before this one.
    #[inline(always)]
    fn collect(&self, cells: &[Cell], to: usize, arrivals: &mut Arrivals) -> usize {
        let stones = self.river.stones;
        let mut from = to;
        // Of repeats, the first stone comes last here, so its cell is the one that stays.
        for &takeoff in stones[..to].iter().rev() {
            let jump = stones[to].wrapping_sub(takeoff) as u32 as usize;
            if jump > self.longest.min(MOST_WIDTH) {
                break;
            }
            from -= 1;
            arrivals[jump + 1] = cells[from * self.width + jump];
        }
        to - from
    }

    /// Writes the route, if there is one, to the end of `room`, and returns where it starts.
    fn read_back(&self, cells: &[Cell], room: &mut [i32]) -> usize {
        let stones = self.river.stones;
        let cell_of = |(from, jump): (usize, u32)| cells[from * self.width + jump as usize];
        let mut place = room.len() - 1;
        let mut to = stones.partition_point(|&stone| stone < stones[stones.len() - 1]);
        let mut jumps = 1..=self.width as u32 - 1;
        room[place] = stones[to];
        while to > 0 {
            let takeoffs = (0..to).rev().map(|from| (from, stones[to].abs_diff(stones[from])));
            let legal = takeoffs
                .take_while(|(_, jump)| jump <= jumps.end())
                .filter(|(_, jump)| jump >= jumps.start());
            let best = legal.min_by_key(|&jump| cell_of(jump));
            let Some((from, jump)) = best.filter(|&jump| cell_of(jump) != NEVER) else {
                return room.len();
            };
            place -= 1;
            room[place] = stones[from];
            to = from;
            jumps = rules::jumps_after(jump);
        }
        place
    }
}
