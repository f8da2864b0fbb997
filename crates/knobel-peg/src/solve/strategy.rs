//! Choosing between search and the table, by the effort spent so far.
//!
//! A table that exists answers at once. Otherwise the beam and the exact search take turns, with
//! twice the nodes each round, until they succeed or have cost enough to justify building it.

use knobel_core::internal::{or_limit, retry_on_corruption};
use knobel_core::{Budget, Limit, Result};

use super::layers::Problem;
use super::search::{Exact, Finding, Ground, Packed, with_packed};
use super::table::{Plan, Solvable};
use crate::io::explain::RuledOut;
use crate::model::board::{Board, Hole, Jump};
use crate::model::position::Position;
use crate::model::rules::Solitaire;

/// For each position that was asked about, whether it can be solved, or what kept us from knowing.
pub(crate) type Findings = Vec<Result<Finding, Limit>>;

/// Settles positions that all lie in one class.
pub(crate) struct Strategy<'a> {
    board: &'a Board,
    finishes: &'a [Hole],
    plan: Option<Plan<'a>>,
    budget: &'a Budget,
}

impl<'a> Strategy<'a> {
    /// For playing to one of `finishes`, which are sorted and lie in that class too.
    pub fn new(rules: &'a Solitaire, finishes: &'a [Hole], budget: &'a Budget) -> Self {
        let board = rules.board();
        let plan = if rules.options.no_tables { None } else { Plan::new(board, finishes) };
        Self { board, finishes, plan, budget }
    }

    /// Whether the game is small enough that a sweep finds the fewest moves at once. On a larger
    /// board the bidirectional search is done before a table could be built.
    pub fn sweep_is_quick(&self) -> bool {
        const MAX_BYTES: usize = 1 << 20;
        self.plan.as_ref().is_some_and(|plan| plan.bytes() <= MAX_BYTES)
    }

    /// Runs a sweep from `start`: without the table until it has paid for one, then again with it.
    pub fn sweep<T>(
        &self,
        start: &Position,
        mut run: impl FnMut(&Problem) -> Result<T, Limit>,
    ) -> Result<T> {
        let unaided = Problem::new(self.board, start, self.finishes, self.budget);
        let Some(plan) = &self.plan else { return Ok(run(&unaided)?) };
        // A table that is cached only has to be held against its checksums.
        let discount = if self.table().is_some() { 8 } else { 1 };
        let gives_up = |nodes| plan.is_earned_by(discount * nodes, self.budget);
        match run(&Problem { gives_up: &gives_up, ..unaided }) {
            Err(Limit::Effort | Limit::Memory) => {}
            ended => return Ok(ended?),
        }
        retry_on_corruption(|| {
            let table = unless_out_of_memory(or_limit(plan.find_or_build(self.budget))?)?;
            let table = table.as_ref().map(Solvable::bits).transpose()?;
            Ok(run(&Problem { table, ..unaided })?)
        })
    }

    /// Builds a small table at once, unless the whole game from `start` is cheaper to search. Whoever
    /// wants every jump graded is likely to ask again after the next one.
    pub fn prepare_to_explore(&self, start: &Position) -> Result<()> {
        let Some(plan) =
            self.plan.as_ref().filter(|plan| plan.is_small() && self.table().is_none())
        else {
            return Ok(());
        };
        let mut ground = Ground::<u64>::new(self.board, self.budget);
        let whole_game = Exact::new(&ground, &[])
            .and_then(|mut all| all.run(&mut ground, start, plan.price() / 4));
        if whole_game == Ok(None) {
            // If a limit forbids the table, searching may still settle some jumps.
            let _ = or_limit(plan.find_or_build(self.budget))?;
        }
        Ok(())
    }

    /// Whether each of `starts` can be solved.
    pub fn judge(&self, starts: &[Position]) -> Result<Vec<Result<bool, Limit>>> {
        retry_on_corruption(|| {
            if let Some(table) = self.table() {
                return starts.iter().map(|start| table.contains(start).map(Ok)).collect();
            }
            let findings = self.search(starts, usize::MAX)?.0.into_iter();
            Ok(findings.map(|finding| finding.map(|found| found != Finding::Lost)).collect())
        })
    }

    /// A solution for `start`, or the certainty that there is none. It gives up after `rounds`.
    pub fn solve(&self, start: &Position, rounds: usize) -> Result<Result<Vec<Jump>, RuledOut>> {
        retry_on_corruption(|| {
            if let Some(table) = self.table() {
                return Ok(table.solution(start)?.ok_or(RuledOut::ByTable));
            }
            let (mut findings, how) = self.search(std::slice::from_ref(start), rounds)?;
            Ok(match findings.remove(0)? {
                Finding::Solution(jumps) => Ok(jumps),
                Finding::Lost => Err(how),
            })
        })
    }

    /// On a large board it takes a while even to set a search up. On a small one, an easy position
    /// is solved however little time is left.
    fn check_if_large(&self) -> Result<(), Limit> {
        const LARGE: usize = 1 << 12;
        if self.board.size() > LARGE { self.budget.check() } else { Ok(()) }
    }

    fn table(&self) -> Option<Solvable<'_>> {
        self.plan.as_ref()?.find(self.budget)
    }

    /// The findings, and what the last of them rests on if that is a loss.
    fn search(&self, starts: &[Position], rounds: usize) -> Result<(Findings, RuledOut)> {
        let mut found = vec![None; starts.len()];
        let ended = or_limit(
            with_packed!(self.board, P => self.take_turns::<P>(starts, rounds, &mut found)),
        )?;
        let limit = ended.err().unwrap_or(Limit::Effort);
        let findings = found.into_iter().map(|finding| finding.ok_or(limit)).collect();
        Ok((findings, ended.unwrap_or(RuledOut::ByTable)))
    }

    /// Gives every open position its turn in each round, so that a hard one starves no other.
    fn take_turns<P: Packed>(
        &self,
        starts: &[Position],
        rounds: usize,
        found: &mut [Option<Finding>],
    ) -> Result<RuledOut> {
        self.check_if_large()?;
        let mut ground = Ground::<P>::new(self.board, self.budget);
        let mut exact = Some(Exact::new(&ground, self.finishes)?);
        let mut plan = self.plan.as_ref();
        for round in 0..rounds {
            let nodes_before = ground.nodes;
            for (start, slot) in starts.iter().zip(&mut *found).filter(|(_, slot)| slot.is_none()) {
                *slot = self.take_turn(&mut ground, &mut exact, start, round)?;
            }
            let earned = plan
                .is_some_and(|plan| plan.is_earned_by(ground.nodes - nodes_before, self.budget));
            if found.iter().all(Option::is_some) {
                break;
            }
            if let Some(plan) = plan.take_if(|_| earned)
                && let Some(table) =
                    unless_out_of_memory(or_limit(plan.find_or_build(self.budget))?)?
            {
                for (start, slot) in starts.iter().zip(&mut *found) {
                    *slot = Some(look_up(&table, start)?);
                }
                return Ok(RuledOut::ByTable);
            }
        }
        Ok(RuledOut::BySearch { positions: exact.map_or(0, |exact| exact.lost() as u64) })
    }

    fn take_turn<P: Packed>(
        &self,
        ground: &mut Ground<P>,
        exact: &mut Option<Exact<P>>,
        start: &Position,
        round: usize,
    ) -> Result<Option<Finding>, Limit> {
        self.check_if_large()?;
        let nodes_before = ground.nodes;
        let guess = ground.guess(start, self.finishes, round);
        // Either search may go on alone once the other has run out of memory.
        let Some(proof) = exact else {
            self.budget.check()?;
            return Ok(guess?.map(Finding::Solution));
        };
        let allowance = match unless_out_of_memory(guess)? {
            Some(Some(jumps)) => return Ok(Some(Finding::Solution(jumps))),
            Some(None) => proof_allowance(round, ground.nodes - nodes_before),
            None => 1 << round.min(40),
        };
        let proved = unless_out_of_memory(proof.run(ground, start, allowance))?;
        if proved.is_none() {
            *exact = None;
        }
        Ok(proved.flatten())
    }
}

/// The nodes that the exact search gets after a beam has failed. The more beams fail, the likelier
/// it is that there is nothing to find, so its share grows to six of its cheaper nodes for each one.
fn proof_allowance(round: usize, beam_nodes: u64) -> u64 {
    64 + beam_nodes * (round * round).min(48) as u64 / 8
}

fn look_up(table: &Solvable, start: &Position) -> Result<Finding> {
    Ok(table.solution(start)?.map_or(Finding::Lost, Finding::Solution))
}

/// One method's lack of memory leaves the others to try.
fn unless_out_of_memory<T>(result: Result<T, Limit>) -> Result<Option<T>, Limit> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Limit::Memory) => Ok(None),
        Err(limit) => Err(limit),
    }
}
