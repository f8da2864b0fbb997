//! The full game tree.

use std::collections::HashSet;

use knobel_core::{Budget, Request};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{Oracle, ask, config, small_game};
use crate::{Node, Order, Tree, Turn};

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_node_of_the_tree_agrees_with_minimax((nim, position) in small_game(), kept: bool) {
        let budget = Budget::default();
        let tree = Tree::build(&nim, &position, if kept { Order::Kept } else { Order::Ignored }, &budget).unwrap();
        let mut oracle = Oracle::default();
        for node in tree.nodes() {
            let mover_wins = oracle.wins(&nim, node.position());
            prop_assert_eq!(node.first_player_wins(), mover_wins == (node.turn() == Turn::First));
            let children: HashSet<_> = node.children().map(Node::position).collect();
            prop_assert_eq!(children.len(), node.children().count());
        }
        let path = tree.winning_path();
        if tree.root().first_player_wins() {
            prop_assert!(path.iter().all(|node| node.first_player_wins()));
            prop_assert_eq!(path.last().unwrap().children().count(), 0);
        } else {
            prop_assert_eq!(path.len(), 1);
        }
    }
}

#[test]
fn the_tree_of_the_odd_heaps_is_counted_exactly() {
    let request = Request::new("nim", "tree", "1 3 5 7 9");
    for (ordered, nodes, positions) in
        [(false, "104402118832936", 728), (true, "3866354188302308", 3840)]
    {
        let answer = ask(&request.clone().with("ordered", ordered));
        assert_eq!([&answer["nodes"], &answer["positions"]], [&json!(nodes), &json!(positions)]);
    }
}

#[test]
fn a_tree_that_cannot_fit_still_says_who_wins() {
    let answer = ask(&Request::new("nim", "tree", u64::MAX.to_string()));
    assert_eq!(
        [&answer["limit"], &answer["first_player_wins"], &answer["nodes"]],
        [&json!("memory"), &json!(true), &Value::Null]
    );
}
