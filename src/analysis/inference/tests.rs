//! Tests of the inference on small programs.

use std::assert_matches;

use super::ParameterRole::{self, *};
use super::ProgramModel;
use super::ratio::Ratio;
use crate::interpreter::{Language, LoadError, LoadErrorKind};
use crate::job;

/// A Python function that passes its sub-board as two inclusive corners, and is 1-based.
const CORNER_BASED_PROGRAM: &str = "
grid = [[0] * 9 for _ in range(9)]
tile_count = 0
def fill(x1, y1, x2, y2, x, y):
    global tile_count
    if x1 == x2:
        return
    tile_count += 1
    label = tile_count
    mx = (x1 + x2) // 2
    my = (y1 + y2) // 2
    for top, bottom, row in [(x1, mx, mx), (mx + 1, x2, mx + 1)]:
        for left, right, col in [(y1, my, my), (my + 1, y2, my + 1)]:
            if top <= x <= bottom and left <= y <= right:
                fill(top, left, bottom, right, x, y)
            else:
                grid[row][col] = label
                fill(top, left, bottom, right, row, col)
fill(1, 1, 8, 8, 3, 6)
";

const TEXTBOOK_ROLES: [(&str, ParameterRole); 5] =
    [("tr", Top), ("tc", Left), ("dr", Row), ("dc", Col), ("size", Side)];

/// Returns the textbook function in C. Its parameters are declared and passed in `parameter_order`,
/// which lists indices into the textbook order.
fn build_textbook_function(parameter_order: [usize; 5]) -> String {
    let format_list = |items: [&str; 5]| parameter_order.map(|index| items[index]).join(", ");
    let parameters = format_list(["int tr", "int tc", "int dr", "int dc", "int size"]);
    let special_arguments = format_list(["top", "left", "dr", "dc", "s"]);
    let center_arguments = format_list(["top", "left", "tr + s - 1 + i", "tc + s - 1 + j", "s"]);
    format!(
        "int board[16][16];
        int tile = 0;
        void cover({parameters}) {{
            if (size == 1) return;
            int t = ++tile, s = size / 2;
            for (int i = 0; i < 2; i++) for (int j = 0; j < 2; j++) {{
                int top = tr + i * s, left = tc + j * s;
                if (dr >= top && dr < top + s && dc >= left && dc < left + s) {{
                    cover({special_arguments});
                }} else {{
                    board[tr + s - 1 + i][tc + s - 1 + j] = t;
                    cover({center_arguments});
                }}
            }}
        }}
        "
    )
}

fn infer_model(source_text: &str, language: Language) -> Result<ProgramModel, LoadError> {
    job::run_to_completion(ProgramModel::infer(source_text.into(), language, None))
}

fn collect_roles(model: &ProgramModel) -> Vec<(&str, ParameterRole)> {
    model.parameter_names.iter().map(|(name, role)| (name.as_str(), *role)).collect()
}

#[test]
fn infers_roles_of_textbook_signature() {
    let source_text =
        build_textbook_function([0, 1, 2, 3, 4]) + "int main() { cover(0, 0, 2, 5, 8); }";
    let model = infer_model(&source_text, Language::C).unwrap();
    assert_eq!(collect_roles(&model), TEXTBOOK_ROLES);
    assert_eq!(model.board_name(), Some("board"));
    assert_eq!(model.roles.first_index(), 0);
    assert_eq!(model.first_call_line, Some(source_text.lines().count()));
    assert_eq!(model.overridden_call_line, None);
    assert!(!model.roles.is_first_call_only);
}

#[test]
fn infers_roles_of_reordered_signature() {
    let source_text =
        build_textbook_function([4, 3, 2, 1, 0]) + "int main() { cover(8, 5, 2, 0, 0); }";
    let model = infer_model(&source_text, Language::C).unwrap();
    let expected_roles = [("size", Side), ("dc", Col), ("dr", Row), ("tc", Left), ("tr", Top)];
    assert_eq!(collect_roles(&model), expected_roles);
    assert!(!model.roles.is_row_first());
}

#[test]
fn infers_roles_of_corner_based_signature() {
    let model = infer_model(CORNER_BASED_PROGRAM, Language::Python).unwrap();
    let expected_roles =
        [("x1", Top), ("y1", Left), ("x2", Bottom), ("y2", Right), ("x", Row), ("y", Col)];
    assert_eq!(collect_roles(&model), expected_roles);
    assert_eq!(model.board_name(), Some("grid"));
    assert_eq!(model.roles.first_index(), 1);
}

#[test]
fn infers_roles_without_first_call() {
    let model = infer_model(&build_textbook_function([0, 1, 2, 3, 4]), Language::C).unwrap();
    assert_eq!(collect_roles(&model), TEXTBOOK_ROLES);
    assert_eq!(model.first_call_line, None);
}

#[test]
fn rejects_program_without_recursion() {
    let error = infer_model("int main() { return 0; }", Language::C).err().unwrap();
    assert_matches!(error.kind, LoadErrorKind::NoRecursion);
}

#[test]
fn ratio_is_reached_but_not_exceeded_at_its_boundary() {
    let ratio = Ratio::new(3, 4);
    assert!(!ratio.is_reached_by(5, 8));
    assert!(ratio.is_reached_by(6, 8));
    assert!(!ratio.is_exceeded_by(6, 8));
    assert!(ratio.is_exceeded_by(7, 8));
    assert!(ratio.is_reached_by(0, 0));
    assert!(!ratio.is_exceeded_by(0, 0));
}
