//! On a false, the demonstration says which jumps the frog can make from the furthest stone.

use crate::demo::{demo_reading, lines_of};
use crate::rivers::{FAMILIES, from_gaps};
use std::collections::{BTreeMap, BTreeSet};

fn reason(stones: &[i32]) -> String {
    let output = demo_reading(format!("[{}]", lines_of(stones.iter().copied())).as_bytes());
    output.success().lines().nth(5).unwrap().into()
}

/// By the textbook algorithm.
fn furthest_stone_and_its_jumps(stones: &[i32]) -> (i32, Vec<i32>) {
    let mut leaving = BTreeMap::from([(stones[0], BTreeSet::from([1]))]);
    loop {
        let (stone, jumps) = leaving.pop_first().unwrap();
        for &jump in jumps.iter().filter(|&jump| stones.binary_search(&(stone + jump)).is_ok()) {
            leaving.entry(stone + jump).or_default().extend((jump - 1).max(1)..=jump + 1);
        }
        if leaving.is_empty() {
            return (stone, Vec::from_iter(jumps));
        }
    }
}

#[test]
fn a_stone_can_be_too_near() {
    assert_eq!(reason(&[0, 1, 3, 6, 10, 11, 100]), "from 10 the frog can only jump 3, 4 or 5");
}

#[test]
fn a_long_list_is_shortened() {
    assert_eq!(
        reason(&Vec::from_iter((0..=5050).chain([9999]))),
        "from 5050 the frog can only jump 1, 2, 3, 4, 5, ..., 97, 98, 99, 100 or 101"
    );
}

#[test]
fn the_longest_jumps_of_all() {
    assert_eq!(
        reason(&from_gaps(i32::MIN, (1..=92_681).chain([1]))),
        "from 2147446573 the frog can only jump 92680, 92681 or 92682"
    );
}

#[test]
fn the_jumps_are_those_of_every_route() {
    for family in FAMILIES {
        for count in [16, 40, 300, 4000] {
            let mut stones = family.river(count, 0);
            stones.push(i32::MAX);
            let (stone, jumps) = furthest_stone_and_its_jumps(&stones);
            let mut words = Vec::from_iter(jumps.iter().map(i32::to_string));
            if words.len() > 11 {
                words.splice(5..words.len() - 5, ["...".into()]);
            }
            let expected = format!("from {stone} the frog can only jump {}", words.join(", "));
            assert_eq!(reason(&stones).replace(" or ", ", "), expected, "{} {count}", family.name);
        }
    }
}
