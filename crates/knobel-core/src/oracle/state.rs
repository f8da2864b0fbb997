//! A position together with its rules.

use std::sync::Arc;

use num_bigint::BigUint;
use serde_json::Value as Json;

use super::table::Distances;
use super::{Array, Data, Numbers};
use crate::model::note::Fields;
use crate::text::{grouped, quoted};
use crate::{Budget, Error, Limit, Players, Request, Result, Value, verbs};

/// A game for two can have 2^64 moves.
const MAX_MOVES: usize = 10_000;
/// No step of a search takes long on a board of so few cells, or a position of so few bytes.
const SMALL: usize = 256;

/// A position of any game, under the rules that it was read with.
#[expect(clippy::missing_errors_doc, reason = "a spent budget, unless it says more")]
pub trait State: Send + Sync {
    /// The position, as answers write it.
    fn text(&self) -> String;

    /// The goal and the rules, as answers restate them.
    fn settings(&self) -> Fields;

    /// See [`Data::lists`].
    fn lists(&self) -> Json;

    /// See [`Data::array`].
    fn array(&self) -> Option<Array>;

    /// See [`Data::actions`].
    fn actions(&self) -> Vec<String>;

    /// Whether a search from here looks at its budget every millisecond or so.
    fn is_small(&self) -> bool;

    /// Whether `numbers` are this position, in a form that [`with`](Self::with) takes.
    fn is(&self, numbers: &Numbers) -> bool;

    /// Another position under the same rules. See [`Data::read_numbers`].
    fn with(&self, numbers: &Numbers) -> Option<Box<dyn State>>;

    /// The distance of such a position, or -1, if the table is at hand.
    fn look_up(&self, numbers: &Numbers) -> Option<i64>;

    /// Each legal move, written, and its action. More than 10,000 are refused.
    fn legal_moves(&self) -> Result<Vec<(String, Option<usize>)>>;

    /// The position after one move or several. An illegal one is [`Error::Illegal`].
    fn after(&self, moves: &str, budget: &Budget) -> Result<Box<dyn State>>;

    /// Counts `questions` about this board, and says whether they have earned it a table.
    fn earns_table(&self, questions: usize, budget: &Budget) -> bool;

    /// Builds the table that was earned.
    fn build_table(&self, budget: &Budget) -> Result<()>;

    /// Whether the questions about it are look-ups.
    fn has_table(&self) -> bool;

    /// The fewest steps that solve a puzzle, or `None` if none do.
    fn distance(&self, budget: &Budget) -> Result<Option<BigUint>>;

    /// Every move on a shortest path, or in a game for two every winning move, in the order of
    /// the legal moves.
    fn best_moves(&self, budget: &Budget) -> Result<Vec<String>>;
}

pub(super) fn read<G: Data>(request: &Request, budget: &Budget) -> Result<Box<dyn State>> {
    let (game, position) = G::read(request, budget)?;
    let distances = game.distance_table().map(Distances::new);
    Ok(Box::new(Typed { shared: Arc::new(Shared { game, distances }), position }))
}

struct Shared<G: Data> {
    game: G,
    distances: Option<Distances<G::Position>>,
}

struct Typed<G: Data> {
    shared: Arc<Shared<G>>,
    position: G::Position,
}

impl<G: Data> Typed<G> {
    fn at(&self, position: G::Position) -> Box<dyn State> {
        Box::new(Self { shared: Arc::clone(&self.shared), position })
    }

    fn entry(&self, position: &G::Position) -> Option<u16> {
        self.shared.distances.as_ref()?.entry(position)
    }

    fn moves(&self) -> Result<Vec<G::Move>> {
        let moves: Vec<_> = self.shared.game.moves(&self.position).take(MAX_MOVES + 1).collect();
        if moves.len() > MAX_MOVES { Err(too_many("legal")) } else { Ok(moves) }
    }

    /// The moves that lead one step nearer to the goal, by the table.
    fn descents(&self, entry: u16) -> Result<Vec<G::Move>> {
        let is_nearer = |step: &G::Move| {
            let after = self.shared.game.after(&self.position, step);
            after.is_ok_and(|after| self.entry(&after).is_some_and(|it| it < entry))
        };
        Ok(self.moves()?.into_iter().filter(is_nearer).collect())
    }

    /// The same by search, or the winning moves.
    fn graded(&self, budget: &Budget) -> Result<Vec<G::Move>> {
        let game = &self.shared.game;
        let mut won = Vec::new();
        for grade in game.grade_moves(&self.position, MAX_MOVES + 1, budget)? {
            match (G::PLAYERS, grade.value?) {
                (_, Value { wins: false, .. }) => {}
                (Players::One, value) => won.push((proved(value)?, grade.step)),
                (Players::Two, _) => won.push((None, grade.step)),
            }
        }
        if won.len() > MAX_MOVES {
            return Err(too_many("winning"));
        }
        let nearest = won.iter().map(|(distance, _)| distance).min().cloned();
        won.retain(|(distance, _)| Some(distance) == nearest.as_ref());
        let mut best: Vec<_> = won.into_iter().map(|(_, step)| step).collect();
        if G::PLAYERS == Players::One {
            best = game.moves(&self.position).filter(|step| best.contains(step)).collect();
        }
        Ok(best)
    }
}

impl<G: Data> State for Typed<G> {
    fn text(&self) -> String {
        self.shared.game.write_position(&self.position)
    }

    fn settings(&self) -> Fields {
        self.shared.game.settings()
    }

    fn lists(&self) -> Json {
        self.shared.game.lists(&self.position)
    }

    fn array(&self) -> Option<Array> {
        self.shared.game.array(&self.position)
    }

    fn actions(&self) -> Vec<String> {
        self.shared.game.actions()
    }

    fn is_small(&self) -> bool {
        let game = &self.shared.game;
        game.cells().max(game.position_bytes(&self.position)) <= SMALL
    }

    fn is(&self, numbers: &Numbers) -> bool {
        self.shared.game.read_numbers(numbers).is_some_and(|it| it == self.position)
    }

    fn with(&self, numbers: &Numbers) -> Option<Box<dyn State>> {
        Some(self.at(self.shared.game.read_numbers(numbers)?))
    }

    fn look_up(&self, numbers: &Numbers) -> Option<i64> {
        Some(i64::from(self.entry(&self.shared.game.read_numbers(numbers)?)?) - 1)
    }

    fn legal_moves(&self) -> Result<Vec<(String, Option<usize>)>> {
        let game = &self.shared.game;
        Ok(self.moves()?.iter().map(|step| (game.write_move(step), game.action(step))).collect())
    }

    fn after(&self, moves: &str, budget: &Budget) -> Result<Box<dyn State>> {
        let (game, mut position) = (&self.shared.game, self.position.clone());
        // Nearly always it is one move as the oracle wrote it, which needs no reader of lists.
        let as_written = |step: &G::Move| game.write_move(step) == moves;
        if let Some(step) = game.read_move(&position, moves).ok().filter(as_written)
            && game.play(&mut position, &step).is_ok()
        {
            return Ok(self.at(position));
        }
        let steps = verbs::read_moves(game, &position, moves, budget)?;
        if steps.is_empty() {
            return Err(Error::illegal(format!("there is no move in {}", quoted(moves))));
        }
        steps.iter().try_for_each(|step| game.play(&mut position, step))?;
        Ok(self.at(position))
    }

    fn earns_table(&self, questions: usize, budget: &Budget) -> bool {
        self.shared.distances.as_ref().is_some_and(|it| it.is_due(questions, budget))
    }

    fn build_table(&self, budget: &Budget) -> Result<()> {
        self.shared.distances.as_ref().map_or(Ok(()), |it| it.build(budget))
    }

    fn has_table(&self) -> bool {
        self.shared.distances.as_ref().is_some_and(Distances::is_at_hand)
    }

    fn distance(&self, budget: &Budget) -> Result<Option<BigUint>> {
        match self.entry(&self.position) {
            Some(entry) => Ok(entry.checked_sub(1).map(BigUint::from)),
            None => proved(self.shared.game.value(&self.position, budget)?),
        }
    }

    fn best_moves(&self, budget: &Budget) -> Result<Vec<String>> {
        let game = &self.shared.game;
        let best = match self.entry(&self.position) {
            _ if game.is_won(&self.position) => Vec::new(),
            Some(entry) => self.descents(entry)?,
            None => self.graded(budget)?,
        };
        Ok(best.iter().map(|step| game.write_move(step)).collect())
    }
}

/// The distance of a puzzle's position, unless the solver only knows that there is one.
fn proved(value: Value) -> Result<Option<BigUint>> {
    match value.distance {
        None if value.wins => Err(Limit::Effort.into()),
        distance => Ok(distance.map(|it| it.value().clone())),
    }
}

fn too_many(kind: &str) -> Error {
    let most = grouped(MAX_MOVES);
    Error::input(format!("there are over {most} {kind} moves; `analyze` lists the best"))
}
