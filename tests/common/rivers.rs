//! Seeded families of rivers, for the tests and the benchmark. Stones ascend; only echo repeats.

/// A xorshift generator: the same rivers on every machine and in every release of every crate.
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self((seed + 1).wrapping_mul(0xD134_2543_DE82_EF95) | 1)
    }

    /// A number in `0..sides`.
    pub fn roll(&mut self, sides: i32) -> i32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (((self.0 >> 32) * sides as u64) >> 32) as i32
    }
}

/// A river under construction. Each step adds stones after the last one.
pub struct Builder {
    stones: Vec<i32>,
    count: usize,
    dice: Dice,
}

impl Builder {
    fn end(&self) -> i32 {
        self.stones[self.stones.len() - 1]
    }

    /// The longest jump that could land on the last stone so far.
    fn top_speed(&self) -> i32 {
        (2.0 * f64::from(self.end())).sqrt() as i32
    }

    fn gaps(&mut self, gaps: &[i32]) -> &mut Self {
        for gap in gaps {
            self.stones.push(self.end() + gap);
        }
        self
    }

    /// Adds gaps until the river has `percent` of its stones.
    fn until(&mut self, percent: usize, mut gap: impl FnMut(&mut Dice) -> i32) -> &mut Self {
        while self.stones.len() * 100 < self.count * percent {
            let gap = gap(&mut self.dice);
            self.gaps(&[gap]);
        }
        self
    }

    /// Each position holds a stone with a chance of `density` in 100.
    fn ground(&mut self, percent: usize, density: i32) -> &mut Self {
        self.until(percent, |dice| {
            1 + (0..).take_while(|_| dice.roll(100) >= density).count() as i32
        })
    }

    /// Solid ground on which to get going.
    fn bank(&mut self) -> &mut Self {
        let length = (self.count / 4).min(4000) + self.dice.roll(4) as usize;
        self.gaps(&vec![1; length])
    }

    /// Lone stones that cannot be skipped. A `kink` of 0 lets one speed through, and 3 none.
    fn islands(&mut self, percent_of_top_speed: i32, kink: i32) -> &mut Self {
        let gap = self.top_speed() * percent_of_top_speed / 100 + 2 + self.dice.roll(3);
        self.gaps(&[gap, gap, gap + kink, gap, gap])
    }

    /// Evenly spaced stones, on which only a few speeds survive, and then one off the beat.
    fn lattice(&mut self, percent: usize, pitch: i32) -> &mut Self {
        self.until(percent, |_| pitch).gaps(&[pitch / 2])
    }

    /// One wandering route, at speeds up to `limit`.
    fn trail(&mut self, percent: usize, limit: i32) -> &mut Self {
        let mut jump = 0;
        self.until(percent, |dice| {
            let change = if jump < limit / 4 { dice.roll(2) } else { dice.roll(3) - 1 };
            jump = (jump + change).clamp(1, limit);
            jump
        })
    }

    /// Adds a stone at random inside each gap.
    fn decoys(&mut self) -> &mut Self {
        for at in 1..self.stones.len() {
            self.stones
                .push(self.stones[at] - self.dice.roll(self.stones[at] - self.stones[at - 1]));
        }
        self.sorted()
    }

    /// Routes at speeds far apart, laid over each other, that all miss the last stone.
    fn braid(&mut self, strands: i32) -> &mut Self {
        let top_speed = (self.count as i32 / 16 / strands).clamp(strands, 2000);
        let mean_gap = top_speed / strands / 3 + 1;
        let end = self.count as i32 * mean_gap;
        for strand in 1..=strands {
            let (mut at, mut jump) = (0, 0);
            while at < end {
                self.stones.push(at);
                jump += if jump < top_speed * strand / strands { 1 } else { -self.dice.roll(2) };
                jump = jump.max(1);
                at += jump;
            }
        }
        self.sorted().islands(25, 3).ground(100, 100)
    }

    /// A jump of each length up to `speed`, and no other stone.
    fn ramp(&mut self, speed: usize) -> &mut Self {
        self.gaps(&Vec::from_iter(1..=speed as i32))
    }

    /// One route that loses speed at every other jump, down to 1.
    fn slowing(&mut self, percent: usize, mut jump: i32) -> &mut Self {
        self.until(percent, |dice| {
            jump = (jump - dice.roll(2)).max(1);
            jump
        })
    }

    /// A frog that always speeds up lands on `1 + 2 + ...`. Other stones are kept at random, by a
    /// chance that starts at certainty and falls to 1 in `rarity`. The last jumps have none.
    fn sprint(&mut self, rarity: i32) -> &mut Self {
        let mut jump = 0;
        while self.stones.len() < self.count {
            jump += 1;
            let takeoff = self.end();
            let one_in = if self.stones.len() * 2 < self.count { 1 } else { rarity };
            let others = (1..jump).filter(|_| self.dice.roll(one_in) == 0);
            self.stones.extend(others.chain([jump]).map(|distance| takeoff + distance));
        }
        self.gaps(&[jump + 1, jump + 2, jump + 3])
    }

    /// A slow route on a beat that changes by 1 now and then, so that it touches most stones.
    fn crawl(&mut self) -> &mut Self {
        let mut pitch = 2;
        self.gaps(&[1, 2]).until(100, |dice| {
            let change = if dice.roll(100) == 0 { dice.roll(3) - 1 } else { 0 };
            pitch = (pitch + change).clamp(2, 7);
            pitch
        })
    }

    /// A stone after this gap, many times over.
    fn echo(&mut self, gap: i32) -> &mut Self {
        let repeats = vec![0; 2 * self.count.isqrt()];
        self.gaps(&[gap]).gaps(&repeats)
    }

    fn sorted(&mut self) -> &mut Self {
        self.stones.sort_unstable();
        self.stones.dedup();
        self
    }
}

pub struct Family {
    pub name: &'static str,
    recipe: fn(&mut Builder) -> &mut Builder,
}

impl Family {
    /// A river of about `count` stones.
    pub fn river(&self, count: usize, seed: u64) -> Vec<i32> {
        let mut builder = Builder { stones: vec![0], count, dice: Dice::new(seed) };
        (self.recipe)(&mut builder);
        builder.stones
    }

    pub fn named(name: &str) -> &'static Self {
        FAMILIES.iter().find(|family| family.name == name).expect("a family's name")
    }
}

const fn family(name: &'static str, recipe: fn(&mut Builder) -> &mut Builder) -> Family {
    Family { name, recipe }
}

/// The README.md beside this file describes each.
pub const FAMILIES: &[Family] = &[
    family("solid", |river| river.bank().ground(100, 100)),
    family("far-end", |river| river.bank().ground(100, 100).gaps(&[1_000_000])),
    family("half", |river| river.bank().ground(100, 50)),
    family("thin", |river| river.bank().ground(100, 41)),
    family("trail", |river| river.trail(50, 400).decoys()),
    family("needle", |river| river.ground(55, 100).islands(55, 0).ground(100, 100)),
    family("wall", |river| river.ground(55, 100).islands(55, 3).ground(100, 100)),
    family("half-wall", |river| river.bank().ground(55, 50).islands(55, 3).ground(100, 50)),
    family("lattice", |river| {
        let pitch = river.ground(50, 100).top_speed() / 12 + 4;
        river.lattice(100, pitch)
    }),
    family("slow", |river| river.trail(100, 3).gaps(&[3, 4])),
    family("drought", |river| river.bank().ground(50, 60).ground(75, 15).ground(100, 60)),
    family("decoy", |river| {
        river.ground(30, 100).islands(80, 0).ground(60, 100).islands(35, 3).ground(100, 100)
    }),
    family("offbeat", |river| {
        let pitch = river.ground(30, 100).top_speed() / 12 + 6;
        river.lattice(65, pitch).lattice(100, pitch)
    }),
    family("braid", |river| river.braid(6)),
    family("sprint", |river| river.sprint(4)),
    family("comb", |river| river.bank().ground(40, 100).until(100, |_| 29)),
    family("crawl", |river| river.crawl()),
    family("slowdown", |river| {
        let jump = river.bank().ground(94, 100).top_speed() / 2;
        river.slowing(100, jump)
    }),
    family("needles", |river| {
        for percent in (10..100).step_by(10) {
            river.ground(percent, 100).islands(25, 0);
        }
        river.ground(100, 100)
    }),
    family("overshoot", |river| {
        // After n jumps the frog is within n²/2 of n times its speed, and the end is well outside.
        let jumps = (river.count as f64 / 4.0).cbrt() as usize + 1;
        let speed = (2 * river.count / (2 * jumps + 3)).min(60_000);
        river.ramp(speed).gaps(&vec![1; speed * jumps + speed / 2])
    }),
    family("echo", |river| {
        let pitch = river.ground(15, 100).top_speed().min(400) / 3 + 6;
        river.until(90, |_| pitch).echo(pitch / 3).echo(pitch / 3)
    }),
];

/// The stones that these gaps lead to, starting with `first`.
pub fn from_gaps(first: i32, gaps: impl IntoIterator<Item = i32>) -> Vec<i32> {
    let mut stones = vec![first];
    for gap in gaps {
        stones.push(stones[stones.len() - 1] + gap);
    }
    stones
}

/// One route that touches every stone: up to a jump of 3, `count` of those, and then `last_gap`.
pub fn stepping_stones(count: usize, last_gap: i32) -> Vec<i32> {
    from_gaps(0, [1, 2].into_iter().chain(std::iter::repeat_n(3, count)).chain([last_gap]))
}

/// A solid bank, and then a stone on `percent` of the positions. With few holes, A* wins late.
pub fn dense_river(count: usize, percent: i32) -> Vec<i32> {
    let mut builder = Builder { stones: vec![0], count, dice: Dice::new(0) };
    builder.bank().ground(100, percent);
    builder.stones
}

/// A very slow route. Frogs at speeds this far apart share solid ground, so the table is slow and
/// heavy. The last stretch is for the slowest alone, so A* is slow too.
pub fn many_speeds(apart: usize) -> Vec<i32> {
    const TOP_SPEED: i32 = 3000;
    const SLOWEST: i32 = 300;
    const SOLID_STONES: usize = 160_000;
    let run_up = from_gaps(0, 1..=TOP_SPEED);
    let bank = run_up[run_up.len() - 1];
    let mut stones = run_up.clone();
    for speed in (SLOWEST..TOP_SPEED).step_by(apart) {
        stones.extend((run_up[speed as usize]..bank).step_by(speed as usize));
    }
    stones.extend(from_gaps(bank, std::iter::repeat_n(1, SOLID_STONES).chain((1..=SLOWEST).rev())));
    stones.sort_unstable();
    stones.dedup();
    stones
}

/// Every river that starts at 0 and lies within this many positions.
pub fn all_within(positions: i32) -> impl Iterator<Item = Vec<i32>> {
    let stones_of = move |set: u32| (0..positions).filter(|at| set >> at & 1 != 0).collect();
    (1..1 << positions).step_by(2).map(stones_of)
}
