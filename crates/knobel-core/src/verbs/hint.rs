//! `hint`: one move. In a game for two this is also how the computer plays.

use super::history::History;
use super::{AFTER, SEED};
use crate::answer::{Finding, Hint, Status};
use crate::model::error::or_limit;
use crate::{Answer, Budget, Playable, Players, Request, Result, Rng, Setting, Takes, Verb};

const LEVEL: Setting = Setting::new(
    "level",
    Takes::Value("easy|medium|perfect"),
    "How well to play [default: perfect]",
);

pub(super) const FOR_ONE: Verb = Verb::new("hint", "What is one good move?", &[AFTER]);
pub(super) const FOR_TWO: Verb =
    Verb::new("hint", "What would the computer play?", &[AFTER, LEVEL, SEED]);

/// A careless move is one of the first so many, since a heap may allow 2^64.
const MAX_CANDIDATES: usize = 1000;

#[derive(Clone, Copy)]
enum Level {
    /// Any legal move.
    Easy,
    /// The best move every other time, on average.
    Medium,
    Perfect,
}

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let (game, start) = G::read(request, budget)?;
    let history = History::read_legal(&game, start, request, &AFTER, budget)?;
    let position = &history.reached;

    let best = or_limit(game.hint(position, budget))?;
    let limit = best.as_ref().err().copied();
    let status = best.as_ref().map_or(Status::Unknown, |best| {
        Status::of(G::PLAYERS, best.is_some() || game.is_won(position))
    });
    let mut step = best.unwrap_or(None);
    if G::PLAYERS == Players::Two {
        let levels =
            [("easy", Level::Easy), ("medium", Level::Medium), ("perfect", Level::Perfect)];
        let level = request.choice(&LEVEL, &levels)?.unwrap_or(Level::Perfect);
        step = choose(&game, position, step, level, &mut super::rng(request)?, budget);
    }
    let text = step.as_ref().map(|step| game.write_move(step));
    let mut answer = Answer::new(&game, position, Finding::Hint(Hint { status, text }));
    answer.presentation.narration.extend(step.and_then(|step| game.narrate(&[step])));
    Ok(Answer { limit, ..answer })
}

fn choose<G: Playable>(
    game: &G,
    position: &G::Position,
    winning: Option<G::Move>,
    level: Level,
    rng: &mut Rng,
    budget: &Budget,
) -> Option<G::Move> {
    let careless = match level {
        Level::Easy => true,
        Level::Medium => rng.up_to(1) == 0,
        Level::Perfect => false,
    };
    if careless {
        rng.pick(&game.moves(position).take(MAX_CANDIDATES).collect::<Vec<_>>()).cloned()
    } else {
        winning.or_else(|| game.stall(position, budget))
    }
}
