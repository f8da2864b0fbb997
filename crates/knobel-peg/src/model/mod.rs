//! Boards, positions, goals and rules, and the bit-level tools that every engine shares.

pub(crate) mod bitboard;
pub(crate) mod board;
pub(crate) mod byte_table;
pub(crate) mod class;
pub(crate) mod classics;
pub(crate) mod counts;
pub(crate) mod goal;
pub(crate) mod hole;
pub(crate) mod lattice;
pub(crate) mod moves;
pub(crate) mod naming;
pub(crate) mod options;
pub(crate) mod picture;
pub(crate) mod position;
pub(crate) mod rules;
pub(crate) mod span;
pub(crate) mod symmetry;
