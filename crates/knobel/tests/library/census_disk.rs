//! Work directories: going on, refusing, and surviving damage.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use knobel::{Budget, Error, Request, Rng};
use serde_json::Value as Json;
use tempfile::tempdir;

use crate::census::{counted, request};

fn run_in(directory: &Path, request: &Request) -> Result<Json, Error> {
    let budget = Budget::default().with_threads(2).with_work_dir(directory);
    knobel::run(request, &budget).map(|answer| serde_json::json!(answer))
}

fn to_depth(request: &Request, depth: usize) -> Request {
    request.clone().with("max_depth", depth)
}

fn contents(directory: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(directory).unwrap().map(Result::unwrap);
    entries
        .map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap()))
        .collect()
}

fn filled(files: &BTreeMap<String, Vec<u8>>) -> tempfile::TempDir {
    let directory = tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(directory.path().join(name), bytes).unwrap();
    }
    directory
}

/// A directory that the first release left at depth 9.
fn stored(name: &str) -> BTreeMap<String, Vec<u8>> {
    contents(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/census-format-1").join(name))
}

/// A reversible, a graded and a directed puzzle, by the names of their stored directories.
fn puzzles() -> [(&'static str, Request); 4] {
    [
        ("tiles", request("tiles", "3x3")),
        ("hanoi", request("hanoi", "7").with("pegs", 4)),
        ("peg", request("peg", "triangle6")),
        ("cyclic", request("hanoi", "4").with("pegs", 5).with("variant", "cyclic")),
    ]
}

#[test]
fn a_run_in_stages_equals_one_in_memory() {
    for (_, puzzle) in puzzles() {
        let directory = tempdir().unwrap();
        for stage in [to_depth(&puzzle, 0), to_depth(&puzzle, 6), puzzle.clone(), puzzle.clone()] {
            assert_eq!(run_in(directory.path(), &stage), Ok(counted(&stage, &Budget::default())));
        }
        let earlier = run_in(directory.path(), &to_depth(&puzzle, 3)).unwrap();
        assert_eq!(earlier["layers"], counted(&to_depth(&puzzle, 3), &Budget::default())["layers"]);
        assert_eq!(earlier["complete"], false);
        let left: Vec<_> = contents(directory.path()).into_keys().collect();
        assert_eq!(left, ["knobel-census.lock", "knobel-census.manifest"]);
    }
}

#[test]
fn directories_of_format_1_go_on() {
    for (name, puzzle) in puzzles() {
        let files = stored(name);
        assert!(files.keys().any(|name| name.ends_with("-layer-9.knobel")));
        assert_eq!(
            run_in(filled(&files).path(), &puzzle),
            Ok(counted(&puzzle, &Budget::default()))
        );
    }
}

#[test]
fn new_directories_are_format_1_to_the_byte() {
    // All but the run's random id, which the manifest's first line also depends on.
    let comparable = |mut files: BTreeMap<String, Vec<u8>>| {
        files.remove("knobel-census.lock");
        let manifest = String::from_utf8(files.remove("knobel-census.manifest").unwrap()).unwrap();
        let body = manifest.split_once('\n').unwrap().1;
        let run = serde_json::from_str::<Json>(body).unwrap()["run"].take();
        (body.replace(run.as_str().unwrap(), "RUN"), files.into_values().collect::<Vec<_>>())
    };
    // Peg's layers are large enough for threads, which wrote the stored blocks in no fixed order.
    for (name, puzzle) in puzzles().into_iter().filter(|(name, _)| *name != "peg") {
        let directory = tempdir().unwrap();
        counted(&to_depth(&puzzle, 9), &Budget::default().with_work_dir(directory.path()));
        assert_eq!(comparable(contents(directory.path())), comparable(stored(name)));
    }
}

#[test]
fn positions_that_overflow_the_memory_go_through_files() {
    let (directory, puzzle) = (tempdir().unwrap(), to_depth(&request("peg", "english"), 12));
    let tight = Budget::default().with_memory_limit(4 << 20).with_work_dir(directory.path());
    assert_eq!(counted(&puzzle, &tight), counted(&puzzle, &Budget::default()));
}

#[test]
fn damage_is_named_and_loses_nothing() {
    let mut rng = Rng::seeded(7);
    for (_, puzzle) in puzzles() {
        let directory = tempdir().unwrap();
        let so_far = run_in(directory.path(), &to_depth(&puzzle, 9)).unwrap();
        let whole = counted(&to_depth(&puzzle, 11), &Budget::default());
        let sound = contents(directory.path());
        for (name, bytes) in sound.iter().filter(|(_, bytes)| !bytes.is_empty()) {
            for turn in 0..12 {
                let mut files = sound.clone();
                let at = rng.index(bytes.len());
                match turn % 6 {
                    0 => files.get_mut(name).unwrap().truncate(at),
                    1 if !name.ends_with("manifest") => drop(files.remove(name)),
                    _ => files.get_mut(name).unwrap()[at] ^= 1 << rng.index(8),
                }
                let damaged = filled(&files);
                let error = match run_in(damaged.path(), &to_depth(&puzzle, 11)) {
                    // Of the layers behind, only the shards that a move reaches are read.
                    Ok(found) if !name.contains("layer-9") && found == whole => continue,
                    other => other.unwrap_err().to_string(),
                };
                assert!(error.contains(name), "{error}");
                assert_eq!(contents(damaged.path()), files, "{error}");
                if !name.ends_with("manifest") {
                    assert_eq!(run_in(damaged.path(), &to_depth(&puzzle, 9)), Ok(so_far.clone()));
                }
            }
        }
    }
}

#[test]
fn the_directory_of_another_run_is_refused_untouched() {
    let (directory, tiles) = (tempdir().unwrap(), request("tiles", "2x4"));
    run_in(directory.path(), &to_depth(&tiles, 5)).unwrap();
    let before = contents(directory.path());
    for other in [request("tiles", "4x2"), tiles.with("metric", "multi"), request("hanoi", "3")] {
        let error = run_in(directory.path(), &other).unwrap_err();
        assert!(matches!(&error, Error::Input(why) if why.contains("belongs to another census")));
        assert_eq!(contents(directory.path()), before);
    }
}

#[test]
fn a_later_format_is_refused() {
    let heading = br#"{"knobel_census_format":2,"checksum":""}"#.iter().chain(b"\n{}\n");
    let directory =
        filled(&[("knobel-census.manifest".to_owned(), heading.copied().collect())].into());
    let error = run_in(directory.path(), &request("hanoi", "3")).unwrap_err();
    assert!(error.to_string().ends_with("has format 2, and this knobel reads format 1"));
}

#[test]
fn only_its_own_leftovers_are_removed() {
    let (directory, tiles) = (tempdir().unwrap(), request("tiles", "2x3"));
    run_in(directory.path(), &to_depth(&tiles, 5)).unwrap();
    let layer = contents(directory.path()).into_keys().find(|it| it.contains("layer-5")).unwrap();
    let foreign = [
        "notes.txt".to_owned(),
        "census-0123456789abcdef-layer-6.knobel".to_owned(),
        format!("{layer}.bak"),
        layer.replace("layer-5", "layer-5 copy"),
    ];
    for name in foreign.iter().chain([&layer.replace("layer-5", "layer-6")]) {
        fs::write(directory.path().join(name), "mine").unwrap();
    }
    assert_eq!(run_in(directory.path(), &tiles).unwrap()["total"], 360);
    let left = contents(directory.path());
    assert!(foreign.iter().all(|name| left[name] == b"mine"));
    assert_eq!(left.len(), foreign.len() + 2);
}
