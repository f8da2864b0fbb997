//! `solve` as a request.

use super::history::History;
use super::window::Window;
use super::{AFTER, window};
use crate::answer::long_solution::LongSolution;
use crate::answer::{
    Decision, Finding, MoveList, PuzzleSolution, SolutionList, Status, WinningMove,
};
use crate::error::or_limit;
use crate::model::outcome::MAX_WINNING_MOVES;
use crate::{
    Answer, Budget, Limit, Outcome, Playable, Players, Request, Result, Verb, Verdict, verbs,
};

pub(super) const FOR_ONE: Verb = Verb::new(
    "solve",
    "Can it be solved, and how? If not, why not?",
    &[AFTER, window::STEPS, window::SKIP, window::TAKE],
);
pub(super) const FOR_TWO: Verb =
    Verb::new("solve", "Who wins, with which moves, and why?", &[AFTER, window::STEPS]);

/// A game on huge heaps can last 2^64 moves.
const LONGEST_LINE: usize = 500;
/// A line this short is played out whatever the budget says.
const SHORT_LINE: usize = 20;
/// Winning moves that take so few bytes are written whatever the budget says.
const ALWAYS_WRITTEN: usize = 1 << 20;

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let (game, start) = G::read(request, budget)?;
    let history = History::read_legal(&game, start, request, &AFTER, budget)?;
    let mut window = Window::read(request)?;
    let position = &history.reached;
    let outcome = verbs::solve(&game, position, budget)?;

    let mut answer = Answer::showing(&game, position, history.picture(), Finding::Report {});
    let mut cut_short = None;
    answer.finding = match G::PLAYERS {
        Players::One => {
            let mut found = verdict_of_puzzle(&outcome);
            if let Some(solutions) = outcome.solutions.clone() {
                // `take` then counts solutions, and the first is listed whole.
                let take = window.take.take().unwrap_or(usize::MAX);
                found.solutions =
                    Some(SolutionList::new(game.clone(), solutions, take, budget.clone()));
            }
            if let Some(solution) = outcome.solution() {
                cut_short = window.list(
                    &game,
                    &history,
                    solution,
                    &mut found,
                    &mut answer.presentation,
                    budget,
                )?;
            }
            Finding::Solution(found)
        }
        Players::Two => {
            let (mut found, limit) = decision(&game, position, &outcome, budget)?;
            if window.steps && found.status != Status::Unknown {
                let line = best_play(&game, position, budget)?;
                (found.steps, answer.presentation.frames, cut_short) =
                    window::draw_line(&game, &history, line, budget)?;
            }
            cut_short = limit.or(cut_short);
            Finding::Decision(found)
        }
    };
    (answer.limit, answer.fields) = (outcome.limit.or(cut_short), outcome.fields);
    answer.presentation.notes = outcome.notes;
    answer.presentation.suggestions = outcome.suggestions;
    if let Verdict::Solved { solution, .. } = outcome.verdict
        && solution.steps() > window::LONGEST_STORED.into()
    {
        answer.presentation.long_solution = Some(LongSolution::new(game.clone(), solution));
    }
    Ok(answer)
}

fn verdict_of_puzzle<G: Playable>(outcome: &Outcome<G>) -> PuzzleSolution {
    let optimal = outcome.is_optimal();
    PuzzleSolution {
        status: outcome.status(),
        length: None,
        optimal,
        lower_bound: outcome.lower_bound.clone().filter(|_| !optimal),
        reason: outcome.reason().map(str::to_owned),
        skip: None,
        truncated: false,
        moves: MoveList::default(),
        solutions: None,
        steps: Vec::new(),
    }
}

/// The start of a game in which the winner never errs and the loser holds out.
pub(super) fn best_play<G: Playable>(
    game: &G,
    start: &G::Position,
    budget: &Budget,
) -> Result<Vec<G::Move>> {
    let (mut position, mut line) = (start.clone(), Vec::new());
    while line.len() < LONGEST_LINE
        && (line.len() < SHORT_LINE || budget.check().is_ok())
        && let Ok(winning) = or_limit(game.hint(&position, budget))?
        && let Some(step) = winning.or_else(|| game.stall(&position, budget))
    {
        game.play(&mut position, &step)?;
        line.push(step);
    }
    Ok(line)
}

/// The winning moves, and the limit that left some out.
fn decision<G: Playable>(
    game: &G,
    position: &G::Position,
    outcome: &Outcome<G>,
    budget: &Budget,
) -> Result<(Decision, Option<Limit>)> {
    let moves = outcome.winning_moves();
    let write = |step| -> Result<WinningMove> {
        let after = game.after(position, step)?;
        Ok(WinningMove {
            text: game.write_move(step),
            after: game.write_after(&after),
            position: game.write_position(&after),
        })
    };
    let (mut winning_moves, mut bytes) = (Vec::new(), 0);
    let (mut limit, mut memory) = (None, budget.reserve(0)?);
    for step in moves.iter().take(MAX_WINNING_MOVES) {
        if bytes > ALWAYS_WRITTEN {
            limit = budget.check().and_then(|()| memory.grow_to(bytes, budget)).err();
            if limit.is_some() {
                break;
            }
        }
        let written = write(step)?;
        let items = written.after.as_array().map_or(0, Vec::len);
        bytes += 2 * written.position.len() + items * (size_of::<serde_json::Value>() + 32);
        winning_moves.push(written);
    }
    let truncated = moves.len() > winning_moves.len();
    Ok((Decision { status: outcome.status(), winning_moves, truncated, steps: Vec::new() }, limit))
}
