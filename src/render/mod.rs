//! Renders views as terminal lines or as SVG. Only `ansi.rs` emits colour codes.

mod ansi;
mod board;
mod cell_explanation;
mod code;
mod diagnostic;
mod output;
mod panel;
mod screen;
mod sidebar;
mod slide;
mod stack;
mod step;
pub mod svg;
#[cfg(test)]
mod tests;
mod text_layout;
mod tree;

pub use diagnostic::render_diagnostic;
pub use output::render_output;
pub use screen::Screen;
