//! The start banner and the help pages.

use strum::VariantArray;

use super::show::build_settings_view;
use super::{
    BoardView, Localizer, MainView, ScreenUpdate, SpanStyle, StyledLine, ViewBlock, ViewOutput,
};
use crate::command::{COMMANDS, CommandGroup, CommandSpec};
use crate::debugger::SessionConfig;
use crate::i18n::{List, Message, msg, msg_for};
use crate::lesson::{BUILT_IN_LESSONS, NUMBERED_LESSON_COUNT, QUICK_LESSON_NAME};
use crate::store::{LessonProgress, Progress};

/// The completion status of one lesson.
#[derive(Clone, Copy, PartialEq)]
enum CompletionStatus {
    NotStarted,
    InProgress,
    Completed,
}

impl CompletionStatus {
    /// Classifies `progress`, which is `None` for a lesson that was never opened.
    fn from_progress(progress: Option<&LessonProgress>) -> Self {
        match progress {
            Some(progress) if progress.is_completed => Self::Completed,
            Some(progress) if progress.completed_page_count > 0 => Self::InProgress,
            _ => Self::NotStarted,
        }
    }
}

impl Localizer {
    /// Formats the arguments of the command `spec`, with its upper-case placeholders translated.
    pub fn format_usage(&self, spec: &CommandSpec) -> String {
        let has_same_case =
            |left: &u8, right: &u8| left.is_ascii_uppercase() == right.is_ascii_uppercase();
        let mut usage = String::new();
        for chunk in spec.usage.as_bytes().chunk_by(has_same_case) {
            let word = String::from_utf8_lossy(chunk);
            let placeholder = msg_for!("slot-", word.to_lowercase().as_str(), [
                "size" "row" "col" "name" "speed" "condition" "text" "file" "line" "code" "setting"
                "value" "command"
            ]);
            match placeholder {
                Some(placeholder) if word == word.to_uppercase() => {
                    usage += &self.format_message(&placeholder);
                }
                _ => usage += &word,
            }
        }
        usage
    }

    /// Formats the one-line description of the command `spec`.
    pub fn format_summary(&self, spec: &CommandSpec) -> String {
        self.format_message(&(spec.summary)())
    }
}

/// Builds the start screen, whose suggestions depend on `progress`. `can_resume` is whether there
/// is an autosaved session.
pub fn build_banner(
    board_view: BoardView,
    progress: &Progress,
    can_resume: bool,
    localizer: &Localizer,
) -> ViewOutput {
    let course_statuses: Vec<CompletionStatus> = BUILT_IN_LESSONS[..NUMBERED_LESSON_COUNT]
        .iter()
        .map(|document| CompletionStatus::from_progress(progress.find_by_name(document.name)))
        .collect();
    let is_course_completed =
        course_statuses.iter().all(|&status| status == CompletionStatus::Completed);
    let shortcut = match CompletionStatus::from_progress(progress.find_by_name(QUICK_LESSON_NAME)) {
        CompletionStatus::InProgress => {
            [msg!("banner-heading-quick-start"), msg!("banner-quick-continue")]
        }
        CompletionStatus::NotStarted if !is_course_completed => {
            [msg!("banner-heading-quick-start"), msg!("banner-quick")]
        }
        _ => [msg!("banner-heading-practise"), msg!("banner-quiz")],
    };
    let suggestions = [
        [msg!("banner-heading-learn"), describe_next_lesson(&course_statuses)],
        shortcut,
        [msg!("banner-heading-explore"), msg!("banner-explore")],
        [msg!("banner-heading-check"), msg!("banner-check")],
    ];
    let rows = suggestions
        .map(|[heading, text]| [localizer.format_strong(heading), localizer.format_plain(text)]);
    let tip = if can_resume { msg!("banner-resume") } else { msg!("banner-help") };
    let footer = vec![ViewBlock::from_rows(rows, 0), localizer.format_dim(tip).into()];
    let header = localizer.format_strong(msg!("banner-title", version = env!("CARGO_PKG_VERSION")));
    let main_view =
        MainView::Board { board_view: Box::new(board_view), is_zoomed: false, code: None };
    ViewOutput { update: ScreenUpdate::Append, ..ViewOutput::new_page(header, main_view, footer) }
}

/// Suggests the lesson to continue or to start. `statuses` has one entry for each numbered lesson.
fn describe_next_lesson(statuses: &[CompletionStatus]) -> Message {
    let lesson_count = statuses.len();
    let completed_count =
        statuses.iter().filter(|&&status| status == CompletionStatus::Completed).count();
    let find_lesson_number = |expected_status: CompletionStatus| {
        statuses.iter().position(|&status| status == expected_status).map(|index| index + 1)
    };
    if let Some(lesson_number) = find_lesson_number(CompletionStatus::InProgress) {
        return msg!(
            "banner-continue-lesson",
            completed = completed_count,
            total = lesson_count,
            number = lesson_number
        );
    }
    match find_lesson_number(CompletionStatus::NotStarted) {
        None => msg!("banner-all-done", total = lesson_count),
        Some(_) if completed_count == 0 => msg!("banner-learn", total = lesson_count),
        Some(lesson_number) => msg!(
            "banner-next",
            completed = completed_count,
            total = lesson_count,
            number = lesson_number
        ),
    }
}

/// Builds the page for `help`, with the commands that a beginner needs first.
pub fn build_brief_help(localizer: &Localizer) -> ViewOutput {
    let commands = [
        ("lesson", msg!("command-summary-lesson")),
        ("step", msg!("command-summary-step")),
        ("back", msg!("command-summary-back")),
        ("explain", msg!("command-summary-explain")),
        ("show stack", msg!("command-summary-stack")),
        ("goto end", msg!("command-summary-goto")),
        ("new 8 2 5", msg!("command-summary-new")),
        ("quiz", msg!("command-summary-quiz")),
        ("check mine.cpp", msg!("command-summary-check")),
        ("quit", msg!("command-summary-quit")),
    ];
    let rows = commands.map(|(command, summary)| {
        [StyledLine::new(command, SpanStyle::Command), localizer.format_plain(summary)]
    });
    ViewOutput::from_blocks(vec![
        ViewBlock::from_rows(rows, 0),
        StyledLine::default().into(),
        localizer.format_plain(msg!("overview-help-all")).into(),
    ])
}

/// Builds the page for `help all`, with the name of every command by group.
pub fn build_full_help(localizer: &Localizer) -> ViewOutput {
    let rows = CommandGroup::VARIANTS.iter().map(|&group| {
        let names: Vec<&str> =
            COMMANDS.iter().filter(|spec| spec.group == group).map(|spec| spec.name).collect();
        let title = localizer.format_strong(group.title());
        [title, StyledLine::new(names.join("  "), SpanStyle::Command)]
    });
    let mut blocks = vec![ViewBlock::from_rows(rows, 0), StyledLine::default().into()];
    let tips = [msg!("overview-introduction"), msg!("overview-keys"), msg!("overview-more")];
    blocks.extend(tips.map(|tip| localizer.format_plain(tip).into()));
    ViewOutput::from_blocks(blocks)
}

/// Builds the help page of the command `spec`. The page of `set` lists the settings in `config`.
pub fn build_command_help(
    spec: &CommandSpec,
    config: &SessionConfig,
    localizer: &Localizer,
) -> ViewOutput {
    let usage = StyledLine::new(spec.name, SpanStyle::Strong)
        .append_span(format!(" {}", localizer.format_usage(spec)), SpanStyle::Plain)
        .with_hanging_indent(4);
    let summary = StyledLine::from_markup(&localizer.format_summary(spec), SpanStyle::Plain);
    let mut blocks = ViewBlock::from_lines([usage, summary.with_indent(2)]);
    if spec.name == "set" {
        blocks.extend(build_settings_view(config, 2, localizer));
    }
    if !spec.aliases.is_empty() {
        let aliases = localizer.format_dim(msg!("overview-aliases", words = List(spec.aliases)));
        blocks.push(aliases.with_indent(2).into());
    }
    let example = localizer.format_plain(msg!("overview-example", example = spec.example));
    blocks.push(example.with_indent(2).into());
    ViewOutput::from_blocks(blocks)
}
