//! The `tree` verb.

use knobel_core::answer::{Finding, Note};
use knobel_core::internal::or_limit;
use knobel_core::text::counted;
use knobel_core::{
    Answer, Budget, Notation, Playable, Request, Result, Rules, Setting, Solver, Takes, Verb,
};
use serde_json::json;

use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::rules::Nim;
use crate::solve::tree::{Order, Tree};

const ORDERED: Setting = Setting::new(
    "ordered",
    Takes::Nothing,
    "Count the same heaps in another order as another position",
);

pub(crate) const VERB: Verb =
    Verb::new("tree", "The full game tree: its size, who wins, and a winning path", &[ORDERED]);

pub(crate) fn answer(request: &Request, budget: &Budget) -> Result<Answer> {
    let (nim, start) = Nim::read(request, budget)?;
    let order = if request.is_on(&ORDERED)? { Order::Kept } else { Order::Ignored };
    let mut answer = Answer::new(&nim, &start, Finding::Report {});
    answer.settings.insert(ORDERED.name.to_owned(), json!(order == Order::Kept));
    match or_limit(Tree::build(&nim, &start, order, budget))? {
        Ok(tree) => report(&nim, &start, order, &tree, &mut answer),
        Err(limit) => {
            answer.limit = Some(limit);
            answer.fields.insert("status".to_owned(), json!("unknown"));
            answer.presentation.notes.push("The tree is not finished.".into());
            // Who wins may be known without it.
            if let Ok(value) = or_limit(nim.value(&start, budget))? {
                add_winner(value.wins, &mut answer);
            }
        }
    }
    Ok(answer)
}

fn add_winner(first_player_wins: bool, answer: &mut Answer) {
    answer.fields.insert("first_player_wins".to_owned(), json!(first_player_wins));
    let sentence = if first_player_wins {
        "The first player wins."
    } else {
        "The first player has no winning strategy."
    };
    answer.presentation.notes.push(sentence.into());
}

fn report(nim: &Nim, start: &Position, order: Order, tree: &Tree, answer: &mut Answer) {
    let (nodes, positions, path) =
        (tree.root().size(), tree.positions(), played_out(nim, start, order, tree));
    let size = format!(
        "The full tree has {}, which share {}.",
        counted(nodes, "node"),
        counted(positions, "position")
    );
    answer.presentation.notes.push(size.into());
    add_winner(tree.root().first_player_wins(), answer);

    let heaps: Vec<_> = [start]
        .into_iter()
        .chain(path.iter().map(|(_, after)| after))
        .map(|position| nim.write_after(position))
        .collect();
    let fields = [
        ("nodes", json!(nodes.to_string())),
        ("positions", json!(positions)),
        ("winning_path", json!(heaps)),
    ];
    answer.fields.extend(fields.map(|(name, value)| (name.to_owned(), value)));

    let mut table = vec![
        ["A winning path", "move", "heaps"].map(str::to_owned).to_vec(),
        vec!["start".to_owned(), String::new(), start.to_string()],
    ];
    for (player, (step, after)) in ["first player", "second player"].iter().cycle().zip(&path) {
        table.push(vec![(*player).to_owned(), nim.write_move(step), after.to_string()]);
    }
    if !path.is_empty() {
        answer.presentation.notes.push(Note::Table(table));
    }
}

/// The winning path as moves on the heaps in the order in which the user gave them.
fn played_out(nim: &Nim, start: &Position, order: Order, tree: &Tree) -> Vec<(Move, Position)> {
    let mut path: Vec<(Move, Position)> = Vec::new();
    for node in &tree.winning_path()[1..] {
        let position = path.last().map_or(start, |(_, after)| after);
        let mut children = nim
            .moves(position)
            .filter_map(|step| nim.after(position, &step).ok().map(|after| (step, after)));
        let next = children.find(|(_, after)| *order.arrange(after) == *node.position());
        drop(children);
        path.extend(next);
    }
    path
}
