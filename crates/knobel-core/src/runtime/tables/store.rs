//! Where tables outlive the process.

use std::any::Any;
use std::fmt::{Debug, Display};
use std::io;
use std::panic::RefUnwindSafe;

use super::recipe::Recipe;
use super::table::Table;
use crate::Limit;
use crate::runtime::memory::Reservation;

/// Reserves so many bytes of the caller's memory limit.
pub(in crate::runtime) type Reserve<'a> = &'a dyn Fn(usize) -> Result<Reservation, Limit>;

/// Keeps other processes from building a table, until it is dropped.
pub(in crate::runtime) type StoreLock = Box<dyn Any>;

/// Storage for tables. It is only a cache, and may lose one at any time. `Display` names it in a
/// warning.
pub(in crate::runtime) trait Store:
    Any + Debug + Display + Send + Sync + RefUnwindSafe
{
    /// The table, if it is there and `reserve` has room for it.
    fn load(&self, recipe: &Recipe, reserve: Reserve<'_>) -> Option<Table>;

    /// Keeps a table. No reader may see a part of it.
    fn save(&self, recipe: &Recipe, data: &[u8]) -> io::Result<()>;

    /// Forgets a table that was found damaged.
    fn remove(&self, recipe: &Recipe);

    /// The right to build a table, or `None` while another process has it. A store that cannot
    /// lock lets everyone build.
    fn try_lock(&self, _recipe: &Recipe) -> Option<StoreLock> {
        Some(Box::new(()))
    }
}
