//! The commands that list lessons and open one.

use crate::app::context::AppContext;
use crate::app::modes::EnrollmentMode;
use crate::app::modes::lesson::{LessonMode, LessonStart, restart_lesson};
use crate::app::protocol::AppResult;
use crate::app::state::RestartScope;
use crate::i18n::msg;
use crate::lesson::{
    self, BUILT_IN_LESSONS, Lesson, LessonRun, NUMBERED_LESSON_COUNT, Student, UNLISTED_LESSON_NAME,
};
use crate::store::Progress;
use crate::view;

fn load_built_in_lessons() -> AppResult<Vec<Lesson>> {
    BUILT_IN_LESSONS.into_iter().map(Lesson::parse).collect()
}

pub fn list_lessons(context: &mut AppContext) -> AppResult {
    let progress = context.with_store(Progress::load);
    let mut lessons = load_built_in_lessons()?;
    lessons.retain(|lesson| lesson.name != UNLISTED_LESSON_NAME);
    let localizer = context.create_localizer();
    let lesson_list =
        view::lesson::build_lesson_list(&lessons, NUMBERED_LESSON_COUNT, &progress, &localizer);
    context.show_menu(lesson_list);
    Ok(())
}

/// Starts or resumes the built-in lesson with this `name` or number.
pub fn start_built_in_lesson(name: &str, context: &mut AppContext) -> AppResult {
    let lesson = Lesson::parse(lesson::find_built_in_lesson(name)?)?;
    open_lesson(lesson, RestartScope::NoAccount, context)
}

/// Restarts the built-in lesson with this `name` or number.
pub fn restart_built_in_lesson(name: &str, context: &mut AppContext) -> AppResult {
    let lesson = Lesson::parse(lesson::find_built_in_lesson(name)?)?;
    restart_lesson(lesson, RestartScope::AnyAccount, context);
    Ok(())
}

/// Opens the lesson that was closed last, or else the first incomplete one of the course.
pub fn continue_course(context: &mut AppContext) -> AppResult {
    if let Some(lesson) = context.lesson_state.last_closed_lesson.clone() {
        return open_lesson(lesson, RestartScope::NoAccount, context);
    }
    let progress = context.with_store(Progress::load);
    for lesson in load_built_in_lessons()?.into_iter().take(NUMBERED_LESSON_COUNT) {
        if progress.find_by_lesson(&lesson).is_none_or(|progress| !progress.is_completed) {
            return open_lesson(lesson, RestartScope::NoAccount, context);
        }
    }
    context.show_message(msg!("course-done"));
    Ok(())
}

/// Opens `lesson`, after archiving the answers that `restart_scope` selects.
pub fn open_lesson(
    lesson: Lesson,
    restart_scope: RestartScope,
    context: &mut AppContext,
) -> AppResult {
    if lesson.homework.is_some() {
        EnrollmentMode::start_enrollment(lesson, restart_scope, context);
        return Ok(());
    }
    let mut lesson_run = LessonRun::new(lesson, Student::default())?;
    // Free text and programs are private even in a lesson that asks for no student id.
    if let Some(account) = &context.account
        && lesson_run
            .lesson
            .iter_questions()
            .any(|(_, question)| question.kind.has_deferred_grading())
    {
        lesson_run.account_key.clone_from(&account.key);
    }
    let start = match restart_scope {
        RestartScope::NoAccount => LessonStart::Resume,
        RestartScope::AnyAccount | RestartScope::Account(_) => LessonStart::Restart,
    };
    LessonMode::start_run(lesson_run, start, context);
    Ok(())
}
