//! Slow, plain solvers to compare the library with. They share no code with it.

use std::collections::{HashMap, HashSet, VecDeque};

fn next_jumps(jump: i64) -> impl Iterator<Item = i64> {
    (jump - 1).max(1)..=jump + 1
}

/// The reference algorithm: for each stone, whether any jump lands on its position.
pub fn reachable(stones: &[i32]) -> Vec<bool> {
    let positions = || stones.iter().map(|&stone| i64::from(stone));
    let mut landed: HashMap<i64, HashSet<i64>> = positions().map(|at| (at, [].into())).collect();
    if let Some(first) = positions().next() {
        landed.insert(first, [0].into());
    }
    for at in positions() {
        for step in landed[&at].clone().into_iter().flat_map(next_jumps) {
            if let Some(jumps) = landed.get_mut(&(at + step)) {
                jumps.insert(step);
            }
        }
    }
    positions().map(|at| !landed[&at].is_empty()).collect()
}

pub fn can_cross(stones: &[i32]) -> bool {
    reachable(stones).last() == Some(&true)
}

/// Breadth-first search over (position, jump), for ascending stones.
pub fn fewest_jumps(stones: &[i32]) -> Option<usize> {
    let ground: HashSet<i64> = stones.iter().map(|&stone| stone.into()).collect();
    let goal = i64::from(*stones.last()?);
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(i64::from(stones[0]), 0, 0)]);
    while let Some((at, jump, jumps)) = queue.pop_front() {
        if at == goal {
            return Some(jumps);
        }
        for step in next_jumps(jump) {
            if ground.contains(&(at + step)) && seen.insert((at + step, step)) {
                queue.push_back((at + step, step, jumps + 1));
            }
        }
    }
    None
}

/// Panics unless `route` goes from the first stone to the last by legal jumps between stones.
pub fn assert_legal_route(stones: &[i32], route: &[i32]) {
    assert_eq!((route.first(), route.last()), (stones.first(), stones.last()), "the route's ends");
    let mut jump = 0;
    for pair in route.windows(2) {
        let step = i64::from(pair[1]) - i64::from(pair[0]);
        assert!(next_jumps(jump).any(|legal| legal == step), "a jump of {step} after {jump}");
        assert!(stones.binary_search(&pair[1]).is_ok(), "no stone at {}", pair[1]);
        jump = step;
    }
}

/// Panics unless `route` is legal and as short as can be, or is empty because there is none.
pub fn assert_shortest(stones: &[i32], route: &[i32]) {
    assert_eq!(route.len().checked_sub(1), fewest_jumps(stones), "jumps across {stones:?}");
    if !route.is_empty() {
        assert_legal_route(stones, route);
    }
}
