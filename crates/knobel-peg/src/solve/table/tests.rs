use knobel_core::search::positions_at;
use rustc_hash::FxHashSet;

use super::*;
use crate::Solitaire;
use crate::model::{class, span};
use crate::testing::problem;

fn filled(
    board: &Board,
    finishes: &[Hole],
    vectors: Vectors,
    threads: usize,
) -> (Layout, Vec<u64>) {
    let layout = Layout::new(board, set_of([finishes[0]]));
    let mut words = vec![0; layout.bytes() / 8];
    let budget = Budget::default().with_threads(threads);
    Sweep { board, layout: &layout, vectors, budget: &budget }.fill(finishes, &mut words).unwrap();
    (layout, words)
}

fn marked(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

#[test]
fn the_central_game_has_the_published_number_of_positions() {
    let (rules, _) = problem("english", "d4");
    let (_, words) = filled(rules.board(), &rules.finishes(), Vectors::best(), 2);
    assert_eq!(marked(&words), 187_636_299);
}

#[test]
fn the_classic_boards_take_one_pass() {
    for (name, block_bits) in [("english", 9), ("french", 12)] {
        let (rules, _) = problem(name, "any");
        let layout = Layout::new(rules.board(), 0);
        assert!(layout.rim.needs_one_pass(rules.board()), "{name}");
        assert_eq!(layout.block_bits, block_bits, "{name}");
    }
}

#[test]
fn a_table_holds_exactly_what_playing_backwards_reaches() {
    let boards = [
        ("oo.o", "b1"),
        ("1x11", "e1"),
        ("1x12", "e1"),
        ("1x13", "e1"),
        ("1x14", "e1"),
        ("3x6", "b2"),
        ("4x5", "b2"),
        ("2x9", "c1"),
        ("triangle5", "a1"),
        ("triangle6", "c5"),
        ("oooo#o/o.oooo/oooooo/oo#oo", "e3"),
        ("ooooo##ooo/ooooo##o.o", "a1"),
        ("triangular:ooo/oooo/oo.oo/#oooo/##ooo", "a1"),
    ];
    let (mut sizes, mut passes) = (FxHashSet::default(), FxHashSet::default());
    for (picture, finish) in boards {
        let (rules, _): (Solitaire, _) = problem(picture, finish);
        let solvable = positions_at(&rules, None, usize::MAX, &Budget::default()).unwrap().unwrap();
        for vectors in [Vectors::Portable, Vectors::best()] {
            let (layout, words) = filled(rules.board(), &rules.finishes(), vectors, 1);
            assert_eq!(marked(&words), solvable.len(), "{picture} with {vectors:?}");
            for (position, _) in &solvable {
                let index = layout.index(set_of(position.pegs()));
                assert_eq!(
                    words[word_of(index)] >> (index % 64) & 1,
                    1,
                    "{picture} with {vectors:?}"
                );
            }
            sizes.insert(layout.block_bits);
            passes.insert(layout.rim.needs_one_pass(rules.board()));
        }
    }
    assert_eq!((sizes.len(), passes.len()), (5, 2), "the boards should take every path");
}

#[test]
fn threads_do_not_change_a_table() {
    let (rules, _) = problem("5x6", "a1");
    let [alone, shared] =
        [1, 3].map(|threads| filled(rules.board(), &rules.finishes(), Vectors::best(), threads).1);
    assert!(alone == shared);
}

#[test]
fn ten_tables_serve_the_english_board() {
    let (rules, _) = problem("english", "any");
    let board = rules.board();
    let mut recipes = FxHashSet::default();
    for hole in board.holes() {
        let last_peg = Position::occupying(board, [hole]);
        let any = span::within_reach(board, &last_peg, class::finishes(board, &last_peg));
        recipes
            .extend([&[hole][..], &any].map(|finishes| Plan::new(board, finishes).unwrap().recipe));
    }
    assert_eq!(recipes.len(), 10);
}

/// Cached tables outlive the program. If this fails, raise [`VERSION`] as well.
#[test]
fn positions_keep_their_bits() {
    let (rules, pyramid) = problem("pyramid", "d4");
    let plan = Plan::new(rules.board(), &rules.finishes()).unwrap();
    assert_eq!((VERSION, plan.layout.index(set_of(pyramid.pegs()))), (1, 134_145_152));
}
