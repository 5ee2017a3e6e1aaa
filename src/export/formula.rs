//! Spreadsheet formulas that can be moved to another row.

/// Columns are numbered with the letters `A` to `Z`.
const LETTER_COUNT: usize = 26;

/// Returns the letters of the column at `index`, such as `A` for 0 and `AA` for 26.
pub(super) fn format_column(index: usize) -> String {
    let mut letters = String::new();
    if index >= LETTER_COUNT {
        letters = format_column(index / LETTER_COUNT - 1);
    }
    letters.push(char::from(b'A' + (index % LETTER_COUNT) as u8));
    letters
}

/// Splits `formula` at the `row_number` of each cell reference. Returns `None` unless it has only
/// numbers, operators, functions, and references to the first `column_count` cells of that row.
pub(super) fn split_formula(
    formula: &str,
    row_number: u32,
    column_count: usize,
) -> Option<Vec<String>> {
    let is_operator = |character: char| "+-*/^%(),:<>= ".contains(character);
    let row_digits = row_number.to_string();
    let mut parts: Vec<String> = Vec::new();
    let mut part = String::new();
    for segment in formula.split_inclusive(is_operator) {
        let token = segment.trim_end_matches(is_operator);
        let operator = &segment[token.len()..];
        let is_function = operator == "(" && token.chars().all(char::is_alphanumeric);
        let is_number = operator != ":" && token.parse::<f64>().is_ok();
        if token.is_empty() || is_function || is_number {
            part.push_str(segment);
            continue;
        }
        let column_letters = token.strip_suffix(&row_digits)?;
        if !(0..column_count).any(|index| format_column(index) == column_letters.trim_matches('$'))
        {
            return None;
        }
        parts.push(part + column_letters);
        part = operator.to_owned();
    }
    parts.push(part);
    Some(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn split_formula_accepts_only_same_row_references() {
        let parts = split_formula("MIN(SUM($F2:AB2)*0.2, 2)", 2, 30).unwrap();
        assert_eq!(parts.join("7"), "MIN(SUM($F7:AB7)*0.2, 2)");
        for formula in ["F12", "F3", "K2", "Files!F2", "SUM(F:F)", "SUM(2:2)", "bonus"] {
            assert_eq!(split_formula(formula, 2, 8), None, "{formula}");
        }
    }
}
