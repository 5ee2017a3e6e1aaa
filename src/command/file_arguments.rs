//! The argument parsers of the commands that work with files.
//!
//! A path may contain spaces and punctuation, so these parsers read the verbatim text of the
//! command, and strip the options from its ends.

use std::path::{Path, PathBuf};

use super::board_arguments::{parse_cell, parse_origin_option};
use super::spec::CommandParseResult;
use super::{
    CheckTarget, Command, ExportOptions, ExportSubject, FileCommand, FileDestination,
    StepGranularity,
};
use crate::i18n::{Diagnostic, msg, normalize_char, normalize_text};
use crate::notation::TokenStream;

const EXPORT_SUBJECTS: [(&str, ExportSubject); 7] = [
    ("board", ExportSubject::Board),
    ("棋盘", ExportSubject::Board),
    ("stages", ExportSubject::Stages),
    ("stage", ExportSubject::Stages),
    ("table", ExportSubject::Table),
    ("表格", ExportSubject::Table),
    ("tree", ExportSubject::Tree),
];

fn is_quote(c: char) -> bool {
    matches!(normalize_char(c), '"' | '\'')
}

/// Converts `text`, a typed, dropped or completed path, by removing quotes or escapes and
/// expanding `~`. An empty path is reported as a missing argument of `tokens`.
fn resolve_path(text: &str, tokens: &mut TokenStream) -> Result<PathBuf, Diagnostic> {
    let path = match text.strip_prefix(is_quote) {
        Some(quoted_text) => quoted_text.strip_suffix(is_quote).unwrap_or(quoted_text).to_owned(),
        // Unix terminals escape a space with a backslash. Any other backslash is part of the path.
        None if cfg!(unix) => text.replace("\\ ", " "),
        None => text.to_owned(),
    };
    if path.is_empty() {
        return Err(tokens.report_missing_token(msg!("expected-file")));
    }
    Ok(expand_home_directory(&path, tokens.context.home_directory.as_deref()))
}

/// Replaces a leading `~/` or `~\` in `path` with `home_directory`, if that is known.
pub fn expand_home_directory(path: &str, home_directory: Option<&Path>) -> PathBuf {
    if let Some(home_directory) = home_directory
        && let Some(after_tilde) = path.strip_prefix('~')
        && let Some(relative_path) = after_tilde.strip_prefix(['/', '\\'])
    {
        return home_directory.join(relative_path);
    }
    path.into()
}

/// Consumes the rest of the command as a path.
fn parse_path(tokens: &mut TokenStream) -> Result<PathBuf, Diagnostic> {
    resolve_path(tokens.consume_rest(), tokens)
}

/// Consumes the rest of the command as an output path, with an optional `force` at either end.
fn parse_destination(tokens: &mut TokenStream) -> Result<FileDestination, Diagnostic> {
    let mut text = tokens.consume_rest();
    let is_forced = consume_force_flag(&mut text);
    Ok(FileDestination { path: resolve_path(text, tokens)?, is_forced })
}

/// Removes one `force` flag from the start or the end of `text`. Returns whether there was one.
fn consume_force_flag(text: &mut &str) -> bool {
    let is_force_flag =
        |token: &str| ["force", "--force", "-f", "!"].contains(&normalize_text(token).as_str());
    if let Some((first_token, rest)) = text.split_once(char::is_whitespace)
        && is_force_flag(first_token)
    {
        *text = rest.trim();
        return true;
    }
    if let Some((rest, last_token)) = text.rsplit_once(char::is_whitespace)
        && is_force_flag(last_token)
    {
        *text = rest.trim();
        return true;
    }
    false
}

/// Splits `text` before its first option, and returns the path and the options.
fn split_options<'a>(text: &'a str, option_names: &[&str]) -> (&'a str, &'a str) {
    let whitespace_offsets = text.match_indices(char::is_whitespace).map(|(offset, _)| offset);
    let options_start = std::iter::once(0)
        .chain(whitespace_offsets)
        .find(|&offset| starts_with_option(&text[offset..], option_names))
        .unwrap_or(text.len());
    let (path, options) = text.split_at(options_start);
    (path.trim(), options)
}

/// Returns whether `text` starts with one of `option_names`, followed by a number or a cell.
fn starts_with_option(text: &str, option_names: &[&str]) -> bool {
    let mut tokens = text.split_whitespace().map(normalize_text);
    let name = tokens.next().unwrap_or_default();
    let value = tokens.next().unwrap_or_default();
    // A value with a dot or a quote is the end of a path, as in `how to 2.md`.
    option_names.contains(&name.trim_start_matches("--"))
        && value.starts_with(|c: char| c.is_ascii_digit() || "(-".contains(c))
        && !value.contains(['.', '"', '\''])
}

pub(super) fn parse_load(tokens: &mut TokenStream) -> CommandParseResult {
    let command = match tokens.parse_optional(parse_path)? {
        Some(path) => FileCommand::Load(path),
        None => FileCommand::LoadSource { file: None, call: None },
    };
    Ok(Command::File(command))
}

pub(super) fn parse_call(tokens: &mut TokenStream) -> CommandParseResult {
    match tokens.consume_rest().trim_matches(is_quote) {
        "" => Ok(Command::Call(None)),
        code => Ok(Command::Call(Some(code.to_owned()))),
    }
}

pub(super) fn parse_save(tokens: &mut TokenStream) -> CommandParseResult {
    let command = if tokens.consume_keyword(&["lesson"]) {
        FileCommand::SaveLesson(parse_destination(tokens)?)
    } else {
        FileCommand::Save(parse_destination(tokens)?)
    };
    Ok(Command::File(command))
}

pub(super) fn parse_replay(tokens: &mut TokenStream) -> CommandParseResult {
    Ok(Command::File(FileCommand::Replay(parse_path(tokens)?)))
}

pub(super) fn parse_resume(tokens: &mut TokenStream) -> CommandParseResult {
    if tokens.consume_keyword(&["list", "列表"]) {
        return Ok(Command::File(FileCommand::ListAutosaves));
    }
    Ok(Command::File(FileCommand::Resume(tokens.parse_count()?)))
}

pub(super) fn parse_submit(tokens: &mut TokenStream) -> CommandParseResult {
    Ok(Command::File(FileCommand::Submit(parse_destination(tokens)?)))
}

/// Parses `[from N] [to M]`, and returns the first and the last step.
pub fn parse_step_range(
    tokens: &mut TokenStream,
) -> Result<(Option<u64>, Option<u64>), Diagnostic> {
    let start_step = parse_step_option(tokens, &["from", "--from"])?;
    let end_step = parse_step_option(tokens, &["to", "--to"])?;
    Ok((start_step, end_step))
}

/// Parses one of `keywords` and a step number. Returns `None` if the next token is not a keyword.
fn parse_step_option(
    tokens: &mut TokenStream,
    keywords: &[&str],
) -> Result<Option<u64>, Diagnostic> {
    if !tokens.consume_keyword(keywords) {
        return Ok(None);
    }
    Ok(Some(tokens.parse_unsigned(msg!("expected-step"))?))
}

/// Parses `step` or an event kind, as after `by`.
pub fn parse_granularity(tokens: &mut TokenStream) -> Result<StepGranularity, Diagnostic> {
    if tokens.consume_keyword(&["step", "steps"]) {
        return Ok(StepGranularity(None));
    }
    Ok(StepGranularity(Some(tokens.parse_keyword()?)))
}

/// Removes a leading subject keyword from `text`, and returns that subject or the default one.
fn consume_export_subject(text: &mut &str) -> ExportSubject {
    let (first_token, rest) = text.split_once(char::is_whitespace).unwrap_or((*text, ""));
    let first_token = normalize_text(first_token);
    for (keyword, subject) in EXPORT_SUBJECTS {
        if keyword == first_token {
            *text = rest.trim();
            return subject;
        }
    }
    ExportSubject::Session
}

/// Parses `[SUBJECT] FILE [from N] [to M] [by KIND]`. `force` may come before or after each option.
pub(super) fn parse_export(tokens: &mut TokenStream) -> CommandParseResult {
    let mut text = tokens.consume_rest();
    let subject = consume_export_subject(&mut text);
    let mut is_forced = consume_force_flag(&mut text);

    // `by KIND` may precede or follow the range. Before a file extension, `by` is part of the path.
    let mut granularity = None;
    let mut remaining_text = text.to_owned();
    if let Some((prefix, suffix)) = text.rsplit_once(" by ")
        && !suffix.contains('.')
    {
        let mut suffix_tokens = TokenStream::new(suffix, tokens.context);
        granularity = Some(parse_granularity(&mut suffix_tokens)?);
        remaining_text = format!("{prefix} {}", suffix_tokens.consume_rest());
    }
    let mut text = remaining_text.trim();
    is_forced |= consume_force_flag(&mut text);

    let (mut path_text, range_text) = split_options(text, &["from", "to"]);
    is_forced |= consume_force_flag(&mut path_text);
    let destination = FileDestination { path: resolve_path(path_text, tokens)?, is_forced };
    let (start_step, end_step) =
        TokenStream::new(range_text, tokens.context).parse_all(parse_step_range)?;
    let options = ExportOptions { subject, start_step, end_step, granularity };
    Ok(Command::File(FileCommand::Export(destination, options)))
}

/// Parses `[FILE] [special ROW COL] [origin 1]` or `--how LANGUAGE`.
pub(super) fn parse_check(tokens: &mut TokenStream) -> CommandParseResult {
    if tokens.consume_keyword(&["--how"]) {
        return Ok(Command::File(FileCommand::ShowLogStatement(tokens.parse_keyword()?)));
    }
    let (path_text, options_text) = split_options(tokens.consume_rest(), &["special", "origin"]);
    let target = match path_text {
        "" if options_text.trim().is_empty() => CheckTarget::Unspecified,
        "" | "-" => CheckTarget::Paste,
        _ => CheckTarget::File(resolve_path(path_text, tokens)?),
    };
    let mut option_tokens = TokenStream::new(options_text, tokens.context);
    let leading_origin = parse_origin_option(&mut option_tokens)?;
    let mut special = None;
    if option_tokens.consume_keyword(&["special", "--special"]) {
        special = Some(parse_cell(&mut option_tokens)?);
    }
    let mut origin = parse_origin_option(&mut option_tokens)?.or(leading_origin);
    option_tokens.expect_end()?;
    if origin.is_none() && tokens.context.parse_origin == 1 {
        origin = Some(1);
    }
    Ok(Command::File(FileCommand::Check { target, special, origin }))
}
