//! A graph in Graphviz's language.

use knobel_core::answer::{Graph, NodeKind};

use crate::labels::{Verdict, extent, printable, verdict_text, winning_line};

/// The graph of moves under a `title`, for Graphviz to lay out.
///
/// ```
/// use knobel::answer::Finding;
/// use knobel::{Budget, Request, view};
///
/// let answer = knobel::run(&Request::new("hanoi", "graph", "1"), &Budget::default())?;
/// let Finding::Graph(graph) = &answer.finding else { unreachable!() };
/// assert_eq!(view::dot::graph(graph, "One disc").matches(" -> ").count(), 3);
/// # Ok::<(), knobel::Error>(())
/// ```
#[must_use]
pub fn graph(graph: &Graph, title: &str) -> String {
    let nodes = graph.nodes.iter().enumerate().map(|(index, node)| {
        let (shape, kind) = match node.kind {
            Some(NodeKind::Or) => ("ellipse", "OR: "),
            Some(NodeKind::And) => ("box", "AND: "),
            None => ("box", ""),
        };
        let [_, outline, fill] = Verdict::of(node).style();
        let rows = node.rows.iter().map(|row| unbroken(row)).collect::<Vec<_>>().join("\\n");
        format!(r#"  n{index} [label="{rows}\n{kind}{}", shape={shape}, color="{outline}", fillcolor="{fill}"];"#, verdict_text(node))
    });
    let edges = graph.edges.iter().zip(winning_line(graph)).map(|(edge, is_on_line)| {
        let weight = match (is_on_line, edge.strategy) {
            (true, _) => ", penwidth=3",
            (false, true) => ", penwidth=2",
            (false, false) => "",
        };
        let ends = if edge.reversible { ", dir=both" } else { "" };
        format!(
            r#"  n{} -> n{} [label="{}"{weight}{ends}];"#,
            edge.from,
            edge.to,
            escaped(&edge.text)
        )
    });
    // A tree's children stand in the order in which they are searched.
    let order = graph.unshared.then(|| "  ordering=out;".to_owned());
    let body: Vec<String> = order.into_iter().chain(nodes).chain(edges).collect();
    format!(
        "digraph knobel {{\n  label=\"{}\\n{}\";\n  node [style=filled, fontname=monospace];\n{}\n}}",
        escaped(title),
        extent(graph),
        body.join("\n")
    )
}

/// SVG drops the spaces at the ends of a line and merges those in a run, unless they are no-break
/// spaces.
fn unbroken(row: &str) -> String {
    let is_padded = row.starts_with(' ') || row.ends_with(' ') || row.contains("  ");
    if is_padded { escaped(row).replace(' ', "&nbsp;") } else { escaped(row) }
}

fn escaped(text: &str) -> String {
    printable(text).replace('\\', "\\\\").replace('"', "\\\"")
}
