use super::{extract_directives, preprocess_source};
use crate::interpreter::error::LoadErrorKind;
use crate::interpreter::error::SourceLimit;
use crate::interpreter::limits::MAX_EXPANSION_DEPTH;

/// Returns `source` preprocessed and without spaces, so that its newlines are still compared.
fn expand_without_spaces(source: &str) -> String {
    preprocess_source(source).expect(source).text.replace(' ', "")
}

#[test]
fn macros_expand_on_their_original_lines() {
    for (source, expected_text) in [
        ("#define N 8\nN NN \"N\"", "\n8NN\"N\""),
        ("N\n#define N 1\nN\n#undef N\nN", "N\n\n1\n\nN"),
        ("#define ADD(a, b) a + \\\n b\nADD(f(1, 2),\n3); x", "\n\nf(1,2)+3\n;x"),
        ("#define F(a) a\nF F(F(1))", "\nF1"),
        ("#define P (a) // comment\nP", "\n(a)"),
        ("#define A B\n#define B A\nA", "\n\nA"),
        ("#define NAME(a) #a\nNAME(x)", "\n\"\""),
    ] {
        assert_eq!(expand_without_spaces(source), expected_text, "{source}");
    }
}

#[test]
fn conditionals_keep_only_selected_branch() {
    for (source, expected_text) in [
        ("#if 0\na\n#elif 1\nb\n#elif 1\nc\n#else\nd\n#endif", "\n\n\nb\n\n\n\n\n"),
        ("#ifdef N\na\n#endif\n#ifndef N\nb\n#endif", "\n\n\n\nb\n"),
        ("#define N 4\n#if N >= 4 && !defined(M) || 0\na\n#endif", "\n\na\n"),
        ("#if 0\n#define N 1\n#if 1\na\n#endif\n#endif\nN", "\n\n\n\n\n\nN"),
    ] {
        assert_eq!(expand_without_spaces(source), expected_text, "{source}");
    }
}

#[test]
fn unsupported_condition_fails_with_its_line() {
    let error = preprocess_source("int a;\n#if 1 + 1\n#endif").err();
    assert_eq!(error, Some(LoadErrorKind::Unsupported("#if 1 + 1".to_owned()).into_line_error(2)));
}

#[test]
fn deep_expansion_fails() {
    let mut source = String::new();
    for index in 0..=MAX_EXPANSION_DEPTH {
        source += &format!("#define M{index} M{}\n", index + 1);
    }
    source += "M0";
    assert_eq!(
        preprocess_source(&source).err(),
        Some(
            LoadErrorKind::LimitExceeded {
                limit: SourceLimit::MacroDepth,
                actual: MAX_EXPANSION_DEPTH + 1
            }
            .into_file_error()
        )
    );
}

#[test]
fn invalid_line_ignores_skipped_branches() {
    for (source, expected_line) in [
        ("#pragma once\n#\n#if 0\n#unknown\n#endif", None),
        ("int a;\n#unknown\n#unknown", Some(2)),
        ("int a;\n\nint b; # note", Some(3)),
    ] {
        assert_eq!(
            preprocess_source(source).expect(source).invalid_line,
            expected_line,
            "{source}"
        );
    }
}

#[test]
fn extracted_directives_exclude_code_and_multiline_directives() {
    let source = "#define A 1\nint a;\n#define B \\\n 2\n  #define C 3";
    assert_eq!(extract_directives(source), "#define A 1\n  #define C 3\n");
}
