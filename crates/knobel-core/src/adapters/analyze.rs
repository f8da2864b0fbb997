//! `analyze` as a request.

use std::slice;

use super::MOVES;
use super::history::History;
use crate::answer::{Analysis, Finding, MoveOption, Review};
use crate::{Answer, Budget, Count, Limit, Playable, Request, Result, Status, Value, Verb, verbs};

pub(super) const VERB: Verb = Verb::new(
    "analyze",
    "What is each legal move worth? With `moves`: which move lost the game?",
    &[MOVES],
);

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let (game, start) = G::read(request, budget)?;
    let history = History::read_legal(&game, start, request, &MOVES, budget)?;
    let verbs::Review { reached, first_mistake, analysis } =
        verbs::review_replay(&history, budget)?;
    let mut answer = Answer::showing(&game, &history.start, history.picture(), Finding::Report {});

    let mut review = None;
    if request.text(&MOVES).is_some() {
        let (moves, reached) = (history.written(budget)?, game.write_position(&reached));
        review = Some(Review { moves, reached, first_mistake });
    }
    let grades = &analysis.grades;
    let all_solutions =
        grades.iter().filter_map(|grade| grade.solutions.as_ref()).map(Count::value).sum();
    let options = grades.iter().map(|grade| MoveOption {
        text: game.write_move(&grade.step),
        status: Status::of_value(G::PLAYERS, &grade.value),
        distance: distance(&grade.value),
        solutions: grade.solutions.clone(),
        share: grade.solutions.as_ref().map(|solutions| solutions.share_of(&all_solutions)),
    });
    let phrases = grades.iter().map_while(|grade| game.narrate(slice::from_ref(&grade.step)));
    answer.presentation.narration = phrases.collect();
    answer.finding = Finding::Analysis(Analysis {
        status: analysis.status(),
        distance: distance(&analysis.value),
        reason: analysis.explanation.as_ref().and_then(|it| it.reason()).map(str::to_owned),
        options: options.collect(),
        truncated: analysis.truncated,
        review,
    });
    if let Some(outcome) = analysis.explanation {
        (answer.presentation.notes, answer.fields) = (outcome.notes, outcome.fields);
        answer.presentation.suggestions = outcome.suggestions;
    }
    Ok(Answer { limit: analysis.limit, ..answer })
}

pub(super) fn distance(value: &Result<Value, Limit>) -> Option<Count> {
    value.as_ref().ok()?.distance.clone()
}
