use std::time::Duration;

use knobel_core::{Puzzle, Rules};
use proptest::prelude::*;
use proptest::sample::Index;
use rustc_hash::FxHashMap;

use super::*;
use crate::solve::search::Ground;
use crate::solve::vacancies;
use crate::testing::{any_problem, problem, seeded};
use crate::{Setup, Solitaire};

/// A solution with the fewest moves, and one with the most, by trying everything.
fn extremes(rules: &Solitaire, start: &Position) -> Option<[Vec<Jump>; 2]> {
    let mut layer = FxHashMap::from_iter([((start.clone(), None), [Vec::new(), Vec::new()])]);
    let widen = |[least, most]: &mut [Vec<Jump>; 2], [short, long]: [Vec<Jump>; 2]| {
        if moves_in(&short) < moves_in(least) {
            *least = short;
        }
        if moves_in(&long) > moves_in(most) {
            *most = long;
        }
    };
    for _ in 0..start.jumps_left() {
        let mut next = FxHashMap::default();
        for ((position, _), lines) in &layer {
            for jump in rules.moves(position) {
                let longer = lines.each_ref().map(|line| [line, &[jump][..]].concat());
                let key = (position.flipped(jump), Some(jump.to));
                widen(next.entry(key).or_insert_with(|| longer.clone()), longer);
            }
        }
        layer = next;
    }
    let won = layer.into_iter().filter(|((end, _), _)| rules.is_won(end)).map(|(_, lines)| lines);
    won.reduce(|mut all, lines| {
        widen(&mut all, lines);
        all
    })
}

fn named(names: &'static [&str]) -> impl Strategy<Value = Solitaire> {
    prop::sample::select(names).prop_map(|name| problem(name, "any").0)
}

fn small_board() -> impl Strategy<Value = Solitaire> {
    let drawn = any_problem(5, 6, 0.92).prop_map(|(rules, _)| rules);
    prop_oneof![drawn, named(&["triangle5", "triangle6", "4x5", "english"])]
}

/// A position that can be solved, made by playing backwards from a finish.
fn solvable(
    board: impl Strategy<Value = Solitaire>,
) -> impl Strategy<Value = (Solitaire, Position)> {
    (board, prop::collection::vec(any::<Index>(), 4..10)).prop_map(|(rules, choices)| {
        let mut position = choices[0].get(&rules.goals()).clone();
        for choice in &choices[1..] {
            let earlier = rules.predecessors(&position);
            if !earlier.is_empty() {
                position = choice.get(&earlier).clone();
            }
        }
        (rules, position)
    })
}

fn assert_solves(rules: &Solitaire, start: &Position, jumps: &[Jump]) {
    let end = jumps.iter().try_fold(start.clone(), |position, jump| rules.after(&position, jump));
    assert!(rules.is_won(&end.unwrap()));
}

fn some_solution(rules: &Solitaire, start: &Position) -> Vec<Jump> {
    let (finishes, budget) = (rules.open_finishes(start), Budget::default());
    let mut ground = Ground::<u64>::new(rules.board(), &budget);
    (0..12).find_map(|round| ground.guess(start, &finishes, round).unwrap()).unwrap()
}

fn shorten(rules: &Solitaire, start: &Position, budget: &Budget) -> Shortest {
    let known = some_solution(rules, start);
    let best = search(rules.board(), start, &rules.open_finishes(start), known, budget);
    assert_solves(rules, start, &best.jumps);
    assert_eq!(best.limit.is_none(), best.lower_bound == moves_in(&best.jumps));
    best
}

fn from_vacancy(board: &str, vacancy: &str, finish: &str) -> (Solitaire, Position) {
    let (vacate, finish) = (Some(vacancy.to_owned()), Some(finish.to_owned()));
    Setup { vacate, finish, ..Setup::default() }.read(board).unwrap()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_method_agrees_with_trying_everything((rules, start) in solvable(small_board()), eager: bool) {
        let (board, finishes, budget) = (rules.board(), rules.open_finishes(&start), Budget::default());
        let [short, long] = extremes(&rules, &start).unwrap();
        let tuning = Tuning { nodes_per_fit: if eager { 25 } else { 1 << 20 }, may_use_avx2: false };
        let mut found = [(); 3].map(|()| Shortest::from(long.clone()));
        found[0].deepen::<u64>(board, &start, &finishes, tuning, &budget).unwrap();
        found[1].deepen::<u128>(board, &start, &finishes, Tuning::default(), &budget).unwrap();
        plain::deepen(&mut found[2], board, &start, &finishes, &budget).unwrap();
        for best in found {
            assert_solves(&rules, &start, &best.jumps);
            prop_assert_eq!([best.lower_bound, moves_in(&best.jumps)], [moves_in(&short); 2]);
        }
    }
}

/// Games from a full board are long enough for both frontiers and many potentials to matter.
#[test]
fn fitted_potentials_never_prune_a_shortest_solution() {
    let (budget, tuning) = (Budget::default(), Tuning { nodes_per_fit: 60, may_use_avx2: true });
    for (board, vacancy, finish) in [
        ("triangle5", "a1", "any"),
        ("triangle5", "c5", "c5"),
        ("triangle5", "b3", "any"),
        ("4x4", "b1", "any"),
        ("3x6", "a1", "any"),
    ] {
        let (rules, start) = from_vacancy(board, vacancy, finish);
        let [short, long] = extremes(&rules, &start).unwrap();
        let mut best = Shortest::from(long);
        best.deepen::<u64>(rules.board(), &start, &rules.finishes(), tuning, &budget).unwrap();
        assert_solves(&rules, &start, &best.jumps);
        assert_eq!(moves_in(&best.jumps), moves_in(&short), "{board} from {vacancy}");
    }
}

/// OEIS A127500.
#[test]
fn small_triangles_take_their_published_moves() {
    let fewest = ["triangle4", "triangle5", "triangle6"].map(|name| {
        let rules = problem(name, "any").0;
        let budget = Budget::default();
        let lengths = vacancies::hopeful(rules.board(), None).filter_map(|vacancy| {
            vacancies::easy_among(rules.board(), &[vacancy], None, &budget)?;
            Some(
                shorten(&rules, &Position::vacating(rules.board(), [vacancy]), &budget).lower_bound,
            )
        });
        lengths.min().unwrap()
    });
    assert_eq!(fewest, [5, 9, 9]);
}

/// A change in this count is a change in speed, on any machine.
#[test]
fn the_central_game_takes_18_moves_and_a_pinned_count_of_nodes() {
    let (rules, start) = problem("english", "d4");
    let best = shorten(&rules, &start, &Budget::default());
    assert_eq!((best.lower_bound, best.limit, best.nodes), (18, None, 257_143));
}

#[test]
fn fitted_potentials_save_nodes() {
    let (rules, start) = from_vacancy("triangle6", "a1", "a1");
    let [plain, fitted] = [usize::MAX, 200].map(|nodes_per_fit| {
        let mut best = Shortest::from(some_solution(&rules, &start));
        let (tuning, budget) = (Tuning { nodes_per_fit, ..Tuning::default() }, Budget::default());
        best.deepen::<u64>(rules.board(), &start, &rules.finishes(), tuning, &budget).unwrap();
        (moves_in(&best.jumps), best.nodes)
    });
    assert!(fitted.0 == plain.0 && fitted.1 < plain.1, "{fitted:?} against {plain:?}");
}

#[test]
fn threads_share_out_the_same_nodes() {
    let (rules, start) = problem("english", "d4");
    let [alone, shared] = [1, 3].map(|threads| {
        let best = shorten(&rules, &start, &Budget::default().with_threads(threads));
        (best.lower_bound, best.nodes)
    });
    assert_eq!(alone, shared);
    assert!(alone.1 > 10_000, "{alone:?} is too few for a thread to start");
}

#[test]
fn a_stopped_search_keeps_its_best_solution_and_a_true_bound() {
    let (rules, start) = problem("english", "d4");
    let hurried = shorten(&rules, &start, &Budget::default().with_time_limit(Duration::ZERO));
    assert_eq!(hurried.limit, Some(Limit::Time));
    assert!((8..=18).contains(&hurried.lower_bound));

    let budget = Budget::default().with_memory_limit(1 << 20);
    let cramped = shorten(&rules, &start, &budget);
    assert_eq!((cramped.limit, budget.free_memory()), (Some(Limit::Memory), 1 << 20));
    assert!((hurried.lower_bound + 1..=18).contains(&cramped.lower_bound));
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn large_boards_are_searched_too((rules, start) in solvable(named(&["10x10", "triangle12", "12x12"]))) {
        let [short, long] = extremes(&rules, &start).unwrap();
        let best = search(rules.board(), &start, &rules.finishes(), long, &Budget::default());
        assert_solves(&rules, &start, &best.jumps);
        prop_assert_eq!((moves_in(&best.jumps), best.limit), (moves_in(&short), None));
    }
}
