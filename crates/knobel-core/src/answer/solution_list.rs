//! All the solutions of a puzzle, found as they are written.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::{fmt, io};

use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};

use crate::error::or_limit;
use crate::model::outcome::Solutions;
use crate::model::rules::chains;
use crate::{Budget, Limit, Notation, Result};

type Visit<'a> = dyn FnMut(Vec<String>) -> ControlFlow<()> + 'a;
type Enumerate = dyn Fn(&Budget, &mut Visit<'_>) -> Result<()> + Send + Sync;

/// Solutions in a game's notation. There may be far too many to hold.
#[derive(Clone)]
pub struct SolutionList {
    enumerate: Arc<Enumerate>,
    take: usize,
    /// The request's, for serialising, which is given none.
    budget: Budget,
}

/// How a listing of the solutions ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// How many were visited.
    pub listed: usize,
    /// Whether there are more than were asked for.
    pub more: bool,
    /// What cut it short, if anything did.
    pub limit: Option<Limit>,
}

impl SolutionList {
    pub(crate) fn new<G: Notation>(
        game: G,
        solutions: Solutions<G>,
        take: usize,
        budget: Budget,
    ) -> Self {
        let enumerate = move |budget: &Budget, visit: &mut Visit<'_>| {
            solutions.each(budget, &mut |steps| {
                visit(chains(&game, steps).map(|chain| game.write_chain(chain)).collect())
            })
        };
        Self { enumerate: Arc::new(enumerate), take, budget }
    }

    /// Hands `visit` each solution's number, from 1, and its moves.
    ///
    /// # Errors
    /// The first that `visit` returns, or a failure of the search.
    pub fn each(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(usize, Vec<String>) -> io::Result<()>,
    ) -> io::Result<Listing> {
        let (mut listing, mut visited) = (Listing::default(), Ok(()));
        let ended = (self.enumerate)(budget, &mut |moves| {
            (listing.more, listing.limit) = (listing.listed == self.take, budget.check().err());
            if listing.more || listing.limit.is_some() {
                return ControlFlow::Break(());
            }
            listing.listed += 1;
            visited = visit(listing.listed, moves);
            if visited.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        listing.limit = listing.limit.or(or_limit(ended).map_err(io::Error::other)?.err());
        visited.map(|()| listing)
    }
}

impl Serialize for SolutionList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        let add = |_, moves| {
            list.serialize_element(&moves).map_err(|error| io::Error::other(error.to_string()))
        };
        match self.each(&self.budget, add).map_err(S::Error::custom)?.limit {
            // There is no place left to say that the list is incomplete.
            Some(limit) => Err(S::Error::custom(limit)),
            None => list.end(),
        }
    }
}

impl fmt::Debug for SolutionList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "up to {} solutions", self.take)
    }
}
