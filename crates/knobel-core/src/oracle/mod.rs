//! The oracle: small questions, asked by a program in a loop.
//!
//! A request costs microseconds to read and to answer in words. A [`State`] is read once, keeps
//! its rules, and answers with a number. Nothing here is part of a [`Game`], so a front end that
//! has no use for it does not link it.

mod data;
mod distances;
mod heuristic;
mod state;
mod table;

pub use data::{Array, Data, Given, Numbers};
pub use heuristic::OwnHeuristic;
pub use state::State;
pub use table::{DistanceTable, fill_backwards};

use crate::{Answer, Budget, Error, Game, Puzzle, Request, Result};

type Compare = fn(&Request, &[OwnHeuristic<'_>], &Budget) -> Result<Answer>;

/// A game's oracle, with its types erased.
#[derive(Debug)]
pub struct Oracle {
    /// The game.
    pub game: &'static Game,
    write: fn(&Numbers, &Request) -> Result<Option<String>>,
    read: fn(&Request, &Budget) -> Result<Box<dyn State>>,
    compare: Option<Compare>,
}

impl Oracle {
    /// The oracle of a game for two.
    #[must_use]
    pub const fn of<G: Data>(game: &'static Game) -> Self {
        Self { game, write: G::write_numbers, read: state::read::<G>, compare: None }
    }

    /// The oracle of a puzzle.
    #[must_use]
    pub const fn of_puzzle<G: Data + Puzzle>(game: &'static Game) -> Self {
        Self { compare: Some(heuristic::compare::<G>), ..Self::of::<G>(game) }
    }

    /// `request`, about the position that is `given`.
    ///
    /// # Errors
    /// If the numbers cannot be a position.
    pub fn about(&self, request: &Request, given: &Given) -> Result<Request> {
        let text = match given {
            Given::Text(text) => text.clone(),
            Given::Numbers(numbers) => {
                (self.write)(numbers, request)?.unwrap_or_else(|| numbers.to_string())
            }
        };
        Ok(request.clone().about(text))
    }

    /// Reads a position under the settings of `request`.
    ///
    /// # Errors
    /// Bad input.
    pub fn read(
        &self,
        request: &Request,
        given: &Given,
        budget: &Budget,
    ) -> Result<Box<dyn State>> {
        self.game.read_with(&self.about(request, given)?, budget, self.read)
    }

    /// The verb `compare` with heuristics of the caller's own, beside any that the request names.
    /// The answer's field `heuristics` says whether each is admissible.
    ///
    /// # Errors
    /// As for [`Game::run`].
    pub fn compare(
        &self,
        request: &Request,
        own: &[OwnHeuristic<'_>],
        budget: &Budget,
    ) -> Result<Answer> {
        let compare = self.compare.ok_or_else(|| Error::input("only a puzzle has heuristics"))?;
        self.game.run_with(request, budget, &|request, budget| compare(request, own, budget))
    }
}
