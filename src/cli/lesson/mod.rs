//! The subcommands of `tromino lesson`, for teachers. `lesson grade` is in `cli/grade.rs`.

mod authoring;
mod inputs;
mod worksheet;

pub(super) use authoring::{print_speaker_notes, run_check, run_new, run_present};
pub(super) use inputs::{get_effective_settings, load_lesson, load_roster};
pub(super) use worksheet::run_worksheet;
