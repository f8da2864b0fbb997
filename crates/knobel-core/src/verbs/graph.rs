//! `graph`: the positions within a few moves, and what each is worth.

use rustc_hash::{FxHashMap, FxHashSet};

use super::history::History;
use super::{AFTER, layout};
use crate::answer::{Finding, Graph, GraphEdge, GraphNode, NodeKind, Status};
use crate::model::error::or_limit;
use crate::{
    Answer, Budget, Limit, Playable, Players, Request, Reservation, Result, Setting, Takes, Value,
    Verb,
};

const DEPTH: Setting = Setting::new(
    "depth",
    Takes::Value("N"),
    "Follow at most N moves [default: as many as fit under the cap]",
);
const NODE_CAP: Setting = Setting::new(
    "max_nodes",
    Takes::Value("N"),
    "Stop at N positions, 20,000 at most [default: 500]",
);

pub(super) const VERB: Verb = Verb::new(
    "graph",
    "The moves from here as a graph, in DOT, SVG or JSON",
    &[AFTER, DEPTH, NODE_CAP],
);

const USUAL_NODES: usize = 500;
const MAX_NODES: usize = 20_000;
/// Of one position's moves, no more than this are tried.
const MAX_TRIED: usize = 100_000;
/// Nodes get scenes only if these hold no more cells and pieces than this in all.
const MAX_DRAWN: usize = 60_000;
/// An edge with its move, and with its text in a picture.
const EDGE_BYTES: usize = 512;

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let (game, start) = G::read(request, budget)?;
    let history = History::read_legal(&game, start, request, &AFTER, budget)?;
    let root = &history.reached;
    let depth = request.number(&DEPTH, 0..=MAX_NODES)?;
    let max_nodes = request.number(&NODE_CAP, 1..=MAX_NODES)?.unwrap_or(USUAL_NODES);

    let mut walk = Walk::new(&game, root, budget)?;
    let spread = or_limit(walk.spread(depth, max_nodes))?;
    let truncated = spread.unwrap_or(true);
    let values = walk.values()?;
    let limit = spread.err().or_else(|| values.iter().find_map(|it| it.as_ref().err().copied()));
    let mut nodes: Vec<GraphNode> =
        walk.visits.iter().zip(&values).map(|(visit, value)| visit.node(&game, value)).collect();
    let places: Option<Vec<_>> =
        walk.visits.iter().map(|visit| game.place(&visit.position)).collect();
    layout::arrange(&mut nodes, &walk.edges, places);

    let winning_path = winning_path(&nodes, &walk.edges);
    let graph = Graph { nodes, edges: walk.edges, winning_path, max_nodes, truncated };
    let mut answer = Answer::new(&game, root, Finding::Graph(graph));
    let size = answer.presentation.scene.as_ref().map(|it| it.cells.len() + it.pieces.len());
    if size.is_some_and(|size| size * walk.visits.len() <= MAX_DRAWN) {
        answer.presentation.frames =
            walk.visits.iter().map(|visit| game.scene(&visit.position)).collect();
    }
    Ok(Answer { limit, ..answer })
}

struct Visit<G: Playable> {
    position: G::Position,
    depth: usize,
    via: Option<usize>,
}

/// A breadth-first walk.
struct Walk<'a, G: Playable> {
    game: &'a G,
    visits: Vec<Visit<G>>,
    edges: Vec<GraphEdge>,
    index: FxHashMap<(G::Position, usize), usize>,
    budget: &'a Budget,
    memory: Reservation,
    node_bytes: usize,
}

impl<'a, G: Playable> Walk<'a, G> {
    fn new(game: &'a G, root: &G::Position, budget: &'a Budget) -> Result<Self> {
        let visits = vec![Visit { position: root.clone(), depth: 0, via: None }];
        let mut walk = Self {
            game,
            visits,
            edges: Vec::new(),
            index: FxHashMap::default(),
            budget,
            memory: budget.reserve(0)?,
            node_bytes: 2 * game.position_bytes(root) + 4 * game.write_position(root).len() + 1024,
        };
        walk.index.insert(walk.key(root, 0), 0);
        Ok(walk)
    }

    /// In a game for two, a position counts anew at each depth: the turn differs, and the picture
    /// stays a tree whose levels belong to the players by turns.
    fn key(&self, position: &G::Position, depth: usize) -> (G::Position, usize) {
        (self.game.representative(position), if G::PLAYERS == Players::Two { depth } else { 0 })
    }

    /// Adds layers up to `depth`, and says whether the cap left anything out. If no depth is asked
    /// for, a layer that does not fit is left out whole, unless it is the first.
    fn spread(&mut self, depth: Option<usize>, max_nodes: usize) -> Result<bool> {
        let mut newest = 0..1;
        for level in 0..=depth.unwrap_or(max_nodes) {
            let room = if Some(level) == depth { 0 } else { max_nodes };
            let (before, mut overflowed) = ((self.visits.len(), self.edges.len()), false);
            for from in newest.clone() {
                overflowed |= !self.expand(from, room, max_nodes)?;
            }
            if overflowed && room > 0 {
                if depth.is_none() && level > 0 {
                    self.visits.truncate(before.0);
                    let late = self.edges.split_off(before.1);
                    self.edges.extend(late.into_iter().filter(|edge| edge.to < before.0));
                }
                return Ok(true);
            }
            newest = newest.end..self.visits.len();
        }
        Ok(false)
    }

    /// Adds the edges from one node, and new nodes while there are fewer than `room`. Says whether
    /// all of them fitted.
    fn expand(&mut self, from: usize, room: usize, max_nodes: usize) -> Result<bool> {
        let (game, position, depth) =
            (self.game, self.visits[from].position.clone(), self.visits[from].depth + 1);
        let (mut fitted, mut reached) = (true, FxHashSet::default());
        for (count, step) in game.moves(&position).enumerate() {
            // A heap may allow 2^64 moves, and past the cap they are all but sure to be new.
            // Or they are the same few positions over and over, among many equal heaps.
            if count > if fitted { MAX_TRIED } else { max_nodes } {
                return Ok(false);
            }
            self.budget.check()?;
            let bytes = self.visits.len() * self.node_bytes + self.edges.len() * EDGE_BYTES;
            self.memory.grow_to(bytes, self.budget)?;
            let child = game.after(&position, &step)?;
            let key = self.key(&child, depth);
            let reversible = G::PLAYERS == Players::One && self.leads_to(&child, &position)?;
            let to = match self.index.get(&key) {
                Some(&to) => to,
                None if self.visits.len() < room => {
                    self.index.insert(key, self.visits.len());
                    self.visits.push(Visit { position: child, depth, via: Some(self.edges.len()) });
                    self.visits.len() - 1
                }
                None => {
                    fitted = false;
                    continue;
                }
            };
            if reached.insert(to) && !(reversible && to < from) {
                self.edges.push(GraphEdge { from, to, text: game.write_move(&step), reversible });
            }
        }
        Ok(fitted)
    }

    fn leads_to(&self, from: &G::Position, to: &G::Position) -> Result<bool> {
        for (count, step) in self.game.moves(from).enumerate() {
            if count % 64 == 63 {
                self.budget.check()?;
            }
            if self.game.after(from, &step)? == *to {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A puzzle that is lost stays lost, which spares a search for everything behind a dead end.
    fn values(&self) -> Result<Vec<Result<Value, Limit>>> {
        let budget = self.budget;
        let positions: Vec<_> = self.visits.iter().map(|visit| &visit.position).collect();
        let mut known = self.game.values_together(&positions, budget).into_iter();
        let mut values: Vec<Result<Value, Limit>> = Vec::new();
        for visit in &self.visits {
            budget.progress(format_args!(
                "judging position {} of {}",
                values.len() + 1,
                self.visits.len()
            ));
            let parent = visit.via.map(|edge| &values[self.edges[edge].from]);
            let value = match (known.next().flatten(), parent, budget.check()) {
                (Some(value), ..) => Ok(value),
                (_, Some(Ok(Value { wins: false, .. })), _) if G::PLAYERS == Players::One => {
                    Ok(Value::LOSS)
                }
                (.., Err(limit)) => Err(limit),
                _ => or_limit(self.game.value(&visit.position, budget))?,
            };
            values.push(value);
        }
        Ok(values)
    }
}

impl<G: Playable> Visit<G> {
    fn node(&self, game: &G, value: &Result<Value, Limit>) -> GraphNode {
        let kind = (G::PLAYERS == Players::Two).then_some(if self.depth.is_multiple_of(2) {
            NodeKind::Or
        } else {
            NodeKind::And
        });
        let value = value.as_ref().ok();
        GraphNode {
            position: game.write_position(&self.position),
            depth: self.depth,
            via: self.via,
            status: value.map_or(Status::Unknown, |value| Status::of(G::PLAYERS, value.wins)),
            distance: value.and_then(|value| value.distance.clone()),
            kind,
            first_player_wins: kind
                .zip(value)
                .map(|(kind, value)| value.wins == (kind == NodeKind::Or)),
            x: 0.0,
            y: 0.0,
        }
    }
}

fn winning_path(nodes: &[GraphNode], edges: &[GraphEdge]) -> Vec<usize> {
    let holds_the_win =
        |node: &GraphNode, child: &GraphNode| match (&node.distance, &child.distance) {
            (Some(before), Some(after)) => after.plus(1) == *before,
            _ => node.first_player_wins == Some(true) && child.first_player_wins == Some(true),
        };
    let next = |&at: &usize| {
        let mut children = edges.iter().filter(|edge| edge.from == at).map(|edge| edge.to);
        children.find(|&child| holds_the_win(&nodes[at], &nodes[child]))
    };
    std::iter::successors(Some(0), next).collect()
}
