//! The packed words in a census's layer files, as they are read behind the checksums.
#![no_main]

// Included by path, since it is private.
#[allow(dead_code)]
#[path = "../../crates/knobel-core/src/census/frontier/block.rs"]
mod block;

// What that file's tests import from their crate.
#[cfg(test)]
use knobel::Rng;

fn words(bytes: &[u8]) -> Option<Vec<(u32, u64)>> {
    let mut words = Vec::new();
    block::unpack(bytes, 1 << 20, |offset, bits| words.push((offset, bits))).ok()?;
    Some(words)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(mut read) = words(bytes) else { return };
    read.retain(|&(_, bits)| bits != 0);
    let mut packer = block::Packer::default();
    read.iter().for_each(|&(offset, bits)| packer.push(offset, bits));
    assert_eq!(words(packer.bytes()), Some(read));
});
