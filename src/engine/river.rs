//! Ascending stones, and the jumps between them.

/// Stones that a search looks at one by one, which is quickest when it starts close.
const SHORT_WALK: usize = 16;

/// The distance that the frog has covered, at least, once it has made a jump this long.
pub fn run_up(jump: u32) -> u64 {
    u64::from(jump) * (u64::from(jump) + 1) / 2
}

/// At least one stone, in ascending order; repeats are allowed. A river that is not `FORWARD` is
/// seen from the far bank: index 0 is its last stone.
#[derive(Clone, Copy)]
pub struct River<'a, const FORWARD: bool = true> {
    pub stones: &'a [i32],
}

/// The frog, just landed.
#[derive(Clone, Copy, Default)]
pub struct State {
    pub index: u32,
    pub jump: u32,
    /// How many indices the jump moved on: a good guess at where the next one lands.
    pub stride: u32,
}

impl<'a> River<'a> {
    pub fn new(stones: &'a [i32]) -> Self {
        Self { stones }
    }

    pub fn reversed(self) -> River<'a, false> {
        River { stones: self.stones }
    }

    /// A stone's distance from the first.
    #[inline(always)]
    pub fn offset(self, stone: i32) -> u32 {
        stone.wrapping_sub(self.stones[0]) as u32
    }

    /// No jump that lands on this stone is longer. Jumps grow by 1 at most, so the n-th is at most
    /// n, and 1 + 2 + ... + jump must fit in the stone's offset.
    pub fn longest_jump(self, index: usize) -> usize {
        index.min((2.0 * f64::from(self.offset(self.stones[index]))).sqrt() as usize)
    }
}

impl<const FORWARD: bool> River<'_, FORWARD> {
    #[inline(always)]
    pub fn last(self) -> usize {
        self.stones.len() - 1
    }

    /// A stone's position, on an axis that points the way the river is seen.
    #[inline(always)]
    pub fn at(self, index: usize) -> i64 {
        if FORWARD {
            self.stones[index].into()
        } else {
            -i64::from(self.stones[self.last() - index])
        }
    }

    /// The first stone at or past `position`, which must be past the first stone and not past the
    /// last. It is cheap when `guess` is close.
    #[inline(always)]
    pub fn seek(self, position: i64, guess: usize) -> usize {
        let guess = guess.min(self.last());
        let mut index = guess;
        if self.at(index) < position {
            while index < guess + SHORT_WALK {
                index += 1;
                if self.at(index) >= position {
                    return index;
                }
            }
        } else {
            while index + SHORT_WALK > guess {
                if self.at(index - 1) < position {
                    return index;
                }
                index -= 1;
            }
        }
        self.gallop(position, index)
    }

    /// [`River::seek`], in logarithmic time however bad the guess.
    #[inline(never)]
    fn gallop(self, position: i64, guess: usize) -> usize {
        let (mut low, mut high, mut reach) = (guess, guess, SHORT_WALK);
        while self.at(high) < position {
            (low, high, reach) = (high, self.last().min(high + reach), reach * 4);
        }
        while self.at(low) >= position {
            (low, high, reach) = (low.saturating_sub(reach), low, reach * 4);
        }
        while high - low > 1 {
            let middle = low.midpoint(high);
            (low, high) = if self.at(middle) < position { (middle, high) } else { (low, middle) };
        }
        high
    }

    /// The state after the shortest legal jump from `state`. Of repeated stones it takes the first.
    #[inline(always)]
    pub fn slowest_after(self, state: State) -> Option<State> {
        let from = state.index as usize;
        let nearest = self.at(from) + (i64::from(state.jump) - 1).max(1);
        if nearest > self.at(self.last()) {
            return None;
        }
        self.land(state, self.seek(nearest, from + state.stride as usize))
    }

    /// The state after the next longer legal jump from `state` than the one that led to `slower`.
    #[inline(always)]
    pub fn faster_after(self, state: State, slower: State) -> Option<State> {
        let to = slower.index as usize;
        if to == self.last() {
            return None;
        }
        if self.at(to + 1) > self.at(to) {
            return self.land(state, to + 1);
        }
        let past_repeats =
            (self.at(to) < self.at(self.last())).then(|| self.gallop(self.at(to) + 1, to))?;
        self.land(state, past_repeats)
    }

    #[inline(always)]
    fn land(self, state: State, to: usize) -> Option<State> {
        let jump = self.at(to) - self.at(state.index as usize);
        let next = State { index: to as u32, jump: jump as u32, stride: to as u32 - state.index };
        (jump <= i64::from(state.jump) + 1).then_some(next)
    }
}
