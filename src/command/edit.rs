//! The canonical text of a program edit, such as `tr mark tr+s-1 tc+s`. Files store this form,
//! because it does not depend on the listing's language or line numbers.

use crate::i18n::{Diagnostic, msg};
use crate::notation::{NamingScheme, TokenStream, format_coordinate, parse_coordinate};
use crate::tiler::{
    BaseCaseSize, Branch, CoordinateExpression, CoordinateVariable, MarkStatement, ProgramEdit,
    Quadrant, QuadrantTest, Relation,
};

/// One line of a quadrant's `if` statement.
#[derive(Clone, Copy)]
enum QuadrantLineKind {
    Test,
    Mark,
    Call(Branch),
}

const QUADRANT_LINE_KINDS: [(&str, QuadrantLineKind); 4] = [
    ("test", QuadrantLineKind::Test),
    ("mark", QuadrantLineKind::Mark),
    ("then", QuadrantLineKind::Call(Branch::Then)),
    ("else", QuadrantLineKind::Call(Branch::Else)),
];

const BASE_CASE_SIZES: [(&str, BaseCaseSize); 4] =
    [("none", None), ("0", Some(0)), ("1", Some(1)), ("2", Some(2))];

/// Returns the canonical text of `edit`, which [`parse_program_edit`] parses.
pub(super) fn format_edit(edit: ProgramEdit) -> String {
    match edit {
        ProgramEdit::BaseCase(None) => "base none".to_owned(),
        ProgramEdit::BaseCase(Some(size)) => format!("base {size}"),
        ProgramEdit::Test(quadrant, test) => {
            let row_operator = test.row_relation.symbol();
            let column_operator = test.column_relation.symbol();
            format!("{} test {row_operator} {column_operator}", quadrant.abbreviation())
        }
        ProgramEdit::Mark(quadrant, None) => format!("{} mark none", quadrant.abbreviation()),
        ProgramEdit::Mark(quadrant, Some(mark)) => {
            let coordinates = format_coordinates(mark.coordinates);
            let suffix = if mark.has_shared_counter { " shared" } else { "" };
            format!("{} mark {coordinates}{suffix}", quadrant.abbreviation())
        }
        ProgramEdit::Call(quadrant, Branch::Then, arguments) => {
            format!("{} then {}", quadrant.abbreviation(), format_coordinates(arguments))
        }
        ProgramEdit::Call(quadrant, Branch::Else, arguments) => {
            format!("{} else {}", quadrant.abbreviation(), format_coordinates(arguments))
        }
    }
}

/// Formats `expressions` with the standard names, separated by spaces.
fn format_coordinates<const N: usize>(expressions: [CoordinateExpression; N]) -> String {
    let names = NamingScheme::default();
    expressions.map(|expression| format_coordinate(expression, &names)).join(" ")
}

/// Parses the canonical text of an edit.
pub(super) fn parse_program_edit(tokens: &mut TokenStream) -> Result<ProgramEdit, Diagnostic> {
    if tokens.consume_keyword(&["base"]) {
        return Ok(ProgramEdit::BaseCase(tokens.parse_one_of(&BASE_CASE_SIZES)?));
    }
    let quadrant: Quadrant = tokens.parse_keyword()?;
    match tokens.parse_one_of(&QUADRANT_LINE_KINDS)? {
        QuadrantLineKind::Test => Ok(ProgramEdit::Test(quadrant, parse_test(tokens)?)),
        QuadrantLineKind::Mark => Ok(ProgramEdit::Mark(quadrant, parse_mark(tokens)?)),
        QuadrantLineKind::Call(branch) => {
            Ok(ProgramEdit::Call(quadrant, branch, parse_coordinates(tokens)?))
        }
    }
}

/// Parses the row operator and the column operator of a test.
fn parse_test(tokens: &mut TokenStream) -> Result<QuadrantTest, Diagnostic> {
    let relations = Relation::ORDERINGS.map(|relation| (relation.symbol(), relation));
    let row_relation = tokens.parse_one_of(&relations)?;
    let column_relation = tokens.parse_one_of(&relations)?;
    Ok(QuadrantTest { row_relation, column_relation })
}

/// Parses `ROW COL [shared]`, or `none` for a deleted statement.
fn parse_mark(tokens: &mut TokenStream) -> Result<Option<MarkStatement>, Diagnostic> {
    if tokens.consume_keyword(&["none"]) {
        return Ok(None);
    }
    let coordinates = parse_coordinates(tokens)?;
    let has_shared_counter = tokens.consume_keyword(&["shared"]);
    Ok(Some(MarkStatement { coordinates, has_shared_counter }))
}

/// Parses `N` coordinate expressions of one token each.
fn parse_coordinates<const N: usize>(
    tokens: &mut TokenStream,
) -> Result<[CoordinateExpression; N], Diagnostic> {
    let mut expressions = [CoordinateExpression::from_variable(CoordinateVariable::Tr); N];
    for expression in &mut expressions {
        let token = tokens.expect_token(msg!("expected-coordinate"))?;
        *expression = parse_coordinate(&token, &tokens.context.names)
            .map_err(|message| tokens.build_error(message))?;
    }
    Ok(expressions)
}
