//! A graph as SVG. Colours are attributes and not styles, so that the web page can show the same
//! picture under its content security policy, and recolour it by class.

use knobel_core::answer::{Graph, GraphEdge, GraphNode, NodeKind, Presentation};
use knobel_core::scene::{Guide, Look, Scene};

use super::layout::{Layout, Point};
use super::{FONT, INK, PAPER, escaped, shapes, to_f64};
use crate::labels::{Verdict, extent, is_on_path, verdict_text};

const PITCH: f64 = 104.0;
/// Half the side of a node.
const HALF: f64 = 36.0;
const MARGIN: f64 = 64.0;
const MIN_WIDTH: f64 = 640.0;
/// With more edges than this, only those of the winning path show their moves.
const MAX_LABELLED: usize = 40;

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
    let (width, height, middle) =
        ((right - left).max(MIN_WIDTH), bottom - top + 48.0, left.midpoint(right));
    let left = middle - width / 2.0;

    let layout =
        presentation.scene.as_ref().filter(|scene| scene.look != Look::Sticks).map(Layout::of);
    let edges = graph.edges.iter().map(|it| edge(graph, it));
    let nodes =
        graph.nodes.iter().enumerate().map(|(index, it)| {
            node(index, it, presentation.frames.get(index).zip(layout.as_ref()))
        });
    let legend = match graph.nodes.first().and_then(|root| root.kind) {
        Some(_) => "Round: OR, first player to move. Square: AND. A tick: the first player wins.",
        None => "A number: the moves left. A cross: a dead end. Thick: a way to win.",
    };
    let caption = [(8.0, extent(graph).as_str()), (28.0, legend)]
        .map(|(down, text)| shapes::label(middle, bottom + down, 14.0, INK, text));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{left:.0} {top:.0} {width:.0} {height:.0}\" font-family=\"{FONT}\" font-weight=\"600\" fill=\"{INK}\">\n\
         <title>{}</title>\n<rect class=\"paper\" x=\"{left:.0}\" y=\"{top:.0}\" width=\"{width:.0}\" height=\"{height:.0}\" fill=\"{PAPER}\"/>\n\
         {}\n<g class=\"caption\">{}</g>\n</svg>",
        escaped(&presentation.description),
        edges.chain(nodes).collect::<Vec<_>>().join("\n"),
        caption.concat()
    )
}

fn centre(node: &GraphNode) -> Point {
    (node.x * PITCH, node.y * PITCH)
}

fn edge(graph: &Graph, edge: &GraphEdge) -> String {
    let ((x1, y1), (x2, y2)) = (centre(&graph.nodes[edge.from]), centre(&graph.nodes[edge.to]));
    let winning = is_on_path(graph, edge.from, edge.to);
    let (class, colour, width) =
        if winning { ("edge winning", Verdict::Won.style()[1], 6) } else { ("edge", "#b5ab9e", 2) };
    let text = escaped(&edge.text);
    let (x, y) = (x1.midpoint(x2), y1.midpoint(y2));
    // In a game for two every move leads down, and needs no arrow.
    let is_one_way = !edge.reversible && graph.nodes[0].kind.is_none();
    let head = if is_one_way { arrowhead((x1, y1), (x2, y2)) } else { String::new() };
    let has_room = (x2 - x1).hypot(y2 - y1) > 1.5 * PITCH;
    let label = (has_room && (winning || graph.edges.len() <= MAX_LABELLED)).then(|| {
        let width = to_f64(edge.text.len()) * 8.0 + 10.0;
        format!(
            r#"<rect x="{:.0}" y="{:.0}" width="{width}" height="20" rx="6" fill="{PAPER}"/>{}"#,
            x - width / 2.0,
            y - 10.0,
            shapes::label(x, y, 13.0, INK, &text)
        )
    });
    format!(
        r#"<g class="{class}"><title>{text}</title><path d="M{x1:.0} {y1:.0}L{x2:.0} {y2:.0}{head}" stroke="{colour}" stroke-width="{width}"/>{}</g>"#,
        label.unwrap_or_default()
    )
}

/// Two strokes, just clear of the node at `to`.
fn arrowhead(from: Point, to: Point) -> String {
    let back = (from.1 - to.1).atan2(from.0 - to.0);
    let along = |(x, y): Point, angle: f64, length: f64| {
        (x + length * angle.cos(), y + length * angle.sin())
    };
    let tip = along(to, back, PITCH / 2.0 - 4.0);
    let barbs = [-0.6, 0.6].map(|turn| along(tip, back + turn, 13.0));
    barbs.map(|(x, y)| format!("M{x:.0} {y:.0}L{:.0} {:.0}", tip.0, tip.1)).concat()
}

fn node(index: usize, node: &GraphNode, scene: Option<(&Scene, &Layout)>) -> String {
    let ((x, y), verdict) = (centre(node), Verdict::of(node));
    let [class, outline, fill] = verdict.style();
    let corner = match node.kind {
        Some(NodeKind::Or) => HALF,
        Some(NodeKind::And) => 2.0,
        None => 10.0,
    };
    let face = match scene {
        Some((scene, layout)) => {
            let fit = |length: f64| (2.0 * HALF - 6.0) / length;
            let across = fit(layout.width.max(layout.height));
            // Towers are wide and low, and at this size their discs show only if stretched.
            let down = if scene.look == Look::Discs { fit(layout.height) } else { across };
            let mut unnamed = scene.clone();
            unnamed.guide = Guide::None;
            format!(
                r#"<g transform="scale({across:.4} {down:.4}) translate({:.1} {:.1})">{}</g>"#,
                -layout.width / 2.0,
                -layout.height / 2.0,
                shapes::scene(&unnamed, layout)
            )
        }
        None if node.position.len() <= 40 => {
            let size = (104.0 / to_f64(node.position.len())).min(20.0);
            format!(
                r#"<g class="position">{}</g>"#,
                shapes::label(0.0, 0.0, size, INK, &escaped(&node.position))
            )
        }
        None => String::new(),
    };
    let mark = match (verdict, node.distance.as_ref().map(ToString::to_string)) {
        (Verdict::Won, Some(distance)) if distance.len() <= 7 => distance,
        (Verdict::Won, _) => "✓".to_owned(),
        (Verdict::Lost, _) => "✕".to_owned(),
        (Verdict::Unknown, _) => "?".to_owned(),
    };
    let width = to_f64(mark.chars().count()) * 8.0 + 14.0;
    let dashes = if verdict == Verdict::Lost { r#" stroke-dasharray="7 4""# } else { "" };
    let weight = if index == 0 { 5 } else { 2 };
    format!(
        "<g class=\"node {class}\" data-node=\"{index}\" transform=\"translate({x:.0} {y:.0})\"><title>{}: {}</title>\
         <rect class=\"card\" x=\"-{HALF}\" y=\"-{HALF}\" width=\"{side}\" height=\"{side}\" rx=\"{corner}\" fill=\"{fill}\" stroke=\"{outline}\" stroke-width=\"{weight}\"{dashes}/>{face}\
         <rect x=\"{}\" y=\"-46\" width=\"{width}\" height=\"22\" rx=\"11\" fill=\"{outline}\"/>{}</g>",
        escaped(&node.position),
        verdict_text(node),
        44.0 - width,
        shapes::label(44.0 - width / 2.0, -35.0, 13.0, "#fff", &mark),
        side = 2.0 * HALF,
    )
}
