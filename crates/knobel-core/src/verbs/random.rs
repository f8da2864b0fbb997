//! `random`: distinct winnable positions, at a chosen distance if asked.

use rustc_hash::FxHashSet;

use super::SEED;
use crate::answer::{Drawn, Finding};
use crate::model::error::or_limit;
use crate::plugin::notation::reserve_board;
use crate::text::{counted, grouped};
use crate::{
    Answer, Budget, Distances, Error, Limit, Playable, Request, Result, Rng, Sample, Setting,
    Takes, Verb,
};

const COUNT: Setting =
    Setting::new("count", Takes::Value("N"), "How many positions to draw [default: 1]");
const DISTANCE: Setting = Setting::new(
    "distance",
    Takes::Value("D|A..B"),
    "How many moves their shortest solutions should take",
);

const HELP: &str = "Draw distinct winnable positions like the given one, one a line";
pub(super) const FOR_ONE: Verb =
    Verb::new("random", HELP, &[SEED, COUNT, DISTANCE]).position_optional();
pub(super) const FOR_TWO: Verb = Verb::new("random", HELP, &[SEED, COUNT]).position_optional();

const MAX_POSITIONS: usize = 1_000_000;
/// After this many misses in a row, it is time to ask whether there are enough positions at all.
const PATIENCE: usize = 50;
/// After this many, the positions are too rare to find and too many to list.
const DESPAIR: usize = 100_000;

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let (game, like) = G::read_pattern(request, budget)?;
    let _board_memory = reserve_board(&game, budget)?;
    let mut draw = Draw {
        game: &game,
        like: &like,
        distances: request.read(&DISTANCE, str::parse)?,
        wanted: request.number(&COUNT, 1..=MAX_POSITIONS)?.unwrap_or(1),
        rng: super::rng(request)?,
        seen: FxHashSet::default(),
        positions: Vec::new(),
    };
    let limit = or_limit(draw.fill(budget))?.err();
    Ok(Answer { limit, ..Answer::new(&game, &like, Finding::Drawn { positions: draw.positions }) })
}

struct Draw<'a, G: Playable> {
    game: &'a G,
    like: &'a G::Position,
    distances: Option<Distances>,
    wanted: usize,
    rng: Rng,
    seen: FxHashSet<G::Position>,
    positions: Vec<Drawn>,
}

impl<G: Playable> Draw<'_, G> {
    fn fill(&mut self, budget: &Budget) -> Result<()> {
        let bytes_each =
            256 + self.game.position_bytes(self.like) + self.game.write_position(self.like).len();
        let mut memory = budget.reserve(0)?;
        let (mut misses, mut counted_all) = (0, false);
        while self.positions.len() < self.wanted {
            budget.check()?;
            memory.grow_to((self.positions.len() + 1) * bytes_each, budget)?;
            budget.progress(format_args!("drawn {} of {}", self.positions.len(), self.wanted));
            let sample =
                self.game.sample(self.like, self.distances.as_ref(), &mut self.rng, budget)?;
            misses = if sample.is_some_and(|sample| self.keep(sample)) { 0 } else { misses + 1 };
            if misses == PATIENCE && !counted_all {
                counted_all = true;
                self.finish_from_population(budget)?;
            } else if misses == DESPAIR {
                return Err(Limit::Effort.into());
            }
        }
        Ok(())
    }

    /// Takes the rest from the list of all such positions, if that list is short enough to make.
    fn finish_from_population(&mut self, budget: &Budget) -> Result<()> {
        let most = MAX_POSITIONS.max(4 * self.wanted);
        let Some(mut all) =
            self.game.population(self.like, self.distances.as_ref(), most, budget)?
        else {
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
        let written = self.game.write_position(&position);
        let is_new = self.seen.insert(position);
        if is_new {
            self.positions.push(Drawn { position: written, distance });
        }
        is_new
    }

    fn too_few(&self, exist: usize) -> Error {
        let place = self
            .distances
            .as_ref()
            .map(|distances| format!(" at distance {distances}"))
            .unwrap_or_default();
        let (verb, only) =
            (if exist == 1 { "is" } else { "are" }, if exist == 0 { "" } else { "only " });
        let (exist, wanted) = (counted(exist, "winnable position"), grouped(self.wanted));
        Error::input(format!("there {verb} {only}{exist}{place}, and `count` asks for {wanted}"))
    }
}
