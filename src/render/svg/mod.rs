//! Renders a step, a board or the call tree as SVG. All lengths are in pixels.

pub mod boards;
mod drawing;
mod grid;
mod sidebar;
pub mod step;
mod style;
pub mod tree;

pub use drawing::SvgDrawing;
pub use grid::{MAX_SIDE, draw_board};
