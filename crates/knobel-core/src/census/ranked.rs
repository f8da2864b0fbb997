//! The short way to a [`Space`]: rules and a rank.

use super::space::{Kind, Numbering, Space, Word};
use crate::Rules;

/// Rules whose positions can be numbered from 0, with few gaps or none.
pub trait Ranking: Rules {
    /// What the moves promise. The default is always right, and the slowest on disk.
    const KIND: Kind = Kind::Directed;

    /// One more than the highest rank.
    fn ranks(&self) -> u64;

    /// A number that no other position has.
    fn rank(&self, position: &Self::Position) -> u64;

    /// The position of a rank.
    fn unrank(&self, rank: u64) -> Self::Position;
}

/// The [`Space`] of a [`Ranking`] and a start. It makes each move of each position in turn.
#[derive(Clone, Debug)]
pub struct Ranked<R> {
    name: String,
    rules: R,
    start: u64,
}

impl<R: Ranking> Ranked<R> {
    /// All that `rules` can reach from `start`. See [`Space::name`] for `name`.
    pub fn new(name: impl Into<String>, rules: R, start: &R::Position) -> Self {
        Self { name: name.into(), start: checked_rank(&rules, start), rules }
    }
}

fn checked_rank<R: Ranking>(rules: &R, position: &R::Position) -> u64 {
    let rank = rules.rank(position);
    assert!(rank < rules.ranks(), "the rank of {position:?} is not below Ranking::ranks");
    rank
}

impl<R: Ranking> Space for Ranked<R> {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn kind(&self) -> Kind {
        R::KIND
    }

    fn words(&self) -> u64 {
        self.rules.ranks().div_ceil(64)
    }

    fn start(&self) -> u64 {
        self.start
    }

    fn expand(&self, words: &[Word], reached: &mut Vec<Word>) {
        let rules = &self.rules;
        let ranks = words.iter().flat_map(|word| word.ranks());
        for position in ranks.filter(|&rank| rank < rules.ranks()).map(|rank| rules.unrank(rank)) {
            let children =
                rules.moves(&position).filter_map(|step| rules.after(&position, &step).ok());
            reached.extend(children.map(|child| Word::of_rank(checked_rank(rules, &child))));
        }
    }
}

impl<R: Ranking> Numbering<R::Position> for Ranked<R> {
    fn position(&self, rank: u64) -> R::Position {
        self.rules.unrank(rank)
    }
}
