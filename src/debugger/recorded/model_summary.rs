//! Describes what was inferred about a user program.

use std::collections::BTreeSet;

use crate::analysis::{ParameterRole, ProgramModel};
use crate::i18n::{List, Message, msg};

/// The maximum number of synthesised variables that the summary names.
const MAX_SYNTHESIZED_NAMES_SHOWN: usize = 4;

/// The maximum number of skipped lines that the summary lists.
const MAX_SKIPPED_LINES_SHOWN: usize = 12;

/// Describes the inferred `model` of the file `file_name`, followed by the variables that were
/// synthesised and the lines that were skipped.
///
/// `skipped_statements` holds line numbers with their code. `override_advice` tells the user how
/// to correct a wrong inference.
pub fn describe_program_model(
    file_name: &str,
    model: &ProgramModel,
    skipped_statements: &[(usize, String)],
    override_advice: Message,
) -> Message {
    let mut summary = msg!(
        "inference-summary",
        name = file_name,
        function = &model.function_name,
        parts = List(describe_roles(model)),
        advice = override_advice
    );
    if let Some(line) = model.overridden_call_line {
        summary = msg!("inference-arguments-overridden", summary, line);
    }
    if model.is_board_passed_by_value() {
        summary = msg!("inference-board-passed-by-value", summary);
    }
    if !model.synthesized_variables.is_empty() {
        let names = List(model.synthesized_variables.iter().take(MAX_SYNTHESIZED_NAMES_SHOWN));
        summary = msg!("inference-supplied-names", summary, names);
    }
    let skipped_lines: BTreeSet<usize> = skipped_statements.iter().map(|(line, _)| *line).collect();
    if !skipped_lines.is_empty() {
        let line_count = skipped_lines.len();
        let lines = List(skipped_lines.into_iter().take(MAX_SKIPPED_LINES_SHOWN));
        summary = msg!("inference-skipped", summary, count = line_count, lines);
    }
    summary
}

/// Returns one phrase for each group of parameter roles in `model`, and one for its board.
fn describe_roles(model: &ProgramModel) -> Vec<Message> {
    use ParameterRole::{
        Bottom, BottomExclusive, Col, Exponent, Left, MiddleCol, MiddleRow, RelativeCol,
        RelativeRow, Right, RightExclusive, Row, Side, Top,
    };
    let mut phrases = Vec::new();
    if let Some(names) = join_parameter_names(model, &[Top, Left]) {
        phrases.push(msg!("inference-corner", names));
    }
    if let Some(names) = join_parameter_names(model, &[MiddleRow, MiddleCol]) {
        phrases.push(msg!("inference-centre", names));
    }
    let far_corner_roles = [Bottom, Right, BottomExclusive, RightExclusive];
    if let Some(names) = join_parameter_names(model, &far_corner_roles) {
        phrases.push(msg!("inference-far-corner", names));
    }
    if let Some(names) = join_parameter_names(model, &[Row, Col, RelativeRow, RelativeCol]) {
        phrases.push(msg!("inference-special", names));
    }
    if let [row, column] = &model.roles.implicit_inputs[..] {
        phrases.push(msg!("inference-special", names = format!("{}, {}", row.name, column.name)));
    }
    if let Some(names) = join_parameter_names(model, &[Side]) {
        phrases.push(msg!("inference-side", names));
    }
    if let Some(names) = join_parameter_names(model, &[Exponent]) {
        phrases.push(msg!("inference-exponent", names));
    }
    if let Some(names) = model.board_name() {
        phrases.push(if model.roles.first_index() == 0 {
            msg!("inference-board", names)
        } else {
            msg!("inference-board-one-based", names)
        });
    }
    phrases
}

/// Joins the names of the parameters that have `roles`, or returns `None` if there are none.
fn join_parameter_names(model: &ProgramModel, roles: &[ParameterRole]) -> Option<String> {
    let mut names = Vec::new();
    for role in roles {
        let mut parameters = model.parameter_names.iter();
        if let Some((name, _)) = parameters.find(|(_, parameter_role)| parameter_role == role) {
            names.push(name.as_str());
        }
    }
    let joined_names = names.join(", ");
    if joined_names.is_empty() { None } else { Some(joined_names) }
}
