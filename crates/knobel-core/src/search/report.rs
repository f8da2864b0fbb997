//! What a search found, what that cost, and how it went.

use std::ops::Range;

use super::Node;
use crate::{Limit, Rules, Status};

/// The result of one search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report<R: Rules> {
    /// How it ended.
    pub end: End<R::Move>,
    /// What it cost.
    pub effort: Effort,
    /// Its first expansions, if they were asked for.
    pub trace: Option<Trace<R>>,
    /// Whether a bidirectional search found a solution that it could not prove shortest, for want
    /// of [exact predecessors](crate::Puzzle::has_exact_predecessors).
    pub unproved: bool,
}

impl<R: Rules> Report<R> {
    pub(crate) fn new(end: End<R::Move>) -> Self {
        Self { end, effort: Effort::default(), trace: None, unproved: false }
    }

    /// Solved, unsolvable or unknown.
    #[must_use]
    pub fn status(&self) -> Status {
        match self.end {
            End::Found(_) => Status::Solved,
            End::Exhausted => Status::Unsolvable,
            End::Stopped(_) => Status::Unknown,
        }
    }

    /// What stopped the search, if anything did.
    #[must_use]
    pub fn limit(&self) -> Option<Limit> {
        if let End::Stopped(limit) = self.end { Some(limit) } else { None }
    }

    /// The solution, if one was found.
    #[must_use]
    pub fn steps(&self) -> Option<&[R::Move]> {
        if let End::Found(steps) = &self.end { Some(steps) } else { None }
    }
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End<M> {
    /// With a solution.
    Found(Vec<M>),
    /// With nothing left to try, which proves that there is no solution.
    Exhausted,
    /// At a limit.
    Stopped(Limit),
}

/// The cost of a search, in figures that are the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// The nodes whose children were generated. The goal is not among them.
    pub expanded: usize,
    /// Their children, with those that were thrown away at once.
    pub generated: usize,
    /// The most nodes that waited at one time.
    pub peak_frontier: usize,
}

/// The first expansions of a search, from which its frontier at any moment can be rebuilt.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace<R: Rules> {
    /// The nodes by number. Those without a parent come first, and are the first frontier.
    pub nodes: Vec<Node<R>>,
    /// In order.
    pub expansions: Vec<Expansion>,
    /// The numbers of the nodes that ever wait. At any moment the frontier, in this order, has the
    /// next node first.
    pub order: Vec<usize>,
    /// The goal's node, or the two in which a bidirectional search met; if the trace got so far.
    pub found: Vec<usize>,
    /// Whether the search went on beyond the trace.
    pub truncated: bool,
}

/// One node leaves the frontier, and its children join it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Expansion {
    /// The node's number.
    pub node: usize,
    /// The numbers of its children, but for those that were thrown away as repeats.
    pub children: Range<usize>,
    /// The highest f that IDA* accepts in this iteration.
    pub bound: Option<f64>,
}
