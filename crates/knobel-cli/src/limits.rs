//! The limits that every search obeys, and their defaults on this machine.

mod container;

use std::env;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgMatches, value_parser};
use etcetera::BaseStrategy;
use knobel::{Budget, Error, Tables};

const TIME: &str = "time-limit";
const MEMORY: &str = "memory-limit";
const THREADS: &str = "threads";
/// What the process takes that no search reserves: its code, stacks and buffers, and what the
/// allocator holds back.
fn own_bytes(limit: u64) -> u64 {
    (limit / 32).clamp(12 << 20, 64 << 20).min(limit / 2)
}

pub fn arguments() -> [Arg; 3] {
    let argument = |name, value, help| {
        Arg::new(name).long(name).value_name(value).help(help).allow_negative_numbers(true)
    };
    [
        argument(TIME, "SECONDS", "Stop work on a position after this long").value_parser(seconds),
        argument(MEMORY, "SIZE", "Such as 512M or 4G [default: three quarters of the machine's]")
            .value_parser(size),
        argument(THREADS, "N", "Use at most N threads [default: one for each core]")
            .value_parser(value_parser!(u16).range(1..=1024)),
    ]
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| "expected a number of seconds, such as 10 or 0.5".to_owned())
}

fn size(text: &str) -> Result<u64, String> {
    let bytes = parse_size::Config::new().with_binary().parse_size(text);
    bytes.map_err(|_| "expected a size, such as 512M or 4G".to_owned())
}

/// What all the work of one command shares.
#[derive(Clone, Debug)]
pub struct Limits {
    pub shared: Budget,
    time: Option<Duration>,
}

impl Limits {
    pub fn read(matches: &ArgMatches) -> knobel::Result<Self> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = matches.get_one::<u16>(THREADS).map_or_else(cores, |&threads| threads.into());
        let mut shared = Budget::default().with_threads(threads).with_tables(tables()?);
        if let Some(bytes) = matches.get_one(MEMORY).copied().or_else(default_memory) {
            shared = shared.with_memory_limit(bytes - own_bytes(bytes));
        }
        Ok(Self { shared, time: matches.get_one(TIME).copied() })
    }

    /// The budget for one position, whose clock starts now.
    pub fn start(&self) -> Budget {
        self.start_within(None)
    }

    /// The same, with less time if `most` is less.
    pub fn start_within(&self, most: Option<Duration>) -> Budget {
        let time = self.time.into_iter().chain(most).min();
        time.into_iter().fold(self.shared.clone(), Budget::with_time_limit)
    }
}

fn default_memory() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    let machine = Some(system.total_memory()).filter(|&bytes| bytes > 0)?;
    let allowed = container::memory_limit().map_or(machine, |limit| limit.min(machine));
    Some(allowed / 4 * 3)
}

fn tables() -> knobel::Result<Tables> {
    let chosen = env::var_os("KNOBEL_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
    let usual = || Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("knobel"));
    let tables = chosen.or_else(usual).map(Tables::in_directory).unwrap_or_default();
    match env::var("KNOBEL_CACHE_LIMIT") {
        Ok(limit) => Ok(tables.with_disk_limit(
            size(&limit).map_err(|error| Error::input(error).within("KNOBEL_CACHE_LIMIT"))?,
        )),
        Err(_) => Ok(tables),
    }
}
