//! `play`: where a game stands after some moves, and what can be played next.
//!
//! It keeps no state. Whoever runs the game holds the list of moves and asks again after each.

use super::history::History;
use super::{AFTER, SEED};
use crate::answer::{Finding, Status, Turn};
use crate::scene::LegalMove;
use crate::{Answer, Budget, Opening, Playable, Request, Result, Verb};

pub(super) const VERB: Verb =
    Verb::new("play", "Play at the prompt, with hint, undo, redo and solve", &[AFTER, SEED])
        .position_optional();

const MAX_LISTED_MOVES: usize = 5000;

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let opening = match request.position.trim() {
        "" => G::opening(request, &mut super::rng(request)?)?,
        _ => Opening::from(&request.position),
    };
    let (game, start) =
        G::read(&Request { position: opening.position, ..request.clone() }, budget)?;
    let history = History::read_legal(&game, start, request, &AFTER, budget)?;
    let position = &history.reached;

    let mut scene = history.scene();
    let legal = |step| LegalMove {
        text: game.write_move(&step),
        gesture: game.gesture(&scene, position, &step),
    };
    scene.moves = game.moves(position).take(MAX_LISTED_MOVES).map(legal).collect();
    let won = game.is_won(position);
    let turn = Turn {
        status: if won || scene.moves.is_empty() {
            Status::of(G::PLAYERS, won)
        } else {
            Status::Incomplete
        },
        played: history.written()?,
        reached: game.write_position(position),
        draws_lots: opening.draws_lots,
    };
    Ok(Answer::showing(&game, &history.start, Some(scene), Finding::Turn(turn)))
}
