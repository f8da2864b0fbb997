//! Whether a search has a fair chance, judged from how its work has grown.

use super::bfs::Reach;

/// The effort at each depth so far.
#[derive(Debug, Default)]
pub(crate) struct Forecast(Vec<u64>);

impl Forecast {
    pub(crate) fn record(&mut self, reach: Reach) {
        self.0.push(reach.effort.max(1));
    }

    /// The effort that it would take to reach `depth`. It grows about as a power of the depth, and
    /// the last doubling of the depth shows which.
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
    fn a_power_is_carried_on() {
        let mut forecast = Forecast::default();
        for depth in 0..=10 {
            forecast.record(Reach { depth, effort: depth.pow(5) as u64 });
        }
        assert!((forecast.effort_at(100.0) / 1e10 - 1.0).abs() < 1e-9);
    }
}
