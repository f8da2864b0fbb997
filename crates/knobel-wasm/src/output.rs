//! An answer's text in memory. A list of moves can be far longer than memory, so it counts against
//! the limit.

use std::io::{self, Write};

use knobel::{Budget, Limit, Reservation};

pub(crate) struct Output<'a> {
    bytes: Vec<u8>,
    reservation: Reservation,
    budget: &'a Budget,
}

impl<'a> Output<'a> {
    pub fn new(budget: &'a Budget) -> Result<Self, Limit> {
        Ok(Self { bytes: Vec::new(), reservation: budget.reserve(0)?, budget })
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    fn make_room(&mut self, more: usize) -> Result<(), Limit> {
        // A full vector moves to one of twice the size.
        let bytes = self.bytes.len().saturating_add(more).saturating_mul(3);
        self.reservation.grow_to(bytes, self.budget)?;
        self.bytes.try_reserve(more).or(Err(Limit::Memory))
    }
}

impl Write for Output<'_> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        if text.len() > self.bytes.capacity() - self.bytes.len() {
            self.make_room(text.len()).map_err(io::Error::other)?;
        }
        self.bytes.write(text)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
