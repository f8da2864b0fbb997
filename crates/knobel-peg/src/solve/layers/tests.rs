use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::ControlFlow;

use knobel_core::{Limit, Puzzle, Rules, Solver, Verdict};
use num_bigint::BigUint;
use proptest::prelude::*;

use super::count::count_in;
use super::numbers::{Number, Saturating};
use super::space::Wide;
use super::*;
use crate::solve::chain::moves_in;
use crate::solve::table::Plan;
use crate::testing::{any_problem, problem, seeded};
use crate::{Jump, Options, Solitaire};

/// Plain recursion over every game, with no symmetry, bound or table.
struct Oracle<'a> {
    rules: &'a Solitaire,
    endings: HashMap<Position, BTreeMap<Hole, u128>>,
    bests: HashMap<(Position, Option<Hole>), (usize, bool, usize)>,
}

impl<'a> Oracle<'a> {
    fn new(rules: &'a Solitaire) -> Self {
        Self { rules, endings: HashMap::new(), bests: HashMap::new() }
    }

    /// The solutions that end in each hole.
    fn endings(&mut self, position: &Position) -> BTreeMap<Hole, u128> {
        if let Some(known) = self.endings.get(position) {
            return known.clone();
        }
        let won = position.pegs().filter(|_| self.rules.is_won(position));
        let mut endings: BTreeMap<_, _> = won.map(|hole| (hole, 1)).collect();
        for jump in self.rules.moves(position) {
            for (hole, more) in self.endings(&position.flipped(jump)) {
                *endings.entry(hole).or_default() += more;
            }
        }
        self.endings.insert(position.clone(), endings.clone());
        endings
    }

    fn counts(&mut self, start: &Position) -> Counts {
        let rules = self.rules;
        let by_finish =
            self.endings(start).into_iter().map(|(at, some)| (at, some.into())).collect();
        let shares = rules.moves(start).map(|jump| (jump, self.endings(&start.flipped(jump))));
        let shares = shares.filter(|(_, endings)| !endings.is_empty());
        let by_jump =
            shares.map(|(jump, some)| (jump, some.values().sum::<u128>().into())).collect();

        let image = |position: &Position, turn: &Symmetry| {
            Position::occupying(rules.board(), position.pegs().map(|hole| turn.image(hole)))
        };
        let mut turns: Vec<_> = rules.board().symmetries().iter().collect();
        turns.retain(|turn| image(start, turn) == *start && turn.keeps(&rules.finishes()));
        let mut layers = vec![HashSet::new(); start.count()];
        for (position, _) in self.endings.iter().filter(|(_, endings)| !endings.is_empty()) {
            let least = turns.iter().map(|turn| image(position, turn)).min();
            layers[start.count() - position.count()].insert(least);
        }
        let winning_layers = layers.iter().map(HashSet::len).filter(|&size| size > 0).collect();
        Counts { by_finish, by_jump, winning_layers }
    }

    /// The best ending: the fewest pegs, then the goal if possible, then the fewest moves.
    fn best(&mut self, position: &Position, landed: Option<Hole>) -> (usize, bool, usize) {
        if let Some(&known) = self.bests.get(&(position.clone(), landed)) {
            return known;
        }
        let mut best = (position.count(), !self.rules.is_won(position), 0);
        for jump in self.rules.moves(position) {
            let (pegs, misses, moves) = self.best(&position.flipped(jump), Some(jump.to));
            best = best.min((pegs, misses, moves + usize::from(landed != Some(jump.from))));
        }
        self.bests.insert((position.clone(), landed), best);
        best
    }
}

fn with(rules: &Solitaire, options: Options) -> Solitaire {
    Solitaire { options, ..rules.clone() }
}

fn replayed(rules: &Solitaire, start: &Position, jumps: &[Jump]) -> Position {
    jumps.iter().fold(start.clone(), |position, jump| rules.after(&position, jump).unwrap())
}

/// Positions that can be solved, made by playing backwards, and single vacancies for their symmetry.
fn likely_problem() -> impl Strategy<Value = (Solitaire, Position)> {
    let picks = prop::collection::vec(any::<prop::sample::Index>(), 12);
    let boards = ["4x4", "3x5", "triangle4", "triangle5", "english", "5x5", "triangle6"];
    let named = (prop::sample::select(boards.to_vec()), any::<Option<prop::sample::Index>>());
    let named = named.prop_map(|(name, finish)| {
        let (rules, start) = problem(name, "any");
        let finish = finish.map(|index| Hole::new(index.index(rules.board().size())));
        (Solitaire { finish, ..rules }, start)
    });
    let problems = prop_oneof![any_problem(4, 5, 0.9), named];
    (problems, picks, 0..3).prop_map(|((rules, start), picks, kind)| {
        let size = rules.board().size();
        let start = match kind {
            0 if start.count() <= 15 => start,
            1 if (2..=16).contains(&size) => {
                Position::vacating(rules.board(), [Hole::new(picks[0].index(size))])
            }
            _ => picks.iter().fold(picks[0].get(&rules.goals()).clone(), |position, pick| {
                let earlier = rules.predecessors(&position);
                if earlier.is_empty() { position } else { pick.get(&earlier).clone() }
            }),
        };
        (rules, start)
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn counts_agree_with_plain_recursion((rules, start) in likely_problem()) {
        let (budget, expected) = (Budget::default(), Oracle::new(&rules).counts(&start));
        let sharing = with(&rules, Options { shares: true, ..Options::default() });
        prop_assert_eq!(&sharing.count(&start, &budget).unwrap(), &expected);

        let finishes = rules.open_finishes(&start);
        let plain = Problem::new(rules.board(), &start, &finishes, &budget);
        let wide = count_in::<_, BigUint>(&Wide::new(&plain), &plain, true).unwrap();
        prop_assert_eq!(wide.as_ref(), Some(&expected));
        if let Some(plan) = Plan::new(rules.board(), &finishes).filter(|_| rules.board().size() < 25) {
            let table = plan.find_or_build(&budget).unwrap();
            let guided = Problem { table: Some(table.bits().unwrap()), ..plain };
            prop_assert_eq!(&count(&guided, true).unwrap(), &expected);
            prop_assert_eq!(count(&guided, false).unwrap(), Counts { by_jump: Vec::new(), ..expected });
        }
    }

    #[test]
    fn the_fewest_pegs_and_moves_agree_with_plain_recursion((rules, start) in likely_problem()) {
        let budget = Budget::default();
        let (pegs, misses, moves) = Oracle::new(&rules).best(&start, None);
        let asking = with(&rules, Options { shortest: true, fewest: true, ..Options::default() });
        let outcome = asking.solve(&start, &budget).unwrap();
        let jumps: Vec<_> = outcome.solution().unwrap().iter().collect();
        let end = replayed(&rules, &start, &jumps);
        prop_assert_eq!((end.count(), !rules.is_won(&end), moves_in(&jumps)), (pegs, misses, moves));
        prop_assert_eq!(&outcome.fields["pegs_left"], pegs);
        let is_proved = matches!(outcome.verdict, Verdict::Solved { optimal: true, .. });
        prop_assert!(is_proved);

        let finishes = rules.open_finishes(&start);
        let plan = Plan::new(rules.board(), &finishes);
        if let Some(plan) = plan.filter(|_| !misses && rules.board().size() < 25) {
            let table = plan.find_or_build(&budget).unwrap();
            let plain = Problem::new(rules.board(), &start, &finishes, &budget);
            let mut best = Best { jumps: table.solution(&start).unwrap().unwrap(), lower_bound: 0 };
            shorten(&Problem { table: Some(table.bits().unwrap()), ..plain }, &mut best).unwrap();
            prop_assert!(rules.is_won(&replayed(&rules, &start, &best.jumps)));
            prop_assert_eq!((moves_in(&best.jumps), best.lower_bound), (moves, moves));
        }
    }

    #[test]
    fn every_solution_is_listed_once((rules, start) in likely_problem()) {
        const MOST: usize = 500;
        let budget = Budget::default();
        let listing = with(&rules, Options { all: true, ..Options::default() });
        let mut listed = Vec::new();
        listing.solve(&start, &budget).unwrap().each_solution(&budget, &mut |jumps| {
            listed.push(jumps.to_vec());
            if listed.len() < MOST { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        }).unwrap();
        prop_assert!(listed.iter().all(|jumps| rules.is_won(&replayed(&rules, &start, jumps))));
        let expected = rules.count(&start, &budget).unwrap().total().min(MOST.into());
        prop_assert_eq!(BigUint::from(listed.len()), expected);
        prop_assert_eq!(listed.iter().collect::<HashSet<_>>().len(), listed.len());
    }
}

#[test]
fn the_central_game_has_its_published_values() {
    let (rules, start) = problem("english", "d4");
    let budget = Budget::default().with_threads(2);
    let counts = rules.count(&start, &budget).unwrap();
    assert_eq!(counts.total(), 40_861_647_040_079_968_u64.into());
    assert_eq!(counts.winning_layers.iter().sum::<usize>(), 1_679_072);

    let finishes = rules.finishes();
    let plan = Plan::new(rules.board(), &finishes).unwrap();
    let table = plan.find(&budget).unwrap();
    let mut best = Best { jumps: table.solution(&start).unwrap().unwrap(), lower_bound: 0 };
    let unaided = Problem::new(rules.board(), &start, &finishes, &budget);
    shorten(&Problem { table: Some(table.bits().unwrap()), ..unaided }, &mut best).unwrap();
    assert_eq!((moves_in(&best.jumps), best.lower_bound), (18, 18));
}

#[test]
fn half_a_sweep_counts_a_game_that_ends_where_it_began() {
    for name in ["triangle5", "4x4", "3x6", "1x4", "ooo/oooo/ooooo/#oooo"] {
        let (rules, _) = problem(name, "any");
        for hole in crate::solve::vacancies::distinct(rules.board(), None) {
            let rules = Solitaire { finish: Some(hole), ..rules.clone() };
            let (start, budget) = (Position::vacating(rules.board(), [hole]), Budget::default());
            let finishes = rules.open_finishes(&start);
            let Some(plan) = Plan::new(rules.board(), &finishes) else { continue };
            let table = plan.find_or_build(&budget).unwrap();
            let unaided = Problem::new(rules.board(), &start, &finishes, &budget);
            let guided = Problem { table: Some(table.bits().unwrap()), ..unaided };
            assert_eq!(halves::finish_of(&guided), Some(hole));
            assert_eq!(count(&guided, false), count(&unaided, false), "{name} {hole:?}");
        }
    }
}

#[test]
fn the_small_triangle_has_its_published_count() {
    let (rules, start) = problem("triangle5", "any");
    assert_eq!(start, Position::vacating(rules.board(), [Hole::new(0)]));
    assert_eq!(rules.count(&start, &Budget::default()).unwrap().total(), 29_760_u32.into());
}

#[test]
fn a_count_that_overflows_is_not_believed() {
    let mut lines = Saturating([1 << 63; 2]);
    assert!(lines.exact().is_some());
    lines.merge(lines);
    assert_eq!(lines.exact(), None);
}

#[test]
fn a_sweep_stays_inside_the_memory_limit() {
    let (rules, start) = problem("wiegleb", "any");
    let budget = Budget::default().with_memory_limit(4 << 20);
    assert_eq!(rules.count(&start, &budget), Err(Limit::Memory.into()));
    assert_eq!(budget.free_memory(), 4 << 20);
}

#[test]
fn a_sweep_cut_short_keeps_a_solution_and_a_true_bound() {
    let (rules, start) = problem("triangle6", "any");
    let (budget, finishes) = (Budget::default(), rules.open_finishes(&start));
    let jumps = rules.solve(&start, &budget).unwrap().solution().unwrap().iter().collect();
    let (mut best, gives_up) = (Best { jumps, lower_bound: 0 }, after_nodes(2000));
    let plain = Problem::new(rules.board(), &start, &finishes, &budget);
    assert_eq!(shorten(&Problem { gives_up: &gives_up, ..plain }, &mut best), Err(Limit::Effort));
    let bound = best.lower_bound;
    assert!(bound > 0 && !best.is_proved());
    shorten(&plain, &mut best).unwrap();
    assert!(bound <= moves_in(&best.jumps));
}
