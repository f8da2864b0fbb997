//! Breadth-first search backwards from the goals.

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::Meter;
use super::predecessors::{Predecessors, confirmation_limit};
use crate::error::or_limit;
use crate::{Budget, Distances, Limit, Puzzle, Result, Sample};

/// Every solvable position within `distances` (or at any distance), nearest first; or `None` once
/// there are more than `most`.
///
/// Without [exact predecessors](Puzzle::has_exact_predecessors), the distances are given only if
/// they could be confirmed, and positions that no goal leads to are missed. A warning says so.
///
/// # Errors
/// [`Error::Stopped`](crate::Error::Stopped) when the budget runs out, and
/// [`Error::Illegal`](crate::Error::Illegal) if a predecessor is none.
///
/// ```
/// use knobel::tiles::{Goal, Tiles};
/// use knobel::{Budget, search};
///
/// let tiles = Tiles::new(Goal::BlankLast.on("2x3".parse()?));
/// let hardest = search::positions_at(&tiles, Some(&"21".parse()?), 100, &Budget::default())?;
/// assert_eq!(hardest.unwrap().len(), 1);
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn positions_at<P: Puzzle>(
    puzzle: &P,
    distances: Option<&Distances>,
    most: usize,
    budget: &Budget,
) -> Result<Option<Vec<Sample<P>>>> {
    let Some(mut search) = Backward::new(puzzle, budget)? else { return Ok(Some(Vec::new())) };
    let mut found = Vec::new();
    loop {
        let Backward { layer, depth, .. } = &search;
        let distance = BigUint::from(*depth);
        if distances.is_none_or(|distances| *distances.least() <= distance) {
            found.extend(layer.iter().map(|position| (position.clone(), Some((*depth).into()))));
        }
        if found.len() > most {
            return Ok(None);
        }
        if layer.is_empty() || distances.is_some_and(|distances| *distances.most() == distance) {
            break;
        }
        search.advance(usize::MAX)?;
    }
    if search.predecessors.were_guessed() {
        budget.warn(format_args!(
            "the positions were listed on the guess that every move can be taken back; if one \
             cannot, some may be missing"
        ));
    }
    if !search.confirm()? {
        for (_, distance) in &mut found {
            *distance = None;
        }
    }
    Ok(Some(found))
}

/// The solvable positions that are nearest to a goal.
pub(crate) struct Nearest<'a, P: Puzzle> {
    /// Each with its distance, nearest first.
    pub positions: Vec<(P::Position, usize)>,
    /// Whether it is proved that there are no others.
    pub is_complete: bool,
    _memory: Option<Meter<'a>>,
}

/// Whole layers from the goals, of at most `most` positions together. A limit leaves those that
/// are finished.
pub(crate) fn nearest<'a, P: Puzzle>(
    puzzle: &'a P,
    most: usize,
    budget: &'a Budget,
) -> Result<Nearest<'a, P>> {
    let mut found = Nearest { positions: Vec::new(), is_complete: false, _memory: None };
    if !puzzle.has_exact_predecessors() || puzzle.goal_count() > most {
        return Ok(found);
    }
    let Ok(Some(mut search)) = or_limit(Backward::new(puzzle, budget))? else { return Ok(found) };
    loop {
        found.positions.extend(search.layer.iter().map(|it| (it.clone(), search.depth)));
        found.is_complete = search.layer.is_empty();
        if found.is_complete || or_limit(search.advance(most))?.is_err() {
            return Ok(Nearest { _memory: Some(search.meter), ..found });
        }
    }
}

struct Backward<'a, P: Puzzle> {
    meter: Meter<'a>,
    predecessors: Predecessors<'a, P>,
    seen: FxHashSet<P::Position>,
    layer: Vec<P::Position>,
    depth: usize,
}

impl<'a, P: Puzzle> Backward<'a, P> {
    /// A search whose first layer is the goals, if there are any.
    fn new(puzzle: &'a P, budget: &'a Budget) -> Result<Option<Self>> {
        let layer = puzzle.goals();
        let Some(goal) = layer.first() else { return Ok(None) };
        Ok(Some(Self {
            meter: Meter::new(puzzle, goal, budget)?,
            predecessors: Predecessors::new(puzzle),
            seen: layer.iter().cloned().collect(),
            layer,
            depth: 0,
        }))
    }

    /// Goes on to the next layer, unless that takes more than `max_seen` positions in all.
    fn advance(&mut self, max_seen: usize) -> Result<()> {
        for position in std::mem::take(&mut self.layer) {
            for before in self.predecessors.of(&position) {
                if !self.predecessors.are_exact() {
                    self.predecessors.step(&before, &position)?;
                }
                if self.seen.insert(before.clone()) {
                    self.meter.store()?;
                    self.layer.push(before);
                }
            }
            if self.seen.len() > max_seen {
                return Err(Limit::Nodes.into());
            }
        }
        self.depth += 1;
        Ok(())
    }

    /// Whether the distances so far are proved. A shorter way from depth d would need a one-way
    /// move within its fewer than d steps, so from a depth below 2d, and `advance` refuses those.
    fn confirm(&mut self) -> Result<bool> {
        let (max_depth, max_seen) = (2 * self.depth, confirmation_limit(self.seen.len()));
        while !self.predecessors.are_exact() && !self.layer.is_empty() && self.depth < max_depth {
            if or_limit(self.advance(max_seen))?.is_err() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
