//! Printable worksheets: a lesson's questions for each student, and a separate answer key.

mod answer_leaks;
mod handout;
mod pagination;
mod questions;

use std::collections::HashSet;

use askama::Template;

use crate::i18n::{Diagnostic, Message, msg};
use crate::job;
use crate::lesson::{Lesson, LessonRun, Student, convert_to_points};
use crate::notation::Settings;
use crate::view::{self, Localizer};
use pagination::{SectionFragment, WorksheetPage};
use questions::{WorksheetQuestion, sanitize_text};

/// The next part of each of the two output files.
pub struct WorksheetHtml {
    pub handout: String,
    pub answer_key: String,
}

#[derive(Template)]
#[template(path = "worksheet.html")]
struct WorksheetHeadTemplate<'a> {
    localizer: &'a Localizer,
    title: &'a str,
}

#[derive(Template)]
#[template(path = "handout.html")]
struct HandoutTemplate<'a> {
    localizer: &'a Localizer,
    title: &'a str,
    student: &'a Student,
    pages: &'a [WorksheetPage],
}

#[derive(Template)]
#[template(path = "key.html")]
struct AnswerKeyTemplate<'a> {
    localizer: &'a Localizer,
    title: &'a str,
    student: &'a Student,
    questions: &'a [WorksheetQuestion],
}

/// Passes the HTML head and then each student's sheets to `write_html`. Returns the warnings.
pub async fn generate_worksheets(
    lesson: &Lesson,
    students: &[Student],
    settings: &Settings,
    mut write_html: impl FnMut(WorksheetHtml) -> Result<(), Message>,
) -> Result<Vec<Message>, Diagnostic> {
    let localizer = &Localizer { lang: settings.lang, names: settings.names.clone() };
    let title = &sanitize_text(&view::lesson::format_title(lesson, localizer));
    let head = WorksheetHeadTemplate { localizer, title }.to_string();
    write_html(WorksheetHtml { handout: head.clone(), answer_key: head })?;

    let mut warnings: Vec<Message> = Vec::new();
    let mut warning_texts: HashSet<String> = HashSet::new();
    let mut is_new_warning =
        |warning: &Message| warning_texts.insert(localizer.format_message(warning));
    for (index, student) in students.iter().enumerate() {
        job::yield_progress(index as f64 / students.len() as f64).await;
        let lesson_run = LessonRun::new(lesson.clone(), student.clone())?;
        let (questions, omissions) = questions::collect_questions(lesson_run, settings).await;
        if questions.is_empty() && !omissions.is_empty() {
            return Err(msg!("sheet-no-questions").into());
        }
        warnings.extend(omissions.into_iter().filter(&mut is_new_warning));
        for warning in answer_leaks::find_answer_leaks(&questions) {
            if !is_new_warning(&warning) {
                continue;
            }
            // Boards are drawn for each student, so a leak may affect only some of them.
            if index == 0 {
                warnings.push(warning);
            } else {
                warnings.push(msg!("sheet-answer-leak-for-student", warning, id = &student.id));
            }
        }
        let pages = &pagination::paginate_sections(handout::build_sections(&questions, localizer));
        let student =
            &Student { id: sanitize_text(&student.id), name: sanitize_text(&student.name) };
        write_html(WorksheetHtml {
            handout: HandoutTemplate { localizer, title, student, pages }.to_string(),
            answer_key: AnswerKeyTemplate { localizer, title, student, questions: &questions }
                .to_string(),
        })?;
    }
    Ok(warnings)
}
