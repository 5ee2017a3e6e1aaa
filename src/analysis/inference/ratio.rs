//! Thresholds on the quotient of two counts.

/// A threshold `numerator / denominator`. Comparisons cross-multiply, so they are exact and are
/// defined for a divisor of 0.
#[derive(Clone, Copy)]
pub(super) struct Ratio {
    numerator: i64,
    denominator: i64,
}

impl Ratio {
    pub const fn new(numerator: i64, denominator: i64) -> Self {
        Self { numerator, denominator }
    }

    /// Returns whether `dividend / divisor` is at least this ratio. It is for 0 / 0.
    pub fn is_reached_by(self, dividend: i64, divisor: i64) -> bool {
        dividend * self.denominator >= divisor * self.numerator
    }

    /// Returns whether `dividend / divisor` is greater than this ratio. It is not for 0 / 0.
    pub fn is_exceeded_by(self, dividend: i64, divisor: i64) -> bool {
        dividend * self.denominator > divisor * self.numerator
    }
}
