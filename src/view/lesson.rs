//! The text, questions and answers of a lesson, and the list of lessons.

use super::{Localizer, SpanStyle, StyledLine, ViewBlock, ViewOutput};
use crate::debugger::Cursor;
use crate::i18n::{Message, msg};
use crate::lesson::quiz::Exercise;
use crate::lesson::{
    Answer, Lesson, LessonRun, LocalizedText, PageState, Paragraph, Query, Question, QuestionKind,
};
use crate::notation::{Listing, Settings};
use crate::store::Progress;
use crate::tiler::{Cell, Problem, Program, Run};

/// The width of a page's preview in the table of contents.
const MAX_PREVIEW_COLUMNS: usize = 64;

/// Formats all paragraphs of `text` as consecutive lines.
pub fn format_text_lines(text: &LocalizedText, localizer: &Localizer) -> Vec<StyledLine> {
    format_paragraphs(text, localizer).concat()
}

/// Builds one block for each paragraph of `text`, so that a slide can add spacing between them.
pub fn build_paragraph_blocks(text: &LocalizedText, localizer: &Localizer) -> Vec<ViewBlock> {
    format_paragraphs(text, localizer)
        .into_iter()
        .map(|lines| ViewBlock::from_rows(lines.into_iter().map(|line| [line]), 0))
        .collect()
}

/// Returns the lines of each paragraph of `text`.
fn format_paragraphs(text: &LocalizedText, localizer: &Localizer) -> Vec<Vec<StyledLine>> {
    let paragraphs = text.render_paragraphs(localizer.lang, &localizer.names);
    paragraphs.into_iter().map(format_paragraph).collect()
}

fn format_paragraph(paragraph: Paragraph) -> Vec<StyledLine> {
    match paragraph {
        Paragraph::Prose(text) => vec![StyledLine::from_markup(&text, SpanStyle::Plain)],
        Paragraph::Block(lines) => lines
            .iter()
            .map(|line| {
                StyledLine::new(line, SpanStyle::Strong).with_hanging_indent(4).with_indent(2)
            })
            .collect(),
    }
}

pub fn format_title(lesson: &Lesson, localizer: &Localizer) -> String {
    lesson.title.render_line(localizer.lang, &localizer.names)
}

/// Formats the lesson title, the page number and the step of `cursor`.
pub fn format_page_header(
    lesson_run: &LessonRun,
    cursor: &Cursor,
    localizer: &Localizer,
) -> StyledLine {
    localizer.format_strong(msg!(
        "page-header",
        title = format_title(&lesson_run.lesson, localizer),
        page = lesson_run.page_index + 1,
        pages = lesson_run.page_states.len(),
        step = cursor.step()
    ))
}

/// Formats the lesson title and the page number.
pub fn format_slide_header(lesson_run: &LessonRun, localizer: &Localizer) -> StyledLine {
    localizer.format_strong(msg!(
        "slide-header",
        title = format_title(&lesson_run.lesson, localizer),
        page = lesson_run.page_index + 1,
        pages = lesson_run.page_states.len()
    ))
}

/// Builds the list of pages, each with the start of its text. The current page is marked.
pub fn build_table_of_contents(lesson_run: &LessonRun, localizer: &Localizer) -> ViewOutput {
    let mut rows = Vec::new();
    for (page_index, page) in lesson_run.pages.iter().enumerate() {
        let is_current = page_index == lesson_run.page_index;
        let style = if is_current { SpanStyle::Current } else { SpanStyle::Plain };
        let marker = if is_current { ">" } else { " " };
        let text = page.text.render_line(localizer.lang, &localizer.names);
        rows.push([
            StyledLine::new(format!("{marker}{:>3}", page_index + 1), SpanStyle::Strong),
            StyledLine::from_markup(&text, style).truncate_to_width(MAX_PREVIEW_COLUMNS),
        ]);
    }
    ViewOutput::from_blocks(vec![
        ViewBlock::from_rows(rows, 0),
        localizer.format_dim(msg!("pages-usage")).into(),
    ])
}

/// Formats the text of the current page, followed by its exercise prompt or its numbered options.
pub fn format_question(
    lesson_run: &LessonRun,
    settings: &Settings,
    localizer: &Localizer,
) -> Vec<StyledLine> {
    let Some((page, page_state)) = lesson_run.current_page() else { return Vec::new() };
    let mut lines = format_text_lines(&page.text, localizer);
    if let Some(exercise) = &page_state.exercise {
        lines.push(localizer.format_plain(exercise.build_prompt(settings)));
    }
    if let Some(question) = &page.question
        && let QuestionKind::Query(Query::Choice(options)) = &question.kind
    {
        for (option, option_number) in options.iter().zip(1..) {
            let text = option.text.render_line(localizer.lang, &localizer.names);
            let line = StyledLine::new(format!("  {option_number}) "), SpanStyle::Command)
                .append_line(StyledLine::from_markup(&text, SpanStyle::Plain));
            lines.push(line.with_hanging_indent(3));
        }
    }
    lines
}

/// Describes `answer` to `query` for display, with the line numbers of `listing`.
pub fn describe_answer(
    answer: Answer,
    query: &Query,
    listing: &Listing,
    localizer: &Localizer,
) -> Message {
    let text = answer.format_answer(listing, &localizer.names);
    match (answer, query) {
        (Answer::Quadrant(quadrant), _) => msg!("verbatim", text = quadrant),
        (Answer::Line(_), _) => msg!("line-number", line = text),
        (Answer::Choice(option_number), Query::Choice(options)) => {
            let option_text =
                options[option_number - 1].text.render_line(localizer.lang, &localizer.names);
            msg!("verbatim", text = format!("{option_number}) {option_text}"))
        }
        _ => msg!("verbatim", text),
    }
}

/// Lists the accepted answers to `question`, for an answer key. For a tiling, the result is one
/// example, row by row.
pub fn list_accepted_answers(
    question: &Question,
    page_state: &PageState,
    cursor: &Cursor,
    localizer: &Localizer,
) -> Vec<String> {
    if let QuestionKind::Query(query) = &question.kind
        && let Some(solution) = &page_state.solution
    {
        let mut answers = Vec::new();
        for &answer in &solution.correct_answers {
            let message = describe_answer(answer, query, cursor.timeline.listing(), localizer);
            answers.push(localizer.format_unquoted(&message));
        }
        answers.dedup();
        return answers;
    }
    if let Some(exercise) = &page_state.exercise {
        let answer = exercise.format_reference_answer(&cursor.config.settings);
        if let Exercise::TileOrder(_) = exercise {
            return vec![answer];
        }
        return vec![localizer.format_unquoted(&msg!("accepted-answer-or-equivalent", answer))];
    }
    if let Some((actions, _)) = &page_state.goal_solution
        && !actions.is_empty()
    {
        let commands: Vec<String> =
            actions.iter().map(|action| cursor.config.format_action(action)).collect();
        let message = msg!("answer-revealed-task", commands = commands.join("; "));
        return vec![localizer.format_unquoted(&message)];
    }
    if let QuestionKind::Tiling = question.kind {
        let mut lines = vec![localizer.format_unquoted(&msg!("accepted-answer-tiling"))];
        lines.extend(format_textbook_tiling(cursor.config.problem));
        return lines;
    }
    Vec::new()
}

/// Formats the textbook tiling of `problem` as rows of tile numbers, with `#` for the special
/// square.
fn format_textbook_tiling(problem: Problem) -> Vec<String> {
    let run = Run::new_without_bugs(problem, &Program::TEXTBOOK);
    let format_cell = |cell: Cell| match run.find_last_write(cell, u64::MAX) {
        Some(write) => format!("{:>3}", write.tile),
        None => "  #".to_owned(),
    };
    let format_row = |row: i64| {
        (0..problem.side()).map(|column| format_cell(Cell::new(row, column))).collect::<String>()
    };
    (0..problem.side()).map(format_row).collect()
}

/// Builds the list of `lessons` with their `progress`. The first `numbered_count` lessons form the
/// course and are numbered.
pub fn build_lesson_list(
    lessons: &[Lesson],
    numbered_count: usize,
    progress: &Progress,
    localizer: &Localizer,
) -> ViewOutput {
    let mut rows = Vec::new();
    for (lesson, lesson_number) in lessons.iter().zip(1..) {
        let number_text = if lesson_number <= numbered_count {
            format!("{lesson_number:>2}")
        } else {
            String::new()
        };
        rows.push([
            StyledLine::new(number_text, SpanStyle::Strong),
            StyledLine::new(&lesson.name, SpanStyle::Command),
            format_lesson_status(lesson, progress, localizer),
            StyledLine::from_plain_text(format_title(lesson, localizer)),
        ]);
    }
    ViewOutput::from_blocks(vec![
        ViewBlock::from_rows(rows, 0),
        localizer.format_plain(msg!("lessons-usage")).into(),
    ])
}

/// Formats the progress in `lesson`, or its estimated duration if it has not been started.
fn format_lesson_status(lesson: &Lesson, progress: &Progress, localizer: &Localizer) -> StyledLine {
    match progress.find_by_lesson(lesson) {
        Some(lesson_progress) if lesson_progress.is_completed => {
            localizer.format_line(&msg!("lesson-state-done"), SpanStyle::Success)
        }
        Some(lesson_progress) if lesson_progress.completed_page_count > 0 => {
            let page_number = lesson_progress.completed_page_count + 1;
            let page_count = lesson.pages.len();
            localizer.format_plain(msg!(
                "lesson-state-in-progress",
                page = page_number,
                pages = page_count
            ))
        }
        _ => {
            lesson.minutes.map_or_default(|minutes| localizer.format_dim(msg!("minutes", minutes)))
        }
    }
}

/// Formats the speaker notes of `lesson`, each under its page number and its time range.
pub fn format_speaker_notes(lesson: &Lesson, localizer: &Localizer) -> Vec<StyledLine> {
    let mut lines = vec![StyledLine::new(format_title(lesson, localizer), SpanStyle::Strong)];
    let mut start_minute = 0;
    for (page, page_number) in lesson.pages.iter().zip(1..) {
        for (duration_minutes, text) in &page.speaker_notes {
            let end_minute = start_minute + u32::from(*duration_minutes);
            let heading =
                msg!("notes-heading", from = start_minute, to = end_minute, page = page_number);
            lines.push(StyledLine::default());
            lines.push(localizer.format_strong(heading));
            lines.extend(format_text_lines(text, localizer));
            start_minute = end_minute;
        }
    }
    lines
}
