//! What a trace says will come next, and what it says was skipped.

use std::collections::HashSet;

use knobel::answer::{Finding, Trace};
use knobel::{Budget, Request};

/// The frontier before each expansion and after the last, in the trace's order.
fn frontiers(trace: &Trace) -> Vec<Vec<usize>> {
    let mut waiting: HashSet<usize> = trace.roots.iter().map(|root| root.id).collect();
    let ordered = |waiting: &HashSet<usize>| -> Vec<usize> {
        trace.order.iter().copied().filter(|id| waiting.contains(id)).collect()
    };
    let mut all = Vec::new();
    for expansion in &trace.expansions {
        waiting.extend(expansion.restart.then_some(0));
        all.push(ordered(&waiting));
        waiting.remove(&expansion.node.id);
        for child in &expansion.children {
            waiting.retain(|&id| Some(id) != child.replaces);
            waiting.insert(child.id);
        }
    }
    all.push(ordered(&waiting));
    all
}

fn traces(game: &str, position: &str, limit: usize) -> Vec<(&'static str, Trace)> {
    let request = Request::new(game, "compare", position).with("node_limit", 300);
    let answer = knobel::run(&request.with("trace_limit", limit), &Budget::default()).unwrap();
    let Finding::Comparison(found) = answer.finding else { unreachable!() };
    found.searches.into_iter().map(|row| (row.search, row.trace.unwrap())).collect()
}

const STARTS: [(&str, &str); 6] = [
    ("tiles", "8 1 3/4 0 2/7 6 5"),
    ("tiles", "2 1 3/4 5 0"),
    ("hanoi", "3"),
    ("hanoi", "BACA"),
    ("peg", "cross"),
    ("peg", "triangle5"),
];

#[test]
fn the_first_of_the_frontier_is_taken_next() {
    for (game, position) in STARTS {
        for (search, trace) in traces(game, position, 300) {
            let goal = trace.found.iter().filter(|_| search != "bidirectional").copied();
            let taken = trace.expansions.iter().map(|it| it.node.id).chain(goal);
            for (step, (frontier, id)) in frontiers(&trace).iter().zip(taken).enumerate() {
                assert_eq!(frontier[0], id, "{search} on {position}, step {step}");
            }
        }
    }
}

#[test]
fn a_trace_that_is_cut_short_still_knows_what_is_next() {
    for (game, position) in STARTS {
        let whole = traces(game, position, 40);
        for limit in [0, 1, 2, 3, 5, 8, 21] {
            for ((search, cut), (_, whole)) in traces(game, position, limit).iter().zip(&whole) {
                let Some(next) = whole.expansions.get(limit).filter(|it| !it.restart) else {
                    continue;
                };
                assert_eq!(frontiers(cut)[limit][0], next.node.id, "{search} on {position}");
            }
        }
    }
}

#[test]
fn a_cutoff_names_the_moves_that_only_minimax_tries() {
    let request = Request::new("nim", "compare", "2 3").with("trace", true);
    let answer = knobel::run(&request, &Budget::default()).unwrap();
    let Finding::TreeComparison(found) = answer.finding else { unreachable!() };
    let [minimax, pruned] = [0, 1].map(|row| &found.searches[row].trace.as_ref().unwrap().visits);
    assert!(pruned.iter().any(|visit| visit.cut_off));
    for visit in pruned {
        let twin = minimax.iter().find(|it| it.position == visit.position).unwrap();
        let [all, tried] = [(minimax, twin.id), (pruned, visit.id)].map(|(visits, id)| {
            let children = visits.iter().filter(|it| it.parent == Some(id));
            children.map(|it| it.text.clone().unwrap()).collect::<Vec<_>>()
        });
        assert_eq!([tried, visit.skipped.clone()].concat(), all);
    }
}
