use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Ran, command, finish};

#[test]
fn tables_are_built_listed_verified_and_cleared() {
    let cache = tempfile::tempdir().unwrap();
    let tables = |verb: &str| finish(command(&format!("tables {verb} --json"), cache.path()), "");
    assert_eq!(tables("list").out, "");
    let built = tables("build tiles-3x4").lines();
    assert!(built.len() > 1);
    assert_eq!(tables("list").lines(), built);

    let path = built[0]["path"].as_str().unwrap();
    let mut bytes = fs::read(path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(path, bytes).unwrap();
    let verified = tables("verify").field("status");
    assert_eq!([&verified[0], &verified[1]], ["damaged", "sound"]);
    assert_eq!(tables("clear").field("removed"), json!([built.len() - 1]));
    assert_eq!(fs::read_dir(cache.path()).unwrap().count(), 0);
}

#[test]
fn building_into_a_cache_that_cannot_be_written_fails() {
    let not_a_directory = tempfile::NamedTempFile::new().unwrap();
    let ran = finish(command("tables build tiles-3x4", not_a_directory.path()), "");
    assert_eq!(ran.code, 4);
    assert!(ran.err.contains("not saved"), "{}", ran.err);
}

/// It needs the 11-puzzle's tables however easy the position is, and its count of nodes would show
/// a wrong entry.
const COMPARE: &str =
    "tiles compare '5 1 7 3/9 2 11 4/6 0 10 8' --search astar --heuristic patterns --json";

fn expanded(ran: &Ran) -> Value {
    assert_eq!(ran.code, 0, "{}", ran.err);
    ran.field("searches")[0][0]["expanded"].clone()
}

/// A cache with the tables that `COMPARE` needs, and what it answers.
fn warm_cache() -> (TempDir, Value) {
    let cache = tempfile::tempdir().unwrap();
    let expected = expanded(&finish(command(COMPARE, cache.path()), ""));
    assert!(expected.is_number() && !files(cache.path(), "knobel-table").is_empty());
    (cache, expected)
}

fn files(cache: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(cache).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

#[track_caller]
fn assert_sound(cache: &Path) {
    let states = finish(command("tables verify --json", cache), "").lines();
    assert!(!states.is_empty() && states.iter().all(|table| table["status"] == "sound"));
    assert_eq!(files(cache, "knobel-partial"), [] as [PathBuf; 0]);
}

fn damage(cache: &Path, change: fn(&mut Vec<u8>)) {
    for path in files(cache, "knobel-table") {
        let mut bytes = fs::read(&path).unwrap();
        change(&mut bytes);
        fs::write(path, bytes).unwrap();
    }
}

fn flip_a_bit(bytes: &mut [u8]) {
    bytes[bytes.len() * 3 / 4] ^= 4;
}

#[test]
fn a_truncated_table_and_a_flipped_bit_are_rebuilt() {
    let (cache, expected) = warm_cache();
    let changes: [fn(&mut Vec<u8>); 3] =
        [|it| it.truncate(it.len() / 2), |it| flip_a_bit(it), |it| it[9] ^= 1];
    for change in changes {
        damage(cache.path(), change);
        assert_eq!(expanded(&finish(command(COMPARE, cache.path()), "")), expected);
        assert_sound(cache.path());
    }
}

#[test]
fn processes_that_build_at_once_agree() {
    let ((_, expected), cache) = (warm_cache(), tempfile::tempdir().unwrap());
    let children = [(); 3].map(|()| command(COMPARE, cache.path()).spawn().unwrap());
    for child in children {
        let ran = Ran::of(child.wait_with_output().unwrap());
        assert_eq!((expanded(&ran), ran.err), (expected.clone(), String::new()));
    }
    assert_sound(cache.path());
}

#[test]
fn a_wait_for_another_builder_obeys_the_time_limit() {
    let (cache, _) = warm_cache();
    files(cache.path(), "knobel-table").iter().try_for_each(fs::remove_file).unwrap();
    let locks = files(cache.path(), "knobel-lock").into_iter();
    let locks: Vec<_> =
        locks.map(|path| fs::File::options().write(true).open(path).unwrap()).collect();
    locks.iter().try_for_each(fs::File::lock).unwrap();
    let ran = finish(command(&format!("{COMPARE} --time-limit 0.1"), cache.path()), "");
    assert_eq!((ran.code, ran.field("limit")), (3, json!(["time"])));
    assert!(files(cache.path(), "knobel-table").is_empty());
}

#[test]
fn clearing_removes_no_file_of_anybody_else() {
    let (cache, _) = warm_cache();
    let others = ["notes.txt", "mine.knobel-table", "a-0123456789abcdef.knobel-table/inside"];
    for path in others.map(|name| cache.path().join(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "mine").unwrap();
    }
    assert_eq!(finish(command("tables clear", cache.path()), "").code, 0);
    assert!(others.iter().all(|name| cache.path().join(name).exists()));
    assert_eq!(fs::read_dir(cache.path()).unwrap().count(), others.len());
}

#[test]
fn verifying_obeys_the_time_limit_and_then_removes_nothing() {
    let (cache, _) = warm_cache();
    finish(command("tables verify --time-limit 0", cache.path()), "").assert_ends(3, "time limit");
    assert_sound(cache.path());
}

#[cfg(unix)]
mod on_unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::*;
    use crate::inherited::with_ulimit;

    #[test]
    fn a_kill_in_the_middle_of_a_file_leaves_nothing_that_is_believed() {
        let (cache, expected) = warm_cache();
        damage(cache.path(), |bytes| bytes.truncate(bytes.len() / 2));
        for path in files(cache.path(), "knobel-table") {
            fs::rename(&path, path.with_extension("knobel-partial")).unwrap();
        }
        // Saving any table removes what killed builders left.
        let other = COMPARE.replace("5 1 7 3/9 2 11 4/6 0 10 8", "4 1 3/0 2 5");
        expanded(&finish(command(&other, cache.path()), ""));
        assert_sound(cache.path());
        assert_eq!(expanded(&finish(command(COMPARE, cache.path()), "")), expected);
    }

    #[test]
    fn a_full_disk_earns_a_warning_and_leaves_no_file() {
        let ((_, expected), cache) = (warm_cache(), tempfile::tempdir().unwrap());
        let ran = Ran::of(with_ulimit("-f 1", &command(COMPARE, cache.path())).output().unwrap());
        ran.assert_ends(0, "could not be saved");
        assert_eq!(expanded(&ran), expected);
        assert!(
            ["knobel-table", "knobel-partial"].iter().all(|it| files(cache.path(), it).is_empty())
        );
    }

    #[test]
    fn a_read_only_cache_is_read_and_its_damage_is_not_believed() {
        const NOBODY: u32 = 65_534;
        let ((cache, expected), home) = (warm_cache(), tempfile::tempdir().unwrap());
        let set_mode = |path: &Path, mode| {
            fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
        };
        // Permissions do not bind root, so root runs a copy that anybody can reach, as nobody.
        let (is_root, copy) =
            (cache.path().metadata().unwrap().uid() == 0, home.path().join("knobel"));
        let binary = env!("CARGO_BIN_EXE_knobel");
        assert!(Command::new("cp").arg(binary).arg(&copy).status().unwrap().success());
        set_mode(home.path(), 0o755);
        set_mode(&copy, 0o755);
        let run = || {
            for path in files(cache.path(), "knobel-table") {
                set_mode(&path, 0o644);
            }
            set_mode(cache.path(), 0o555);
            let mut reader = Command::new(&copy);
            reader.args(shlex::split(COMPARE).unwrap()).env("KNOBEL_CACHE", cache.path());
            if is_root {
                reader.uid(NOBODY).gid(NOBODY);
            }
            let output = reader.current_dir(home.path()).output().unwrap();
            set_mode(cache.path(), 0o755);
            Ran::of(output)
        };
        let sound = run();
        assert_eq!((expanded(&sound), sound.err), (expected.clone(), String::new()));
        damage(cache.path(), |it| flip_a_bit(it));
        let damaged = run();
        damaged.assert_ends(0, "could not be saved");
        assert_eq!(expanded(&damaged), expected);
    }
}
