//! What the module asks of the JavaScript around it: `Host` in `knobel_wasm.d.ts`.

use std::io;
use std::panic::AssertUnwindSafe;

use js_sys::Uint8Array;
use knobel::Event;
use knobel::view::messages::Message;
use knobel_core::internal::Blobs;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// A blob is read in pieces of this size, so that no table is in memory twice.
const PIECE_BYTES: usize = 4 << 20;

#[wasm_bindgen]
extern "C" {
    /// It hears messages, and keeps the files of tables.
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method)]
    fn hear(this: &Host, line: &str);
    #[wasm_bindgen(method)]
    fn building(this: &Host, name: &str);
    #[wasm_bindgen(method)]
    fn built(this: &Host);
    #[wasm_bindgen(method)]
    fn size(this: &Host, name: &str) -> Option<usize>;
    #[wasm_bindgen(method, catch)]
    fn read(this: &Host, name: &str, start: usize, end: usize) -> Result<Uint8Array, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn write(this: &Host, name: &str, front: &[u8], data: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn remove(this: &Host, name: &str);
}

impl Host {
    pub(crate) fn notify(&self, event: Event<'_>) {
        match event {
            Event::Progress(text) => self.hear(&Message::progress(text).line()),
            Event::Warning(text) => self.hear(&Message::warning(text).line()),
            Event::Table(None) => self.built(),
            _ => {}
        }
    }
}

/// Nothing unwinds here, since a panic is a trap.
pub(crate) struct HostBlobs(pub AssertUnwindSafe<Host>);

impl Blobs for HostBlobs {
    fn size(&self, name: &str) -> Option<usize> {
        self.0.size(name)
    }

    fn read(&self, name: &str, start: usize, into: &mut [u8]) -> io::Result<()> {
        for (piece, at) in into.chunks_mut(PIECE_BYTES).zip((start..).step_by(PIECE_BYTES)) {
            match self.0.read(name, at, at + piece.len()) {
                Ok(bytes) if bytes.length() as usize == piece.len() => bytes.copy_to(piece),
                _ => return Err(io::ErrorKind::UnexpectedEof.into()),
            }
        }
        Ok(())
    }

    fn write(&self, name: &str, [front, data]: [&[u8]; 2]) -> io::Result<()> {
        self.0.write(name, front, data).map_err(|_| io::ErrorKind::StorageFull.into())
    }

    fn remove(&self, name: &str) {
        self.0.remove(name);
    }

    fn will_build(&self, name: &str) {
        self.0.building(name);
    }
}
