//! The seam between a game's tuned code and the verbs.

use crate::error::or_limit;
use crate::{Budget, Count, Grade, Limit, Outcome, Players, Result, Rules, Value, Verdict, search};

/// Answers questions about positions. Every method has a default that rests on a textbook
/// search, so a new game starts with an empty `impl` and overrides what it can do faster.
///
/// All methods fail with [`Error::Stopped`](crate::Error::Stopped) when the budget runs out and
/// there is nothing to report, and with [`Error::Input`](crate::Error::Input) for a position that
/// does not belong to these rules.
///
/// ```
/// use knobel::hanoi::{Hanoi, Position};
/// use knobel::{Budget, Notation, Solver, Value};
///
/// let (hanoi, start) = (Hanoi::new(Position::tower(3, 2)?), Position::tower(3, 0)?);
/// let budget = Budget::default();
/// assert_eq!(hanoi.value(&start, &budget)?, Value::solved_in(7));
///
/// let grades = hanoi.grade_moves(&start, usize::MAX, &budget)?;
/// let best = grades.iter().find(|grade| grade.value == Ok(Value::solved_in(6))).unwrap();
/// assert_eq!(hanoi.write_move(&best.step), "A-C");
/// # Ok::<(), knobel::Error>(())
/// ```
#[expect(clippy::missing_errors_doc, reason = "stated once, on the trait")]
pub trait Solver: Rules {
    /// Whether a move can make a puzzle unsolvable. A narrow [graph](crate::verbs::graph) then
    /// looks for such a move to show.
    const HAS_DEAD_ENDS: bool = false;

    /// Whether the position can be won, how, or why not.
    fn solve(&self, position: &Self::Position, budget: &Budget) -> Result<Outcome<Self>> {
        match Self::PLAYERS {
            Players::One => search::breadth_first(self, position, budget),
            Players::Two => search::minimax(self, position, budget),
        }
    }

    /// What the position is worth, without the moves or the explanation.
    fn value(&self, position: &Self::Position, budget: &Budget) -> Result<Value> {
        let outcome = self.solve(position, budget)?;
        match outcome.verdict {
            Verdict::Solved { solution, optimal: true } => Ok(Value::solved_in(solution.steps())),
            Verdict::Solved { .. } | Verdict::Win { .. } => Ok(Value::WIN),
            Verdict::Unsolvable { .. } | Verdict::Loss => Ok(Value::LOSS),
            Verdict::Unknown => Err(outcome.limit.unwrap_or(Limit::Effort).into()),
        }
    }

    /// The same for a caller with many positions, who would rather not know than wait: it may give
    /// up with [`Limit::Effort`].
    fn quick_value(&self, position: &Self::Position, budget: &Budget) -> Result<Value> {
        self.value(position, budget)
    }

    /// The worth of some of `positions`, in their order, where one search serves for many that lie
    /// close together. The rest are left to [`value`](Self::value).
    fn values_together(
        &self,
        _positions: &[&Self::Position],
        _budget: &Budget,
    ) -> Vec<Option<Value>> {
        Vec::new()
    }

    /// Grades up to `most` moves. If there are more, the best must be among those returned.
    fn grade_moves(
        &self,
        position: &Self::Position,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Grade<Self::Move>>> {
        self.moves(position).take(most).map(|step| grade(self, position, step, budget)).collect()
    }

    /// One best move, or `None` if nothing wins or the puzzle is solved. Following hints must
    /// never lead in a circle, so a solver whose solutions are not shortest may have to override
    /// this.
    fn hint(&self, position: &Self::Position, budget: &Budget) -> Result<Option<Self::Move>> {
        let outcome = self.solve(position, budget)?;
        match outcome.verdict {
            Verdict::Solved { solution, .. } => Ok(solution.iter().next()),
            Verdict::Win { moves } => Ok(moves.into_iter().next()),
            Verdict::Unsolvable { .. } | Verdict::Loss => Ok(None),
            Verdict::Unknown => Err(outcome.limit.unwrap_or(Limit::Effort).into()),
        }
    }

    /// The move that gives the opponent the most room to go wrong, when none is known to win.
    fn stall(&self, position: &Self::Position, _budget: &Budget) -> Option<Self::Move> {
        self.moves(position).next()
    }

    /// The proved length of a shortest solution, given the position's `value`. It differs from
    /// the distance only where several steps make one move.
    fn shortest(
        &self,
        _position: &Self::Position,
        value: &Value,
        _budget: &Budget,
    ) -> Result<Option<Count>> {
        Ok(value.distance.clone())
    }
}

/// Grades one move by the value of the position after it.
///
/// # Errors
/// If the move is illegal, or the solver fails for another reason than its budget.
pub fn grade<S: Solver>(
    solver: &S,
    position: &S::Position,
    step: S::Move,
    budget: &Budget,
) -> Result<Grade<S::Move>> {
    let after = or_limit(solver.value(&solver.after(position, &step)?, budget))?;
    let value = after.map(|after| match S::PLAYERS {
        Players::One => after,
        Players::Two => Value { wins: !after.wins, distance: None },
    });
    Ok(Grade::new(step, value))
}
