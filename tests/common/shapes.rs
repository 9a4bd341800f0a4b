//! Rivers of random shape. A solver can be tuned to a family without anyone meaning to, but not to
//! these.

use super::rivers::Dice;

const MOST_REACHES: i32 = 6;
/// One river in so many has a stretch washed away, which mostly leaves no route.
const RIVERS_PER_WASHOUT: i32 = 5;

/// A part of the river, with one kind of ground and one mood of the frog that lays the route.
struct Reach {
    /// The chance in 1,000 that a position off the route has a stone.
    clutter: i32,
    /// The frog steers toward this jump at `resolve` jumps in 100, and wanders at the others.
    wanted_jump: i32,
    resolve: i32,
}

impl Reach {
    fn new(dice: &mut Dice, count: usize) -> Self {
        let clutter = match dice.roll(5) {
            0 => 0,
            1 => 1000,
            2 => 1000 - skewed(dice, 100),
            _ => dice.roll(1000),
        };
        let wanted_jump = 1 + skewed(dice, 5 * count.isqrt() as i32);
        Self { clutter, wanted_jump, resolve: dice.roll(150) }
    }

    fn jump_after(&self, jump: i32, dice: &mut Dice) -> i32 {
        let steers = dice.roll(100) < self.resolve;
        let change = if steers { (self.wanted_jump - jump).signum() } else { dice.roll(3) - 1 };
        (jump + change).max(1)
    }
}

/// A number below `limit`, which is often far below it.
fn skewed(dice: &mut Dice, limit: i32) -> i32 {
    (0..3).fold(limit, |limit, _| dice.roll(limit) + 1) - 1
}

/// A river of about `count` ascending stones. Each seed has its own shape.
pub fn random_river(count: usize, seed: u64) -> Vec<i32> {
    let dice = &mut Dice::new(seed);
    let cuts = dice.roll(MOST_REACHES);
    let mut ends: Vec<usize> = (0..cuts).map(|_| skewed(dice, count as i32) as usize).collect();
    ends.push(count);
    ends.sort_unstable();

    let mut stones = vec![0, 1];
    let mut jump = 1;
    for end in ends {
        let reach = Reach::new(dice, count);
        while stones.len() < end {
            jump = reach.jump_after(jump, dice);
            let takeoff = stones[stones.len() - 1];
            let others = (1..jump).filter(|_| dice.roll(1000) < reach.clutter);
            stones.extend(others.chain([jump]).map(|distance| takeoff + distance));
        }
    }
    if dice.roll(RIVERS_PER_WASHOUT) == 0 {
        let first = 1 + dice.roll(stones.len() as i32 - 2) as usize;
        let width = dice.roll(2 * (stones[first].isqrt() + 1));
        let washed_away = stones[first]..(stones[first] + width).min(stones[stones.len() - 1]);
        stones.retain(|stone| !washed_away.contains(stone));
    }
    stones
}
