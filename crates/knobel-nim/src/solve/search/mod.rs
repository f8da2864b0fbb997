//! Memoised search, for the positions that no theorem decides.
//!
//! A position is won if one move leads to a lost one, so the work lies in finding that move early.
//! Bouton's rule on the Grundy values is no proof in misère play, but it is a good guess, and sets
//! the order in which moves are tried. The stack is the search's own: games can be very long.

mod memo;

use std::mem;

use memo::{Key, Memo};

use knobel_core::answer::Note;
use knobel_core::text::{counted, grouped};
use knobel_core::{Budget, Limit};

use super::sums::{Total, Values};
use super::theory::{Convention, Found, Theory};
use crate::model::moves;
use crate::model::moves::Move;
use crate::model::position::{Heap, Position};
use crate::model::variant::Rule;

/// Heaps up to this size are tested for being a single move.
const LARGEST_SPARE: u64 = 16;

/// What a search keeps from one question to the next.
#[derive(Debug)]
pub(crate) struct Search {
    rule: Rule,
    convention: Convention,
    /// Heaps that any move finishes. Two of them change no outcome, even in misère play: the
    /// winner answers one with the other, or takes one when nothing else is left.
    spare_moves: Vec<Heap>,
    memo: Memo,
    scratch: (Vec<Heap>, Vec<u8>),
}

/// A search with the values that guide it.
pub(crate) struct Guided<'a> {
    pub search: &'a mut Search,
    pub values: &'a dyn Values,
}

/// A position whose outcome is still open.
struct Frame {
    key: Key,
    /// The children that are not known to be won by the opponent, the most promising last.
    children: Vec<Key>,
    bytes: usize,
}

impl Search {
    pub fn new(rule: &Rule, convention: Convention, budget: &Budget) -> Result<Self, Limit> {
        let is_spare = |&heap: &Heap| {
            let alone = Position::of([heap]);
            let mut left = moves::legal(rule, &alone).flat_map(|step| parts(rule, heap, &step));
            rule.has_move(heap) && !left.any(|part| rule.has_move(part))
        };
        let heaps = (1..=LARGEST_SPARE).map(|size| match rule {
            Rule::Fibonacci => Heap::limited(size, size),
            _ => Heap::fresh(size),
        });
        let (spare_moves, memo) = (heaps.filter(is_spare).collect(), Memo::new(budget)?);
        Ok(Self { rule: rule.clone(), convention, spare_moves, memo, scratch: Default::default() })
    }

    /// The same for all positions that differ only in order, dead heaps and pairs of spare moves.
    fn key(&mut self, all: impl Iterator<Item = Heap>) -> Key {
        let ((heaps, bytes), mut odd_spare) = (&mut self.scratch, false);
        heaps.clear();
        for heap in all {
            if self.spare_moves.contains(&heap) {
                odd_spare = !odd_spare;
            } else if self.rule.has_move(heap) {
                heaps.push(heap);
            }
        }
        heaps.extend(self.spare_moves.first().filter(|_| odd_spare));
        heaps.sort_unstable();
        match self.rule {
            Rule::Fibonacci => {
                Key::of(heaps.iter().flat_map(|heap| [heap.size, heap.limit]), bytes)
            }
            _ => Key::of(heaps.iter().map(|heap| heap.size), bytes),
        }
    }

    fn position(&self, key: &Key) -> Position {
        let numbers = key.numbers();
        match self.rule {
            Rule::Fibonacci => {
                Position::of(numbers.chunks(2).map(|pair| Heap::limited(pair[0], pair[1])))
            }
            _ => Position::of(numbers.into_iter().map(Heap::fresh)),
        }
    }
}

/// What a move on `heap` leaves of it. The second part may be empty.
fn parts(rule: &Rule, heap: Heap, step: &Move) -> [Heap; 2] {
    match *step {
        Move::Split { parts, .. } => parts.map(Heap::fresh),
        _ => [rule.left(heap.size, step.takes().map(|(_, take)| take).sum()), Heap::fresh(0)],
    }
}

/// The heaps after a move on one of them.
fn after<'a>(
    rule: &Rule,
    position: &'a Position,
    step: &Move,
) -> impl Iterator<Item = Heap> + Clone + use<'a> {
    let index = moved_heap(step);
    let others = position.each().enumerate().filter(move |&(other, _)| other != index);
    others.map(|(_, heap)| heap).chain(parts(rule, position.heap(index), step))
}

fn moved_heap(step: &Move) -> usize {
    step.takes().next().map_or(0, |(heap, _)| heap)
}

impl Guided<'_> {
    /// Lower is tried sooner: what is guessed to be lost, then what is small.
    fn rank(&self, heaps: impl Iterator<Item = Heap> + Clone) -> (bool, u64) {
        let total = Total::of(heaps.clone().map(|heap| self.values.of(heap)));
        let counters = heaps.fold(0, |sum: u64, heap| sum.saturating_add(heap.size));
        (total.mover_wins(self.search.convention), counters)
    }

    fn settle(&mut self, root: Key, budget: &Budget) -> Result<bool, Limit> {
        if let Some(wins) = self.search.memo.get(&root) {
            return Ok(wins);
        }
        let (mut memory, mut bytes, mut wins) = (budget.reserve(0)?, 0, false);
        let (mut stack, mut next) = (Vec::<Frame>::new(), Some(root));
        loop {
            if let Some(key) = next.take() {
                let frame = self.open(key, budget)?;
                bytes += frame.bytes;
                memory.grow_to(bytes, budget)?;
                stack.push(frame);
            }
            let Some(frame) = stack.last_mut() else { return Ok(wins) };
            match frame.children.last().map(|child| (self.search.memo.get(child), child)) {
                Some((None, child)) => next = Some(child.clone()),
                Some((Some(true), _)) => drop(frame.children.pop()),
                lost_child => {
                    let is_over = frame.key == Key::NONE;
                    wins = lost_child.is_some()
                        || (is_over && self.search.convention == Convention::Misere);
                    bytes -= frame.bytes;
                    self.search.memo.insert(
                        mem::replace(&mut frame.key, Key::NONE),
                        wins,
                        budget,
                    )?;
                    stack.pop();
                }
            }
        }
    }

    fn open(&mut self, key: Key, budget: &Budget) -> Result<Frame, Limit> {
        if self.search.memo.len() % 4096 == 4095 {
            budget.progress(format_args!("{} positions settled", grouped(self.search.memo.len())));
        }
        let (rule, position) = (self.search.rule.clone(), self.search.position(&key));
        let is_first_of_its_kind = |step: &Move| {
            let heap = moved_heap(step);
            heap == 0 || position.heap(heap - 1) != position.heap(heap)
        };
        let (mut ranked, mut memory) = (Vec::new(), budget.reserve(0)?);
        let mut bytes = 2 * size_of::<Frame>() + key.owned_bytes();
        for (count, step) in moves::legal(&rule, &position).filter(is_first_of_its_kind).enumerate()
        {
            if count % 256 == 0 {
                budget.check()?;
                memory.grow_to(4 * bytes, budget)?;
            }
            let heaps = after(&rule, &position, &step);
            let child = self.search.key(heaps.clone());
            let known = self.search.memo.get(&child);
            if known == Some(false) {
                return Ok(Frame { key, children: vec![child], bytes });
            } else if known.is_none() {
                bytes += size_of::<Key>() + child.owned_bytes();
                ranked.push((self.rank(heaps), child));
            }
        }
        ranked.sort_unstable();
        let mut children = Vec::with_capacity(ranked.len());
        children.extend(ranked.into_iter().rev().map(|(_, child)| child));
        Ok(Frame { key, children, bytes })
    }
}

impl Theory for Guided<'_> {
    fn mover_wins(&mut self, position: &Position, budget: &Budget) -> Result<bool, Limit> {
        let root = self.search.key(position.each());
        self.settle(root, budget)
    }

    fn winning_moves(
        &mut self,
        position: &Position,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<(), Limit> {
        if !self.mover_wins(position, budget)? {
            return Ok(());
        }
        // First the moves that are settled already, in case the budget does not last for the rest.
        let (rule, mut open) = (self.search.rule.clone(), Vec::new());
        let mut memory = budget.reserve(0)?;
        for (count, step) in moves::legal(&rule, position).enumerate() {
            if count % 4096 == 4095 {
                budget.check()?;
                memory.grow_to(2 * size_of_val(&*open), budget)?;
            }
            let child = self.search.key(after(&rule, position, &step));
            match self.search.memo.get(&child) {
                Some(wins) => found.extend((!wins).then_some(step)),
                None => open.push(step),
            }
        }
        for step in open {
            if found.is_full() {
                break;
            }
            let child = self.search.key(after(&rule, position, &step));
            found.extend((!self.settle(child, budget)?).then_some(step));
        }
        Ok(())
    }

    fn explain(&self, _: &Position) -> Vec<Note> {
        let settled = counted(self.search.memo.len(), "position");
        let words = format!(
            "Grundy values do not decide misère play under this rule. This comes from a search, which settled {settled}."
        );
        vec![words.into()]
    }
}
