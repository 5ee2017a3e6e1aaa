//! Converts the questions of a lesson to a form that can be answered on paper, without commands.

use crate::debugger::{Cursor, encode_sub_board};
use crate::i18n::{Message, msg};
use crate::lesson::quiz::Exercise;
use crate::lesson::{
    Answer, Goal, LessonRun, PageState, PanelVisibility, Paragraph, Query, Question, QuestionKind,
    Solution,
};
use crate::notation::Settings;
use crate::tiler::Cell;
use crate::view::{self, Localizer, StackRow, StyledLine};

/// A task that more calls than this satisfy is omitted, since its answer key would be too long.
const MAX_ANSWER_CALLS: usize = 4;

const FREE_TEXT_LINE_COUNT: usize = 4;

/// What the sheet must show for a question to be answerable.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RequiredContext {
    Nothing,
    /// The board at any step up to the question's, since the answer follows from the rules.
    Run,
    /// The same, and the call stack at the question's step.
    Stack,
    /// The board at exactly the question's step, since the relevant state cannot be inferred.
    Step,
    /// An empty board to draw on.
    Puzzle,
    /// The complete tiling, with a letter on each tile.
    LetteredTiling,
}

impl RequiredContext {
    /// Returns whether the question is about its page's run, and so may share that board.
    pub fn requires_run(self) -> bool {
        matches!(self, Self::Run | Self::Stack | Self::Step)
    }

    /// Returns whether the sheet must state the step of the run.
    pub fn requires_exact_step(self) -> bool {
        matches!(self, Self::Stack | Self::Step)
    }
}

pub(super) struct WorksheetQuestion {
    /// The one-based number, as in the lesson and its gradebook.
    pub number: usize,
    pub max_centipoints: u32,
    /// The text of the pages since the previous question.
    pub introduction: Vec<Paragraph>,
    pub text: Vec<Paragraph>,
    pub cursor: Cursor,
    pub visibility: PanelVisibility,
    pub required_context: RequiredContext,
    pub exercise: Option<Exercise>,
    /// The description of what to write, printed on the first answer line.
    pub answer_format: String,
    pub answer_line_count: usize,
    pub accepted_answers: Vec<String>,
    /// The correct answers that the rest of the sheet must not show.
    pub hidden_answers: Vec<Answer>,
}

/// Returns the questions that can be answered on paper, and a warning for each that cannot.
pub(super) async fn collect_questions(
    lesson_run: LessonRun,
    settings: &Settings,
) -> (Vec<WorksheetQuestion>, Vec<Message>) {
    let mut questions: Vec<WorksheetQuestion> = Vec::new();
    let mut warnings: Vec<Message> = Vec::new();
    let mut introduction: Vec<Paragraph> = Vec::new();
    let mut question_number = 0;
    for (page, page_state) in lesson_run.pages.iter().zip(lesson_run.page_states.iter()) {
        let cursor = page_state.build_cursor(settings);
        let localizer = &Localizer { lang: settings.lang, names: cursor.names().clone() };
        let text = page.text.render_paragraphs(localizer.lang, &localizer.names);
        let Some(page_question) = &page.question else {
            introduction.extend(text);
            continue;
        };
        question_number += 1;
        let accepted_answers =
            view::lesson::list_accepted_answers(page_question, page_state, &cursor, localizer);
        let mut question = WorksheetQuestion {
            number: question_number,
            max_centipoints: page_question.max_centipoints,
            introduction: Vec::new(),
            text,
            cursor,
            visibility: page.visibility,
            required_context: RequiredContext::Step,
            exercise: page_state.exercise.clone(),
            answer_format: String::new(),
            answer_line_count: 1,
            accepted_answers,
            hidden_answers: Vec::new(),
        };
        if question.configure_for_kind(page_question, page_state, localizer).await.is_none() {
            warnings.push(msg!("sheet-question-omitted", number = question_number));
            continue;
        }
        question.introduction = std::mem::take(&mut introduction);
        question.sanitize_texts();
        questions.push(question);
    }
    (questions, warnings)
}

/// Returns `text` with its control characters replaced.
pub(super) fn sanitize_text(text: &str) -> String {
    StyledLine::from_plain_text(text).to_plain_text()
}

impl WorksheetQuestion {
    pub fn list_text_lines(&self) -> Vec<&str> {
        self.text.iter().flat_map(Paragraph::lines).map(String::as_str).collect()
    }

    fn sanitize_texts(&mut self) {
        for paragraph in self.introduction.iter_mut().chain(&mut self.text) {
            match paragraph {
                Paragraph::Prose(text) => *text = sanitize_text(&text.replace('`', "")),
                Paragraph::Block(lines) => {
                    *lines = lines.iter().map(|line| sanitize_text(line)).collect()
                }
            }
        }
        for answer in &mut self.accepted_answers {
            *answer = sanitize_text(answer);
        }
    }

    /// Sets the fields that depend on the kind of `question`. Returns `None` if it has no printable form.
    async fn configure_for_kind(
        &mut self,
        question: &Question,
        page_state: &PageState,
        localizer: &Localizer,
    ) -> Option<()> {
        match &question.kind {
            QuestionKind::Query(query) => {
                self.configure_for_query(query, page_state.solution.as_ref()?, localizer)
            }
            QuestionKind::Exercise(_) => {
                self.configure_for_exercise(page_state.exercise.as_ref()?, localizer)
            }
            QuestionKind::Goal(goal) => {
                let steps = goal.find_matching_steps(&self.cursor, MAX_ANSWER_CALLS).await?;
                self.configure_for_goal(goal, &steps, localizer);
            }
            QuestionKind::Tiling => {
                self.required_context = RequiredContext::Puzzle;
                self.answer_line_count = 0;
            }
            QuestionKind::FreeText => {
                self.answer_line_count = FREE_TEXT_LINE_COUNT;
                self.accepted_answers =
                    vec![localizer.format_unquoted(&msg!("sheet-manual-scoring"))];
            }
            QuestionKind::ProgramSubmission => return None,
        }
        Some(())
    }

    fn configure_for_query(&mut self, query: &Query, solution: &Solution, localizer: &Localizer) {
        self.visibility = self.visibility.hide_answer(query);
        self.answer_format = localizer.format_unquoted(&match solution.correct_answers[0] {
            Answer::Quadrant(_) => msg!("sheet-answer-format-quadrant"),
            _ => solution.describe_answer_format(&localizer.names),
        });
        self.required_context = match query {
            Query::TileAt(..) | Query::Count(_) => RequiredContext::Run,
            Query::Number(_)
            | Query::Cell(..)
            | Query::Quadrant(_)
            | Query::Choice(_)
            | Query::BugLine
            | Query::Depth => RequiredContext::Step,
            _ => RequiredContext::Stack,
        };
        // An answer that follows from the question's own step needs no redaction elsewhere.
        if self.required_context != RequiredContext::Step
            && !matches!(query, Query::ReturnsTo | Query::SpecialQuadrant | Query::Count(_))
        {
            self.hidden_answers = solution.correct_answers.clone();
        }
        if let Query::Choice(options) = query {
            for (index, option) in options.iter().enumerate() {
                let text = option.text.render_line(localizer.lang, &localizer.names);
                self.text.push(Paragraph::Prose(format!("{}) {text}", index + 1)));
            }
        }
    }

    fn configure_for_exercise(&mut self, exercise: &Exercise, localizer: &Localizer) {
        let settings = &self.cursor.config.settings;
        let mut prompts: Vec<Message> = Vec::new();
        self.required_context = RequiredContext::Nothing;
        match exercise {
            Exercise::TileOrder(tile_order) => {
                self.required_context = RequiredContext::LetteredTiling;
                prompts.push(tile_order.build_worksheet_prompt());
            }
            Exercise::Code(_) => prompts.push(exercise.build_prompt(settings)),
            Exercise::Cost(cost) => {
                prompts.extend(cost.list_premises());
                prompts.push(exercise.build_prompt(settings));
            }
        }
        for prompt in &prompts {
            self.text.push(Paragraph::Prose(localizer.format_unquoted(prompt)));
        }
    }

    /// Replaces a debugging task by a question about the `steps` that meet its `goal`.
    fn configure_for_goal(&mut self, goal: &Goal, steps: &[u64], localizer: &Localizer) {
        let timeline = &self.cursor.timeline;
        self.accepted_answers.clear();
        let prompt = if let &Goal::Marks(row, col) = goal {
            let cell = Cell::new(row.into(), col.into());
            for write in steps.iter().filter_map(|&step| timeline.find_last_write(cell, step)) {
                let answer = Answer::Number(write.compute_label(self.cursor.config.label_scheme()));
                self.accepted_answers
                    .push(answer.format_answer(timeline.listing(), &localizer.names));
                self.hidden_answers.push(answer);
            }
            msg!("sheet-task-mark")
        } else {
            for &step in steps {
                if let Some(frame) = timeline.get_snapshot(step).top_frame() {
                    self.accepted_answers.push(StackRow::from_frame(frame).arguments);
                    self.hidden_answers.push(Answer::Frame(encode_sub_board(frame.sub_board)));
                }
            }
            msg!("sheet-task-call")
        };
        self.text.push(Paragraph::Prose(localizer.format_unquoted(&prompt)));
        self.required_context = RequiredContext::Run;
        self.visibility.has_pending_marks = false;
    }
}
