//! A position, and the way that led to it.

use serde::Serialize;

use crate::Rules;

/// Which way a node's search is heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// From the start towards a goal.
    Forward,
    /// From the goals towards the start. Only a bidirectional search has this side.
    Backward,
}

/// A position as one search met it. Nodes are numbered from 0, the start, as they are made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Node<R: Rules> {
    /// Where everything stands.
    pub position: R::Position,
    /// Its parent, and the step between the two. On the backward side that leads to the parent.
    pub parent: Option<(usize, R::Move)>,
    /// Which way it is heading.
    pub side: Side,
    /// The steps between it and its root.
    pub g: usize,
    /// The estimate of the steps that remain; 0 in a search without a heuristic.
    pub h: usize,
    /// Its rank; `g` in a search without a heuristic.
    pub f: f64,
    /// A node for the same position, whose place on the frontier this one took.
    pub replaces: Option<usize>,
    /// Whether IDA* kept it off the frontier, because `f` is above the bound.
    pub cut_off: bool,
}

/// What g and h count for in f.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    pub(super) g: f64,
    pub(super) h: f64,
}

impl Weights {
    /// f = g + h.
    pub(super) const EVEN: Self = Self { g: 1.0, h: 1.0 };
}

#[expect(clippy::cast_precision_loss, reason = "no search goes 2^53 steps deep")]
impl<R: Rules> Node<R> {
    pub(super) fn root(position: R::Position, side: Side) -> Self {
        Self { position, parent: None, side, g: 0, h: 0, f: 0.0, replaces: None, cut_off: false }
    }

    /// A child of this node, whose number is `id`.
    pub(super) fn child(&self, id: usize, step: R::Move, position: R::Position) -> Self {
        let g = self.g + 1;
        Self { parent: Some((id, step)), g, f: g as f64, ..Self::root(position, self.side) }
    }

    /// Sets h and f. Rounding f to thousandths lets sums tie that would tie on paper.
    pub(super) fn ranked(self, estimate: super::Estimate<'_, R>, weights: Weights) -> Self {
        let h = estimate(&self.position);
        let f = weights.g * self.g as f64 + weights.h * h as f64;
        Self { h, f: (f * 1000.0).round() / 1000.0, ..self }
    }

    pub(super) fn step(&self) -> Option<R::Move> {
        self.parent.as_ref().map(|(_, step)| step.clone())
    }
}
