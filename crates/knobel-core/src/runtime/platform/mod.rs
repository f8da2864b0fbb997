//! All that the library asks of the machine.

pub(crate) mod clock;
pub(crate) mod cpu;
