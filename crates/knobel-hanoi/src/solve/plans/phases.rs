//! A way between any two positions on four or more pegs, at any size. It is seldom the shortest.
//!
//! As in Frame-Stewart, the small discs are parked in a tower while the large ones move on the
//! other pegs, which is the same problem with one peg fewer. But the tower buries the large discs
//! under it, so it may have to be parked up to three times. Between towers it is parked once, and
//! the plan is Frame-Stewart's.
//!
//! Taking the first move of a fresh plan, again and again, reaches the goal. The split and each
//! phase's aim depend only on the goal and the parking peg; the large discs' phase never falls back;
//! and while they wait, the tower's peg changes at most once, to where its largest disc has come.

use rustc_hash::FxHashMap;

use super::frame_stewart::parked;
use super::hinz;
use super::leg::{Leg, members};
use crate::model::moves::Move;

/// What can be done with the tower on some peg, the most advanced first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    /// The tower buries just the discs that belong there, so the others can go home.
    Finish,
    /// It buries none of those that belong on the last parking peg, so they can be put there.
    Prepare,
    /// The discs that it does not bury can be gathered, which empties a peg.
    Gather,
}

/// Changes to the usual choices, for some numbers of discs and of pegs.
pub(super) type Whims = FxHashMap<(usize, u32), Whim>;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Whim {
    /// How many more discs than Frame-Stewart to park.
    pub(super) parked: isize,
    /// Which peg to park on last, counting from the one that the goal uses least.
    pub(super) last: usize,
}

/// Adds the legs from `start` to `goal`, which use only the pegs whose bits are set in `pegs`.
/// Every choice that it meets is entered in `whims`.
pub(super) fn plan(start: &[u8], goal: &[u8], pegs: u8, whims: &mut Whims, legs: &mut Vec<Leg>) {
    if pegs.count_ones() == 3 {
        return on_three_pegs(start, goal, pegs, legs);
    }
    // The small discs are one more such problem, which a list of tasks keeps off the call stack.
    let mut tasks = vec![Task::Solve(Stand::Given(start), Stand::Given(goal), start.len())];
    while let Some(task) = tasks.pop() {
        match task {
            Task::Add(more) => legs.extend(more),
            Task::Solve(from, to, discs) => {
                tasks.extend(split(from, to, discs, pegs, whims).into_iter().rev());
            }
        }
    }
}

enum Task<'a> {
    /// From where to where, for so many of the smallest discs.
    Solve(Stand<'a>, Stand<'a>, usize),
    Add(Vec<Leg>),
}

#[derive(Clone, Copy)]
enum Stand<'a> {
    Given(&'a [u8]),
    Tower(u8),
}

impl Stand<'_> {
    fn peg(self, disc: usize) -> u8 {
        match self {
            Self::Given(pegs) => pegs[disc],
            Self::Tower(peg) => peg,
        }
    }

    fn tower(self, discs: usize) -> Option<u8> {
        Some(self.peg(0)).filter(|&peg| (0..discs).all(|disc| self.peg(disc) == peg))
    }
}

fn split<'a>(
    mut from: Stand<'a>,
    to: Stand<'a>,
    discs: usize,
    pegs: u8,
    whims: &mut Whims,
) -> Vec<Task<'a>> {
    if (0..discs).all(|disc| from.peg(disc) == to.peg(disc)) {
        return Vec::new();
    }
    if let (Some(from), Some(to)) = (from.tower(discs), to.tower(discs)) {
        return vec![Task::Add(vec![Leg { height: discs, step: Move { from, to }, pegs }])];
    }
    let whim = *whims.entry((discs, pegs.count_ones())).or_default();
    let small =
        parked(discs, pegs.count_ones()).saturating_add_signed(whim.parked).clamp(1, discs - 1);
    let [mut large, goal]: [Vec<u8>; 2] =
        [from, to].map(|stand| (small..discs).map(|disc| stand.peg(disc)).collect());
    let held =
        |stand: &[u8], peg: u8| stand.iter().map(|&on| usize::from(on == peg)).sum::<usize>();
    let mut by_use: Vec<u8> = members(pegs).collect();
    by_use.sort_by_cached_key(|&peg| held(&goal, peg));
    let last = by_use[whim.last];

    let mut tasks = Vec::new();
    while large != goal {
        let choices = members(pegs).map(|peg| {
            (phase(&large, &goal, peg, last), from.peg(small - 1) != peg, held(&large, peg), peg)
        });
        let Some((phase, .., parking)) = choices.min() else { break };
        let open = pegs & !(1 << parking);
        let mut heaps = goal.iter().rev().copied().chain(members(pegs));
        let heap = heaps.find(|&peg| peg != parking && peg != last).unwrap_or_default();
        let aim = |home: u8| match phase {
            Phase::Finish => home,
            Phase::Prepare if home == last => home,
            Phase::Prepare | Phase::Gather => heap,
        };
        let free = large.iter_mut().zip(&goal).filter(|(on, _)| **on != parking);
        let (before, after): (Vec<u8>, Vec<u8>) =
            free.map(|(on, &home)| (std::mem::replace(on, aim(home)), *on)).unzip();
        let mut legs = Vec::new();
        plan(&before, &after, open, whims, &mut legs);
        tasks.extend([Task::Solve(from, Stand::Tower(parking), small), Task::Add(legs)]);
        from = Stand::Tower(parking);
    }
    tasks.push(Task::Solve(from, to, small));
    tasks
}

fn phase(large: &[u8], goal: &[u8], parking: u8, last: u8) -> Phase {
    let mut discs = large.iter().zip(goal);
    if discs.clone().all(|(&on, &home)| (on == parking) == (home == parking)) {
        Phase::Finish
    } else if parking != last && !discs.any(|(&on, &home)| on == parking && home == last) {
        Phase::Prepare
    } else {
        Phase::Gather
    }
}

fn on_three_pegs(start: &[u8], goal: &[u8], pegs: u8, legs: &mut Vec<Leg>) {
    let names: Vec<u8> = members(pegs).collect();
    let renumbered = |stand: &[u8]| -> Vec<u8> {
        stand.iter().map(|&peg| u8::from(peg > names[0]) + u8::from(peg > names[1])).collect()
    };
    legs.extend(hinz::shortest(&renumbered(start), &renumbered(goal)).0.into_iter().map(|leg| {
        let [from, to] = [leg.step.from, leg.step.to].map(|peg| names[usize::from(peg)]);
        Leg { step: Move { from, to }, pegs, ..leg }
    }));
}
