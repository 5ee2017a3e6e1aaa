//! Runs a lesson's setup commands in a separate session, to compute the state of each page.

use super::draw::{self, RandomStepSpec};
use super::model::{SetupCommand, SpannedSetupCommand};
use super::{
    Goal, Lesson, LessonPage, PageState, Puzzle, Question, QuestionKind, compute_stable_hash,
};
use crate::command::{self, Action, Command, ConfigChange, ShowCommand};
use crate::debugger::{Session, SessionConfig};
use crate::i18n::{Diagnostic, Message, msg};
use crate::job;
use crate::notation::{CommandContext, Settings};
use crate::ron_file::RonDocument;

/// The budget, in job slices, for all searches in one pass over a lesson.
const MAX_SEARCH_SLICES: u32 = 300;

impl Lesson {
    /// Returns the state of each page for `student_id`, or the error of the first command that
    /// fails or question that has no answer.
    pub fn build_page_states(&self, student_id: &str) -> Result<Vec<PageState>, Diagnostic> {
        let mut diagnostics = Vec::new();
        let page_states = self.build_page_states_with_recovery(student_id, &mut diagnostics);
        match diagnostics.into_iter().next() {
            Some(diagnostic) => Err(diagnostic),
            None => Ok(page_states),
        }
    }

    /// Returns the state of each page for `student_id`, and appends all errors to `diagnostics`.
    pub(super) fn build_page_states_with_recovery(
        &self,
        student_id: &str,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Vec<PageState> {
        let mut builder = PageStateBuilder {
            lesson_name: &self.name,
            document: RonDocument { name: &self.file_name, text: &self.source },
            student_id,
            session: Session::new(SessionConfig::default()),
            show_command: None,
            remaining_slices: MAX_SEARCH_SLICES,
            draw_count: 0,
            draw_signature: String::new(),
        };
        self.pages.iter().map(|page| builder.build_page_state(page, diagnostics)).collect()
    }
}

/// The state of one pass over a lesson's pages, for one student.
struct PageStateBuilder<'a> {
    lesson_name: &'a str,
    document: RonDocument<'a>,
    student_id: &'a str,
    session: Session,
    /// The last show command among the setup commands of the current page.
    show_command: Option<ShowCommand>,
    /// The unused part of [`MAX_SEARCH_SLICES`].
    remaining_slices: u32,
    /// The number of random choices so far.
    draw_count: u32,
    /// The signatures of the `Draw` items since the last `new` command.
    draw_signature: String,
}

impl PageStateBuilder<'_> {
    /// Returns the seed of the next random choice. It does not depend on the lesson's wording.
    fn compute_seed(&self) -> u64 {
        let Self { lesson_name, student_id, draw_count, .. } = self;
        compute_stable_hash(&format!("{lesson_name}\n{student_id}\n{draw_count}"))
    }

    /// Runs the setup commands of `page` and solves its question. Appends errors to `diagnostics`.
    fn build_page_state(
        &mut self,
        page: &LessonPage,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> PageState {
        for setup_command in &page.setup_commands {
            if let Err(diagnostic) = self.run_setup_command(setup_command) {
                diagnostics.push(diagnostic);
            }
        }
        let mut page_state = PageState {
            position: self.session.cursor.to_position(),
            show_command: self.show_command.take(),
            solution: None,
            goal_solution: None,
            exercise: None,
            quadrant: None,
            draw_signature: self.draw_signature.clone(),
            reference_attempt: String::new(),
        };
        if let Some(question) = &page.question
            && let Err(message) = self.instantiate_question(question, &mut page_state)
        {
            let item_text = &self.document.text[page.span.clone()];
            diagnostics.push(self.document.build_fragment_error(item_text, message));
        }
        page_state
    }

    /// Makes the random choices of `question` and solves it. Stores the results in `page_state`.
    fn instantiate_question(
        &mut self,
        question: &Question,
        page_state: &mut PageState,
    ) -> Result<(), Message> {
        let seed = self.compute_seed();
        if question.kind.has_random_quadrant() {
            page_state.quadrant = Some(draw::select_quadrant(seed));
        }
        if page_state.quadrant.is_some() || question.kind.has_random_tiles() {
            page_state.draw_signature += &self.draw_count.to_string();
            self.draw_count += 1;
        }
        let question = match page_state.quadrant {
            Some(quadrant) => &question.with_quadrant(quadrant),
            None => question,
        };
        let future = solve_question(question, seed, page_state, &mut self.session);
        run_with_budget(&mut self.remaining_slices, future)
    }

    /// Runs `setup_command`. An error points to its item in the lesson file.
    fn run_setup_command(&mut self, setup_command: &SpannedSetupCommand) -> Result<(), Diagnostic> {
        let document = self.document;
        let item_text = &document.text[setup_command.span.clone()];
        match &setup_command.command {
            SetupCommand::CommandText(command_text) => self
                .execute_command(command_text)
                .map_err(|error| document.build_command_error(item_text, command_text, error)),
            SetupCommand::Draw(spec) => self
                .go_to_random_step(spec)
                .map_err(|error| document.build_fragment_error(item_text, error)),
            SetupCommand::Program(source) => self
                .apply_action(&ConfigChange::Program(Some(source.clone())).into())
                .map_err(|error| document.build_fragment_error(item_text, error)),
        }
    }

    /// Executes `command_text`, one command of a `Run` item. Only actions and show commands are
    /// allowed, so a lesson cannot perform file I/O.
    fn execute_command(&mut self, command_text: &str) -> Result<(), Diagnostic> {
        let context = self.session.cursor.config.to_command_context(self.compute_seed());
        let parse_result = command::parse_command(command_text, &context);
        // A command is random if it parses differently with another seed.
        let reseeded_context = CommandContext { seed: !context.seed, ..context };
        let reseeded_result = command::parse_command(command_text, &reseeded_context);
        if parse_result.as_ref().ok() != reseeded_result.as_ref().ok() {
            self.draw_count += 1;
        }
        match parse_result? {
            Command::Action(action) => {
                if matches!(action, Action::Change(ConfigChange::New { .. })) {
                    self.draw_signature.clear();
                }
                self.apply_action(&action)?;
            }
            Command::Show(show_command) => {
                if let ShowCommand::ExplainCell(cell) | ShowCommand::Board(Some(cell)) =
                    show_command
                {
                    self.session.cursor.config.check_cell_bounds(cell)?;
                }
                self.show_command = Some(show_command);
            }
            _ => return Err(msg!("command-not-allowed-in-file").into()),
        }
        Ok(())
    }

    /// Moves the session to a step that satisfies `spec`, selected with this student's seed.
    fn go_to_random_step(&mut self, spec: &RandomStepSpec) -> Result<(), Message> {
        let seed = self.compute_seed();
        self.draw_signature += &format!("{}{}", self.draw_count, spec.format_signature());
        self.draw_count += 1;
        run_with_budget(&mut self.remaining_slices, async {
            let step = spec.select_step(&self.session.cursor, seed).await?;
            self.session.apply_action(&Action::from_target_step(step)).await?;
            Ok(())
        })
    }

    /// Applies `action` to the session, within the search budget.
    fn apply_action(&mut self, action: &Action) -> Result<(), Message> {
        run_with_budget(&mut self.remaining_slices, self.session.apply_action(action))?;
        Ok(())
    }
}

/// Runs `future` and subtracts its slices from `remaining_slices`. Fails if it needs more.
fn run_with_budget<T>(
    remaining_slices: &mut u32,
    future: impl Future<Output = Result<T, Message>>,
) -> Result<T, Message> {
    job::run_with_budget(remaining_slices, future)
        .unwrap_or_else(|| Err(msg!("lesson-search-too-long")))
}

/// Stores the solution of `question` in `page_state`, and verifies that the grader accepts it.
/// `seed` randomizes an exercise. Solving a goal advances `session`.
async fn solve_question(
    question: &Question,
    seed: u64,
    page_state: &mut PageState,
    session: &mut Session,
) -> Result<(), Message> {
    page_state.reference_attempt = match &question.kind {
        QuestionKind::Query(query) => {
            let solution = page_state.solution.insert(query.solve(&page_state.position)?);
            solution.correct_answers[0].to_stored_text(&session.cursor.config)
        }
        QuestionKind::Goal(goal) => solve_goal(goal, page_state, session).await?,
        QuestionKind::Exercise(lesson_exercise) => {
            let exercise = lesson_exercise.build_exercise(&session.cursor.config, seed)?;
            let exercise = page_state.exercise.insert(exercise);
            let settings = Settings::default();
            let reference_answer = exercise.format_reference_answer(&settings);
            lesson_exercise.serialize_attempt(exercise, &reference_answer, &settings)
        }
        QuestionKind::Tiling => {
            let mut puzzle = Puzzle::new(session.cursor.config.problem)?;
            puzzle.solve();
            puzzle.serialize_tiles()
        }
        QuestionKind::FreeText | QuestionKind::ProgramSubmission => return Ok(()),
    };
    validate_feedback_answers(question, page_state)?;
    if !page_state.is_correct_attempt(&question.kind, &page_state.reference_attempt) {
        return Err(msg!("query-too-large"));
    }
    Ok(())
}

/// Advances `session` to `goal`, stores the solution in `page_state`, and returns the reference
/// attempt. Fails if the goal is unreachable, or is already met when the page opens.
async fn solve_goal(
    goal: &Goal,
    page_state: &mut PageState,
    session: &mut Session,
) -> Result<String, Message> {
    let actions = goal.solve(&session.cursor).await?;
    for action in &actions {
        session.apply_action(action).await?;
    }
    let start_position = &page_state.position;
    let (_, solved_position) =
        page_state.goal_solution.insert((actions, session.cursor.to_position()));
    if goal.is_met(start_position, solved_position, &start_position.to_cursor()) {
        return Err(msg!("goal-already-met"));
    }
    Ok(Goal::serialize_attempt(start_position, &session.cursor))
}

/// Checks that each wrong answer that `question` lists can be parsed in `page_state`.
///
/// It need not be wrong: on a random board, it may be correct for some students.
fn validate_feedback_answers(question: &Question, page_state: &PageState) -> Result<(), Message> {
    for feedback in &question.wrong_answer_feedback {
        let Some(answer_text) = &feedback.answer else { continue };
        let is_parsable = page_state.solution.as_ref().is_some_and(|solution| {
            solution.parse_stored_answer(answer_text, &page_state.position.config).is_some()
        });
        if !is_parsable {
            return Err(msg!("lesson-invalid-feedback-answer", text = answer_text));
        }
    }
    Ok(())
}
