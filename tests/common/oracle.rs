//! Slow, plain solvers to compare the library with. They share no code with it.

use frogjump::RouteFault;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

fn next_jumps(jump: i64) -> impl Iterator<Item = i64> {
    (jump - 1).max(1)..=jump + 1
}

/// The reference algorithm: for each stone, whether any jump lands on its position.
pub fn reachable(stones: &[i32], last_jump: u32) -> Vec<bool> {
    let positions = || stones.iter().map(|&stone| i64::from(stone));
    let mut landed: HashMap<i64, HashSet<i64>> = positions().map(|at| (at, [].into())).collect();
    if let Some(first) = positions().next() {
        landed.insert(first, [last_jump.into()].into());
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
    reachable(stones, 0).last() == Some(&true)
}

/// Breadth-first search over (position, jump), for ascending stones.
pub fn fewest_jumps(stones: &[i32], last_jump: u32) -> Option<usize> {
    let ground: HashSet<i64> = stones.iter().map(|&stone| stone.into()).collect();
    let goal = i64::from(*stones.last()?);
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(i64::from(stones[0]), last_jump.into(), 0)]);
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

/// For each stone, the ways to each of its states times the ways on from that state, added up.
pub fn route_counts(stones: &[i32], last_jump: u32) -> Vec<u64> {
    let ground: BTreeSet<i64> = stones.iter().map(|&stone| stone.into()).collect();
    let goal = i64::from(stones[stones.len() - 1]);
    let successors = |(at, jump): (i64, i64)| {
        next_jumps(jump).map(move |step| (at + step, step)).filter(|(to, _)| ground.contains(to))
    };
    let mut ahead = BTreeMap::from([((i64::from(stones[0]), i64::from(last_jump)), 1u128)]);
    let mut ways_to = Vec::new();
    while let Some((state, ways)) = ahead.pop_first() {
        ways_to.push((state, ways));
        for next in successors(state) {
            let sum = ahead.entry(next).or_default();
            *sum = sum.saturating_add(ways);
        }
    }
    let mut ways_on: HashMap<(i64, i64), u128> = HashMap::new();
    let mut routes: HashMap<i64, u128> = HashMap::new();
    for &(state, ways) in ways_to.iter().rev() {
        let onward = successors(state).map(|next| ways_on[&next]);
        let onward = onward.fold(u128::from(state.0 == goal), u128::saturating_add);
        ways_on.insert(state, onward);
        let sum = routes.entry(state.0).or_default();
        *sum = sum.saturating_add(ways.saturating_mul(onward));
    }
    let count = |&stone: &i32| routes.get(&stone.into()).copied().unwrap_or(0);
    stones.iter().map(count).map(|count| count.try_into().unwrap_or(u64::MAX)).collect()
}

/// The first thing that is wrong with a route, and its index there.
pub fn first_fault(stones: &[i32], last_jump: u32, route: &[i32]) -> Option<(usize, RouteFault)> {
    if route.is_empty() || route[0] != stones[0] {
        return Some((0, RouteFault::Start));
    }
    let mut jump = last_jump.into();
    for index in 1..route.len() {
        let step = i64::from(route[index]) - i64::from(route[index - 1]);
        if stones.binary_search(&route[index]).is_err() {
            return Some((index, RouteFault::Water));
        }
        if !next_jumps(jump).any(|legal| legal == step) {
            return Some((index, RouteFault::Jump));
        }
        jump = step;
    }
    (route.last() != stones.last()).then_some((route.len() - 1, RouteFault::End))
}

/// Panics unless `route` is legal and has this many jumps, or is empty because there is none.
pub fn assert_route(stones: &[i32], last_jump: u32, route: &[i32], jumps: Option<usize>) {
    assert_eq!(route.len().checked_sub(1), jumps, "jumps after {last_jump} across {stones:?}");
    if !route.is_empty() {
        assert_eq!(first_fault(stones, last_jump, route), None, "{route:?} across {stones:?}");
    }
}
