//! The words and colours that SVG and DOT share.

use knobel_core::Status;
use knobel_core::answer::{Graph, GraphEdge, GraphNode};
use knobel_core::text::{counted, grouped};

/// `text` without the characters that could steer a terminal, reverse the text around them or
/// spoil XML. Everything that this crate draws has passed through it.
///
/// ```
/// assert_eq!(knobel::view::printable("a\u{1b}[2J"), "a\u{fffd}[2J");
/// ```
#[must_use]
pub fn printable(text: &str) -> String {
    let is_unsafe = |symbol: char| {
        symbol.is_control()
            || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars()
        .map(|symbol| if is_unsafe(symbol) { char::REPLACEMENT_CHARACTER } else { symbol })
        .collect()
}

/// How a node of a graph stands for the player who moves at the root.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
    Unknown,
}

impl Verdict {
    pub fn of(node: &GraphNode) -> Self {
        match (node.first_player_wins, node.status) {
            (Some(true), _) | (None, Status::Solved) => Self::Won,
            (Some(false), _) | (None, Status::Unsolvable) => Self::Lost,
            _ => Self::Unknown,
        }
    }

    /// Its CSS class, its outline and its fill.
    pub fn style(self) -> [&'static str; 3] {
        match self {
            Self::Won => ["won", "#1f7a4d", "#e4f3e9"],
            Self::Lost => ["lost", "#b3362b", "#fbe9e6"],
            Self::Unknown => ["unknown", "#7a7168", "#efebe4"],
        }
    }
}

/// A node's verdict in words.
pub fn verdict_text(node: &GraphNode) -> String {
    match (node.first_player_wins, &node.distance, Verdict::of(node)) {
        (Some(true), ..) => "first player wins".to_owned(),
        (Some(false), ..) => "second player wins".to_owned(),
        (_, Some(distance), _) if distance.to_usize() == Some(0) => "solved".to_owned(),
        (_, Some(distance), _) => format!("{} to go", grouped(distance)),
        (_, _, Verdict::Won) => "can be solved".to_owned(),
        (_, _, Verdict::Lost) => "dead end".to_owned(),
        (_, _, Verdict::Unknown) => "unknown".to_owned(),
    }
}

/// How much of the game a graph shows.
pub fn extent(graph: &Graph) -> String {
    let depth = counted(graph.nodes.last().map_or(0, |node| node.depth), graph.step_noun);
    let cut = if graph.truncated { "; more would pass" } else { ", under" };
    let width = graph.max_width.map(|width| format!(", or {} a layer", grouped(width)));
    format!(
        "{} within {depth}{cut} the cap of {}{}",
        counted(graph.nodes.len(), if graph.unshared { "node" } else { "position" }),
        grouped(graph.max_nodes),
        width.unwrap_or_default()
    )
}

/// For each edge, whether it is on the winning line: one game that the winner's strategy wins,
/// whoever that is.
pub fn winning_line(graph: &Graph) -> Vec<bool> {
    let mut at = 0;
    let follows = |edge: &GraphEdge| {
        let is_next = edge.strategy && edge.from == at;
        if is_next {
            at = edge.to;
        }
        is_next
    };
    graph.edges.iter().map(follows).collect()
}
