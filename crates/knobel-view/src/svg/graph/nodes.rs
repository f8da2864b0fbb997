//! A position of a graph: a card with its board, and what it is worth.

use knobel_core::answer::{GraphNode, NodeKind};
use knobel_core::scene::{Guide, Look, Scene};

use super::{HALF, TEXT, centre};
use crate::labels::{Verdict, verdict_text};
use crate::svg::layout::{CELL, Layout};
use crate::svg::{INK, escaped, shapes, to_f64};

/// The side of the square that a board fills.
const FACE: f64 = 2.0 * HALF - 6.0;
/// The width of a digit in a wide font, in ems.
const DIGIT: f64 = 0.68;
/// A longer position is not written in its node.
const MAX_WRITTEN: usize = 40;

pub(super) struct Drawn {
    pub(super) svg: String,
    /// The smallest font size in the board.
    pub(super) face_text: f64,
    pub(super) emblem_text: f64,
}

/// In a graph that `is_crowded`, the next row would cover a tag that hangs below its card.
pub(super) fn draw(
    index: usize,
    node: &GraphNode,
    is_on_line: bool,
    is_crowded: bool,
    scene: Option<(&Scene, &Layout)>,
) -> Drawn {
    let ((x, y), verdict) = (centre(node), Verdict::of(node));
    let [class, outline, fill] = verdict.style();
    let corner = match node.kind {
        Some(NodeKind::Or) => HALF,
        Some(NodeKind::And) => 2.0,
        None => 10.0,
    };
    let (face, face_text) = match scene {
        Some((scene, layout)) if scene.look == Look::Tiles => tiles(scene, layout),
        Some((scene, layout)) => (board(scene, layout), f64::MAX),
        None if node.position.len() <= MAX_WRITTEN => written(&node.position),
        None => (String::new(), f64::MAX),
    };
    let mark = match (verdict, node.distance.as_ref().map(ToString::to_string)) {
        (Verdict::Won, Some(distance)) if distance.len() <= 7 => distance,
        (Verdict::Won, _) => "✓".to_owned(),
        (Verdict::Lost, _) => "✕".to_owned(),
        (Verdict::Unknown, _) => "?".to_owned(),
    };
    let ems = to_f64(mark.chars().count()) * DIGIT;
    let (width, emblem_text) = (ems * TEXT + 12.0, (FACE / ems).min(57.0));
    let dashes = if verdict == Verdict::Lost { r#" stroke-dasharray="7 4""# } else { "" };
    let line = if is_on_line { " data-line=\"\"" } else { "" };
    let weight = if index == 0 || is_on_line { 6 } else { 2 };
    let tag = if is_crowded { 8.0 - HALF } else { HALF + 3.0 };
    let dots = format!(
        r#"<path class="more" d="M-36 {0}h0m9 0h0m9 0h0" stroke="{INK}" stroke-width="5" stroke-linecap="round"/>"#,
        HALF + 8.0
    );
    let svg = format!(
        "<g class=\"node {class}\" data-node=\"{index}\"{line} transform=\"translate({x:.0} {y:.0})\"><title>{}: {}</title>\
         <rect class=\"card\" x=\"-{HALF}\" y=\"-{HALF}\" width=\"{side}\" height=\"{side}\" rx=\"{corner}\" fill=\"{fill}\" stroke=\"{outline}\" stroke-width=\"{weight}\"{dashes}/>\
         <g class=\"face\">{face}</g><g class=\"emblem\" display=\"none\">{}</g>\
         <g class=\"tag\"><rect x=\"{:.0}\" y=\"{}\" width=\"{width:.0}\" height=\"22\" rx=\"11\" fill=\"{outline}\"/>{}</g>{}</g>",
        escaped(&node.position),
        verdict_text(node),
        shapes::label(0.0, 0.0, emblem_text, outline, &mark),
        HALF + 8.0 - width,
        tag - 11.0,
        shapes::label(HALF + 8.0 - width / 2.0, tag, TEXT, "#fff", &mark),
        if node.more_moves { dots.as_str() } else { "" },
        side = 2.0 * HALF,
    );
    Drawn { svg, face_text, emblem_text }
}

fn board(scene: &Scene, layout: &Layout) -> String {
    let is_towers = scene.look == Look::Discs;
    // The scene's own margins would take a fifth of the card.
    let fit = |length: f64| FACE / (length - if is_towers { 16.0 } else { 20.0 });
    let across = fit(layout.width.max(layout.height));
    // Towers are wide and low, and at this size their discs show only if stretched.
    let down = if is_towers { fit(layout.height - 24.0) } else { across };
    let mut unnamed = scene.clone();
    unnamed.guide = Guide::None;
    format!(
        r#"<g transform="scale({across:.4} {down:.4}) translate({:.1} {:.1})">{}</g>"#,
        -layout.width / 2.0,
        -layout.height / 2.0,
        shapes::scene(&unnamed, layout)
    )
}

/// Bare numbers, which can be larger than those on tiles.
fn tiles(scene: &Scene, layout: &Layout) -> (String, f64) {
    let cells = scene.cells.iter().map(|cell| cell.row.max(cell.column) + 1).max().unwrap_or(1);
    let pitch = FACE / to_f64(cells.max(3));
    let size = pitch * if scene.pieces.len() < 100 { 0.66 } else { 0.46 };
    let numbers = scene.pieces.iter().map(|piece| {
        let (x, y) = layout.centre_of(piece);
        let [x, y] = [x - layout.width / 2.0, y - layout.height / 2.0].map(|it| it * pitch / CELL);
        shapes::label(x, y, size, INK, &piece.number.unwrap_or_default().to_string())
    });
    // In bold, two digits would touch the next two.
    (format!(r#"<g class="position" font-weight="400">{}</g>"#, numbers.collect::<String>()), size)
}

/// The position's words, in the number of lines that lets them be largest.
fn written(position: &str) -> (String, f64) {
    let words: Vec<&str> = position.split(' ').collect();
    let in_lines = |count: usize| {
        let lines: Vec<String> =
            words.chunks(words.len().div_ceil(count)).map(|it| it.join(" ")).collect();
        let ems = |line: &String| line.chars().map(|it| if it == ' ' { 0.35 } else { DIGIT }).sum();
        let widest = lines.iter().map(ems).fold(0.0, f64::max);
        // The lines' box must fit in a round card.
        ((FACE / widest.hypot(to_f64(lines.len()) * 0.9)).min(22.0), lines)
    };
    let best = (2..=4)
        .map(in_lines)
        .fold(in_lines(1), |best, next| if best.0 < TEXT && next.0 > best.0 { next } else { best });
    let (size, lines) = best;
    let lines = lines.iter().enumerate().map(|(row, line)| {
        let down = (to_f64(row) - to_f64(lines.len() - 1) / 2.0) * size * 1.05;
        shapes::label(0.0, down, size, INK, &escaped(line))
    });
    (format!(r#"<g class="position">{}</g>"#, lines.collect::<String>()), size)
}
