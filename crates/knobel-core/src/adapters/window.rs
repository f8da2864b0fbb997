//! Which part of a solution an answer lists, and the positions along it.

use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::history::{History, WRITTEN_BYTES};
use crate::answer::{MoveList, Presentation, PuzzleSolution, Step};
use crate::model::notation::is_drawn;
use crate::model::outcome::unrolled;
use crate::model::rules::chains;
use crate::scene::Scene;
use crate::text::{big_number, counted};
use crate::{Budget, Count, Limit, Notation, Request, Result, Setting, Solution, Takes};

pub(super) const STEPS: Setting =
    Setting::new("steps", Takes::Nothing, "Show the position after each move");
pub(super) const SKIP: Setting =
    Setting::new("skip", Takes::Value("K"), "Leave out the first K moves");
pub(super) const TAKE: Setting = Setting::new(
    "take",
    Takes::Value("M|all"),
    "List at most M moves, or with `all` M solutions [default: all, or 100 if there are over a million]",
);

/// Without `take`, a longer list than this is cut to [`SAMPLE`] moves.
const LONGEST_UNASKED: usize = 1_000_000;
const SAMPLE: usize = 100;
/// A longer part of a route is streamed rather than stored.
pub(super) const LONGEST_STORED: usize = 10_000;
/// Steps are drawn until their scenes hold this many cells and pieces.
const MAX_DRAWN: usize = 1_000_000;
/// So many moves, or cells and pieces, are given whatever the budget says: a search that was
/// stopped should still show what it found.
const ALWAYS_GIVEN: usize = 1 << 14;
/// A cell or a piece, with its share of the written position and of a picture.
const DRAWN_BYTES: usize = 160;

pub(super) struct Window {
    skip: BigUint,
    pub(super) take: Option<usize>,
    pub(super) steps: bool,
}

/// The moves in a window, with the position before them.
struct Segment<G: Notation> {
    from: G::Position,
    /// How many moves come before the window.
    skip: BigUint,
    /// The steps of a stored solution that come before the window.
    skipped: Vec<G::Move>,
    steps: Vec<G::Move>,
}

impl Window {
    pub(super) fn read(request: &Request) -> Result<Self> {
        let take = request.read(&TAKE, |text| {
            let all = text.trim().eq_ignore_ascii_case("all");
            Ok(if all { usize::MAX } else { big_number(text)?.to_usize().unwrap_or(usize::MAX) })
        })?;
        Ok(Self {
            skip: request.read(&SKIP, big_number)?.unwrap_or_default(),
            take,
            steps: request.is_on(&STEPS)?,
        })
    }

    /// Fills in the length and the moves of a solution from the end of `history`. Returns the
    /// limit that cut them short, if one did.
    pub(super) fn list<G: Notation>(
        &self,
        game: &G,
        history: &History<'_, G>,
        solution: &Solution<G>,
        found: &mut PuzzleSolution,
        presentation: &mut Presentation,
        budget: &Budget,
    ) -> Result<Option<Limit>> {
        let length = solution.length(game);
        let skip = (&self.skip).min(length.value());
        let left = (length.value() - skip).to_usize().unwrap_or(usize::MAX);
        let take =
            self.take.unwrap_or(if left > LONGEST_UNASKED { SAMPLE } else { left }).min(left);
        found.truncated =
            BigUint::from(take) < *length.value() && (take < usize::MAX || !skip.is_zero());
        found.skip = (!skip.is_zero()).then(|| length.alike(skip.clone()));

        let (mut limit, mut memory) = (None, budget.reserve(0)?);
        let mut segment = Segment::of(game, &history.reached, solution, skip, take)?;
        if !skip.is_zero() {
            let steps = if G::CHAINS { segment.skipped.len().into() } else { skip.clone() };
            presentation.resumed = Some((game.write_position(&segment.from), steps));
        }
        if let (Solution::Streamed(route), true) = (solution, take > LONGEST_STORED) {
            found.moves = MoveList::streamed(game.clone(), Arc::clone(route), skip.clone(), take);
        } else {
            let (mut moves, mut listed) = (Vec::new(), 0);
            for chain in chains(game, &segment.steps) {
                if moves.len() % ALWAYS_GIVEN == ALWAYS_GIVEN - 1 {
                    let bytes = 2 * moves.len() * WRITTEN_BYTES;
                    limit = budget.check().and_then(|()| memory.grow_to(bytes, budget)).err();
                    if limit.is_some() {
                        found.truncated = true;
                        break;
                    }
                }
                if presentation.narration.len() == moves.len() {
                    presentation.narration.extend(game.narrate(chain));
                }
                moves.push(game.write_chain(chain));
                listed += chain.len();
            }
            segment.steps.truncate(listed);
            found.moves = moves.into();
        }
        if self.steps {
            let stopped;
            (found.steps, presentation.frames, stopped) = segment.draw(game, history, budget)?;
            limit = limit.or(stopped);
            let drawn = found.steps.last().map_or(0, |step| step.number);
            if !is_drawn(game) {
                budget.warn(format_args!("the board is too large to draw"));
            } else if drawn < take {
                let drawn = counted(drawn, "move");
                budget.warn(format_args!("only {drawn} are drawn; `skip` goes on from there"));
            }
        }
        presentation.step_count = solution.steps().to_usize().filter(|_| G::CHAINS);
        found.length = Some(length);
        Ok(limit)
    }
}

/// Steps, the scene after each, and the limit that left some out.
type Frames = (Vec<Step>, Vec<Scene>, Option<Limit>);

/// The frames of `steps`, which go on from the end of `history`.
pub(super) fn draw_line<G: Notation>(
    game: &G,
    history: &History<'_, G>,
    steps: Vec<G::Move>,
    budget: &Budget,
) -> Result<Frames> {
    Segment { from: history.reached.clone(), skip: BigUint::ZERO, skipped: Vec::new(), steps }
        .draw(game, history, budget)
}

impl<G: Notation> Segment<G> {
    fn of(
        game: &G,
        start: &G::Position,
        solution: &Solution<G>,
        skip: &BigUint,
        take: usize,
    ) -> Result<Self> {
        match solution {
            Solution::Listed(steps) => {
                let mut moves = chains(game, steps);
                let count = skip.to_usize().unwrap_or(usize::MAX);
                let skipped: Vec<_> = moves.by_ref().take(count).flatten().cloned().collect();
                let mut from = start.clone();
                skipped.iter().try_for_each(|step| game.play(&mut from, step))?;
                let steps = moves.take(take).flatten().cloned().collect();
                Ok(Self { from, skip: skip.clone(), skipped, steps })
            }
            Solution::Streamed(route) => {
                let steps = unrolled(route.runs(skip)).take(take.min(LONGEST_STORED)).collect();
                let from = route.position_after(skip);
                Ok(Self { from, skip: skip.clone(), skipped: Vec::new(), steps })
            }
        }
    }

    fn draw(&self, game: &G, history: &History<'_, G>, budget: &Budget) -> Result<Frames> {
        let (mut position, mut so_far) =
            (self.from.clone(), [&history.steps[..], &self.skipped].concat());
        let (mut drawn, mut size) = (Vec::new(), 0);
        let (mut limit, mut memory) = (None, budget.reserve(0)?);
        for (number, chain) in (1..).zip(chains(game, &self.steps)) {
            if size > ALWAYS_GIVEN {
                let bytes = size * DRAWN_BYTES;
                limit = budget.check().and_then(|()| memory.grow_to(bytes, budget)).err();
            }
            if size > MAX_DRAWN || limit.is_some() || !is_drawn(game) {
                break;
            }
            for step in chain {
                game.play(&mut position, step)?;
                so_far.push(step.clone());
                let mut scene = game.scene(&position);
                game.follow(&mut scene, &history.start, &so_far);
                let written = game.write_position(&position);
                size += written.len().max(scene.cells.len() + scene.pieces.len());
                let (in_solution, text) =
                    (Count::number_if_exact(&self.skip + number), game.write_move(step));
                drawn.push((Step { number, in_solution, text, position: written }, scene));
            }
        }
        let (steps, scenes) = drawn.into_iter().unzip();
        Ok((steps, scenes, limit))
    }
}
