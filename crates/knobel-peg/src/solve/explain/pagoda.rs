//! Proofs by pagoda functions.

use serde_json::{Map, Value as Json, json};

use super::{MAX_FIGURES, Proof, either, figure, parity};
use crate::model::{Hole, Position};
use crate::solve::pagoda::{self, Pagoda};
use crate::solve::problem::Problem;

/// Rules out the finishes that the class leaves open, if a few pagoda functions do.
pub(super) fn proof(problem: Problem) -> Option<Proof> {
    let Problem { rules, board, start, goal, .. } = problem;
    let (open, mut closed) = (goal.finishes(board), rules.goal.finishes(board));
    let pagodas = covering(problem, &open)?;
    closed.retain(|hole| open.binary_search(hole).is_err());

    let mut sentences = Vec::new();
    if !closed.is_empty() {
        sentences.push(format!("Parity allows it only in {}.", either(rules, &open)));
    }
    let figures = if pagodas.len() == 1 { "the figure" } else { "each figure" };
    sentences.push(format!(
        "Weigh the holes as in {figures} (a pagoda function): none weighs more than two that jump \
         into it, so the pegs' total never rises."
    ));
    for ((pagoda, finishes), ordinal) in pagodas.iter().zip(["first", "second", "third"]) {
        let place =
            if pagodas.len() == 1 { "Here".to_owned() } else { format!("In the {ordinal}") };
        let needed = finishes.iter().map(|&hole| pagoda.weight(hole)).min()?;
        let or_more = if finishes.len() == 1 { "" } else { " or more" };
        sentences.push(format!(
            "{place} the total is {}, but a last peg in {} weighs {needed}{or_more}.",
            pagoda.total(start),
            either(rules, finishes)
        ));
    }

    let draw = |(pagoda, _): &(Pagoda, _)| {
        let shade = |hole| start.has_peg(hole).then_some(0);
        figure(problem, |hole| (pagoda.weight(hole).to_string(), shade(hole)))
    };
    let write = |(pagoda, _): &(Pagoda, _)| -> Map<_, Json> {
        let weighed = board.holes().filter(|&hole| pagoda.weight(hole) != 0);
        weighed.map(|hole| (rules.name(hole), pagoda.weight(hole).into())).collect()
    };
    let weights: Vec<_> = pagodas.iter().map(write).collect();
    let sets = parity::named(rules, &parity::even_sets_against(problem, closed));
    Some(Proof {
        text: sentences.join(" "),
        figures: pagodas.iter().filter_map(draw).collect(),
        certificate: json!({ "kind": "pagoda", "weights": weights, "sets": sets }),
    })
}

/// Functions that rule out all of `finishes` between them, each with its share.
fn covering(problem: Problem, finishes: &[Hole]) -> Option<Vec<(Pagoda, Vec<Hole>)>> {
    let Problem { board, start, budget, .. } = problem;
    let end = |&hole: &Hole| Position::occupying(board, [hole]);
    let find = |holes: &[Hole]| {
        budget.check().ok().filter(|()| board.size() <= pagoda::MAX_HOLES)?;
        Pagoda::find(board, start, &holes.iter().map(end).collect::<Vec<_>>())
    };
    let (mut found, mut left) = (Vec::new(), finishes.to_vec());
    while !left.is_empty() && found.len() < MAX_FIGURES {
        let pagoda = find(&left).or_else(|| find(left.get(..1).filter(|_| left.len() > 1)?))?;
        let share = left.extract_if(.., |hole| pagoda.rules_out(start, &end(hole))).collect();
        found.push((pagoda, share));
    }
    (left.is_empty() && !found.is_empty()).then_some(found)
}
