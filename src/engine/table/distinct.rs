//! A river without its repeats, which would each take a cell in every row.

use crate::engine::limits::{Buffer, ITEMS_PER_REPORT, Limits};
use crate::engine::river::River;
use crate::engine::rules::Start;
use crate::error::Error;
use std::iter::successors;

pub fn distinct_stones<'a>(
    stones: &[i32],
    limits: &mut Limits<'a>,
) -> Result<Buffer<'a, i32>, Error> {
    let mut distinct = limits.with_capacity(stones.len().min(ITEMS_PER_REPORT))?;
    for run in stones.chunks(ITEMS_PER_REPORT) {
        let has_repeats = run.windows(2).fold(false, |found, pair| found | (pair[0] == pair[1]));
        if has_repeats || distinct.last() == run.first() {
            // This gallops over repeats.
            let river = River::new(run, Start::STANDING);
            for index in successors(Some(0), |&index| river.next_position(index, &mut 0)) {
                if distinct.last() != Some(&run[index]) {
                    distinct.push(run[index])?;
                }
            }
        } else {
            distinct.extend_from_slice(run)?;
        }
        limits.progress.spend(run.len())?;
    }
    Ok(distinct)
}
