//! Complete tables of distances, which a small board earns by being asked about often.
//!
//! An entry is the distance plus 1, so that the zeroed pages start out as "cannot be solved".

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::runtime::tables::{Recipe, Table, retry_on_corruption};
use crate::{Budget, Error, Limit, Result};

/// One search takes about as long as filling this many entries. As in ski rental, the table is
/// built once the searches have cost what it will.
const ENTRIES_A_SEARCH: usize = 4000;
/// Under a time limit, a table is built only if there is this long for each entry: several times
/// what one takes. A build that never ended would leave no time for any question.
const TIME_AN_ENTRY: Duration = Duration::from_nanos(500);
/// The budget is asked once in this many positions.
const BATCH: usize = 1 << 12;

/// How a game numbers its positions, of type `P`, for a complete table.
pub trait DistanceTable<P>: Send + Sync {
    /// The table's name, and all that its contents depend on.
    fn name(&self) -> (String, String);

    /// One more than the highest index.
    fn size(&self) -> usize;

    /// The position's entry.
    fn index(&self, position: &P) -> usize;

    /// Fills the zeroed entries, with [`fill_backwards`].
    ///
    /// # Errors
    /// A spent budget.
    fn fill(&self, entries: &mut [u16], budget: &Budget) -> Result<(), Limit>;
}

/// Breadth-first search from `goal` over a game's packed positions. `predecessors` adds those from
/// which one move leads to a position.
///
/// # Errors
/// A spent budget, or [`Limit::Effort`] at a distance that no entry can hold.
pub fn fill_backwards<S: Copy>(
    entries: &mut [u16],
    goal: S,
    index: impl Fn(S) -> usize,
    predecessors: impl Fn(S, &mut Vec<S>),
    budget: &Budget,
) -> Result<(), Limit> {
    let (mut layer, mut next, mut found) = (vec![goal], Vec::new(), Vec::new());
    let mut memory = budget.reserve(0)?;
    entries[index(goal)] = 1;
    for entry in 2..=u16::MAX {
        for batch in layer.chunks(BATCH) {
            budget.check()?;
            memory.grow_to(2 * (layer.len() + next.len()) * size_of::<S>(), budget)?;
            for &position in batch {
                predecessors(position, &mut found);
            }
            // Whether a position is new cannot be predicted, so each is kept or not without a branch.
            let mut kept = 0;
            for at in 0..found.len() {
                let slot = &mut entries[index(found[at])];
                let is_new = *slot == 0;
                *slot |= entry * u16::from(is_new);
                found[kept] = found[at];
                kept += usize::from(is_new);
            }
            next.extend_from_slice(&found[..kept]);
            found.clear();
        }
        if next.is_empty() {
            return Ok(());
        }
        layer = std::mem::take(&mut next);
    }
    Err(Limit::Effort)
}

/// The table of one set of rules, once it is at hand.
pub(super) struct Distances<P> {
    numbering: Box<dyn DistanceTable<P>>,
    recipe: Recipe,
    table: OnceLock<Arc<Table>>,
}

impl<P> Distances<P> {
    pub(super) fn new(numbering: Box<dyn DistanceTable<P>>) -> Self {
        let ((name, parameters), bytes) = (numbering.name(), numbering.size() * size_of::<u16>());
        Self { numbering, recipe: Recipe { name, parameters, bytes }, table: OnceLock::new() }
    }

    pub(super) fn is_at_hand(&self) -> bool {
        self.table.get().is_some()
    }

    /// The position's entry, if the table is at hand.
    pub(super) fn entry(&self, position: &P) -> Option<u16> {
        self.table.get()?.reader().get(self.numbering.index(position)).ok()
    }

    /// Counts `questions`, and says whether the table should now be built. One that is in the
    /// cache is taken at once.
    pub(super) fn is_due(&self, questions: usize, budget: &Budget) -> bool {
        let (tables, size) = (budget.tables(), self.numbering.size());
        let find = || tables.find(&self.recipe, budget).map(|it| self.keep(it));
        if self.is_at_hand() || find() == Some(Ok(())) {
            return false;
        }
        let time = TIME_AN_ENTRY.saturating_mul(size.try_into().unwrap_or(u32::MAX));
        tables.add_effort(&self.recipe, questions as u64) > (size / ENTRIES_A_SEARCH) as u64
            && budget.time_left().is_none_or(|left| left > time)
            && budget.free_memory() > 4 * self.recipe.bytes
    }

    /// Builds the table. Without the memory for it, searches go on answering.
    pub(super) fn build(&self, budget: &Budget) -> Result<()> {
        let built = retry_on_corruption(|| {
            self.keep(budget.tables().find_or_build(&self.recipe, budget, |pages| {
                Ok(self.numbering.fill(pages.as_mut_slice(), budget)?)
            })?)
        });
        if built == Err(Error::Stopped(Limit::Memory)) { Ok(()) } else { built }
    }

    /// It is checked whole, so that no look-up fails.
    fn keep(&self, table: Arc<Table>) -> Result<()> {
        table.all()?;
        self.table.get_or_init(|| table);
        Ok(())
    }
}
