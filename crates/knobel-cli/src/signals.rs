//! Signals. Ctrl-C asks running searches to stop and say what they know. With none running, or the
//! second time, it ends the process.

use std::process;
use std::sync::{Mutex, Once};

use knobel::Cancel;
use knobel_core::internal::lock;

use crate::exit::Exit;
use crate::terminal::progress;

/// The switch of the running searches, and how many hold it.
static RUNNING: Mutex<Option<(Cancel, usize)>> = Mutex::new(None);

/// While one of these lives, Ctrl-C cancels its searches and leaves the process running.
pub struct Interruptible(pub Cancel);

impl Interruptible {
    pub fn new() -> Self {
        static HANDLER: Once = Once::new();
        // This declines where the parent has SIGINT ignored, as a shell does for a background job.
        HANDLER.call_once(|| drop(ctrlc::try_set_handler(on_interrupt)));
        let mut running = lock(&RUNNING);
        let (cancel, holders) = running.get_or_insert_default();
        *holders += 1;
        Self(cancel.clone())
    }
}

impl Drop for Interruptible {
    fn drop(&mut self) {
        lock(&RUNNING).take_if(|(_, holders)| {
            *holders -= 1;
            *holders == 0
        });
    }
}

fn on_interrupt() {
    match &*lock(&RUNNING) {
        Some((cancel, _)) if !cancel.is_cancelled() => cancel.cancel(),
        _ => {
            progress::abandon();
            process::exit(Exit::Stopped.code().into())
        }
    }
}

/// Makes a write beyond `ulimit -f` fail as on a full disk, where SIGXFSZ would kill the process.
/// Threads inherit the mask, so call this before any starts.
#[cfg(unix)]
pub fn block_file_size_signal() {
    use nix::sys::signal::{SigSet, Signal};

    // It fails only for a signal that does not exist.
    let _ = SigSet::from(Signal::SIGXFSZ).thread_block();
}
