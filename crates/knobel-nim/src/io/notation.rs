//! Reading, writing and drawing heaps and moves.

use std::fmt;

use knobel_core::answer::Fields;
use knobel_core::scene::{Cell, Gesture, Guide, Look, Piece, Scene};
use knobel_core::text::is_number;
use knobel_core::{Error, Notation, Result};
use serde_json::{Value as Json, json};

use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::rules::Nim;
use crate::model::variant::Rule;
use crate::solve::theory::Convention;

/// A larger heap is counted, not drawn.
const MAX_DRAWN: usize = 100;

fn number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| is_number(text))
}

/// Reads `2:3`, `2:3=4+5`, `2=4+5` or `1:3+2:3`. With one heap, its number may be left out.
fn read_move(text: &str, position: &Position) -> Option<Move> {
    let index = |text: &str| usize::try_from(number(text)?).ok()?.checked_sub(1);
    let take = |text: &str| match text.split_once(':') {
        Some((heap, take)) => Some((index(heap)?, number(take)?)),
        None => Some((0, number(text)?)).filter(|_| position.heaps().len() == 1),
    };
    let Some((taken, parts)) = text.split_once('=') else {
        return text.split('+').map(take).collect::<Option<_>>().map(Move::taking);
    };
    let (heap, take) = if taken.contains(':') { take(taken)? } else { (index(taken)?, 0) };
    let (one, other) = parts.split_once('+')?;
    Some(Move::Split { heap, take, parts: [number(one)?, number(other)?] })
}

/// A move of the kind that `rule` adds to taking from one heap, and what it does.
fn example(rule: &Rule) -> Option<String> {
    Some(match rule {
        Rule::Wythoff => "1:3+2:3 takes 3 from both heaps".to_owned(),
        Rule::Moore(most) if most.get() > 1 => {
            "1:3+2:1 takes 3 from heap 1 and 1 from heap 2".to_owned()
        }
        Rule::Code(code) => match code.takes.iter().find(|take| take.splits())?.amount {
            0 => "1=3+4 splits heap 1 into 3 and 4".to_owned(),
            take => format!("1:{take}=3+4 takes {take} from heap 1 and leaves 3 and 4"),
        },
        _ => return None,
    })
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.each().map(|heap| heap.to_string()).collect::<Vec<_>>().join(" "))
    }
}

/// The ids of a heap's pieces, from the first to the one that is taken first.
fn piece_ids(index: usize, heap: u64) -> std::ops::Range<usize> {
    let drawn = usize::try_from(heap).ok().filter(|&heap| heap <= MAX_DRAWN).unwrap_or(0);
    index * MAX_DRAWN..index * MAX_DRAWN + drawn
}

impl Notation for Nim {
    fn write_position(&self, position: &Position) -> String {
        position.to_string()
    }

    fn settings(&self) -> Fields {
        Fields::from_iter([
            ("rule".to_owned(), json!(self.rule.to_string())),
            ("misere".to_owned(), json!(self.convention == Convention::Misere)),
        ])
    }

    fn describe(&self, _position: &Position) -> String {
        let ending = match self.convention {
            Convention::Normal => "Normal play: whoever moves last wins.",
            Convention::Misere => "Misère play: whoever moves last loses.",
        };
        let amount = match &self.rule {
            Rule::Code(code) => {
                code.takes.iter().find(|take| take.digit & 3 != 0).map(|take| take.amount)
            }
            Rule::Max(most) => Some(most.get().min(3)),
            _ => Some(3),
        };
        let plain = amount.map(|take| format!("1:{take} takes {take} from heap 1"));
        let moves: Vec<String> = plain.into_iter().chain(example(&self.rule)).collect();
        let notation = if moves.is_empty() {
            String::new()
        } else {
            format!(" The move {}.", moves.join("; "))
        };
        format!("{} {ending}{notation}", self.rule.describe())
    }

    fn write_move(&self, step: &Move) -> String {
        let takes = step.takes().map(|(heap, take)| format!("{}:{take}", heap.saturating_add(1)));
        let text = takes.collect::<Vec<_>>().join("+");
        match step {
            Move::Split { parts: [one, other], .. } => {
                format!("{}={one}+{other}", text.trim_end_matches(":0"))
            }
            _ => text,
        }
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move> {
        read_move(text, position).ok_or_else(|| {
            let more =
                example(&self.rule).map(|example| format!("; {example}")).unwrap_or_default();
            Error::illegal(format!(
                "a move is a heap's number, from 1, and how many to take, as in 2:3{more}"
            ))
        })
    }

    fn scene(&self, position: &Position) -> Scene {
        let heaps = || position.each().enumerate();
        let cells = heaps().map(|(index, heap)| {
            Cell::new((index + 1).to_string(), index, 0).with_label(heap.to_string())
        });
        let pieces = heaps().flat_map(|(index, heap)| {
            piece_ids(index, heap.size)
                .enumerate()
                .map(move |(level, id)| Piece::new(id, index).with_level(level))
        });
        Scene::new(Look::Sticks, Guide::Names, cells.collect(), pieces.collect())
    }

    /// A split picks up the pieces between its parts, or the second part if it takes none.
    fn gesture(&self, _scene: &Scene, position: &Position, step: &Move) -> Gesture {
        let picked = step.takes().flat_map(|(heap, take)| {
            let size = position.heaps().get(heap).copied().unwrap_or(0);
            let (kept, picked) = match *step {
                Move::Split { parts: [kept, rest], .. } => {
                    (kept, if take == 0 { rest } else { take })
                }
                _ => (size.saturating_sub(take), take),
            };
            let [kept, picked] =
                [kept, picked].map(|count| usize::try_from(count).unwrap_or(usize::MAX));
            piece_ids(heap, size).skip(kept).take(picked)
        });
        Gesture::take(picked.collect())
    }

    /// The sizes, as strings because they can pass 2^53.
    fn write_after(&self, position: &Position) -> Json {
        position.heaps().iter().map(u64::to_string).collect()
    }
}
