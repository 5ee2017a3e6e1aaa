use super::*;

fn find_error_line(text: &str, language: Language) -> Option<usize> {
    find_syntax_error(text, language).unwrap().map(|error| error.cause.line)
}

#[test]
fn validation_accepts_valid_c_and_cpp() {
    for text in [
        "\u{feff}#define N 8\nint board[N];",
        "void f(std::vector<int> v = {}, Point p = {1, 2}) { int a[2][2] = {{1}, {2}}; }",
        "void f(const char* = \"a\", int* = 0) { g(a *= 2); }",
        "void f() { (s->*m)(); typeid(int).name(); typeid(a + b).name(); using enum E; }",
        "int add(a, b) int a; int *b; { return a + *b; }",
        "main(argc, argv)\nint argc;\nchar *argv[];\n{ if (argc) return argc; { } }",
        "int big = 1'000; char quote = '\"', slash = '\\\\'; auto s = LR\"(\n\\)\";\n\u{1a}",
        "#define F(a) \\ \r\n  for (;;) puts(#a)\r\n#\r\nchar *s = \"a\\\r\nb\" \"\"\"\"; /* \\*/",
        "#if 0\n# it's a comment\n#endif\n/* a */ # include <a.h>\nint a;",
        "int main() { int **rows = new int*[n]; }",
        "int main() { int new = 1, class = 2; printf(\"%d\", new); }",
        "static count = 0; main() { end: }",
        "int APIENTRY WinMain(_In_ HINSTANCE instance, _In_opt_ HINSTANCE previous) {}",
        "class A : public QWidget { Q_OBJECT private slots: void f() { emit done(); } public: };",
        "int main() { printf(\"%\" PRId64 \"\\n\", x); scanf(\"%\" SCNd64, &x); }",
        "int main() { char *s = va_arg(list, char *); typeof(s) t = s; }",
        "int main() { switch (x) { case 1 ... 5: break; default: } }",
        "int main() { cout << chrono::duration<double, milli>(b - a).count(); }",
        "int main() { if (a < b && c > d || x < 0 || y > (n)) f((a) - b); }",
        "#define rep(i, n) for (int i = 0; i < n; i++)\nint main() { rep(i, 3) f(i); }",
        "#define LOG(f, ...) printf(f, ##__VA_ARGS__)\nint main() { LOG(\"%d\", 1); }",
        "#define VAR(n) int v ## n = 0\nint main() { VAR(1); }",
        "#if 0\n说明：不用了\n#endif\n#pragma region 输入，输出\nint main() {}",
        "int main() { puts(R\"(\n棋盘：\"// (\n)\"); }",
    ] {
        assert_eq!(find_error_line(text, Language::C), None, "{text}");
    }
}

#[test]
fn validation_accepts_valid_java() {
    for text in [
        "import module java.base;\nvoid main() { IO.println(1); }",
        "class A extends B { A() { int x = 1; super(x); } }",
    ] {
        assert_eq!(find_error_line(text, Language::Java), None, "{text}");
    }
}

#[test]
fn validation_accepts_valid_python() {
    for text in [
        "print \"a\",\ntry:\n\tx = `1`\nexcept A, e:\n        raise A, 'b'\n",
        "def f():\n    x = (a +  # sum\n  b)\n    if (a and\nb):\n        return {1:\n 2}\n",
        "def f():\r\n    x = 1; \\\r\n  y = 2\r\n  # comment:\r\n\r\n    z = '''\r\n('''\r\n",
        "print(f\"{tile:=^10} {len(a):=+8d} {(b := 2)} {c:08} {{ {d:'>4}\")",
        "print(f\"{\"#\" if tile else \".\"}\", f\"{\"，\".join(x)}\", f'{\"{\"}')",
        "from a import *\nf(1, a=1, *b, **c, d=2)\nx = 00 + 1e-05 + 0.08 + 0x08 + 1.\n",
        "print 010\nif a:\n\tx = 1\n        y = 2\n",
        "x = \"\"\"a\\\"\"\"\"\nif a:\n\tif b:\n\t  x = ''\n",
        "    def f(self):\n        pass\n    def g(self): pass",
    ] {
        assert_eq!(find_error_line(text, Language::Python), None, "{text}");
    }
}

#[test]
fn validation_reports_first_error_line() {
    for (language, text, expected_line) in [
        (Language::C, "int main() {\n  int a = 1\n  return 0;\n}", 2),
        (Language::C, "int main() {\n  int new = 1;\n  f(new);\n  return 0\n}", 4),
        (Language::C, "int main() {\n  if (a); {}\n  else x = 1;\n}", 3),
        (Language::C, "int main() {\n  return 0；\n}", 2),
        (Language::C, "int main() {\n  puts(\"a\n\");\n}", 2),
        (Language::C, "int main() {\n  puts(\"a\\\");\n}", 2),
        (Language::C, "int main() {\n  puts(\"a\";\n}", 2),
        (Language::C, "int main() {\n}\n}", 3),
        (Language::C, "int main() {\n  int a = 1\n  f();\n}", 2),
        (Language::C, "int main() {}\n/* end\n", 2),
        (Language::C, "int a;\nfor (int i = 0; i < 3; i++) a++;", 2),
        (Language::C, "int a;\n# this is a comment\n", 2),
        (Language::C, "int a;\nint b; # note\nc;", 2),
        (Language::Python, "x = 1\nprint(end=\"\", 1)", 2),
        (Language::Python, "if x:\n    return 1", 2),
        (Language::Python, "x = 1\nx = 08", 2),
        (Language::Python, "print x\nx = 08", 2),
        (Language::Python, "if x:\n\tx = 1\n        y = 2", 3),
        (Language::Python, "x = 1\nx = a and\nb", 2),
        (Language::Python, "x = 1\nprint(\"a)\nprint(\"b)", 2),
        (Language::Java, "class A {\n  void f() {\n    g()\n  }\n}", 3),
        (Language::Python, "x = (1 +\n 2)\nif x\n    pass\n", 3),
        (Language::Python, "x = 1\ny = int(input()\nz = 2\n", 2),
        (Language::Python, "x = '''\n'''\n  y = 2\n", 3),
        (Language::Python, "if a:\n    x\n  else:\n    y\n", 3),
    ] {
        let error = find_syntax_error(text, language).unwrap().expect(text);
        assert_eq!(
            (error.cause.line, error.certainty),
            (expected_line, Certainty::Certain),
            "{text}"
        );
    }
}

#[test]
fn validation_reports_grammar_only_error_as_possible() {
    for (language, text) in [
        (Language::C, "int a;\nint main() { int a = 1 b = 2; }"),
        (Language::C, "int a;\nvoid show(int n, int b[*][*]) UNKNOWN_MACRO(1, 2) 3;"),
        (Language::Python, "x = 1\nprint(1 2)"),
        (Language::Python, "x = 1\nprint(f\"{x y}\")"),
    ] {
        let error = find_syntax_error(text, language).unwrap().expect(text);
        assert_eq!((error.cause.line, error.certainty), (2, Certainty::Possible), "{text}");
    }
}
