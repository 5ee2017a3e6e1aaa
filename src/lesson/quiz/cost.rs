//! `quiz cost`: a recurrence, its closed form and its order of growth.
//!
//! A formula is graded by its values, so any equivalent formula passes.

use serde::Deserialize;

use super::formula::Formula;
use super::formula_parser::parse_formula;
use super::{AnswerResult, Seed};
use crate::i18n::{Message, msg};

/// The quantity that T measures.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
pub enum CostQuantity {
    Tiles,
    Calls,
    Marks,
    Leaves,
    Depth,
    /// The running time, with this cost for each call that is not a base case.
    #[serde(skip)]
    Time(u32),
}

/// The formula that a question asks for. A series asks for the variants in this order.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
pub enum FormulaKind {
    Recurrence,
    ClosedForm,
    Growth,
}

/// The variable in which a question is stated.
#[derive(Clone, Copy, Debug)]
pub(super) enum CostVariable {
    /// The exponent k.
    Exponent,
    /// The side n = 2^k.
    Side,
}

/// An exercise that asks for formulas for one quantity.
#[derive(Clone, Debug)]
pub struct CostExercise {
    quantity: CostQuantity,
    variable: CostVariable,
    /// The current question, or `None` when the exercise is finished.
    formula_kind: Option<FormulaKind>,
    /// Whether the earlier kinds of formula were asked too, so that their answers can be shown.
    is_series: bool,
}

/// The recurrence T(k) = `subproblem_count` × T(k-1) + `cost_per_call`, with T(0) = `base_cost`.
struct RecurrenceTerms {
    subproblem_count: u32,
    cost_per_call: u32,
    base_cost: u32,
}

/// The text of common terms, in n or in k.
struct CostNotation {
    variable: &'static str,
    /// The argument of T for a quadrant.
    subproblem_argument: &'static str,
    /// The argument of T for a single cell.
    base_argument: &'static str,
    /// The number of cells.
    cell_count: &'static str,
    /// The number of times that the side is halved.
    level_count: &'static str,
}

/// A formula that is correct up to this k is accepted.
const MAX_TESTED_K: u32 = 12;
/// The allowed absolute error. It is far above the rounding error at `MAX_TESTED_K`.
const TOLERANCE: f64 = 1e-6;
/// Orders of growth are compared between these two values of k. The ratio of two formulas of the
/// same order is almost constant between them, while even a factor of log k changes it by a third.
const GROWTH_LOWER_K: u32 = 100;
const GROWTH_UPPER_K: u32 = 400;
const GROWTH_RATIO_RANGE: std::ops::Range<f64> = 0.9..1.1;
/// At `PROBE_K`, only a formula with n in an exponent, such as 4^n for 4^k, exceeds this value.
const MAX_PLAUSIBLE_VALUE: f64 = 1e100;
const PROBE_K: u32 = 10;
/// Feedback compares the growth between these values of k. The message text names their sides.
const FEEDBACK_LOWER_K: u32 = 4;
const FEEDBACK_UPPER_K: u32 = 8;
/// Values of at least this magnitude are displayed in scientific notation.
const MIN_SCIENTIFIC_VALUE: f64 = 1e9;

impl CostExercise {
    /// Creates a series of three questions on a quantity and a variable that `seed` selects.
    pub fn new(seed: &mut Seed) -> Self {
        // The cost is a multiple of 3, so that the closed form has integer coefficients.
        let time_quantity = CostQuantity::Time(3 * (1 + seed.draw_integer(4) as u32));
        // A quantity that is listed twice is drawn twice as often.
        let quantities = [
            CostQuantity::Tiles,
            CostQuantity::Tiles,
            CostQuantity::Calls,
            CostQuantity::Marks,
            CostQuantity::Leaves,
            CostQuantity::Depth,
            time_quantity,
            time_quantity,
        ];
        let quantity = seed.choose_element(&quantities);
        let variable = seed.choose_element(&[CostVariable::Exponent, CostVariable::Side]);
        Self::from_quantity(quantity, variable)
    }

    /// Creates the series of three questions on `quantity`, stated in `variable`.
    pub(super) fn from_quantity(quantity: CostQuantity, variable: CostVariable) -> Self {
        Self { quantity, variable, formula_kind: Some(FormulaKind::Recurrence), is_series: true }
    }

    /// Creates an exercise that starts at the question of `kind` on `quantity`, stated in k.
    pub(super) fn from_single_question(quantity: CostQuantity, kind: FormulaKind) -> Self {
        Self {
            quantity,
            variable: CostVariable::Exponent,
            formula_kind: Some(kind),
            is_series: false,
        }
    }

    fn get_recurrence_terms(&self) -> RecurrenceTerms {
        let (subproblem_count, cost_per_call, base_cost) = match self.quantity {
            CostQuantity::Tiles => (4, 1, 0),
            CostQuantity::Calls => (4, 1, 1),
            CostQuantity::Marks => (4, 3, 0),
            CostQuantity::Leaves => (4, 0, 1),
            CostQuantity::Depth => (1, 1, 1),
            CostQuantity::Time(cost_per_call) => (4, cost_per_call, 1),
        };
        RecurrenceTerms { subproblem_count, cost_per_call, base_cost }
    }

    /// Returns T for a board of side 2^`k`.
    pub(super) fn compute_exact_cost(&self, k: u32) -> f64 {
        let terms = self.get_recurrence_terms();
        let mut cost = f64::from(terms.base_cost);
        for _ in 0..k {
            cost = f64::from(terms.subproblem_count) * cost + f64::from(terms.cost_per_call);
        }
        cost
    }

    fn get_notation(&self) -> CostNotation {
        match self.variable {
            CostVariable::Side => CostNotation {
                variable: "n",
                subproblem_argument: "n/2",
                base_argument: "1",
                cell_count: "n^2",
                level_count: "log n",
            },
            CostVariable::Exponent => CostNotation {
                variable: "k",
                subproblem_argument: "k-1",
                base_argument: "0",
                cell_count: "4^k",
                level_count: "k",
            },
        }
    }

    /// Returns the definition of T, its base case, and the answers to the earlier questions.
    pub fn list_premises(&self) -> Vec<Message> {
        let CostNotation { variable, base_argument, .. } = self.get_notation();
        let description = match self.quantity {
            CostQuantity::Tiles => msg!("quiz-cost-tiles"),
            CostQuantity::Calls => msg!("quiz-cost-calls"),
            CostQuantity::Marks => msg!("quiz-cost-marks"),
            CostQuantity::Leaves => msg!("quiz-cost-leaves"),
            CostQuantity::Depth => msg!("quiz-cost-depth"),
            CostQuantity::Time(cost_per_call) => msg!("quiz-cost-time", local_cost = cost_per_call),
        };
        let base_case = format!("T({base_argument}) = {}", self.get_recurrence_terms().base_cost);
        let mut premises = vec![
            msg!("quiz-cost-definition", var = variable, quantity = description),
            msg!("verbatim", text = base_case),
        ];
        for kind in [FormulaKind::Recurrence, FormulaKind::ClosedForm] {
            if !self.is_series || self.formula_kind == Some(kind) {
                break;
            }
            premises.push(msg!("verbatim", text = self.format_answer(kind)));
        }
        premises
    }

    /// Returns the reference answer to the question of `kind`, as an equation.
    fn format_answer(&self, kind: FormulaKind) -> String {
        let CostNotation { variable, subproblem_argument, cell_count, level_count, .. } =
            self.get_notation();
        let RecurrenceTerms { subproblem_count, cost_per_call, .. } = self.get_recurrence_terms();
        let formula = match (kind, self.quantity) {
            (FormulaKind::Recurrence, CostQuantity::Depth) => {
                format!("T({subproblem_argument}) + 1")
            }
            (FormulaKind::Recurrence, CostQuantity::Leaves) => {
                format!("{subproblem_count}T({subproblem_argument})")
            }
            (FormulaKind::Recurrence, _) => {
                format!("{subproblem_count}T({subproblem_argument}) + {cost_per_call}")
            }
            (FormulaKind::ClosedForm, CostQuantity::Tiles) => format!("({cell_count} - 1)/3"),
            (FormulaKind::ClosedForm, CostQuantity::Calls) => format!("(4*{cell_count} - 1)/3"),
            (FormulaKind::ClosedForm, CostQuantity::Marks) => format!("{cell_count} - 1"),
            (FormulaKind::ClosedForm, CostQuantity::Leaves) => cell_count.to_owned(),
            (FormulaKind::ClosedForm, CostQuantity::Depth) => format!("{level_count} + 1"),
            (FormulaKind::ClosedForm, CostQuantity::Time(_)) => {
                format!("{}*{cell_count} - {}", cost_per_call / 3 + 1, cost_per_call / 3)
            }
            (FormulaKind::Growth, CostQuantity::Depth) => format!("Θ({level_count})"),
            (FormulaKind::Growth, _) => format!("Θ({cell_count})"),
        };
        format!("T({variable}) = {formula}")
    }

    pub(super) fn build_prompt(&self) -> Message {
        let CostNotation { variable, subproblem_argument, .. } = self.get_notation();
        match self.formula_kind {
            Some(FormulaKind::Recurrence) => {
                msg!("quiz-cost-recurrence", var = variable, smaller = subproblem_argument)
            }
            Some(FormulaKind::ClosedForm) => msg!("quiz-cost-closed-form", var = variable),
            Some(FormulaKind::Growth) | None => msg!("quiz-cost-growth", var = variable),
        }
    }

    pub(super) fn build_hints(&self) -> Vec<Message> {
        let values = [0, 1, 2, 3].map(|k| self.compute_exact_cost(k).to_string()).join(", ");
        let values_hint = msg!("quiz-hint-values", values);
        match (self.formula_kind, self.quantity) {
            (Some(FormulaKind::Recurrence), CostQuantity::Depth) => {
                vec![msg!("quiz-hint-one-path"), values_hint]
            }
            (Some(FormulaKind::Recurrence), _) => vec![msg!("quiz-hint-recurrence"), values_hint],
            (Some(FormulaKind::ClosedForm), CostQuantity::Depth) => {
                vec![values_hint, msg!("quiz-hint-levels")]
            }
            (Some(FormulaKind::ClosedForm), _) => {
                vec![values_hint, msg!("quiz-hint-series", cells = self.get_notation().cell_count)]
            }
            (Some(FormulaKind::Growth) | None, _) => vec![msg!("quiz-hint-growth")],
        }
    }

    /// Grades `text` as the formula for the current question. A correct one advances to the next.
    pub(super) fn grade_answer(&mut self, text: &str) -> AnswerResult {
        let (Some(kind), Some(formula)) = (self.formula_kind, parse_formula(text)) else {
            return AnswerResult::Malformed(msg!("quiz-cost-syntax"));
        };
        let is_recursive = formula.contains_node(&|node| matches!(node, Formula::RecursiveTerm(_)));
        let is_asymptotic = formula.contains_node(&|node| matches!(node, Formula::Asymptotic(_)));
        let mismatch = match kind {
            FormulaKind::Recurrence if !is_recursive => {
                return AnswerResult::Malformed(msg!("quiz-cost-no-recurrence"));
            }
            FormulaKind::ClosedForm | FormulaKind::Growth if is_recursive => {
                return AnswerResult::Malformed(msg!("quiz-cost-unexpected-recurrence"));
            }
            FormulaKind::Recurrence | FormulaKind::ClosedForm if is_asymptotic => {
                return AnswerResult::Malformed(msg!("quiz-cost-exact"));
            }
            FormulaKind::Recurrence => self.find_value_mismatch(&formula, 1),
            FormulaKind::ClosedForm => self.find_value_mismatch(&formula, 0),
            FormulaKind::Growth => self.find_growth_mismatch(&formula),
        };
        match mismatch {
            Some(message) => AnswerResult::Incorrect(vec![message]),
            None => AnswerResult::Correct(self.reveal_answer()),
        }
    }

    /// Returns feedback for the smallest k from `min_k` at which `formula` is incorrect, if any.
    fn find_value_mismatch(&self, formula: &Formula, min_k: u32) -> Option<Message> {
        (min_k..=MAX_TESTED_K).find_map(|k| self.find_mismatch_at_exponent(formula, k))
    }

    /// Returns feedback if `formula` is undefined at `k` or differs there from the exact cost.
    fn find_mismatch_at_exponent(&self, formula: &Formula, k: u32) -> Option<Message> {
        // A recurrence may refer only to a smaller board.
        let look_up_term = |exponent: f64| {
            if exponent.fract() == 0.0 && (0.0..f64::from(k)).contains(&exponent) {
                Some(self.compute_exact_cost(exponent as u32))
            } else {
                None
            }
        };
        let side = 1 << k;
        let Some(actual) = formula.evaluate(k.into(), &look_up_term) else {
            let subproblem_argument = self.get_notation().subproblem_argument;
            return Some(msg!("quiz-cost-no-smaller", side, k, smaller = subproblem_argument));
        };
        let expected = self.compute_exact_cost(k);
        if (actual - expected).abs() < TOLERANCE {
            return None;
        }
        Some(msg!(
            "quiz-cost-value-mismatch",
            side,
            k,
            actual = format_rounded_value(actual),
            expected
        ))
    }

    /// Returns feedback if `formula` has a different order of growth than the exact cost.
    fn find_growth_mismatch(&self, formula: &Formula) -> Option<Message> {
        let evaluate_formula = |k: u32| formula.evaluate(k.into(), &|_| None).unwrap_or(f64::NAN);
        if evaluate_formula(PROBE_K) > MAX_PLAUSIBLE_VALUE && formula.uses_side_variable() {
            return Some(msg!("quiz-cost-side-for-k"));
        }
        let compute_ratio = |k: u32| evaluate_formula(k) / self.compute_exact_cost(k);
        let ratio_change = compute_ratio(GROWTH_UPPER_K) / compute_ratio(GROWTH_LOWER_K);
        if evaluate_formula(GROWTH_UPPER_K) > 0.0 && GROWTH_RATIO_RANGE.contains(&ratio_change) {
            return None;
        }
        let actual_factor = evaluate_formula(FEEDBACK_UPPER_K) / evaluate_formula(FEEDBACK_LOWER_K);
        let expected_factor =
            self.compute_exact_cost(FEEDBACK_UPPER_K) / self.compute_exact_cost(FEEDBACK_LOWER_K);
        Some(msg!(
            "quiz-cost-growth-mismatch",
            actual = format_rounded_value(actual_factor),
            expected = format_rounded_value(expected_factor)
        ))
    }

    /// Returns the answer to the current question, and advances to the next.
    pub(super) fn reveal_answer(&mut self) -> Message {
        let text = self.formula_kind.map_or_default(|kind| self.format_answer(kind));
        self.formula_kind = match self.formula_kind {
            Some(FormulaKind::Recurrence) => Some(FormulaKind::ClosedForm),
            Some(FormulaKind::ClosedForm) => Some(FormulaKind::Growth),
            Some(FormulaKind::Growth) | None => None,
        };
        msg!("verbatim", text)
    }

    pub(super) fn is_done(&self) -> bool {
        self.formula_kind.is_none()
    }
}

/// Formats `value` with at most two decimals, or as `?` if it is not finite.
fn format_rounded_value(value: f64) -> String {
    if !value.is_finite() {
        "?".to_owned()
    } else if value.abs() >= MIN_SCIENTIFIC_VALUE {
        format!("{value:.1e}")
    } else {
        // Adding 0.0 turns -0.0 into 0.0.
        ((value * 100.0).round() / 100.0 + 0.0).to_string()
    }
}
