//! Carries one tile across the board, and brings others nearer home on the way.
//!
//! The blank pulls the tile one step, then walks round it to get in front again: three moves for a
//! step that turns, five for one that goes straight on. So most moves shift some other tile.
//! Wherever there is a choice of route, the blank takes the one that shifts those towards home.
//!
//! ```text
//! 2 3 4      Tile T has just moved right, so the blank is on its left. To move T right again,
//! . T 5      the blank goes to 2, 3, 4 and 5, and then swaps with T.
//! ```

use super::board::{Board, Point, gaps, moved, towards};
use crate::model::shape::Direction::{self, Down, Left, Right, Up};

/// The eight cells around a tile, clockwise, each with the step that leads to the next.
const RING: [(Point, Direction); 8] = [
    ([-1, -1], Right),
    ([-1, 0], Right),
    ([-1, 1], Down),
    ([0, 1], Down),
    ([1, 1], Left),
    ([1, 0], Left),
    ([1, -1], Up),
    ([0, -1], Up),
];

/// A walk of the blank along the ring.
#[derive(Clone, Copy)]
struct Arc {
    start: usize,
    length: usize,
    clockwise: bool,
}

impl Arc {
    /// Both ways round `centre`, between two of the cells around it.
    fn between(from: Point, to: Point, centre: Point) -> [Self; 2] {
        let index = |at: Point| {
            let [row, column] = [0, 1].map(|axis| (at[axis] + 1 - centre[axis]).cast_unsigned());
            [[0, 1, 2], [7, 0, 3], [6, 5, 4]][row as usize][column as usize]
        };
        let (start, end) = (index(from), index(to));
        [
            Self { start, length: (8 + end - start) % 8, clockwise: true },
            Self { start, length: (8 + start - end) % 8, clockwise: false },
        ]
    }

    fn steps(self) -> impl Iterator<Item = Direction> {
        (0..self.length).map(move |done| {
            if self.clockwise {
                RING[(self.start + done) % 8].1
            } else {
                RING[(self.start + 7 - done) % 8].1.opposite()
            }
        })
    }
}

/// The cost of one move.
const MOVE: i32 = 2;
/// The gain from bringing another tile one step nearer home, on the axis where it is farther.
const FAR_AXIS_GAIN: i32 = 4;
/// The same on its other axis, which it would otherwise cover cheaply, by turning more often.
const NEAR_AXIS_GAIN: i32 = 1;

/// The cost of the moves that take a tile from one point to another, when its last step was along
/// `axis` and nothing is in the way.
fn travel_cost(from: Point, to: Point, axis: usize) -> i32 {
    let gaps = gaps(from, to);
    let (ahead, aside) = (gaps[axis], gaps[1 - axis]);
    let straight = if ahead >= aside { ahead - aside } else { aside - ahead - 1 };
    MOVE * (3 * (ahead + aside) + 2 * straight)
}

impl Board {
    /// Moves `tile` towards `target` until it has `arrived`. Locked cells must leave the blank a
    /// way round the tile, and the tile a way that always leads nearer.
    pub(super) fn carry(&mut self, tile: Point, target: Point, arrived: impl Fn(Point) -> bool) {
        let mut at = self.point_of(tile);
        while !arrived(at) {
            self.approach(at);
            let mut best = None;
            for direction in towards(at, target) {
                let next = moved(at, direction, 1);
                for arc in Arc::between(self.blank, next, at) {
                    let Some(cost) = self.cost_of_arc(arc) else { continue };
                    let cost = cost + travel_cost(next, target, direction.axis());
                    if best.is_none_or(|(min, _, _)| cost < min) {
                        best = Some((cost, arc, direction));
                    }
                }
            }
            let (_, arc, direction) = best.expect("the locked cells leave a way round");
            arc.steps().for_each(|step| self.step(step));
            self.step(direction.opposite());
            at = moved(at, direction, 1);
        }
    }

    /// Brings the blank to `target` without moving the tile beside it, which stands on `centre`.
    pub(super) fn walk_round(&mut self, centre: Point, target: Point) {
        self.approach(centre);
        let arcs = Arc::between(self.blank, target, centre).into_iter();
        let open = arcs.filter_map(|arc| Some((self.cost_of_arc(arc)?, arc)));
        let (_, arc) = open.min_by_key(|&(cost, _)| cost).expect("one way round is open");
        arc.steps().for_each(|step| self.step(step));
    }

    /// Brings the blank to the ring around `centre`.
    fn approach(&mut self, centre: Point) {
        while gaps(self.blank, centre).into_iter().any(|gap| gap > 1) {
            let steps = towards(self.blank, centre);
            let open = steps.filter_map(|step| Some((self.cost(self.blank, step)?, step)));
            let (_, step) = open.min_by_key(|&(cost, _)| cost).expect("one way is open");
            self.step(step);
        }
    }

    fn cost_of_arc(&self, arc: Arc) -> Option<i32> {
        let (mut blank, mut total) = (self.blank, 0);
        for step in arc.steps() {
            total += self.cost(blank, step)?;
            blank = moved(blank, step, 1);
        }
        Some(total)
    }

    /// What a step of the blank costs, now and in fetching the moved tile later, if it is allowed.
    fn cost(&self, blank: Point, step: Direction) -> Option<i32> {
        let from = moved(blank, step, 1);
        self.is_free(from).then(|| {
            let (home, axis) = (self.tile_on(from), step.axis());
            let (before, after) = (gaps(from, home), gaps(blank, home));
            let gain = if before[axis] > before[1 - axis] { FAR_AXIS_GAIN } else { NEAR_AXIS_GAIN };
            MOVE + gain * (after[axis] - before[axis])
        })
    }
}
