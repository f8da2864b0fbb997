//! Depth-first search, or backtracking: the frontier is a stack.

use super::Side::Forward;
use super::{Frontier, Node, Report, Search, Tree};
use crate::{Result, Rules};

impl<R: Rules> Search<'_, R> {
    /// Follows the first move as far as it goes, and backs up only from a dead end. It expands no
    /// position twice, so it cannot go in circles, but its solution may be very long.
    ///
    /// # Errors
    /// See [`Search`].
    pub fn depth_first(&self) -> Result<Report<R>> {
        self.run(Frontier::Stack, |log| {
            let mut tree = Tree::new(self.rules, log);
            let mut stack = vec![tree.add(Node::root(self.start.clone(), Forward))?];
            while let Some(id) = stack.pop() {
                if !tree.is_waiting(id) {
                    continue;
                }
                if self.rules.is_won(&tree[id].position) {
                    return Ok(Some(tree.solution(id)));
                }
                let mut children = Vec::new();
                for child in tree.expand(id)? {
                    // A position that waits lower in the stack moves to the top, which gives the
                    // order of the recursive search without its limit on depth.
                    let is_below = |known| tree.is_waiting(known) && !children.contains(&known);
                    if tree.find(Forward, &child.position).is_none_or(is_below) {
                        children.push(tree.add(child)?);
                    }
                }
                stack.extend(children.into_iter().rev());
            }
            Ok(None)
        })
    }
}
