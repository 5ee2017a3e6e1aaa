//! Restarting, leaving and finishing a lesson, and restoring the user's session afterwards.

use super::state::LessonRole;
use crate::app::context::{AppContext, ModeLevel};
use crate::app::modes::ConfirmationMode;
use crate::app::state::RestartScope;
use crate::debugger::SessionConfig;
use crate::i18n::{Message, msg};
use crate::lesson::{
    BUILT_IN_LESSONS, Lesson, LessonRun, NUMBERED_LESSON_COUNT, QUICK_LESSON_NAME,
    convert_to_points,
};
use crate::notation::SettingScope;
use crate::view::{self, MainView, SpanStyle, ViewOutput};

pub(super) struct NumberedLesson {
    /// One-based, as `lesson N` takes it.
    number: usize,
    pub lesson: Lesson,
}

/// Which of the user's run settings are restored after a lesson.
#[derive(Clone, Copy, PartialEq)]
enum SettingsRestoration {
    All,
    /// Only those that the lesson left at their defaults.
    UnchangedByLesson,
}

/// Opens `lesson` at its first page, and archives the answers that `restart_scope` selects.
///
/// A user is asked first. A script is not, since `lesson restore` reverts the restart.
pub fn restart_lesson(lesson: Lesson, restart_scope: RestartScope, context: &mut AppContext) {
    if !context.can_prompt() {
        return context.open_lesson(lesson, restart_scope);
    }
    let on_confirm = |context: &mut AppContext| {
        context.open_lesson(lesson, restart_scope);
        Ok(())
    };
    let question = msg!("restart-question");
    ConfirmationMode::request_confirmation(question, msg!("restart-declined"), on_confirm, context);
}

pub fn leave_lesson(lesson: Lesson, context: &mut AppContext) {
    clear_lesson_state(context);
    restore_user_settings(SettingsRestoration::All, context);
    context.lesson_state.user_config = None;
    context.lesson_state.last_closed_lesson = Some(lesson);
    context.close_modes(ModeLevel::Lesson);
    context.request_redisplay(msg!("lesson-exited"));
}

/// Restores the user's session, and shows the summary of `lesson_run`.
pub(super) fn finish_lesson(lesson_run: &LessonRun, role: LessonRole, context: &mut AppContext) {
    clear_lesson_state(context);
    restore_user_settings(SettingsRestoration::UnchangedByLesson, context);
    let localizer = context.create_localizer();
    let title = view::lesson::format_title(&lesson_run.lesson, &localizer);
    let heading = localizer.format_line(&msg!("lesson-done", title), SpanStyle::Success);
    match role {
        LessonRole::Presenter if context.should_redraw() => {
            let footer = vec![localizer.format_dim(msg!("slides-ended")).into()];
            context.show_view(ViewOutput::new_page(heading, MainView::Blocks(Vec::new()), footer));
        }
        LessonRole::Presenter => context.show_lines([heading]),
        LessonRole::Student => {
            let mut summary = describe_grade(lesson_run);
            summary.extend(describe_next_lesson(&lesson_run.lesson, context));
            let mut lines = vec![heading];
            lines.extend(summary.into_iter().map(|message| localizer.format_plain(message)));
            context.show_lines(lines);
        }
    }
}

fn describe_grade(lesson_run: &LessonRun) -> Vec<Message> {
    let lesson = &lesson_run.lesson;
    let grade = lesson_run.compute_grade();
    let mut messages: Vec<Message> = Vec::new();
    let question_count = lesson
        .iter_questions()
        .filter(|(_, question)| !question.kind.has_deferred_grading())
        .count();
    if question_count > 0 {
        let correct_count =
            grade.scores.iter().filter(|score| score.is_solved_on_first_attempt()).count();
        messages.push(msg!("lesson-score", correct = correct_count, total = question_count));
    }
    if lesson.homework.is_some() {
        messages.push(msg!(
            "homework-done",
            score = convert_to_points(grade.sum_centipoints()),
            points = convert_to_points(lesson.sum_max_centipoints())
        ));
        if grade.sum_pending_centipoints() > 0 {
            let points = convert_to_points(grade.sum_pending_centipoints());
            messages.push(msg!("homework-pending-points", points));
        }
    }
    messages
}

/// Returns the suggestion of what to do after `lesson`, if it is part of the course.
fn describe_next_lesson(lesson: &Lesson, context: &AppContext) -> Option<Message> {
    let last_lesson_name = BUILT_IN_LESSONS[NUMBERED_LESSON_COUNT - 1].name;
    match find_next_lesson(lesson) {
        Some(next_lesson) if context.is_interactive() => {
            let title =
                view::lesson::format_title(&next_lesson.lesson, &context.create_localizer());
            Some(msg!("lesson-next-enter", number = next_lesson.number, title))
        }
        Some(next_lesson) => Some(msg!("lesson-next", number = next_lesson.number)),
        None if lesson.name == QUICK_LESSON_NAME || lesson.name == last_lesson_name => {
            Some(msg!("lesson-next-steps"))
        }
        None => None,
    }
}

/// Returns the lesson that follows `lesson` in the course.
pub(super) fn find_next_lesson(lesson: &Lesson) -> Option<NumberedLesson> {
    let course = &BUILT_IN_LESSONS[..NUMBERED_LESSON_COUNT];
    let next_index = course.iter().position(|document| document.name == lesson.name)? + 1;
    let next_lesson = Lesson::parse(*course.get(next_index)?).ok()?;
    Some(NumberedLesson { number: next_index + 1, lesson: next_lesson })
}

/// Removes the boards, programs and bugs that the last opened lesson put into the session.
pub fn clear_lesson_state(context: &mut AppContext) {
    let Some(lesson_configs) = context.lesson_state.lesson_configs.take() else { return };
    let user_config = context.lesson_state.user_config.as_ref();
    let position = lesson_configs.strip_lesson_state(context.cursor().to_position(), user_config);
    context.navigate_to_page_position(&position);
    if lesson_configs.is_homework {
        context.lesson_state.undo_barrier = Some(context.sessions.current_revision());
    }
}

fn restore_user_settings(restoration: SettingsRestoration, context: &mut AppContext) {
    let Some(user_config) = &context.lesson_state.user_config else { return };
    let mut position = context.cursor().to_position();
    let current_settings = position.config.collect_settings();
    let default_settings = SessionConfig::default().collect_settings();
    for (index, setting) in user_config.collect_settings().iter().enumerate() {
        let is_default = current_settings[index] == default_settings[index];
        if setting.spec().scope == SettingScope::Run
            && (is_default || restoration == SettingsRestoration::All)
        {
            position.config.apply_setting(setting);
        }
    }
    context.navigate_to_page_position(&position);
}
