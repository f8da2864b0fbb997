//! Reading and writing heaps and moves.

use knobel_core::answer::Fields;
use knobel_core::scene::{Gesture, Grip, Scene};
use knobel_core::text::is_number;
use knobel_core::{Error, Notation, Result};
use serde_json::{Value as Json, json};

use super::{explain, sticks};
use crate::model::{Convention, Move, Position};
use crate::solve::game::Nim;

fn number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| is_number(text))
}

/// Reads `2:3`, `2:3=4+5`, `2=4+5` or `1:3+2:3`. With one heap, its number may be left out.
/// The sticks themselves are `2@5..7`, and the cut between two of them `2@4/5`.
fn read_move(text: &str, position: &Position, first: usize) -> Option<Move> {
    let index = |text: &str| usize::try_from(number(text)?).ok()?.checked_sub(first);
    let take = |text: &str| match text.split_once(':') {
        Some((heap, take)) => Some((index(heap)?, number(take)?)),
        None => Some((0, number(text)?)).filter(|_| position.heaps().len() == 1),
    };
    let on_one_heap = |text: &str| {
        let Some((heap, chosen)) = text.split_once('@') else {
            return take(text).map(|(heap, take)| Move::new(heap, take));
        };
        let heap = index(heap)?;
        read_sticks(chosen, heap, *position.heaps().get(heap)?)
    };
    let Some((taken, parts)) = text.split_once('=') else {
        if !text.contains('+') {
            return on_one_heap(text);
        }
        let part = |text| match on_one_heap(text)? {
            Move::Take { heap, take } => Some((heap, take)),
            _ => None,
        };
        return text.split('+').map(part).collect::<Option<_>>().map(Move::taking);
    };
    let (heap, take) = if taken.contains(':') { take(taken)? } else { (index(taken)?, 0) };
    let (one, other) = parts.split_once('+')?;
    Some(Move::Split { heap, take, parts: [number(one)?, number(other)?] })
}

/// Reads `5..7` or `4/5` on a heap of `size`.
fn read_sticks(text: &str, heap: usize, size: u64) -> Option<Move> {
    let (one, last) = text.split_once("..").or_else(|| text.split_once('/'))?;
    let (one, last) = (number(one)?, number(last)?);
    let (distance, after) = (last.checked_sub(one)?, size.checked_sub(last)?);
    if text.contains('/') {
        return (distance == 1).then(|| Move::split(heap, size, 0, one));
    }
    Some(match (one.checked_sub(1)?, after) {
        (0, _) | (_, 0) => Move::new(heap, distance + 1),
        (before, _) => Move::split(heap, size, distance + 1, before),
    })
}

impl Notation for Nim {
    fn write_position(&self, position: &Position) -> String {
        position.to_string()
    }

    fn settings(&self) -> Fields {
        let mut settings = Fields::from_iter([
            ("rule".to_owned(), json!(self.rule.to_string())),
            ("misere".to_owned(), json!(self.convention == Convention::Misere)),
        ]);
        if self.first_heap == 0 {
            settings.insert("notation".to_owned(), json!("from0"));
        }
        settings
    }

    fn describe(&self, _position: &Position) -> String {
        explain::game(&self.rule, self.convention)
    }

    fn write_move(&self, step: &Move) -> String {
        step.written(self.first_heap)
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move> {
        read_move(text, position, self.first_heap).ok_or_else(|| {
            let more = explain::example_move(&self.rule)
                .map(|example| format!("; {example}"))
                .unwrap_or_default();
            Error::illegal(format!(
                "a move is a heap's number, from {}, and how many to take, as in 2:3{more}",
                self.first_heap
            ))
        })
    }

    fn scene(&self, position: &Position) -> Scene {
        sticks::scene(position, self.first_heap)
    }

    fn follow(&self, scene: &mut Scene, start: &Position, steps: &[Move]) {
        sticks::follow(scene, start, steps);
    }

    fn gesture(&self, scene: &Scene, position: &Position, step: &Move) -> Gesture {
        sticks::gesture(scene, position, step)
    }

    fn mirror_gesture(
        &self,
        scene: &Scene,
        position: &Position,
        step: &Move,
    ) -> Option<(Move, Gesture)> {
        sticks::mirror(&self.rule, scene, position, step)
    }

    fn grip(&self) -> Option<Grip> {
        Some(sticks::grip(&self.rule))
    }

    /// The sizes, as strings because they can pass 2^53.
    fn write_after(&self, position: &Position) -> Json {
        position.heaps().iter().map(u64::to_string).collect()
    }
}
