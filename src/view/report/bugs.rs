//! The messages for the bugs that reproduce a student's output.

use crate::check::BugCandidate;
use crate::i18n::{Message, msg};
use crate::notation::{Listing, ListingLanguage, NamingScheme, format_coordinate};
use crate::tiler::{Branch, Bug, CoordinateExpression, CoordinateVariable, Program, ProgramEdit};
use crate::view::{Localizer, SpanStyle, StyledLine, ViewBlock};

const MAX_BUG_CANDIDATES_SHOWN: usize = 3;

/// The most incorrect lines that are shown for the only matching bug. Each of several bugs shows one.
const MAX_LINES_SHOWN: usize = 2;

/// The indentation of a bug's details, in columns.
const DETAIL_INDENT: usize = 2;

/// Returns the blocks that present `candidates`, with their code in `language`.
pub(super) fn build_bug_blocks(
    candidates: &[BugCandidate],
    language: ListingLanguage,
    localizer: &Localizer,
) -> Vec<ViewBlock> {
    match candidates {
        [] => Vec::new(),
        [candidate] => build_single_bug_blocks(candidate, language, localizer),
        _ => build_bug_list_blocks(candidates, language, localizer),
    }
}

fn build_single_bug_blocks(
    candidate: &BugCandidate,
    language: ListingLanguage,
    localizer: &Localizer,
) -> Vec<ViewBlock> {
    let program = &candidate.config.program;
    let heading = msg!("bug-match-single", detail = describe_bug(candidate.bug, &localizer.names));
    let mut blocks: Vec<ViewBlock> = vec![localizer.format_strong(heading).into()];
    blocks.extend(build_line_diffs(program, MAX_LINES_SHOWN, language, localizer));
    let hidden_line_count = program.find_incorrect_lines().len().saturating_sub(MAX_LINES_SHOWN);
    if hidden_line_count > 0 {
        let line = localizer.format_dim(msg!("diff-more-lines", count = hidden_line_count));
        blocks.push(line.with_indent(DETAIL_INDENT).into());
    }
    blocks.extend(build_divergence_block(candidate, 0, localizer));
    blocks
}

fn build_bug_list_blocks(
    candidates: &[BugCandidate],
    language: ListingLanguage,
    localizer: &Localizer,
) -> Vec<ViewBlock> {
    let candidate_count = candidates.len();
    let heading = msg!(
        "bug-match-multiple",
        count = candidate_count,
        shown = candidate_count.min(MAX_BUG_CANDIDATES_SHOWN)
    );
    let mut blocks: Vec<ViewBlock> = vec![localizer.format_strong(heading).into()];
    for candidate in candidates.iter().take(MAX_BUG_CANDIDATES_SHOWN) {
        let description = localizer.format_plain(describe_bug(candidate.bug, &localizer.names));
        let list_item = StyledLine::from_plain_text("* ").append_line(description);
        blocks.push(list_item.with_hanging_indent(DETAIL_INDENT).into());
        blocks.extend(build_line_diffs(&candidate.config.program, 1, language, localizer));
        blocks.extend(build_divergence_block(candidate, DETAIL_INDENT, localizer));
    }
    blocks
}

/// Returns a table for each of the first `max_line_count` incorrect lines of `program`, with the
/// actual and the expected text of the line.
fn build_line_diffs(
    program: &Program,
    max_line_count: usize,
    language: ListingLanguage,
    localizer: &Localizer,
) -> Vec<ViewBlock> {
    let correct_program = program.without_bugs();
    let actual_listing = Listing::new(program, language, &localizer.names);
    let expected_listing = Listing::new(&correct_program, language, &localizer.names);
    let mut tables: Vec<ViewBlock> = Vec::new();
    for (incorrect_line, _) in program.find_incorrect_lines().iter().take(max_line_count) {
        let line_id = incorrect_line.line_id();
        let line = actual_listing.find_line_number(line_id);
        let actual_row = [
            localizer.format_dim(msg!("diff-line-actual", line)),
            StyledLine::new(actual_listing.find_line_text(line_id), SpanStyle::Error),
        ];
        let expected_row = [
            localizer.format_dim(msg!("diff-line-expected", line)),
            StyledLine::new(expected_listing.find_line_text(line_id), SpanStyle::Success),
        ];
        tables.push(ViewBlock::from_rows([actual_row, expected_row], DETAIL_INDENT));
    }
    tables
}

/// Returns a line, indented by `indent` columns, with the first wrong step of `candidate`.
fn build_divergence_block(
    candidate: &BugCandidate,
    indent: usize,
    localizer: &Localizer,
) -> Option<ViewBlock> {
    let step = candidate.find_first_wrong_step()?;
    Some(localizer.format_plain(msg!("diverges-at-step", step)).with_indent(indent).into())
}

/// Returns a short description of `bug`, such as "the bottom-right call passes dr+s where it needs
/// tr+s", with the variable `names`.
pub fn describe_bug(bug: Bug, names: &NamingScheme) -> Message {
    match bug {
        Bug::SharedCounter => msg!("named-bug-shared-counter"),
        Bug::StaleSpecial => msg!("named-bug-stale-special"),
        Bug::ReplacedRelation(expected, actual) => {
            msg!(
                "bug-description-comparisons",
                wrong = actual.symbol(),
                expected = expected.symbol()
            )
        }
        Bug::SwappedTests(first_quadrant, second_quadrant) => {
            msg!("bug-description-swapped-tests", a = first_quadrant, b = second_quadrant)
        }
        Bug::SwappedCases(first_quadrant, second_quadrant) => {
            msg!("bug-description-swapped-cases", a = first_quadrant, b = second_quadrant)
        }
        Bug::SingleLine(edit) => describe_edit(edit, names),
    }
}

/// Returns how `edit` differs from the textbook's program.
fn describe_edit(edit: ProgramEdit, names: &NamingScheme) -> Message {
    let textbook = Program::TEXTBOOK;
    match edit {
        ProgramEdit::BaseCase(None) => msg!("named-bug-no-base-case"),
        ProgramEdit::BaseCase(Some(_)) => msg!("named-bug-early-return"),
        ProgramEdit::Mark(quadrant, None) => msg!("bug-description-no-mark", quadrant),
        ProgramEdit::Mark(quadrant, Some(mark)) if mark.has_shared_counter => {
            msg!("bug-description-shared-mark", quadrant)
        }
        ProgramEdit::Mark(quadrant, Some(mark)) => {
            let expected_mark = textbook.get_arm(quadrant).mark.unwrap_or(mark);
            let actual = format_differences(&mark.coordinates, &expected_mark.coordinates, names);
            let expected = format_differences(&expected_mark.coordinates, &mark.coordinates, names);
            msg!("bug-description-mark", quadrant, wrong = actual, expected)
        }
        ProgramEdit::Call(quadrant, branch, arguments) => {
            let expected_arguments = textbook.get_arm(quadrant).get_call_arguments(branch);
            let actual = format_differences(&arguments, &expected_arguments, names);
            let expected = format_differences(&expected_arguments, &arguments, names);
            let keyword = if branch == Branch::Then { "if" } else { "else" };
            msg!("bug-description-call", quadrant, branch = keyword, wrong = actual, expected)
        }
        ProgramEdit::Test(quadrant, test) => {
            let expected_test = textbook.get_arm(quadrant).test;
            let (variable, actual, expected) = if test.row_relation == expected_test.row_relation {
                (CoordinateVariable::Dc, test.column_relation, expected_test.column_relation)
            } else {
                (CoordinateVariable::Dr, test.row_relation, expected_test.row_relation)
            };
            let name = names.coordinate_name(variable);
            msg!(
                "bug-description-test",
                quadrant,
                name,
                wrong = actual.symbol(),
                expected = expected.symbol()
            )
        }
    }
}

/// Formats those of `expressions` that differ from the one at the same index of `other_expressions`.
fn format_differences(
    expressions: &[CoordinateExpression],
    other_expressions: &[CoordinateExpression],
    names: &NamingScheme,
) -> String {
    let mut differences: Vec<String> = Vec::new();
    for (expression, other_expression) in expressions.iter().zip(other_expressions) {
        if expression != other_expression {
            differences.push(format_coordinate(*expression, names));
        }
    }
    differences.join(", ")
}
