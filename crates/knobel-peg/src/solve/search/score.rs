//! How promising a position looks: pegs that keep together, near the finish, tend to clear.

use knobel_core::Rng;

use super::packed::Packed;
use crate::model::board::{Board, Hole, Jump};
use crate::model::position::Position;

/// What a [`Score`] cares for. No one taste suits every board, so a search takes turns.
#[derive(Clone, Copy)]
pub(crate) struct Taste {
    /// The cost of a peg for each square unit of its distance from home.
    distance: f64,
    /// Where home lies, from the finish (0) to the middle of the pegs (1).
    inwards: f64,
    /// The gain from each two pegs side by side.
    pair: i64,
}

pub(crate) const TASTES: [Taste; 2] = [
    Taste { distance: 30.0, inwards: 0.5, pair: 50 },
    Taste { distance: 15.0, inwards: 1.0, pair: 100 },
];

/// A cost for positions, lower being better, that is updated jump by jump.
pub(crate) struct Score {
    holes: Vec<Rated>,
    pair: i64,
}

struct Rated {
    cost: i64,
    /// A random number. The XOR of these tells positions apart, and breaks ties without favour.
    key: u64,
    neighbours: Vec<Hole>,
}

impl Score {
    /// The score for playing `start` to one of `finishes`.
    pub fn new(
        board: &Board,
        start: &Position,
        finishes: &[Hole],
        taste: Taste,
        rng: &mut Rng,
    ) -> Self {
        let middle = board.middle_of(start.pegs());
        let finish = if let [only] = finishes { board.point(*only) } else { middle };
        let home = finish.towards(middle, taste.inwards);
        #[expect(clippy::cast_possible_truncation, reason = "a board spans 1,000 holes at most")]
        let rate = |hole| Rated {
            cost: (taste.distance * board.point(hole).distance_squared(home)) as i64,
            key: rng.up_to(u64::MAX),
            neighbours: board.neighbours(hole).collect(),
        };
        Self { holes: board.holes().map(rate).collect(), pair: taste.pair }
    }

    /// Adds up to `most` to the cost of each hole, at random.
    pub fn blur(&mut self, most: u64, rng: &mut Rng) {
        for hole in &mut self.holes {
            hole.cost += rng.up_to(most).cast_signed();
        }
    }

    /// What `jump` adds to the cost of `pegs`, up to a constant, and what it XORs into their key.
    pub fn change(&self, pegs: &impl Packed, jump: Jump) -> (i64, u64) {
        let [from, over, to] = jump.holes().map(|hole| &self.holes[hole.index()]);
        let beside = |hole: &Rated| {
            hole.neighbours.iter().map(|&next| i64::from(pegs.has_peg(next))).sum::<i64>()
        };
        let pairs = beside(to) - beside(from) - beside(over);
        (to.cost - from.cost - over.cost - self.pair * pairs, from.key ^ over.key ^ to.key)
    }
}
