//! `random`: distinct winnable positions, at a chosen distance if asked.

use rustc_hash::FxHashSet;

use crate::error::or_limit;
use crate::model::rules::check_players;
use crate::text::{counted, grouped};
use crate::{Budget, Distances, Error, Limit, Players, Result, Rng, Rules, Sample, Sampler};

pub(crate) const MAX_POSITIONS: usize = 1_000_000;
/// After this many misses in a row, it is time to ask whether there are enough positions at all.
const MISSES_BEFORE_LISTING: usize = 50;
/// After this many, the positions are too rare to find and too many to list.
const MAX_MISSES: usize = 100_000;

/// The options of [`random`]. The default draws one position, at any distance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RandomOptions {
    count: usize,
    distances: Option<Distances>,
    seed: Option<u64>,
    /// What the caller will keep for each position besides.
    pub(crate) extra_bytes: usize,
}

impl Default for RandomOptions {
    fn default() -> Self {
        Self { count: 1, distances: None, seed: None, extra_bytes: 0 }
    }
}

impl RandomOptions {
    /// Sets how many to draw, a million at most.
    #[must_use]
    pub fn with_count(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// Sets how many steps their shortest solutions take: a number, or a range such as `10..=14`.
    #[must_use]
    pub fn with_distance(self, distances: impl Into<Distances>) -> Self {
        Self { distances: Some(distances.into()), ..self }
    }

    /// Draws the same positions every time, on every platform.
    #[must_use]
    pub fn with_seed(self, seed: impl Into<Option<u64>>) -> Self {
        Self { seed: seed.into(), ..self }
    }
}

/// Positions drawn at random.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Samples<G: Rules> {
    /// Distinct winnable positions, each with its distance where that is known.
    pub positions: Vec<Sample<G>>,
    /// Why there are fewer than were asked for, if there are.
    pub limit: Option<Limit>,
}

/// Draws winnable positions on the same board as `like`.
///
/// # Errors
/// If there are fewer such positions than were asked for. The message says how many there are.
///
/// ```
/// use knobel::Budget;
/// use knobel::tiles::{Goal, Tiles};
/// use knobel::verbs::{self, RandomOptions};
///
/// let goal = Goal::BlankLast.on("3x3".parse()?);
/// let options = RandomOptions::default().with_count(20).with_distance(12).with_seed(1);
/// let drawn = verbs::random(&Tiles::new(goal.clone()), &goal, &options, &Budget::default())?;
/// assert_eq!(drawn.positions.len(), 20);
/// assert!(drawn.positions.iter().all(|(_, distance)| *distance == Some(12.into())));
/// # Ok::<(), knobel::Error>(())
/// ```
pub fn random<G: Sampler>(
    game: &G,
    like: &G::Position,
    options: &RandomOptions,
    budget: &Budget,
) -> Result<Samples<G>> {
    game.check_position(like)?;
    if let Some(distances) = &options.distances {
        let checked =
            check_players::<G>("a distance", Players::One).and_then(|()| distances.check());
        checked.map_err(|error| error.in_setting("distance"))?;
    }
    let mut draw = Draw {
        game,
        like,
        distances: options.distances.as_ref(),
        wanted: super::check_range("count", options.count, 1..=MAX_POSITIONS)?,
        rng: super::rng(options.seed),
        seen: FxHashSet::default(),
        positions: Vec::new(),
    };
    // A position is held twice, in the list and in the set.
    let bytes_each = 256 + 2 * game.position_bytes(like) + options.extra_bytes;
    let limit = or_limit(draw.fill(bytes_each, budget))?.err();
    Ok(Samples { positions: draw.positions, limit })
}

struct Draw<'a, G: Sampler> {
    game: &'a G,
    like: &'a G::Position,
    distances: Option<&'a Distances>,
    wanted: usize,
    rng: Rng,
    seen: FxHashSet<G::Position>,
    positions: Vec<Sample<G>>,
}

impl<G: Sampler> Draw<'_, G> {
    fn fill(&mut self, bytes_each: usize, budget: &Budget) -> Result<()> {
        let mut memory = budget.reserve(0)?;
        let (mut misses, mut counted_all) = (0, false);
        while self.positions.len() < self.wanted {
            budget.check()?;
            memory.grow_to((self.positions.len() + 1) * bytes_each, budget)?;
            let (done, total) = (self.positions.len() as u64, self.wanted as u64);
            budget.progress_at(done, total, format_args!("drawn {done} of {total}"));
            let sample = self.game.sample(self.like, self.distances, &mut self.rng, budget)?;
            misses = if sample.is_some_and(|sample| self.keep(sample)) { 0 } else { misses + 1 };
            if misses == MISSES_BEFORE_LISTING && !counted_all {
                counted_all = true;
                self.finish_from_population(budget)?;
            } else if misses == MAX_MISSES {
                return Err(Limit::Effort.into());
            }
        }
        Ok(())
    }

    /// Takes the rest from the list of all such positions, if that list is short enough to make.
    fn finish_from_population(&mut self, budget: &Budget) -> Result<()> {
        let most = MAX_POSITIONS.max(4 * self.wanted);
        let Some(mut all) = self.game.population(self.like, self.distances, most, budget)? else {
            return Ok(());
        };
        if all.len() < self.wanted {
            return Err(self.too_few(all.len()));
        }
        self.rng.shuffle(&mut all);
        for sample in all {
            if self.positions.len() < self.wanted {
                self.keep(sample);
            }
        }
        Ok(())
    }

    fn keep(&mut self, (position, distance): Sample<G>) -> bool {
        let is_new = self.seen.insert(position.clone());
        if is_new {
            self.positions.push((position, distance));
        }
        is_new
    }

    fn too_few(&self, exist: usize) -> Error {
        let place =
            self.distances.map(|distances| format!(" at distance {distances}")).unwrap_or_default();
        let (verb, only) =
            (if exist == 1 { "is" } else { "are" }, if exist == 0 { "" } else { "only " });
        let (exist, wanted) = (counted(exist, "winnable position"), grouped(self.wanted));
        Error::input(format!("there {verb} {only}{exist}{place}, and `count` asks for {wanted}"))
    }
}
