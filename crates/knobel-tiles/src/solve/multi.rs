//! The search for the multi-tile metric.
//!
//! Two moves along one axis make one, so a shortest solution alternates between rows and columns.
//! A move along an axis takes no more off the tiles' distances on that axis than a line has tiles,
//! which is a bound for a board of any size. [Tables](LineTable) give a far better one.

use knobel_core::internal::Damage;

use super::ida_star::{Finding, Halt, Heuristic, Meter, Path};
use super::pdb::LineTable;
use super::scramble::Scramble;
use crate::model::metric::Metric;
use crate::model::shape::{Direction, Shape};

pub(crate) struct MultiSearch<'a> {
    shape: Shape,
    /// The row and the column of each cell.
    places: Vec<[usize; 2]>,
    tables: Vec<LineTable<'a>>,
    start: Board,
    estimate: usize,
}

/// A position in the search.
#[derive(Clone)]
struct Board {
    homes: Vec<usize>,
    blank: usize,
    /// The tiles' distances from home, in rows and in columns.
    distances: [usize; 2],
    /// For each table, the index of the entry.
    indices: Vec<usize>,
}

/// A move that is being tried: the way the blank goes, and how many tiles have slid so far.
type Attempt = (Direction, usize);

impl<'a> MultiSearch<'a> {
    pub(crate) fn new(scramble: &Scramble, tables: Vec<LineTable<'a>>) -> Result<Self, Damage> {
        let Scramble { shape, homes, blank } = scramble;
        let places: Vec<[usize; 2]> =
            (0..shape.cells()).map(|cell| shape.locate(cell).into()).collect();
        let tiles = homes.iter().enumerate();
        let distances = [0, 1].map(|axis| {
            let tiles = tiles.clone().filter(|(cell, _)| cell != blank);
            tiles
                .map(|(cell, &home)| places[cell][axis].abs_diff(places[home][axis]))
                .sum::<usize>()
        });
        let index =
            |table: &LineTable<'_>| tiles.clone().map(|(cell, &home)| table.term(home, cell)).sum();
        let indices = tables.iter().map(index).collect();
        let start = Board { homes: homes.clone(), blank: *blank, distances, indices };
        let mut search = Self { shape: *shape, places, tables, start, estimate: 0 };
        let moves = [0, 1].map(|axis| distances[axis].div_ceil(search.reach(axis).max(1)));
        let alternating =
            (2 * moves[0].max(moves[1])).saturating_sub(usize::from(moves[0] != moves[1]));
        search.estimate = alternating.max(search.look_up(&search.start)?);
        Ok(search)
    }

    /// The most tiles that one move along an axis slides.
    fn reach(&self, axis: usize) -> usize {
        [self.shape.rows, self.shape.columns][axis] - 1
    }

    fn look_up(&self, board: &Board) -> Result<usize, Damage> {
        let mut entries = self.tables.iter().zip(&board.indices);
        entries.try_fold(0, |most, (table, &index)| Ok(table.distance(index)?.max(most)))
    }

    /// Whether `left` moves may be enough, after one along `axis`.
    #[inline]
    fn has_hope(&self, board: &Board, axis: usize, left: usize) -> Result<bool, Damage> {
        Ok(board.distances[axis] <= left / 2 * self.reach(axis)
            && board.distances[1 - axis] <= left.div_ceil(2) * self.reach(1 - axis)
            && self.look_up(board)? <= left)
    }

    /// Slides one tile, unless the blank is at the edge.
    #[inline]
    fn step(&self, board: &mut Board, direction: Direction) -> bool {
        let (axis, to) = (direction.axis(), board.blank);
        let stride = [self.shape.columns, 1][axis];
        let from = match direction {
            Direction::Up | Direction::Left if self.places[to][axis] > 0 => to - stride,
            Direction::Down | Direction::Right if self.places[to][axis] < self.reach(axis) => {
                to + stride
            }
            _ => return false,
        };
        let (tile, blank) = (board.homes[from], board.homes[to]);
        let away = |cell: usize| self.places[cell][axis].abs_diff(self.places[tile][axis]);
        board.distances[axis] = board.distances[axis] + away(to) - away(from);
        for (table, index) in self.tables.iter().zip(&mut board.indices) {
            *index += table.term(tile, to) + table.term(blank, from);
            *index -= table.term(tile, from) + table.term(blank, to);
        }
        board.homes.swap(from, to);
        board.blank = from;
        true
    }

    /// The position after `prefix`, and the moves that are left.
    fn follow(&self, prefix: &[Direction], bound: usize) -> (Board, usize) {
        let mut board = self.start.clone();
        for &direction in prefix {
            self.step(&mut board, direction);
        }
        (board, bound - Metric::Multi.moves(prefix).count())
    }

    /// Makes the next hopeful move of `attempt`'s axis in place of `attempt`. If there is none,
    /// the board is left as it was before the move.
    #[inline]
    fn next_move(
        &self,
        board: &mut Board,
        attempt: &mut Attempt,
        left: usize,
        tried: &mut usize,
    ) -> Result<bool, Damage> {
        let (direction, tiles) = attempt;
        loop {
            while self.step(board, *direction) {
                *tiles += 1;
                *tried += 1;
                if self.has_hope(board, direction.axis(), left)? {
                    return Ok(true);
                }
            }
            *direction = direction.opposite();
            for _ in 0..std::mem::take(tiles) {
                self.step(board, *direction);
            }
            if *direction == Direction::ALL[direction.axis()] {
                return Ok(false);
            }
        }
    }
}

/// The first attempt along each axis that may follow `prefix`.
fn openings(prefix: &[Direction]) -> impl Iterator<Item = Attempt> {
    let axes = (0..2).filter(|&axis| prefix.last().is_none_or(|last| last.axis() != axis));
    axes.map(|axis| (Direction::ALL[axis], 0))
}

fn extended(prefix: &[Direction], moves: &[Attempt]) -> Path {
    let steps = moves.iter().flat_map(|&(direction, tiles)| std::iter::repeat_n(direction, tiles));
    prefix.iter().copied().chain(steps).collect()
}

impl Heuristic for MultiSearch<'_> {
    fn estimate(&self) -> usize {
        self.estimate
    }

    fn branches(&self, prefix: &[Direction], bound: usize) -> Result<Vec<Path>, Halt> {
        let (mut board, left) = self.follow(prefix, bound);
        let mut branches = Vec::new();
        for mut attempt in openings(prefix) {
            while self.next_move(&mut board, &mut attempt, left - 1, &mut 0)? {
                branches.push(extended(prefix, &[attempt]));
            }
        }
        Ok(branches)
    }

    fn complete(&self, prefix: &[Direction], bound: usize, meter: &mut Meter<'_>) -> Finding {
        let (mut board, left) = self.follow(prefix, bound);
        if board.distances == [0, 0] {
            return Ok(Some(prefix.into()));
        }
        for opening in openings(prefix) {
            let mut trail = vec![opening];
            while let (depth, Some(attempt)) = (trail.len(), trail.last_mut()) {
                let mut tried = 0;
                if !self.next_move(&mut board, attempt, left - depth, &mut tried)? {
                    trail.pop();
                } else if board.distances == [0, 0] {
                    return Ok(Some(extended(prefix, &trail)));
                } else {
                    let across = Direction::ALL[1 - attempt.0.axis()];
                    trail.push((across, 0));
                }
                meter.count(tried)?;
            }
        }
        Ok(None)
    }
}
