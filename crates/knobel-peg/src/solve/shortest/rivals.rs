//! Choosing the potentials that prune most between them.

use super::potential::{Ceiling, Gauge, LANES, Potential};
use super::word::{Node, Word};

/// A node this far within its limit is not helped by a potential at all.
const FAR: i32 = 2 * Potential::PRICE as i32;

/// A potential on trial.
pub(super) struct Rival {
    pub potential: Potential,
    pub ceiling: i32,
    /// How far it puts each node of a sample over its limit.
    pub excess: Vec<i32>,
}

impl Rival {
    /// Tries `potentials`, from which `gauge` and `ceiling` were made, on `sample`.
    pub fn rate<W: Word>(
        potentials: &[Potential],
        gauge: &Gauge,
        ceiling: &Ceiling,
        sample: &[Node<W>],
        bound: usize,
    ) -> Vec<Self> {
        let limits = ceiling.limits(gauge, bound);
        let values: Vec<_> = sample.iter().map(|node| gauge.values(node.pegs())).collect();
        let rate = |(lane, potential): (usize, &Potential)| {
            let excess = sample.iter().zip(&values).map(|(node, values)| {
                i32::from(values.0[lane]) - i32::from(limits[node.moves()].0[lane])
            });
            Self {
                potential: potential.clone(),
                ceiling: ceiling.0[lane],
                excess: excess.collect(),
            }
        };
        potentials.iter().enumerate().map(rate).collect()
    }
}

/// Up to [`LANES`] of `rivals`, each chosen for what it adds to those before.
pub(super) fn best_team(mut rivals: Vec<Rival>) -> Vec<Rival> {
    if rivals.len() <= LANES {
        return rivals;
    }
    let mut worths: Vec<Vec<_>> =
        rivals.iter().map(|rival| rival.excess.iter().copied().map(worth).collect()).collect();
    let (mut team, mut so_far) = (Vec::new(), vec![0; worths[0].len()]);
    while team.len() < LANES {
        let gain = |&at: &usize| -> i32 {
            worths[at].iter().zip(&so_far).map(|(new, old)| (new - old).max(0)).sum()
        };
        let best = (0..rivals.len()).max_by_key(gain).unwrap_or(0);
        for (old, new) in so_far.iter_mut().zip(worths.swap_remove(best)) {
            *old = new.max(*old);
        }
        team.push(rivals.swap_remove(best));
    }
    team
}

/// A node that is nearly pruned counts too, since most of its children will be.
fn worth(excess: i32) -> i32 {
    if excess > 0 { FAR + FAR / 4 } else { (FAR + excess).max(0).pow(2) / FAR }
}
