use std::assert_matches;

use super::{parse_expression, parse_file, tokenize};
use crate::interpreter::Language;
use crate::interpreter::ast::visit::{self, Visitor};
use crate::interpreter::ast::{
    BindingMode, CONSTRUCTOR_NAME, Expression, ExpressionKind, ExpressionRole, NumericType,
    Statement, StatementKind, TranslationUnit, Type,
};
use crate::interpreter::error::LoadErrorKind;
use crate::interpreter::error::SourceLimit;
use crate::interpreter::limits::MAX_NESTING_DEPTH;

/// Formats a tree as an S-expression of variant names, operators, identifiers and integers.
#[derive(Default)]
struct ShapePrinter {
    output: String,
}

impl ShapePrinter {
    /// Appends `(label ...)`, with the output of `visit_children` in place of the dots.
    fn print_node(&mut self, label: &str, visit_children: impl FnOnce(&mut Self)) {
        self.output += &format!(" ({label}");
        visit_children(self);
        self.output.push(')');
    }
}

impl Visitor<'_> for ShapePrinter {
    fn visit_statement(&mut self, statement: &Statement) {
        if matches!(statement.kind, StatementKind::Expression(_)) {
            visit::walk_statement(self, statement);
        } else {
            let label = get_variant_name(&statement.kind);
            self.print_node(&label, |printer| visit::walk_statement(printer, statement));
        }
    }

    fn visit_expression(&mut self, expression: &Expression, _role: ExpressionRole) {
        let label = match &expression.kind {
            ExpressionKind::Int(value) => {
                self.output += &format!(" {value}");
                return;
            }
            ExpressionKind::Identifier(name) => {
                self.output += &format!(" {name}");
                return;
            }
            ExpressionKind::Unary(operator, _) => get_variant_name(operator),
            ExpressionKind::Binary(operator, ..) => get_variant_name(operator),
            ExpressionKind::CollectionLiteral(kind, _) => get_variant_name(kind),
            ExpressionKind::Field(_, name) => format!(".{name}"),
            kind => get_variant_name(kind),
        };
        self.print_node(&label, |printer| visit::walk_expression(printer, expression));
    }
}

fn get_variant_name(variant: &impl std::fmt::Debug) -> String {
    format!("{variant:?}").chars().take_while(char::is_ascii_alphanumeric).collect()
}

fn parse_unit(source: &str, language: Language) -> TranslationUnit {
    let parsed = parse_file(source, language).expect(source);
    assert_eq!(parsed.syntax_errors, [], "{source}");
    parsed.unit
}

fn format_expression_shape(source: &str, file_source: &str, language: Language) -> String {
    let (expression, _) = parse_expression(source, file_source, language).expect(source);
    let mut printer = ShapePrinter::default();
    printer.visit_expression(&expression, ExpressionRole::Value);
    printer.output.trim_start().to_owned()
}

/// Returns the shape of the body of the first function in `source`.
fn format_body_shape(source: &str, language: Language) -> String {
    let mut printer = ShapePrinter::default();
    printer.visit_block(&parse_unit(source, language).functions[0].body);
    printer.output.trim_start().to_owned()
}

#[test]
fn c_expressions_lower_to_expected_shape() {
    for (source, expected_shape) in [
        ("a + b * 0x10 % 'a'", "(Add a (Remainder (Multiply b 16) 97))"),
        ("a[i] = p->x++", "(Assign (Index a (Sequence i)) (Increment (.x (Deref p))))"),
        ("(size) - 1", "(Subtract size 1)"),
        ("(int) -x", "(Cast (Negate x))"),
        ("a < b && c > d", "(And (Less a b) (Greater c d))"),
        ("std::max<int>(1'000, 010)", "(Call max 1000 8)"),
        ("new int*[n]", "(NewArray n)"),
        ("cout << a << b", "(Opaque a b)"),
        ("cin >> a", "(Sequence (Assign a (Opaque)) (Bool))"),
    ] {
        assert_eq!(format_expression_shape(source, "", Language::C), expected_shape, "{source}");
    }
}

#[test]
fn java_expressions_lower_to_expected_shape() {
    for (source, expected_shape) in [
        ("a[i] >>> 1L", "(UnsignedShiftRight (Index a i) 1)"),
        ("Math.abs(this.x)", "(Call (.abs Math) (.x this))"),
        ("new int[n][]", "(NewArray n)"),
        ("new int[] {1, 2}", "(InitializerList 1 2)"),
        ("new ArrayList<>(10)", "(Construct)"),
        ("x -> x / 2", "(Lambda (Return (Divide x 2)))"),
    ] {
        assert_eq!(format_expression_shape(source, "", Language::Java), expected_shape, "{source}");
    }
}

#[test]
fn python_expressions_lower_to_expected_shape() {
    for (source, expected_shape) in [
        ("a / b % c", "(Modulo (TrueDivide a b) c)"),
        ("a ^ b & c", "(BitXor a (BitAnd b c))"),
        ("a <= b < c", "(And (LessOrEqual a b) (Less b c))"),
        ("a < f() < c", "(Unsupported)"),
        ("a not in b", "(Not (In a b))"),
        ("a if b else c", "(Conditional b a c)"),
        ("a[i, j][1:]", "(Slice (Index a (Tuple i j)) 1)"),
        ("{k: 0 for k in a if k}", "(Comprehension k 0 k a k)"),
        ("all(x for x in a)", "(Quantifier x x a)"),
    ] {
        let shape = format_expression_shape(source, "", Language::Python);
        assert_eq!(shape, expected_shape, "{source}");
    }
}

#[test]
fn expression_uses_macros_and_python_version_of_file() {
    assert_eq!(format_expression_shape("N;", "#define N 8\nint a;", Language::C), "8");
    assert_eq!(
        format_expression_shape("a / b", "print a", Language::Python),
        "(Python2Divide a b)"
    );
}

#[test]
fn statements_lower_to_expected_shape() {
    for (language, source, expected_shape) in [
        (
            Language::C,
            "void f() { for (int i = 0; i < n; i++) g(i); }",
            "(Block (Block (Declaration 0) (Loop (Less i n) (Increment i) (Call g i))))",
        ),
        (Language::C, "void f() { vector<int> row(n); }", "(Block (Declaration (Construct n)))"),
        (
            Language::Java,
            "void f() { switch (a) { case 1, 2 -> g(); default -> h(); } }",
            "(Block (Switch a 1 2 (Call g) (Break) (Call h) (Break)))",
        ),
        (
            Language::Python,
            "def f():\n  'doc'\n  if a: g()\n  elif b: return\n  else: raise E\n",
            "(If a (Call g) (If b (Return) (Throw)))",
        ),
        (
            Language::Python,
            "def f():\n  match a:\n    case 1 | 2: g()\n    case _: h()\n",
            "(Block (If (In a (Tuple 1 2)) (Call g) (Call h)))",
        ),
        (Language::Python, "def f():\n  yield 1\n", "(Return (Unsupported))"),
    ] {
        assert_eq!(format_body_shape(source, language), expected_shape, "{source}");
    }
}

#[test]
fn class_lowers_to_same_items_in_every_language() {
    for (language, source) in [
        (Language::C, "struct B : A { B(int n) : size(n) {} int size; static int count; };"),
        (Language::Java, "class B extends A { int size; static int count; B(int n) {} }"),
        (
            Language::Python,
            "class B(A):\n  size: int\n  count = 0\n  def __init__(self, n): pass\n",
        ),
    ] {
        let unit = parse_unit(source, language);
        let [class] = &unit.classes[..] else { panic!("expected one class in {source}") };
        assert_eq!(class.base_name.as_deref(), Some("A"), "{source}");
        assert_matches!(&class.fields[..], [field] if field.name == "size", "{source}");
        let constructor = &unit.functions[0];
        assert_eq!(constructor.name, CONSTRUCTOR_NAME, "{source}");
        assert_eq!(constructor.class_name.as_deref(), Some("B"), "{source}");
        assert!(constructor.is_method, "{source}");
        assert_matches!(&constructor.parameters[..], [_, parameter] if parameter.name == "n");
        let has_static_field = unit.top_level_statements.iter().any(|top_level| {
            let StatementKind::Declaration(fields) = &top_level.statement.kind else {
                return false;
            };
            top_level.class_name.as_deref() == Some("B")
                && fields.iter().any(|field| field.name == "count")
        });
        assert!(has_static_field, "{source}");
    }
}

#[test]
fn c_parameters_get_types_binding_modes_and_prototype_defaults() {
    let source = "typedef unsigned char byte_t;
                  void f(byte_t *a[4], int &b, const int &c = 1);
                  void f(byte_t *a[4], int &b, const int &c) {}";
    let unit = parse_unit(source, Language::C);
    let parameters = &unit.functions[0].parameters;
    let Type::Array(element_type, Some(_)) = &parameters[0].declared_type else {
        panic!("expected an array with a length: {:?}", parameters[0].declared_type)
    };
    assert_matches!(**element_type, Type::Pointer(_));
    assert_matches!(element_type.element_type(), Some(Type::Number(NumericType::Unsigned(8))));
    assert_eq!(parameters[1].binding_mode, BindingMode::Reference);
    assert_eq!(parameters[2].binding_mode, BindingMode::ConstReference);
    assert!(parameters[2].initializer.is_some());
}

#[test]
fn python_assignments_bind_locals_and_globals() {
    let source =
        "def f():\n  global count\n  count += 1\n  a, (b, c[0]) = g()\n  for i in a: pass\n";
    let unit = parse_unit(source, Language::Python);
    assert_eq!(Vec::from_iter(&unit.functions[0].locals), ["a", "b", "i"]);
    assert_eq!(Vec::from_iter(&unit.bound_globals), ["count", "f"]);
}

#[test]
fn recovered_errors_have_kind_and_line() {
    let missing_semicolon = LoadErrorKind::MissingToken(";".to_owned());
    for (language, source, expected_kind, expected_line) in [
        (Language::C, "#define N 8\nint f() {\n  return N\n}", missing_semicolon, 3),
        (Language::C, "// ；\nint a；", LoadErrorKind::NonAsciiPunctuation('；'), 2),
        (Language::Java, "class A {\n  void f() {\n    g()\n  }\n}", LoadErrorKind::Syntax, 3),
        (Language::Python, "def f():\n  a = 1\n    b = 2\n", LoadErrorKind::Indentation, 3),
        (Language::Python, "a = 1\nf(1 2)\n", LoadErrorKind::Syntax, 2),
    ] {
        let errors = parse_file(source, language).expect(source).syntax_errors;
        let [error] = &errors[..] else { panic!("expected one error in {source}: {errors:?}") };
        assert_eq!(error.kind, expected_kind, "{source}");
        assert_eq!(error.line, expected_line, "{source}");
    }
}

#[test]
fn deep_nesting_fails_with_its_line() {
    let expected_error = Some(
        LoadErrorKind::LimitExceeded { limit: SourceLimit::Nesting, actual: MAX_NESTING_DEPTH + 1 }
            .into_line_error(2),
    );
    for operator in ["(", "!"] {
        let source = format!("int a;\nint b = {}a;", operator.repeat(MAX_NESTING_DEPTH + 1));
        assert_eq!(parse_file(&source, Language::C).err(), expected_error, "{operator}");
    }
}

#[test]
fn invalid_expression_fails() {
    for language in [Language::C, Language::Java, Language::Python] {
        let error = parse_expression("a +", "", language).err();
        assert_eq!(error, Some(LoadErrorKind::Syntax.into_file_error()), "{language:?}");
    }
}

#[test]
fn tokenizer_yields_one_token_per_comment_or_string() {
    let c_tokens = Vec::from_iter(tokenize("a<=1'0/* \" */R\"(\")\"", Language::C));
    assert_eq!(c_tokens, ["a", "<", "=", "1'0", "/* \" */", "R\"(\")\""]);
    let python_tokens = Vec::from_iter(tokenize("f'{'#'}'# a\n", Language::Python));
    assert_eq!(python_tokens, ["f", "'{'#'}'", "# a", "\n"]);
}

#[test]
fn language_is_detected_from_source_text() {
    for (text, expected_language) in [
        ("#include <stdio.h>\n", Some(Language::C)),
        ("public class A { static int[] a = new int[1]; }", Some(Language::Java)),
        ("def f():\n  pass\n", Some(Language::Python)),
        ("Enter an int (1 to 8): {1, 1}, {0, 1}", None),
    ] {
        assert_eq!(Language::detect_if_source_code(text), expected_language, "{text}");
    }
}
