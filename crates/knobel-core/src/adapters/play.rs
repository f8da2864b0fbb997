//! `play` as a request.

use super::history::History;
use super::{AFTER, SEED};
use crate::answer::{Finding, Turn};
use crate::scene::LegalMove;
use crate::{Answer, Budget, Opening, Playable, Request, Result, Rng, Verb, verbs};

pub(super) const VERB: Verb =
    Verb::new("play", "Play at the prompt, with hint, undo, redo and solve", &[AFTER, SEED])
        .position_optional();

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let opening = match request.position.trim() {
        "" => {
            let seed = super::seed(request)?.unwrap_or_else(Rng::fresh_seed);
            G::opening(request, &mut Rng::seeded(seed))?
        }
        _ => Opening::from(&request.position),
    };
    let (game, start) =
        G::read(&Request { position: opening.position, ..request.clone() }, budget)?;
    let history = History::read_legal(&game, start, request, &AFTER, budget)?;
    let verbs::Turn { status, reached, legal_moves } = verbs::play(&game, &history.reached, &[])?;

    let mut scene = history.scene();
    let mirrored = |(step, gesture)| {
        Box::new(LegalMove { text: game.write_move(&step), gesture, mirror: None })
    };
    let legal = |step| LegalMove {
        text: game.write_move(step),
        gesture: game.gesture(&scene, &reached, step),
        mirror: game.mirror_gesture(&scene, &reached, step).map(mirrored),
    };
    scene.moves = legal_moves.iter().map(legal).collect();
    scene.grip = game.grip();
    let turn = Turn {
        status,
        played: history.written(budget)?,
        reached: game.write_position(&reached),
        draws_lots: opening.draws_lots,
    };
    Ok(Answer::showing(&game, &history.start, Some(scene), Finding::Turn(turn)))
}
