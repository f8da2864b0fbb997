//! The moves, and the goal that they aim at.

use knobel_core::{Error, Puzzle, Result, Rules};

use super::goal::Goal;
use super::metric::Metric;
use super::position::{Position, Tile};
use super::shape::Direction;
use super::spelling::Spelling;
use crate::solve::scramble::Scramble;

/// A tile slides towards the blank, and pushes along any that are in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(crate) tile: Tile,
    /// The way that the blank goes, opposite to the tile.
    pub(crate) blank: Direction,
    /// How many tiles slide.
    pub(crate) count: u16,
}

impl Move {
    /// The tile that slides, or the farthest from the blank of those that do.
    #[must_use]
    pub fn tile(self) -> Tile {
        self.tile
    }
}

/// What a solver is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// One solution, proved shortest.
    #[default]
    Shortest,
    /// Every shortest solution, through [`Outcome::each_solution`](knobel_core::Outcome::each_solution).
    All,
    /// A good solution soon, on a board of any size, with a lower bound in place of a proof.
    Fast,
}

/// The sliding-tile puzzle with one goal.
#[derive(Clone, Debug)]
pub struct Tiles {
    pub(crate) goal: Position,
    pub(crate) metric: Metric,
    pub(crate) aim: Aim,
    pub(crate) spelling: Spelling,
}

impl Tiles {
    /// The puzzle of reaching `goal`, which may be any position. [`Goal`] makes the usual ones.
    #[must_use]
    pub fn new(goal: Position) -> Self {
        Self { goal, metric: Metric::default(), aim: Aim::default(), spelling: Spelling::default() }
    }

    /// Says what counts as one move.
    #[must_use]
    pub fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Says what the solver is to find.
    #[must_use]
    pub fn with_aim(self, aim: Aim) -> Self {
        Self { aim, ..self }
    }

    /// The position to reach.
    #[must_use]
    pub fn goal(&self) -> &Position {
        &self.goal
    }

    pub(crate) fn named_goal(&self) -> Option<Goal> {
        Goal::ALL.into_iter().find(|goal| goal.on(self.goal.shape()) == self.goal)
    }

    /// Whether `later` undoes `earlier`, or could have been part of it.
    pub(crate) fn is_wasted(&self, earlier: Move, later: Move) -> bool {
        match self.metric {
            Metric::Single => later.blank == earlier.blank.opposite(),
            Metric::Multi => later.blank.axis() == earlier.blank.axis(),
        }
    }

    /// The most tiles that one move may slide.
    fn reach(&self) -> u16 {
        match self.metric {
            Metric::Single => 1,
            Metric::Multi => u16::MAX,
        }
    }

    pub(crate) fn scramble(&self, position: &Position) -> Result<Scramble> {
        let (board, goal) = (position.shape(), self.goal.shape());
        if board != goal {
            return Err(Error::input(format!("the position is {board}, but the goal is {goal}")));
        }
        Ok(position.towards(&self.goal))
    }
}

impl Position {
    /// The move in which the blank goes this way, unless it is at the edge.
    pub(crate) fn move_towards(&self, blank: Direction) -> Option<Move> {
        self.slide(blank, 1)
    }

    /// The move in which the blank goes `count` cells this way, unless the edge is nearer.
    pub(crate) fn slide(&self, blank: Direction, count: usize) -> Option<Move> {
        let cell = self.shape().ray(self.blank(), blank).nth(count.checked_sub(1)?)?;
        Some(Move { tile: self.tiles()[cell], blank, count: count.try_into().ok()? })
    }

    /// Makes a move that is known to be legal.
    pub(crate) fn make(&mut self, step: Move) {
        for cell in self.shape().ray(self.blank(), step.blank).take(step.count.into()) {
            self.move_blank(cell);
        }
    }
}

impl Rules for Tiles {
    type Position = Position;
    type Move = Move;

    fn moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        Direction::ALL.into_iter().flat_map(move |blank| {
            let cells = (1..=self.reach()).zip(position.shape().ray(position.blank(), blank));
            cells.map(move |(count, cell)| Move { tile: position.tiles()[cell], blank, count })
        })
    }

    fn play(&self, position: &mut Position, step: &Move) -> Result<()> {
        if step.count > self.reach() || position.slide(step.blank, step.count.into()) != Some(*step)
        {
            let way = step.blank.opposite().name();
            return Err(Error::illegal(format!("tile {} cannot slide {way} here", step.tile)));
        }
        position.make(*step);
        Ok(())
    }

    fn is_won(&self, position: &Position) -> bool {
        *position == self.goal
    }

    fn position_bytes(&self, position: &Position) -> usize {
        size_of_val(position.tiles())
    }
}

impl Puzzle for Tiles {
    fn goals(&self) -> Vec<Position> {
        vec![self.goal.clone()]
    }
}
