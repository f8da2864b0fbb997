//! Extrapolating a search's effort from its growth so far.

use super::bfs::Progress;

/// The effort at each depth so far.
#[derive(Debug, Default)]
pub(crate) struct Growth(Vec<u64>);

impl Growth {
    pub(crate) fn record(&mut self, progress: Progress) {
        self.0.push(progress.effort.max(1));
    }

    /// The effort that it would take to reach `depth`. It grows about as `depth^k`, and the
    /// last doubling of the depth multiplied it by `2^k`.
    #[expect(clippy::cast_precision_loss, reason = "it is a rough guess")]
    pub(crate) fn effort_at(&self, depth: f64) -> f64 {
        let Some(reached) = self.0.len().checked_sub(1).filter(|&reached| reached > 0) else {
            return 0.0;
        };
        let (effort, at_half) = (self.0[reached] as f64, self.0[reached / 2] as f64);
        effort * (depth / reached as f64).max(1.0).powf((effort / at_half).log2())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_power_law_is_extrapolated() {
        let mut growth = Growth::default();
        for depth in 0..=10 {
            growth.record(Progress { depth, effort: depth.pow(5) as u64 });
        }
        assert!((growth.effort_at(100.0) / 1e10 - 1.0).abs() < 1e-9);
    }
}
