//! A graph as SVG. Colours are attributes and not styles, so that the web page can show the same
//! picture under its content security policy, and recolour it by class.
//!
//! The page also picks what to draw by the zoom. A node's `face` and `tag` give way to its hidden
//! `emblem` when they get too small, and `data-text` has the smallest font size of either kind.

mod edges;
mod nodes;

use std::collections::HashSet;

use knobel_core::answer::{Graph, GraphEdge, GraphNode, Presentation};
use knobel_core::scene::Look;

use super::layout::{Layout, Point};
use super::{FONT, INK, PAPER, escaped, shapes};
use crate::labels::{extent, winning_line};

const PITCH: f64 = 104.0;
/// Half the side of a node.
const HALF: f64 = 42.0;
/// The font size of tags and moves.
const TEXT: f64 = 17.0;
const MARGIN: f64 = 58.0;
/// What the caption needs.
const MIN_WIDTH: f64 = 680.0;

/// The graph of moves, with each position drawn in its node. Both arguments come from one answer.
///
/// # Panics
/// If an edge names a node that the graph lacks, as none in an answer does.
///
/// ```
/// use knobel::answer::Finding;
/// use knobel::{Budget, Request, view};
///
/// let answer = knobel::run(&Request::new("hanoi", "graph", "2"), &Budget::default())?;
/// let Finding::Graph(graph) = &answer.finding else { unreachable!() };
/// assert_eq!(view::svg::graph(graph, &answer.presentation).matches("data-node=").count(), 9);
/// # Ok::<(), knobel::Error>(())
/// ```
#[must_use]
pub fn graph(graph: &Graph, presentation: &Presentation) -> String {
    let span = |along: fn(&GraphNode) -> f64| {
        let all = graph.nodes.iter().map(|node| along(node) * PITCH);
        (all.clone().fold(0.0, f64::min) - MARGIN, all.fold(0.0, f64::max) + MARGIN)
    };
    let ((left, right), (top, bottom)) = (span(|node| node.x), span(|node| node.y));
    let bounds = format!("{left:.0} {top:.0} {:.0} {:.0}", right - left, bottom - top);
    let (width, height, middle) =
        ((right - left).max(MIN_WIDTH), bottom - top + 76.0, left.midpoint(right));
    let left = middle - width / 2.0;

    let layout =
        presentation.scene.as_ref().filter(|scene| scene.look != Look::Sticks).map(Layout::of);
    let line = winning_line(graph);
    let mut body = edges::draw(graph, &line);
    let path = graph.edges.iter().zip(&line).filter_map(|(edge, &is_on)| is_on.then_some(edge));
    let on_line: HashSet<usize> = path.clone().map(|edge| edge.to).collect();
    let drop = |edge: &GraphEdge| (graph.nodes[edge.to].y - graph.nodes[edge.from].y).abs();
    let is_crowded = graph.edges.iter().any(|edge| (0.1..0.99).contains(&drop(edge)));
    let (mut face_text, mut emblem_text) = (TEXT, f64::MAX);
    for (index, node) in graph.nodes.iter().enumerate().filter(|(_, node)| !node.folded) {
        let drawn = nodes::draw(
            index,
            node,
            on_line.contains(&index),
            is_crowded,
            presentation.frames.get(index).zip(layout.as_ref()),
        );
        (face_text, emblem_text) =
            (face_text.min(drawn.face_text), emblem_text.min(drawn.emblem_text));
        body.push(drawn.svg);
    }
    let path: Vec<&str> = path.map(|edge| edge.text.as_str()).collect();
    let [first, second] = legend(graph);
    let caption = [(16.0, extent(graph)), (36.0, first), (56.0, second)]
        .map(|(down, text)| shapes::label(middle, bottom + down, 14.0, INK, &text));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{left:.0} {top:.0} {width:.0} {height:.0}\" font-family=\"{FONT}\" font-weight=\"600\" fill=\"{INK}\" \
         data-path=\"{}\" data-bounds=\"{bounds}\" data-text=\"{face_text:.1} {emblem_text:.1}\">\n\
         <title>{}</title>\n<rect class=\"paper\" x=\"{left:.0}\" y=\"{top:.0}\" width=\"{width:.0}\" height=\"{height:.0}\" fill=\"{PAPER}\"/>\n\
         {}\n<g class=\"caption\">{}</g>\n</svg>",
        escaped(&path.join(" ")),
        escaped(&presentation.description),
        body.join("\n"),
        caption.concat()
    )
}

fn legend(graph: &Graph) -> [String; 2] {
    let (nodes, edges) = match graph.nodes.first().and_then(|root| root.kind) {
        Some(_) => (
            "Round: OR, first player to move. Square: AND. A tick: the first player wins.".into(),
            "In colour: the winner's strategy.",
        ),
        None => (
            format!("A number: the {}s left. A cross: a dead end.", graph.step_noun),
            "Thick: a way to win.",
        ),
    };
    [nodes, format!("{edges} Dots: some moves are left out.")]
}

fn centre(node: &GraphNode) -> Point {
    (node.x * PITCH, node.y * PITCH)
}
