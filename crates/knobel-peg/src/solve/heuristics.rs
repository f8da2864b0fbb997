//! The heuristics that the textbook searches can use.
//!
//! Every solution takes one jump fewer than there are pegs, so there is no shortest way to look
//! for. What helps is to tell hopeful positions from hopeless ones, and overestimating does no harm.

use knobel_core::search::Heuristic;

use crate::model::{Position, Solitaire};

impl Solitaire {
    /// The heuristics of `compare`, the default first.
    pub const HEURISTICS: &'static [Heuristic<Self>] = &[
        Heuristic::<Self>::new(
            "spread",
            "The squared distances of the pegs from the finish, or else from their own middle",
            |rules, _| Ok(Box::new(|position| rules.spread(position))),
        ),
        Heuristic::<Self>::new(
            "isolated",
            "The jumps left, plus the pegs that have no neighbour",
            |rules, _| {
                Ok(Box::new(|position| rules.goal.jumps_from(position) + rules.isolated(position)))
            },
        ),
        Heuristic::<Self>::new("jumps", "The jumps left: one fewer than the pegs", |rules, _| {
            Ok(Box::new(|position| rules.goal.jumps_from(position)))
        })
        .admissible(),
    ];

    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "a rounded sum of squares"
    )]
    fn spread(&self, position: &Position) -> usize {
        let board = self.board();
        let home = self
            .finish()
            .map_or_else(|| board.middle_of(position.pegs()), |hole| board.point(hole));
        let squares = position.pegs().map(|peg| board.point(peg).distance_squared(home));
        squares.sum::<f64>().round() as usize
    }

    /// A last peg needs no neighbour.
    fn isolated(&self, position: &Position) -> usize {
        let is_alone = |&peg: &_| !self.board().neighbours(peg).any(|hole| position.has_peg(hole));
        if self.goal.jumps_from(position) > 0 {
            position.pegs().filter(is_alone).count()
        } else {
            0
        }
    }
}
