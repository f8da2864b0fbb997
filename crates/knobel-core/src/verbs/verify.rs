//! `verify`: are these moves legal, do they solve the puzzle, and how well?

use super::{Marks, Replay};
use crate::error::or_limit;
use crate::model::rules::{chains, check_players};
use crate::{Budget, Limit, Players, Result, Rules, Solver, Status};

/// The options of [`verify`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VerifyOptions {
    grade: bool,
}

impl VerifyOptions {
    /// Also compares the moves with a shortest solution, which takes a search.
    #[must_use]
    pub fn with_grade(self, grade: bool) -> Self {
        Self { grade }
    }
}

/// Whether some moves solve a puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verification<G: Rules> {
    /// Solved, incomplete or illegal.
    pub status: Status,
    /// The number of legal moves made.
    pub length: usize,
    /// The position after the last legal step.
    pub reached: G::Position,
    /// The first step that is illegal, from 1.
    pub failed_move: Option<usize>,
    /// Which rule it breaks.
    pub reason: Option<String>,
    /// How good the legal moves are, on request.
    pub marks: Option<Marks>,
    /// What left some of the marks unproved, if anything did.
    pub limit: Option<Limit>,
}

/// Plays `steps` from `start` for as long as they are legal, and says how that ends.
///
/// # Errors
/// If the position does not belong to these rules, or they are a game for two. An illegal step is a
/// result, not an error.
///
/// ```
/// use knobel::hanoi::{Hanoi, Position};
/// use knobel::verbs::{self, VerifyOptions};
/// use knobel::{Budget, Status};
///
/// let (hanoi, start) = (Hanoi::new(Position::tower(1, 2)?), Position::tower(1, 0)?);
/// let (options, budget) = (VerifyOptions::default().with_grade(true), Budget::default());
/// let detour = verbs::read_moves(&hanoi, &start, "A-B B-C", &budget)?;
/// let verified = verbs::verify(&hanoi, &start, &detour, &options, &budget)?;
/// assert_eq!((verified.status, verified.length), (Status::Solved, 2));
/// assert_eq!(verified.marks.unwrap().shortest, Some(1.into()));
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn verify<G: Solver>(
    game: &G,
    start: &G::Position,
    steps: &[G::Move],
    options: &VerifyOptions,
    budget: &Budget,
) -> Result<Verification<G>> {
    check_players::<G>("verify", Players::One)?;
    verify_replay(&Replay::of(game, start, steps)?, options, budget)
}

pub(crate) fn verify_replay<G: Solver>(
    replay: &Replay<'_, G>,
    options: &VerifyOptions,
    budget: &Budget,
) -> Result<Verification<G>> {
    let (mut marks, mut limit) = (None, None);
    if options.grade {
        limit = or_limit(mark(replay, marks.insert(Marks::default()), budget))?.err();
    }
    Ok(Verification {
        status: match replay.illegal {
            Some(_) => Status::Illegal,
            None if replay.game.is_won(&replay.reached) => Status::Solved,
            None => Status::Incomplete,
        },
        length: chains(replay.game, &replay.steps).count(),
        reached: replay.reached.clone(),
        failed_move: replay.illegal.as_ref().map(|_| replay.steps.len() + 1),
        reason: replay.illegal.clone(),
        marks,
        limit,
    })
}

/// Fills in `marks` one by one, so that a limit leaves those that were proved.
fn mark<G: Solver>(replay: &Replay<'_, G>, marks: &mut Marks, budget: &Budget) -> Result<()> {
    let game = replay.game;
    let last = game.value(&replay.reached, budget)?;
    (marks.solvable, marks.remaining) = (Some(last.wins), last.distance.clone());
    let first =
        if replay.steps.is_empty() { last.clone() } else { game.value(&replay.start, budget)? };
    marks.first_mistake = replay.first_mistake(&first, &last, budget)?;
    marks.shortest = game.shortest(&replay.start, &first, budget)?;
    Ok(())
}
