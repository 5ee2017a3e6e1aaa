//! Converts a retyped line of the listing to a [`ProgramEdit`], for the `edit` command.
//!
//! The line number already identifies the statement, so the name of the function or the array, and
//! any comment after the statement, are ignored.

use super::Listing;
use super::parser::{
    normalize_line, parse_call, parse_if_condition, parse_subscripts, split_top_level_commas,
};
use crate::i18n::{Message, msg};
use crate::notation::{GlobalName, VariableRole, parse_coordinate};
use crate::tiler::{
    CoordinateExpression, CoordinateVariable, LineId, MarkStatement, ProgramEdit, QuadrantTest,
    Relation,
};

/// The texts that delete the base case or a mark statement.
const DELETION_KEYWORDS: [&str; 4] = ["pass", "none", "delete", "/* ... */"];

impl Listing {
    /// Returns the id of the line at `line_number`, or an error if that line cannot be edited.
    pub fn find_editable_line(&self, line_number: usize) -> Result<LineId, Message> {
        let Some(line) = self.get_line(line_number) else {
            return Err(msg!("no-such-line", line = line_number, last = self.lines.len()));
        };
        match line.line_id {
            Some(line_id) if line_id == LineId::BaseCase || line_id.quadrant().is_some() => {
                Ok(line_id)
            }
            _ => Err(msg!("line-not-editable", line = line_number)),
        }
    }

    /// Parses `text` as the new content of the line at `line_number`.
    pub fn parse_line(&self, line_number: usize, text: &str) -> Result<ProgramEdit, Message> {
        let line_id = self.find_editable_line(line_number)?;
        let line = normalize_line(text).to_ascii_lowercase();
        let is_deletion = DELETION_KEYWORDS.contains(&line.as_str());
        match line_id {
            LineId::BaseCase if is_deletion => Ok(ProgramEdit::BaseCase(None)),
            LineId::BaseCase => match self.parse_base_case_size(&line) {
                Some(size @ 0..=2) => Ok(ProgramEdit::BaseCase(Some(size))),
                _ => Err(msg!("invalid-base-case")),
            },
            LineId::Test(quadrant) if let Some(test) = self.parse_test(&line) => {
                Ok(ProgramEdit::Test(quadrant, test))
            }
            LineId::Mark(quadrant) if is_deletion => Ok(ProgramEdit::Mark(quadrant, None)),
            LineId::Mark(quadrant) => {
                Ok(ProgramEdit::Mark(quadrant, Some(self.parse_mark(&line, line_id)?)))
            }
            LineId::Call(quadrant, branch) => {
                Ok(ProgramEdit::Call(quadrant, branch, self.parse_call_arguments(&line, line_id)?))
            }
            _ => Err(self.build_syntax_error(line_id)),
        }
    }

    /// Returns the error for an invalid replacement of `line_id`, which shows the current text.
    fn build_syntax_error(&self, line_id: LineId) -> Message {
        let line_number = self.find_line_number(line_id);
        msg!("line-parse-failed", line = line_number, text = self.find_line_text(line_id))
    }

    /// Returns the integer after `==` in `line`.
    fn parse_base_case_size(&self, line: &str) -> Option<i64> {
        let (_, operand) = parse_if_condition(line, &self.names).split_once("==")?;
        extract_ascii_word(operand).parse().ok()
    }

    /// Parses `line` as a row comparison and a column comparison, joined by `and` or `&&`.
    fn parse_test(&self, line: &str) -> Option<QuadrantTest> {
        use CoordinateVariable::{Dc, Dr, Tc, Tr};
        let condition = parse_if_condition(line, &self.names)
            .replace(['(', ')', '{', ':'], " ")
            .replace(" and ", "&&");
        let (row_comparison, column_comparison) = condition.split_once("&&")?;
        Some(QuadrantTest {
            row_relation: self.parse_comparison(row_comparison, Dr, Tr)?,
            column_relation: self.parse_comparison(column_comparison, Dc, Tc)?,
        })
    }

    /// Returns the operator of `text` if it compares the variable `special` with `origin + s`.
    fn parse_comparison(
        &self,
        text: &str,
        special: CoordinateVariable,
        origin: CoordinateVariable,
    ) -> Option<Relation> {
        // The search is in reverse, so that `<=` and `>=` are tried before their prefixes.
        let relation =
            Relation::ORDERINGS.into_iter().rfind(|relation| text.contains(relation.symbol()))?;
        let (left, right) = text.split_once(relation.symbol())?;
        // Only the last word is parsed, because the line may start with `in_tl =` or `else if`.
        let left_name = left.trim().rsplit([' ', '=']).next()?;
        let left_operand = self.names.find_role(left_name)?.to_coordinate_variable()?;
        let right_operand = parse_coordinate(right, &self.names).ok()?;
        if left_operand == special && right_operand == CoordinateExpression::plus_half_size(origin)
        {
            Some(relation)
        } else {
            None
        }
    }

    /// Parses `line`, the replacement of `line_id`, as a write of `t` or of the counter to a cell.
    fn parse_mark(&self, line: &str, line_id: LineId) -> Result<MarkStatement, Message> {
        let subscripts = parse_subscripts(line).map_or_default(|syntax| syntax.subscripts);
        let [row, col] = subscripts[..] else {
            return Err(self.build_syntax_error(line_id));
        };
        // The value may be qualified, as in `self.tile`.
        let value = extract_ascii_word(line.rsplit(['=', '.']).next().unwrap_or_default());
        let has_shared_counter = match self.names.find_role(value) {
            Some(VariableRole::T) => false,
            None if self.names.matches_global_name(GlobalName::Tile, value) => true,
            _ => return Err(self.build_syntax_error(line_id)),
        };
        let coordinates =
            [parse_coordinate(row, &self.names)?, parse_coordinate(col, &self.names)?];
        Ok(MarkStatement { coordinates, has_shared_counter })
    }

    /// Parses `line`, the replacement of `line_id`, as a call, and returns its `tr, tc, dr, dc`.
    fn parse_call_arguments(
        &self,
        line: &str,
        line_id: LineId,
    ) -> Result<[CoordinateExpression; 4], Message> {
        let argument_list = parse_call(line).map_or("", |call| call.arguments);
        // No coordinate contains a parenthesis, so a nested one ends the list.
        let argument_list = argument_list.split('(').next().unwrap_or_default();
        let Ok(arguments) = <[&str; 5]>::try_from(split_top_level_commas(argument_list)) else {
            return Err(self.build_syntax_error(line_id));
        };
        let [tr, tc, dr, dc, size] = self.names.reorder_arguments(arguments);
        if self.names.find_role(size) != Some(VariableRole::S) {
            return Err(msg!("size-is-fixed"));
        }
        let [tr, tc, dr, dc] = [tr, tc, dr, dc].map(|text| parse_coordinate(text, &self.names));
        Ok([tr?, tc?, dr?, dc?])
    }
}

/// Returns the ASCII identifier or number at the start of `text`, after any whitespace.
fn extract_ascii_word(text: &str) -> &str {
    text.trim().split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::notation::{KeywordEnum, ListingLanguage, NamingScheme};
    use crate::tiler::tests::{build_seeded_config, generate_buggy_programs};

    proptest! {
        #![proptest_config(build_seeded_config(400))]

        #[test]
        fn listing_lines_round_trip_through_parser(
            program in generate_buggy_programs(),
            language_index in 0..5usize,
            preset_index in 0..4usize,
        ) {
            let (_, names) = NamingScheme::list_presets()[preset_index].clone();
            let (language, _) = ListingLanguage::KEYWORDS[language_index];
            let listing = Listing::new(&program, language, &names);
            for line in program.iter_editable_lines() {
                let line_number = listing.find_line_number(line.line_id());
                let text = listing.find_line_text(line.line_id()).split(';').next().unwrap();
                prop_assert_eq!(listing.parse_line(line_number, text), Ok(line));
            }
        }
    }
}
