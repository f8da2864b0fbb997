//! Bidirectional search: two breadth-first searches that meet in the middle.

use super::Side::{Backward, Forward};
use super::predecessors::{Predecessors, confirmation_limit};
use super::{End, Frontier, Node, Report, Search, Tree};
use crate::{Puzzle, Result};

impl<P: Puzzle> Search<'_, P> {
    /// Searches forwards from the start and backwards from the goals, a whole layer at a time, on
    /// whichever side has the smaller one. Each side goes only about half as deep.
    ///
    /// The first meeting gives a shortest solution: until this layer the sides had no position in
    /// common, so there is none as short as their two depths together, and this is one step more.
    /// That takes [exact predecessors](Puzzle::has_exact_predecessors). Without them a forward
    /// search confirms the result, or the report is [`unproved`](Report::unproved). That search is
    /// no part of the effort, and has a node limit of its own.
    ///
    /// # Errors
    /// See [`Search`].
    pub fn bidirectional(&self) -> Result<Report<P>> {
        let mut predecessors = Predecessors::new(self.rules);
        let report = self.meet_in_the_middle(&mut predecessors)?;
        if !predecessors.were_guessed() || report.limit().is_some() {
            return Ok(report);
        }
        let node_limit = confirmation_limit(report.effort.expanded);
        let forwards = Search { node_limit, ..*self }.breadth_first()?;
        let length = |report: &Report<P>| report.steps().map(<[_]>::len);
        Ok(match (&report.end, &forwards.end) {
            (End::Found(_), End::Stopped(_)) => Report { unproved: true, ..report },
            _ if forwards.limit().is_none() && length(&forwards) == length(&report) => report,
            _ => forwards,
        })
    }

    fn meet_in_the_middle(&self, predecessors: &mut Predecessors<'_, P>) -> Result<Report<P>> {
        let goal_bytes = 2 * self.rules.position_bytes(self.start);
        self.run(Frontier::Layers, |log| {
            drop(self.budget.reserve(self.rules.goal_count().saturating_mul(goal_bytes))?);
            let mut tree = Tree::new(self.rules, log);
            let start = tree.add(Node::root(self.start.clone(), Forward))?;
            let goals = self.rules.goals().into_iter();
            let goals = goals.map(|goal| tree.add(Node::root(goal, Backward)));
            let mut layers = [vec![start], goals.collect::<Result<_>>()?];
            if let Some(goal) = tree.find(Backward, self.start) {
                return Ok(Some(tree.solution_through([start, goal])));
            }
            // A side that runs dry has seen all that it can reach, and the other is not there.
            while layers.iter().all(|layer| !layer.is_empty()) {
                let side = if layers[0].len() <= layers[1].len() { Forward } else { Backward };
                for id in std::mem::take(&mut layers[side as usize]) {
                    let children = match side {
                        Forward => tree.expand(id)?,
                        Backward => tree.expand_backwards(id, predecessors)?,
                    };
                    for child in children {
                        if tree.find(side, &child.position).is_some() {
                            continue;
                        }
                        let id = tree.add(child)?;
                        let on = |side| tree.find(side, &tree[id].position);
                        if let (Some(forward), Some(backward)) = (on(Forward), on(Backward)) {
                            return Ok(Some(tree.solution_through([forward, backward])));
                        }
                        layers[side as usize].push(id);
                    }
                }
            }
            Ok(None)
        })
    }
}
