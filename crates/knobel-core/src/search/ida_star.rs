//! Iterative-deepening A* (Korf, 1985): depth-first searches under a rising bound on f = g + h.

use rustc_hash::FxHashSet;

use super::Side::Forward;
use super::log::successors;
use super::node::Weights;
use super::{Estimate, Frontier, Node, Report, Search};
use crate::{Result, Rules};

impl<R: Rules> Search<'_, R> {
    /// Searches depth-first, cutting off every node whose f is above a bound; then starts again,
    /// with the lowest f that was cut off as the bound. Like A*, it finds a shortest solution if
    /// the estimate is admissible.
    ///
    /// It remembers only the path that it is on. So it needs next to no memory, but expands a
    /// position again for each way that leads to it.
    ///
    /// # Errors
    /// See [`Search`].
    pub fn ida_star(&self, estimate: Estimate<'_, R>) -> Result<Report<R>> {
        self.run(Frontier::Stack, |log| {
            let root = Node::root(self.start.clone(), Forward).ranked(estimate, Weights::EVEN);
            let root_id = log.add(&root)?;
            let mut next_bound = root.f;
            // An iteration that cuts nothing off has tried every path.
            while next_bound.is_finite() {
                let bound = std::mem::replace(&mut next_bound, f64::INFINITY);
                log.restart(bound);
                let mut stack = vec![(root_id, root.clone())];
                let (mut path, mut on_path) = (Vec::<Node<R>>::new(), FxHashSet::default());
                while let Some((id, node)) = stack.pop() {
                    for abandoned in path.drain(node.g..) {
                        on_path.remove(&abandoned.position);
                    }
                    if self.rules.is_won(&node.position) {
                        log.found(&[id]);
                        return Ok(Some(
                            path.iter().chain([&node]).filter_map(Node::step).collect(),
                        ));
                    }
                    on_path.insert(node.position.clone());
                    let below = stack.len();
                    let children = successors(self.rules, id, &node);
                    for child in log.expand(id, children, below + path.len())? {
                        if on_path.contains(&child.position) {
                            continue;
                        }
                        let mut child = child.ranked(estimate, Weights::EVEN);
                        child.cut_off = child.f > bound;
                        let id = log.add(&child)?;
                        if child.cut_off {
                            next_bound = next_bound.min(child.f);
                        } else {
                            stack.push((id, child));
                        }
                    }
                    // The first move goes on top.
                    stack[below..].reverse();
                    path.push(node);
                }
            }
            Ok(None)
        })
    }
}
