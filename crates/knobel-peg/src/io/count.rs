//! The `count` verb.

use knobel_core::answer::{Fields, Finding, Note};
use knobel_core::internal::{or_limit, reserve_board};
use knobel_core::text::{counted, grouped};
use knobel_core::{Answer, Budget, Playable, Request, Result, Verb};
use serde_json::json;

use crate::model::{Counts, Solitaire};

pub(crate) const VERB: Verb = Verb::new("count", "How many solutions are there?", &[]);

pub(crate) fn answer(request: &Request, budget: &Budget) -> Result<Answer> {
    let (rules, start) = Solitaire::read(request, budget)?;
    let _board_memory = reserve_board(&rules, budget)?;
    let mut answer = Answer::new(&rules, &start, Finding::Report {});
    match or_limit(rules.count(&start, budget))? {
        Ok(counts) => {
            answer.fields = fields(&rules, &counts);
            answer.presentation.notes = notes(&rules, &counts);
        }
        Err(limit) => {
            answer.limit = Some(limit);
            answer.fields.insert("status".to_owned(), json!("unknown"));
            answer.presentation.notes.push("The count is not finished.".into());
        }
    }
    Ok(answer)
}

fn fields(rules: &Solitaire, counts: &Counts) -> Fields {
    let by_finish = counts.by_finish.iter();
    let by_finish: Fields =
        by_finish.map(|(hole, some)| (rules.name(*hole), json!(some.to_string()))).collect();
    let fields = [
        ("status", json!(if by_finish.is_empty() { "unsolvable" } else { "solved" })),
        ("solutions", json!(counts.total().to_string())),
        ("by_finish", json!(by_finish)),
        ("winning_layers", json!(counts.winning_layers)),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

fn notes(rules: &Solitaire, counts: &Counts) -> Vec<Note> {
    if counts.by_finish.is_empty() {
        return vec!["There is no solution. `solve` says why.".into()];
    }
    let total = counted(counts.total(), "solution");
    let mut notes = vec![format!("{total}, each a different sequence of jumps.").into()];
    if rules.finish().is_none() {
        let rows = counts.by_finish.iter().map(|(hole, some)| [rules.name(*hole), grouped(some)]);
        notes.push(table(["finish", "solutions"], rows));
    }
    let positions = counted(counts.winning_layers.iter().sum::<usize>(), "position");
    notes.push(format!("On the way, up to symmetry: {positions}.").into());
    let layers = counts.winning_layers.iter().enumerate();
    let rows = layers.map(|(jumps, size)| [jumps.to_string(), grouped(size)]);
    notes.push(table(["jumps", "winning positions"], rows));
    notes
}

fn table(heading: [&str; 2], rows: impl Iterator<Item = [String; 2]>) -> Note {
    Note::Table([heading.map(str::to_owned)].into_iter().chain(rows).map(Vec::from).collect())
}
