//! Finds the board in a program's output.
//!
//! `tokenizer.rs` splits the text into rows of labels. `formats.rs`, `sparse.rs` and `tile_list.rs`
//! have a parser for each [`BoardFormat`], and `selection.rs` chooses among their results.

mod formats;
mod grid;
mod pairs;
mod parsed_board;
mod row_blocks;
mod row_profile;
mod selection;
mod sparse;
mod table;
mod tile_lines;
mod tile_list;
mod tokenizer;
mod window;
mod words;

pub use parsed_board::{BoardFormat, ParsedBoard, TilingMatch};
pub use selection::parse_board;
pub use tokenizer::{normalize_output, scan_tokens};
