//! `hint`: one move. In a game for two this is also how the computer plays.

use crate::error::or_limit;
use crate::{Budget, Limit, Players, Result, Rules, Solver, Status};

/// A careless move is one of the first so many, since a heap may allow 2^64.
const MAX_CANDIDATES: usize = 1000;

/// How well the computer plays a game for two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move.
    Easy,
    /// The best move every other time, on average.
    Medium,
    /// A winning move, or else the one that leaves the opponent the most room to go wrong.
    #[default]
    Perfect,
}

/// The options of [`hint`]. A puzzle's hint is always a good one, so they only serve games for two.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HintOptions {
    level: Level,
    seed: Option<u64>,
}

impl HintOptions {
    /// Sets how well to play.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Makes the same random choices every time.
    #[must_use]
    pub fn with_seed(self, seed: impl Into<Option<u64>>) -> Self {
        Self { seed: seed.into(), ..self }
    }
}

/// One move to play next.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint<G: Rules> {
    /// What the position is worth to the player who moves.
    pub status: Status,
    /// The move. A puzzle has none when it is solved or cannot be; a game for two only at its end.
    pub step: Option<G::Move>,
    /// What left the status unknown, if anything did.
    pub limit: Option<Limit>,
}

/// Chooses one move.
///
/// # Errors
/// If the position does not belong to these rules.
///
/// ```
/// use knobel::nim::{Convention, Nim, Rule};
/// use knobel::verbs::{self, HintOptions};
/// use knobel::{Budget, Status};
///
/// let nim = Nim::new(Rule::Nim, Convention::Normal);
/// let hint = verbs::hint(&nim, &"4 4".parse()?, &HintOptions::default(), &Budget::default())?;
/// assert_eq!(hint.status, Status::Loss);
/// assert!(hint.step.is_some());
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn hint<G: Solver>(
    game: &G,
    position: &G::Position,
    options: &HintOptions,
    budget: &Budget,
) -> Result<Hint<G>> {
    game.check_position(position)?;
    let best = or_limit(game.hint(position, budget))?;
    let limit = best.as_ref().err().copied();
    let status = best.as_ref().map_or(Status::Unknown, |best| {
        Status::of(G::PLAYERS, best.is_some() || game.is_won(position))
    });
    let mut step = best.unwrap_or(None);
    if G::PLAYERS == Players::Two {
        let mut rng = super::rng(options.seed);
        let is_careless = match options.level {
            Level::Easy => true,
            Level::Medium => rng.up_to(1) == 0,
            Level::Perfect => false,
        };
        step = if is_careless {
            rng.pick(&game.moves(position).take(MAX_CANDIDATES).collect::<Vec<_>>()).cloned()
        } else {
            step.or_else(|| game.stall(position, budget))
        };
    }
    Ok(Hint { status, step, limit })
}
