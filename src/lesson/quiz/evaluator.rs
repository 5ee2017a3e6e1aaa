//! Runs the recursion with the expressions of an answer substituted into one line.
//!
//! An answer is correct if it has the textbook's value at every evaluation, on every tested board.

use super::expression::compile_expression;
use crate::debugger;
use crate::i18n::{Message, msg};
use crate::interpreter::{EvaluationError, ExpressionEvaluator, ValueSnapshot};
use crate::notation::{BlankLine, ListingLanguage, NamingScheme, Settings, VariableRole};
use crate::tiler::{Args, Branch, Cell, Problem, Program, Quadrant, Run};

/// Each side is tested with every special square, which makes 340 boards.
const TESTED_SIDES: [i64; 4] = [2, 4, 8, 16];

/// A run that exceeds either limit counts as infinite. A correct run of side 16 has depth 5 and
/// makes 341 calls.
const MAX_CALL_DEPTH: usize = 40;
const MAX_CALLS: u32 = 5000;

/// Values are clamped to this magnitude, which is outside every board and cannot cause an overflow.
const MAX_ABSOLUTE_VALUE: i64 = 1 << 24;

/// The smallest board on which an answer fails, in its state at the end of the run.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub problem: Problem,
    /// The label of each cell in row-major order, or `None` if the cell was not written.
    pub board: Vec<Option<i64>>,
    pub wrong_cells: Vec<Cell>,
    /// Whether the board is correct, although an expression had a wrong value.
    is_board_correct: bool,
    pub(super) messages: Vec<Message>,
}

/// Runs `program` with `expressions` in the line `blank`. Returns `None` if they are correct, and an
/// error if one does not compile. A counterexample with an incorrect board is preferred.
pub(super) fn find_counterexample(
    program: &Program,
    blank: BlankLine,
    expressions: &[String],
    settings: &Settings,
) -> Result<Option<Counterexample>, Message> {
    let mut evaluator = BlankEvaluator::new(program, blank, expressions, settings)?;
    let mut fallback: Option<Counterexample> = None;
    for side in TESTED_SIDES {
        for special in Cell::iter_board(side) {
            let problem =
                Problem::new(side, special.row, special.col).expect("a cell of the board");
            let Some(counterexample) = evaluator.test_board(problem) else {
                continue;
            };
            if !counterexample.is_board_correct {
                return Ok(Some(counterexample));
            }
            fallback.get_or_insert(counterexample);
        }
    }
    Ok(fallback)
}

/// Returns whether the variable `role` has been assigned when the line `blank` runs.
fn is_in_scope(role: VariableRole, blank: BlankLine) -> bool {
    match role {
        VariableRole::T => blank != BlankLine::Base,
        VariableRole::S => !matches!(blank, BlankLine::Base | BlankLine::Half),
        _ => true,
    }
}

/// Runs the textbook recursion with the compiled expressions of an answer in one line.
struct BlankEvaluator<'a> {
    program: &'a Program,
    names: &'a NamingScheme,
    /// Whether the language forbids implicit conversion between integers and booleans.
    has_strict_booleans: bool,
    blank: BlankLine,
    expression_texts: &'a [String],
    /// One evaluator for each of `expression_texts`.
    evaluators: Vec<ExpressionEvaluator>,
    /// The role of each variable of the evaluators. `None` is the tile counter.
    roles: Vec<Option<VariableRole>>,

    // The state of the current run, which `test_board` resets.
    side: i64,
    board: Vec<Option<i64>>,
    tile_counter: i64,
    call_count: u32,
    /// Describes the first value that differed from the textbook's.
    first_mismatch: Option<Message>,
}

impl<'a> BlankEvaluator<'a> {
    /// Compiles `expression_texts` for the line `blank`, in the language and names of `settings`.
    fn new(
        program: &'a Program,
        blank: BlankLine,
        expression_texts: &'a [String],
        settings: &'a Settings,
    ) -> Result<Self, Message> {
        let (variable_names, roles): (Vec<&str>, Vec<Option<VariableRole>>) = settings
            .names
            .list_variables()
            .into_iter()
            .filter(|(_, role)| role.is_none_or(|role| is_in_scope(role, blank)))
            .unzip();
        let mut evaluators = Vec::new();
        for text in expression_texts {
            evaluators.push(compile_expression(text, settings.code, &variable_names)?);
        }
        Ok(Self {
            program,
            names: &settings.names,
            has_strict_booleans: matches!(
                settings.code,
                ListingLanguage::Java | ListingLanguage::Rust
            ),
            blank,
            expression_texts,
            evaluators,
            roles,
            side: 0,
            board: Vec::new(),
            tile_counter: 0,
            call_count: 0,
            first_mismatch: None,
        })
    }

    /// Runs the recursion on `problem`. Returns `None` if every value equals the textbook's.
    fn test_board(&mut self, problem: Problem) -> Option<Counterexample> {
        self.side = problem.side();
        self.board = vec![None; problem.cell_count() as usize];
        self.tile_counter = self.program.first as i64 - 1;
        self.call_count = 0;
        self.first_mismatch = None;

        let crash_message = self.cover_board(problem.root_args(), 1).err();
        let wrong_cells = self.find_wrong_cells(problem);
        let is_board_correct = crash_message.is_none() && wrong_cells.is_empty();
        if is_board_correct && self.first_mismatch.is_none() {
            return None;
        }
        let mut messages = Vec::from_iter(self.first_mismatch.take());
        messages.push(match crash_message {
            Some(message) => message,
            None if is_board_correct => msg!("quiz-code-invalid-call-correct-board"),
            None => msg!("quiz-code-incorrect-board", count = wrong_cells.len()),
        });
        let board = std::mem::take(&mut self.board);
        Some(Counterexample { problem, board, wrong_cells, is_board_correct, messages })
    }

    /// Returns the cells in which the board differs from the correct solution of `problem`.
    fn find_wrong_cells(&self, problem: Problem) -> Vec<Cell> {
        let expected_run = Run::new_without_bugs(problem, self.program);
        let mut wrong_cells = Vec::new();
        for (cell, &label) in Cell::iter_board(self.side).zip(&self.board) {
            if label != expected_run.find_final_tile(cell).map(|tile| tile as i64) {
                wrong_cells.push(cell);
            }
        }
        wrong_cells
    }

    /// Executes the call with `args` at `depth`. An error describes a crash.
    fn cover_board(&mut self, args: Args, depth: usize) -> Result<(), Message> {
        self.call_count += 1;
        if depth > MAX_CALL_DEPTH || self.call_count > MAX_CALLS {
            return Err(msg!("quiz-code-infinite-recursion"));
        }
        // `t` is not in scope in the base case, so its value there is arbitrary.
        let [is_base_case] =
            self.evaluate_line(BlankLine::Base, args, 0, [(args.size == 1).into()])?;
        if is_base_case != 0 {
            return Ok(());
        }
        self.tile_counter += 1;
        let t = self.tile_counter;
        let [s] = self.evaluate_line(BlankLine::Half, args, t, [args.half_size()])?;
        for quadrant in self.program.order.quadrants() {
            let child_args = self.prepare_quadrant_call(quadrant, args, t, s)?;
            self.cover_board(child_args, depth + 1)?;
        }
        Ok(())
    }

    /// Executes the test and any mark of `quadrant` in the call with `args` and the locals `t` and
    /// `s`. Returns the arguments of the recursive call.
    fn prepare_quadrant_call(
        &mut self,
        quadrant: Quadrant,
        args: Args,
        t: i64,
        s: i64,
    ) -> Result<Args, Message> {
        let arm = self.program.get_arm(quadrant);
        // The textbook's lines derive `s` from the size, and must use the answer's `s` instead.
        let effective_args = Args { size: 2 * s, ..args };

        let expected = [arm.test.evaluate(effective_args).into()];
        let [test_result] = self.evaluate_line(BlankLine::Test(quadrant), args, t, expected)?;
        let branch = if test_result != 0 { Branch::Then } else { Branch::Else };
        if branch == Branch::Else {
            let center_cell = effective_args.get_center_cell(quadrant);
            let expected = [center_cell.row, center_cell.col, t];
            let [row, col, label] =
                self.evaluate_line(BlankLine::Mark(quadrant), args, t, expected)?;
            let cell = Cell::new(row, col);
            let index =
                cell.to_index(self.side).ok_or_else(|| msg!("quiz-code-off-board", cell))?;
            self.board[index] = Some(label);
        }

        let expected_args = arm.evaluate_call_arguments(branch, effective_args);
        let expected = self.names.reorder_arguments(expected_args.to_array());
        let actual = self.evaluate_line(BlankLine::Call(quadrant, branch), args, t, expected)?;
        Ok(Args::from_array(self.names.reorder_arguments(actual)))
    }

    /// Returns the values of `line` in the call with `args` and `t`: those of the answer if `line`
    /// is the blank, and otherwise the textbook's `expected` values. A condition yields 0 or 1.
    fn evaluate_line<const N: usize>(
        &mut self,
        line: BlankLine,
        args: Args,
        t: i64,
        expected: [i64; N],
    ) -> Result<[i64; N], Message> {
        if line != self.blank {
            return Ok(expected);
        }
        let get_value = |role: &Option<VariableRole>| match role {
            None => self.tile_counter,
            Some(VariableRole::T) => t,
            Some(role) => role.get_value(args),
        };
        let variables: Vec<i64> = self.roles.iter().map(get_value).collect();
        let mut actual = expected;
        for (index, text) in self.expression_texts.iter().enumerate() {
            actual[index] = self.evaluate_expression(index, &variables)?;
            if actual[index] != expected[index] && self.first_mismatch.is_none() {
                self.first_mismatch = Some(msg!(
                    "quiz-code-value-mismatch",
                    frame = self.names.format_arguments(args),
                    text,
                    actual = self.describe_value(actual[index]),
                    expected = self.describe_value(expected[index])
                ));
            }
        }
        Ok(actual)
    }

    /// Evaluates the answer's expression at `index` with `variables`, and converts it to an integer.
    fn evaluate_expression(&mut self, index: usize, variables: &[i64]) -> Result<i64, Message> {
        let text = &self.expression_texts[index];
        let is_condition = self.is_condition();
        match self.evaluators[index].evaluate(variables) {
            Ok(ValueSnapshot::Bool(_)) if !is_condition && self.has_strict_booleans => {
                Err(msg!("quiz-code-not-a-number", text))
            }
            Ok(ValueSnapshot::Int(_)) if is_condition && self.has_strict_booleans => {
                Err(msg!("quiz-code-not-a-boolean", text))
            }
            Ok(ValueSnapshot::Bool(value)) => Ok(value.into()),
            Ok(ValueSnapshot::Int(value)) if is_condition => Ok((value != 0).into()),
            Ok(ValueSnapshot::Int(value)) => {
                Ok(value.clamp(-MAX_ABSOLUTE_VALUE, MAX_ABSOLUTE_VALUE))
            }
            Ok(ValueSnapshot::Float(value)) => {
                Err(msg!("quiz-code-float", text, value = format!("{value:?}")))
            }
            Err(EvaluationError::Runtime(error)) => {
                Err(debugger::describe_runtime_error(error, text))
            }
            Ok(_) | Err(_) => Err(msg!("print-unknown", text)),
        }
    }

    /// Returns `value` as true or false if the blank is a condition, and otherwise as a number.
    fn describe_value(&self, value: i64) -> Message {
        if !self.is_condition() {
            msg!("verbatim", text = value)
        } else if value == 0 {
            msg!("is-false")
        } else {
            msg!("is-true")
        }
    }

    fn is_condition(&self) -> bool {
        matches!(self.blank, BlankLine::Base | BlankLine::Test(_))
    }
}
