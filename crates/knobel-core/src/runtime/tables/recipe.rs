//! The key of the table cache.

/// Which table is meant.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    /// For people and the file name: lower-case letters, digits and dashes.
    pub name: String,
    /// All that the contents depend on, the builder's version included.
    pub parameters: String,
    /// The table's length.
    pub bytes: usize,
}
