//! The moves of a graph. One edge into each node is named, on a label above the node, and only that
//! edge ends at the label. Names on the edges themselves could not be told apart in a fan of them.

use std::cmp::Reverse;

use knobel_core::answer::{Graph, GraphEdge};
use knobel_core::internal::sort_by_key;
use knobel_core::text::counted;

use super::{HALF, PITCH, TEXT, centre};
use crate::labels::Verdict;
use crate::svg::layout::Point;
use crate::svg::{INK, PAPER, escaped, shapes, to_f64};

const LABEL_HEIGHT: f64 = 20.0;
/// Rows that are further apart than this have room for curves and labels.
const ROOMY: f64 = 1.3 * PITCH;

/// A cubic Bézier curve.
type Curve = [Point; 4];

/// The edges, and then their labels, so that no edge crosses one. `line` is the winning line.
pub(super) fn draw(graph: &Graph, line: &[bool]) -> Vec<String> {
    let [winner, colour, _] = Verdict::of(&graph.nodes[0]).style();
    let drawn = graph.edges.iter().zip(line).filter(|(edge, _)| !graph.nodes[edge.to].folded);
    let mut drawn: Vec<_> = drawn.collect();
    sort_by_key(&mut drawn, |&(edge, &is_on_line)| Reverse((is_on_line, edge.strategy)));
    let (mut paths, mut labels) = (Vec::new(), Vec::new());
    let mut is_named = vec![false; graph.nodes.len()];
    for (edge, &is_on_line) in drawn {
        let (class, colour, width) = match (is_on_line, edge.strategy) {
            (true, _) => (format!("edge winning {winner}"), colour, 6),
            (false, true) => (format!("edge strategy {winner}"), colour, 3),
            (false, false) => ("edge".to_owned(), "#b5ab9e", 2),
        };
        let (from, moves) = unfolded(graph, edge);
        let (from, to) = (centre(&graph.nodes[from]), centre(&graph.nodes[edge.to]));
        let text = match moves[..] {
            [only] => only.to_owned(),
            _ => format!("… {}", counted(moves.len(), graph.step_noun)),
        };
        let room = to_f64(text.chars().count()) * 0.56 * TEXT + 8.0;
        let fits = to.1 - from.1 > ROOMY && (room <= PITCH || moves.len() > 1);
        let curve = if fits && !std::mem::replace(&mut is_named[edge.to], true) {
            labels.push(label(to, room, &text, moves.len() > 1));
            between_rows(from, (to.0, to.1 - HALF - LABEL_HEIGHT))
        } else {
            unnamed(from, to, graph.nodes[0].kind.is_some())
        };
        // In a game for two every move leads down, and needs no arrow.
        let is_one_way = !edge.reversible && graph.nodes[0].kind.is_none();
        let head = if is_one_way { arrowhead(curve) } else { String::new() };
        let [start, first, second, end] = curve.map(|(x, y)| format!("{x:.0} {y:.0}"));
        paths.push(format!(
            r#"<g class="{class}"><title>{}</title><path d="M{start}C{first} {second} {end}{head}" fill="none" stroke="{colour}" stroke-width="{width}"/></g>"#,
            escaped(&moves.join(" ")),
        ));
    }
    paths.into_iter().rev().chain(labels).collect()
}

/// The last node before `edge` that is drawn, and the moves from there.
fn unfolded<'a>(graph: &'a Graph, edge: &'a GraphEdge) -> (usize, Vec<&'a str>) {
    let (mut from, mut moves) = (edge.from, vec![edge.text.as_str()]);
    while let Some(via) = graph.nodes[from].via.filter(|_| graph.nodes[from].folded) {
        moves.push(&graph.edges[via].text);
        from = graph.edges[via].from;
    }
    moves.reverse();
    (from, moves)
}

fn label((x, y): Point, width: f64, text: &str, is_fold: bool) -> String {
    let top = y - HALF - LABEL_HEIGHT;
    format!(
        r#"<g class="move-name{}"><rect x="{:.0}" y="{top:.0}" width="{width:.0}" height="{}" rx="6" fill="{PAPER}"/>{}</g>"#,
        if is_fold { " fold" } else { "" },
        x - width / 2.0,
        LABEL_HEIGHT - 1.0,
        shapes::label(x, top + LABEL_HEIGHT / 2.0 - 1.0, TEXT, INK, &escaped(text))
    )
}

/// From the rim of the node at `from` to `end`. It keeps to the space between the rows, since a line
/// that passes behind a node seems to end there.
fn between_rows((x, y): Point, end: Point) -> Curve {
    let rim = y + HALF.copysign(end.1 - y);
    let middle = rim + 20.0_f64.copysign(end.1 - y);
    [(x, rim), (x, middle), (end.0, middle - 6.0_f64.copysign(end.1 - y)), end]
}

/// From node to node, clear of any label.
fn unnamed(from: Point, to: Point, may_be_round: bool) -> Curve {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    if down.abs() > ROOMY {
        let (aside, up) = if may_be_round { (30.0, 29.0) } else { (HALF - 5.0, HALF) };
        let end = (to.0 - f64::copysign(aside, across), to.1 - f64::copysign(up, down));
        between_rows(from, end)
    } else if down.abs() < 1.0 && across.abs() > 1.5 * PITCH {
        let (rim, low) = (from.1 + HALF, from.1 + HALF + 28.0);
        [(from.0, rim), (from.0, low), (to.0, low), (to.0, rim)]
    } else {
        let rim = (HALF / across.abs().max(down.abs())).min(0.5);
        [rim, rim, rim, 1.0 - rim].map(|part| (from.0 + part * across, from.1 + part * down))
    }
}

/// Two strokes at the end of a curve.
fn arrowhead([.., before, (x, y)]: Curve) -> String {
    let back = (before.1 - y).atan2(before.0 - x);
    let barb = |angle: f64| {
        format!("M{:.0} {:.0}L{x:.0} {y:.0}", x + 10.0 * angle.cos(), y + 10.0 * angle.sin())
    };
    barb(back - 0.6) + &barb(back + 0.6)
}
