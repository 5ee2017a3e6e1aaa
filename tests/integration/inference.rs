//! Inference of the tiling function, its parameter roles and its initialization from a source file.

use serde_json::Value;

use crate::support::{
    FUNCTION_ONLY_SAMPLE, TestDirectory, assert_contains, extract_labels, message,
    read_expected_labels, run_to_end, write_modified_sample,
};

/// Returns the labels that the program `file_name` writes on the problem `8 2 5`.
fn compute_labels(directory: &TestDirectory, file_name: &str) -> Value {
    extract_labels(&run_to_end(directory, file_name, "8 2 5"))
}

#[test]
fn missing_globals_and_unrelated_code_do_not_change_board() {
    let directory = TestDirectory::new();
    let expected = read_expected_labels(FUNCTION_ONLY_SAMPLE);
    for (old_text, new_text) in [
        ("int grid[32][32];\nint trominoNo = 1;", ""),
        ("int trominoNo = 1;", "int trominoNo = 1;\nvoid show() { printf(\"%d\" grid[0][0]) }"),
        (
            "if (size == 1) return;",
            "Sleep(100); drawSquare(topRow, topCol); if (size == 1) return;",
        ),
        ("int trominoNo = 1;", "int trominoNo\u{a0}= 1;"),
    ] {
        let file_name = write_modified_sample(&directory, FUNCTION_ONLY_SAMPLE, old_text, new_text);
        assert_eq!(compute_labels(&directory, &file_name), expected, "{new_text}");
    }
}

#[test]
fn utf16_file_and_pasted_source_give_same_board() {
    let directory = TestDirectory::new();
    let expected = read_expected_labels(FUNCTION_ONLY_SAMPLE);
    let source = directory.read_file(FUNCTION_ONLY_SAMPLE);

    let crlf_source = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    let utf16_bytes: Vec<u8> = crlf_source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    directory.write_file("MINE.CPP", utf16_bytes);
    assert_eq!(compute_labels(&directory, "MINE.CPP"), expected);

    let state = directory.get_state(&format!("new 8 2 5\nload\n{source}\nend\ngoto end"));
    assert_eq!(extract_labels(&state), expected);
}

#[test]
fn roles_are_inferred_when_base_case_restores_special_square() {
    let directory = TestDirectory::new();
    let base_case = "if (size == 2) { int old = grid[defectRow][defectCol]; \
        for (int i = 0; i < 4; i++) grid[topRow + i / 2][topCol + i % 2] = trominoNo; \
        grid[defectRow][defectCol] = old; trominoNo++; return; }";
    let file_name = write_modified_sample(
        &directory,
        FUNCTION_ONLY_SAMPLE,
        "if (size == 1) return;",
        base_case,
    );
    let main_function = "int main() { coverBoard(0, 0, 1, 1, 16); }";
    directory.write_file(&file_name, directory.read_file(&file_name) + main_function);
    assert_eq!(
        run_to_end(&directory, &file_name, "8 2 5")["board"].to_string(),
        read_expected_labels(FUNCTION_ONLY_SAMPLE).to_string().replace("null", "0")
    );
}

#[test]
fn special_square_in_global_variables_is_inferred() {
    let directory = TestDirectory::new();
    let template = "
def cover(r, c, n):
    global count
    if n == 1: return
    count += 1
    t, h = count, n // 2
    for i, j in ((0, 0), (0, 1), (1, 0), (1, 1)):
        cells = [(r + i*h + a, c + j*h + b) for a in range(h) for b in range(h)]
        if not any(board[a][b] or (a == ROW and b == COL) for a, b in cells):
            board[r + h-1 + i][c + h-1 + j] = t
        cover(r + i*h, c + j*h, h)
count, board = 0, [[0] * 8 for _ in range(8)]
cover(0, 0, 8)
";
    let expected = read_expected_labels("four-arm-print-trace.py");
    for (declaration, row, col) in [
        ("y, x = 1, 2", "x", "y"),
        ("x, y = map(int, input().split())", "x", "y"),
        ("hole = (1, 2)", "hole[0]", "hole[1]"),
    ] {
        let function = template.replace("ROW", row).replace("COL", col);
        directory.write_file("mine.py", format!("{declaration}{function}"));
        assert_eq!(compute_labels(&directory, "mine.py"), expected, "{declaration}");
    }
}

#[test]
fn one_based_arguments_may_index_zero_based_board() {
    let directory = TestDirectory::new();
    let one_based_source = directory
        .read_file("mine.cpp")
        .replace("dfs(0, 0, a", "dfs(1, 1, a")
        .replace("g[p-1]", "g[p-2]")
        .replace("g[p]", "g[p-1]")
        .replace("[q-1]", "[q-2]")
        .replace("[q]", "[q-1]");
    directory.write_file("one-based.cpp", one_based_source);
    assert_eq!(compute_labels(&directory, "one-based.cpp"), compute_labels(&directory, "mine.cpp"));
}

#[test]
fn initialization_is_never_silently_skipped_or_replaced() {
    let directory = TestDirectory::new();
    let source = directory
        .read_file("halves.py")
        .replace("/ 2", "// 2")
        .replace("down in (0, 1)", "down in DOWN");
    for statement in ["DOWN.sort()", "del DOWN[0]", "DOWN[:1] = [0]", "shuffle(DOWN)"] {
        directory.write_file("mine.py", format!("DOWN = [1, 0]\n{statement}\n{source}"));
        let output = directory.run_binary(&["mine.py", "-e", "step"]);
        assert_contains(&output.stderr, message("source-external-value").with("from", 2));
    }

    let file_name =
        write_modified_sample(&directory, "four-arm-python2.py", "    global mark\n", "");
    let output = directory.run_binary(&[&file_name, "-e", "continue"]);
    assert_contains(&output.stdout, message("runtime-error-uninitialized").with("code", "mark"));

    let file_name = write_modified_sample(
        &directory,
        "mine.cpp",
        "dfs(0, 0, a, b, n)",
        "dfs(0, 0, a, b, n / 2)",
    );
    let output = directory.run_binary(&[&file_name, "-e", "step"]);
    assert_contains(&output.stdout, message("inference-arguments-overridden").with("line", 39));
}

#[test]
fn single_bug_does_not_change_inferred_roles() {
    let directory = TestDirectory::new();
    // Returns the inference summary without the file name.
    let get_summary = |file_name: &str| {
        let stdout = directory.run_binary(&[file_name, "-e", "quit"]).stdout;
        assert_contains(&stdout, message("inference-summary").with("name", file_name));
        let (_, summary) = stdout.split_once(file_name).unwrap();
        summary.to_owned()
    };
    for (sample_name, old_text, new_text) in [
        (
            FUNCTION_ONLY_SAMPLE,
            "grid[topRow + half][topCol + half - 1]",
            "grid[topRow + topRow][topCol + half - 1]",
        ),
        ("chain-chinese-names.py", "顶 + 半, 左 + 半", "顶 - 半, 左 + 半"),
        ("chain-chinese-names.py", "顶 + 半, 左 + 半", "顶 + 半, 半 + 半"),
        ("loop-class-lambda.cpp", "len / 2", "len / 1"),
        ("loop-class-lambda.cpp", "r0 + half - 1", "r0 + half - 2"),
        ("loop-closure-tuples.py", "width >> 1", "width >> 2"),
    ] {
        let file_name = write_modified_sample(&directory, sample_name, old_text, new_text);
        assert_eq!(get_summary(&file_name), get_summary(sample_name), "{new_text}");
    }
}
