//! Why a position cannot be solved, and what could be tried instead.
//!
//! The proofs are tried from the simplest up. Each comes in words, in figures, and as a
//! certificate that a program can check.

mod advice;
mod exhaustion;
mod pagoda;
mod parity;

use knobel_core::answer::Note;
use knobel_core::internal::{is_drawn, list};
use knobel_core::text::counted;
use knobel_core::{Budget, Notation, Outcome, Rules};

use super::strategy::RuledOut;
use crate::model::hole::Hole;
use crate::model::position::Position;
use crate::model::rules::Solitaire;

/// The most figures that a proof draws.
const MAX_FIGURES: usize = 3;
/// The most holes that a sentence names.
const MAX_NAMED: usize = 6;

struct Proof {
    text: String,
    figures: Vec<Note>,
    certificate: serde_json::Value,
}

/// For a position whose class holds none of the finishes.
pub(crate) fn wrong_class(
    rules: &Solitaire,
    position: &Position,
    budget: &Budget,
) -> Outcome<Solitaire> {
    impossible(parity::proof(rules, position), rules, position, budget)
}

/// For a position that may be lost: the answer, if that can be shown without a search.
pub(crate) fn by_pagoda(
    rules: &Solitaire,
    position: &Position,
    budget: &Budget,
) -> Option<Outcome<Solitaire>> {
    let proof = match rules.moves(position).next() {
        None if rules.is_won(position) => return None,
        None => exhaustion::stuck(position),
        Some(_) => pagoda::proof(rules, position, budget)?,
    };
    Some(impossible(proof, rules, position, budget))
}

/// For a position that a table or a search has shown to be lost.
pub(crate) fn lost(
    rules: &Solitaire,
    position: &Position,
    how: RuledOut,
    budget: &Budget,
) -> Outcome<Solitaire> {
    by_pagoda(rules, position, budget).unwrap_or_else(|| {
        impossible(exhaustion::proof(&rules.board, position, how), rules, position, budget)
    })
}

fn impossible(
    proof: Proof,
    rules: &Solitaire,
    position: &Position,
    budget: &Budget,
) -> Outcome<Solitaire> {
    let place = rules.finish().map(|hole| format!(" in {}", rules.name(hole))).unwrap_or_default();
    let outcome = Outcome::unsolvable(format!("No single peg can be left{place}. {}", proof.text))
        .with_field("certificate", proof.certificate);
    let advice = advice::notes(rules, position, budget).into_iter().map(Note::from);
    proof.figures.into_iter().chain(advice).fold(outcome, Outcome::with_note)
}

/// The position, with a label and perhaps a shade on each hole, unless it is too large to draw.
fn figure(
    rules: &Solitaire,
    position: &Position,
    mark: impl Fn(Hole) -> (String, Option<u8>),
) -> Option<Note> {
    let mut scene = is_drawn(rules).then(|| rules.scene(position))?;
    for (cell, (label, shade)) in scene.cells.iter_mut().zip(rules.board.holes().map(mark)) {
        (cell.label, cell.shade) = (Some(label), shade);
    }
    Some(Note::Figure(scene))
}

/// u64 as alternatives in a sentence: "a1, b2 or c3".
fn either(rules: &Solitaire, holes: &[Hole]) -> String {
    let mut named: Vec<_> = holes.iter().take(MAX_NAMED).map(|&hole| rules.name(hole)).collect();
    if holes.len() > MAX_NAMED {
        named.push(counted(holes.len() - MAX_NAMED, "other hole"));
    }
    list(named, "or")
}
