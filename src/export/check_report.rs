//! The result of `check` as a line of JSON and as a row of a table.

use serde_json::{Value, json};

use crate::check::{CheckReport, Fault};
use crate::i18n::{Diagnostic, Message, msg, sanitize_char};
use crate::tiler::Cell;
use crate::view::Localizer;
use crate::view::program_report::describe_repair_hint;
use crate::view::report::{
    describe_advice, describe_bug, describe_check_note, describe_convention, describe_fault,
};

/// The maximum number of cells that the JSON lists for one fault.
const MAX_FAULT_CELLS: usize = 1024;

/// The maximum number of bug candidates that a table row lists.
const MAX_BUG_CANDIDATES: usize = 3;

/// The verdict and the fault kind of a file that could not be checked.
const UNREADABLE: &str = "unreadable";

/// Returns the side of the board that `report` is about, or `None` for a program with no failing board.
fn get_board_side(report: &CheckReport) -> Option<i64> {
    let has_single_board = report.program_report().is_none() || report.special.is_some();
    has_single_board.then_some(report.side())
}

fn get_error_line(diagnostic: &Diagnostic) -> Option<usize> {
    diagnostic.excerpt.as_ref().map(|excerpt| excerpt.line)
}

/// Returns the line that `check --json` prints for `file_name`. `outcome` is its report, or the
/// error that prevented one.
pub fn format_report_json(
    localizer: &Localizer,
    file_name: &str,
    outcome: Result<&CheckReport, &Diagnostic>,
) -> String {
    match outcome {
        Ok(report) => {
            escape_control_characters(&build_report_json(localizer, file_name, report).to_string())
        }
        Err(diagnostic) => build_error_json(localizer, file_name, diagnostic).to_string(),
    }
}

fn sanitize_text(text: &str) -> String {
    text.chars().map(sanitize_char).collect()
}

fn format_sanitized(localizer: &Localizer, message: &Message) -> String {
    sanitize_text(&localizer.format_message(message))
}

/// Replaces each character of `json_text` that a terminal would interpret with its JSON escape.
/// The student's code must be preserved exactly, so it cannot be sanitised.
fn escape_control_characters(json_text: &str) -> String {
    let mut escaped = String::with_capacity(json_text.len());
    for character in json_text.chars() {
        if sanitize_char(character) == character {
            escaped.push(character);
        } else {
            escaped += &format!("\\u{:04x}", character as u32);
        }
    }
    escaped
}

fn to_coordinate_pair(cell: &Cell) -> [i64; 2] {
    [cell.row, cell.col]
}

fn build_error_json(localizer: &Localizer, file_name: &str, diagnostic: &Diagnostic) -> Value {
    let mut faults: Vec<Value> = Vec::new();
    if let Some(line) = get_error_line(diagnostic) {
        let message = format_sanitized(localizer, &diagnostic.message);
        faults.push(json!({"kind": UNREADABLE, "cells": [], "message": message, "line": line}));
    }
    json!({
        "file": sanitize_text(file_name),
        "verdict": UNREADABLE,
        "size": null,
        "special": null,
        "faults": faults,
        "bugs": [],
        "reproduce": null,
        "error": sanitize_text(&localizer.format_diagnostic(diagnostic)),
        "boards": 0,
        "repaired": null,
    })
}

fn build_report_json(localizer: &Localizer, file_name: &str, report: &CheckReport) -> Value {
    let verdict = report.verdict();
    let faults: Vec<Value> =
        report.faults.iter().map(|fault| build_fault_json(localizer, fault)).collect();
    let notes: Vec<String> = list_notes_and_advice(report)
        .iter()
        .map(|message| format_sanitized(localizer, message))
        .collect();
    // An output counts as one board.
    let (tested_board_count, passed_board_count) = match report.program_report() {
        Some(program_report) => {
            (program_report.tested_board_count, program_report.passed_board_count)
        }
        None => (1, usize::from(verdict.is_pass())),
    };
    json!({
        "file": sanitize_text(file_name),
        "verdict": verdict.id(),
        "size": get_board_side(report),
        "special": report.special.as_ref().map(to_coordinate_pair),
        "convention": report.convention().map(|convention| convention.id()),
        "faults": faults,
        "bugs": build_bugs_json(localizer, report),
        "notes": notes,
        "reproduce": report.format_reproduction_commands(),
        "boards": tested_board_count,
        "boards_passed": passed_board_count,
        "repaired": report.repair().map(|repair| &*repair.text),
    })
}

fn build_fault_json(localizer: &Localizer, fault: &Fault) -> Value {
    let kind: &str = fault.kind().into();
    let cells: Vec<[i64; 2]> =
        fault.cells.iter().take(MAX_FAULT_CELLS).map(to_coordinate_pair).collect();
    let message = format_sanitized(localizer, &describe_fault(fault, &localizer.names));
    json!({"kind": kind, "cells": cells, "message": message, "line": fault.line()})
}

/// Returns an entry for each bug that reproduces an output, and for each line of a program's repair.
fn build_bugs_json(localizer: &Localizer, report: &CheckReport) -> Vec<Value> {
    let mut bugs: Vec<Value> = Vec::new();
    for candidate in &report.diagnosis().bug_candidates {
        let message = format_sanitized(localizer, &describe_bug(candidate.bug, &localizer.names));
        bugs.push(
            json!({"message": message, "step": candidate.find_first_wrong_step(), "line": null}),
        );
    }
    if let Some(program_report) = report.program_report()
        && let Some(repair) = &program_report.repair
    {
        for change in &repair.line_changes {
            bugs.push(json!({
                "message": format_sanitized(localizer, &describe_repair_hint(&[change])),
                "step": program_report.first_violation_step,
                "line": change.line,
                "old": change.old_text,
                "new": change.new_text,
            }));
        }
    }
    bugs
}

fn list_notes_and_advice(report: &CheckReport) -> Vec<Message> {
    let mut messages: Vec<Message> = report.notes().iter().map(describe_check_note).collect();
    messages.extend(report.advice().iter().map(describe_advice));
    if report.is_special_needed() {
        messages.push(msg!("special-required"));
    }
    messages
}

/// Returns the fields of the check table's row for `file_name`. `outcome` is its report, or the
/// error that prevented one.
pub fn build_check_row(
    localizer: &Localizer,
    file_name: &str,
    outcome: Result<&CheckReport, &Diagnostic>,
) -> Vec<String> {
    let report = match outcome {
        Ok(report) => report,
        Err(diagnostic) => {
            let message = localizer.format_diagnostic(diagnostic);
            let line = join_line_numbers(get_error_line(diagnostic).as_slice());
            return [file_name, UNREADABLE, "", "", "", "", &message, "", &line]
                .map(str::to_owned)
                .into();
        }
    };
    let mut findings: Vec<Message> = Vec::new();
    findings.extend(report.faults.first().map(|fault| describe_fault(fault, &localizer.names)));
    findings.extend(report.notes().iter().map(describe_check_note));
    vec![
        file_name.to_owned(),
        report.verdict().id().to_owned(),
        get_board_side(report).map_or_default(|side| side.to_string()),
        report.special.map_or_default(|cell| cell.to_string()),
        join_messages(localizer, report.convention().map(describe_convention).as_slice()),
        join_messages(localizer, &list_bug_messages(localizer, report)),
        join_messages(localizer, &findings),
        report
            .program_report()
            .map_or_default(|program_report| program_report.passed_board_count.to_string()),
        join_line_numbers(&report.collect_faulty_lines()),
    ]
}

/// Returns a message for each of the first bug candidates of `report`, and for each bug that its repair fixes.
fn list_bug_messages(localizer: &Localizer, report: &CheckReport) -> Vec<Message> {
    let candidates = report.diagnosis().bug_candidates.iter().take(MAX_BUG_CANDIDATES);
    let mut messages: Vec<Message> =
        candidates.map(|candidate| describe_bug(candidate.bug, &localizer.names)).collect();
    if let Some(repair) = report.repair() {
        messages.extend(
            repair.group_changes_by_bug().iter().map(|changes| describe_repair_hint(changes)),
        );
    }
    messages
}

fn join_messages(localizer: &Localizer, messages: &[Message]) -> String {
    let texts: Vec<String> =
        messages.iter().map(|message| localizer.format_message(message)).collect();
    texts.join(" / ")
}

/// Joins `lines` with semicolons, because a spreadsheet may parse a comma as part of one number.
fn join_line_numbers(lines: &[usize]) -> String {
    let texts: Vec<String> = lines.iter().map(usize::to_string).collect();
    texts.join("; ")
}
