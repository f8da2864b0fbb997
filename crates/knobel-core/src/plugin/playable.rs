//! What a game adds to its rules so that requests can reach it.

use crate::census::{Kind, Method};
use crate::search::Toolkit;
use crate::text::{Syntax, quoted};
use crate::{
    Answer, Budget, Error, Notation, Request, Result, Rng, Sampler, Setting, Solver, Verb,
};

/// A game's description of itself, from which its command line and help are made.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct About {
    /// The word on the command line.
    pub name: &'static str,
    /// One line of help.
    pub summary: &'static str,
    /// How a position is written.
    pub position_help: &'static str,
    /// The settings that choose its goal and rules.
    pub settings: &'static [Setting],
    /// Verbs that only this game has.
    pub verbs: &'static [Verb],
    /// Examples that need no setting: a verb and a position, as a shell would split them.
    pub examples: &'static [&'static str],
    /// Examples with settings, which each front end writes in its own way.
    pub requests: &'static [Example],
    /// The fields that it adds to answers, which a batch line may therefore carry.
    pub answer_fields: &'static [&'static str],
    /// The tables that can be built ahead of need.
    pub tables: &'static [NamedTable],
}

impl About {
    /// A game with no settings, verbs, examples or tables of its own.
    #[must_use]
    pub const fn new(
        name: &'static str,
        summary: &'static str,
        position_help: &'static str,
    ) -> Self {
        Self {
            name,
            summary,
            position_help,
            settings: &[],
            verbs: &[],
            examples: &[],
            requests: &[],
            answer_fields: &[],
            tables: &[],
        }
    }

    /// Declares its settings.
    #[must_use]
    pub const fn with_settings(mut self, settings: &'static [Setting]) -> Self {
        self.settings = settings;
        self
    }

    /// Declares verbs of its own, which [`Playable::answer_own`] answers.
    #[must_use]
    pub const fn with_verbs(mut self, verbs: &'static [Verb]) -> Self {
        self.verbs = verbs;
        self
    }

    /// Gives its help some examples, without settings and with them.
    #[must_use]
    pub const fn with_examples(
        mut self,
        examples: &'static [&'static str],
        requests: &'static [Example],
    ) -> Self {
        (self.examples, self.requests) = (examples, requests);
        self
    }

    /// Declares the fields that it adds to answers.
    #[must_use]
    pub const fn with_answer_fields(mut self, fields: &'static [&'static str]) -> Self {
        self.answer_fields = fields;
        self
    }

    /// Declares the tables that can be built ahead of need.
    #[must_use]
    pub const fn with_tables(mut self, tables: &'static [NamedTable]) -> Self {
        self.tables = tables;
        self
    }
}

/// A request that a game's help shows.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Example {
    /// What is asked.
    pub verb: &'static str,
    /// The position, which may be empty.
    pub position: &'static str,
    /// Names and values. One that takes nothing has the value `true`.
    pub settings: &'static [(&'static str, &'static str)],
}

impl Example {
    /// An example from its parts.
    #[must_use]
    pub const fn new(
        verb: &'static str,
        position: &'static str,
        settings: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { verb, position, settings }
    }
}

/// A table, or a set of them, that can be built by name.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NamedTable {
    /// What it is asked for by.
    pub name: &'static str,
    /// What it is for and how large it is.
    pub help: &'static str,
    /// Builds it into the budget's tables, unless it is there.
    pub build: fn(&Budget) -> Result<()>,
}

impl NamedTable {
    /// A table from its parts.
    #[must_use]
    pub const fn new(
        name: &'static str,
        help: &'static str,
        build: fn(&Budget) -> Result<()>,
    ) -> Self {
        Self { name, help, build }
    }
}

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
