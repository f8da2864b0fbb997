//! `verify`: are these moves legal, do they solve the puzzle, and how well?

use super::MOVES;
use super::history::History;
use crate::answer::{Finding, Marks, Status, Verification};
use crate::model::error::or_limit;
use crate::model::rules::chains;
use crate::{Answer, Budget, Error, Playable, Request, Result, Setting, Takes, Verb};

const GRADE: Setting =
    Setting::new("grade", Takes::Nothing, "Compare the moves with a shortest solution");

pub(super) const VERB: Verb = Verb::new(
    "verify",
    "Are these `moves` legal, and do they solve it? With `grade`: how well?",
    &[MOVES, GRADE],
);

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let (game, start) = G::read(request, budget)?;
    if request.text(&MOVES).is_none() {
        return Err(Error::input("there are no moves to verify: give `moves`"));
    }
    let history = History::read(&game, start, request, &MOVES, budget)?;
    let (mut marks, mut limit) = (None, None);
    if request.is_on(&GRADE)? {
        limit = or_limit(mark(&game, &history, marks.insert(Marks::default()), budget))?.err();
    }
    let status = match history.error {
        Some(_) => Status::Illegal,
        None if game.is_won(&history.reached) => Status::Solved,
        None => Status::Incomplete,
    };
    let verification = Verification {
        status,
        length: chains(&game, &history.steps).count(),
        reached: game.write_position(&history.reached),
        failed_move: history.error.as_ref().map(|_| history.steps.len() + 1),
        reason: history.error.clone(),
        marks,
    };
    let mut answer = Answer::new(&game, &history.start, Finding::Verification(verification));
    if !history.steps.is_empty() {
        answer.presentation.frames.extend(history.picture());
    }
    answer.limit = limit;
    Ok(answer)
}

/// Fills in `marks` one by one, so that a limit leaves those that were proved.
fn mark<G: Playable>(
    game: &G,
    history: &History<'_, G>,
    marks: &mut Marks,
    budget: &Budget,
) -> Result<()> {
    let last = game.value(&history.reached, budget)?;
    (marks.solvable, marks.remaining) = (Some(last.wins), last.distance.clone());
    let first =
        if history.steps.is_empty() { last.clone() } else { game.value(&history.start, budget)? };
    marks.first_mistake = history.first_mistake(&first, &last, budget)?;
    marks.shortest = game.shortest(&history.start, &first, budget)?;
    Ok(())
}
