//! The rules that a game can be played by, as data for a menu and an editor.

use serde::Serialize;

/// A rule, or the rules that differ only in a parameter.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RuleFamily {
    /// Without a parameter, this is the rule as it is written.
    pub name: &'static str,
    /// What a menu calls it.
    pub title: &'static str,
    /// What tells its rules apart, if it has several.
    pub parameter: Option<RuleParameter>,
    /// The fewest cells that a position has.
    pub min_cells: usize,
    /// The most.
    pub max_cells: usize,
    /// What is written between a cell's count and its limit, if cells can have limits.
    pub limit_sign: Option<&'static str>,
}

/// The part of a rule that a person chooses.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RuleParameter {
    /// What a field calls it.
    pub label: &'static str,
    /// The rule is written as this and then the value.
    pub prefix: &'static str,
    /// A value to start with.
    pub usual: &'static str,
}

impl RuleFamily {
    /// One rule, whose positions have from `min_cells` to `max_cells` cells.
    #[must_use]
    pub const fn new(
        name: &'static str,
        title: &'static str,
        min_cells: usize,
        max_cells: usize,
    ) -> Self {
        Self { name, title, parameter: None, min_cells, max_cells, limit_sign: None }
    }

    /// Gives it a parameter.
    #[must_use]
    pub const fn with_parameter(
        self,
        label: &'static str,
        prefix: &'static str,
        usual: &'static str,
    ) -> Self {
        Self { parameter: Some(RuleParameter { label, prefix, usual }), ..self }
    }

    /// Lets its cells have limits, each written after `sign`.
    #[must_use]
    pub const fn with_limits(self, sign: &'static str) -> Self {
        Self { limit_sign: Some(sign), ..self }
    }
}
