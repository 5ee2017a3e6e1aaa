//! Fill-in exercises: replaces expressions of the listing with blanks, and parses the answers.

use super::Listing;
use super::parser::{
    is_word_char, normalize_line, parse_call, parse_half_size, parse_if_condition,
    parse_subscripts, split_top_level_commas,
};
use crate::i18n::normalize_char;
use crate::notation::{GlobalName, VariableRole, format_coordinate};
use crate::tiler::{Branch, LineId, Program, ProgramEdit, Quadrant};

const PLACEHOLDER: &str = "____";

/// A line of the listing whose expressions can be replaced with blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BlankLine {
    /// The condition of the base case.
    Base,
    /// The value of `s`.
    Half,
    Test(Quadrant),
    Mark(Quadrant),
    Call(Quadrant, Branch),
}

/// The location and the solution of the blanks in one line.
#[derive(Default)]
pub struct ListingBlank {
    pub line_number: usize,
    /// The expressions that were removed, from left to right.
    pub expressions: Vec<String>,
}

impl Listing {
    /// Replaces the expressions of `blank` with placeholders. `program` must be the program that
    /// this listing was created from.
    pub fn insert_blank(&mut self, program: &Program, blank: BlankLine) -> ListingBlank {
        let line_id = match blank {
            BlankLine::Half => return self.insert_half_size_blank(),
            BlankLine::Base => LineId::BaseCase,
            BlankLine::Test(quadrant) => LineId::Test(quadrant),
            BlankLine::Mark(quadrant) => LineId::Mark(quadrant),
            BlankLine::Call(quadrant, branch) => LineId::Call(quadrant, branch),
        };
        let statement = program
            .iter_editable_lines()
            .find(|statement| statement.line_id() == line_id)
            .expect("the base case and every quadrant line are editable");
        let line_number = self.find_line_number(line_id);
        let expressions = self.list_expressions(statement);
        if let ProgramEdit::Mark(..) = statement {
            let text = self.format_cell_write(PLACEHOLDER, PLACEHOLDER, PLACEHOLDER);
            self.lines[line_number - 1].text = text;
        } else {
            self.replace_with_placeholder(line_number, &expressions.join(", "));
        }
        ListingBlank { line_number, expressions }
    }

    /// Returns the expressions of `statement`, from left to right.
    fn list_expressions(&self, statement: ProgramEdit) -> Vec<String> {
        match statement {
            ProgramEdit::BaseCase(size) => vec![self.format_base_condition(size.unwrap_or(1))],
            ProgramEdit::Test(..) => vec![self.format_statement(statement)],
            ProgramEdit::Mark(_, mark) => mark
                .iter()
                .flat_map(|mark| mark.coordinates)
                .map(|expression| format_coordinate(expression, &self.names))
                .chain([self.names.variable_name(VariableRole::T).to_owned()])
                .collect(),
            ProgramEdit::Call(_, _, arguments) => self.format_call_arguments(arguments).into(),
        }
    }

    /// Replaces the value that is assigned to `s` with a placeholder.
    fn insert_half_size_blank(&mut self) -> ListingBlank {
        let line_number =
            self.find_line_number(LineId::Tile) + self.syntax.tile_statements.len() - 1;
        let size = self.names.variable_name(VariableRole::Size);
        let expression = [" // 2", " / 2", "/2"]
            .map(|division| format!("{size}{division}"))
            .into_iter()
            .find(|expression| self.lines[line_number - 1].text.contains(expression))
            .unwrap_or_default();
        self.replace_with_placeholder(line_number, &expression);
        ListingBlank { line_number, expressions: vec![expression] }
    }

    /// Replaces the first occurrence of `text` in the line at `line_number` with a placeholder.
    fn replace_with_placeholder(&mut self, line_number: usize, text: &str) {
        let line = &mut self.lines[line_number - 1];
        line.text = line.text.replacen(text, PLACEHOLDER, 1);
    }

    /// Returns the expressions in `answer`, which is either the whole line of `blank` or only its
    /// expressions. A malformed answer yields a different number of them than the line has.
    pub fn parse_blank_answer(&self, blank: BlankLine, answer: &str) -> Vec<String> {
        let answer: String = answer.chars().map(normalize_char).collect();
        let line = &normalize_line(&answer.replace(self.syntax.receiver_prefix, ""));
        let expressions = match blank {
            BlankLine::Base | BlankLine::Test(_) => {
                split_top_level_commas(parse_if_condition(line, &self.names))
            }
            BlankLine::Half => {
                split_top_level_commas(parse_half_size(line, &self.names).unwrap_or(line))
            }
            BlankLine::Mark(_) => return self.parse_mark_answer(line),
            BlankLine::Call(..) => self.parse_call_answer(line),
        };
        expressions.into_iter().map(str::to_owned).collect()
    }

    /// Returns the row, the column and the value in `board[r][c] = t`, `(r, c), t` or `r, c, t`.
    fn parse_mark_answer(&self, line: &str) -> Vec<String> {
        let expression_list = if let Some(syntax) = parse_subscripts(line)
            && (syntax.array.is_empty()
                || self.names.matches_global_name(GlobalName::Board, syntax.array))
        {
            let subscripts = syntax.subscripts.join(",");
            match syntax.suffix {
                _ if !syntax.is_contiguous => return Vec::new(),
                None => subscripts,
                Some(suffix) if let Some(value) = suffix.strip_prefix('=') => {
                    format!("{subscripts},{value}")
                }
                Some(_) => return Vec::new(),
            }
        } else if let [cell, value] = split_top_level_commas(line)[..]
            && let Some(coordinates) = cell.strip_circumfix('(', ')')
        {
            format!("{coordinates},{value}")
        } else {
            line.to_owned()
        };
        split_expression_list(&expression_list).into_iter().map(str::to_owned).collect()
    }

    /// Returns the arguments in `line`, which is a call or a list of arguments.
    fn parse_call_answer<'a>(&self, line: &'a str) -> Vec<&'a str> {
        // The function may have any name, because textbooks differ.
        let argument_list = match parse_call(line) {
            Some(call) if call.callee.chars().all(is_word_char) && call.suffix == Some("") => {
                call.arguments
            }
            _ => line,
        };
        let mut arguments = split_expression_list(argument_list);
        // An argument may be written as `name=value`, as the call stack displays it.
        for (argument, parameter_name) in arguments.iter_mut().zip(self.names.parameter_names()) {
            if let Some((name, value)) = argument.split_once('=')
                && name.trim_end() == parameter_name
            {
                *argument = value.trim();
            }
        }
        arguments
    }
}

/// Splits `list` at its top-level commas or, if it has none, at whitespace.
fn split_expression_list(list: &str) -> Vec<&str> {
    let expressions = split_top_level_commas(list);
    if expressions.len() > 1 { expressions } else { list.split_whitespace().collect() }
}
