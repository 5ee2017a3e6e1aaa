use std::assert_matches;

use super::{compile_program, compile_replacement_expression};
use crate::interpreter::bytecode::{Bytecode, Op};
use crate::interpreter::error::SourceLimit;
use crate::interpreter::error::{LoadError, LoadErrorKind};
use crate::interpreter::limits::MAX_LOCALS;
use crate::interpreter::{Language, frontend};

/// Compiles `source` with its expression sites. Every call of `cover` leads to the recursion.
fn compile_source(source: &str, language: Language) -> Result<Bytecode, LoadError> {
    let parsed = frontend::parse_file(source, language)?;
    let recursion_offsets: Vec<usize> =
        parsed.text.match_indices("cover(").map(|(offset, _)| offset).collect();
    compile_program(&parsed, language, &recursion_offsets, super::SiteRecording::Enabled)
}

#[test]
fn conditions_are_forced_toward_recursion() {
    let source = "if a: g()\nelif b: g()\nelif c: cover()\nif d: g()\nwhile e: cover()\n";
    let mut forced_conditions = Vec::new();
    for op in compile_source(source, Language::Python).unwrap().ops {
        if let Op::JumpIfFalse { forced_condition, .. } = op {
            forced_conditions.push(forced_condition);
        }
    }
    assert_eq!(forced_conditions, [Some(false), Some(false), Some(true), None, Some(true)]);
}

#[test]
fn closure_captures_variable_once() {
    let source = "def f(a, b):\n  return lambda: b + b\n";
    let bytecode = compile_source(source, Language::Python).unwrap();
    assert_eq!(bytecode.functions[1].captures.len(), 1);
    assert_matches!(&bytecode.functions[1].variables[..], [variable] if variable.name == "b");
}

#[test]
fn replacement_with_undeclared_name_is_rejected() {
    let mut bytecode = compile_source("int f(int a) { return a + 1; }", Language::C).unwrap();
    let site = bytecode.expression_sites[0].clone();
    let global_count = bytecode.globals.len();
    for (source, expected_result) in [("a - 1", true), ("b - 1", false)] {
        let (expression, _) = frontend::parse_expression(source, "", Language::C).unwrap();
        let result = compile_replacement_expression(&mut bytecode, &site, &expression);
        assert_eq!(result, expected_result, "{source}");
        assert_eq!(bytecode.globals.len(), global_count, "{source}");
    }
}

#[test]
fn too_many_locals_fail() {
    let source = format!("void f() {{ {} }}", "int a;".repeat(MAX_LOCALS as usize + 1));
    let error = compile_source(&source, Language::C).err();
    assert_eq!(
        error,
        Some(
            LoadErrorKind::LimitExceeded {
                limit: SourceLimit::Locals,
                actual: MAX_LOCALS as usize + 1
            }
            .into_file_error()
        )
    );
}
