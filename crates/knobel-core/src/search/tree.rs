//! The memory of a search that keeps every position it has met: all of them but IDA*.

use std::ops::Index;

use rustc_hash::FxHashMap;

use super::log::successors;
use super::predecessors::Predecessors;
use super::{Log, Node, Side};
use crate::{Puzzle, Result, Rules};

/// Nodes by number, and by position.
pub(super) struct Tree<'a, 'log, R: Rules> {
    rules: &'a R,
    log: &'log mut Log<'a, R>,
    nodes: Vec<Node<R>>,
    waiting: Vec<bool>,
    /// For each side, the latest node of each position.
    latest: [FxHashMap<R::Position, usize>; 2],
}

impl<'a, 'log, R: Rules> Tree<'a, 'log, R> {
    pub(super) fn new(rules: &'a R, log: &'log mut Log<'a, R>) -> Self {
        Self { rules, log, nodes: Vec::new(), waiting: Vec::new(), latest: Default::default() }
    }

    /// The latest node that one side has for a position.
    pub(super) fn find(&self, side: Side, position: &R::Position) -> Option<usize> {
        self.latest[side as usize].get(position).copied()
    }

    /// Whether a node is still on the frontier: neither expanded nor replaced. Queues cannot take
    /// out a replaced node, so a search skips it when it comes up.
    pub(super) fn is_waiting(&self, id: usize) -> bool {
        self.waiting[id]
    }

    /// Puts a node on the frontier, in the place of any that waits there with the same position.
    pub(super) fn add(&mut self, mut node: Node<R>) -> Result<usize> {
        let id = self.nodes.len();
        let earlier = self.latest[node.side as usize].insert(node.position.clone(), id);
        node.replaces = earlier.filter(|&earlier| std::mem::take(&mut self.waiting[earlier]));
        self.log.add(&node)?;
        self.nodes.push(node);
        self.waiting.push(true);
        Ok(id)
    }

    /// Takes a node off the frontier, and returns a child for each legal move.
    pub(super) fn expand(&mut self, id: usize) -> Result<Vec<Node<R>>> {
        self.waiting[id] = false;
        self.log.expand(id, successors(self.rules, id, &self.nodes[id]), self.nodes.len())
    }

    /// The steps from the start to a goal's node.
    pub(super) fn solution(&mut self, goal: usize) -> Vec<R::Move> {
        self.log.found(&[goal]);
        self.steps_to_root(goal).into_iter().rev().collect()
    }

    fn steps_to_root(&self, mut id: usize) -> Vec<R::Move> {
        let mut steps = Vec::new();
        while let Some((parent, step)) = &self.nodes[id].parent {
            steps.push(step.clone());
            id = *parent;
        }
        steps
    }
}

impl<P: Puzzle> Tree<'_, '_, P> {
    /// Takes a node off the frontier, and returns a child for each position one move before it.
    pub(super) fn expand_backwards(
        &mut self,
        id: usize,
        predecessors: &mut Predecessors<'_, P>,
    ) -> Result<Vec<Node<P>>> {
        self.waiting[id] = false;
        let node = &self.nodes[id];
        let children = predecessors
            .of(&node.position)
            .into_iter()
            .map(|before| Ok(node.child(id, predecessors.step(&before, &node.position)?, before)));
        self.log.expand(id, children, self.nodes.len())
    }

    /// The steps from the start to a goal, through a position that both sides have reached.
    pub(super) fn solution_through(&mut self, [forward, backward]: [usize; 2]) -> Vec<P::Move> {
        self.log.found(&[forward, backward]);
        self.steps_to_root(forward).into_iter().rev().chain(self.steps_to_root(backward)).collect()
    }
}

impl<R: Rules> Index<usize> for Tree<'_, '_, R> {
    type Output = Node<R>;

    fn index(&self, id: usize) -> &Node<R> {
        &self.nodes[id]
    }
}
