//! Keeps a search that stores positions inside its budget.

use crate::text::grouped;
use crate::{Budget, Limit, Reservation, Rules};

/// Memory is reserved, and the clock is read, for this many bytes of positions at a time.
const BATCH_BYTES: usize = 1 << 18;

pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    reservation: Reservation,
    bytes_each: usize,
    batch: usize,
    seen: usize,
}

impl<'a> Meter<'a> {
    pub(crate) fn new<R: Rules>(
        rules: &R,
        like: &R::Position,
        budget: &'a Budget,
    ) -> Result<Self, Limit> {
        Self::with_overhead(rules, like, 0, budget)
    }

    /// For a search that keeps `overhead` more bytes with each position.
    pub(crate) fn with_overhead<R: Rules>(
        rules: &R,
        like: &R::Position,
        overhead: usize,
        budget: &'a Budget,
    ) -> Result<Self, Limit> {
        // A position is held twice, in a list and in a hash table. Each may be half empty, and
        // holds its old and new arrays at once while it grows.
        let inline = 5 * (size_of::<R::Position>() + size_of::<R::Move>() + size_of::<usize>());
        let bytes_each = inline + 2 * (rules.position_bytes(like) + 16) + overhead;
        let batch = BATCH_BYTES.div_ceil(bytes_each);
        Ok(Self { budget, reservation: budget.reserve(0)?, bytes_each, batch, seen: 0 })
    }

    /// Accounts for one more position, in a search that keeps all that it sees.
    pub(crate) fn store(&mut self) -> Result<(), Limit> {
        if self.seen.is_multiple_of(self.batch) {
            self.budget.progress(format_args!("{} positions seen", grouped(self.seen)));
        }
        self.tick()?;
        self.hold(self.seen)
    }

    /// Accounts for the time that one position takes.
    pub(crate) fn tick(&mut self) -> Result<(), Limit> {
        if self.seen.is_multiple_of(self.batch) {
            self.budget.check()?;
        }
        self.seen += 1;
        Ok(())
    }

    /// Makes room for this many positions at once.
    pub(crate) fn hold(&mut self, positions: usize) -> Result<(), Limit> {
        let bytes = positions.next_multiple_of(self.batch).saturating_mul(self.bytes_each);
        self.reservation.grow_to(bytes, self.budget)
    }
}
