//! `compare` as a request.

mod options;
mod trace;
mod two_players;

use trace::TraceWriter;
pub(super) use two_players::VERB as FOR_TWO;

use super::AFTER;
use super::history::History;
use crate::answer::{Choice, Comparison, Finding, SearchRow, Trace};
use crate::model::rules::chains;
use crate::search::{Estimate, Heuristic};
use crate::verbs::{self, Algorithm, CompareOptions, SearchRun, TreeAlgorithm};
use crate::{Answer, Budget, Notation, Playable, Players, Request, Result, Verb};

pub(super) const FOR_ONE: Verb = Verb::new(
    "compare",
    "Run the textbook searches side by side",
    &[
        AFTER,
        options::SEARCH,
        options::HEURISTIC,
        options::WEIGHT,
        options::NODE_LIMIT,
        options::TRACE,
        options::TRACE_LIMIT,
    ],
);

pub(crate) fn searches<G: Playable>() -> Vec<Choice> {
    let choice = |(name, title, help), informed| Choice { name, title, help, informed };
    match G::PLAYERS {
        Players::One => {
            Algorithm::all::<G>().map(|it| choice(it.names(), it.is_informed())).collect()
        }
        Players::Two => TreeAlgorithm::ALL.map(|it| choice(it.names(), false)).into(),
    }
}

pub(crate) fn heuristics<G: Playable>() -> Vec<Choice> {
    let choice = |Heuristic { name, help, .. }| Choice { name, title: name, help, informed: false };
    G::TOOLKIT.heuristics().map(choice).filter(|_| G::PLAYERS == Players::One).collect()
}

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    if G::PLAYERS == Players::Two {
        return two_players::answer::<G>(request, budget);
    }
    let (game, start) = G::read(request, budget)?;
    Ok(Problem::read(&game, start, request, budget)?.answer(&[], budget)?.0)
}

/// A request to compare the searches of a puzzle.
pub(crate) struct Problem<'a, G: Playable> {
    history: History<'a, G>,
    options: CompareOptions<G>,
}

impl<'a, G: Playable> Problem<'a, G> {
    pub(crate) fn read(
        game: &'a G,
        start: G::Position,
        request: &Request,
        budget: &'a Budget,
    ) -> Result<Self> {
        let history = History::read_legal(game, start, request, &AFTER, budget)?;
        let options = options::read(request)?;
        game.check_comparable()?;
        Ok(Self { history, options })
    }

    pub(crate) fn position(&self) -> &G::Position {
        &self.history.reached
    }

    pub(crate) fn node_limit(&self) -> usize {
        self.options.node_limit(self.history.game, self.position())
    }

    /// Runs the searches, with `own` heuristics beside those of the request.
    pub(crate) fn answer(
        &self,
        own: &[(Heuristic<G>, Estimate<'_, G>)],
        budget: &Budget,
    ) -> Result<(Answer, Vec<SearchRun<G>>)> {
        let (game, start) = (self.history.game, self.position());
        // Each trace is written at once, so that its nodes need not be kept.
        let (mut writer, mut traces) = (TraceWriter::new(game, budget)?, Vec::new());
        let verbs::Comparison { status, reason, node_limit, runs, limit } = verbs::compare_with(
            game,
            start,
            &self.options,
            own,
            budget,
            &mut |report, searches| {
                traces.push(report.trace.take().map(|trace| writer.write(&trace, searches)));
            },
        )?;
        let searches = runs.iter().zip(traces).map(|(run, trace)| row(game, run, trace)).collect();
        let comparison = Finding::Comparison(Comparison { status, reason, node_limit, searches });
        let mut answer = Answer::showing(game, start, self.history.picture(), comparison);
        answer.presentation.scenes = writer.scenes;
        Ok((Answer { limit, ..answer }, runs))
    }
}

fn row<G: Notation>(game: &G, run: &SearchRun<G>, trace: Option<Trace>) -> SearchRow {
    let ((search, title, _), report) = (run.algorithm.names(), &run.report);
    let chains = chains(game, report.steps().unwrap_or_default());
    let moves: Vec<String> = chains.map(|chain| game.write_chain(chain)).collect();
    SearchRow {
        search,
        title,
        heuristic: run.heuristic,
        weight: run.weight,
        status: report.status(),
        limit: report.limit(),
        length: report.steps().map(|_| moves.len()),
        depth: report.steps().map(<[_]>::len),
        optimal: run.optimal,
        expanded: report.effort.expanded,
        generated: report.effort.generated,
        peak_frontier: report.effort.peak_frontier,
        seconds: run.elapsed.as_secs_f64(),
        moves,
        trace,
    }
}
