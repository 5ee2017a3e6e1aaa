//! Deterministic random draws for exercises.

use crate::tiler::Problem;

/// A random number that is consumed as mixed-radix digits, one digit per draw.
pub struct Seed(pub u64);

impl Seed {
    /// Draws an integer in `0..limit`.
    pub fn draw_integer(&mut self, limit: u64) -> u64 {
        let digit = self.0 % limit;
        self.0 /= limit;
        digit
    }

    /// Draws one of `elements`, which must not be empty.
    pub fn choose_element<T: Copy>(&mut self, elements: &[T]) -> T {
        elements[self.draw_integer(elements.len() as u64) as usize]
    }

    /// Draws the special square of a board of `side`, which must be a power of two.
    pub fn draw_problem(&mut self, side: i64) -> Problem {
        let row = self.draw_integer(side as u64);
        let col = self.draw_integer(side as u64);
        Problem::new(side, row as i64, col as i64).expect("the side is a power of two")
    }
}
