//! Which positions a narrow graph keeps of each layer.

use std::collections::VecDeque;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::MAX_NODES;
use crate::error::or_limit;
use crate::verbs::compare::share_of_time;
use crate::{Budget, Outcome, Players, Reservation, Result, Solver, Value, Verdict};

/// Dead ends are looked for only beside a solution of up to this many steps.
const MAX_SCOUTED: usize = 200;
/// The root, its moves, the position before the dead end, and the dead end.
const MIN_DEPTH_TO_FOLD: usize = 3;

/// The positions chosen for one layer.
pub(super) struct Layer<G: Solver> {
    pub(super) positions: FxHashSet<G::Position>,
    /// For some positions of the layer above, the moves to draw before the others.
    pub(super) first_moves: FxHashMap<G::Position, Vec<G::Move>>,
}

pub(super) struct Selection<'a, G: Solver> {
    game: &'a G,
    budget: &'a Budget,
    width: usize,
    /// The first steps of a puzzle's solution.
    line: Vec<G::Move>,
    /// A step that loses, and how many of the line's come before it.
    mistake: Option<(usize, G::Move)>,
    folded: Range<usize>,
    /// The positions of the last layer that are on the line, or in the winner's strategy.
    leading: Vec<G::Position>,
    /// The values that were found on the way.
    pub(super) known: FxHashMap<G::Position, Value>,
    memory: Reservation,
    /// A position is held twice, in a list and in a set.
    position_bytes: usize,
}

impl<'a, G: Solver> Selection<'a, G> {
    pub(super) fn new(
        game: &'a G,
        root: &G::Position,
        width: usize,
        depth: Option<usize>,
        budget: &'a Budget,
    ) -> Result<Self> {
        let mut selection = Self {
            game,
            budget,
            width,
            line: Vec::new(),
            mistake: None,
            folded: 0..0,
            leading: vec![root.clone()],
            known: FxHashMap::default(),
            memory: budget.reserve(0)?,
            position_bytes: 2 * (size_of::<G::Position>() + game.position_bytes(root)),
        };
        if G::PLAYERS == Players::One {
            // Without a solution there is still a graph, which needs time of its own.
            let _ = or_limit(selection.solve(root, depth, &share_of_time(budget, 2)))?;
        }
        if let (Some(depth), Some((before, _))) = (depth, &selection.mistake)
            && (MIN_DEPTH_TO_FOLD..=*before).contains(&depth)
        {
            selection.folded = depth.div_ceil(2)..*before;
        }
        Ok(selection)
    }

    /// The depths at which only the solution is followed, and which the graph's depth leaves out.
    pub(super) fn folded(&self) -> Range<usize> {
        self.folded.clone()
    }

    /// Finds the line and the mistake.
    fn solve(&mut self, root: &G::Position, depth: Option<usize>, budget: &Budget) -> Result<()> {
        let Outcome { verdict, .. } = self.game.solve(root, budget)?;
        let Verdict::Solved { solution, optimal } = verdict else { return Ok(()) };
        let steps = solution.steps().to_usize();
        let scouted = steps.filter(|&steps| G::HAS_DEAD_ENDS && steps <= MAX_SCOUTED);
        self.line = solution.iter().take(scouted.or(depth).unwrap_or(MAX_NODES)).collect();
        let distance = match steps {
            Some(steps) if optimal && !G::CHAINS => Some(steps),
            _ if G::HAS_DEAD_ENDS => {
                self.game.value(root, budget)?.distance.and_then(|it| it.to_usize())
            }
            _ => None,
        };
        let Some(steps) = steps.filter(|_| depth.is_some() || scouted.is_some()) else {
            return Ok(());
        };
        self.memory.grow_to(self.line.len() * self.position_bytes, budget)?;
        let mut positions = vec![root.clone()];
        for step in &self.line {
            positions.push(self.game.after(&positions[positions.len() - 1], step)?);
        }
        // The rest of a shortest solution is a shortest solution.
        if distance == Some(steps) {
            let values = (0..=steps).rev().map(Value::solved_in);
            self.known.extend(positions.iter().cloned().zip(values));
        }
        if scouted.is_some() { self.scout(&positions, budget) } else { Ok(()) }
    }

    /// Looks for the earliest mistake that is quickly proved. Proofs get harder towards the start,
    /// so it works back from the goal, and stops at the first position that is too hard.
    fn scout(&mut self, positions: &[G::Position], budget: &Budget) -> Result<()> {
        for (before, position) in positions[..self.line.len()].iter().enumerate().rev() {
            for step in self.game.moves(position).filter(|step| *step != self.line[before]) {
                budget.check()?;
                let child = self.game.after(position, &step)?;
                if !self.game.quick_value(&child, budget)?.wins {
                    self.known.insert(child, Value::LOSS);
                    self.mistake = Some((before, step));
                    break;
                }
            }
        }
        Ok(())
    }

    /// Chooses among the children of the layer at `depth`, leaving out those that are not `is_new`.
    pub(super) fn next_layer(
        &mut self,
        parents: &[&G::Position],
        depth: usize,
        is_new: impl Fn(&G::Position) -> bool,
    ) -> Result<Layer<G>> {
        let game = self.game;
        let is_link =
            !self.folded.is_empty() && (self.folded.start..=self.folded.end).contains(&(depth + 1));
        let width = if is_link { 1 } else { self.width };
        let mut layer =
            Layer { positions: FxHashSet::default(), first_moves: FxHashMap::default() };
        let leading = std::mem::take(&mut self.leading);
        let mut lost = Vec::new();
        for parent in &leading {
            let steps = self.first_moves(parent, depth)?;
            if steps.is_empty() && G::PLAYERS == Players::Two {
                lost.push(parent);
            }
            for (index, step) in steps.iter().enumerate() {
                let child = game.after(parent, step)?;
                let is_kept =
                    layer.positions.len() < width && layer.positions.insert(child.clone());
                if is_kept && index == 0 {
                    self.leading.push(child);
                }
            }
            layer.first_moves.insert(parent.clone(), steps);
        }
        let replies = self.share_out(&lost, width, &is_new, &mut layer.positions)?;
        self.leading.extend(replies);
        self.share_out(&Vec::from_iter(&leading), width, &is_new, &mut layer.positions)?;
        self.share_out(parents, width, &is_new, &mut layer.positions)?;
        Ok(layer)
    }

    /// The move that keeps the win, if there is one, and then the mistake if this is its place.
    fn first_moves(&self, position: &G::Position, depth: usize) -> Result<Vec<G::Move>> {
        if G::PLAYERS == Players::Two {
            let hint = or_limit(self.game.hint(position, &share_of_time(self.budget, 2)))?;
            return Ok(Vec::from_iter(hint.ok().flatten()));
        }
        let mistake = self.mistake.iter().filter(|(before, _)| *before == depth);
        let steps = self.line.get(depth).into_iter().chain(mistake.map(|(_, step)| step));
        Ok(steps.cloned().collect())
    }

    /// Gives each parent in turn one more child, until `chosen` is full. Returns those children.
    fn share_out(
        &self,
        parents: &[&G::Position],
        width: usize,
        is_new: impl Fn(&G::Position) -> bool,
        chosen: &mut FxHashSet<G::Position>,
    ) -> Result<Vec<G::Position>> {
        let moves_of = |&parent| (parent, self.game.moves(parent).take(MAX_NODES));
        let mut queue: VecDeque<_> = parents.iter().map(moves_of).collect();
        let (mut added, mut memory) = (Vec::new(), self.budget.reserve(0)?);
        while chosen.len() < width
            && let Some((parent, mut moves)) = queue.pop_front()
        {
            self.budget.check()?;
            memory.grow_to(chosen.len() * self.position_bytes, self.budget)?;
            let Some(step) = moves.next() else { continue };
            let child = self.game.after(parent, &step)?;
            if is_new(&child) && chosen.insert(child.clone()) {
                added.push(child);
            }
            queue.push_back((parent, moves));
        }
        Ok(added)
    }
}
