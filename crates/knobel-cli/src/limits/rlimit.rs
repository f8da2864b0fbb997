//! The address space that `ulimit -v` and `ulimit -d` allow this process.
//!
//! They count what is mapped, used or not, and an allocation beyond them aborts. So everything
//! that is mapped without a search having reserved it comes off first:
//!
//! ```text
//! | code, libraries | search stacks | server stacks | malloc arenas | left for the heap |
//!   as measured       at most 1/8     at most 1/8     at most 1/16
//! ```

use std::fs;

use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};

use super::threads::Threads;

/// Rust's default stack, with its guard page and the stack for signal handlers.
const STACK_BYTES: u64 = (2 << 20) + (64 << 10);

/// What glibc maps for each arena but the first, however little it holds.
const ARENA_BYTES: u64 = 64 << 20;

/// Each limit, and the line of Linux's `/proc/self/status` that says how much of it is used.
const LIMITS: &[(Resource, &str)] = &[
    #[cfg(not(target_os = "openbsd"))]
    (Resource::RLIMIT_AS, "VmSize:"),
    (Resource::RLIMIT_DATA, "VmData:"),
];

/// Lowers `threads` to as many as have room for their stacks, and returns the bytes that are then
/// left for the heap, if there is a limit. Call it before any thread starts.
pub fn fit(threads: &mut Threads) -> Option<u64> {
    let room = LIMITS.iter().filter_map(|&(resource, field)| room(resource, field)).min()?;
    let max_stacks = usize::try_from(room / 8 / STACK_BYTES).unwrap_or(usize::MAX);
    threads.searching = threads.searching.min(1 + max_stacks);
    threads.serving = threads.serving.min(max_stacks.max(1));
    // The first search thread is the main one, whose stack is there already.
    let stacks = (threads.searching - 1 + threads.serving) as u64;
    let arenas = stacks.min(room / 16 / ARENA_BYTES);
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    limit_arenas(1 + arenas);
    Some(room.saturating_sub(stacks * STACK_BYTES + arenas * ARENA_BYTES))
}

fn room(resource: Resource, field: &str) -> Option<u64> {
    let (limit, _) = getrlimit(resource).ok().filter(|&(soft, _)| soft != RLIM_INFINITY)?;
    #[allow(clippy::useless_conversion, reason = "the type of a limit depends on the system")]
    let limit = u64::try_from(limit).ok()?;
    Some(limit.saturating_sub(used(field).unwrap_or(0)))
}

fn used(field: &str) -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let value = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(value.trim().strip_suffix(" kB")?.parse::<u64>().ok()? << 10)
}

/// Left alone, glibc gives each thread an arena until the address space is gone.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn limit_arenas(arenas: u64) {
    use nix::libc::{M_ARENA_MAX, c_int, mallopt};

    // SAFETY: `mallopt` takes two integers, and sets one of malloc's parameters under its lock.
    unsafe { mallopt(M_ARENA_MAX, c_int::try_from(arenas).unwrap_or(c_int::MAX)) };
}
