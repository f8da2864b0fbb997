//! The `graph` verb: all that it draws can be played as it is labelled.

use knobel::answer::{Finding, Graph, GraphEdge};
use knobel::{Budget, Request, Status, view};
use serde_json::json;

fn graph(request: &Request, budget: &Budget) -> (Graph, String) {
    let answer = knobel::run(request, budget).unwrap();
    let Finding::Graph(graph) = answer.finding else { unreachable!() };
    let picture = view::svg::graph(&graph, &answer.presentation);
    (graph, picture)
}

/// Where `moves` lead from the start of `request`, and how the game stands there.
fn play(request: &Request, moves: &[&str], budget: &Budget) -> (String, Status) {
    let mut request = request.clone().with("after", json!(moves));
    request
        .settings
        .retain(|name, _| !["depth", "max_nodes", "max_width"].contains(&name.as_str()));
    request.verb = "play".into();
    let Finding::Turn(turn) = knobel::run(&request, budget).unwrap().finding else {
        unreachable!()
    };
    (turn.reached, turn.status)
}

fn way_to(graph: &Graph, node: usize) -> Vec<&str> {
    let Some(edge) = graph.nodes[node].via.map(|via| &graph.edges[via]) else { return Vec::new() };
    [way_to(graph, edge.from), vec![&edge.text]].concat()
}

fn leaving(graph: &Graph, node: usize) -> impl Iterator<Item = &GraphEdge> {
    graph.edges.iter().filter(move |edge| edge.from == node)
}

/// Plays each edge, and the line that the picture draws. Returns that line's length and its end.
fn replay(request: &Request, budget: &Budget) -> (Graph, usize, Status) {
    let (graph, picture) = graph(request, budget);
    for edge in &graph.edges {
        let moves = [way_to(&graph, edge.from), vec![&edge.text]].concat();
        assert_eq!(play(request, &moves, budget).0, graph.nodes[edge.to].position, "{request:?}");
    }
    let line = picture.split("data-path=\"").nth(1).unwrap().split('"').next().unwrap();
    let line: Vec<&str> = line.split_whitespace().collect();
    let (reached, status) = play(request, &line, budget);
    if matches!(graph.nodes[0].status, Status::Solved | Status::Win) {
        let step = |pair: &[usize]| leaving(&graph, pair[0]).find(|it| it.to == pair[1]).unwrap();
        let path: Vec<_> = graph.winning_path.windows(2).map(|pair| &step(pair).text).collect();
        assert_eq!(path, line, "{request:?}");
        assert_eq!(reached, graph.nodes[graph.winning_path[line.len()]].position);
    } else {
        assert_eq!(graph.winning_path, [0]);
    }
    (graph, line.len(), status)
}

/// Follows the strategy against every reply that is drawn. It may end only where the graph does.
fn check_strategy(graph: &Graph, node: usize) {
    let (here, last) = (&graph.nodes[node], graph.nodes.last().unwrap());
    assert_eq!(here.first_player_wins, graph.nodes[0].first_player_wins);
    let chosen: Vec<_> = leaving(graph, node).filter(|edge| edge.strategy).collect();
    let drawn = leaving(graph, node).count();
    let goes_on = here.depth < last.depth && (drawn > 0 || here.more_moves);
    assert_eq!(chosen.len(), if here.status == Status::Win { goes_on.into() } else { drawn });
    for edge in chosen {
        check_strategy(graph, edge.to);
    }
}

#[test]
fn nims_strategy_wins_as_it_is_labelled_whoever_has_it() {
    let plain = (0..64).map(|n| (format!("{} {} {}", n / 16, n / 4 % 4, n % 4), "nim"));
    let others = [("6", "kayles"), ("3 4", "wythoff"), ("8", "grundy"), ("8", "fibonacci")];
    let budget = Budget::default();
    let starts = plain.chain(others.map(|(heaps, rule)| (heaps.to_owned(), rule)));
    for (index, (heaps, rule)) in starts.enumerate() {
        let request = Request::new("nim", "graph", heaps).with("rule", rule);
        let request = request.with("misere", rule == "nim" && index % 2 == 0);
        for request in [request.clone().with("max_width", 3), request] {
            let (graph, length, end) = replay(&request, &budget);
            check_strategy(&graph, 0);
            let first_wins = (end == Status::Win) == (length % 2 == 0);
            assert_ne!(end, Status::Incomplete, "{request:?}");
            assert_eq!(graph.nodes[0].first_player_wins, Some(first_wins), "{request:?}");
        }
    }
}

#[test]
fn a_puzzles_path_is_a_shortest_solution_as_far_as_it_goes() {
    let budget = Budget::default();
    let kinds = [
        (Request::new("tiles", "random", "2x3"), "1..9"),
        (Request::new("hanoi", "random", "3"), "1..7"),
        (Request::new("hanoi", "random", "3").with("pegs", 4), "1..5"),
        (Request::new("hanoi", "random", "3").with("variant", "cyclic"), "1..9"),
        (Request::new("peg", "random", "triangle5"), "2..8"),
    ];
    for (seed, (kind, distance)) in kinds.iter().cycle().take(20).enumerate() {
        let draw = kind.clone().with("distance", *distance).with("seed", seed);
        let drawn = json!(knobel::run(&draw, &budget).unwrap());
        let mut request = kind.clone().about(drawn["positions"][0]["position"].as_str().unwrap());
        request.verb = "graph".into();
        let narrow = request.clone().with("max_width", 3).with("depth", 4);
        for request in [request.with("max_nodes", 70), narrow] {
            let (graph, length, end) = replay(&request, &budget);
            let distance = graph.nodes[0].distance.as_ref().unwrap().to_usize().unwrap();
            assert_eq!(length, distance.min(graph.nodes.last().unwrap().depth), "{request:?}");
            assert_eq!(end == Status::Solved, length == distance, "{request:?}");
        }
    }
}

#[test]
fn a_narrow_graph_of_a_standard_board_shows_a_true_dead_end_in_four_rows() {
    let budget = Budget::default();
    for board in ["english", "french", "diamond", "triangle5", "cross", "pyramid"] {
        let request = Request::new("peg", "graph", board).with("max_width", 3).with("depth", 3);
        let (graph, length, _) = replay(&request, &budget);
        let rows = graph.nodes.chunk_by(|one, next| one.depth == next.depth);
        let rows: Vec<usize> = rows.filter(|row| !row[0].folded).map(<[_]>::len).collect();
        assert!(rows.len() == 4 && rows.iter().all(|&width| width <= 3), "{board}: {rows:?}");
        assert_eq!(length, graph.nodes.last().unwrap().depth);
        let dead = graph.nodes.iter().position(|node| node.status == Status::Unsolvable).unwrap();
        let solve = Request::new("peg", "solve", board).with("after", json!(way_to(&graph, dead)));
        assert_eq!(knobel::run(&solve, &budget).unwrap().status(), Some(Status::Unsolvable));
    }
}

#[test]
fn a_narrow_graph_finds_the_one_winning_move_of_very_many() {
    let request = Request::new("nim", "graph", "18446744073709551615 5").with("max_width", 4);
    let (graph, length, _) = replay(&request.with("depth", 3), &Budget::default());
    assert_eq!((length, graph.nodes[graph.winning_path[1]].position.as_str()), (3, "5 5"));
    assert!(graph.truncated && graph.nodes[0].more_moves);
}

#[test]
fn a_node_says_whether_moves_are_left_out() {
    let budget = Budget::default();
    let request = || Request::new("nim", "graph", "2 3");
    for request in [request().with("max_nodes", 9), request().with("max_width", 4), request()] {
        let (graph, _) = graph(&request, &budget);
        for (index, node) in graph.nodes.iter().enumerate() {
            let moves: usize =
                node.position.split(' ').map(|it| it.parse::<usize>().unwrap()).sum();
            assert_eq!(node.more_moves, leaving(&graph, index).count() < moves, "{request:?}");
        }
    }
}
