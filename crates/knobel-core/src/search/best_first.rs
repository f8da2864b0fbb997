//! Best-first search: the frontier is a priority queue. Greedy search, A* and weighted A* are this
//! loop with different formulas for f.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Side::Forward;
use super::node::Weights;
use super::order::priority;
use super::{Estimate, Frontier, Node, Report, Search, Tree};
use crate::{Result, Rules};

impl<R: Rules> Search<'_, R> {
    /// Expands the node with the lowest f; of those, the lowest h; of those, the oldest.
    pub(super) fn best_first(
        &self,
        estimate: Estimate<'_, R>,
        weights: Weights,
    ) -> Result<Report<R>> {
        let entry = |node: &Node<R>, id| Reverse(priority(node, id));
        self.run(Frontier::Heap, |log| {
            let mut tree = Tree::new(self.rules, log);
            let root = Node::root(self.start.clone(), Forward).ranked(estimate, weights);
            let root = tree.add(root)?;
            let mut queue = BinaryHeap::from([entry(&tree[root], root)]);
            while let Some(Reverse((_, _, id))) = queue.pop() {
                if !tree.is_waiting(id) {
                    continue;
                }
                // A goal counts only now: when it was generated, a shorter way might still come.
                if self.rules.is_won(&tree[id].position) {
                    return Ok(Some(tree.solution(id)));
                }
                for child in tree.expand(id)? {
                    // A shorter way to a known position lowers its f, if g counts at all. It gets
                    // another turn, even if it has been expanded.
                    let improves = |known: usize| weights.g > 0.0 && child.g < tree[known].g;
                    if tree.find(Forward, &child.position).is_none_or(improves) {
                        let id = tree.add(child.ranked(estimate, weights))?;
                        queue.push(entry(&tree[id], id));
                    }
                }
            }
            Ok(None)
        })
    }
}
