//! Displays the open page of a lesson.

use super::state::LessonMode;
use crate::app::context::AppContext;
use crate::app::question_flow::OpenQuestion;
use crate::app::tile_editor::TileEditor;
use crate::command::ShowCommand;
use crate::i18n::{Message, msg};
use crate::lesson::{Goal, PageState, Question, QuestionKind, Solution};
use crate::view::{
    self, BoardView, MainView, NarrationMode, SpanStyle, StepPanel, StyledLine, ViewBlock,
    ViewOutput,
};

impl LessonMode {
    /// Shows the whole page, with `feedback` below its text.
    pub(super) fn show_page(&mut self, feedback: Vec<StyledLine>, context: &mut AppContext) {
        let Some((_, page_state)) = self.lesson_run.current_page() else { return };
        let header = if self.is_slide(context) {
            view::lesson::format_slide_header(&self.lesson_run, &context.create_localizer())
        } else {
            self.format_header(context)
        };
        let main_view = self.build_main_view(page_state.show_command, context);
        let footer = self.build_page_text(feedback, context);
        context.show_view(ViewOutput::new_page(header, main_view, footer));
        self.displayed_position = context.cursor().to_position();
    }

    /// Shows the step that the student has moved to, between the page's header and its question.
    pub(super) fn show_move(&self, notice: &Option<Message>, context: &mut AppContext) {
        if !context.is_interactive() {
            return context.show_step(notice, Vec::new());
        }
        let mut output = context.build_step_view(notice, self.build_question_reminder(context));
        output.header = Some(self.format_header(context));
        if self.has_pending_query() && self.is_at_page_position(context) {
            // The narration could disclose the answer, so the notice moves to the footer.
            let visibility = context.display.panel_visibility;
            output.main_view =
                MainView::from_step(context.cursor(), visibility, NarrationMode::Hidden);
            if let Some(notice) = notice {
                output
                    .footer
                    .push(context.localize_line(notice.clone(), SpanStyle::Current).into());
            }
        }
        context.show_view(output);
    }

    /// Shows the page's manual tiling, with `feedback`.
    pub(super) fn show_tiles(&self, feedback: Option<StyledLine>, context: &mut AppContext) {
        let Some(editor) = &self.tile_editor else { return };
        let header = self.format_header(context);
        if context.should_redraw() {
            let footer = self.build_page_text(Vec::from_iter(feedback), context);
            editor.replace_screen(header, footer, context);
        } else {
            editor.show_board(header, feedback, context);
        }
    }

    fn format_header(&self, context: &AppContext) -> StyledLine {
        let localizer = context.create_localizer();
        view::lesson::format_page_header(&self.lesson_run, context.cursor(), &localizer)
    }

    /// Builds the view above the page's text. `show_command` is the view that the page requests.
    fn build_main_view(&self, show_command: Option<ShowCommand>, context: &AppContext) -> MainView {
        let localizer = context.create_localizer();
        if let Some(editor) = &self.tile_editor {
            return editor.build_board_view();
        }
        if let Some(OpenQuestion::Exercise(exercise)) = &self.question {
            return view::quiz::build_exercise_view(
                exercise,
                &context.config().settings,
                &localizer,
            );
        }
        let cursor = context.cursor();
        let visibility = self.compute_panel_visibility(cursor);
        match show_command {
            Some(ShowCommand::Board(center)) => {
                let mut board_view = BoardView::from_cursor(cursor, center);
                if !visibility.has_pending_marks {
                    board_view = board_view.without_pending_cells();
                }
                let is_zoomed = center.is_some();
                MainView::Board { board_view: Box::new(board_view), is_zoomed, code: None }
            }
            Some(ShowCommand::Code) if context.is_interactive() => {
                let code_view = StepPanel::with_visibility(cursor, visibility).code_view;
                MainView::Blocks(vec![ViewBlock::Excerpt(code_view)])
            }
            Some(command) if command != ShowCommand::Panel => {
                let session = &context.sessions.current;
                MainView::Blocks(view::build_show_view(session, command, visibility, &localizer))
            }
            _ if self.has_pending_query() => {
                MainView::from_step(cursor, visibility, NarrationMode::Hidden)
            }
            _ => MainView::from_step(cursor, visibility, NarrationMode::NoCaption),
        }
    }

    /// Builds the page's text followed by `feedback`. Once answered, `feedback` replaces the text.
    pub(super) fn build_page_text(
        &self,
        feedback: Vec<StyledLine>,
        context: &AppContext,
    ) -> Vec<ViewBlock> {
        let Some((page, _)) = self.lesson_run.current_page() else { return Vec::new() };
        let localizer = context.create_localizer();
        let mut blocks: Vec<ViewBlock> = Vec::new();
        match &page.question {
            Some(question) if !self.is_awaiting_answer => {
                // An audience cannot scroll back to the question.
                if self.is_slide(context) {
                    blocks.extend(view::lesson::build_paragraph_blocks(&page.text, &localizer));
                }
                blocks.extend(ViewBlock::from_lines(feedback));
                if let Some(follow_up) = &question.follow_up {
                    let lines = view::lesson::format_text_lines(follow_up, &localizer);
                    blocks.extend(ViewBlock::from_lines(lines));
                }
            }
            None if self.is_slide(context) => {
                blocks.extend(view::lesson::build_paragraph_blocks(&page.text, &localizer))
            }
            _ => {
                blocks.push(self.build_question_block(context));
                let stored_answer = self.format_stored_answer(context);
                blocks.extend(ViewBlock::from_lines(stored_answer.into_iter().chain(feedback)));
            }
        }
        if let Some(prompt) = self.build_input_prompt(context) {
            blocks.push(localizer.format_dim(prompt).into());
        }
        blocks
    }

    fn build_question_block(&self, context: &AppContext) -> ViewBlock {
        let settings = &context.config().settings;
        let localizer = context.create_localizer();
        ViewBlock::Question(view::lesson::format_question(&self.lesson_run, settings, &localizer))
    }

    /// Builds the footer that keeps the page visible while the session is at another step.
    pub(super) fn build_question_reminder(&self, context: &AppContext) -> Vec<ViewBlock> {
        let localizer = context.create_localizer();
        if !self.is_presenter()
            && let Some((question, page_state)) = self.pending_question()
        {
            let mut blocks = vec![self.build_question_block(context)];
            if let Some(notice) =
                describe_step_offset(question, page_state, context.cursor().step())
            {
                blocks.push(localizer.format_dim(notice).into());
            }
            return blocks;
        }
        // A terminal still has the page above the step, and the web page does not.
        match (context.host.is_web, self.is_presenter()) {
            (true, true) => Vec::new(),
            (true, false) => self.build_page_text(Vec::new(), context),
            (false, true) => vec![localizer.format_dim(msg!("prompt-back-to-slide")).into()],
            (false, false) => vec![localizer.format_dim(msg!("prompt-continue")).into()],
        }
    }

    /// Returns the instruction for what to enter next, if the page needs one.
    fn build_input_prompt(&self, context: &AppContext) -> Option<Message> {
        if let Some(prompt) = self.describe_penalties(context) {
            return Some(prompt);
        }
        // The web page has buttons for these cases.
        let has_buttons =
            self.is_presenter() || !self.is_awaiting_answer || self.get_solution().is_some();
        if context.host.is_web && has_buttons {
            return None;
        }
        if self.is_presenter() {
            let is_first_slide = self.lesson_run.page_index == 0;
            return if is_first_slide { Some(msg!("prompt-present")) } else { None };
        }
        let Some(kind) = self.pending_kind() else {
            return if context.is_interactive() { Some(msg!("prompt-continue")) } else { None };
        };
        Some(match kind {
            _ if let Some(solution) = self.get_solution() => {
                msg!(
                    "prompt-answer",
                    form = solution.describe_answer_format(context.cursor().names())
                )
            }
            _ if self.tile_editor.is_some() => TileEditor::get_input_prompt(context),
            QuestionKind::Exercise(_) => msg!("prompt-exercise"),
            QuestionKind::FreeText => msg!("prompt-written-answer"),
            QuestionKind::ProgramSubmission => msg!("prompt-submit-program"),
            _ => msg!("prompt-task"),
        })
    }

    /// Returns the prompt for a homework question, which states the cost of attempts and hints.
    fn describe_penalties(&self, context: &AppContext) -> Option<Message> {
        let rules = self.lesson_run.lesson.homework?;
        if self.is_presenter() || !self.pending_kind()?.has_graded_attempts() {
            return None;
        }
        if !self.lesson_run.is_unfinished(self.lesson_run.page_index) {
            return Some(msg!("prompt-finished"));
        }
        let answer_format = match self.get_solution() {
            Some(solution) => solution.describe_answer_format(context.cursor().names()),
            None => msg!("answer-format-any"),
        };
        Some(msg!(
            "prompt-penalties",
            form = answer_format,
            wrong = u32::from(rules.wrong_cost),
            hint = u32::from(rules.hint_cost)
        ))
    }

    fn get_solution(&self) -> Option<&Solution> {
        match self.question.as_ref()? {
            OpenQuestion::Query(question) => Some(&question.solution),
            OpenQuestion::Exercise(_) => None,
        }
    }

    /// Returns whether the page is drawn as a slide for an audience.
    fn is_slide(&self, context: &AppContext) -> bool {
        self.is_presenter() && context.should_redraw()
    }

    fn has_pending_query(&self) -> bool {
        matches!(self.pending_kind(), Some(QuestionKind::Query(_)))
    }
}

/// Returns a notice if `current_step` is past the goal of `question`, or differs from its step.
fn describe_step_offset(
    question: &Question,
    page_state: &PageState,
    current_step: u64,
) -> Option<Message> {
    let page_step = page_state.position.step;
    match (&question.kind, &page_state.goal_solution) {
        (QuestionKind::Goal(Goal::Depth(_)), _) => None,
        (QuestionKind::Goal(_), Some((_, solved_position))) => {
            let passed_steps = page_step.min(current_step) + 1..page_step.max(current_step);
            let has_overshot = passed_steps.contains(&solved_position.step);
            if has_overshot { Some(msg!("prompt-goal-overshot")) } else { None }
        }
        (QuestionKind::FreeText | QuestionKind::ProgramSubmission, _) => None,
        _ if page_step == current_step => None,
        _ => Some(msg!("prompt-question-step", step = page_step)),
    }
}
