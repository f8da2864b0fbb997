//! Hanoi's settings, and how a request becomes a puzzle.

use knobel_core::census::Method;
use knobel_core::search::Toolkit;
use knobel_core::{
    About, Budget, Error, Example, Opening, Playable, Request, Result, Rng, Rules, Setting, Takes,
};

use super::parse;
use crate::census;
use crate::model::{Hanoi, Labels, MAX_PEGS, PEG_COUNTS, Position, Variant};

const POSITION_HELP: &str = "Give a number of discs (a tower on peg A), a peg for each disc from \
    the smallest (BBA), or the stacks from the bottom up ('3/2 1/')";

const TO: Setting = Setting::new(
    "to",
    Takes::Value("GOAL"),
    "A peg, or any position [default: a tower on the last peg]",
)
.also(&["goal"]);
const PEG_COUNT: Setting = Setting::new(
    "pegs",
    Takes::Value("P"),
    "The number of pegs, up to 8 [default: 3, or one for each stack]",
);
const VARIANT: Setting = Setting::new(
    "variant",
    Takes::Value("classic|cyclic|linear"),
    "Whether a disc may go to any peg, only to the next, or only to a neighbour [default: classic]",
);
const NOTATION: Setting = Setting::new(
    "notation",
    Takes::Value("letters|from0|from1"),
    "What moves call the pegs [default: letters]",
);

const EXAMPLES: &[Example] = &[
    Example::new("solve", "4", &[("steps", "true")]),
    Example::new("solve", "BBA", &[("to", "AAB")]),
    Example::new("solve", "64", &[("skip", "1000000000"), ("take", "10")]),
    Example::new("solve", "30", &[("pegs", "4")]),
    Example::new("solve", "CCAB", &[("to", "ABBA"), ("variant", "cyclic")]),
    Example::new("compare", "4", &[("heuristic", "all")]),
    Example::new("verify", "2", &[("moves", "A-B A-C B-C"), ("grade", "true")]),
    Example::new("census", "8", &[("pegs", "4")]),
    Example::new("census", "5", &[("variant", "cyclic")]),
    Example::new("random", "6", &[("distance", "20..30"), ("count", "5"), ("seed", "1")]),
];

impl Playable for Hanoi {
    const ABOUT: About = About::new("hanoi", "The Tower of Hanoi", POSITION_HELP)
        .with_settings(&[TO, PEG_COUNT, VARIANT, NOTATION])
        .with_examples(&["analyze '3/2 1/'", "hint CCBA", "graph 3", "play 5"], EXAMPLES);

    const TOOLKIT: Toolkit<Self> = Toolkit::of_puzzle(Self::HEURISTICS);

    fn read(request: &Request, budget: &Budget) -> Result<(Self, Position)> {
        let variants = Variant::ALL.map(|variant| (variant.name(), variant));
        let variant = request.choice(&VARIANT, &variants)?.unwrap_or(Variant::Classic);
        let labels = request.choice(&NOTATION, &Labels::NAMES)?.unwrap_or(Labels::Letters);
        let pegs = request.number(&PEG_COUNT, PEG_COUNTS)?;
        let (start, start_stacks) = parse::read(&request.position, pegs, budget)?;
        let discs = start.pegs.len();
        let (goal, goal_stacks) = request
            .read(&TO, |written| match tower_goal(written.trim(), discs, labels)? {
                Some(tower) => Ok((tower, 0)),
                None => parse::read(written, pegs, budget),
            })?
            .unzip();
        let stacks = start_stacks.max(goal_stacks.unwrap_or(0));
        let pegs = pegs.unwrap_or(stacks.max(3));
        let goal = goal.map_or_else(|| Position::tower(discs, pegs - 1), Ok)?;
        let hanoi = Self { labels, ..Self::new(goal).with_pegs(pegs)?.with_variant(variant) };
        hanoi.check_position(&start)?;
        Ok((hanoi, start))
    }

    fn census(&self, start: &Position) -> Method<Position> {
        census::method(self, start)
    }

    fn opening(_request: &Request, _rng: &mut Rng) -> Result<Opening> {
        Ok("4".into())
    }
}

/// The goal that one peg's name stands for, if that is what is written.
fn tower_goal(written: &str, discs: usize, labels: Labels) -> Result<Option<Position>> {
    if written.len() != 1 {
        return Ok(None);
    }
    match labels.peg(written)?.filter(|&peg| peg < MAX_PEGS) {
        Some(peg) => Position::tower(discs, peg).map(Some),
        None => Err(Error::input(format!("there is no peg {written}"))),
    }
}
