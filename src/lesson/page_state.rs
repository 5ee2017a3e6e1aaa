//! The position and the solution of one page, for one student.

use super::quiz::Exercise;
use super::{Puzzle, QuestionKind, Solution};
use crate::command::{Action, ShowCommand};
use crate::debugger::{Cursor, Position};
use crate::notation::Settings;
use crate::tiler::Quadrant;

/// The result of running a lesson's setup commands up to one page.
///
/// Answers are graded against this state, so a student's own commands cannot change a question.
#[derive(Clone, Debug)]
pub struct PageState {
    pub position: Position,
    /// The view that the page shows instead of the panel.
    pub show_command: Option<ShowCommand>,
    /// The solution of a [`QuestionKind::Query`].
    pub solution: Option<Solution>,
    /// The actions that reach a [`QuestionKind::Goal`], and the resulting position.
    pub goal_solution: Option<(Vec<Action>, Position)>,
    /// This student's instance of a [`QuestionKind::Exercise`].
    pub exercise: Option<Exercise>,
    /// The quadrant that was selected at random for this page.
    pub(super) quadrant: Option<Quadrant>,
    /// Identifies the random choices made on this board, which one student's step does not show.
    pub(super) draw_signature: String,
    /// A correct attempt in its stored form. It is empty if there is nothing to grade automatically.
    pub(super) reference_attempt: String,
}

impl PageState {
    /// Returns whether `stored_attempt` is a correct answer to this page's question of `kind`.
    /// It is always `false` for a kind with deferred grading.
    pub fn is_correct_attempt(&self, kind: &QuestionKind, stored_attempt: &str) -> bool {
        let config = &self.position.config;
        match kind {
            QuestionKind::Query(_) => {
                let Some(solution) = &self.solution else { return false };
                solution.is_correct_attempt(stored_attempt, config)
            }
            QuestionKind::Goal(goal) => {
                let Some((_, solved_position)) = &self.goal_solution else { return false };
                goal.is_correct_attempt(stored_attempt, &self.position, solved_position)
            }
            QuestionKind::Exercise(lesson_exercise) => {
                let Some(exercise) = &self.exercise else { return false };
                lesson_exercise.is_correct_attempt(exercise, stored_attempt)
            }
            QuestionKind::Tiling => {
                let Ok(mut puzzle) = Puzzle::new(config.problem) else { return false };
                puzzle.restore_tiles(stored_attempt) && puzzle.is_complete()
            }
            QuestionKind::FreeText | QuestionKind::ProgramSubmission => false,
        }
    }

    /// Returns a correct answer in the form that one student could copy from another.
    pub(super) fn get_shareable_answer(&self) -> String {
        match &self.exercise {
            Some(exercise @ Exercise::TileOrder(_)) => {
                exercise.format_reference_answer(&Settings::default())
            }
            _ => self.reference_attempt.clone(),
        }
    }

    /// Returns a cursor at this page's position. The listing language and the variable names come
    /// from `user_settings`, unless the lesson has changed them from their defaults.
    pub fn build_cursor(&self, user_settings: &Settings) -> Cursor {
        let default_settings = Settings::default();
        let mut position = self.position.clone();
        let page_settings = &mut position.config.settings;
        if page_settings.code == default_settings.code {
            page_settings.code = user_settings.code;
        }
        if page_settings.names == default_settings.names {
            page_settings.names = user_settings.names.clone();
        }
        position.to_cursor()
    }

    /// Solves this page's question, with hints that use the variable names of `user_settings`.
    /// Returns `None` if `kind` is not a query, or if the query has no answer.
    pub fn compute_solution(
        &self,
        kind: &QuestionKind,
        user_settings: &Settings,
    ) -> Option<Solution> {
        let QuestionKind::Query(query) = kind else { return None };
        let mut position = self.position.clone();
        position.config.settings.names = user_settings.names.clone();
        query.solve(&position).ok()
    }
}
