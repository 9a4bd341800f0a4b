//! What a careful programmer would write instead of linking the library. Stones strictly ascend.

use rustc_hash::FxHashSet;
use std::collections::VecDeque;

fn longest_jump(stones: &[i32]) -> usize {
    let span = stones[stones.len() - 1].abs_diff(stones[0]);
    stones.len().min((2.0 * f64::from(span)).sqrt() as usize)
}

/// The n-th jump is at most n.
fn has_hopeless_gap(stones: &[i32]) -> bool {
    (1..stones.len()).any(|to| stones[to].abs_diff(stones[to - 1]) as usize > to)
}

/// A bit for each (stone, jump).
struct States {
    words: Vec<u64>,
    row: usize,
}

impl States {
    fn new(stones: &[i32]) -> Self {
        let row = (longest_jump(stones) + 1) / 64 + 1;
        Self { words: vec![0; stones.len() * row], row }
    }

    fn contains(&self, stone: usize, jump: usize) -> bool {
        self.words[stone * self.row + jump / 64] >> (jump % 64) & 1 != 0
    }

    fn insert(&mut self, stone: usize, jump: usize) -> bool {
        let new = !self.contains(stone, jump);
        self.words[stone * self.row + jump / 64] |= 1 << (jump % 64);
        new
    }
}

/// Calls a search with a way to tell new states: a hash set if stones are sparse, or else bits.
macro_rules! remembering_states {
    ($search:ident, $stones:ident) => {
        if $stones[$stones.len() - 1].abs_diff($stones[0]) as usize / $stones.len() > 32 {
            let mut seen = FxHashSet::default();
            $search($stones, |stone, jump| seen.insert((stone as u32, jump as u32)))
        } else {
            let mut seen = States::new($stones);
            $search($stones, |stone, jump| seen.insert(stone, jump))
        }
    };
}

/// The (stone, jump) states that follow this one, shortest jump first.
fn successors(stones: &[i32], from: usize, jump: usize) -> impl Iterator<Item = (usize, usize)> {
    let distance = move |stone: i32| stone.abs_diff(stones[from]) as usize;
    let window = &stones[from + 1..stones.len().min(from + jump + 2)];
    let first = window.partition_point(|&stone| distance(stone) + 1 < jump);
    let jumps = window[first..].iter().map(move |&stone| distance(stone));
    (from + 1 + first..).zip(jumps).take_while(move |&(_, next)| next <= jump + 1)
}

/// Dynamic programming: each stone looks back for the jumps that can land on it.
pub fn table(stones: &[i32]) -> bool {
    if has_hopeless_gap(stones) {
        return false;
    }
    let (longest, mut may_leave, mut landed) = (longest_jump(stones), States::new(stones), true);
    may_leave.insert(0, 1);
    for to in 1..stones.len() {
        landed = false;
        for from in (0..to).rev() {
            let jump = stones[to].abs_diff(stones[from]) as usize;
            if jump > longest {
                break;
            }
            if may_leave.contains(from, jump) {
                landed = true;
                for next in [jump - 1, jump, jump + 1] {
                    may_leave.insert(to, next);
                }
            }
        }
    }
    landed
}

/// Depth-first search, longest jump first.
pub fn search(stones: &[i32]) -> bool {
    fn run(stones: &[i32], mut is_new: impl FnMut(usize, usize) -> bool) -> bool {
        let mut stack = vec![(0, 0)];
        while let Some((from, jump)) = stack.pop() {
            if from == stones.len() - 1 {
                return true;
            }
            stack.extend(successors(stones, from, jump).filter(|&(to, next)| is_new(to, next)));
        }
        false
    }
    !has_hopeless_gap(stones) && remembering_states!(run, stones)
}

/// A state's stone and jump, and the place in the same list of the state before it.
type Visit = [u32; 3];

fn route_to(stones: &[i32], visits: &[Visit], last: usize) -> Vec<i32> {
    let trail = std::iter::successors(Some(last), |&at| (at > 0).then(|| visits[at][2] as usize));
    let mut route: Vec<i32> = trail.map(|at| stones[visits[at][0] as usize]).collect();
    route.reverse();
    route
}

/// A shortest route by plain breadth-first search of (stone, jump).
pub fn breadth_first(stones: &[i32]) -> Vec<i32> {
    fn run(stones: &[i32], mut is_new: impl FnMut(usize, usize) -> bool) -> Vec<i32> {
        let mut queue: Vec<Visit> = vec![[0; 3]];
        let mut head = 0;
        while let Some(&[from, jump, _]) = queue.get(head) {
            if from as usize == stones.len() - 1 {
                return route_to(stones, &queue, head);
            }
            let new = successors(stones, from as usize, jump as usize)
                .filter(|&(to, next)| is_new(to, next));
            queue.extend(new.map(|(to, next)| [to as u32, next as u32, head as u32]));
            head += 1;
        }
        Vec::new()
    }
    remembering_states!(run, stones)
}

/// A shortest route by A*, which expects the frog to speed up at every jump that is left.
pub fn best_first(stones: &[i32]) -> Vec<i32> {
    fn run(stones: &[i32], mut is_new: impl FnMut(usize, usize) -> bool) -> Vec<i32> {
        // The least `count` for which (jump + 1) + ... + (jump + count) covers the rest.
        let jumps_left = |stone: usize, jump: usize, mut count: usize| {
            let rest = stones[stones.len() - 1].abs_diff(stones[stone]) as usize;
            while count * (2 * jump + count + 1) < 2 * rest {
                count += 1;
            }
            count
        };
        let mut visits: Vec<Visit> = Vec::new();
        // Each bucket holds the states with one total of jumps made and left, the least in front.
        let mut buckets = VecDeque::from([vec![([0; 3], jumps_left(0, 0, 0))], vec![], vec![]]);
        while buckets.iter().any(|bucket| !bucket.is_empty()) {
            while let Some((visit @ [from, jump, _], left)) = buckets[0].pop() {
                if !is_new(from as usize, jump as usize) {
                    continue;
                }
                let place = visits.len();
                visits.push(visit);
                if left == 0 {
                    return route_to(stones, &visits, place);
                }
                let stacked = buckets[0].len();
                for (to, next) in successors(stones, from as usize, jump as usize) {
                    let next_left = jumps_left(to, next, left - 1);
                    buckets[next_left + 1 - left]
                        .push(([to as u32, next as u32, place as u32], next_left));
                }
                // The slowest of equals first, which backtracks far less.
                buckets[0][stacked..].reverse();
            }
            buckets.rotate_left(1);
        }
        Vec::new()
    }
    remembering_states!(run, stones)
}

/// A shortest route from a table of the fewest jumps, by stone and by the jump that leaves it.
pub fn route_table(stones: &[i32]) -> Vec<i32> {
    const NEVER: u32 = u32::MAX / 2;
    let mut cells = vec![NEVER, 1];
    // Stone i has the cells from row_starts[i] up to row_starts[i + 1], as many as its speed needs.
    let mut row_starts = vec![0, cells.len()];
    let mut landed = vec![NEVER; longest_jump(stones) + 4];
    let mut longest = 1;
    let takeoffs = |to: usize, longest: usize| {
        let jumps =
            (0..to).rev().map(move |from| (from, stones[to].abs_diff(stones[from]) as usize));
        jumps.take_while(move |&(_, jump)| jump <= longest)
    };
    let cell = |cells: &[u32], row_starts: &[usize], (from, jump): (usize, usize)| {
        let place = row_starts[from] + jump;
        if place < row_starts[from + 1] { cells[place] } else { NEVER }
    };
    for to in 1..stones.len() {
        for takeoff in takeoffs(to, longest) {
            landed[takeoff.1] = cell(&cells, &row_starts, takeoff);
        }
        if let Some(fastest) = landed[..=longest].iter().rposition(|&jumps| jumps < NEVER) {
            let threes = landed[..fastest + 3].windows(3);
            cells.push(NEVER);
            cells.extend(threes.map(|three| three[0].min(three[1]).min(three[2]) + 1));
            landed[..=longest].fill(NEVER);
            longest = longest.max(fastest + 1);
        }
        row_starts.push(cells.len());
    }

    let mut to = stones.len() - 1;
    let mut route = vec![stones[to]];
    let mut jumps = 1..=longest;
    while to > 0 {
        let legal = takeoffs(to, *jumps.end()).filter(|(_, jump)| jumps.contains(jump));
        let best = legal.min_by_key(|&takeoff| cell(&cells, &row_starts, takeoff));
        let Some((from, jump)) = best.filter(|&best| cell(&cells, &row_starts, best) < NEVER)
        else {
            return Vec::new();
        };
        route.push(stones[from]);
        to = from;
        jumps = jump - 1..=jump + 1;
    }
    route.reverse();
    route
}
