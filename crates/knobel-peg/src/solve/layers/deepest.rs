//! The longest game, by playing every game.

use knobel_core::Limit;

use super::Problem;
use super::layer::Layer;
use super::narrow::Narrow;
use super::space::{Space, Wide};
use super::walk::Walk;
use crate::model::board::Jump;

/// A line that no other outlasts, and the number of positions that can be reached, up to symmetry.
pub(crate) fn deepest(problem: &Problem) -> Result<(Vec<Jump>, usize), Limit> {
    match Narrow::new(problem) {
        Some(space) => deepest_in(&space, problem),
        None => deepest_in(&Wide::new(problem), problem),
    }
}

fn deepest_in<S: Space>(space: &S, problem: &Problem) -> Result<(Vec<Jump>, usize), Limit> {
    let walk = Walk::new(space, problem)?;
    let mut layers = Vec::new();
    let mut layer = walk.begin([problem.start.clone()], &())?;
    while layer.len() > 0 {
        let next = walk.forwards(&layer, |_, ()| true)?;
        layers.push(std::mem::replace(&mut layer, next));
    }
    let end = layers.last().and_then(|layer| layer.iter().next());
    let line = end.map(|(end, ())| walk.retrace(&layers, end, |_, (), _, _| 0));
    Ok((line.unwrap_or_default(), layers.iter().map(Layer::len).sum()))
}
