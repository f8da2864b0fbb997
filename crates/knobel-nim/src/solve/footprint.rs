//! The memory of something that outlives the budget that it was made under.

use knobel_core::{Budget, Limit, Reservation};

/// A reservation that can move from one budget to another.
#[derive(Debug, Default)]
pub(crate) struct Footprint {
    bytes: usize,
    reservation: Option<Reservation>,
}

impl Footprint {
    /// Makes it at least `bytes` large. `budget` must be the one that it is charged to, if any.
    pub fn grow_to(&mut self, bytes: usize, budget: &Budget) -> Result<(), Limit> {
        if bytes > self.bytes {
            match &mut self.reservation {
                Some(reservation) => reservation.grow_to(bytes, budget)?,
                None => self.reservation = Some(budget.reserve(bytes)?),
            }
            self.bytes = bytes;
        }
        Ok(())
    }

    /// Moves it to `budget`. If that has no room, it is charged to none, and its owner must go.
    pub fn charge_to(&mut self, budget: &Budget) -> Result<(), Limit> {
        // Release first, since the two budgets may be one.
        self.reservation = None;
        self.reservation = Some(budget.reserve(self.bytes)?);
        Ok(())
    }
}
