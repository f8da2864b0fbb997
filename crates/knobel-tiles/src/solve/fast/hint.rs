//! The construction again, one step at a time and with no memory of the steps before.
//!
//! The stage is read from the position: the first tile, in the order of the lines, that is not at
//! home. No step disturbs an earlier stage. Within a stage, each step brings the tile nearer its
//! target, or leaves the tile and brings the blank nearer a cell that depends only on the tile's.
//! So no position comes up twice.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::board::{Board, Point, gaps, moved, towards};
use super::construction::{Construction, Line, search_window};
use crate::model::Direction;

pub(super) fn next_step(mut construction: Construction) -> Option<Direction> {
    while let Some(line) = construction.next_line() {
        let board = &mut construction.board;
        for tile in line.singles() {
            if !board.are_home([tile]) {
                return carry(board, tile, tile);
            }
            board.lock([tile]);
        }
        if !board.are_home(line.pair()) {
            return solve_pair(board, line);
        }
        board.lock(line.pair());
    }
    construction.finish().first().copied()
}

fn solve_pair(board: &mut Board, line: Line) -> Option<Direction> {
    let (pair @ [first, corner], window) = (line.pair(), line.window());
    let points = pair.map(|tile| board.point_of(tile));
    if points.iter().chain([&board.blank]).all(|at| window.contains(at)) {
        return search_window(board, &window, pair).first().copied();
    }
    if points[0] != corner {
        return carry(board, first, corner);
    }
    board.lock([corner]);
    if window.contains(&points[1]) {
        route(board, points[1], &window)
    } else {
        carry(board, corner, window[3])
    }
}

/// The next step in taking `tile` to `target`. Closing the wider gap first makes it turn often.
fn carry(board: &Board, tile: Point, target: Point) -> Option<Direction> {
    let at = board.point_of(tile);
    let open = towards(at, target).filter(|&step| board.is_free(moved(at, step, 1)));
    let direction = open.max_by_key(|step| gaps(at, target)[step.axis()])?;
    let ahead = moved(at, direction, 1);
    if board.blank == ahead { Some(direction.opposite()) } else { route(board, at, &[ahead]) }
}

/// The first step of a shortest walk to one of `targets` that does not cross `avoid`.
fn route(board: &Board, avoid: Point, targets: &[Point]) -> Option<Direction> {
    let mut seen = FxHashSet::from_iter([board.blank, avoid]);
    let mut queue = VecDeque::from([(board.blank, None)]);
    while let Some((at, first)) = queue.pop_front() {
        if targets.contains(&at) {
            return first;
        }
        for step in Direction::ALL {
            let next = moved(at, step, 1);
            if board.is_free(next) && seen.insert(next) {
                queue.push_back((next, first.or(Some(step))));
            }
        }
    }
    None
}
