//! `analyze`: what is each legal move worth, and which move lost the game?

use std::slice;

use super::MOVES;
use super::history::History;
use crate::answer::{Analysis, Finding, MoveOption, Review, Status};
use crate::model::error::or_limit;
use crate::{Answer, Budget, Count, Grade, Limit, Playable, Players, Request, Result, Value, Verb};

pub(super) const VERB: Verb = Verb::new(
    "analyze",
    "What is each legal move worth? With `moves`: which move lost the game?",
    &[MOVES],
);

const MAX_OPTIONS: usize = 1000;

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let (game, start) = G::read(request, budget)?;
    let history = History::read_legal(&game, start, request, &MOVES, budget)?;
    let position = &history.reached;
    let mut answer = Answer::showing(&game, &history.start, history.picture(), Finding::Report {});

    let mut grades =
        or_limit(game.grade_moves(position, MAX_OPTIONS + 1, budget))?.unwrap_or_else(|limit| {
            game.moves(position)
                .take(MAX_OPTIONS + 1)
                .map(|step| Grade::new(step, Err(limit)))
                .collect()
        });
    grades.sort_by(|one, other| {
        rank(one).cmp(&rank(other)).then_with(|| other.solutions.cmp(&one.solutions))
    });
    let truncated = grades.len() > MAX_OPTIONS;
    let mut value = value_by_moves(&game, position, &grades);
    // The position's distance may be proved though not every move's is.
    if value == Ok(Value::WIN)
        && grades.first().is_some_and(|best| rank(best).1.is_some())
        && let Ok(proved) = or_limit(game.value(position, budget))?
    {
        value = Ok(proved);
    }
    answer.limit =
        grades.iter().find_map(|grade| grade.value.as_ref().err().copied().or(grade.uncounted));

    // The grades say whether it can be won. The solver is asked only to say why.
    let mut reason = None;
    if (G::PLAYERS == Players::Two || value == Ok(Value::LOSS))
        && let Ok(outcome) = or_limit(game.solve(position, budget))?
    {
        reason = outcome.reason().map(str::to_owned);
        (answer.presentation.notes, answer.fields) = (outcome.notes, outcome.fields);
    }

    let mut review = None;
    if request.text(&MOVES).is_some() {
        let mistake = or_limit(first_mistake(&game, &history, &value, budget))?;
        answer.limit = answer.limit.or(mistake.err());
        let (moves, reached) = (history.written()?, game.write_position(position));
        review = Some(Review { moves, reached, first_mistake: mistake.unwrap_or(None) });
    }

    let all_solutions =
        grades.iter().filter_map(|grade| grade.solutions.as_ref()).map(Count::value).sum();
    let options = grades.iter().take(MAX_OPTIONS).map(|grade| {
        let (status, distance) = judged::<G>(&grade.value);
        let solutions = grade.solutions.clone();
        let share = solutions.as_ref().map(|solutions| solutions.share_of(&all_solutions));
        MoveOption { text: game.write_move(&grade.step), status, distance, solutions, share }
    });
    let phrases = grades.iter().map_while(|grade| game.narrate(slice::from_ref(&grade.step)));
    answer.presentation.narration = phrases.collect();
    let (status, distance) = judged::<G>(&value);
    answer.finding = Finding::Analysis(Analysis {
        status,
        distance,
        reason,
        options: options.collect(),
        truncated,
        review,
    });
    Ok(answer)
}

/// Best first: wins by their distance, then what is unknown, then losses.
fn rank<M>(grade: &Grade<M>) -> (u8, Option<&Count>) {
    match &grade.value {
        Ok(Value { wins: true, distance: Some(distance) }) => (0, Some(distance)),
        Ok(Value { wins: true, .. }) => (1, None),
        Err(_) => (2, None),
        Ok(_) => (3, None),
    }
}

/// A position is worth what its best move is. `grades` are best first.
fn value_by_moves<G: Playable>(
    game: &G,
    position: &G::Position,
    grades: &[Grade<G::Move>],
) -> Result<Value, Limit> {
    if game.is_won(position) {
        return Ok(if G::PLAYERS == Players::One { Value::solved_in(0) } else { Value::WIN });
    }
    let Some(best) = grades.first() else { return Ok(Value::LOSS) };
    let best = best.value.as_ref().map_err(|&limit| limit)?;
    // A move of unknown length might be better than the best that is known.
    let all_measured = grades.iter().all(|grade| matches!(rank(grade), (0 | 3, _)));
    let distance = best.distance.as_ref().filter(|_| all_measured).map(|distance| distance.plus(1));
    Ok(Value { wins: best.wins, distance })
}

fn first_mistake<G: Playable>(
    game: &G,
    history: &History<'_, G>,
    last: &Result<Value, Limit>,
    budget: &Budget,
) -> Result<Option<usize>> {
    if history.steps.is_empty() {
        return Ok(None);
    }
    let last = last.as_ref().map_err(|&limit| limit)?;
    let last = if last.wins && last.distance.is_none() {
        &game.value(&history.reached, budget)?
    } else {
        last
    };
    history.first_mistake(&game.value(&history.start, budget)?, last, budget)
}

fn judged<G: Playable>(value: &Result<Value, Limit>) -> (Status, Option<Count>) {
    match value {
        Ok(value) => (Status::of(G::PLAYERS, value.wins), value.distance.clone()),
        Err(_) => (Status::Unknown, None),
    }
}
