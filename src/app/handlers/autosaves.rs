//! `resume`: listing the autosaves of the signed-in student, and opening one.

use std::path::PathBuf;

use super::documents;
use crate::app::context::AppContext;
use crate::app::protocol::AppResult;
use crate::i18n::{Message, msg};
use crate::job;
use crate::store::{AutosaveSummary, Autosaver};
use crate::view::{SpanStyle, StyledLine, ViewBlock, ViewOutput};

/// The width to which the list truncates a note or a command.
const MAX_DETAIL_COLUMNS: usize = 36;

/// Returns the paths of the autosaves, newest first, or an error if there is none.
fn find_autosaves(context: &AppContext) -> AppResult<Vec<PathBuf>> {
    let paths = context.list_autosaves();
    if paths.is_empty() {
        return Err(msg!("nothing-to-resume").into());
    }
    Ok(paths)
}

/// Opens the autosave with this `autosave_number`, where 1 is the newest.
pub fn resume_autosave(autosave_number: u64, context: &mut AppContext) -> AppResult {
    let paths = find_autosaves(context)?;
    let autosave_count = paths.len();
    let index = usize::try_from(autosave_number.saturating_sub(1)).unwrap_or(usize::MAX);
    let path = paths.into_iter().nth(index).ok_or(msg!(
        "no-such-autosave",
        number = autosave_number,
        count = autosave_count
    ))?;
    let notice = match (autosave_number, autosave_count) {
        (_, 1) => msg!("resumed"),
        _ => msg!("resumed-numbered", number = autosave_number, count = autosave_count),
    };
    open_autosave(path, notice, context);
    Ok(())
}

/// Makes the autosave at `path` the current session, and shows `notice`.
pub fn open_autosave(path: PathBuf, notice: Message, context: &mut AppContext) {
    let store = context.host.store.clone();
    let user_config = context.config().clone();
    let computation = async move { Autosaver::load_autosave(&*store, &path, &user_config).await };
    context.start_job(computation, |loaded_trace, context| {
        documents::activate_loaded_session(loaded_trace, notice, context);
        context.sessions.set_autosaved();
        Ok(())
    });
}

/// Shows one row for each autosave.
pub fn list_autosaves(context: &mut AppContext) -> AppResult {
    let paths = find_autosaves(context)?;
    let store = context.host.store.clone();
    let computation = async move {
        let mut summaries: Vec<AutosaveSummary> = Vec::new();
        for (index, path) in paths.iter().enumerate() {
            job::yield_progress(index as f64 / paths.len() as f64).await;
            summaries.push(AutosaveSummary::from_file(&*store, path).await);
        }
        Ok(summaries)
    };
    context.start_job(computation, |summaries, context| {
        let rows: Vec<[StyledLine; 3]> = summaries
            .iter()
            .enumerate()
            .map(|(index, summary)| format_autosave_row(index + 1, summary, context))
            .collect();
        context.show_view(ViewOutput::from_blocks(vec![ViewBlock::from_rows(rows, 0)]));
        Ok(())
    });
    Ok(())
}

fn format_autosave_row(
    autosave_number: usize,
    summary: &AutosaveSummary,
    context: &AppContext,
) -> [StyledLine; 3] {
    let counts_message =
        msg!("autosave-counts", commands = summary.command_count, notes = summary.note_count);
    let latest_entry = summary.last_note.as_ref().or(summary.last_command.as_ref());
    let details: Vec<&str> =
        summary.program_name.iter().chain(latest_entry).map(String::as_str).collect();
    [
        StyledLine::new(format!("resume {autosave_number}"), SpanStyle::Command),
        context.localize_line(counts_message, SpanStyle::Plain),
        StyledLine::new(details.join(" · "), SpanStyle::Dim).truncate_to_width(MAX_DETAIL_COLUMNS),
    ]
}
