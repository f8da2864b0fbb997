//! `census` as a request.

use serde_json::json;

use crate::answer::{CensusSummary, Finding, Note, Sequence, WidestLayer};
use crate::census::{Estimate, Layers};
use crate::model::notation::{is_drawn, reserve_board};
use crate::text::{grouped, in_bytes};
use crate::verbs::{self, CensusOptions};
use crate::{Answer, Budget, Limit, Playable, Request, Result, Setting, Takes, Verb};

const MAX_DEPTH: Setting =
    Setting::new("max_depth", Takes::Value("N"), "Stop after the positions at this distance");
const ESTIMATE: Setting =
    Setting::new("estimate", Takes::Nothing, "Only say how much memory or disk it would need");

pub(super) const VERB: Verb =
    Verb::new("census", "How many positions lie at each distance?", &[MAX_DEPTH, ESTIMATE])
        .with_sequence();

pub(super) fn answer<G: Playable>(request: &Request, budget: &Budget) -> Result<Answer> {
    let (game, start) = G::read_pattern(request, budget)?;
    let _board_memory = reserve_board(&game, budget)?;
    let max_depth = request.number(&MAX_DEPTH, 0..=u32::MAX as usize)?;
    let mut answer = Answer::new(&game, &start, Finding::Report {});
    if request.is_on(&ESTIMATE)? {
        let estimate = verbs::estimate_census(&game, &start);
        tell_estimate(&mut answer, estimate.map_err(|it| it.in_setting(ESTIMATE.name))?, budget);
        return Ok(answer);
    }
    let options = CensusOptions::default().with_max_depth(max_depth);
    let layers = verbs::census(&game, &start, &options, budget)?;
    if layers.limit == Some(Limit::Memory)
        && let Ok(estimate) = verbs::estimate_census(&game, &start)
    {
        answer.presentation.notes.push(advice(estimate, budget));
    }
    if layers.limit.is_some() && budget.work_dir().is_some() {
        answer.presentation.notes.push("The same command goes on from the last layer.".into());
    }
    answer.presentation.frames =
        layers.farthest.iter().take(is_drawn(&game).into()).map(|it| game.scene(it)).collect();
    tell_layers(&mut answer, layers.map(|position| game.write_position(&position)));
    Ok(answer)
}

fn tell_layers(answer: &mut Answer, layers: Layers<String>) {
    let (total, radius, widest) = (layers.total(), layers.radius(), layers.widest());
    let Layers { sizes, sizes_up_to_symmetry, complete, farthest, limit } = layers;
    answer.limit = limit;
    answer.finding = Finding::Census(CensusSummary {
        total,
        total_up_to_symmetry: sizes_up_to_symmetry.as_ref().map(|sizes| sizes.iter().sum()),
        complete,
        radius,
        widest: widest.map(|(distance, positions)| WidestLayer { distance, positions }),
        farthest,
    });
    answer.sequences.push(Sequence::listed("layers", 0, sizes));
    let folded = sizes_up_to_symmetry.map(|it| Sequence::listed("layers_up_to_symmetry", 0, it));
    answer.sequences.extend(folded);
}

fn tell_estimate(answer: &mut Answer, estimate: Estimate, budget: &Budget) {
    let Estimate { ranks, memory, least_memory, disk } = estimate;
    let fits = memory <= budget.free_memory() as u128;
    let figures = [
        ("ranks", ranks),
        ("memory_bytes", memory),
        ("least_memory_bytes", least_memory),
        ("disk_bytes", disk),
    ];
    answer.fields.extend(figures.map(|(name, it)| (name.to_owned(), json!(it.to_string()))));
    answer.fields.insert("fits_in_memory".to_owned(), json!(fits));
    let verdict = if fits { "within" } else { "over" };
    let limit = in_bytes(budget.free_memory() as u128);
    let notes = [
        format!("A complete census has {} ranks to cover.", grouped(ranks)),
        format!(
            "In memory it needs {}, which is {verdict} the limit of {limit}.",
            in_bytes(memory)
        ),
        format!(
            "With `work_dir` it needs up to about {} of disk, which a cluster shares, and at least \
             {} of memory.",
            in_bytes(disk),
            in_bytes(least_memory)
        ),
    ];
    answer.presentation.notes.push(notes.join(" ").into());
}

fn advice(estimate: Estimate, budget: &Budget) -> Note {
    if budget.work_dir().is_some() {
        return "Give it a larger `memory_limit`.".into();
    }
    let (memory, disk) = (in_bytes(estimate.memory), in_bytes(estimate.disk));
    format!("The complete census needs {memory} of memory, or `work_dir` and up to about {disk} of disk.")
        .into()
}
