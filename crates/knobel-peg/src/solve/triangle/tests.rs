use std::collections::BTreeSet;

use knobel_core::{Budget, Rng, Rules, Solver};

use super::packages::Need;
use super::*;
use crate::tests::{problem, replayed};
use crate::{Board, Goal};

fn coords(side: i32) -> Vec<Coord> {
    (0..side).flat_map(|row| (0..=row).map(move |column| coord(row, column))).collect()
}

fn rules_on(coords: Vec<Coord>) -> Solitaire {
    Solitaire::new(&Board::from_coords(Lattice::Triangular, coords), Goal::ANYWHERE).unwrap()
}

/// Holds the verdicts against the class test, and replays the solutions.
fn check(rules: &Solitaire, vacancy: Hole, finishes: &[Option<Hole>], packages: &mut Packages) {
    let start = Position::vacating(rules.board(), [vacancy]);
    for &finish in finishes {
        let rules =
            Solitaire { goal: finish.map_or(Goal::ANYWHERE, Goal::in_hole), ..rules.clone() };
        let case = (rules.board().size(), vacancy, finish);
        let problem = Triangle::of(&rules, &start).unwrap();
        let expected = !rules.open_goal(&start).is_empty();
        assert_eq!(problem.is_solvable(), expected, "{case:?}");
        let solution = problem.solution(packages);
        assert_eq!(solution.is_some(), expected, "{case:?}");
        let end = replayed(&rules, &start, &solution.unwrap_or_default());
        assert_eq!(rules.is_won(&end), expected, "{case:?}");
    }
}

fn check_every_pair(rules: &Solitaire, packages: &mut Packages) {
    let finishes: Vec<_> = rules.board().holes().map(Some).chain([None]).collect();
    for vacancy in rules.board().holes() {
        check(rules, vacancy, &finishes, packages);
    }
}

/// The starts and finishes that pass the class test, up to symmetry.
fn distinct_pairs(side: i32) -> BTreeSet<[Coord; 2]> {
    let rotate = |at: Coord| coord(side - 1 - at.column, at.row - at.column);
    let reflect = |at: Coord| coord(at.row, at.row - at.column);
    let canonical = |pair: [Coord; 2]| {
        let rotations = [pair, pair.map(rotate), pair.map(rotate).map(rotate)];
        rotations.into_iter().flat_map(|pair| [pair, pair.map(reflect)]).min().unwrap()
    };
    let holes = coords(side);
    let pairs = holes.iter().flat_map(|&start| holes.iter().map(move |&end| [start, end]));
    pairs.filter(|&[start, end]| class_allows(side, start, end)).map(canonical).collect()
}

#[test]
fn every_pair_up_to_side_13_is_decided_and_solved() {
    let mut packages = Packages::default();
    for side in MIN_SIDE..=13 {
        check_every_pair(&rules_on(coords(side)), &mut packages);
    }
}

#[test]
fn large_triangles_are_solved() {
    let (mut rng, mut packages) = (Rng::seeded(1), Packages::default());
    for side in (14..=37).chain([100, 101, 102, 300]) {
        let rules = rules_on(coords(side));
        let mut hole = || Hole::new(rng.index(rules.board().size()));
        for _ in 0..=200 / side {
            check(&rules, hole(), &[None, Some(hole()), Some(hole()), Some(hole())], &mut packages);
        }
    }
}

/// OEIS A130515 and A130516.
#[test]
fn the_pairs_are_as_many_as_published() {
    let counts: Vec<_> = (4..=10).map(|side| distinct_pairs(side).len()).collect();
    assert_eq!(counts, [3, 17, 29, 27, 80, 125, 108]);
    let solvable = [4, 5].map(|side| {
        let is_solvable = |&[start, end]: &[Coord; 2]| {
            Packages::default().find(&coords(side), start, |at| at == end, Need::This).is_some()
        };
        distinct_pairs(side).into_iter().filter(is_solvable).count()
    });
    assert_eq!(solvable, [1, 12]);
}

#[test]
fn a_triangle_may_be_drawn_anywhere_and_upside_down() {
    let shifted = coords(6).into_iter().map(|at| at + coord(2, 3));
    let inverted = coords(6).into_iter().rev().map(|at| coord(7, 6) - at);
    let mut packages = Packages::default();
    check_every_pair(&rules_on(shifted.collect()), &mut packages);
    check_every_pair(&rules_on(inverted.collect()), &mut packages);
}

#[test]
fn other_problems_are_left_to_the_search() {
    let is_taken = |rules: Solitaire, vacancies: usize| {
        let start = Position::vacating(rules.board(), (0..vacancies).map(Hole::new));
        Triangle::of(&rules, &start).is_some()
    };
    assert!(is_taken(rules_on(coords(6)), 1));
    assert!(!is_taken(rules_on(coords(6)), 0));
    assert!(!is_taken(rules_on(coords(6)), 2));
    assert!(!is_taken(rules_on(coords(5)), 1));
    assert!(!is_taken(rules_on(coords(7)[..27].to_vec()), 1));
    assert!(!is_taken(rules_on([&coords(6)[..20], &[coord(5, 6)]].concat()), 1));
    let square = Board::from_coords(Lattice::Square, coords(6));
    assert!(!is_taken(Solitaire { board: square, ..rules_on(coords(6)) }, 1));
}

#[test]
fn the_solver_uses_the_construction() {
    let (rules, start) = problem("triangle100", "any");
    let budget = Budget::default();
    assert!(rules.value(&start, &budget).unwrap().wins);
    let jumps: Vec<_> = rules.solve(&start, &budget).unwrap().steps().collect();
    assert!(rules.is_won(&replayed(&rules, &start, &jumps)));
}
