//! The random test's independent log of answers, which the app's grades are checked against.

use super::host::TestHost;
use crate::i18n::Lang;
use crate::lesson::{Answer, Grade, Lesson, LessonRun};
use crate::ron_file::RonDocument;
use crate::store::memory::MemoryStore;
use crate::store::submission;
use crate::tiler::Problem;

/// One of the questions `Q1?` to `Q4?`, as displayed to one student. Equality ignores its wording.
#[derive(Debug, PartialEq)]
pub struct DisplayedQuestion {
    number: String,
    correct_answer: i64,
    problem: Problem,
    step: u64,
}

impl DisplayedQuestion {
    /// Returns the question at `page_index`, or `None` if that page has no numbered question.
    fn from_page(lesson_run: &LessonRun, page_index: usize) -> Option<Self> {
        let text = lesson_run.pages.get(page_index)?.text.raw_text(Lang::En);
        let page_state = &lesson_run.page_states[page_index];
        let Answer::Number(correct_answer) = page_state.solution.as_ref()?.correct_answers[0]
        else {
            return None;
        };
        Some(Self {
            number: parse_question_number(text)?.to_owned(),
            correct_answer,
            problem: page_state.position.config.problem,
            step: page_state.position.step,
        })
    }

    /// Returns the numbered question on the current page of the lesson in `host`, if there is one.
    pub fn from_host(host: &TestHost) -> Option<Self> {
        let lesson_run = host.app.modes.find_lesson_status()?.lesson_run;
        Self::from_page(lesson_run, lesson_run.page_index)
    }

    pub fn format_correct_answer(&self) -> String {
        self.correct_answer.to_string()
    }

    pub fn has_number(&self, question_number: &str) -> bool {
        self.number == question_number
    }
}

/// Returns the digit `N` if `text` starts with `QN?`.
pub fn parse_question_number(text: &str) -> Option<&str> {
    let (question_number, _) = text.strip_prefix('Q')?.split_once('?')?;
    if question_number.len() == 1 { Some(question_number) } else { None }
}

#[derive(Debug, PartialEq)]
struct LoggedAnswer {
    /// The student's id and name, separated by a space.
    student: String,
    question: DisplayedQuestion,
    text: String,
}

#[derive(Default)]
pub struct AnswerLog {
    answers: Vec<LoggedAnswer>,
}

impl AnswerLog {
    pub fn record_answer(&mut self, student: &str, question: DisplayedQuestion, text: &str) {
        self.answers.push(LoggedAnswer { student: student.into(), question, text: text.into() });
    }

    /// Asserts that any homework in progress in `host` belongs to `student` and matches the log.
    pub fn assert_host_grade(&self, host: &TestHost, student: &str) {
        if !host.app.modes.is_homework_in_progress() {
            return;
        }
        let lesson_run = host.app.modes.find_lesson_status().unwrap().lesson_run;
        assert_eq!(format!("{} {}", lesson_run.student.id, lesson_run.student.name), student);
        self.assert_grade(&lesson_run.compute_grade(), lesson_run);
    }

    /// Asserts that each submission in `store`, graded against the current `hw.ron`, matches the log.
    pub fn assert_file_grades(&self, store: &MemoryStore) {
        let lesson_source = store.read_text("hw.ron");
        for text in store.read_all_files().values().filter(|text| text.starts_with("Submission")) {
            let lesson = Lesson::parse(RonDocument { name: "hw", text: &lesson_source }).unwrap();
            let document = RonDocument { name: "file", text };
            if let Ok(grade) = submission::grade_submission(document, &lesson) {
                let lesson_run = LessonRun::new(lesson, grade.student.clone()).unwrap();
                self.assert_grade(&grade, &lesson_run);
            }
        }
    }

    /// Asserts that each attempt in `grade` was logged for the same student and question.
    fn assert_grade(&self, grade: &Grade, lesson_run: &LessonRun) {
        let student = format!("{} {}", grade.student.id, grade.student.name);
        for ((page_index, _), attempts) in lesson_run.lesson.iter_questions().zip(&grade.attempts) {
            for text in attempts {
                let Some(question) = DisplayedQuestion::from_page(lesson_run, page_index) else {
                    continue;
                };
                let answer =
                    LoggedAnswer { student: student.clone(), question, text: text.clone() };
                assert!(self.answers.contains(&answer), "{answer:?} is not in {:?}", self.answers);
            }
        }
    }
}
