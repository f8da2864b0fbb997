//! Puzzles with one-way moves that leave `Puzzle::predecessors` at its default.

use knobel::search::{self, End, Search};
use knobel::{Budget, Error, Limit, Puzzle, Result, Rules};
use pathfinding::prelude::bfs;
use proptest::collection::vec;
use proptest::prelude::*;

/// A position is a vertex, and the goal is 0.
#[derive(Clone, Debug)]
struct Graph(Vec<Vec<usize>>);

impl Graph {
    fn new(size: usize, two_way: &[(usize, usize)], one_way: &[(usize, usize)]) -> Self {
        let mut edges = vec![Vec::new(); size];
        let back = two_way.iter().map(|&(from, to)| (to, from));
        for (from, to) in two_way.iter().chain(one_way).copied().chain(back) {
            edges[from].push(to);
        }
        Self(edges)
    }

    fn distance(&self, from: usize) -> Option<usize> {
        bfs(&from, |&at| self.0[at].clone(), |&at| at == 0).map(|path| path.len() - 1)
    }
}

impl Rules for Graph {
    type Position = usize;
    type Move = usize;

    fn moves(&self, &from: &usize) -> impl Iterator<Item = usize> {
        self.0[from].iter().copied()
    }

    fn play(&self, from: &mut usize, to: &usize) -> Result<()> {
        self.0[*from].contains(to).then(|| *from = *to).ok_or(Error::illegal("no such edge"))
    }

    fn is_won(&self, &vertex: &usize) -> bool {
        vertex == 0
    }
}

impl Puzzle for Graph {
    fn goals(&self) -> Vec<usize> {
        vec![0]
    }
}

/// From 4, the two-way path to 0 has four moves, and the way by 5 and 6 has three.
fn with_a_shortcut() -> Graph {
    Graph::new(8, &[(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (4, 7)], &[(6, 0)])
}

#[test]
fn a_one_way_shortcut_is_not_missed() {
    let (graph, budget) = (with_a_shortcut(), Budget::default());
    let report = Search::new(&graph, &4, &budget).bidirectional().unwrap();
    assert_eq!((report.end, report.unproved), (End::Found(vec![5, 6, 0]), false));
}

#[test]
fn a_goal_that_cannot_be_left_is_not_called_unreachable() {
    let (graph, budget) = (Graph::new(4, &[(3, 2), (3, 1)], &[(1, 0)]), Budget::default());
    assert_eq!(
        Search::new(&graph, &3, &budget).bidirectional().unwrap().end,
        End::Found(vec![1, 0])
    );
}

#[test]
fn what_is_too_large_to_confirm_is_not_claimed() {
    // The start, 1, is the root of a binary tree, and a path of 20 moves may join it to the goal.
    let (size, budget) = (300_000, Budget::default());
    let tree: Vec<_> = (2..size).map(|vertex| (vertex / 2, vertex)).collect();
    let path: Vec<_> = [1].into_iter().chain(size..size + 19).chain([0]).collect();
    let path: Vec<_> = path.windows(2).map(|pair| (pair[0], pair[1])).collect();
    let search = |edges: &[_]| {
        let graph = Graph::new(size + 19, edges, &[]);
        Search::new(&graph, &1, &budget).bidirectional().unwrap()
    };
    assert_eq!(search(&tree).end, End::Stopped(Limit::Nodes));
    let joined = search(&[tree, path].concat());
    assert_eq!((joined.steps().map(<[_]>::len), joined.unproved), (Some(20), true));
}

#[test]
fn distances_from_the_goal_are_refused_with_the_cause() {
    let listed = search::positions_at(&with_a_shortcut(), Some(&4.into()), 9, &Budget::default());
    assert!(listed.unwrap_err().to_string().ends_with("must implement Puzzle::predecessors"));
}

#[test]
fn a_list_that_may_be_incomplete_comes_with_a_warning() {
    let (sender, warnings) = std::sync::mpsc::channel();
    let budget = Budget::default().with_listener(move |it| sender.send(format!("{it:?}")).unwrap());
    search::positions_at(&Graph::new(3, &[], &[(2, 1), (1, 0)]), None, 9, &budget).unwrap();
    assert!(warnings.try_iter().any(|warning| warning.contains("some may be missing")));
}

fn graphs(one_way: usize) -> impl Strategy<Value = Graph> {
    (2..30_usize).prop_flat_map(move |size| {
        let edges = |count| vec((0..size, 0..size), count);
        (edges(size..=size), edges(0..=one_way))
            .prop_map(move |(two_way, one_way)| Graph::new(size, &two_way, &one_way))
    })
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn no_claim_is_false(graph in graphs(4), distance in 0..6_u64) {
        let budget = Budget::default();
        if let Ok(report) = Search::new(&graph, &1, &budget).bidirectional() {
            prop_assert_eq!(report.steps().map(<[_]>::len), graph.distance(1));
        }
        let listed = search::positions_at(&graph, Some(&distance.into()), 99, &budget);
        for (vertex, claimed) in listed.into_iter().flatten().flatten() {
            prop_assert_eq!(claimed, graph.distance(vertex).map(Into::into));
        }
    }

    #[test]
    fn the_default_still_serves_where_every_move_can_be_taken_back(graph in graphs(0)) {
        let budget = Budget::default();
        let report = Search::new(&graph, &1, &budget).bidirectional()?;
        prop_assert_eq!(report.steps().map(<[_]>::len), graph.distance(1));
        prop_assert!(!report.unproved);
        let listed = search::positions_at(&graph, None, 99, &budget)?.unwrap();
        prop_assert_eq!(listed.len(), (0..graph.0.len()).filter_map(|it| graph.distance(it)).count());
        prop_assert!(listed.iter().all(|(_, distance)| distance.is_some()));
    }
}
