//! Breadth-first search: the frontier is a queue.

use std::collections::VecDeque;

use super::Side::Forward;
use super::{End, Frontier, Node, Report, Search, Tree};
use crate::model::rules;
use crate::text::counted;
use crate::{Budget, Outcome, Players, Result, Rules};

impl<R: Rules> Search<'_, R> {
    /// Expands the oldest node first. Positions come up in order of their distance from the start,
    /// so the first goal is a nearest one. It stores every position that it meets.
    ///
    /// # Errors
    /// See [`Search`].
    pub fn breadth_first(&self) -> Result<Report<R>> {
        self.run(Frontier::Queue, |log| {
            let mut tree = Tree::new(self.rules, log);
            let mut queue = VecDeque::from([tree.add(Node::root(self.start.clone(), Forward))?]);
            while let Some(id) = queue.pop_front() {
                if self.rules.is_won(&tree[id].position) {
                    return Ok(Some(tree.solution(id)));
                }
                for child in tree.expand(id)? {
                    if tree.find(Forward, &child.position).is_none() {
                        queue.push_back(tree.add(child)?);
                    }
                }
            }
            Ok(None)
        })
    }
}

/// [`Search::breadth_first`] as a solver: a shortest solution, or the proof that there is none.
///
/// # Errors
/// [`Error::Stopped`](crate::Error::Stopped) when the budget runs out, and
/// [`Error::Input`](crate::Error::Input) for the wrong kind of game or a start from another board.
///
/// ```
/// use knobel::hanoi::{Hanoi, Position};
/// use knobel::{Budget, search};
///
/// let hanoi = Hanoi::new(Position::tower(4, 2)?);
/// let outcome = search::breadth_first(&hanoi, &Position::tower(4, 0)?, &Budget::default())?;
/// assert_eq!(outcome.solution().unwrap().steps(), 15.into());
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn breadth_first<R: Rules>(
    rules: &R,
    start: &R::Position,
    budget: &Budget,
) -> Result<Outcome<R>> {
    rules::check_players::<R>("breadth-first search", Players::One)?;
    let report = Search::new(rules, start, budget).breadth_first()?;
    match report.end {
        // Where steps chain into moves, the fewest steps need not be the fewest moves.
        End::Found(steps) if R::CHAINS && rules::chains(rules, &steps).count() > 1 => {
            Ok(Outcome::solved(steps, 1))
        }
        End::Found(steps) => Ok(Outcome::shortest(steps)),
        End::Exhausted => Ok(Outcome::unsolvable(format!(
            "The goal is not among the {} that can be reached.",
            counted(report.effort.expanded, "position")
        ))),
        End::Stopped(limit) => Err(limit.into()),
    }
}
