//! The argument parsers of the commands that take no file. `parse_NAME` parses the tokens that
//! follow the command `NAME`.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::board_arguments::{parse_cell, parse_problem, parse_tile_command};
use super::conditions::parse_breakpoint;
use super::edit::parse_program_edit;
use super::move_arguments::MoveArgument;
use super::spec::CommandParseResult;
use super::{
    BugAction, Command, ConfigChange, Confirmation, DeleteTarget, FileCommand, GotoTarget,
    LessonCommand, Move, ShowCommand, TileCommand,
};
use crate::i18n::{Diagnostic, msg};
use crate::notation::{Setting, TokenStream};
use crate::tiler::{Breakpoint, NamedBug};

/// The valid speeds of `play`, in steps per second.
pub const PLAY_SPEED_RANGE: RangeInclusive<f64> = 0.1..=1000.0;
const SLOW_PLAY_SPEED: f64 = 0.5;
const FAST_PLAY_SPEED: f64 = 20.0;

const MAX_BOOKMARK_CHARS: usize = 40;

/// No listing has this many lines. A larger line number is clamped so that it fits in a `usize`.
const MAX_LINE_NUMBER: u64 = 9999;

const SHOW_COMMANDS: [(&str, ShowCommand); 10] = [
    ("stack", ShowCommand::Stack),
    ("board", ShowCommand::Board(None)),
    ("code", ShowCommand::Code),
    ("stats", ShowCommand::Stats),
    ("json", ShowCommand::Json),
    ("tree", ShowCommand::Tree),
    ("breaks", ShowCommand::Breakpoints),
    ("notes", ShowCommand::Notes),
    ("settings", ShowCommand::Settings),
    ("panel", ShowCommand::Panel),
];

/// Parses the argument of a move, and passes it to `constructor`, a variant of [`Move`].
pub(super) fn parse_move<T: MoveArgument>(
    tokens: &mut TokenStream,
    constructor: fn(T) -> Move,
) -> CommandParseResult {
    Ok(constructor(T::parse_argument(tokens)?).into())
}

/// Consumes the rest of the command as verbatim text, which must not be empty.
fn parse_text(tokens: &mut TokenStream) -> Result<String, Diagnostic> {
    match tokens.consume_rest() {
        "" => Err(tokens.report_missing_token(msg!("expected-text"))),
        text => Ok(text.to_owned()),
    }
}

pub(super) fn parse_new(tokens: &mut TokenStream) -> CommandParseResult {
    let (problem, origin) = parse_problem(tokens)?;
    Ok(ConfigChange::New { problem, origin }.into())
}

pub(super) fn parse_play(tokens: &mut TokenStream) -> CommandParseResult {
    let speed = match tokens.next_token().as_deref() {
        None => return Ok(Command::Play(None)),
        Some("slow") => Some(SLOW_PLAY_SPEED),
        Some("fast") => Some(FAST_PLAY_SPEED),
        Some(token) => token.trim_end_matches('x').parse().ok(),
    };
    match speed {
        Some(speed) if PLAY_SPEED_RANGE.contains(&speed) => Ok(Command::Play(Some(speed))),
        _ => Err(tokens.build_error(msg!("invalid-speed"))),
    }
}

pub(super) fn list_show_keywords() -> Vec<&'static str> {
    SHOW_COMMANDS.map(|(keyword, _)| keyword).into()
}

pub(super) fn parse_show(tokens: &mut TokenStream) -> CommandParseResult {
    if tokens.is_at_end() {
        return Ok(Command::Show(ShowCommand::Panel));
    }
    if tokens.consume_keyword(&["break", "breakpoints", "bookmarks", "watches"]) {
        return Ok(Command::Show(ShowCommand::Breakpoints));
    }
    let command = match tokens.parse_one_of(&SHOW_COMMANDS)? {
        ShowCommand::Board(_) => ShowCommand::Board(tokens.parse_optional(parse_cell)?),
        command => command,
    };
    Ok(Command::Show(command))
}

pub(super) fn parse_why(tokens: &mut TokenStream) -> CommandParseResult {
    Ok(Command::Show(ShowCommand::ExplainCell(parse_cell(tokens)?)))
}

pub(super) fn parse_print(tokens: &mut TokenStream) -> CommandParseResult {
    Ok(Command::Print(parse_text(tokens)?))
}

pub(super) fn parse_break(tokens: &mut TokenStream) -> CommandParseResult {
    Ok(ConfigChange::AddBreakpoint(parse_breakpoint(tokens)?).into())
}

pub(super) fn parse_watch(tokens: &mut TokenStream) -> CommandParseResult {
    Ok(ConfigChange::AddBreakpoint(Breakpoint::Watch(parse_cell(tokens)?)).into())
}

pub(super) fn parse_bookmark(tokens: &mut TokenStream) -> CommandParseResult {
    let is_number = tokens.is_at_number();
    let name = tokens.expect_token(msg!("expected-name"))?;
    // `goto` and `delete` would parse these names as keywords.
    let is_keyword = ["all", "step"].contains(&name.as_str())
        || GotoTarget::list_keywords().contains(&name.as_str());
    if is_number || is_keyword || name.chars().count() > MAX_BOOKMARK_CHARS {
        return Err(tokens.build_error(msg!("invalid-bookmark", name, limit = MAX_BOOKMARK_CHARS)));
    }
    Ok(ConfigChange::Bookmark(name).into())
}

pub(super) fn parse_delete(tokens: &mut TokenStream) -> CommandParseResult {
    let target = if tokens.is_at_number() {
        DeleteTarget::Breakpoint(tokens.parse_count()?)
    } else if let Some(name) = tokens.next_token()
        && name != "all"
    {
        DeleteTarget::Bookmark(name)
    } else {
        DeleteTarget::AllBreakpoints
    };
    Ok(ConfigChange::Delete(target).into())
}

pub(super) fn parse_lesson(tokens: &mut TokenStream) -> CommandParseResult {
    let command = match tokens.next_token() {
        None => LessonCommand::Continue,
        Some(token) if token == "restart" => LessonCommand::Restart,
        Some(token) if token == "restore" => LessonCommand::Restore,
        Some(name) => {
            LessonCommand::Start { name, should_restart: tokens.consume_keyword(&["restart"]) }
        }
    };
    Ok(Command::Lesson(command))
}

pub(super) fn parse_quiz(tokens: &mut TokenStream) -> CommandParseResult {
    let topic = tokens.parse_optional(TokenStream::parse_keyword)?;
    Ok(Command::Lesson(LessonCommand::Quiz(topic)))
}

pub(super) fn parse_answer(tokens: &mut TokenStream) -> CommandParseResult {
    Ok(Command::Lesson(LessonCommand::Answer(parse_text(tokens)?)))
}

pub(super) fn parse_page(tokens: &mut TokenStream) -> CommandParseResult {
    let page_number = tokens.parse_optional(TokenStream::parse_count)?;
    Ok(Command::Lesson(LessonCommand::Page(page_number)))
}

pub(super) fn parse_rename(tokens: &mut TokenStream) -> CommandParseResult {
    Ok(Command::Lesson(LessonCommand::Rename(parse_text(tokens)?)))
}

pub(super) fn parse_sign_out(tokens: &mut TokenStream) -> CommandParseResult {
    let confirmation = if tokens.consume_keyword(&["force"]) {
        Confirmation::Confirmed
    } else {
        Confirmation::Required
    };
    Ok(Command::File(FileCommand::SignOut(confirmation)))
}

pub(super) fn parse_place(tokens: &mut TokenStream) -> CommandParseResult {
    let command = tokens.parse_optional(parse_tile_command)?.unwrap_or(TileCommand::Begin);
    Ok(Command::Lesson(LessonCommand::Tile(command)))
}

pub(super) fn parse_remove(tokens: &mut TokenStream) -> CommandParseResult {
    Ok(Command::Lesson(LessonCommand::Tile(TileCommand::Remove(parse_cell(tokens)?))))
}

/// Returns each keyword of the `bug` command with its action.
fn list_bug_actions() -> Vec<(&'static str, BugAction)> {
    let named_bugs = NamedBug::VARIANTS.iter().map(|&bug| (bug.name(), BugAction::Apply(bug)));
    let switches = [
        ("off", BugAction::Off),
        ("hide", BugAction::Hide(true)),
        ("show", BugAction::Hide(false)),
    ];
    named_bugs.chain(switches).collect()
}

pub(super) fn list_bug_keywords() -> Vec<&'static str> {
    list_bug_actions().into_iter().map(|(keyword, _)| keyword).collect()
}

pub(super) fn parse_bug(tokens: &mut TokenStream) -> CommandParseResult {
    if tokens.consume_keyword(&["list"]) || tokens.is_at_end() {
        return Ok(Command::Show(ShowCommand::Bugs));
    }
    let action = if tokens.consume_keyword(&["none"]) {
        BugAction::Off
    } else {
        tokens.parse_one_of(&list_bug_actions())?
    };
    Ok(ConfigChange::Bug(action).into())
}

/// Parses `LINE [CODE]`, or an edit in the canonical form that files store.
pub(super) fn parse_edit_command(tokens: &mut TokenStream) -> CommandParseResult {
    if tokens.is_at_number() || tokens.is_at_end() {
        let line_number = tokens.parse_unsigned(msg!("expected-line"))?.min(MAX_LINE_NUMBER);
        return Ok(Command::EditLine(line_number as usize, tokens.consume_rest().to_owned()));
    }
    Ok(ConfigChange::Edit(parse_program_edit(tokens)?).into())
}

pub(super) fn parse_note(tokens: &mut TokenStream) -> CommandParseResult {
    Ok(ConfigChange::Note(parse_text(tokens)?.into()).into())
}

pub(super) fn parse_set(tokens: &mut TokenStream) -> CommandParseResult {
    if tokens.is_at_end() {
        Ok(Command::Show(ShowCommand::Settings))
    } else if tokens.consume_keyword(&["keep"]) {
        Ok(Command::File(FileCommand::SaveSettings))
    } else if tokens.consume_keyword(&["forget"]) {
        Ok(Command::File(FileCommand::ClearSavedSettings))
    } else {
        Ok(ConfigChange::Set(Setting::parse(tokens)?).into())
    }
}
