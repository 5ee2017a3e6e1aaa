//! Instrumenting a program so that it logs its calls and board writes to standard error.

use std::collections::BTreeMap;

use tree_sitter::Node;

use super::syntax::{
    CellAccess, get_body, get_function_name, list_subtree, match_cell_access, parse_source,
};

/// The expressions to log on entry to each function, by function name.
pub type LoggedVariables = BTreeMap<String, Vec<String>>;

/// The status with which each logger below exits after 6,000 lines, to stop an infinite run.
pub const LOG_LIMIT_STATUS: i32 = 98;

const C_LOGGER: &str = r#"#include <stdio.h>
#include <stdlib.h>
static void log_(const char *name, long *values, int count) {
    static int lines;
    if (++lines > 6000) exit(98);
    fprintf(stderr, "@ %s", name);
    for (int i = 0; i < count; i++) fprintf(stderr, " %ld", values[i]);
    fprintf(stderr, "\n");
}
static int write_(long row, long col, int label) {
    long values[] = {row, col, label};
    log_("write", values, 3);
    return label;
}
"#;

const JAVA_LOGGER: &str = r#"
class Log_ {
    static int lines;
    static void log(String name, long[] values) {
        if (++lines > 6000) System.exit(98);
        for (long value : values) name += " " + value;
        System.err.println("@ " + name);
    }
    static int write_(long row, long col, int label) {
        log("write", new long[] {row, col, label});
        return label;
    }
}"#;

const PYTHON_LOGGER: &str = r#"import os, sys
def log_(name, values, lines=[]):
    lines.append(name)
    if len(lines) > 6000:
        os._exit(98)
    print("@", name, *map(int, values), file=sys.stderr, flush=True)
"#;

/// Code to insert at a byte offset of the source.
struct Insertion {
    offset: usize,
    code: String,
}

/// Returns `source` instrumented to log `@ NAME VALUES` on entry to each function of
/// `logged_variables`, and `@ write ROW COL LABEL` for each assignment `board[row][col] = label`.
pub fn instrument_source(
    source: &str,
    extension: &str,
    logged_variables: &LoggedVariables,
) -> String {
    let tree = parse_source(source, extension);
    let mut insertions = Vec::new();
    for node in list_subtree(tree.root_node()) {
        if let Some(name) = get_function_name(node, source)
            && let Some(variables) = logged_variables.get(name)
        {
            insertions.push(instrument_entry(
                get_body(node),
                name,
                &variables.join(", "),
                extension,
            ));
        }
        if node.kind().starts_with("assignment")
            && let Some(cell) = match_cell_access(node.child_by_field_name("left").unwrap())
        {
            insertions.extend(instrument_write(node, &cell, source, extension));
        }
    }

    insertions.sort_by_key(|insertion| insertion.offset);
    let mut instrumented = source.to_owned();
    for insertion in insertions.iter().rev() {
        instrumented.insert_str(insertion.offset, &insertion.code);
    }
    match extension {
        "py" => PYTHON_LOGGER.to_owned() + &instrumented,
        "java" => instrumented + JAVA_LOGGER,
        _ => C_LOGGER.to_owned() + &instrumented,
    }
}

/// Returns the statement that logs `name` and the comma-separated `values` at the start of `body`.
fn instrument_entry(body: Node, name: &str, values: &str, extension: &str) -> Insertion {
    if extension == "py" {
        // Python forbids using a name before its `nonlocal` statement.
        let is_executable = |statement: &Node| statement.kind() != "nonlocal_statement";
        let first_statement = body.children(&mut body.walk()).find(is_executable).unwrap();
        let indentation = " ".repeat(body.start_position().column);
        let code = format!("log_('{name}', [{values}])\n{indentation}");
        return Insertion { offset: first_statement.start_byte(), code };
    }
    let code = if extension == "java" {
        format!("Log_.log(\"{name}\", new long[] {{{values}}});")
    } else {
        // The leading 0 keeps the array non-empty.
        format!(
            "{{ long v_[] = {{0, {values}}}; log_(\"{name}\", v_ + 1, sizeof v_ / sizeof *v_ - 1); }}"
        )
    };
    Insertion { offset: body.start_byte() + 1, code }
}

/// Returns the insertions that log `assignment`, whose target is `cell`.
fn instrument_write(
    assignment: Node,
    cell: &CellAccess,
    source: &str,
    extension: &str,
) -> Vec<Insertion> {
    let board = &source[cell.board.byte_range()];
    let row = &source[cell.row.byte_range()];
    let col = &source[cell.col.byte_range()];
    if extension == "py" {
        // The remainder normalizes a negative index.
        let indexes = format!("({row}) % len({board}), ({col}) % len({board}[0])");
        let code = format!("; log_('write', [{indexes}, {board}[{row}][{col}]])");
        return vec![Insertion { offset: assignment.end_byte(), code }];
    }
    let label = assignment.child_by_field_name("right").unwrap();
    let qualifier = if extension == "java" { "Log_." } else { "" };
    vec![
        Insertion { offset: label.start_byte(), code: format!("{qualifier}write_({row}, {col}, ") },
        Insertion { offset: label.end_byte(), code: ")".into() },
    ]
}
