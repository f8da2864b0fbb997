use knobel_core::search::breadth_first;
use knobel_core::{Rules, Solver};
use proptest::prelude::*;

use super::*;
use crate::Solitaire;
use crate::testing::{any_problem, problem, seeded};

fn exact<P: Packed>(rules: &Solitaire, start: &Position) -> (Finding, u64) {
    let (budget, finishes) = (Budget::default(), rules.finishes());
    let mut ground = Ground::<P>::new(rules.board(), &budget);
    let found = Exact::new(&ground, &finishes).unwrap().run(&mut ground, start, u64::MAX);
    (found.unwrap().unwrap(), ground.nodes)
}

fn solves(rules: &Solitaire, start: &Position, jumps: impl IntoIterator<Item = Jump>) -> bool {
    let end =
        jumps.into_iter().try_fold(start.clone(), |position, jump| rules.after(&position, &jump));
    end.is_ok_and(|end| rules.is_won(&end))
}

fn jumps_of<P: Packed>(board: &Board, position: &Position) -> Vec<Jump> {
    let mut jumps = Vec::new();
    P::pack(position).for_each_jump(&P::prepare(board), |jump| jumps.push(jump));
    jumps.sort_by_key(|jump| (jump.from, jump.to));
    jumps
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn bitboards_list_the_legal_jumps((rules, position) in any_problem(8, 16, 0.95)) {
        let board = rules.board();
        let legal = jumps_of::<Position>(board, &position);
        prop_assert_eq!(legal.len(), rules.moves(&position).count());
        prop_assert_eq!(&jumps_of::<u128>(board, &position), &legal);
        prop_assert_eq!(&with_packed!(board, P => jumps_of::<P>(board, &position)), &legal);
    }

    #[test]
    fn every_method_agrees_with_breadth_first_search((rules, start) in any_problem(4, 5, 0.9)) {
        let budget = Budget::default();
        let solvable = |position| breadth_first(&rules, position, &budget).unwrap().solution().is_some();
        let expected = solvable(&start);
        let chosen = rules.solve(&start, &budget).unwrap();
        let chosen = chosen.solution().map_or(Finding::Lost, |found| Finding::Solution(found.iter().collect()));
        for found in [exact::<u64>(&rules, &start).0, exact::<Position>(&rules, &start).0, chosen] {
            match found {
                Finding::Solution(jumps) => prop_assert!(solves(&rules, &start, jumps)),
                Finding::Lost => prop_assert!(!expected),
            }
        }
    }
}

/// A change in these counts is a change in speed, on any machine.
#[test]
fn node_counts_are_pinned() {
    let budget = Budget::default();
    let guessed = [("english", "d4"), ("french", "e1"), ("wiegleb", "e5"), ("9x9", "any")].map(
        |(name, finish)| {
            let (rules, start) = problem(name, finish);
            let finishes = rules.open_finishes(&start);
            with_packed!(rules.board(), P => {
                let mut ground = Ground::<P>::new(rules.board(), &budget);
                let jumps = (0..).find_map(|round| ground.guess(&start, &finishes, round).unwrap());
                assert!(solves(&rules, &start, jumps.unwrap()));
                ground.nodes
            })
        },
    );
    let refuted = [("o/oo/ooo/.ooo/ooooo", "c3"), ("ooooo/ooooo/oo.oo/ooooo/ooooo", "c3")].map(
        |(picture, finish)| {
            let (rules, start) = problem(picture, finish);
            let (found, nodes) = exact::<u64>(&rules, &start);
            assert_eq!(found, Finding::Lost);
            nodes
        },
    );
    assert_eq!((guessed, refuted), ([1549, 763, 19_042, 615], [2377, 149_419]));
}

#[test]
fn a_search_cut_short_goes_on_from_what_it_has_proved() {
    let (rules, start) = problem("o/oo/ooo/.ooo/ooooo", "c3");
    let (budget, finishes) = (Budget::default(), rules.finishes());
    let mut ground = Ground::<u64>::new(rules.board(), &budget);
    let mut search = Exact::new(&ground, &finishes).unwrap();
    let mut attempts = (0..200).map(|_| search.run(&mut ground, &start, 100).unwrap());
    assert_eq!(attempts.next(), Some(None));
    assert_eq!(attempts.flatten().next(), Some(Finding::Lost));
}
