//! The table cache: what is costly to compute is built once, shared between searches, and kept in
//! a [`Store`] if the caller names one.
//!
//! The cache knows nothing of budgets. [`Tables::find`] and [`Tables::find_or_build`], which spend
//! one, are with the budget.

mod blobs;
mod directory;
mod entry;
mod file;
mod recipe;
mod store;
mod table;

use std::any::Any;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

pub use blobs::Blobs;
pub use directory::CachedTable;
use directory::Directory;
use entry::Slot;
pub(super) use entry::{BuildLock, Entry};
#[cfg(test)]
pub(super) use file::BLOCK;
pub use recipe::Recipe;
use store::Store;
pub use table::{Damage, Reader, Table};

use super::sync::lock;
use crate::{Error, Result};

const DEFAULT_DISK_LIMIT: u64 = 8 << 30;

/// The tables that a set of searches share. Clones share them too.
///
/// The default keeps them in memory and never touches the disk.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    store: Option<Arc<dyn Store>>,
    slots: Arc<Mutex<HashMap<Recipe, Arc<Slot>>>>,
}

impl Tables {
    /// Also keeps tables in `directory`, which is made when the first one is built.
    pub fn in_directory(directory: impl Into<PathBuf>) -> Self {
        Self::in_store(Arc::new(Directory { path: directory.into(), limit: DEFAULT_DISK_LIMIT }))
    }

    /// Also keeps tables in `blobs`.
    #[doc(hidden)]
    pub fn in_blobs(blobs: impl Blobs) -> Self {
        Self::in_store(Arc::new(blobs::BlobStore(blobs)))
    }

    fn in_store(store: Arc<dyn Store>) -> Self {
        Self { store: Some(store), slots: Arc::default() }
    }

    /// Caps the directory's size, 8 GiB by default. The tables unused for longest go first.
    #[must_use]
    pub fn with_disk_limit(mut self, bytes: u64) -> Self {
        if let Some(path) = self.directory() {
            self.store = Some(Arc::new(Directory { path: path.to_owned(), limit: bytes }));
        }
        self
    }

    /// Where tables are kept, if on disk.
    #[must_use]
    pub fn directory(&self) -> Option<&Path> {
        self.on_disk().map(|directory| directory.path.as_path())
    }

    /// The tables on disk, by name.
    ///
    /// # Errors
    /// If the directory exists but cannot be read.
    pub fn list(&self) -> Result<Vec<CachedTable>> {
        self.on_disk().map_or(Ok(Vec::new()), Directory::list)
    }

    /// Removes the tables on disk and any that were left half written, and returns how many.
    /// Other files are left alone.
    ///
    /// # Errors
    /// If one cannot be removed.
    pub fn clear(&self) -> Result<usize> {
        self.on_disk().map_or(Ok(0), Directory::clear)
    }

    /// The names of the tables that were built but could not be written to the directory.
    #[must_use]
    pub fn unsaved(&self) -> Vec<String> {
        let slots = lock(&self.slots);
        let unsaved = slots.iter().filter(|(_, slot)| slot.unsaved.load(Relaxed));
        unsaved.map(|(recipe, _)| recipe.name.clone()).collect()
    }

    /// Records `nodes` of search that the table would have spared, and returns the total so far.
    /// This is how a batch of middling positions earns a table that none of them would alone.
    #[doc(hidden)]
    #[expect(clippy::must_use_candidate, reason = "recording is the point")]
    pub fn add_effort(&self, recipe: &Recipe, nodes: u64) -> u64 {
        self.entry(recipe).slot.effort.fetch_add(nodes, Relaxed).saturating_add(nodes)
    }

    /// Lets go of the tables that no search is using, to make room in memory.
    #[doc(hidden)]
    pub fn drop_unused(&self) {
        for slot in lock(&self.slots).values() {
            // A damaged one stays until the next search for it removes its stored copy.
            lock(&slot.table).take_if(|table| Arc::strong_count(table) == 1 && !table.is_damaged());
        }
    }

    pub(super) fn entry<'a>(&'a self, recipe: &'a Recipe) -> Entry<'a> {
        let slot = Arc::clone(lock(&self.slots).entry(recipe.clone()).or_default());
        Entry { recipe, slot, store: self.store.as_deref() }
    }

    fn on_disk(&self) -> Option<&Directory> {
        (self.store.as_deref()? as &dyn Any).downcast_ref()
    }
}

/// Runs `search` again if it meets a damaged table, which [`Tables::find`] then no longer offers.
///
/// # Errors
/// Any other error of `search`.
pub fn retry_on_corruption<T>(mut search: impl FnMut() -> Result<T>) -> Result<T> {
    loop {
        match search() {
            Err(Error::Damaged(_)) => {}
            result => return result,
        }
    }
}
