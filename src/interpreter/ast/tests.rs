use std::assert_matches;

use super::mut_visit::{self, MutVisitor};
use super::visit::{self, Visitor};
use super::{
    Expression, ExpressionKind, ExpressionRole, Function, NumericType, Statement, StatementKind,
    Type,
};
use crate::interpreter::{Language, frontend};

fn parse_expression(source: &str, language: Language) -> Expression {
    frontend::parse_expression(source, "", language).expect(source).0
}

fn parse_function(source: &str, language: Language) -> Function {
    let parsed = frontend::parse_file(source, language).expect(source);
    assert_eq!(parsed.syntax_errors, [], "{source}");
    Function::clone(&parsed.unit.functions[0])
}

/// Collects the integer literals in the order of the traversal.
#[derive(Default)]
struct IntegerCollector {
    values: Vec<i64>,
}

impl Visitor<'_> for IntegerCollector {
    fn visit_expression(&mut self, expression: &Expression, _role: ExpressionRole) {
        if let ExpressionKind::Int(value) = expression.kind {
            self.values.push(value);
        }
        visit::walk_expression(self, expression);
    }
}

fn collect_integers(function: &Function) -> Vec<i64> {
    let mut collector = IntegerCollector::default();
    collector.visit_function(function);
    collector.values
}

/// Functions that together have every kind of child node. Their literals count up from 1 in
/// traversal order, and the last column is their count.
const NUMBERED_FUNCTIONS: [(Language, &str, i64); 3] = [
    (
        Language::C,
        "int f(int a = 1) {
             int b[2][3] = {4};
             if (!5) g(6); else { a = 7 + ~8; }
             for (a = 9; 10 && 11; b[12][13]++) *(a + 14) = (int) 15;
             switch (16) { case 17: g(new int[18], new int(19), &b[20], sizeof(21)); }
             Point point = {.row = 22};
             cout << 23;
             auto h = [](int c = 24) { return 25 ? 26 : 27; };
             return g(28).size;
         }",
        28,
    ),
    (
        Language::Java,
        "void f() {
             try { g(1); } catch (Exception e) { g(2); } finally { g(3); }
             for (int a : g(4)) g(5 || 6);
         }",
        6,
    ),
    (
        Language::Python,
        "def f():
    a[1] = b[2:3:4]
    while 5:
        g([6 for c in 7 if 8], key=any(9 for d in 10))
    else:
        def h(): return 11
",
        11,
    ),
];

#[test]
fn visitor_reaches_every_child_in_order() {
    for (language, source, literal_count) in NUMBERED_FUNCTIONS {
        let function = parse_function(source, language);
        assert_eq!(collect_integers(&function), Vec::from_iter(1..=literal_count), "{source}");
    }
}

#[test]
fn mut_visitor_edits_every_child_and_leaves_shared_nodes_unchanged() {
    struct IntegerNegator;

    impl MutVisitor<'_> for IntegerNegator {
        fn visit_expression(&mut self, expression: &mut Expression, _role: ExpressionRole) {
            if let ExpressionKind::Int(value) = &mut expression.kind {
                *value = -*value;
            }
            mut_visit::walk_expression(self, expression);
        }
    }

    for (language, source, literal_count) in NUMBERED_FUNCTIONS {
        let original = parse_function(source, language);
        let mut edited = original.clone();
        IntegerNegator.visit_function(&mut edited);
        let negated_values: Vec<i64> = (1..=literal_count).map(|value| -value).collect();
        assert_eq!(collect_integers(&edited), negated_values, "{source}");
        assert_eq!(collect_integers(&original), Vec::from_iter(1..=literal_count), "{source}");
    }
}

#[test]
fn visitor_reports_role_of_each_expression() {
    use ExpressionRole::{Base, Callee, Condition, Operand, Target, Value};

    #[derive(Default)]
    struct RoleCollector<'ast> {
        roles: Vec<(&'ast str, ExpressionRole)>,
    }

    impl<'ast> Visitor<'ast> for RoleCollector<'ast> {
        fn visit_expression(&mut self, expression: &'ast Expression, role: ExpressionRole) {
            if let ExpressionKind::Identifier(name) = &expression.kind {
                self.roles.push((name, role));
            }
            visit::walk_expression(self, expression);
        }
    }

    let function = parse_function("void f() { if (a) b = c(d[e], !g, -h); i; }", Language::C);
    let mut collector = RoleCollector::default();
    collector.visit_function(&function);
    let expected_roles = [
        ("a", Condition),
        ("b", Target),
        ("c", Callee),
        ("d", Base),
        ("e", Value),
        ("g", Condition),
        ("h", Operand),
        ("i", ExpressionRole::Statement),
    ];
    assert_eq!(collector.roles, expected_roles);
}

#[test]
fn override_without_walk_skips_subtree() {
    #[derive(Default)]
    struct ReturnLineCollector {
        lines: Vec<usize>,
    }

    impl Visitor<'_> for ReturnLineCollector {
        fn visit_function(&mut self, _function: &Function) {}

        fn visit_statement(&mut self, statement: &Statement) {
            if matches!(statement.kind, StatementKind::Return(_)) {
                self.lines.push(statement.span.line);
            }
            visit::walk_statement(self, statement);
        }
    }

    let source = "def f():\n    def g(): return 1\n    if g(): return 2\n    return 3\n";
    let mut collector = ReturnLineCollector::default();
    visit::walk_function(&mut collector, &parse_function(source, Language::Python));
    assert_eq!(collector.lines, [3, 4]);
}

#[test]
fn mut_visitor_can_keep_references_to_direct_children() {
    #[derive(Default)]
    struct ChildCollector<'ast> {
        children: Vec<&'ast mut Expression>,
    }

    impl<'ast> MutVisitor<'ast> for ChildCollector<'ast> {
        fn visit_expression(&mut self, expression: &'ast mut Expression, _role: ExpressionRole) {
            self.children.push(expression);
        }
    }

    let mut expression = parse_expression("a - (b + c)", Language::C);
    let mut collector = ChildCollector::default();
    mut_visit::walk_expression(&mut collector, &mut expression);
    assert_eq!(collector.children.len(), 2);
    collector.children[1].kind = ExpressionKind::Identifier("d".to_owned());
    assert_matches!(&expression.kind, ExpressionKind::Binary(_, _, right) if right.is_identifier("d"));
}

#[test]
fn root_variable_and_last_name_follow_access_chain() {
    for (source, expected_root, expected_last_name) in [
        ("a", Some("a"), Some("a")),
        ("a.b[c]", Some("a"), None),
        ("*a->b", Some("a"), Some("b")),
        ("f(a).b", None, Some("b")),
        ("a + b", None, None),
    ] {
        let expression = parse_expression(source, Language::C);
        assert_eq!(expression.find_root_variable(), expected_root, "{source}");
        assert_eq!(expression.find_last_name(), expected_last_name, "{source}");
    }
}

#[test]
fn bound_names_exclude_elements_and_fields() {
    let target = parse_expression("a, (b, c[d]), e.f", Language::Python);
    assert_eq!(target.collect_bound_names(), ["a", "b"]);
}

#[test]
fn sizeof_type_is_found_only_in_arithmetic() {
    let product = parse_expression("n * sizeof(short) + sizeof(int)", Language::C);
    assert_matches!(product.find_sizeof_type(), Some(Type::Number(NumericType::Short)));
    assert_matches!(parse_expression("f(sizeof(int))", Language::C).find_sizeof_type(), None);
}
