use std::thread;
use std::time::Duration;

use knobel::Rng;

use crate::running::{ENDLESS, PUZZLES, Running, findings, in_memory, layers_in, on_disk};
use crate::{finish, knobel};

#[test]
fn a_census_is_a_table_a_sheet_or_a_b_file() {
    let written = |format| knobel(&format!("tiles census 2x2 --format {format}"), "").out;
    assert_eq!(written("bfile"), "0 1\n1 2\n2 2\n3 2\n4 2\n5 2\n6 1\n");
    let sheet = written("csv");
    assert!(sheet.starts_with("line,id,position,distance,positions,up_to_symmetry\n"), "{sheet}");
    assert_eq!(sheet.lines().skip(6).collect::<Vec<_>>(), [",,1 2/3 0,5,2,", ",,1 2/3 0,6,1,"]);
    let table = written("table");
    assert!(table.contains("12 positions can be reached. The radius is 6 moves."), "{table}");
    let bars: Vec<usize> =
        table.lines().map(|row| row.matches('█').count()).filter(|&it| it > 0).collect();
    assert_eq!(bars.iter().map(|bar| bar / bars[0]).collect::<Vec<_>>(), [1, 2, 2, 2, 2, 2, 1]);
}

#[test]
fn the_disk_gives_the_layers_that_memory_does() {
    for puzzle in PUZZLES {
        let scratch = tempfile::tempdir().unwrap();
        let ran = finish(on_disk(puzzle, &scratch.path().join("work")), "");
        assert_eq!(findings(&ran), in_memory(puzzle), "{puzzle}");
    }
}

#[test]
fn a_census_that_is_killed_at_any_moment_goes_on_to_the_same_layers() {
    let mut rng = Rng::seeded(7);
    for puzzle in PUZZLES {
        let scratch = tempfile::tempdir().unwrap();
        let work = scratch.path().join("work");
        let expected = in_memory(puzzle);
        let layers = expected[0][0].as_array().unwrap().len();
        let mut kills = 0;
        while layers_in(&work) < layers {
            let target = layers_in(&work) + rng.index(1 + layers / 5);
            let mut census = Running::start(on_disk(puzzle, &work));
            census.wait_for(target, &work);
            thread::sleep(Duration::from_micros(rng.up_to(3000)));
            if census.has_ended() {
                assert_eq!(findings(&census.finish()), expected, "{puzzle}");
            } else {
                kills += 1;
            }
        }
        assert!(kills > 0, "{puzzle}");
        assert_eq!(findings(&finish(on_disk(puzzle, &work), "")), expected, "{puzzle}");
    }
}

#[test]
fn a_directory_in_use_or_of_another_census_is_refused() {
    let scratch = tempfile::tempdir().unwrap();
    let work = scratch.path().join("work");
    let mut first = Running::start(on_disk(ENDLESS, &work));
    first.wait_for(1, &work);
    finish(on_disk(ENDLESS, &work), "").assert_ends(2, "is in use");
    assert!(!first.has_ended());
    drop(first);
    finish(on_disk(PUZZLES[0], &work), "").assert_ends(2, "belongs to another census");
}

#[cfg(unix)]
#[test]
fn a_full_disk_loses_no_layer() {
    let scratch = tempfile::tempdir().unwrap();
    let (puzzle, work) = (PUZZLES[0], scratch.path().join("work"));
    let census = on_disk(puzzle, &work);
    let mut limited = crate::inherited::with_ulimit("-f 8", &census);
    crate::Ran::of(limited.output().unwrap()).assert_ends(4, "cannot write");
    assert!(layers_in(&work) > 5);
    assert_eq!(findings(&finish(census, "")), in_memory(puzzle));
}

#[test]
fn a_cluster_needs_a_process_and_a_work_directory() {
    knobel("hanoi census 3 --hosts hosts --process 0", "").assert_ends(2, "--work-dir");
    knobel("hanoi census 3 --hosts hosts --work-dir work", "").assert_ends(2, "--process");
    knobel("hanoi census 3 --process 0", "").assert_ends(2, "--hosts");
}

#[cfg(not(feature = "cluster"))]
#[test]
fn a_build_without_clusters_says_how_to_get_them() {
    let ran = knobel("hanoi census 3 --hosts hosts --process 0 --work-dir work", "");
    ran.assert_ends(2, "--features cluster");
}
