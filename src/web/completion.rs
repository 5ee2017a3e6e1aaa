//! Tab completion for the page's command line.

use std::path::Path;

use super::protocol::CompletionsJson;
use super::storage::BrowserStore;
use crate::app::completion::{
    Completions, complete_command, complete_file_path, find_current_command,
};
use crate::command::CommandSpec;
use crate::store::Store;

/// Completes the last word of `line` as a file path if its command takes one and a file matches,
/// and otherwise as a command name or a keyword.
pub(super) fn complete_line(line: &str) -> CompletionsJson {
    if find_current_command(line).is_some_and(CommandSpec::has_path_argument)
        && let Some(completions) = complete_file_path(line, None, list_file_names)
    {
        return convert_completions(line, completions);
    }
    convert_completions(line, complete_command(line))
}

fn convert_completions(line: &str, completions: Completions<impl Into<String>>) -> CompletionsJson {
    CompletionsJson {
        prefix: line[..completions.start_offset].to_owned(),
        candidates: completions.candidates.into_iter().map(Into::into).collect(),
    }
}

/// Returns the names of the files in `directory`. The state directory is never listed, because it
/// contains the files of every student who has used this browser.
fn list_file_names(directory: &Path) -> Vec<String> {
    if directory.starts_with(BrowserStore.state_directory()) {
        return Vec::new();
    }
    let paths = BrowserStore.list_files(directory);
    paths.iter().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect()
}
