//! `hint` as a request.

use super::history::History;
use super::{AFTER, SEED};
use crate::answer::{Finding, Hint};
use crate::verbs::{self, HintOptions, Level};
use crate::{Answer, Budget, Playable, Players, Request, Result, Setting, Takes, Verb};

const LEVEL: Setting = Setting::new(
    "level",
    Takes::Value("easy|medium|perfect"),
    "How well to play [default: perfect]",
);

pub(super) const FOR_ONE: Verb = Verb::new("hint", "What is one good move?", &[AFTER]);
pub(super) const FOR_TWO: Verb =
    Verb::new("hint", "What would the computer play?", &[AFTER, LEVEL, SEED]);

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let (game, start) = G::read(request, budget)?;
    let history = History::read_legal(&game, start, request, &AFTER, budget)?;
    let position = &history.reached;

    let mut options = HintOptions::default();
    if G::PLAYERS == Players::Two {
        let levels =
            [("easy", Level::Easy), ("medium", Level::Medium), ("perfect", Level::Perfect)];
        let level = request.choice(&LEVEL, &levels)?.unwrap_or_default();
        options = options.with_level(level).with_seed(super::seed(request)?);
    }
    let verbs::Hint { status, step, limit } = verbs::hint(&game, position, &options, budget)?;
    let text = step.as_ref().map(|step| game.write_move(step));
    let mut answer = Answer::new(&game, position, Finding::Hint(Hint { status, text }));
    answer.presentation.narration.extend(step.and_then(|step| game.narrate(&[step])));
    Ok(Answer { limit, ..answer })
}
