//! The cache directory: the names of its files, its size cap, and which files are ours.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use twox_hash::XxHash3_64;

use super::file::TableFile;
use super::{Recipe, Table, file};
use crate::{Budget, Error, Limit, Result};

const TABLE: &str = "knobel-table";
const PARTIAL: &str = "knobel-partial";
const LOCK: &str = "knobel-lock";

#[derive(Clone, Debug)]
pub(super) struct Directory {
    pub(super) path: PathBuf,
    pub(super) limit: u64,
}

/// A table on disk.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CachedTable {
    /// What it is a table of.
    pub name: String,
    /// Its file.
    pub path: PathBuf,
    /// The file's size.
    pub bytes: u64,
    /// When a search last opened it.
    pub last_used: SystemTime,
}

impl CachedTable {
    /// Reads the whole table and holds it against its checksums.
    ///
    /// # Errors
    /// The limit that stopped the reading.
    pub fn is_sound(&self, budget: &Budget) -> Result<bool, Limit> {
        let Ok(file) = File::open(&self.path) else { return Ok(false) };
        TableFile::open(&file).map_or(Ok(false), |table| table.is_all_sound(&file, budget))
    }
}

impl Directory {
    /// `NAME-HASH.KIND`, where the hash keeps tables of one name and other parameters apart.
    fn file(&self, recipe: &Recipe, kind: &str) -> PathBuf {
        let hash = XxHash3_64::oneshot(&file::header(recipe));
        self.path.join(format!("{}-{hash:016x}.{kind}", recipe.name))
    }

    pub(super) fn open(&self, recipe: &Recipe, budget: &Budget) -> Option<Table> {
        let file = File::open(self.file(recipe, TABLE)).ok()?;
        let table = TableFile::open(&file).filter(|table| table.is_for(recipe))?;
        let reservation = budget.reserve(recipe.bytes).ok()?;
        // Access times are often switched off, so the time of change stands for the last use.
        let _ = file.set_modified(SystemTime::now());
        Some(Table::mapped(recipe.name.clone(), table, reservation))
    }

    /// The file whose lock the builder holds, or `None` if the directory cannot be written.
    pub(super) fn lock_file(&self, recipe: &Recipe) -> Option<File> {
        fs::create_dir_all(&self.path).ok()?;
        File::options().create(true).append(true).open(self.file(recipe, LOCK)).ok()
    }

    /// Writes beside the table's place and renames, so that no reader sees half a file. There is
    /// no sync: what a power cut spoils fails its checksum and is rebuilt.
    pub(super) fn store(&self, recipe: &Recipe, data: &[u8]) -> io::Result<()> {
        self.make_room(data.len() as u64)?;
        let partial = self.file(recipe, PARTIAL);
        // A new file, never the old one cut short: another process may have it mapped by now.
        let _ = fs::remove_file(&partial);
        let stored = File::create_new(&partial)
            .and_then(|mut out| file::write(&mut out, recipe, data))
            .and_then(|()| fs::rename(&partial, self.file(recipe, TABLE)));
        if stored.is_err() {
            let _ = fs::remove_file(&partial);
        }
        stored
    }

    pub(super) fn remove(&self, recipe: &Recipe) {
        let _ = fs::remove_file(self.file(recipe, TABLE));
    }

    fn make_room(&self, bytes: u64) -> io::Result<()> {
        let room = self.limit.checked_sub(bytes);
        let room =
            room.ok_or_else(|| io::Error::other("it is larger than the cache's size cap"))?;
        self.remove_abandoned()?;
        let mut tables = self.files(TABLE)?;
        tables.sort_by_key(|table| table.last_used);
        let mut used: u64 = tables.iter().map(|table| table.bytes).sum();
        for oldest in tables {
            if used > room && fs::remove_file(&oldest.path).is_ok() {
                used -= oldest.bytes;
            }
        }
        Ok(())
    }

    /// Removes what builders that were killed had half written, which would count against no cap.
    /// A builder that lives holds its lock.
    fn remove_abandoned(&self) -> io::Result<()> {
        for partial in self.files(PARTIAL)? {
            let lock = File::options().append(true).open(partial.path.with_extension(LOCK));
            if lock.as_ref().is_ok_and(|lock| lock.try_lock().is_ok()) {
                let _ = fs::remove_file(&partial.path);
            }
        }
        Ok(())
    }

    pub(super) fn list(&self) -> Result<Vec<CachedTable>> {
        let mut tables = self.files(TABLE).map_err(|error| failed("read", &self.path, &error))?;
        tables.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(tables)
    }

    pub(super) fn clear(&self) -> Result<usize> {
        let mut removed = 0;
        for kind in [TABLE, PARTIAL, LOCK] {
            for file in self.files(kind).map_err(|error| failed("read", &self.path, &error))? {
                fs::remove_file(&file.path)
                    .map_err(|error| failed("remove", &file.path, &error))?;
                removed += usize::from(kind != LOCK);
            }
        }
        Ok(removed)
    }

    /// The files of one kind that are named as [`file`](Self::file) names them.
    fn files(&self, kind: &str) -> io::Result<Vec<CachedTable>> {
        let entries = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let ours = |entry: fs::DirEntry| {
            let file_name = entry.file_name().into_string().ok()?;
            let (name, hash) = file_name.strip_suffix(kind)?.strip_suffix('.')?.rsplit_once('-')?;
            let metadata = entry.metadata().ok().filter(fs::Metadata::is_file)?;
            let is_hash = hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit());
            let (bytes, last_used) = (metadata.len(), metadata.modified().ok()?);
            is_hash.then(|| CachedTable {
                name: name.to_owned(),
                path: entry.path(),
                bytes,
                last_used,
            })
        };
        Ok(entries.flatten().filter_map(ours).collect())
    }
}

fn failed(action: &str, path: &Path, error: &io::Error) -> Error {
    Error::Environment(format!("cannot {action} {}: {error}", path.display()))
}
