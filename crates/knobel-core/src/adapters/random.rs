//! `random` as a request.

use super::SEED;
use crate::answer::{Drawn, Finding};
use crate::model::notation::reserve_board;
use crate::verbs::{self, MAX_POSITIONS, RandomOptions};
use crate::{Answer, Budget, Distances, Playable, Players, Request, Result, Setting, Takes, Verb};

const COUNT: Setting =
    Setting::new("count", Takes::Value("N"), "How many positions to draw [default: 1]");
const DISTANCE: Setting = Setting::new(
    "distance",
    Takes::Value("D|A..B"),
    "How many moves their shortest solutions should take",
);

const HELP: &str = "Draw distinct winnable positions like the given one, one a line";
pub(super) const FOR_ONE: Verb =
    Verb::new("random", HELP, &[SEED, COUNT, DISTANCE]).position_optional();
pub(super) const FOR_TWO: Verb = Verb::new("random", HELP, &[SEED, COUNT]).position_optional();

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let (game, like) = G::read_pattern(request, budget)?;
    let _board_memory = reserve_board(&game, budget)?;
    let mut options = RandomOptions::default();
    if G::PLAYERS == Players::One
        && let Some(distances) = request.read(&DISTANCE, str::parse::<Distances>)?
    {
        options = options.with_distance(distances);
    }
    if let Some(count) = request.number(&COUNT, 1..=MAX_POSITIONS)? {
        options = options.with_count(count);
    }
    options = options.with_seed(super::seed(request)?);
    options.extra_bytes = game.write_position(&like).len();

    let verbs::Samples { positions, limit } = verbs::random(&game, &like, &options, budget)?;
    let write = |(position, distance)| Drawn { position: game.write_position(&position), distance };
    let positions = positions.into_iter().map(write).collect();
    Ok(Answer { limit, ..Answer::new(&game, &like, Finding::Drawn { positions }) })
}
