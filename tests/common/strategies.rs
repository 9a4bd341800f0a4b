//! Random rivers for proptest, shaped so that the frog often gets far and then only just fails.

use super::rivers::from_gaps;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(403);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A stretch of river, as gaps, for a frog that arrives at about this speed.
fn stretch(speed: i32) -> impl Strategy<Value = Vec<i32>> {
    prop_oneof![
        vec(0..=2, 1..150),
        vec(1..=4, 1..120),
        vec(1..=speed / 4 + 1, 1..60),
        vec(speed - 1..=speed + 1, 1..6),
        (1..=speed, 1..30usize).prop_map(|(pitch, count)| vec![pitch; count]),
        (1..2 * speed as usize + 2).prop_map(|count| vec![1; count]),
    ]
}

/// Ascending stones, with repeats: a run-up, then a few stretches. It starts anywhere in `i32`.
pub fn river() -> impl Strategy<Value = Vec<i32>> {
    let speed = prop_oneof![3 => 1..20, 2 => 58..70, 1 => 122..134, 1 => 1..200];
    let gaps = speed.prop_flat_map(|speed| {
        vec(stretch(speed), 1..5)
            .prop_map(move |stretches| [(1..=speed).collect(), stretches.concat()].concat())
    });
    (gaps, first_stone()).prop_map(|(gaps, first)| starting_near(first, gaps))
}

/// A last jump, and ascending stones for a frog at about that speed.
pub fn running_start() -> impl Strategy<Value = (u32, Vec<i32>)> {
    let speed = prop_oneof![4 => 1..20, 3 => 56..70, 1 => 122..134, 1 => 1..400];
    let gaps = speed.prop_flat_map(|speed| (Just(speed), vec(stretch(speed), 1..4)));
    (gaps, -1..=1, first_stone()).prop_map(|((speed, stretches), change, first)| {
        ((speed + change) as u32, starting_near(first, stretches.concat()))
    })
}

fn first_stone() -> impl Strategy<Value = i32> {
    prop_oneof![Just(0), Just(i32::MIN), Just(i32::MAX), any::<i32>()]
}

fn starting_near(first: i32, gaps: Vec<i32>) -> Vec<i32> {
    from_gaps(first.min(i32::MAX - gaps.iter().sum::<i32>()), gaps)
}

/// A river with a few stones swapped, copied over others, or moved anywhere.
pub fn unsorted() -> impl Strategy<Value = Vec<i32>> {
    let edit = (0..3, any::<prop::sample::Index>(), any::<prop::sample::Index>(), any::<i32>());
    let base = prop_oneof![river(), vec(-3..12, 1..12)];
    (base, vec(edit, 0..4)).prop_map(|(mut stones, edits)| {
        for (kind, a, b, anywhere) in edits {
            let (a, b) = (a.index(stones.len()), b.index(stones.len()));
            match kind {
                0 => stones.swap(a, b),
                1 => stones[a] = stones[b],
                _ => stones[a] = anywhere,
            }
        }
        stones
    })
}
