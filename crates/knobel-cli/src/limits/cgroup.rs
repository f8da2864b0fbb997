//! The memory that Linux's control groups allow this process.
//!
//! A container shows its own group at the root of the hierarchy. A systemd unit or a batch job lies
//! deeper, and every group above it may have a limit too. Other systems have none of these files.
//!
//! The walk is by hand because `sysinfo`'s `cgroup_limits` reads only the root's files, and not
//! `memory.high`. Beyond that limit a process is not killed, but throttled almost to a stop.

use std::fs;
use std::path::Path;

pub fn memory_limit() -> Option<u64> {
    min_limit(&fs::read_to_string("/proc/self/cgroup").ok()?, Path::new("/sys/fs/cgroup"))
}

/// `membership` has a line for each hierarchy: its number, its controllers and the group's path.
fn min_limit(membership: &str, mount: &Path) -> Option<u64> {
    let of_line = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (root, files) = if controllers.is_empty() {
            (mount.to_owned(), &["memory.max", "memory.high"][..])
        } else if controllers.split(',').any(|name| name == "memory") {
            (mount.join("memory"), &["memory.limit_in_bytes"][..])
        } else {
            return None;
        };
        let groups = Path::new(group.trim_start_matches('/')).ancestors();
        let paths = groups.flat_map(|group| files.iter().map(move |file| group.join(file)));
        paths.filter_map(|path| fs::read_to_string(root.join(path)).ok()?.trim().parse().ok()).min()
    };
    membership.lines().filter_map(of_line).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit(membership: &str, files: &[(&str, &str)]) -> Option<u64> {
        let mount = tempfile::tempdir().unwrap();
        for (name, contents) in files {
            let path = mount.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format!("{contents}\n")).unwrap();
        }
        min_limit(membership, mount.path())
    }

    #[test]
    fn version_2_takes_the_lowest_limit_up_to_the_root() {
        assert_eq!(limit("0::/\n", &[("memory.max", "500")]), Some(500));
        assert_eq!(limit("0::/\n", &[("memory.max", "max")]), None);
        let nested = [("a/memory.max", "300"), ("a/b/memory.max", "max"), ("c/memory.max", "9")];
        assert_eq!(limit("0::/a/b\n", &nested), Some(300));
    }

    #[test]
    fn the_throttling_limit_counts_too() {
        assert_eq!(limit("0::/a\n", &[("a/memory.max", "500"), ("memory.high", "400")]), Some(400));
        assert_eq!(limit("0::/\n", &[("memory.max", "500"), ("memory.high", "max")]), Some(500));
    }

    #[test]
    fn version_1_is_found_with_or_without_its_own_root() {
        let membership = "5:cpu,cpuacct:/other\n4:memory:/jobs/7\n0::/\n";
        let root = "memory/memory.limit_in_bytes";
        assert_eq!(limit(membership, &[(root, "700")]), Some(700));
        let nested = [(root, "9223372036854771712"), ("memory/jobs/7/memory.limit_in_bytes", "80")];
        assert_eq!(limit(membership, &nested), Some(80));
    }
}
