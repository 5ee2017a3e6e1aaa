//! The divide-and-conquer chessboard cover (棋盘覆盖) as a machine that steps forward and back.
//!
//! A 2^k × 2^k board with one special square is covered with L-shaped tiles. [`Machine`] runs the
//! textbook recursion on an explicit stack of [`Frame`]s, one [`Event`] at a time.
//!
//! ```
//! use tromino::{Cell, Event, Machine, Problem};
//!
//! let mut machine = Machine::new(Problem::new(8, 0, 1)?);
//! assert_eq!(machine.step(), Some(Event::Call));
//! assert_eq!(machine.step(), Some(Event::Tile(1)));
//!
//! machine.seek(111);
//! assert!(matches!(machine.event(), Some(Event::Mark { cell, tile: 7, .. }) if cell == Cell::new(1, 6)));
//! let sizes: Vec<i64> = machine.stack().iter().map(|frame| frame.args.size).collect();
//! assert_eq!(sizes, [8, 4]);
//! # Ok::<(), tromino::ProblemError>(())
//! ```
//!
//! The rest of the crate is the `tromino` program, which [`main`] runs. Its modules are described
//! in `docs/architecture.md`.

// The WebAssembly build does not use the code that only the CLI calls, such as grading.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod analysis;
mod app;
mod check;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod command;
mod debugger;
mod export;
mod grading;
mod i18n;
mod interpreter;
mod job;
mod lesson;
mod notation;
mod render;
mod repair;
mod ron_file;
mod store;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;
mod tiler;
mod view;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::main;
pub use tiler::{Args, Cell, Crash, Event, Frame, Machine, Problem, ProblemError, Quadrant};

#[cfg(test)]
mod tests {
    use crate::interpreter::RuntimeError;

    /// The JSON key `cause` is public, and strum derives its values from the variant names.
    #[test]
    fn crash_cause_names_are_stable() {
        for (error, expected) in [
            (RuntimeError::OutOfRange { index: 1, length: 1, is_watched: false }, "out-of-range"),
            (RuntimeError::FloatIndex(0.5), "float-index"),
            (RuntimeError::Unset, "unset"),
            (RuntimeError::Null, "null"),
            (RuntimeError::NoKey, "no-key"),
            (RuntimeError::DivideByZero, "divide-by-zero"),
            (RuntimeError::BadNumber, "bad-number"),
            (RuntimeError::WrongType, "wrong-type"),
            (RuntimeError::WrongArguments, "wrong-arguments"),
            (RuntimeError::Thrown, "thrown"),
            (RuntimeError::TooManyFrames, "overflow"),
            (RuntimeError::TooManySteps, "endless"),
            (RuntimeError::TooMuchMemory, "too-much-memory"),
        ] {
            assert_eq!(<&str>::from(error), expected);
        }
    }
}
