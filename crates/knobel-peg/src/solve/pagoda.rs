//! Pagoda functions: weights on the holes whose sum over the pegs no jump can raise.
//!
//! That holds when each hole weighs no more than the two that jump into it together. If the pegs
//! then weigh less than a position of the goal does, that position is out of reach.

use microlp::{ComparisonOp, OptimizationDirection, Problem, Variable};

use crate::model::{Board, Hole, Position};

/// Beyond this, the linear programme takes longer than a proof is worth.
pub(crate) const MAX_HOLES: usize = 256;
/// The largest denominator that is cleared from a solution.
const MAX_SCALE: u8 = 120;
/// Keeps the programme well conditioned, and a figure readable.
const MAX_WEIGHT: f64 = 10_000.0;

/// A pagoda function in whole numbers, checked against every jump.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pagoda(Vec<i32>);

impl Pagoda {
    /// A function with small weights that rules out all of `ends`, if one is found.
    pub fn find(board: &Board, position: &Position, ends: &[Position]) -> Option<Self> {
        let weights = lightest_weights(board, position, ends)?;
        #[expect(clippy::cast_possible_truncation, reason = "the weights are bounded")]
        let scaled = |scale| {
            Self(weights.iter().map(|weight| (weight * f64::from(scale)).round() as i32).collect())
        };
        (1..=MAX_SCALE).map(scaled).find(|pagoda| {
            pagoda.holds_on(board) && ends.iter().all(|end| pagoda.rules_out(position, end))
        })
    }

    pub fn weight(&self, hole: Hole) -> i32 {
        self.0[hole.index()]
    }

    pub fn total(&self, position: &Position) -> i32 {
        position.pegs().map(|hole| self.weight(hole)).sum()
    }

    pub fn rules_out(&self, position: &Position, end: &Position) -> bool {
        self.total(position) < self.total(end)
    }

    fn holds_on(&self, board: &Board) -> bool {
        let mut jumps = board.jumps().iter();
        jumps.all(|jump| self.weight(jump.to) <= self.weight(jump.from) + self.weight(jump.over))
    }
}

/// The real weights of least size by which each of `ends` outweighs the pegs by one.
fn lightest_weights(board: &Board, position: &Position, ends: &[Position]) -> Option<Vec<f64>> {
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    // A weight is a gain less a loss. Losses cost more, as a proof reads better without them.
    let parts: Vec<[Variable; 2]> = board
        .holes()
        .map(|_| [1.0, 2.0].map(|cost| problem.add_var(cost, (0.0, MAX_WEIGHT))))
        .collect();
    let term = |hole: Hole, sign: f64| {
        let [gain, loss] = parts[hole.index()];
        [(gain, sign), (loss, -sign)]
    };
    for jump in board.jumps() {
        let fall = [term(jump.from, 1.0), term(jump.over, 1.0), term(jump.to, -1.0)];
        problem.add_constraint(fall.into_iter().flatten(), ComparisonOp::Ge, 0.0);
    }
    for end in ends {
        let gone = position.pegs().filter(|&hole| !end.has_peg(hole)).map(|hole| term(hole, -1.0));
        let filled = end.pegs().filter(|&hole| !position.has_peg(hole)).map(|hole| term(hole, 1.0));
        problem.add_constraint(gone.chain(filled).flatten(), ComparisonOp::Ge, 1.0);
    }
    let solution = problem.solve().ok()?.into_solution().ok()?;
    let weight =
        |&[gain, loss]: &[Variable; 2]| solution.var_value(gain) - solution.var_value(loss);
    Some(parts.iter().map(weight).collect())
}
