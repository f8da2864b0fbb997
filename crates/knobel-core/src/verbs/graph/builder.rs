//! Growing a graph within its caps, and finding the values of its nodes.

use rustc_hash::{FxHashMap, FxHashSet};

use super::selection::{Layer, Selection};
use super::{Edge, GraphOptions};
use crate::error::or_limit;
use crate::{Budget, Limit, Players, Reservation, Result, Rules, Solver, Value};

/// Of one position's moves, no more than this are tried.
const MAX_TRIED: usize = 100_000;
/// An edge with its move, and with its text in a picture.
const EDGE_BYTES: usize = 512;

/// A node before its value is known.
pub(super) struct Visit<G: Rules> {
    pub(super) position: G::Position,
    pub(super) depth: usize,
    pub(super) via: Option<usize>,
    pub(super) more_moves: bool,
}

impl<G: Rules> Visit<G> {
    fn new(game: &G, position: G::Position, depth: usize, via: Option<usize>) -> Self {
        let more_moves = game.moves(&position).next().is_some();
        Self { position, depth, via, more_moves }
    }
}

/// Grows a graph breadth-first.
pub(super) struct Builder<'a, G: Solver> {
    game: &'a G,
    pub(super) visits: Vec<Visit<G>>,
    pub(super) edges: Vec<Edge<G>>,
    index: FxHashMap<(G::Position, usize), usize>,
    unshared: bool,
    budget: &'a Budget,
    memory: Reservation,
    node_bytes: usize,
}

impl<'a, G: Solver> Builder<'a, G> {
    pub(super) fn new(
        game: &'a G,
        root: &G::Position,
        options: &GraphOptions,
        budget: &'a Budget,
    ) -> Result<Self> {
        let visits = vec![Visit::new(game, root.clone(), 0, None)];
        let mut builder = Self {
            game,
            visits,
            edges: Vec::new(),
            index: FxHashMap::default(),
            unshared: options.unshared,
            budget,
            memory: budget.reserve(0)?,
            node_bytes: 2 * game.position_bytes(root) + options.extra_bytes + 1024,
        };
        builder.index.insert(Self::key(root, 0), 0);
        Ok(builder)
    }

    /// In a game for two, a position counts anew at each depth: the turn differs, and the picture
    /// stays a tree whose levels belong to the players by turns.
    fn key(position: &G::Position, depth: usize) -> (G::Position, usize) {
        (position.clone(), if G::PLAYERS == Players::Two { depth } else { 0 })
    }

    /// Adds layers up to `depth`, and says whether anything was left out. If no depth is asked
    /// for, a layer that does not fit is left out whole, unless it is the first.
    pub(super) fn add_layers(
        &mut self,
        depth: Option<usize>,
        max_nodes: usize,
        mut selection: Option<&mut Selection<G>>,
    ) -> Result<bool> {
        let (mut newest, mut narrowed) = (0..1, false);
        for level in 0..=depth.unwrap_or(max_nodes) {
            let room = if Some(level) == depth { 0 } else { max_nodes };
            let (before, mut overflowed) = ((self.visits.len(), self.edges.len()), false);
            let parents: Vec<_> =
                self.visits[newest.clone()].iter().map(|it| &it.position).collect();
            let is_new = |child: &_| !self.index.contains_key(&Self::key(child, level + 1));
            let selection = selection.as_mut().filter(|_| room > 0);
            let layer = selection.map(|it| it.next_layer(&parents, level, is_new)).transpose()?;
            for from in newest.clone() {
                let fitted = self.expand(from, room, max_nodes, layer.as_ref())?;
                self.visits[from].more_moves = !fitted;
                overflowed |= !fitted;
            }
            if let Some(layer) = layer {
                narrowed |= overflowed;
                overflowed = before.0 + layer.positions.len() > room;
            }
            if overflowed && room > 0 {
                if depth.is_none() && level > 0 {
                    self.visits.truncate(before.0);
                    for edge in self.edges.split_off(before.1) {
                        if edge.to < before.0 {
                            self.edges.push(edge);
                        } else {
                            self.visits[edge.from].more_moves = true;
                        }
                    }
                }
                return Ok(true);
            }
            newest = newest.end..self.visits.len();
        }
        Ok(narrowed)
    }

    /// Adds the edges from one node, and new nodes while there are fewer than `room`, if they are
    /// in the `layer`. Says whether all of them fitted.
    fn expand(
        &mut self,
        from: usize,
        room: usize,
        max_nodes: usize,
        layer: Option<&Layer<G>>,
    ) -> Result<bool> {
        if self.unshared {
            return self.branch(from, room);
        }
        let (game, position, depth) =
            (self.game, self.visits[from].position.clone(), self.visits[from].depth + 1);
        let (mut fitted, mut reached) = (true, FxHashSet::default());
        let first = layer.and_then(|it| it.first_moves.get(&position)).into_iter().flatten();
        for (count, step) in first.cloned().chain(game.moves(&position)).enumerate() {
            // A heap may allow 2^64 moves, and past the cap they are all but sure to be new.
            if count > if fitted { MAX_TRIED } else { max_nodes } {
                return Ok(false);
            }
            self.check_budget()?;
            let child = game.after(&position, &step)?;
            let key = Self::key(&child, depth);
            let reversible = G::PLAYERS == Players::One && self.leads_to(&child, &position)?;
            let to = match self.index.get(&key) {
                Some(&to) => to,
                None if self.visits.len() < room
                    && layer.is_none_or(|it| it.positions.contains(&child)) =>
                {
                    self.index.insert(key, self.visits.len());
                    self.visits.push(Visit::new(game, child, depth, Some(self.edges.len())));
                    self.visits.len() - 1
                }
                None => {
                    fitted = false;
                    continue;
                }
            };
            if reached.insert(to) && !(reversible && to < from) {
                self.edges.push(Edge { from, to, step, reversible, strategy: false });
            }
        }
        Ok(fitted)
    }

    /// The same for a tree, where every move leads to a new node.
    fn branch(&mut self, from: usize, room: usize) -> Result<bool> {
        let (game, position, depth) =
            (self.game, self.visits[from].position.clone(), self.visits[from].depth + 1);
        if game.is_won(&position) {
            return Ok(true);
        }
        for step in game.textbook_moves(&position) {
            if self.visits.len() >= room {
                return Ok(false);
            }
            self.check_budget()?;
            let (to, via) = (self.visits.len(), Some(self.edges.len()));
            self.visits.push(Visit::new(game, game.after(&position, &step)?, depth, via));
            self.edges.push(Edge { from, to, step, reversible: false, strategy: false });
        }
        Ok(true)
    }

    fn check_budget(&mut self) -> Result<(), Limit> {
        self.budget.check()?;
        let bytes = self.visits.len() * self.node_bytes + self.edges.len() * EDGE_BYTES;
        self.memory.grow_to(bytes, self.budget)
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
    /// A narrow graph is there to be seen at once, so it takes quick values.
    pub(super) fn values(
        &self,
        selection: Option<&Selection<G>>,
    ) -> Result<Vec<Result<Value, Limit>>> {
        let budget = self.budget;
        let positions: Vec<_> = self.visits.iter().map(|visit| &visit.position).collect();
        let mut known = self.game.values_together(&positions, budget).into_iter();
        let mut values: Vec<Result<Value, Limit>> = Vec::new();
        for visit in &self.visits {
            let (done, total) = (values.len() as u64, self.visits.len() as u64);
            budget.progress_at(
                done,
                total,
                format_args!("judging position {} of {total}", done + 1),
            );
            let parent = visit.via.map(|edge| &values[self.edges[edge].from]);
            let selected = || selection?.known.get(&visit.position).cloned();
            let value = match (known.next().flatten().or_else(selected), parent, budget.check()) {
                (Some(value), ..) => Ok(value),
                (_, Some(Ok(Value { wins: false, .. })), _) if G::PLAYERS == Players::One => {
                    Ok(Value::LOSS)
                }
                (.., Err(limit)) => Err(limit),
                _ if selection.is_some() && visit.via.is_some() => {
                    or_limit(self.game.quick_value(&visit.position, budget))?
                }
                _ => or_limit(self.game.value(&visit.position, budget))?,
            };
            values.push(value);
        }
        Ok(values)
    }
}
