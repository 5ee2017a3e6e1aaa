//! The screen contents as data. Nothing here depends on the screen size or on how it is drawn.

mod board;
mod board_cell;
mod call_tree;
mod cell_explanation;
mod code;
mod export_heading;
pub mod help;
pub mod lesson;
mod localizer;
mod narration;
mod notes;
mod output;
pub mod program_report;
pub mod quiz;
pub mod report;
mod show;
mod stack;
mod stats;
mod step;
mod styled_line;
#[cfg(test)]
mod tests;

pub use crate::debugger::describe_program_model;
pub use board::BoardView;
pub use board_cell::{BoardCellContent, BoardCellView, CellHighlight, build_cell_aria_labels};
pub use call_tree::{CallState, CallTreeView, CallTreeViewNode};
pub use cell_explanation::CellExplanation;
pub use code::{CodeLine, CodeView};
pub use export_heading::ExportHeading;
pub use localizer::Localizer;
pub use narration::describe_position;
pub use notes::{describe_note_position, format_current_notes};
pub use output::{MainView, NarrationMode, ScreenUpdate, ViewBlock, ViewOutput};
pub use show::build_show_view;
pub use stack::{StackRow, StackView};
pub use step::{StepPanel, format_step_summary};
pub use styled_line::{CellShade, SpanStyle, StyledLine};
