//! Minimax for games that are won or lost, with a memory of settled positions.

use rustc_hash::FxHashMap;

use super::Meter;
use crate::model::outcome::MAX_WINNING_MOVES;
use crate::model::rules::check_players;
use crate::{Budget, Outcome, Players, Result, Rules, Verdict};

/// Decides a game for two: a position is won if some move leads to one that is lost for the
/// opponent. No position may come up twice in a game.
///
/// # Errors
/// [`Error::Stopped`](crate::Error::Stopped) when the budget runs out, and
/// [`Error::Input`](crate::Error::Input) for the wrong kind of game or a start from another board.
///
/// ```
/// use knobel::nim::{Convention, Move, Nim, Rule};
/// use knobel::{Budget, Verdict, search};
///
/// let nim = Nim::new(Rule::Nim, Convention::Normal);
/// let outcome = search::minimax(&nim, &"3 5".parse()?, &Budget::default())?;
/// assert!(matches!(outcome.verdict, Verdict::Win { moves, .. } if moves == [Move::new(1, 2)]));
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn minimax<R: Rules>(rules: &R, start: &R::Position, budget: &Budget) -> Result<Outcome<R>> {
    check_players::<R>("minimax", Players::Two)?;
    rules.check_position(start)?;
    let mut search =
        Search { rules, wins: FxHashMap::default(), meter: Meter::new(rules, start, budget)? };
    let mut moves = Vec::new();
    for step in rules.moves(start) {
        if moves.len() > MAX_WINNING_MOVES {
            break;
        }
        if !search.mover_wins(&rules.after(start, &step)?)? {
            moves.push(step);
        }
    }
    let wins = !moves.is_empty() || rules.is_won(start);
    Ok(if wins { Verdict::Win { moves } } else { Verdict::Loss }.into())
}

struct Search<'a, R: Rules> {
    rules: &'a R,
    wins: FxHashMap<R::Position, bool>,
    meter: Meter<'a>,
}

impl<R: Rules> Search<'_, R> {
    /// Depth-first with a stack of its own, since a game may be longer than the call stack is deep.
    fn mover_wins(&mut self, root: &R::Position) -> Result<bool> {
        // Each entry is a position and how many of its moves are known to lose.
        let mut stack = vec![(root.clone(), 0)];
        while let Some((position, tried)) = stack.last_mut() {
            let mut wins = self.rules.is_won(position);
            let mut unsettled = None;
            for step in self.rules.moves(position).skip(*tried) {
                let child = self.rules.after(position, &step)?;
                match self.wins.get(&child) {
                    Some(true) => *tried += 1,
                    Some(false) => wins = true,
                    None => unsettled = Some(child),
                }
                if wins || unsettled.is_some() {
                    break;
                }
            }
            if let Some(child) = unsettled.filter(|_| !wins) {
                self.meter.store()?;
                stack.push((child, 0));
            } else {
                self.wins.extend(stack.pop().map(|(position, _)| (position, wins)));
            }
        }
        Ok(self.wins[root])
    }
}
