//! A file of parcels. Numbers are 64 bits, little-endian.
//!
//! | Part | Contents |
//! | --- | --- |
//! | header | [`MAGIC`] and the format version |
//! | parcels | one after another, in no order |
//! | index | for each parcel, in order of shard: the shard, the offset, the length, and an XXH3 seeded with the shard |
//!
//! The manifest holds the file's length and the XXH3 of its index, so no other file passes for it.

use std::fs::{self, File};
use std::hash::Hasher;
use std::io::{BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

use super::{FORMAT, damaged, failed};
use crate::runtime::sync::lock;
use crate::text::counted;
use crate::{Error, Result};

const MAGIC: [u8; 8] = *b"KNOBELCL";
const HEADER: [[u8; 8]; 2] = [MAGIC, FORMAT.to_le_bytes()];
const HEADER_BYTES: u64 = 16;
const ENTRY_BYTES: u64 = 32;

/// Where a parcel lies in its file.
#[derive(Clone, Copy, Debug)]
pub(in crate::census) struct Extent {
    offset: u64,
    pub length: u32,
    checksum: u64,
}

/// What the manifest notes of a finished file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::census) struct Seal {
    pub name: String,
    bytes: u64,
    pub parcels: usize,
    checksum: String,
}

/// A path whose file is removed with it, unless the file is to last.
struct Name {
    path: PathBuf,
    lasts: bool,
}

impl Drop for Name {
    fn drop(&mut self) {
        if !self.lasts {
            // What cannot go now is swept up by the next run.
            let _ = fs::remove_file(&self.path);
        }
    }
}

pub(in crate::census) struct Writer {
    // Before the name, so that the file is closed when it is removed.
    out: BufWriter<File>,
    name: Name,
    length: u64,
}

impl Writer {
    pub fn create(path: &Path) -> Result<Self> {
        let file = File::create_new(path).map_err(failed("create", path))?;
        let name = Name { path: path.to_owned(), lasts: false };
        let mut writer = Self { out: BufWriter::new(file), name, length: 0 };
        writer.write(HEADER.as_flattened())?;
        Ok(writer)
    }

    pub fn append(&mut self, shard: u64, parcel: &[u8]) -> Result<Extent> {
        let extent = Extent {
            offset: self.length,
            length: u32::try_from(parcel.len()).unwrap_or(u32::MAX),
            checksum: XxHash3_64::oneshot_with_seed(shard, parcel),
        };
        self.write(parcel).map(|()| extent)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.length += bytes.len() as u64;
        self.out.write_all(bytes).map_err(failed("write", &self.name.path))
    }

    /// The file as it is, to be read by this run alone and then removed.
    pub fn into_scratch(self) -> Result<Reader> {
        let Self { out, name, .. } = self;
        let file = out.into_inner().map_err(|it| failed("write", &name.path)(it.into_error()))?;
        Ok(Reader { file: Mutex::new(file), name })
    }

    /// Adds the index, and waits until the file would survive a power cut.
    pub fn seal(mut self, index: impl Iterator<Item = (u64, Extent)>) -> Result<(Reader, Seal)> {
        let (mut hasher, mut parcels) = (XxHash3_64::new(), 0);
        for (shard, Extent { offset, length, checksum }) in index {
            let entry = [shard, offset, length.into(), checksum].map(u64::to_le_bytes);
            hasher.write(entry.as_flattened());
            self.write(entry.as_flattened())?;
            parcels += 1;
        }
        let name = self.name.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let seal = Seal { name, bytes: self.length, parcels, checksum: hex(hasher.finish()) };
        let mut reader = self.into_scratch()?;
        lock(&reader.file).sync_data().map_err(failed("write", &reader.name.path))?;
        reader.name.lasts = true;
        Ok((reader, seal))
    }
}

pub(in crate::census) struct Reader {
    file: Mutex<File>,
    name: Name,
}

impl Reader {
    /// Opens a sealed file, and tells `note` the shard and the extent of each parcel.
    pub fn open(directory: &Path, seal: &Seal, note: &mut dyn FnMut(u64, Extent)) -> Result<Self> {
        let path = directory.join(&seal.name);
        let unreadable = failed("read", &path);
        let file = File::open(&path).map_err(&unreadable)?;
        let bytes = file.metadata().map_err(&unreadable)?.len();
        if bytes != seal.bytes {
            let (has, had) = (counted(bytes, "byte"), counted(seal.bytes, "byte"));
            return Err(damaged(&path, &format!("has {has}, but had {had}")));
        }
        let mut input = BufReader::new(&file);
        let mut header = [[0; 8]; 2];
        input.read_exact(header.as_flattened_mut()).map_err(&unreadable)?;
        if header != HEADER {
            return Err(damaged(&path, "has the wrong header"));
        }

        let index_start = bytes.saturating_sub((seal.parcels as u64).saturating_mul(ENTRY_BYTES));
        input.seek(SeekFrom::Start(index_start)).map_err(&unreadable)?;
        let (mut hasher, mut is_sound) = (XxHash3_64::new(), true);
        for _ in 0..seal.parcels {
            let mut entry = [[0; 8]; 4];
            input.read_exact(entry.as_flattened_mut()).map_err(&unreadable)?;
            hasher.write(entry.as_flattened());
            let [shard, offset, length, checksum] = entry.map(u64::from_le_bytes);
            is_sound &= offset >= HEADER_BYTES && offset.saturating_add(length) <= index_start;
            note(shard, Extent { offset, length: u32::try_from(length).unwrap_or(0), checksum });
        }
        if !is_sound || hex(hasher.finish()) != seal.checksum {
            return Err(damaged(&path, "fails the checksum of its index"));
        }
        drop(unreadable);
        Ok(Self { file: Mutex::new(file), name: Name { path, lasts: true } })
    }

    /// Reads a parcel, and checks it.
    pub fn read<'a>(&self, shard: u64, at: Extent, buffer: &'a mut Vec<u8>) -> Result<&'a [u8]> {
        buffer.resize(at.length as usize, 0);
        let mut file = lock(&self.file);
        let read = file.seek(SeekFrom::Start(at.offset)).and_then(|_| file.read_exact(buffer));
        drop(file);
        read.map_err(failed("read", &self.name.path))?;
        if XxHash3_64::oneshot_with_seed(shard, buffer) != at.checksum {
            return Err(self.damaged(&format!("fails the checksum at byte {}", at.offset)));
        }
        Ok(buffer)
    }

    pub fn damaged(&self, error: &str) -> Error {
        damaged(&self.name.path, error)
    }
}

/// A checksum for JSON, whose readers lose the digits of large numbers.
pub(super) fn hex(checksum: u64) -> String {
    format!("{checksum:016x}")
}
