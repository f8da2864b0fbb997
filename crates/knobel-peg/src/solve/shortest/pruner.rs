//! The potentials that prune one side of the search, and how it trades them for better ones.

use knobel_core::Limit;

use super::candidates::{self, Candidate};
use super::context::Context;
use super::fit::Fitter;
use super::node::{Closed, Node};
use super::potential::{Ceiling, LANES, Lanes, Potential, PotentialTable};
use super::side::Side;
use crate::model::{Direction, Fixed};

/// The nodes of a layer on which potentials are compared.
const SAMPLE: usize = 4096;
/// A potential is fitted to one node. This many others join the objective, to break its ties.
const TIE_BREAKERS: usize = 256;
/// What each of those counts for, where that node counts for 1.
const TIE_BREAKER_SHARE: f64 = 0.001;

pub(super) struct Pruner<'a, B> {
    context: &'a Context<'a, B>,
    direction: Direction,
    potentials: Vec<Potential>,
    pub table: PotentialTable,
    /// What the other side's frontier allows, until that or the table changes.
    ceiling: Option<Ceiling>,
}

impl<'a, B: Fixed> Pruner<'a, B> {
    pub fn new(context: &'a Context<'a, B>, direction: Direction) -> Self {
        let potentials = vec![Potential::merson(context)];
        let table = PotentialTable::new(context, &potentials, direction);
        Self { context, direction, potentials, table, ceiling: None }
    }

    pub fn forget_frontier(&mut self) {
        self.ceiling = None;
    }

    fn other_ends(&self) -> &'a [B] {
        &self.context.ends[usize::from(self.direction == Direction::Forwards)]
    }

    fn ceiling(&mut self, other: &Side<B>) -> Result<Ceiling, Limit> {
        let ceiling = self.ceiling.map_or_else(|| other.ceiling(&self.table), Ok)?;
        Ok(*self.ceiling.insert(ceiling))
    }

    /// The limits on a node by its moves: from the frontier of `other`, and from its end.
    pub fn limits(&mut self, other: &Side<B>, bound: usize) -> Result<[Vec<Lanes>; 2], Limit> {
        let near = self.ceiling(other)?;
        let mut highest = Lanes::LOWEST;
        for &end in self.other_ends() {
            highest.raise_to(&self.table.values(end));
        }
        let far = Ceiling::new(&self.table, &[highest]);
        Ok([near, far].map(|ceiling| ceiling.limits(&self.table, bound)))
    }

    /// Fits new potentials to `fits` nodes of `layer` that the present ones let through, and keeps
    /// those of both lots that prune most between them.
    pub fn refit(
        &mut self,
        fitter: &mut Fitter<B>,
        fits: usize,
        layer: &Closed<B>,
        other: &Side<B>,
        bound: usize,
    ) -> Result<(), Limit> {
        let sample: Vec<_> =
            layer.iter().copied().filter(|node| node.moves() < bound).take(SAMPLE).collect();
        let ceiling = self.ceiling(other)?;
        let mut candidates =
            Candidate::rate(&self.potentials, &self.table, &ceiling, &sample, bound);
        let passes = |&at: &usize| candidates.iter().all(|candidate| candidate.excess[at] <= 0);
        let survivors: Vec<_> =
            (0..sample.len()).filter(passes).map(|at| sample[at].pegs()).collect();
        let others = survivors.iter().take(TIE_BREAKERS).map(|&pegs| (pegs, TIE_BREAKER_SHARE));
        let fit = |&pegs: &B| {
            let positions: Vec<_> = others.clone().chain([(pegs, 1.0)]).collect();
            fitter.fit(&positions, self.other_ends(), self.direction)
        };
        let fresh: Vec<_> = survivors.iter().take(fits).filter_map(fit).collect();
        let table = PotentialTable::new(self.context, &fresh, self.direction);
        let ceiling = other.ceiling(&table)?;
        candidates.extend(Candidate::rate(&fresh, &table, &ceiling, &sample, bound));

        let mut ceiling = Ceiling([0; LANES]);
        self.potentials.clear();
        for (lane, candidate) in candidates::select(candidates).into_iter().enumerate() {
            ceiling.0[lane] = candidate.ceiling;
            self.potentials.push(candidate.potential);
        }
        self.table = PotentialTable::new(self.context, &self.potentials, self.direction);
        self.ceiling = Some(ceiling);
        Ok(())
    }

    /// The `width` nodes of `layer` that look best: well within `limits`, and with pegs together.
    pub fn most_promising(
        &self,
        layer: &Closed<B>,
        limits: &[Lanes],
        width: usize,
    ) -> Vec<Node<B>> {
        let mut ranked = Vec::with_capacity(layer.len());
        for node in layer.iter() {
            let excess = self.table.values(node.pegs()).excess_over(&limits[node.moves()]);
            let spread: i32 = self.context.spread.rows(&node.pegs()).sum();
            ranked.extend((excess <= 0).then_some((i32::from(excess) + spread, *node)));
        }
        if ranked.len() > width {
            ranked.select_nth_unstable(width);
        }
        ranked.iter().take(width).map(|&(_, node)| node).collect()
    }
}
