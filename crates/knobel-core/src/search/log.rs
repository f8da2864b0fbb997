//! The counting, the limits and the trace, which all the searches share so that their figures can
//! be compared.

use super::{Effort, End, Expansion, Frontier, Meter, Node, Report, Search, Trace};
use crate::text::grouped;
use crate::{Budget, Limit, Result, Rules};

const PROGRESS_EVERY: usize = 1 << 14;

pub(super) struct Log<'a, R: Rules> {
    budget: &'a Budget,
    meter: Meter<'a>,
    node_limit: usize,
    trace_limit: usize,
    effort: Effort,
    frontier: usize,
    nodes: usize,
    bound: Option<f64>,
    trace: Option<Trace<R>>,
    /// The node that came up just after the trace ended, or else its last.
    next: Option<usize>,
}

impl<'a, R: Rules> Log<'a, R> {
    pub(super) fn new(search: &Search<'a, R>) -> Result<Self> {
        let Search { rules, start, budget, node_limit, trace_limit, .. } = *search;
        let empty = Trace {
            nodes: vec![],
            expansions: vec![],
            order: vec![],
            found: vec![],
            truncated: false,
        };
        Ok(Self {
            budget,
            meter: Meter::with_overhead(rules, start, 2 * size_of::<Node<R>>(), budget)?,
            node_limit,
            trace_limit: trace_limit.unwrap_or(0),
            effort: Effort::default(),
            frontier: 0,
            nodes: 0,
            bound: None,
            trace: trace_limit.map(|_| empty),
            next: None,
        })
    }

    /// Takes node `id` off the frontier and generates its `children`, for a search that already
    /// holds `held` nodes in memory.
    pub(super) fn expand(
        &mut self,
        id: usize,
        children: impl Iterator<Item = Result<Node<R>>>,
        held: usize,
    ) -> Result<Vec<Node<R>>> {
        if self.effort.expanded <= self.trace_limit {
            self.next = Some(id);
        }
        if self.effort.expanded == self.node_limit {
            return Err(Limit::Nodes.into());
        }
        let held = held + self.trace.as_ref().map_or(0, |trace| trace.nodes.len());
        let mut generated = Vec::new();
        for child in children {
            self.meter.tick()?;
            self.meter.hold(held + generated.len() + 1)?;
            generated.push(child?);
        }
        self.frontier -= 1;
        self.effort.expanded += 1;
        self.effort.generated += generated.len();
        if self.effort.expanded.is_multiple_of(PROGRESS_EVERY) {
            self.budget.progress(format_args!("{} nodes expanded", grouped(self.effort.expanded)));
        }
        let expansion = Expansion { node: id, children: self.nodes..self.nodes, bound: self.bound };
        if let Some(trace) = self.recording() {
            trace.expansions.push(expansion);
        }
        Ok(generated)
    }

    /// Numbers a root, or a child of the last expansion that is not thrown away as a repeat.
    pub(super) fn add(&mut self, node: &Node<R>) -> Result<usize> {
        self.meter.tick()?;
        self.frontier += usize::from(node.replaces.is_none() && !node.cut_off);
        self.effort.peak_frontier = self.effort.peak_frontier.max(self.frontier);
        if let Some(trace) = self.recording() {
            trace.nodes.push(node.clone());
            if let Some(expansion) = trace.expansions.last_mut() {
                expansion.children.end += 1;
            }
        }
        self.nodes += 1;
        Ok(self.nodes - 1)
    }

    /// Starts an iteration of IDA*, with the root alone on the frontier.
    pub(super) fn restart(&mut self, bound: f64) {
        (self.frontier, self.bound) = (1, Some(bound));
    }

    /// Notes the nodes in which the solution was found.
    pub(super) fn found(&mut self, ids: &[usize]) {
        if let Some(trace) = self.recording() {
            trace.found = ids.to_vec();
        }
    }

    pub(super) fn close(self, end: End<R::Move>, frontier: Frontier) -> Report<R> {
        let truncated = self.effort.expanded > self.trace_limit;
        let trace = self.trace.map(|trace| Trace {
            order: frontier.order(&trace, self.next),
            truncated,
            ..trace
        });
        Report { effort: self.effort, trace, ..Report::new(end) }
    }

    fn recording(&mut self) -> Option<&mut Trace<R>> {
        self.trace.as_mut().filter(|_| self.effort.expanded <= self.trace_limit)
    }
}

/// A child of node `id` for each legal move, in the order of the rules.
pub(super) fn successors<R: Rules>(
    rules: &R,
    id: usize,
    node: &Node<R>,
) -> impl Iterator<Item = Result<Node<R>>> {
    rules.moves(&node.position).map(move |step| {
        let position = rules.after(&node.position, &step)?;
        Ok(node.child(id, step, position))
    })
}
