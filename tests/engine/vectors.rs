//! The rivers that the tests of every language share.

use crate::common::assertions::{assert_exact_after, assert_judged, assert_refused};
use crate::common::oracle;
use frogjump::Error;

#[test]
fn the_vectors_agree_with_the_oracle_and_the_library() {
    fn list<T: std::str::FromStr<Err: std::fmt::Debug>>(field: &str) -> Vec<T> {
        field.split(',').filter(|item| *item != "-").map(|item| item.parse().unwrap()).collect()
    }
    for line in include_str!("../common/vectors.txt").lines().filter(|line| !line.starts_with('#'))
    {
        let fields: Vec<&str> = line.split(' ').collect();
        let last_jump = fields[1].parse().unwrap();
        let stones = list(fields[2]);
        if fields[3] == "unsorted" {
            assert_refused(&stones, Error::Unsorted { index: fields[4].parse().unwrap() });
            assert_eq!(oracle::can_cross(&stones).to_string(), fields[5], "{line}");
            assert_eq!(frogjump::can_cross(&stones).to_string(), fields[5], "{line}");
            continue;
        }
        let flags: Vec<bool> = fields[3].chars().map(|flag| flag == '1').collect();
        let route_len: usize = fields[4].parse().unwrap();
        let route = list(fields[6]);
        assert_eq!(oracle::reachable(&stones, last_jump), flags, "{line}");
        assert_eq!(oracle::fewest_jumps(&stones, last_jump), route_len.checked_sub(1), "{line}");
        assert_eq!(oracle::route_counts(&stones, last_jump), list::<u64>(fields[5]), "{line}");
        let fault = oracle::first_fault(&stones, last_jump, &route);
        let fault = fault.map_or("ok 0".into(), |(index, fault)| format!("{fault:?} {index}"));
        assert_eq!(fault.to_lowercase(), fields[7..].join(" "), "{line}");
        let crosses = assert_exact_after(last_jump, &stones);
        if last_jump == 0 {
            assert_eq!(oracle::can_cross(&stones), crosses, "{line}");
            assert_eq!(frogjump::can_cross(&stones), crosses, "{line}");
        }
        assert_judged(last_jump, &stones, &route);
    }
}
