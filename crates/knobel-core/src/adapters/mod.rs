//! Each verb as a request: its settings become the options of the [typed verb](crate::verbs), and
//! the result is written in the game's notation as an [`Answer`].

mod analyze;
mod census;
pub(crate) mod compare;
mod graph;
mod hint;
mod history;
mod layout;
mod play;
mod random;
mod solve;
pub(crate) mod storyboard;
mod verify;
mod window;

use crate::{Answer, Budget, Playable, Players, Request, Result, Setting, Takes, Verb};

const AFTER: Setting = Setting::new("after", Takes::Moves, "Play these moves first");
const MOVES: Setting =
    Setting::new("moves", Takes::Moves, "The moves played, separated by spaces or commas");
const SEED: Setting =
    Setting::new("seed", Takes::Value("SEED"), "Make the same random choices every time");

/// The verbs that every game of this kind answers.
pub(crate) fn verbs(players: Players) -> &'static [Verb] {
    match players {
        Players::One => &[
            solve::FOR_ONE,
            analyze::VERB,
            verify::VERB,
            hint::FOR_ONE,
            play::VERB,
            random::FOR_ONE,
            compare::FOR_ONE,
            census::VERB,
            graph::FOR_ONE,
        ],
        Players::Two => &[
            solve::FOR_TWO,
            analyze::VERB,
            hint::FOR_TWO,
            play::VERB,
            random::FOR_TWO,
            compare::FOR_TWO,
            graph::FOR_TWO,
        ],
    }
}

pub(crate) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let verb = match request.verb.as_str() {
        "solve" => solve::answer::<G>,
        "analyze" => analyze::answer::<G>,
        "verify" => verify::answer::<G>,
        "hint" => hint::answer::<G>,
        "play" => play::answer::<G>,
        "random" => random::answer::<G>,
        "compare" => compare::answer::<G>,
        "census" => census::answer::<G>,
        "graph" => graph::answer::<G>,
        _ => G::answer_own,
    };
    Ok(Answer { id: request.id.clone(), ..verb(request, budget)? })
}

fn seed(request: &Request) -> Result<Option<u64>> {
    request.number(&SEED, 0..=u64::MAX)
}
