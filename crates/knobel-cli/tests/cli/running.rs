//! A census in a work directory, which a test can watch, signal and kill.

use std::fs;
use std::path::Path;
use std::process::{Child, Command};
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::{Ran, command};

/// It is killed when dropped, so that a failed test leaves nothing behind.
pub struct Running(Option<Child>);

impl Running {
    pub fn start(mut command: Command) -> Self {
        #[cfg(unix)]
        crate::inherited::set_sigint(&mut command, nix::sys::signal::SigHandler::SigDfl);
        Self(Some(command.spawn().unwrap()))
    }

    pub fn has_ended(&mut self) -> bool {
        self.0.as_mut().unwrap().try_wait().unwrap().is_some()
    }

    /// Waits until `directory` holds that many layers, or the census has ended.
    pub fn wait_for(&mut self, layers: usize, directory: &Path) {
        while layers_in(directory) < layers && !self.has_ended() {
            thread::sleep(Duration::from_micros(500));
        }
    }

    #[cfg(all(unix, feature = "cluster"))]
    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.0.as_ref().unwrap().id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    pub fn finish(mut self) -> Ran {
        Ran::of(self.0.take().unwrap().wait_with_output().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

pub fn on_disk(arguments: &str, directory: &Path) -> Command {
    let mut command = command(arguments, &directory.with_extension("cache"));
    command.arg("--work-dir").arg(directory);
    command
}

/// The finished layers, by the manifest.
pub fn layers_in(directory: &Path) -> usize {
    let Ok(manifest) = fs::read_to_string(directory.join("knobel-census.manifest")) else {
        return 0;
    };
    let body: Value = serde_json::from_str(manifest.lines().nth(1).unwrap()).unwrap();
    body["layers"].as_array().unwrap().len()
}

/// What a census that succeeded found, wherever it ran.
pub fn findings(ran: &Ran) -> [Value; 4] {
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    assert!(ran.field("layers")[0].is_array());
    ["layers", "layers_up_to_symmetry", "total", "farthest"].map(|name| ran.field(name))
}

pub fn in_memory(arguments: &str) -> [Value; 4] {
    findings(&crate::knobel(arguments, ""))
}

/// One with reversible moves and one with symmetry too, a graded one and a directed one.
pub const PUZZLES: [&str; 4] = [
    "tiles census 3x3 --json",
    "hanoi census 7 --pegs 4 --json",
    "peg census triangle6 --json",
    "hanoi census 4 --variant cyclic --json",
];

/// It has a million layers, so it is still running whenever a test gets to it.
pub const ENDLESS: &str = "hanoi census 20 --json";
