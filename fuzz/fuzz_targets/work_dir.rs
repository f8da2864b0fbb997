//! Edits to the manifest and the layer files of a census that is half done.
//!
//! The first byte picks the file. The census must then refuse, or count right. If that byte is over
//! 127 the manifest gets a fresh checksum, which lets the edits reach what lies behind it; then
//! only a panic is an error.
#![no_main]

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use knobel::{Budget, Request};
use serde_json::{Value as Json, json};
use twox_hash::XxHash3_64;

const MANIFEST: &str = "knobel-census.manifest";

fn layers(depth: usize, directory: &Path) -> knobel::Result<Json> {
    let request = Request::new("tiles", "census", "2x3").with("max_depth", depth);
    let budget = Budget::default().with_memory_limit(64 << 20).with_work_dir(directory);
    Ok(json!(knobel::run(&request, &budget)?)["layers"].take())
}

type File = (OsString, Vec<u8>);

static SOUND: LazyLock<(Vec<File>, Json)> = LazyLock::new(|| {
    let directory = tempfile::tempdir().unwrap();
    layers(6, directory.path()).unwrap();
    let entries = fs::read_dir(directory.path()).unwrap().flatten();
    let mut files: Vec<_> =
        entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect();
    files.retain(|(_, bytes)| !bytes.is_empty());
    files.sort();
    (files, layers(8, directory.path()).unwrap())
});

fn with_fresh_checksum(manifest: &[u8]) -> Vec<u8> {
    let body = manifest.splitn(2, |&byte| byte == b'\n').last().unwrap_or_default();
    let checksum = format!("{:016x}", XxHash3_64::oneshot(body));
    let header = json!({"knobel_census_format": 1, "checksum": checksum});
    [format!("{header}\n").as_bytes(), body].concat()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&first, edits)) = bytes.split_first() else { return };
    let ((files, expected), forges) = (&*SOUND, first > 127);
    let directory = tempfile::tempdir().unwrap();
    for (index, (name, bytes)) in files.iter().enumerate() {
        let mut bytes = bytes.clone();
        if index == usize::from(first) % files.len() {
            knobel_fuzz::edit(&mut bytes, edits);
        }
        if forges && name == MANIFEST {
            bytes = with_fresh_checksum(&bytes);
        }
        fs::write(directory.path().join(name), bytes).unwrap();
    }
    if let Ok(counted) = layers(8, directory.path()) {
        assert!(forges || counted == *expected);
    }
});
