//! Playing through a written list of moves, and finding where it went wrong.

use crate::plugin::notation::{is_drawn, reserve_board};
use crate::scene::Scene;
use crate::text::{each_move, grouped, quoted};
use crate::{
    Budget, Error, Notation, Players, Request, Reservation, Result, Setting, Solver, Value,
};

/// As many as the longest file holds, written out. Counts such as `R255` must not go further.
const MAX_STEPS: usize = 1 << 24;
/// The budget is asked once in this many steps, so a list that a person wrote is always read.
const BATCH: usize = 1 << 14;
/// A move as a string of its own: the header, and the smallest block that an allocator gives.
pub(super) const WRITTEN_BYTES: usize = 64;

/// The legal steps at the head of a list of moves, and what stopped the rest.
pub(super) struct History<'a, G: Notation> {
    game: &'a G,
    budget: &'a Budget,
    _board_memory: Reservation,
    step_memory: Reservation,
    pub(super) start: G::Position,
    pub(super) steps: Vec<G::Move>,
    pub(super) reached: G::Position,
    /// What is wrong with the step after the last legal one.
    pub(super) error: Option<String>,
}

impl<'a, G: Notation> History<'a, G> {
    /// Plays the moves in `setting` for as long as they are legal.
    pub(super) fn read(
        game: &'a G,
        start: G::Position,
        request: &Request,
        setting: &Setting,
        budget: &'a Budget,
    ) -> Result<Self> {
        let mut history = Self {
            game,
            budget,
            _board_memory: reserve_board(game, budget)?,
            step_memory: budget.reserve(0)?,
            reached: start.clone(),
            start,
            steps: Vec::new(),
            error: None,
        };
        request.read(setting, |written| {
            let start = history.start.clone();
            let is_move = |word: &str| game.read_move(&start, word).is_ok();
            let read = each_move(written, &is_move, &mut |words| {
                game.split_move(words).try_for_each(|text| history.push(&text))
            });
            match read {
                Err(Error::Illegal(error)) => history.error = Some(error),
                read => read?,
            }
            Ok(())
        })?;
        Ok(history)
    }

    /// The same, where an illegal move is bad input.
    pub(super) fn read_legal(
        game: &'a G,
        start: G::Position,
        request: &Request,
        setting: &Setting,
        budget: &'a Budget,
    ) -> Result<Self> {
        let history = Self::read(game, start, request, setting, budget)?;
        match &history.error {
            Some(error) => {
                Err(Error::illegal(format!("move {}, {error}", history.steps.len() + 1)))
            }
            None => Ok(history),
        }
    }

    fn push(&mut self, text: &str) -> Result<()> {
        if self.steps.len() == MAX_STEPS {
            return Err(Error::input(format!(
                "a list may have {} moves at most",
                grouped(MAX_STEPS)
            )));
        }
        let blame = |error| match error {
            Error::Illegal(_) => Error::within(error, quoted(text)),
            other => other,
        };
        let step = self.game.read_move(&self.reached, text).map_err(blame)?;
        self.game.play(&mut self.reached, &step).map_err(blame)?;
        self.steps.push(step);
        if self.steps.len().is_multiple_of(BATCH) {
            self.budget.check()?;
            // The text that each was read from is held too.
            let bytes = self.steps.len() * (size_of::<G::Move>() + 2 * (text.len() + 1));
            self.step_memory.grow_to(bytes, self.budget)?;
        }
        Ok(())
    }

    pub(super) fn written(&self) -> Result<Vec<String>> {
        let _fits = self.budget.reserve(self.steps.len().saturating_sub(BATCH) * WRITTEN_BYTES)?;
        Ok(self.steps.iter().map(|step| self.game.write_move(step)).collect())
    }

    /// The position reached, with each piece under the id that it had at the start.
    pub(super) fn scene(&self) -> Scene {
        let mut scene = self.game.scene(&self.reached);
        self.game.follow(&mut scene, &self.start, &self.steps);
        scene
    }

    /// The same, unless the board is too large to draw.
    pub(super) fn picture(&self) -> Option<Scene> {
        is_drawn(self.game).then(|| self.scene())
    }
}

impl<G: Notation + Solver> History<'_, G> {
    /// The first step that threw away the win or left every shortest path, counted from 1.
    /// `first` and `last` are the values of the start and of the position reached.
    pub(super) fn first_mistake(
        &self,
        first: &Value,
        last: &Value,
        budget: &Budget,
    ) -> Result<Option<usize>> {
        match G::PLAYERS {
            Players::One => self.first_detour(first, last, budget),
            Players::Two => self.first_blunder(first, budget),
        }
    }

    /// Once off every shortest path, a player never gets back on one. So bisection finds the
    /// place, and a long game costs few searches.
    fn first_detour(&self, first: &Value, last: &Value, budget: &Budget) -> Result<Option<usize>> {
        let on_course = |value: &Value, played: usize| match (&first.distance, &value.distance) {
            (Some(whole), Some(left)) => left.plus(played) == *whole,
            _ => value.wins,
        };
        if !first.wins || on_course(last, self.steps.len()) {
            return Ok(None);
        }
        let (mut good, mut bad) = (0, self.steps.len());
        let mut at_good = self.start.clone();
        while bad - good > 1 {
            let middle = good.midpoint(bad);
            let mut position = at_good.clone();
            self.steps[good..middle]
                .iter()
                .try_for_each(|step| self.game.play(&mut position, step))?;
            if on_course(&self.game.value(&position, budget)?, middle) {
                (good, at_good) = (middle, position);
            } else {
                bad = middle;
            }
        }
        Ok(Some(bad))
    }

    /// A win can change hands many times, so every move is looked at.
    fn first_blunder(&self, first: &Value, budget: &Budget) -> Result<Option<usize>> {
        let (mut position, mut mover_wins) = (self.start.clone(), first.wins);
        for (number, step) in (1..).zip(&self.steps) {
            budget.check()?;
            self.game.play(&mut position, step)?;
            let opponent_wins = self.game.value(&position, budget)?.wins;
            if mover_wins && opponent_wins {
                return Ok(Some(number));
            }
            mover_wins = opponent_wins;
        }
        Ok(None)
    }
}
