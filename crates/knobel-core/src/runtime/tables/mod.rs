//! The table cache: what is costly to compute is built once, shared between searches, and kept on
//! disk if the caller names a directory.

mod directory;
mod file;
pub(crate) mod table;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, TryLockError};
use std::thread;
use std::time::Duration;

pub use directory::CachedTable;
use directory::Directory;
pub(crate) use table::Table;

use super::budget::Pages;
use super::sync::lock;
use crate::{Budget, Error, Result};

const DEFAULT_DISK_LIMIT: u64 = 8 << 30;
/// How often a search that waits for somebody else's build looks at the lock and at its budget.
const POLL: Duration = Duration::from_millis(2);

/// Which table is meant.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    /// For people and the file name: lower-case letters, digits and dashes.
    pub name: String,
    /// All that the contents depend on, the builder's version included.
    pub parameters: String,
    pub bytes: usize,
}

/// What this process knows about one table.
#[derive(Debug, Default)]
struct Slot {
    table: Mutex<Option<Arc<Table>>>,
    building: Mutex<()>,
    /// Nodes searched for want of it.
    effort: AtomicU64,
    /// Its file failed a checksum and has not been replaced since.
    distrusted: AtomicBool,
    /// It was built, but could not be written to the directory.
    unsaved: AtomicBool,
}

/// The tables that a set of searches share. Clones share them too.
///
/// The default keeps them in memory and never touches the disk.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    directory: Option<Directory>,
    slots: Arc<Mutex<HashMap<Recipe, Arc<Slot>>>>,
}

impl Tables {
    /// Also keeps tables in `directory`, which is made when the first one is built.
    pub fn in_directory(directory: impl Into<PathBuf>) -> Self {
        let directory = Directory { path: directory.into(), limit: DEFAULT_DISK_LIMIT };
        Self { directory: Some(directory), slots: Arc::default() }
    }

    /// Caps the directory's size, 8 GiB by default. The tables unused for longest go first.
    #[must_use]
    pub fn with_disk_limit(mut self, bytes: u64) -> Self {
        if let Some(directory) = &mut self.directory {
            directory.limit = bytes;
        }
        self
    }

    /// Where tables are kept, if on disk.
    #[must_use]
    pub fn directory(&self) -> Option<&Path> {
        self.directory.as_ref().map(|directory| directory.path.as_path())
    }

    /// The tables on disk, by name.
    ///
    /// # Errors
    /// If the directory exists but cannot be read.
    pub fn list(&self) -> Result<Vec<CachedTable>> {
        self.directory.as_ref().map_or(Ok(Vec::new()), Directory::list)
    }

    /// Removes the tables on disk and any that were left half written, and returns how many.
    /// Other files are left alone.
    ///
    /// # Errors
    /// If one cannot be removed.
    pub fn clear(&self) -> Result<usize> {
        self.directory.as_ref().map_or(Ok(0), Directory::clear)
    }

    /// The names of the tables that were built but could not be written to the directory.
    #[must_use]
    pub fn unsaved(&self) -> Vec<String> {
        let slots = lock(&self.slots);
        let unsaved = slots.iter().filter(|(_, slot)| slot.unsaved.load(Relaxed));
        unsaved.map(|(recipe, _)| recipe.name.clone()).collect()
    }

    /// The table, if it is at hand without building and the memory limit has room for it.
    #[doc(hidden)]
    pub fn find(&self, recipe: &Recipe, budget: &Budget) -> Option<Arc<Table>> {
        let slot = self.slot(recipe);
        {
            let mut held = lock(&slot.table);
            if held.take_if(|table| table.is_damaged()).is_some() {
                slot.distrusted.store(true, Relaxed);
                budget.warn(format_args!(
                    "the cached table {} is damaged and will be rebuilt",
                    recipe.name
                ));
                self.directory.iter().for_each(|directory| directory.remove(recipe));
            }
            if held.is_some() || slot.distrusted.load(Relaxed) {
                return held.clone();
            }
        }
        let opened = self.directory.as_ref()?.open(recipe, budget)?;
        Some(Arc::clone(lock(&slot.table).get_or_insert_with(|| Arc::new(opened))))
    }

    /// The table, built if need be by letting `fill` write into zeroed pages. However many threads
    /// and processes ask, one builds. A cache that cannot be written earns a warning, not an error.
    #[doc(hidden)]
    pub fn find_or_build(
        &self,
        recipe: &Recipe,
        budget: &Budget,
        fill: impl FnOnce(&mut Pages) -> Result<()>,
    ) -> Result<Arc<Table>> {
        if let Some(table) = self.find(recipe, budget) {
            return Ok(table);
        }
        let slot = self.slot(recipe);
        let _among_threads = wait_for(recipe, budget, || match slot.building.try_lock() {
            Ok(guard) => Some(guard),
            Err(TryLockError::Poisoned(poisoned)) => Some(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => None,
        })?;
        let lock_file = self.directory.as_ref().and_then(|directory| directory.lock_file(recipe));
        if let Some(file) = &lock_file {
            let busy = || matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock));
            wait_for(recipe, budget, || (!busy()).then_some(()))?;
        }
        if let Some(table) = self.find(recipe, budget) {
            return Ok(table);
        }

        budget.progress(format_args!("building the table {}", recipe.name));
        let mut pages = Pages::zeroed(recipe.bytes, budget)?;
        fill(&mut pages)?;
        if let Some(directory) = &self.directory {
            let stored = directory.store(recipe, pages.as_slice());
            slot.unsaved.store(stored.is_err(), Relaxed);
            match stored {
                Ok(()) => slot.distrusted.store(false, Relaxed),
                Err(error) => budget.warn(format_args!(
                    "the table {} could not be saved in {}: {error}",
                    recipe.name,
                    directory.path.display()
                )),
            }
        }
        Ok(Arc::clone(lock(&slot.table).insert(Arc::new(Table::built(pages)))))
    }

    /// Records `nodes` of search that the table would have spared, and returns the total so far.
    /// This is how a batch of middling positions earns a table that none of them would alone.
    #[doc(hidden)]
    pub fn add_effort(&self, recipe: &Recipe, nodes: u64) -> u64 {
        self.slot(recipe).effort.fetch_add(nodes, Relaxed).saturating_add(nodes)
    }

    /// Lets go of the tables that no search is using, to make room in memory.
    #[doc(hidden)]
    pub fn drop_unused(&self) {
        for slot in lock(&self.slots).values() {
            lock(&slot.table).take_if(|table| Arc::strong_count(table) == 1 && !table.is_damaged());
        }
    }

    fn slot(&self, recipe: &Recipe) -> Arc<Slot> {
        Arc::clone(lock(&self.slots).entry(recipe.clone()).or_default())
    }
}

/// Runs `search` again if it meets a damaged table, which [`Tables::find`] then no longer offers.
pub fn retry_on_corruption<T>(mut search: impl FnMut() -> Result<T>) -> Result<T> {
    loop {
        match search() {
            Err(Error::Damaged(_)) => {}
            result => return result,
        }
    }
}

fn wait_for<T>(recipe: &Recipe, budget: &Budget, attempt: impl Fn() -> Option<T>) -> Result<T> {
    if let Some(acquired) = attempt() {
        return Ok(acquired);
    }
    budget.progress(format_args!("waiting for the table {}", recipe.name));
    budget.while_idle(|| {
        loop {
            budget.check()?;
            thread::sleep(POLL);
            if let Some(acquired) = attempt() {
                return Ok(acquired);
            }
        }
    })
}

#[cfg(test)]
mod tests;
