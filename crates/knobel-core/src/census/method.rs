//! How a game's `census` verb counts.

use super::space::{Kind, Numbering};

type IsCanonical<P> = Box<dyn Fn(&P) -> bool>;

/// How the `census` verb counts from one start, for positions of type `P`.
pub struct Method<P>(pub(crate) Strategy<P>);

pub(crate) enum Strategy<P> {
    Numbered(Box<dyn Numbering<P>>),
    Listed(Kind, Option<IsCanonical<P>>),
}

impl<P> Method<P> {
    /// By a [`Census`](super::Census): in memory, on disk or across machines.
    pub fn numbered(space: impl Numbering<P> + 'static) -> Self {
        Self(Strategy::Numbered(Box::new(space)))
    }

    /// [By listing](super::by_listing) whole positions, in memory only.
    #[must_use]
    pub fn listed(kind: Kind) -> Self {
        Self(Strategy::Listed(kind, None))
    }

    /// The same, and also counts each layer up to symmetry: the positions that are `canonical`.
    pub fn listed_with_symmetry(kind: Kind, canonical: impl Fn(&P) -> bool + 'static) -> Self {
        Self(Strategy::Listed(kind, Some(Box::new(canonical))))
    }
}
