//! Cuts a triangle into a small triangle around the finish, and blocks of a few holes each.
//!
//! Strips of three rows are taken off the sides until the *core* is left. A strip is cut into
//! parallelograms, and a trapezium at its end. Each block has as many holes of one colour as of
//! another, so clearing it does not change the class of what is left.
//!
//! ```text
//!           c
//!          c c
//!         c c c            side 9:
//!        c c c c
//!       c c c c c          c  the core, of side 6
//!      c c c c c c         P  a parallelogram
//!     P P P P T T T        T  a trapezium
//!    P P P P T T T T
//!   P P P P T T T T T
//! ```

use super::{MIN_SIDE, index};
use crate::model::{Coord, coord};

/// The length of a parallelogram. With 3, a vacancy in its middle cannot always be passed on.
const LENGTH: usize = 4;
/// The least length of a trapezium's long side. A smaller one is too cramped to purge.
const MIN_END: i32 = 5;

/// The holes of a triangle, each in one block.
pub(super) struct Blocks {
    side: i32,
    /// From the outside inwards. The last is the core.
    pub(super) holes: Vec<Vec<Coord>>,
    /// For each hole, in reading order, its block.
    owners: Vec<usize>,
}

/// A hole's distances from the left side, the right side and the bottom. They add up to one less
/// than the side, and turning the triangle only rotates them.
fn distances(side: i32, at: Coord) -> [i32; 3] {
    [at.column, at.row - at.column, side - 1 - at.row]
}

impl Blocks {
    pub(super) fn around(finish: Coord, side: i32) -> Self {
        // How many rows each side has lost.
        let mut cut = [0; 3];
        let hole = |cut: [i32; 3], edge: usize, depth: i32, along: i32| {
            let mut distances = cut;
            distances[edge] += depth;
            distances[(edge + 1) % 3] += along;
            distances[(edge + 2) % 3] += side - 1 - distances.iter().sum::<i32>();
            coord(distances[0] + distances[1], distances[0])
        };
        let mut holes = Vec::new();
        let mut left = side;
        while left >= MIN_SIDE + 3 {
            let room = |edge: usize| distances(side, finish)[edge] - cut[edge];
            let edge = (0..3).max_by_key(|&edge| room(edge)).unwrap_or(0);
            let piece = |from: i32, to: i32| -> Vec<Coord> {
                let row =
                    |depth: i32| (from..to.min(left - depth)).map(move |along| (depth, along));
                (0..3).flat_map(row).map(|(depth, along)| hole(cut, edge, depth, along)).collect()
            };
            let mut ends: Vec<i32> = (0..=left - MIN_END).step_by(LENGTH).collect();
            ends.push(left);
            holes.extend(ends.windows(2).rev().map(|ends| piece(ends[0], ends[1])));
            cut[edge] += 3;
            left -= 3;
        }
        let core = (0..left).flat_map(|depth| (0..left - depth).map(move |along| (depth, along)));
        holes.push(core.map(|(depth, along)| hole(cut, 0, depth, along)).collect());

        let mut owners = vec![0; index(coord(side, 0))];
        for (block, holes) in holes.iter().enumerate() {
            for &at in holes {
                owners[index(at)] = block;
            }
        }
        Self { side, holes, owners }
    }

    pub(super) fn core(&self) -> usize {
        self.holes.len() - 1
    }

    /// The block that has a hole there, unless the place is off the board.
    pub(super) fn owner(&self, at: Coord) -> Option<usize> {
        distances(self.side, at).iter().all(|&steps| steps >= 0).then(|| self.owners[index(at)])
    }
}
