//! What `census` finds. The layers themselves are the answer's sequences.

use serde::Serialize;

/// The positions at each distance, in sum. The field names are the JSON names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CensusSummary {
    /// The positions in all the layers that were counted.
    pub total: u64,
    /// The same with mirror images counted once, where the game counts those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total_up_to_symmetry: Option<u64>,
    /// Whether it is proved that nothing lies beyond the last layer.
    pub complete: bool,
    /// The distance of the last layer, if the census is complete.
    pub radius: Option<usize>,
    /// The first of the largest layers, unless none was counted.
    pub widest: Option<WidestLayer>,
    /// A few positions of the last layer.
    pub farthest: Vec<String>,
}

/// A largest layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WidestLayer {
    /// How far it is from the start.
    pub distance: usize,
    /// How many positions it has.
    pub positions: u64,
}
