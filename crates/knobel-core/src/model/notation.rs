//! How positions and moves are shown to people and read back.

use std::borrow::Cow;

use super::note::Fields;
use super::scene::{Gesture, Grip, Scene};
use crate::text::in_bytes;
use crate::{Budget, Error, Limit, Reservation, Result, Rules};

/// A game's written and drawn forms.
///
/// ```
/// use knobel::hanoi::{Hanoi, Position};
/// use knobel::{Notation, Rules};
///
/// let (hanoi, start) = (Hanoi::new(Position::tower(3, 2)?), Position::tower(3, 0)?);
/// let step = hanoi.read_move(&start, "A-B")?;
/// assert_eq!(hanoi.write_position(&hanoi.after(&start, &step)?), "BAA");
/// # Ok::<(), knobel::Error>(())
/// ```
pub trait Notation: Rules {
    /// What one step is called, where that is not a move.
    const STEP_NOUN: &'static str = "move";

    /// The position on one line. With the [`settings`](Self::settings), it reads back as itself.
    fn write_position(&self, position: &Self::Position) -> String;

    /// The position as lines that show its board when they are centred in a fixed-width font. By
    /// default a `/` ends a line, and words stand in columns.
    fn write_rows(&self, position: &Self::Position) -> Vec<String> {
        in_columns(&self.write_position(position))
    }

    /// The goal and the rules in force, under the names of the settings that choose them.
    fn settings(&self) -> Fields {
        Fields::new()
    }

    /// The same for people, as one or more sentences.
    fn describe(&self, position: &Self::Position) -> String;

    /// One step, as [`read_move`](Self::read_move) reads it: no spaces, commas or quotes, and
    /// none of the words that phrases are made of, such as "move", "from" or "to".
    fn write_move(&self, step: &Self::Move) -> String;

    /// Several steps that [`continue`](Rules::continues) each other, as one move.
    fn write_chain(&self, steps: &[Self::Move]) -> String {
        steps.iter().map(|step| self.write_move(step)).collect::<Vec<_>>().join(" ")
    }

    /// The same move as a phrase, where players would rather read that.
    fn narrate(&self, _steps: &[Self::Move]) -> Option<String> {
        None
    }

    /// Splits what stands for several steps, such as `d7-d5-f5`, into one text for each.
    ///
    /// Every arrow comes as a dash, a list such as `[1, 0, 2]` with only commas in it, and a line
    /// of two or three words, which some games take for one move, with spaces.
    /// The texts are made as they are asked for, since a short word can stand for millions.
    fn split_move<'a>(&'a self, text: &'a str) -> Box<dyn Iterator<Item = String> + 'a> {
        Box::new(text.split(' ').map(str::to_owned))
    }

    /// How many steps `text` stands for, legal or not, or `None` if it is no way to write a move.
    /// It comes as it does to [`split_move`](Self::split_move).
    ///
    /// This tells an unreadable move from one that breaks a rule, and finds the moves in free text.
    /// A game whose [`read_move`](Self::read_move) checks a rule should override it.
    fn count_steps(&self, position: &Self::Position, text: &str) -> Option<usize> {
        self.split_move(text).try_fold(0, |count, step| match self.read_move(position, &step) {
            Err(Error::Illegal(_)) => None,
            _ => Some(count + 1),
        })
    }

    /// `text` with the game's own names for places that it calls by their part in a game from
    /// `start`, such as "source". It comes as it does to [`split_move`](Self::split_move).
    fn name_places<'a>(&self, _start: &Self::Position, text: &'a str) -> Cow<'a, str> {
        text.into()
    }

    /// Reads one step. Whether it is legal may be left to [`play`](Rules::play).
    ///
    /// # Errors
    /// [`Error::Illegal`] if it is no move here, and
    /// [`Error::Input`] if it could mean two things and a setting must say
    /// which.
    fn read_move(&self, position: &Self::Position, text: &str) -> Result<Self::Move>;

    /// The position, laid out for drawing.
    fn scene(&self, position: &Self::Position) -> Scene;

    /// How many cells a scene has, on a board that can have thousands. Memory is reserved for each,
    /// and a board of over 65,536 is drawn only to be played on.
    fn cells(&self) -> usize {
        0
    }

    /// The goal, where it is one position that a view can show.
    fn goal(&self) -> Option<Self::Position> {
        None
    }

    /// Where a graph should draw the position, if the game's graph has a shape of its own.
    /// Neighbours should be 1 apart.
    fn place(&self, _position: &Self::Position) -> Option<(f64, f64)> {
        None
    }

    /// Gives the pieces of `scene`, which `steps` led to, the ids that they had at `start`. Only a
    /// game whose pieces are all alike needs this: the others know a piece by its number.
    fn follow(&self, _scene: &mut Scene, _start: &Self::Position, _steps: &[Self::Move]) {}

    /// How a legal step is made on `scene`, which shows `position`. By default it can only be typed.
    fn gesture(&self, _scene: &Scene, _position: &Self::Position, _step: &Self::Move) -> Gesture {
        Gesture::default()
    }

    /// The mirror image of a legal step, and how it is made, where [`moves`](Rules::moves) lists
    /// only one of the two.
    fn mirror_gesture(
        &self,
        _scene: &Scene,
        _position: &Self::Position,
        _step: &Self::Move,
    ) -> Option<(Self::Move, Gesture)> {
        None
    }

    /// The shape of the moves, in a game whose cells hold rows of pieces.
    fn grip(&self) -> Option<Grip> {
        None
    }

    /// What a game for two shows beside a winning move, such as the heaps that it leaves.
    fn write_after(&self, position: &Self::Position) -> serde_json::Value {
        self.write_position(position).into()
    }
}

/// Rows of one length, each word as wide as the widest.
fn in_columns(position: &str) -> Vec<String> {
    if !position.contains('/') {
        return vec![position.to_owned()];
    }
    let length = |text: &str| text.chars().count();
    let width = position.split(['/', ' ']).map(length).max().unwrap_or(0);
    let align = |row: &str| {
        let words = row.split(' ').map(|word| " ".repeat(width - length(word)) + word);
        if position.contains(' ') { words.collect::<Vec<_>>().join(" ") } else { row.to_owned() }
    };
    let rows: Vec<String> = position.split('/').map(align).collect();
    let longest = rows.iter().map(|row| length(row)).max().unwrap_or(0);
    rows.into_iter().map(|row| format!("{row}{}", " ".repeat(longest - length(&row)))).collect()
}

const MAX_CELLS_DRAWN: usize = 1 << 16;
/// For two scenes, or for the lists of jumps, images and scores that a large board has instead.
const BYTES_A_CELL: usize = 320;
/// So few cells take less than the process itself.
const FEW_CELLS: usize = 1 << 12;

/// Whether the board is small enough for an answer to draw it.
pub fn is_drawn(game: &impl Notation) -> bool {
    game.cells() <= MAX_CELLS_DRAWN
}

/// Reserves what a large board takes before any search.
///
/// # Errors
/// [`Limit::Memory`].
pub fn reserve_board(game: &impl Notation, budget: &Budget) -> Result<Reservation, Limit> {
    let bytes = game.cells().saturating_sub(FEW_CELLS) * BYTES_A_CELL;
    budget.reserve(bytes).inspect_err(|_| {
        budget.warn(format_args!("the board alone takes about {}", in_bytes(bytes as u128)));
    })
}
