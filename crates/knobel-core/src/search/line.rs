//! The line of play that a search of a game tree is on, with the counting, the limits and the trace.
//!
//! It stands in for the call stack of the books' recursive functions, since a game may be longer
//! than that is deep: [`Line::descend`] is the call, and [`Line::back_up`] the return.

use super::{Search, TreeEffort, TreeReport, TreeTrace, Visit};
use crate::error::or_limit;
use crate::model::outcome::MAX_WINNING_MOVES;
use crate::model::rules::check_players;
use crate::text::grouped;
use crate::{Limit, Players, Reservation, Result, Rules};

/// The clock is read after this many bytes of positions and moves have been made.
const BATCH_BYTES: usize = 1 << 18;
const PROGRESS_EVERY: usize = 1 << 18;
/// The moves of a position that are listed at first.
const MIN_LISTED: usize = 8;
/// The untried moves that a trace names at a cutoff.
const MAX_SKIPPED: usize = 10;

/// One position of the line.
struct Frame<R: Rules> {
    position: R::Position,
    /// The move that led here.
    step: Option<R::Move>,
    /// Its place among the visits.
    id: usize,
    /// Whether the player to move wins, going by the moves tried so far.
    wins: bool,
    tried: usize,
    /// Some of the moves after those, the next one last.
    listed: Vec<R::Move>,
    has_unlisted: bool,
    bytes: usize,
}

pub(super) struct Line<'a, R: Rules> {
    search: &'a Search<'a, R>,
    frames: Vec<Frame<R>>,
    /// The value of the position that was last left: in the end, the root's.
    wins: bool,
    winning_moves: Vec<R::Move>,
    effort: TreeEffort,
    visits: Vec<Visit<R>>,
    memory: Reservation,
    held_bytes: usize,
    copied_bytes: usize,
    unclocked_bytes: usize,
}

impl<R: Rules> Search<'_, R> {
    /// Reports on a search that starts with the root on the line, and goes on until it is empty.
    pub(super) fn run_on_tree(
        &self,
        search: impl FnOnce(&mut Line<'_, R>) -> Result<()>,
    ) -> Result<TreeReport<R>> {
        let mut line = Line::new(self)?;
        let ended =
            or_limit(line.visit(self.start.clone(), None).and_then(|()| search(&mut line)))?;
        let Line { wins, winning_moves, effort, visits, .. } = line;
        let truncated = visits.len() < effort.visited;
        let trace = self.trace_limit.map(|_| TreeTrace { visits, truncated });
        Ok(TreeReport { wins: ended.map(|()| wins), winning_moves, effort, trace })
    }
}

impl<'a, R: Rules> Line<'a, R> {
    pub(super) fn new(search: &'a Search<'a, R>) -> Result<Self> {
        check_players::<R>("minimax", Players::Two)?;
        search.rules.check_position(search.start)?;
        Ok(Self {
            search,
            frames: Vec::new(),
            wins: false,
            winning_moves: Vec::new(),
            effort: TreeEffort::default(),
            visits: Vec::new(),
            memory: search.budget.reserve(0)?,
            held_bytes: 0,
            copied_bytes: 0,
            unclocked_bytes: BATCH_BYTES,
        })
    }

    /// The position at the end of the line, until the root has been left.
    pub(super) fn position(&self) -> Option<&R::Position> {
        self.frames.last().map(|frame| &frame.position)
    }

    /// Whether the player to move there is known to win; on an empty line, at the root.
    pub(super) fn mover_wins(&self) -> bool {
        self.frames.last().map_or(self.wins, |frame| frame.wins)
    }

    /// Makes the next move that has not been tried there, and says whether there was one.
    pub(super) fn descend(&mut self) -> Result<bool> {
        self.list_moves()?;
        let Some(frame) = self.frames.last_mut() else { return Ok(false) };
        let Some(step) = frame.listed.pop() else { return Ok(false) };
        frame.tried += 1;
        let child = self.search.rules.after(&frame.position, &step)?;
        self.visit(child, Some(step)).map(|()| true)
    }

    /// Leaves the last position, whose value is settled, and returns it with that value.
    pub(super) fn back_up(&mut self) -> Result<Option<(R::Position, bool)>> {
        self.list_moves()?;
        let Some(frame) = self.frames.pop() else { return Ok(None) };
        let cut_off = !frame.listed.is_empty();
        self.effort.leaves += usize::from(frame.tried == 0);
        self.effort.cutoffs += usize::from(cut_off);
        if let Some(visit) = self.visits.get_mut(frame.id).filter(|_| cut_off) {
            let mut untried = self.search.rules.textbook_moves(&frame.position).skip(frame.tried);
            visit.cut_off = true;
            visit.skipped = untried.by_ref().take(MAX_SKIPPED).collect();
            visit.more_skipped = untried.next().is_some();
            let bytes = visit.skipped.capacity() * size_of::<R::Move>();
            self.hold(bytes)?;
        }
        Ok(Some(self.leave(frame)))
    }

    /// Leaves the last position unsearched, with a value from a transposition table.
    pub(super) fn recall(&mut self, wins: bool) {
        let Some(frame) = self.frames.pop() else { return };
        self.effort.table_hits += 1;
        if let Some(visit) = self.visits.get_mut(frame.id) {
            visit.table_hit = true;
        }
        self.leave(Frame { wins, ..frame });
    }

    /// Accounts for an entry of a transposition table, which may be half empty, and holds its old
    /// and new arrays at once while it grows.
    pub(super) fn store(&mut self, position: &R::Position) -> Result<()> {
        self.effort.stored += 1;
        self.hold(4 * size_of::<(R::Position, bool)>() + self.owned_bytes(position))
    }

    /// Puts a position at the end of the line.
    pub(super) fn visit(&mut self, position: R::Position, step: Option<R::Move>) -> Result<()> {
        let Search { rules, budget, node_limit, byte_limit, trace_limit, .. } = *self.search;
        let (id, depth, owned) =
            (self.effort.visited, self.frames.len(), self.owned_bytes(&position));
        if id == node_limit || self.copied_bytes > byte_limit {
            return Err(Limit::Nodes.into());
        }
        if id % PROGRESS_EVERY == PROGRESS_EVERY - 1 {
            budget.progress(format_args!("{} positions visited", grouped(id + 1)));
        }
        self.copied_bytes = self.copied_bytes.saturating_add(rules.position_bytes(&position));
        if id < trace_limit.unwrap_or(0) {
            self.hold(3 * size_of::<Visit<R>>() + owned)?;
            let parent = self.frames.last().map(|frame| frame.id).zip(step.clone());
            self.visits.push(Visit::new(position.clone(), parent, depth));
        }
        let bytes = 3 * size_of::<Frame<R>>() + owned;
        self.hold(bytes)?;
        self.effort.visited += 1;
        self.effort.max_depth = self.effort.max_depth.max(depth);
        let wins = rules.is_won(&position);
        let listed = Vec::new();
        self.frames.push(Frame {
            position,
            step,
            id,
            wins,
            tried: 0,
            listed,
            has_unlisted: !wins,
            bytes,
        });
        Ok(())
    }

    /// A position that is lost for its mover makes the one before it won.
    fn leave(
        &mut self,
        Frame { position, step, id, wins, bytes, .. }: Frame<R>,
    ) -> (R::Position, bool) {
        if let Some(parent) = self.frames.last_mut() {
            parent.wins |= !wins;
        }
        if !wins && self.frames.len() == 1 && self.winning_moves.len() < MAX_WINNING_MOVES {
            self.winning_moves.extend(step);
        }
        if let Some(visit) = self.visits.get_mut(id) {
            visit.wins = Some(wins);
        }
        self.wins = wins;
        self.held_bytes -= bytes;
        (position, wins)
    }

    /// Lists more of the last position's moves if none is left. There may be 2^64, so it lists
    /// about as many as have been tried, which also pays for skipping those.
    fn list_moves(&mut self) -> Result<()> {
        let rules = self.search.rules;
        let Some(frame) =
            self.frames.last_mut().filter(|it| it.listed.is_empty() && it.has_unlisted)
        else {
            return Ok(());
        };
        let count = frame.tried.max(MIN_LISTED);
        frame.listed.extend(rules.textbook_moves(&frame.position).skip(frame.tried).take(count));
        frame.listed.reverse();
        frame.has_unlisted = frame.listed.len() == count;
        let bytes = frame.listed.capacity() * size_of::<R::Move>();
        frame.bytes += bytes;
        self.hold(bytes)
    }

    fn owned_bytes(&self, position: &R::Position) -> usize {
        self.search.rules.position_bytes(position) + 32
    }

    /// Positions are weighed one by one, since moves that split make them grow.
    fn hold(&mut self, bytes: usize) -> Result<()> {
        self.held_bytes += bytes;
        self.unclocked_bytes += bytes;
        if self.unclocked_bytes >= BATCH_BYTES {
            self.unclocked_bytes = 0;
            self.search.budget.check()?;
        }
        Ok(self.memory.grow_to(self.held_bytes, self.search.budget)?)
    }
}
