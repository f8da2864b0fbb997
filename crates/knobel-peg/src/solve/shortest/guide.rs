//! The potentials that prune one side of the search, and how it trades them for better ones.

use knobel_core::{Budget, Limit};

use super::fit::Fitter;
use super::layer::Closed;
use super::moves::Direction;
use super::potential::{Ceiling, Gauge, LANES, Lanes, Potential};
use super::problem::Problem;
use super::rivals;
use super::rivals::Rival;
use super::side::Side;
use super::word::Word;

/// The nodes of a layer on which potentials are compared.
const SAMPLE: usize = 4096;
/// A potential is fitted to one node and, to settle what that leaves open, to a crowd of others.
const CROWD: usize = 256;
/// What each of the crowd counts for beside that node.
const CROWD_SHARE: f64 = 0.001;

pub(super) struct Guide<'a, W> {
    problem: &'a Problem<'a, W>,
    direction: Direction,
    potentials: Vec<Potential>,
    gauge: Gauge,
    /// What the other side's frontier allows, until that or the gauge changes.
    ceiling: Option<Ceiling>,
}

impl<'a, W: Word> Guide<'a, W> {
    pub fn new(problem: &'a Problem<'a, W>, direction: Direction) -> Self {
        let potentials = vec![Potential::merson(problem.board, &problem.regions)];
        let gauge = Gauge::new(problem.board, &problem.regions.all, &potentials, direction);
        Self { problem, direction, potentials, gauge, ceiling: None }
    }

    pub fn gauge(&self) -> &Gauge {
        &self.gauge
    }

    pub fn forget_frontier(&mut self) {
        self.ceiling = None;
    }

    fn other_ends(&self) -> &'a [W] {
        &self.problem.ends[usize::from(self.direction == Direction::Forwards)]
    }

    fn gauge_for(&self, potentials: &[Potential]) -> Gauge {
        Gauge::new(self.problem.board, &self.problem.regions.all, potentials, self.direction)
    }

    fn ceiling(&mut self, other: &Side<W>, budget: &Budget) -> Result<Ceiling, Limit> {
        Ok(match self.ceiling {
            Some(ceiling) => ceiling,
            None => {
                *self.ceiling.insert(other.ceiling(&self.gauge, &self.problem.mirrors, budget)?)
            }
        })
    }

    /// The limits on a node by its moves: from the frontier of `other`, and from its end.
    pub fn limits(
        &mut self,
        other: &Side<W>,
        bound: usize,
        budget: &Budget,
    ) -> Result<[Vec<Lanes>; 2], Limit> {
        let near = self.ceiling(other, budget)?;
        let mut highest = Lanes::LOWEST;
        for &end in self.other_ends() {
            highest.raise_to(&self.gauge.values(end));
        }
        let far = Ceiling::new(&self.gauge, &[highest]);
        Ok([near, far].map(|ceiling| ceiling.limits(&self.gauge, bound)))
    }

    /// Fits new potentials to `fits` nodes of `layer` that the present ones let through, and keeps
    /// those of both lots that prune most between them.
    pub fn refit(
        &mut self,
        fitter: &mut Fitter<W>,
        fits: usize,
        layer: &Closed<W>,
        other: &Side<W>,
        bound: usize,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let sample: Vec<_> =
            layer.nodes().filter(|node| node.moves() < bound).take(SAMPLE).collect();
        let ceiling = self.ceiling(other, budget)?;
        let mut rivals = Rival::rate(&self.potentials, &self.gauge, &ceiling, &sample, bound);
        let passes = |&at: &usize| rivals.iter().all(|rival| rival.excess[at] <= 0);
        let survivors: Vec<_> =
            (0..sample.len()).filter(passes).map(|at| sample[at].pegs()).collect();
        let crowd = survivors.iter().take(CROWD).map(|&pegs| (pegs, CROWD_SHARE));
        let fit = |&pegs: &W| {
            let positions: Vec<_> = crowd.clone().chain([(pegs, 1.0)]).collect();
            fitter.fit(&positions, self.other_ends(), self.direction, budget)
        };
        let fresh: Vec<_> = survivors.iter().take(fits).filter_map(fit).collect();
        let gauge = self.gauge_for(&fresh);
        let ceiling = other.ceiling(&gauge, &self.problem.mirrors, budget)?;
        rivals.extend(Rival::rate(&fresh, &gauge, &ceiling, &sample, bound));

        let mut ceiling = Ceiling([0; LANES]);
        self.potentials.clear();
        for (lane, rival) in rivals::best_team(rivals).into_iter().enumerate() {
            ceiling.0[lane] = rival.ceiling;
            self.potentials.push(rival.potential);
        }
        (self.gauge, self.ceiling) = (self.gauge_for(&self.potentials), Some(ceiling));
        Ok(())
    }

    /// The `width` nodes of `layer` that look best: well within `limits`, and with pegs together.
    pub fn most_promising(&self, layer: &Closed<W>, limits: &[Lanes], width: usize) -> Vec<W> {
        let mut ranked = Vec::with_capacity(layer.len());
        for node in layer.nodes() {
            let excess = self.gauge.values(node.pegs()).excess_over(&limits[node.moves()]);
            let spread: i32 = self.problem.spread.rows(node.pegs()).sum();
            ranked.extend((excess <= 0).then_some((i32::from(excess) + spread, node.0)));
        }
        if ranked.len() > width {
            ranked.select_nth_unstable(width);
        }
        ranked.iter().take(width).map(|&(_, word)| word).collect()
    }
}
