//! A solution that is kept beside its answer, which may list only some of the moves.

use std::fmt;
use std::sync::Arc;

use num_bigint::BigUint;

use crate::model::rules::chains;
use crate::{Notation, Solution};

type Write = dyn Fn(&BigUint, usize) -> Vec<String> + Send + Sync;

/// Writes any window of a solution's moves, without solving again.
#[derive(Clone)]
pub struct LongSolution(Arc<Write>);

impl LongSolution {
    pub(crate) fn new<G: Notation>(game: G, solution: Solution<G>) -> Self {
        Self(Arc::new(move |skip, take| match &solution {
            Solution::Listed(steps) if G::CHAINS => {
                let moves = chains(&game, steps).skip(skip.try_into().unwrap_or(usize::MAX));
                moves.take(take).map(|chain| game.write_chain(chain)).collect()
            }
            _ => {
                solution.iter_from(skip.clone()).take(take).map(|it| game.write_move(&it)).collect()
            }
        }))
    }

    /// Up to `take` moves after the first `skip`.
    #[must_use]
    pub fn moves(&self, skip: &BigUint, take: usize) -> Vec<String> {
        (self.0)(skip, take)
    }
}

impl fmt::Debug for LongSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("LongSolution")
    }
}
