//! `verify` as a request.

use super::MOVES;
use super::history::History;
use crate::answer::{Finding, Verification};
use crate::verbs::{self, VerifyOptions};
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
    let options = VerifyOptions::default().with_grade(request.is_on(&GRADE)?);
    let verbs::Verification { status, length, reached, failed_move, reason, marks, limit } =
        verbs::verify_replay(&history, &options, budget)?;
    let reached = game.write_position(&reached);
    let verification = Verification { status, length, reached, failed_move, reason, marks };
    let mut answer = Answer::new(&game, &history.start, Finding::Verification(verification));
    if !history.steps.is_empty() {
        answer.presentation.frames.extend(history.picture());
    }
    answer.limit = limit;
    Ok(answer)
}
