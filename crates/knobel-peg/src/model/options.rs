//! What is wanted beyond a first solution.

use knobel_core::{Error, Result};

/// How much a [`Solitaire`](crate::Solitaire) finds out when it solves and grades.
///
/// ```
/// # mod knobel { pub use {knobel_core::*, knobel_peg as peg}; }
/// use knobel::peg::Setup;
/// use knobel::{Budget, Solver, Verdict};
///
/// let mut setup = Setup::default();
/// setup.options.shortest = true;
/// let (rules, start) = setup.read("triangle5")?;
/// let outcome = rules.solve(&start, &Budget::default())?;
/// assert!(matches!(outcome.verdict, Verdict::Solved { optimal: true, .. }));
/// # Ok::<(), knobel::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "they are separate switches")]
pub struct Options {
    /// Find the fewest moves, and prove it.
    pub shortest: bool,
    /// Where the goal is out of reach, leave as few pegs as possible, in any holes.
    pub fewest: bool,
    /// Offer every solution, through [`Outcome::each_solution`](knobel_core::Outcome::each_solution).
    pub all: bool,
    /// Count the solutions that begin with each jump that is graded.
    pub shares: bool,
    /// Neither build a table nor read one.
    pub no_tables: bool,
}

impl Options {
    pub(crate) fn check(self) -> Result<()> {
        if self.all && (self.shortest || self.fewest) {
            let other = if self.shortest { "`shortest`" } else { "`fewest`" };
            return Err(Error::input(format!(
                "`all` lists every solution that leaves one peg, whatever its length; give it or \
                 {other}, not both"
            )));
        }
        Ok(())
    }
}
