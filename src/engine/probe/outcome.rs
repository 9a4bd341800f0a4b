//! How a search's turn can end.

use crate::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is a way to the end.
    Arrived,
    /// There is none.
    Dead,
    /// Unknown: the search stopped gaining ground.
    Stalled,
}

/// Why the probe cannot go on.
#[derive(Debug, PartialEq)]
pub enum Stop {
    /// The sweep has found this verdict.
    Overtaken(bool),
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}
