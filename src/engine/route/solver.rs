//! What the three solvers of routes have in common: each can pause, so that two can take turns.

use crate::engine::limits::{Buffer, Limits};
use crate::error::Error;

/// The positions along a route. It is empty if there is none.
pub type Route<'a> = Buffer<'a, i32>;

pub trait Solver<'a> {
    /// Goes on until it has a shortest route, or until the call's work gets to `deadline`. After a
    /// route or an error, the solver is spent.
    fn run(&mut self, deadline: u64, limits: &mut Limits<'a>) -> Result<Option<Route<'a>>, Error>;

    /// Goes on alone to the end.
    fn finish(&mut self, limits: &mut Limits<'a>) -> Result<Route<'a>, Error> {
        Ok(self.run(u64::MAX, limits)?.expect("no call does so much work"))
    }
}

/// A solver that visits every state, stone by stone, so that its cost can be foreseen.
pub trait Exhaustive<'a>: Solver<'a> {
    /// How many stones it has never passed.
    fn stones_left(&self) -> usize;
}
