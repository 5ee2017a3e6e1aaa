//! Enumerates the mutations of the code that a program's recursion executes.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::mutations::{Mutation, MutationKind, TextEdit};
use super::syntax::{
    get_body, get_function_name, has_kind_prefix, is_binary_operation, is_block, list_children,
    list_subtree, match_cell_access, match_subscript, parse_source,
};

/// Each comparison operator, with the operators that are written by mistake for it.
const COMPARISON_REPLACEMENTS: [(&str, &[&str]); 6] = [
    ("<", &["<=", ">", ">="]),
    ("<=", &["<", ">="]),
    (">", &[">=", "<"]),
    (">=", &[">", "<", "<="]),
    ("==", &["!=", "=", ">=", "<"]),
    ("!=", &["=="]),
];
const OPPOSITE_OPERATORS: [(&str, &str); 7] =
    [("+", "-"), ("*", "/"), ("&&", "||"), ("and", "or"), ("<<", ">>"), ("++", "--"), ("+=", "-=")];

/// Returns every mutation of the recursive function of `source` and of the functions that it calls.
pub fn find_mutations(source: &str, extension: &str) -> Vec<Mutation> {
    let tree = parse_source(source, extension);
    let nodes = list_subtree(tree.root_node());
    let functions: Vec<(Node, &str)> = nodes
        .iter()
        .filter(|node| node.kind() != "lambda_expression")
        .filter_map(|&node| Some((node, get_function_name(node, source)?)))
        .collect();
    let has_call = |caller: Node, callee_name: &str| {
        source[get_body(caller).byte_range()].contains(&format!("{callee_name}("))
    };
    let &(recursive_function, _) =
        functions.iter().find(|(node, name)| has_call(*node, name)).unwrap();

    let mut finder = MutationFinder {
        source,
        extension,
        mutations: Vec::new(),
        equivalent_edits: BTreeMap::new(),
    };
    for &(function, name) in &functions {
        if has_call(recursive_function, name) {
            finder.visit_function(function);
        }
    }
    for statement in list_children(get_body(recursive_function)) {
        if extension == "py" {
            finder.add_python_global(statement);
        } else {
            finder.add_hoisted_declaration(recursive_function, statement);
        }
    }
    for node in nodes {
        if node.kind() == "list_comprehension" {
            finder.add_aliased_rows(node);
        }
    }
    finder.into_mutations()
}

/// Returns whether `node` is a whole argument, index, comparison operand or assigned value.
fn is_whole_value(node: Node) -> bool {
    let parent = node.parent().unwrap();
    let is_field = |field_name| parent.child_by_field_name(field_name) == Some(node);
    let is_compared = is_binary_operation(parent)
        && COMPARISON_REPLACEMENTS
            .iter()
            .any(|(operator, _)| parent.child(1).unwrap().kind() == *operator);
    let is_list_item = has_kind_prefix(
        parent,
        &["argument_list", "subscript_argument_list", "tuple", "expression_list"],
    ) && !has_kind_prefix(parent, &["tuple_pattern"]);
    let is_index = match_subscript(parent).is_some_and(|subscript| subscript.index == node);
    let is_assigned = has_kind_prefix(parent, &["assignment"]) && is_field("right");
    let is_initializer =
        has_kind_prefix(parent, &["init_declarator", "variable_declarator"]) && is_field("value");
    is_compared || is_list_item || is_index || is_assigned || is_initializer
}

fn is_variable_read(node: Node) -> bool {
    if node.kind() != "identifier" {
        return false;
    }
    let parent = node.parent().unwrap();
    is_whole_value(node)
        || is_binary_operation(parent)
        || has_kind_prefix(parent, &["update_", "unary_", "not_", "conditional_", "ternary_"])
}

/// Replacements with equal keys are the same mistake at different sites.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ReplacementKey<'a> {
    kind: MutationKind,
    context: &'a str,
    old_text: &'a str,
    new_text: String,
}

struct MutationFinder<'a> {
    source: &'a str,
    extension: &'a str,
    mutations: Vec<Mutation>,
    equivalent_edits: BTreeMap<ReplacementKey<'a>, Vec<TextEdit>>,
}

impl<'a> MutationFinder<'a> {
    fn get_text(&self, node: Node) -> &'a str {
        &self.source[node.byte_range()]
    }

    /// Returns the byte offset of the line on which `node` starts.
    fn get_line_start(&self, node: Node) -> usize {
        self.source[..node.start_byte()].rfind('\n').map_or(0, |offset| offset + 1)
    }

    /// Returns the leading whitespace of the line on which `node` starts.
    fn get_indentation(&self, node: Node) -> &'a str {
        let line = &self.source[self.get_line_start(node)..];
        &line[..line.len() - line.trim_start().len()]
    }

    /// Returns the edit that deletes `node`, and its lines if they contain nothing else.
    fn create_deletion(&self, node: Node) -> TextEdit {
        let line_start = self.get_line_start(node);
        let fills_lines = self.source[line_start..node.start_byte()].trim().is_empty()
            && self.source[node.end_byte()..].starts_with('\n');
        let range = if fills_lines { line_start..node.end_byte() + 1 } else { node.byte_range() };
        TextEdit::new(range, "")
    }

    /// Returns the edit that inserts `code` as a line above `node`.
    fn create_line_insertion(&self, node: Node, code: &str) -> TextEdit {
        let line_start = self.get_line_start(node);
        TextEdit::new(line_start..line_start, format!("{}{code}\n", self.get_indentation(node)))
    }

    fn add_mutation(&mut self, kind: MutationKind, edits: Vec<TextEdit>) {
        self.mutations.push(Mutation { kind, edits });
    }

    /// Adds the replacement of `node` by `new_text`, which may also become part of a multi-site
    /// mutation.
    fn add_replacement(&mut self, kind: MutationKind, node: Node<'a>, new_text: impl Into<String>) {
        let parent = node.parent().unwrap();
        let context = match kind {
            MutationKind::Comparison => "",
            _ if is_binary_operation(parent) => self.get_text(parent),
            _ => parent.kind(),
        };
        let edit = TextEdit::new(node.byte_range(), new_text);
        let key = ReplacementKey {
            kind,
            context,
            old_text: self.get_text(node),
            new_text: edit.new_text.clone(),
        };
        self.equivalent_edits.entry(key).or_default().push(edit.clone());
        self.add_mutation(kind, vec![edit]);
    }

    fn add_swap(&mut self, first: Node, second: Node) {
        let first_text = self.get_text(first);
        let second_text = self.get_text(second);
        if first_text != second_text {
            let edits = vec![
                TextEdit::new(first.byte_range(), second_text),
                TextEdit::new(second.byte_range(), first_text),
            ];
            self.add_mutation(MutationKind::SwappedOperands, edits);
        }
    }

    fn visit_function(&mut self, function: Node<'a>) {
        let mut nodes = list_subtree(get_body(function));
        nodes.retain(|&node| {
            !self.source[self.get_line_start(node)..].trim_start().starts_with("print")
        });
        let variables: BTreeSet<&str> = nodes
            .iter()
            .filter(|&&node| is_variable_read(node))
            .map(|&node| self.get_text(node))
            .collect();
        for node in nodes {
            let parent = node.parent().unwrap();
            if node.is_named() {
                self.visit_expression(node, &variables);
                self.visit_statement(node);
            } else if is_binary_operation(parent)
                || has_kind_prefix(parent, &["update_", "augmented_", "unary_", "not_"])
            {
                self.visit_operator(node);
            }
            let is_control_body =
                has_kind_prefix(parent, &["if_statement", "else_", "elif_", "for_statement"])
                    && (is_block(node) || node.kind().ends_with("_statement"))
                    && node.prev_sibling().is_some_and(|sibling| sibling.kind() != "(");
            if is_control_body && self.extension == "py" {
                self.visit_indented_body(node);
            } else if is_control_body {
                self.visit_braced_body(node);
            }
        }
    }

    fn visit_operator(&mut self, node: Node<'a>) {
        let operator = node.kind();
        for (comparison, replacements) in COMPARISON_REPLACEMENTS {
            if operator == comparison {
                for &replacement in replacements {
                    self.add_replacement(MutationKind::Comparison, node, replacement);
                }
            }
        }
        for (first, second) in OPPOSITE_OPERATORS {
            if operator == first {
                self.add_replacement(MutationKind::Operator, node, second);
            } else if operator == second {
                self.add_replacement(MutationKind::Operator, node, first);
            }
        }
        match operator {
            "!" | "not" => self.add_replacement(MutationKind::Operator, node, ""),
            "//" => self.add_replacement(MutationKind::TrueDivision, node, "/"),
            _ => {}
        }
    }

    /// Adds the mutations of `node`. `variables` are the names that its function reads.
    fn visit_expression(&mut self, node: Node<'a>, variables: &BTreeSet<&str>) {
        let text = self.get_text(node);
        let children = list_children(node);
        if is_variable_read(node) {
            for &variable in variables.iter().filter(|&&variable| variable != text) {
                self.add_replacement(MutationKind::Variable, node, variable);
            }
        }
        if let Ok(number) = text.parse::<u32>() {
            self.add_replacement(MutationKind::Number, node, (number + 1).to_string());
            if number > 0 {
                self.add_replacement(MutationKind::Number, node, (number - 1).to_string());
            }
        }
        let operator = if is_binary_operation(node) { node.child(1).unwrap().kind() } else { "" };
        if ["+", "-"].contains(&operator) {
            self.add_replacement(MutationKind::DroppedTerm, node, self.get_text(children[0]));
        }
        if self.extension == "py" && operator == ">>" {
            let division = format!("{} / 2", self.get_text(children[0]));
            self.add_replacement(MutationKind::TrueDivision, node, division);
        }
        let is_numeric = node.kind() == "identifier" || ["+", "-", "/", "//"].contains(&operator);
        if is_numeric && is_whole_value(node) && !text.ends_with(" 1") {
            self.add_replacement(MutationKind::AddedOffset, node, format!("{text} + 1"));
            self.add_replacement(MutationKind::AddedOffset, node, format!("{text} - 1"));
        }
        if has_kind_prefix(node, &["argument_list", "tuple"]) {
            for pair in children.windows(2) {
                self.add_swap(pair[0], pair[1]);
            }
        }
        if let Some(cell) = match_cell_access(node) {
            self.add_swap(cell.row, cell.col);
        }
    }

    fn visit_statement(&mut self, node: Node) {
        if !is_block(node.parent().unwrap()) {
            return;
        }
        let is_short_if = has_kind_prefix(node, &["if_statement"])
            && node.child_by_field_name("alternative").is_none()
            && node.end_position().row <= node.start_position().row + 2;
        let is_expression = has_kind_prefix(node, &["expression_statement"]);
        let is_keyword_statement =
            has_kind_prefix(node, &["return_", "break_", "continue_", "global_", "nonlocal_"]);
        if is_expression || is_short_if || is_keyword_statement {
            self.add_mutation(MutationKind::DeletedStatement, vec![self.create_deletion(node)]);
        }
        if is_expression {
            let duplicated =
                format!("{0}\n{1}{0}", self.get_text(node), self.get_indentation(node));
            let edit = TextEdit::new(node.byte_range(), duplicated);
            self.add_mutation(MutationKind::DuplicatedStatement, vec![edit]);
        }
    }

    /// Adds the mutations that change the extent of `body`, which belongs to an `if`, an `else` or
    /// a loop in C, C++ or Java.
    fn visit_braced_body(&mut self, body: Node) {
        let header_end = body.prev_sibling().unwrap().end_byte();
        self.add_mutation(
            MutationKind::StraySemicolon,
            vec![TextEdit::new(header_end..header_end, ";")],
        );
        if is_block(body) && list_children(body).len() > 1 {
            let opening_brace = body.child(0).unwrap();
            let closing_brace = body.children(&mut body.walk()).last().unwrap();
            let edits =
                vec![self.create_deletion(opening_brace), self.create_deletion(closing_brace)];
            self.add_mutation(MutationKind::MissingBraces, edits);
        }
    }

    /// Adds the mutations that move the last statement out of the Python block `body`, or the
    /// following statement into it.
    fn visit_indented_body(&mut self, body: Node) {
        let mut compound_statement = body.parent().unwrap();
        if has_kind_prefix(compound_statement, &["else_", "elif_"]) {
            compound_statement = compound_statement.parent().unwrap();
        }
        if compound_statement.end_byte() != body.end_byte() {
            return;
        }
        let statements = list_children(body);
        let last_statement = *statements.last().unwrap();
        if statements.len() > 1 {
            self.add_reindentation(last_statement, self.get_indentation(compound_statement));
        }
        if let Some(next_statement) = compound_statement.next_named_sibling() {
            self.add_reindentation(next_statement, self.get_indentation(last_statement));
        }
    }

    /// Adds the mutation that gives `statement` the `indentation`, if it is one line of code.
    fn add_reindentation(&mut self, statement: Node, indentation: &str) {
        if statement.start_position().row == statement.end_position().row && !statement.is_extra() {
            let range = self.get_line_start(statement)..statement.start_byte();
            self.add_mutation(MutationKind::Indentation, vec![TextEdit::new(range, indentation)]);
        }
    }

    /// Adds the mutation that declares the target of `statement` global, if it is an assignment.
    fn add_python_global(&mut self, statement: Node) {
        if let Some(assignment) = statement.child(0)
            && has_kind_prefix(assignment, &["assignment"])
            && let Some(target) = assignment.child_by_field_name("left")
        {
            let name = self.get_text(target);
            let first_statement = list_children(statement.parent().unwrap())[0];
            let declaration =
                self.create_line_insertion(first_statement, &format!("global {name}"));
            // This edit changes nothing, but makes the assignment's line count as part of the bug.
            let marker = TextEdit::new(target.byte_range(), name);
            self.add_mutation(MutationKind::SharedVariable, vec![declaration, marker]);
        }
    }

    /// Adds the mutation that moves the variables that `statement` declares out of `function`.
    fn add_hoisted_declaration(&mut self, function: Node, statement: Node) {
        if !has_kind_prefix(statement, &["declaration", "local_variable_declaration"]) {
            return;
        }
        let declarators: Vec<&str> = statement
            .children_by_field_name("declarator", &mut statement.walk())
            .map(|declarator| self.get_text(declarator))
            .collect();
        let names: Vec<&str> = declarators
            .iter()
            .map(|declarator| declarator.split('=').next().unwrap().trim())
            .collect();
        let modifier = if self.extension == "java" { "static " } else { "" };
        let type_name = self.get_text(statement.child_by_field_name("type").unwrap());
        let declaration = format!("{modifier}{type_name} {};", names.join(", "));
        let local_edit = if declarators[0].contains('=') {
            TextEdit::new(statement.byte_range(), declarators.join("; ") + ";")
        } else {
            self.create_deletion(statement)
        };
        let edits = vec![self.create_line_insertion(function, &declaration), local_edit];
        self.add_mutation(MutationKind::SharedVariable, edits);
    }

    /// Adds the mutation from `[row for _ in range(n)]` to `[row] * n`.
    fn add_aliased_rows(&mut self, comprehension: Node) {
        let [row, for_clause] = list_children(comprehension)[..] else { return };
        if self.get_text(row).starts_with('[')
            && let Some((_, row_count)) = self.get_text(for_clause).split_once("range(")
        {
            let new_text =
                format!("[{}] * {}", self.get_text(row), row_count.trim_end_matches(')'));
            let edit = TextEdit::new(comprehension.byte_range(), new_text);
            self.add_mutation(MutationKind::AliasedRows, vec![edit]);
        }
    }

    /// Returns the mutations found, followed by one for each replacement that spans several lines.
    fn into_mutations(mut self) -> Vec<Mutation> {
        for edits in self.equivalent_edits.into_values() {
            let span = edits[0].range.start..edits.last().unwrap().range.start;
            if self.source[span].contains('\n') {
                self.mutations.push(Mutation { kind: MutationKind::MultiSite, edits });
            }
        }
        self.mutations
    }
}
