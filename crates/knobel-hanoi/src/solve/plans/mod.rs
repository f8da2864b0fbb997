//! Solutions that need no search. A plan is a list of towers to carry, so it stays small however
//! many moves it stands for.

pub(crate) mod forced;
pub(crate) mod frame_stewart;
pub(crate) mod hinz;
mod leg;
mod phases;
mod route;
mod stacks;
mod tuning;

use std::sync::Arc;

use forced::Forced;
use frame_stewart::FrameStewart;
use leg::Leg;
use num_bigint::BigUint;
use phases::Whims;
use route::PlannedRoute;

use knobel_core::{Budget, Route};

use super::pair::Pair;
use crate::model::moves::{Move, Pegs, Variant};
use crate::model::rules::Hanoi;

pub(crate) type Plan = Arc<dyn Route<Hanoi>>;

/// A shortest solution on three pegs, and some solution on more under the classic rule.
pub(crate) fn plan(pegs: Pegs, start: &[u8], goal: &[u8]) -> Option<Plan> {
    match (pegs.count, pegs.variant) {
        (3, Variant::Classic) => Some(classic(start, hinz::shortest(start, goal))),
        (3, _) => {
            let carrier = Forced::new(pegs);
            let legs = carrier.shortest(start, goal);
            let length = carrier.clone().length(&legs);
            Some(Arc::new(PlannedRoute { carrier, start: start.to_vec(), legs, length }))
        }
        (count, Variant::Classic) => {
            Some(classic(start, tuning::measured(count, start, goal, &mut Whims::default())))
        }
        _ => None,
    }
}

/// The best of many plans on four or more pegs under the classic rule. `start` has all the discs.
pub(crate) fn tuned(pair: Pair<'_>, start: &[u8], budget: &Budget) -> Plan {
    classic(start, tuning::best(pair.pegs.count, pair.start, pair.goal, budget))
}

/// Frame-Stewart for a pair of towers, which may stand on larger discs of `start`.
pub(crate) fn between_towers(pair: Pair<'_>, start: &[u8]) -> Plan {
    classic(start, tuning::measured(pair.pegs.count, pair.start, pair.goal, &mut Whims::default()))
}

/// Moves as a plan, so that every length is of one type.
pub(crate) fn of_moves(start: &[u8], moves: &[Move]) -> Plan {
    classic(start, (moves.iter().copied().map(Leg::disc).collect(), moves.len().into()))
}

fn classic(start: &[u8], (legs, length): (Vec<Leg>, BigUint)) -> Plan {
    Arc::new(PlannedRoute { carrier: FrameStewart, start: start.to_vec(), legs, length })
}
