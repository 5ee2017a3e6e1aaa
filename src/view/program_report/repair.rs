//! The messages for a repair: its hints and its changed lines.

use crate::i18n::{List, Message, msg};
use crate::repair::{LineChange, MutationKind, Repair, RepairHint};
use crate::view::{Localizer, SpanStyle, StyledLine, ViewBlock};

/// The indentation of quoted source code, in columns.
pub(super) const CODE_INDENT: usize = 2;

/// How much of a repair is shown.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum HintLevel {
    /// Only the numbers of the changed lines.
    Location,
    /// Also what is wrong on those lines.
    Hint,
    /// Also the corrected code.
    Fix,
}

/// Returns the blocks that present `repair` at `hint_level`, which are none for `Location`.
pub fn build_repair_hints(
    repair: &Repair,
    hint_level: HintLevel,
    localizer: &Localizer,
) -> Vec<ViewBlock> {
    let mut blocks: Vec<ViewBlock> = Vec::new();
    for changes in repair.group_changes_by_bug() {
        if hint_level >= HintLevel::Hint {
            blocks.push(localizer.format_plain(describe_repair_hint(&changes)).into());
        }
        if hint_level == HintLevel::Fix {
            blocks.push(build_diff_table(&changes, localizer));
        }
    }
    blocks
}

/// Returns the line numbers and the hint of `changes`, which fix one bug and are not empty.
pub fn describe_repair_hint(changes: &[&LineChange]) -> Message {
    let mut lines: Vec<usize> = changes.iter().map(|change| change.line).collect();
    lines.dedup();
    let hint = describe_hint(&changes[0].hint);
    msg!("program-repair-hint", count = lines.len(), lines = List(lines), hint)
}

/// Returns a table with the old and the new text of each of `changes`.
fn build_diff_table(changes: &[&LineChange], localizer: &Localizer) -> ViewBlock {
    // Only the common indentation is removed, because the rest may be the change.
    let common_indent = changes
        .iter()
        .flat_map(|change| change.old_text.iter().chain(&change.new_text))
        .map(|code| code.chars().take_while(|character| character.is_whitespace()).count())
        .min()
        .unwrap_or(0);
    let build_row = |label: Message, code: &str, style: SpanStyle| {
        let code: String = code.chars().skip(common_indent).collect();
        [localizer.format_dim(label), StyledLine::new(code.trim_end().replace('\t', "    "), style)]
    };
    let mut rows: Vec<[StyledLine; 2]> = Vec::new();
    for change in changes {
        let line = change.line;
        match (&change.old_text, &change.new_text) {
            (Some(old_text), Some(new_text)) => {
                rows.push(build_row(msg!("diff-line-actual", line), old_text, SpanStyle::Error));
                rows.push(build_row(
                    msg!("diff-line-expected", line),
                    new_text,
                    SpanStyle::Success,
                ));
            }
            (Some(old_text), None) => {
                rows.push(build_row(msg!("diff-line-removed", line), old_text, SpanStyle::Error))
            }
            (None, Some(new_text)) => {
                rows.push(build_row(msg!("diff-line-added", line), new_text, SpanStyle::Success))
            }
            (None, None) => {}
        }
    }
    ViewBlock::from_rows(rows, CODE_INDENT)
}

/// Describes the fault in `hint`, without the code that fixes it.
fn describe_hint(hint: &RepairHint) -> Message {
    let code = &hint.faulty_code;
    match hint.kind {
        MutationKind::Value => msg!("repair-hint-value", code),
        MutationKind::Offset => msg!("repair-hint-offset", code),
        MutationKind::Operator => msg!("repair-hint-operator", code),
        MutationKind::Comparison => msg!("repair-hint-comparison", code),
        MutationKind::Logic => msg!("repair-hint-logic", code),
        MutationKind::Equality => msg!("repair-hint-equality", code),
        MutationKind::ArgumentOrder => msg!("repair-hint-swapped-values", code),
        MutationKind::Arguments => msg!("repair-hint-arguments", code),
        MutationKind::CoordinatePair => msg!("repair-hint-coordinate-pair", code),
        MutationKind::Counter => msg!("repair-hint-counter", code),
        MutationKind::Division => msg!("repair-hint-division", code),
        MutationKind::MissingCall => msg!("repair-hint-missing-call"),
        MutationKind::MissingMark => msg!("repair-hint-missing-mark"),
        MutationKind::RedundantCode => msg!("repair-hint-extra-statement", code),
        MutationKind::BaseCase => msg!("repair-hint-base-case"),
        MutationKind::MissingReturn => msg!("repair-hint-return"),
        MutationKind::MissingContinue => msg!("repair-hint-continue"),
        MutationKind::MissingReturnValue => msg!("repair-hint-missing-return-value", code),
        MutationKind::Braces => msg!("repair-hint-braces"),
        MutationKind::Indentation => msg!("repair-hint-indentation"),
        MutationKind::Semicolon => msg!("repair-hint-semicolon"),
        MutationKind::Else => msg!("repair-hint-else"),
        MutationKind::MissingBreak => msg!("repair-hint-break"),
        MutationKind::StatementOrder => msg!("repair-hint-statement-order"),
        MutationKind::SharedVariable => msg!("repair-hint-shared-variable", code),
        MutationKind::Global => msg!("repair-hint-global", code),
        MutationKind::PassedByValue => msg!("repair-hint-passed-by-value", code),
        MutationKind::AliasedRows => msg!("repair-hint-aliased-rows", code),
        MutationKind::Uninitialized => msg!("repair-hint-uninitialized", code),
        MutationKind::Undeclared => msg!("repair-hint-undeclared", code),
        MutationKind::IndexSyntax => msg!("repair-hint-indexes", code),
        MutationKind::Brackets => msg!("repair-hint-call-parentheses", code),
    }
}
