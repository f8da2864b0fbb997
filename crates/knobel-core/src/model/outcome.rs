//! What a solver found, in the game's own types.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use num_bigint::BigUint;

use super::note::{Fields, Note};
use super::rules::chains;
use super::suggestion::Suggestion;
use crate::{Budget, Count, Limit, Result, Rules, Status};

/// The most winning moves that an answer lists. A solver that has more gives one more than this.
pub const MAX_WINNING_MOVES: usize = 100;

/// What was established about a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Verdict<R: Rules> {
    /// The puzzle can be solved.
    #[non_exhaustive]
    Solved {
        /// The way.
        solution: Solution<R>,
        /// Whether it is proved that no solution has fewer moves.
        optimal: bool,
    },
    /// It is proved that the puzzle has no solution.
    #[non_exhaustive]
    Unsolvable {
        /// The proof, in a sentence or two.
        reason: String,
    },
    /// The player to move wins.
    #[non_exhaustive]
    Win {
        /// The moves that keep the win. Past 100 of them, the list may stop at 101.
        moves: Vec<R::Move>,
    },
    /// The player to move loses against best play.
    Loss,
    /// A limit stopped the search.
    Unknown,
}

/// A verdict with everything else that the solver has to say.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome<R: Rules> {
    /// What was established.
    pub verdict: Verdict<R>,
    /// No solution has fewer moves than this.
    pub lower_bound: Option<Count>,
    /// What cut the search short, if anything did.
    pub limit: Option<Limit>,
    /// Explanations for people.
    pub notes: Vec<Note>,
    /// Similar problems that can be solved, where this one cannot.
    pub suggestions: Vec<Suggestion>,
    /// The game's own additions to the JSON answer.
    pub fields: Fields,
    pub(crate) solutions: Option<Solutions<R>>,
}

impl<R: Rules> From<Verdict<R>> for Outcome<R> {
    fn from(verdict: Verdict<R>) -> Self {
        Self {
            verdict,
            lower_bound: None,
            limit: None,
            notes: Vec::new(),
            suggestions: Vec::new(),
            fields: Fields::new(),
            solutions: None,
        }
    }
}

impl<R: Rules> Outcome<R> {
    /// A solution that is proved shortest.
    pub fn shortest(solution: impl Into<Solution<R>>) -> Self {
        Verdict::Solved { solution: solution.into(), optimal: true }.into()
    }

    /// A solution that may not be the shortest.
    pub fn solved(solution: impl Into<Solution<R>>, lower_bound: impl Into<Count>) -> Self {
        Self::from(Verdict::Solved { solution: solution.into(), optimal: false })
            .with_lower_bound(lower_bound)
    }

    /// A proof that there is no solution.
    pub fn unsolvable(reason: impl Into<String>) -> Self {
        Verdict::Unsolvable { reason: reason.into() }.into()
    }

    /// A game that the player to move wins, with any of `moves`.
    #[must_use]
    pub fn win(moves: Vec<R::Move>) -> Self {
        Verdict::Win { moves }.into()
    }

    /// A search that was stopped with nothing found.
    #[must_use]
    pub fn unknown(limit: Limit) -> Self {
        Self::from(Verdict::Unknown).stopped_by(limit)
    }

    /// Records that `limit` kept the search from settling the question.
    #[must_use]
    pub fn stopped_by(mut self, limit: Limit) -> Self {
        self.limit = Some(limit);
        self
    }

    /// Records a proved bound on the length.
    #[must_use]
    pub fn with_lower_bound(mut self, moves: impl Into<Count>) -> Self {
        self.lower_bound = Some(moves.into());
        self
    }

    /// Adds an explanation.
    #[must_use]
    pub fn with_note(mut self, note: impl Into<Note>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Adds a field to the JSON answer.
    #[must_use]
    pub fn with_field(mut self, name: &str, value: impl Into<serde_json::Value>) -> Self {
        self.fields.insert(name.to_owned(), value.into());
        self
    }

    /// Adds a way to list every solution. `enumerate` hands each one's steps to its second argument,
    /// until that breaks. It runs when the answer is written, and may run more than once.
    #[must_use]
    pub fn with_solutions(
        mut self,
        enumerate: impl Fn(&Budget, &mut Visit<'_, R>) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        self.solutions = Some(Solutions(Arc::new(enumerate)));
        self
    }

    /// Hands `visit` every solution until it breaks, if the solver was asked for them all.
    /// Otherwise it visits none, whatever the verdict.
    ///
    /// # Errors
    /// [`Error::Stopped`](crate::Error::Stopped) when the budget runs out.
    pub fn each_solution(&self, budget: &Budget, visit: &mut Visit<'_, R>) -> Result<()> {
        self.solutions.iter().try_for_each(|solutions| solutions.each(budget, visit))
    }

    /// The verdict in one word.
    #[must_use]
    pub fn status(&self) -> Status {
        match self.verdict {
            Verdict::Solved { .. } | Verdict::Win { .. } => Status::of(R::PLAYERS, true),
            Verdict::Unsolvable { .. } | Verdict::Loss => Status::of(R::PLAYERS, false),
            Verdict::Unknown => Status::Unknown,
        }
    }

    /// Whether there is a solution, and it is proved that none has fewer moves.
    #[must_use]
    pub fn is_optimal(&self) -> bool {
        matches!(self.verdict, Verdict::Solved { optimal: true, .. })
    }

    /// The steps of the [`solution`](Self::solution), or none if there is no solution.
    pub fn steps(&self) -> impl Iterator<Item = R::Move> {
        self.solution().into_iter().flatten()
    }

    /// The moves that win a game for two, or none if it is not won.
    #[must_use]
    pub fn winning_moves(&self) -> &[R::Move] {
        if let Verdict::Win { moves } = &self.verdict { moves } else { &[] }
    }

    /// Why there is no solution, if that was proved.
    #[must_use]
    pub fn reason(&self) -> Option<&str> {
        match &self.verdict {
            Verdict::Unsolvable { reason } => Some(reason),
            _ => None,
        }
    }

    /// The solution, if one was found.
    #[must_use]
    pub fn solution(&self) -> Option<&Solution<R>> {
        match &self.verdict {
            Verdict::Solved { solution, .. } => Some(solution),
            _ => None,
        }
    }
}

type Visit<'a, R> = dyn FnMut(&[<R as Rules>::Move]) -> ControlFlow<()> + 'a;
type Enumerate<R> = dyn Fn(&Budget, &mut Visit<'_, R>) -> Result<()> + Send + Sync;

/// A way to go through all of a position's solutions.
#[derive(Clone)]
pub(crate) struct Solutions<R: Rules>(Arc<Enumerate<R>>);

impl<R: Rules> Solutions<R> {
    pub(crate) fn each(&self, budget: &Budget, visit: &mut Visit<'_, R>) -> Result<()> {
        (self.0)(budget, visit)
    }
}

impl<R: Rules> fmt::Debug for Solutions<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Solutions")
    }
}

/// A stretch of consecutive moves. A route that repeats itself hands out the same allocation
/// again, which lets a writer reuse the text that it made the first time.
pub type Run<M> = Arc<[M]>;

/// A solution that may be too long to store, but can be entered anywhere.
pub trait Route<R: Rules>: fmt::Debug + Send + Sync {
    /// The number of moves.
    fn length(&self) -> &BigUint;

    /// The position after `skip` moves, or the goal if there are fewer.
    fn position_after(&self, skip: &BigUint) -> R::Position;

    /// The moves after the first `skip`.
    fn runs(&self, skip: &BigUint) -> Box<dyn Iterator<Item = Run<R::Move>> + '_>;
}

/// The steps from a position to the goal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Solution<R: Rules> {
    /// Steps held in memory.
    Listed(Vec<R::Move>),
    /// Moves worked out as they are asked for.
    Streamed(Arc<dyn Route<R>>),
}

impl<R: Rules> From<Vec<R::Move>> for Solution<R> {
    fn from(steps: Vec<R::Move>) -> Self {
        Self::Listed(steps)
    }
}

impl<R: Rules> Solution<R> {
    /// The number of steps.
    #[must_use]
    pub fn steps(&self) -> Count {
        match self {
            Self::Listed(steps) => steps.len().into(),
            Self::Streamed(route) => route.length().clone().into(),
        }
    }

    /// The number of moves, which is less where several steps make one.
    #[must_use]
    pub fn length(&self, rules: &R) -> Count {
        match self {
            Self::Listed(steps) => chains(rules, steps).count().into(),
            Self::Streamed(_) => self.steps(),
        }
    }

    /// The steps in order.
    #[must_use]
    pub fn iter(&self) -> Box<dyn Iterator<Item = R::Move> + '_> {
        self.iter_from(0_u8)
    }

    /// The steps after the first `skip`, which a streamed solution does not work out.
    pub fn iter_from(&self, skip: impl Into<BigUint>) -> Box<dyn Iterator<Item = R::Move> + '_> {
        let skip = skip.into();
        match self {
            Self::Listed(steps) => {
                Box::new(steps.iter().skip(skip.try_into().unwrap_or(usize::MAX)).cloned())
            }
            Self::Streamed(route) => Box::new(unrolled(route.runs((&skip).min(route.length())))),
        }
    }
}

impl<'a, R: Rules> IntoIterator for &'a Solution<R> {
    type Item = R::Move;
    type IntoIter = Box<dyn Iterator<Item = R::Move> + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The moves of some runs, one by one.
pub fn unrolled<M: Clone>(runs: impl Iterator<Item = Run<M>>) -> impl Iterator<Item = M> {
    runs.flat_map(|run| (0..run.len()).map(move |index| run[index].clone()))
}
