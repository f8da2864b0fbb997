//! What a game adds to its rules so that requests can reach it.

use crate::census::{Kind, Method};
use crate::search::Toolkit;
use crate::text::{Syntax, quoted};
use crate::{About, Answer, Budget, Error, Notation, Request, Result, Rng, Sampler, Solver};

/// Where a game starts when no position is given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// The position, as [`Playable::read`] reads it.
    pub position: String,
    /// Whether chance decides who moves first.
    pub draws_lots: bool,
}

impl<T: Into<String>> From<T> for Opening {
    fn from(position: T) -> Self {
        Self { position: position.into(), draws_lots: false }
    }
}

impl Opening {
    /// Lets chance decide who moves first.
    #[must_use]
    pub fn drawing_lots(self) -> Self {
        Self { draws_lots: true, ..self }
    }
}

/// A game that [`run_as`](crate::run_as) can answer every verb for.
#[expect(clippy::missing_errors_doc, reason = "bad input, named with its cause and place")]
pub trait Playable: Solver + Notation + Sampler {
    /// Its name, settings and help.
    const ABOUT: About;

    /// What `compare` can use. A [`Puzzle`](crate::Puzzle) has [`Toolkit::of_puzzle`], which adds
    /// bidirectional search.
    const TOOLKIT: Toolkit<Self> = Toolkit::forwards(&[]);

    /// Reads the rules and the position of a request. Warnings go to the budget's listener.
    fn read(request: &Request, budget: &Budget) -> Result<(Self, Self::Position)>;

    /// The position for `play` when the request has none.
    fn opening(_request: &Request, _rng: &mut Rng) -> Result<Opening> {
        Err(Error::input(format!("the position is empty. {}", Self::ABOUT.position_help)))
    }

    /// Reads the rules and the board for `random`, whose position only says what kind is wanted
    /// and may be empty.
    fn read_pattern(request: &Request, budget: &Budget) -> Result<(Self, Self::Position)> {
        let mut request = request.clone();
        if request.position.trim().is_empty() {
            request.position = Self::opening(&request, &mut Rng::seeded(0))?.position;
        }
        Self::read(&request, budget)
    }

    /// Refuses rules under which the toolkit's searches and heuristics would mislead.
    fn check_comparable(&self) -> Result<()> {
        Ok(())
    }

    /// How `census` counts from `start`. The default suits any puzzle, but only in memory.
    fn census(&self, _start: &Self::Position) -> Method<Self::Position> {
        Method::listed(Kind::Directed)
    }

    /// Whether a line of a batch is only a comment, under the settings of `request`.
    #[must_use]
    fn is_comment(line: &str, _request: &Request) -> bool {
        Syntax::NUMBERS.is_comment(line)
    }

    /// The requests that one request stands for, if it is shorthand for a batch.
    fn expand(_request: &Request, _budget: &Budget) -> Result<Option<Vec<Request>>> {
        Ok(None)
    }

    /// Answers one of the verbs in [`About::verbs`].
    fn answer_own(request: &Request, _budget: &Budget) -> Result<Answer> {
        Err(Error::input(format!("{} has no verb {}", Self::ABOUT.name, quoted(&request.verb))))
    }
}
