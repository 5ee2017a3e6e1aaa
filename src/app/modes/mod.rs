//! The implementations of [`Mode`](super::context::Mode).

mod base;
mod confirmation;
mod enrollment;
pub mod lesson;
mod paste;
mod playback;
mod presentation;
mod quiz;
mod replay;
mod special_square_prompt;
mod tiling;

pub use base::BaseMode;
pub use confirmation::ConfirmationMode;
pub use enrollment::EnrollmentMode;
pub use paste::{PasteKind, PasteMode, can_end_paste};
pub use playback::PlaybackMode;
pub use presentation::start_presentation;
pub use quiz::{QuizKind, QuizMode};
pub use replay::{ReplayMode, ReplayTrace};
pub use special_square_prompt::SpecialSquarePromptMode;
pub use tiling::TilingMode;
