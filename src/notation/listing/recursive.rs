//! Generates the listing of the recursive function from a [`Program`].

use super::syntax::ListingSyntax;
use super::{Listing, ListingLine};
use crate::notation::{GlobalName, ListingLanguage, NamingScheme, VariableRole, format_coordinate};
use crate::tiler::{
    Branch, CoordinateExpression, CoordinateVariable, LineId, MarkStatement, MarkTiming, Program,
    ProgramEdit, Quadrant, QuadrantTest,
};

impl Listing {
    /// Creates the listing of `program` in `language` with `names`.
    pub fn new(program: &Program, language: ListingLanguage, names: &NamingScheme) -> Self {
        let syntax = ListingSyntax::from_language(language);
        let mut listing = Self { lines: Vec::new(), syntax, names: names.clone() };
        listing.push_prologue(program);
        if program.marks == MarkTiming::BeforeCalls {
            for quadrant in program.order.quadrants() {
                listing.push_early_mark(program, quadrant);
            }
        }
        for quadrant in program.order.quadrants() {
            listing.push_quadrant_branch(program, quadrant);
        }
        // A closing brace is outside the body, and a final `return` is inside it.
        let end_indent = if syntax.has_braces { 0 } else { 1 };
        listing.push_line(end_indent, syntax.function_end.to_owned(), Some(LineId::End));
        listing
    }

    /// Appends the function header, the base case, and the assignments of `t` and `s`.
    fn push_prologue(&mut self, program: &Program) {
        let syntax = self.syntax;
        let parameters =
            self.names.parameter_names().map(|name| syntax.parameter.replace('@', name));
        let header = self.names.expand_template(syntax.header).replace('@', &parameters.join(", "));
        self.push_line(0, header, Some(LineId::Entry));
        if !syntax.global_declaration.is_empty() {
            self.push_line(1, self.names.expand_template(syntax.global_declaration), None);
        }
        self.push_statement(1, ProgramEdit::BaseCase(program.base_case_size));
        for (index, template) in syntax.tile_statements.iter().enumerate() {
            let line_id = if index == 0 { Some(LineId::Tile) } else { None };
            self.push_line(1, self.names.expand_template(template), line_id);
        }
    }

    /// Appends the test and the mark of `quadrant` for [`MarkTiming::BeforeCalls`]. The result of
    /// the test is stored in a flag, which later selects the call.
    fn push_early_mark(&mut self, program: &Program, quadrant: Quadrant) {
        let arm = program.get_arm(quadrant);
        let syntax = self.syntax;
        let flag = format_flag_name(quadrant);
        let test = self.format_test(arm.test);
        let declaration =
            format!("{}{flag} = {test}{}", syntax.bool_declaration, syntax.statement_terminator);
        self.push_line(1, declaration, Some(LineId::Test(quadrant)));
        self.push_if_header(&format!("{}{flag}", syntax.not_operator), None);
        self.push_statement(2, ProgramEdit::Mark(quadrant, arm.mark));
        self.push_closing_brace();
    }

    /// Appends the `if` statement that makes the recursive call for `quadrant`.
    fn push_quadrant_branch(&mut self, program: &Program, quadrant: Quadrant) {
        let arm = program.get_arm(quadrant);
        let build_call =
            |branch: Branch| ProgramEdit::Call(quadrant, branch, arm.get_call_arguments(branch));
        match program.marks {
            MarkTiming::Textbook => {
                self.push_if_header(&self.format_test(arm.test), Some(LineId::Test(quadrant)))
            }
            MarkTiming::BeforeCalls => self.push_if_header(&format_flag_name(quadrant), None),
        }
        self.push_statement(2, build_call(Branch::Then));
        let else_header = if self.syntax.has_braces { "} else {" } else { "else:" };
        self.push_line(1, else_header.to_owned(), None);
        if program.marks == MarkTiming::Textbook {
            self.push_statement(2, ProgramEdit::Mark(quadrant, arm.mark));
        }
        self.push_statement(2, build_call(Branch::Else));
        self.push_closing_brace();
    }

    fn push_line(&mut self, indent: usize, text: String, line_id: Option<LineId>) {
        self.lines.push(ListingLine { indent, text, line_id });
    }

    fn push_statement(&mut self, indent: usize, statement: ProgramEdit) {
        self.push_line(indent, self.format_statement(statement), Some(statement.line_id()));
    }

    fn push_if_header(&mut self, condition: &str, line_id: Option<LineId>) {
        self.push_line(1, self.syntax.if_header.replace('@', condition), line_id);
    }

    fn push_closing_brace(&mut self) {
        if self.syntax.has_braces {
            self.push_line(1, "}".to_owned(), None);
        }
    }

    /// Returns the source text of `statement`. For a test, that is only the condition.
    pub(super) fn format_statement(&self, statement: ProgramEdit) -> String {
        match statement {
            ProgramEdit::BaseCase(None) | ProgramEdit::Mark(_, None) => {
                self.syntax.empty_statement.to_owned()
            }
            ProgramEdit::BaseCase(Some(size)) => {
                self.syntax.base_case.replace('@', &self.format_base_condition(size))
            }
            ProgramEdit::Test(_, test) => self.format_test(test),
            ProgramEdit::Mark(_, Some(mark)) => self.format_mark(mark),
            ProgramEdit::Call(_, _, arguments) => format!(
                "{}{}({}){}",
                self.syntax.receiver_prefix,
                self.names.global_name(GlobalName::Cover),
                self.format_call_arguments(arguments).join(", "),
                self.syntax.statement_terminator
            ),
        }
    }

    /// Returns the condition of a base case at `size`, such as `size == 1`.
    pub(super) fn format_base_condition(&self, size: i64) -> String {
        format!("{} == {size}", self.names.variable_name(VariableRole::Size))
    }

    fn format_test(&self, test: QuadrantTest) -> String {
        let [tr, tc, dr, dc] =
            CoordinateVariable::ALL.map(|variable| self.names.coordinate_name(variable));
        let s = self.names.variable_name(VariableRole::S);
        let row_operator = test.row_relation.symbol();
        let column_operator = test.column_relation.symbol();
        let and_operator = self.syntax.and_operator;
        format!("{dr} {row_operator} {tr}+{s} {and_operator} {dc} {column_operator} {tc}+{s}")
    }

    fn format_mark(&self, mark: MarkStatement) -> String {
        let [row, col] =
            mark.coordinates.map(|expression| format_coordinate(expression, &self.names));
        let value = if mark.has_shared_counter {
            format!("{}{}", self.syntax.receiver_prefix, self.names.global_name(GlobalName::Tile))
        } else {
            self.names.variable_name(VariableRole::T).to_owned()
        };
        self.format_cell_write(&row, &col, &value)
    }

    /// Returns the statement `board[row][col] = value`.
    pub(super) fn format_cell_write(&self, row: &str, col: &str, value: &str) -> String {
        let receiver = self.syntax.receiver_prefix;
        let board = self.names.global_name(GlobalName::Board);
        let terminator = self.syntax.statement_terminator;
        format!("{receiver}{board}[{row}][{col}] = {value}{terminator}")
    }

    /// Returns the text of `coordinates` and of the size `s`, in the naming scheme's order.
    pub(super) fn format_call_arguments(
        &self,
        coordinates: [CoordinateExpression; 4],
    ) -> [String; 5] {
        let [tr, tc, dr, dc] =
            coordinates.map(|expression| format_coordinate(expression, &self.names));
        let size = self.names.variable_name(VariableRole::S).to_owned();
        self.names.reorder_arguments([tr, tc, dr, dc, size])
    }
}

/// Returns the name of the local that stores the test result of `quadrant`, such as `in_tl`.
fn format_flag_name(quadrant: Quadrant) -> String {
    format!("in_{}", quadrant.abbreviation())
}
