//! Reading a written list of moves. What a move means may depend on the position, so each is played
//! as it is read.

use std::borrow::Cow;

use super::Replay;
use crate::text::{each_move, grouped, quoted};
use crate::{Budget, Error, Notation, Reservation, Result};

/// As many as the longest file holds, written out. Counts such as `R255` must not go further.
const MAX_STEPS: usize = 1 << 24;

/// Reads a list of moves as people write one: with spaces, commas or numbers between them, as
/// phrases or as JSON.
///
/// # Errors
/// [`Error::Illegal`] at the first that is unreadable or breaks the rules, with its
/// [`place`](Error::place).
///
/// ```
/// use knobel::hanoi::{Hanoi, Position};
/// use knobel::{Budget, Place, verbs};
///
/// let (hanoi, start) = (Hanoi::new(Position::tower(2, 2)?), Position::tower(2, 0)?);
/// let read = |text| verbs::read_moves(&hanoi, &start, text, &Budget::default());
/// assert_eq!(read("1. A->B  2. A->C")?.len(), 2);
/// assert_eq!(read("A-B A-B").unwrap_err().place(), Some(Place::Move(2)));
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn read_moves<G: Notation>(
    game: &G,
    start: &G::Position,
    text: &str,
    budget: &Budget,
) -> Result<Vec<G::Move>> {
    game.check_position(start)?;
    let mut reader = Reader::new(game, start.clone(), budget)?;
    reader.read(text)?;
    Ok(reader.replay.legal()?.steps.into_owned())
}

/// A replay that grows from text, within a budget.
pub(crate) struct Reader<'a, G: Notation> {
    pub(crate) replay: Replay<'a, G>,
    pub(crate) memory: Reservation,
    budget: &'a Budget,
}

impl<'a, G: Notation> Reader<'a, G> {
    /// The budget is asked once in this many steps, so a list that a person wrote is always read.
    pub(crate) const BATCH: usize = 1 << 14;

    pub(crate) fn new(game: &'a G, start: G::Position, budget: &'a Budget) -> Result<Self> {
        let (reached, steps) = (start.clone(), Cow::Owned(Vec::new()));
        let replay = Replay { game, start, steps, reached, illegal: None };
        Ok(Self { replay, memory: budget.reserve(0)?, budget })
    }

    /// Plays the moves in `text` for as long as they are legal.
    pub(crate) fn read(&mut self, text: &str) -> Result<()> {
        let (game, start) = (self.replay.game, self.replay.start.clone());
        let is_move = |word: &str| game.read_move(&start, word).is_ok();
        let read = each_move(text, &is_move, &mut |words| {
            game.split_move(words).try_for_each(|step| self.push(&step))
        });
        match read {
            Err(Error::Illegal(reason)) => self.replay.illegal = Some(reason),
            read => read?,
        }
        Ok(())
    }

    fn push(&mut self, text: &str) -> Result<()> {
        let Replay { game, steps, reached, .. } = &mut self.replay;
        if steps.len() == MAX_STEPS {
            let max = grouped(MAX_STEPS);
            return Err(Error::input(format!("a list may have {max} moves at most")));
        }
        let quoting = |error| match error {
            Error::Illegal(_) => Error::within(error, quoted(text)),
            other => other,
        };
        let step = game.read_move(reached, text).map_err(quoting)?;
        game.play(reached, &step).map_err(quoting)?;
        steps.to_mut().push(step);
        if steps.len().is_multiple_of(Self::BATCH) {
            self.budget.check()?;
            // The text that each was read from is held too.
            let bytes = steps.len() * (size_of::<G::Move>() + 2 * (text.len() + 1));
            self.memory.grow_to(bytes, self.budget)?;
        }
        Ok(())
    }
}
