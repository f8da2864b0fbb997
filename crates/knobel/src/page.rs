//! What the analysis board asks of the built-in games, through `knobel serve` or WebAssembly.
//! It is no part of the API.

use crate::view::messages::{GameInfo, Message};
use crate::{Budget, GAMES, Request, game};

/// What each game offers.
#[must_use]
pub fn games() -> Vec<GameInfo> {
    GAMES.iter().map(GameInfo::of).collect()
}

/// The requests that `request` is shorthand for, if any. An error here comes up again in its reply.
#[must_use]
pub fn expand(request: &Request, budget: &Budget) -> Option<Vec<Request>> {
    let requests = game(&request.game).and_then(|game| game.expand(request, budget));
    requests.ok().flatten().filter(|requests| !requests.is_empty())
}

/// The last message of the reply to `request`.
#[must_use]
pub fn reply(request: &Request, budget: &Budget) -> Message {
    match game(&request.game) {
        Ok(game) => Message::reply(game, request.clone(), budget),
        Err(error) => Message::error_in(request, &error),
    }
}
