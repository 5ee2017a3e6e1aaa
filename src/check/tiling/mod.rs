//! The tiling verifier, for both printed boards and the boards of program runs.

mod board;
mod board_faults;
mod candidates;
mod convention;
mod convention_inference;
mod fill_value;
mod labels;
mod numbering;
mod regions;
mod verifier;

pub use board::Board;
pub use convention::LabelConvention;
pub use labels::{BOX_DRAWING_SYMBOLS, CellLabel, TILE_CELL_COUNT};
pub use regions::find_regions;
pub use verifier::verify_tiling;
