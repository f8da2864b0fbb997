//! `census`: how many positions lie at each distance.

use crate::census::{self, Census, Estimate, Layers, Strategy};
use crate::{Budget, Error, Playable, Result};

const NO_RANKS: &str = "these positions have no ranks of 64 bits, so their census can only list \
                        them in memory, as far as `max_depth` or the memory limit allows";

/// The options of [`census`](census()). The default counts every layer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CensusOptions {
    max_depth: Option<usize>,
}

impl CensusOptions {
    /// Stops after the positions at this distance.
    #[must_use]
    pub fn with_max_depth(self, max_depth: impl Into<Option<usize>>) -> Self {
        Self { max_depth: max_depth.into() }
    }
}

/// Counts the positions at each distance from `start`: in memory, or on disk and across machines
/// if the budget has a [work directory](Budget::with_work_dir) and a [cluster](Budget::with_cluster).
///
/// # Errors
/// If the position does not belong to these rules, or the work directory cannot be used.
///
/// ```
/// use knobel::Budget;
/// use knobel::tiles::{Goal, Tiles};
/// use knobel::verbs::{self, CensusOptions};
///
/// let goal = Goal::BlankLast.on("3x3".parse()?);
/// let (options, budget) = (CensusOptions::default(), Budget::default());
/// let layers = verbs::census(&Tiles::new(goal.clone()), &goal, &options, &budget)?;
/// assert_eq!((layers.total(), layers.radius()), (181_440, Some(31)));
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn census<G: Playable>(
    game: &G,
    start: &G::Position,
    options: &CensusOptions,
    budget: &Budget,
) -> Result<Layers<G::Position>> {
    game.check_position(start)?;
    match game.census(start).0 {
        Strategy::Numbered(space) => {
            let mut census = Census::new(&*space);
            if let Some(depth) = options.max_depth {
                census = census.with_max_depth(depth);
            }
            Ok(census.run(budget)?.map(|rank| space.position(rank)))
        }
        Strategy::Listed(..) if budget.work_dir().is_some() => {
            Err(Error::input(NO_RANKS).in_setting("work_dir"))
        }
        Strategy::Listed(kind, canonical) => {
            census::list(game, start, kind, canonical.as_deref(), options.max_depth, budget)
        }
    }
}

/// The memory and disk that a complete [`census`](census()) would need.
///
/// # Errors
/// If the position does not belong to these rules, or they have no ranks of 64 bits.
pub fn estimate_census<G: Playable>(game: &G, start: &G::Position) -> Result<Estimate> {
    game.check_position(start)?;
    match game.census(start).0 {
        Strategy::Numbered(space) => Ok(Census::new(&*space).estimate()),
        Strategy::Listed(..) => Err(Error::input(NO_RANKS)),
    }
}
