//! Manhattan distance with linear conflicts (Hansson, Mayer and Yung, 1992). It needs no table and
//! suits a board of any size.
//!
//! Each tile must travel at least its Manhattan distance. Tiles that are already in their home row
//! cannot pass each other there, so all but a longest increasing subsequence of them must step out
//! and back: two more moves each. The same holds for columns.

use super::ida_star::{Finding, Halt, Heuristic, Meter, Path};
use super::scramble::Scramble;
use crate::model::shape::Direction;

/// A row and a column, so that both axes share their code.
type Place = [usize; 2];

/// The blank's home is in no line, so it takes no part in a conflict.
const NOWHERE: Place = [usize::MAX; 2];

/// A position whose estimate is kept up to date as the blank moves.
#[derive(Clone)]
pub(crate) struct LinearConflicts {
    size: Place,
    /// For each cell, the home of its tile.
    homes: Vec<Place>,
    blank: Place,
    /// For each row and for each column, how many tiles must step out of it.
    leavers: [Vec<usize>; 2],
    estimate: usize,
    /// The moves tried since they were last counted.
    tried: usize,
}

/// What it takes to go back on a move.
#[derive(Clone, Copy)]
struct Undo {
    direction: Direction,
    estimate: usize,
    /// The leavers of the moved tile's home line.
    leavers: usize,
}

impl LinearConflicts {
    pub(crate) fn new(scramble: &Scramble) -> Self {
        let Scramble { shape, homes, blank } = scramble;
        let tiles = homes.iter().enumerate().filter(|(cell, _)| cell != blank);
        let mut board = Self {
            size: [shape.rows, shape.columns],
            homes: homes.iter().map(|&home| shape.locate(home).into()).collect(),
            blank: shape.locate(*blank).into(),
            leavers: Default::default(),
            tried: 0,
            estimate: tiles.map(|(cell, &home)| shape.steps_between(cell, home)).sum(),
        };
        board.homes[*blank] = NOWHERE;
        for axis in 0..2 {
            let lines = 0..board.size[axis];
            board.leavers[axis] = lines.map(|line| board.count_leavers(axis, line)).collect();
            board.estimate += 2 * board.leavers[axis].iter().sum::<usize>();
        }
        board
    }

    fn cell(&self, [row, column]: Place) -> usize {
        row * self.size[1] + column
    }

    /// How many tiles must step out of a row (axis 0) or a column (axis 1).
    fn count_leavers(&self, axis: usize, line: usize) -> usize {
        let strides = [self.size[1], 1];
        let length = self.size[1 - axis];
        let homes =
            (0..length).map(|index| self.homes[line * strides[axis] + index * strides[1 - axis]]);
        out_of_order(homes.map(|home| (home[axis] == line).then_some(home[1 - axis])), length)
    }

    /// Moves the blank, unless it would leave the board or raise the estimate above `most`.
    #[inline]
    fn advance(&mut self, direction: Direction, most: usize) -> Option<Undo> {
        let (axis, from) = (direction.axis(), beside(self.blank, direction));
        if from[axis] >= self.size[axis] {
            return None;
        }
        self.tried += 1;
        let home = self.homes[self.cell(from)][axis];
        let (before, after) = (from[axis].abs_diff(home), self.blank[axis].abs_diff(home));
        let undo = Undo { direction, estimate: self.estimate, leavers: self.leavers[axis][home] };
        let mut estimate = self.estimate + after - before;
        // Conflicts change only when a tile enters its home line, or leaves one that has some.
        if after == 0 || (before == 0 && undo.leavers > 0) {
            self.slide(from);
            self.leavers[axis][home] = self.count_leavers(axis, home);
            estimate = estimate + 2 * self.leavers[axis][home] - 2 * undo.leavers;
            if estimate > most {
                self.retreat(undo);
                return None;
            }
        } else if estimate > most {
            return None;
        } else {
            self.slide(from);
        }
        self.estimate = estimate;
        Some(undo)
    }

    #[inline]
    fn retreat(&mut self, undo: Undo) {
        let (axis, from) = (undo.direction.axis(), beside(self.blank, undo.direction.opposite()));
        let home = self.homes[self.cell(from)][axis];
        self.slide(from);
        self.leavers[axis][home] = undo.leavers;
        self.estimate = undo.estimate;
    }

    fn slide(&mut self, from: Place) {
        let cells = (self.cell(from), self.cell(self.blank));
        self.homes.swap(cells.0, cells.1);
        self.blank = from;
    }

    /// Adds a move to `trail`, if a shortest solution of `bound` moves could continue with it.
    #[inline]
    fn extend(&mut self, trail: &mut Vec<Undo>, direction: Direction, bound: usize) -> bool {
        let turns_back = trail.last().is_some_and(|last| last.direction == direction.opposite());
        !turns_back
            && self
                .advance(direction, bound - trail.len() - 1)
                .map(|undo| trail.push(undo))
                .is_some()
    }

    fn follow(&self, prefix: &[Direction], bound: usize) -> Option<(Self, Vec<Undo>)> {
        let (mut board, mut trail) = (self.clone(), Vec::new());
        let admitted = prefix.iter().all(|&direction| board.extend(&mut trail, direction, bound));
        admitted.then_some((board, trail))
    }
}

impl Heuristic for LinearConflicts {
    fn estimate(&self) -> usize {
        self.estimate
    }

    fn branches(&self, prefix: &[Direction], bound: usize) -> Result<Vec<Path>, Halt> {
        let longer = Direction::ALL.into_iter().map(|step| [prefix, &[step]].concat());
        Ok(longer.filter(|longer| self.follow(longer, bound).is_some()).collect())
    }

    /// The trail is the only stack: on a large board a path is too long to recurse along.
    fn complete(&self, prefix: &[Direction], bound: usize, meter: &mut Meter<'_>) -> Finding {
        let Some((mut board, mut trail)) = self.follow(prefix, bound) else { return Ok(None) };
        let mut untried = &Direction::ALL[..];
        while board.estimate > 0 {
            if untried.iter().any(|&direction| board.extend(&mut trail, direction, bound)) {
                untried = &Direction::ALL;
            } else if trail.len() > prefix.len()
                && let Some(undo) = trail.pop()
            {
                board.retreat(undo);
                untried = &Direction::ALL[undo.direction as usize + 1..];
            } else {
                meter.count(board.tried)?;
                return Ok(None);
            }
            meter.count(std::mem::take(&mut board.tried))?;
        }
        Ok(Some(trail.iter().map(|undo| undo.direction).collect()))
    }
}

/// The next place in a direction. Past the top or left edge it wraps to a huge number.
fn beside([row, column]: Place, direction: Direction) -> Place {
    let (down, right) = [(-1, 0), (0, -1), (1, 0), (0, 1)][direction as usize];
    [row.wrapping_add_signed(down), column.wrapping_add_signed(right)]
}

/// How many of some distinct numbers below `end` lie outside a longest increasing subsequence.
///
/// This is patience sorting: each number covers the lowest pile top above it or starts a new pile,
/// and there end up as many piles as that subsequence is long.
fn out_of_order(numbers: impl Iterator<Item = Option<usize>>, end: usize) -> usize {
    let mut covered = 0;
    if end <= 64 {
        let mut tops = 0_u64;
        for number in numbers {
            // A gap is the empty set and so changes nothing, with no branch to mispredict.
            let bit = u64::from(number.is_some()) << number.unwrap_or(0);
            let above = tops & bit.wrapping_neg();
            covered += usize::from(above != 0);
            tops ^= above & above.wrapping_neg() | bit;
        }
    } else {
        let mut tops = Vec::new();
        for number in numbers.flatten() {
            let pile = tops.partition_point(|&top| top < number);
            if let Some(top) = tops.get_mut(pile) {
                *top = number;
                covered += 1;
            } else {
                tops.push(number);
            }
        }
    }
    covered
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::shape::Shape;
    use knobel_core::Rng;

    #[test]
    fn one_tile_can_resolve_several_conflicts() {
        for end in [5, 500] {
            let count =
                |row: &[usize]| out_of_order(row.iter().flat_map(|&home| [Some(home), None]), end);
            assert_eq!(count(&[2, 0, 1]), 1);
            assert_eq!(count(&[2, 1, 0]), 2);
            assert_eq!(count(&[3, 4, 0, 1, 2]), 2);
        }
    }

    #[test]
    fn the_running_estimate_matches_a_fresh_one() {
        let mut rng = Rng::seeded(1);
        for (rows, columns) in [(3, 3), (5, 2), (4, 6), (2, 70)] {
            let shape = Shape { rows, columns };
            let mut scramble = Scramble { shape, homes: (0..shape.cells()).collect(), blank: 0 };
            let mut board = LinearConflicts::new(&scramble);
            for _ in 0..2000 {
                let (direction, before) = (Direction::ALL[rng.index(4)], board.estimate);
                if board.advance(direction, before + rng.index(2)).is_some() {
                    scramble.step(direction);
                    assert_eq!(board.estimate.abs_diff(before), 1);
                }
                assert_eq!(board.estimate, LinearConflicts::new(&scramble).estimate);
            }
        }
    }
}
