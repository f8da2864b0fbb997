//! Finding where a game went wrong.

use super::Replay;
use crate::{Budget, Players, Result, Solver, Value};

impl<G: Solver> Replay<'_, G> {
    /// The first step that threw away the win or left every shortest path, counted from 1.
    /// `first` and `last` are the values of the start and of the position reached.
    pub(in crate::verbs) fn first_mistake(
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
        for (number, step) in (1..).zip(self.steps.iter()) {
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
