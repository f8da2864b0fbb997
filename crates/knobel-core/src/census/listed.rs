//! The textbook census: each layer is a set of whole positions. It needs no ranks, so it serves
//! any rules at any size, and it is the oracle for the other methods.

use indexmap::IndexSet;

use super::layers::{Layers, MAX_EXAMPLES, Recorder};
use super::space::{Kind, Tally};
use crate::search::Meter;
use crate::{Budget, Result, Rules};

/// Whether a position is the canonical form of its symmetric images.
pub(crate) type IsCanonical<'a, P> = &'a dyn Fn(&P) -> bool;

/// Counts the layers around `start`, to `max_depth` if there is one, by keeping whole positions.
///
/// That takes a hundred bytes or more a position, where a [`Census`](super::Census) takes two bits.
///
/// ```
/// use knobel::Budget;
/// use knobel::census::{Kind, by_listing};
/// use knobel::tiles::{Goal, Tiles};
///
/// let goal = Goal::BlankLast.on("5x5".parse()?);
/// let rules = Tiles::new(goal.clone());
/// let layers = by_listing(&rules, &goal, Kind::Reversible, Some(4), &Budget::default())?;
/// assert_eq!(layers.sizes, [1, 2, 4, 10, 26]);
/// # Ok::<(), knobel::Error>(())
/// ```
///
/// # Errors
/// If the rules refuse a move that they list. A spent budget is reported in the [`Layers`].
pub fn by_listing<R: Rules>(
    rules: &R,
    start: &R::Position,
    kind: Kind,
    max_depth: Option<usize>,
    budget: &Budget,
) -> Result<Layers<R::Position>> {
    rules.check_position(start)?;
    list(rules, start, kind, None, max_depth, budget)
}

/// [`by_listing`], which also counts the canonical positions of each layer.
pub(crate) fn list<R: Rules>(
    rules: &R,
    start: &R::Position,
    kind: Kind,
    is_canonical: Option<IsCanonical<'_, R::Position>>,
    max_depth: Option<usize>,
    budget: &Budget,
) -> Result<Layers<R::Position>> {
    let mut recorder = Recorder::new(max_depth.unwrap_or(usize::MAX), budget)?;
    let mut search = || {
        let mut meter = Meter::new(rules, start, budget)?;
        let mut behind = Layer::default();
        let mut layer = Layer::from_iter([start.clone()]);
        loop {
            let canonical = |position: &&R::Position| is_canonical.is_some_and(|is| is(position));
            let fixed = layer.iter().filter(canonical).count() as u64;
            let examples = layer.iter().take(MAX_EXAMPLES).cloned().collect();
            recorder.push(Tally { positions: layer.len() as u64, fixed }, examples)?;
            if !recorder.wants_more() {
                return Ok(());
            }
            let mut next = Layer::default();
            for position in &layer {
                for step in rules.moves(position) {
                    meter.tick()?;
                    let child = rules.after(position, &step)?;
                    if !behind.contains(&child) && !layer.contains(&child) {
                        meter.hold(behind.len() + layer.len() + next.len() + 1)?;
                        next.insert(child);
                    }
                }
            }
            match kind {
                Kind::Reversible => behind = layer,
                Kind::Directed => behind.extend(layer),
                Kind::Graded => {}
            }
            layer = next;
        }
    };
    let ended = search();
    recorder.close(ended, is_canonical.map(|_| 1))
}

type Layer<P> = IndexSet<P, rustc_hash::FxBuildHasher>;
