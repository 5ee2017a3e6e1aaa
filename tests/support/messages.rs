//! Finding a message in the program's output by its key, so that no test depends on its wording.
//!
//! `tests/browser/messages.mjs` does the same for the browser tests.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Debug, Display};
use std::sync::LazyLock;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use regex_lite::Regex;

use super::paths::get_project_path;

/// The Fluent pattern of each message key.
type Catalog = BTreeMap<String, Pattern<String>>;

static ENGLISH_CATALOG: LazyLock<Catalog> = LazyLock::new(|| load_catalog("src/i18n/en"));
static CHINESE_CATALOG: LazyLock<Catalog> = LazyLock::new(|| load_catalog("src/i18n/zh"));

/// Matches what rendering may put between two characters: a line break with its indentation, a
/// backtick around a command, or a backslash that escapes Markdown.
const SEPARATOR_REGEX: &str = r"[\s`\\]*";
/// Matches the value of an argument that the test leaves unspecified.
const WILDCARD_REGEX: &str = "(?s:.*?)";

fn load_catalog(catalog_directory: &str) -> Catalog {
    let mut catalog = Catalog::new();
    for file in std::fs::read_dir(get_project_path(catalog_directory)).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        let source = std::fs::read_to_string(path).unwrap();
        for entry in fluent_syntax::parser::parse(source).unwrap().body {
            if let Entry::Message(message) = entry
                && let Some(pattern) = message.value
            {
                catalog.insert(message.id.name, pattern);
            }
        }
    }
    catalog
}

/// Something to search for in output: a literal string or a [`Message`].
pub trait TextPattern: Debug {
    /// Returns whether `text` contains a match.
    fn is_in(&self, text: &str) -> bool;
}

impl TextPattern for &str {
    fn is_in(&self, text: &str) -> bool {
        text.contains(self)
    }
}

#[track_caller]
pub fn assert_contains(text: &str, pattern: impl TextPattern) {
    assert!(pattern.is_in(text), "expected {pattern:?} in:\n{text}");
}

#[track_caller]
pub fn assert_not_contains(text: &str, pattern: impl TextPattern) {
    assert!(!pattern.is_in(text), "expected no {pattern:?} in:\n{text}");
}

/// Returns a pattern that matches the English message `key` with any argument values.
pub fn message(key: &'static str) -> Message {
    Message { key, catalog: &ENGLISH_CATALOG, arguments: BTreeMap::new() }
}

/// A pattern that matches one message, wherever its lines are wrapped.
///
/// Matching panics if the key or a specified argument does not exist, so that a renamed message
/// cannot make [`assert_not_contains`] pass.
#[derive(Clone)]
pub struct Message {
    key: &'static str,
    catalog: &'static Catalog,
    arguments: BTreeMap<&'static str, Argument>,
}

/// The expected value of a message argument.
#[derive(Clone)]
enum Argument {
    Text(String),
    Message(Message),
    /// Any value that this regex matches. It becomes a capture group.
    Capture(&'static str),
}

impl Message {
    /// Requires the argument `name` to be `value`.
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.arguments.insert(name, Argument::Text(value.to_string()));
        self
    }

    /// Requires the argument `name` to match `nested_message`.
    pub fn with_message(mut self, name: &'static str, nested_message: Self) -> Self {
        self.arguments.insert(name, Argument::Message(nested_message));
        self
    }

    /// Selects the Chinese translation.
    pub fn in_chinese(mut self) -> Self {
        self.catalog = &CHINESE_CATALOG;
        self
    }

    /// Returns the number of non-overlapping matches in `text`.
    pub fn count_in(&self, text: &str) -> usize {
        self.compile_regex().find_iter(text).count()
    }

    /// Returns the value of the integer argument `name` in the first match in `text`.
    pub fn capture_integer(mut self, name: &'static str, text: &str) -> Option<u64> {
        self.arguments.insert(name, Argument::Capture(r"\d+"));
        let captures = self.compile_regex().captures(text)?;
        captures[1].parse().ok()
    }

    /// Returns the text of a message that has no arguments.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for element in &self.get_pattern().elements {
            let PatternElement::TextElement { value } = element else {
                panic!("message `{}` has arguments", self.key);
            };
            text += value;
        }
        text
    }

    fn get_pattern(&self) -> &'static Pattern<String> {
        match self.catalog.get(self.key) {
            Some(pattern) => pattern,
            None => panic!("no message has the key `{}`", self.key),
        }
    }

    fn compile_regex(&self) -> Regex {
        Regex::new(&self.build_regex_source()).unwrap()
    }

    fn build_regex_source(&self) -> String {
        let mut used_arguments = BTreeSet::new();
        let source = self.translate_pattern(self.get_pattern(), &mut used_arguments);
        for name in self.arguments.keys() {
            assert!(used_arguments.contains(name), "message `{}` has no `${name}`", self.key);
        }
        source
    }

    /// Returns the regex for `pattern`, and adds the arguments that it refers to to `used_arguments`.
    fn translate_pattern(
        &self,
        pattern: &'static Pattern<String>,
        used_arguments: &mut BTreeSet<&'static str>,
    ) -> String {
        let mut source = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => source += &translate_text(value),
                PatternElement::Placeable { expression } => {
                    let regex = self.translate_expression(expression, used_arguments);
                    // After literal text, as in `q2`, a number need not start at a word boundary.
                    if source.ends_with(SEPARATOR_REGEX) {
                        source += regex.trim_start_matches(r"\b");
                    } else {
                        source += &regex;
                    }
                }
            }
        }
        source
    }

    fn translate_expression(
        &self,
        expression: &'static Expression<String>,
        used_arguments: &mut BTreeSet<&'static str>,
    ) -> String {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => translate_text(value),
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                used_arguments.insert(&id.name);
                match self.arguments.get(id.name.as_str()) {
                    Some(Argument::Text(text)) => translate_value(text),
                    Some(Argument::Message(message)) => message.build_regex_source(),
                    Some(Argument::Capture(regex)) => format!("({regex})"),
                    None => WILDCARD_REGEX.to_owned(),
                }
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                used_arguments.insert(&id.name);
                let mut alternatives = Vec::new();
                for variant in select_variants(variants, self.arguments.get(id.name.as_str())) {
                    alternatives.push(self.translate_pattern(&variant.value, used_arguments));
                }
                format!("(?:{})", alternatives.join("|"))
            }
            _ => panic!("message `{}` has the unsupported expression {expression:?}", self.key),
        }
    }
}

impl TextPattern for Message {
    fn is_in(&self, text: &str) -> bool {
        self.compile_regex().is_match(text)
    }
}

impl Debug for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "message `{}`", self.key)?;
        for (name, argument) in &self.arguments {
            match argument {
                Argument::Text(text) => write!(formatter, " {name}={text:?}")?,
                Argument::Message(message) => write!(formatter, " {name}=({message:?})")?,
                Argument::Capture(_) => {}
            }
        }
        Ok(())
    }
}

/// Returns the one of `variants` that `selector_value` selects, or all if the value is unspecified.
fn select_variants<'a>(
    variants: &'a [Variant<String>],
    selector_value: Option<&Argument>,
) -> Vec<&'a Variant<String>> {
    let Some(Argument::Text(selector_text)) = selector_value else {
        return variants.iter().collect();
    };
    for variant in variants {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            &variant.key;
        if key == selector_text {
            return vec![variant];
        }
    }
    variants.iter().filter(|variant| variant.default).collect()
}

/// Returns the regex for the literal `text`.
fn translate_text(text: &str) -> String {
    let mut source = String::new();
    for character in text.chars() {
        if character == '`' {
            continue;
        }
        if character.is_whitespace() {
            source += r"\s";
        } else {
            source += &regex_lite::escape(&character.to_string());
        }
        source += SEPARATOR_REGEX;
    }
    source
}

/// Returns the regex for the argument value `text`. A number does not match part of a longer one.
fn translate_value(text: &str) -> String {
    if text.parse::<u64>().is_ok() {
        return format!(r"\b{text}\b{SEPARATOR_REGEX}");
    }
    translate_text(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    static TEST_CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
        let source = "saved = Run `save` for { $count } { $count ->\n [1] file\n *[other] files\n } in { $name }\n";
        let resource = fluent_syntax::parser::parse(source.to_owned()).unwrap();
        let [Entry::Message(message)] = &resource.body[..] else { panic!("expected one message") };
        Catalog::from([(message.id.name.clone(), message.value.clone().unwrap())])
    });

    fn create_test_message(key: &'static str) -> Message {
        Message { key, catalog: &TEST_CATALOG, arguments: BTreeMap::new() }
    }

    #[test]
    fn message_matches_wrapped_text_and_checks_arguments() {
        let saved = create_test_message("saved");
        let text = "Run save for 12\n  files in a.ron";
        assert!(saved.is_in(text));
        assert!(saved.clone().with("count", 12).with("name", "a.ron").is_in(text));
        assert!(!saved.clone().with("count", 2).is_in(text));
        assert!(!saved.clone().with("name", "b.ron").is_in(text));
        assert!(!saved.clone().with("count", 1).is_in("Run `save` for 1 files in a.ron"));
        assert!(!saved.is_in("Run load for 12 files in a.ron"));
        assert_eq!(saved.count_in(&text.repeat(2)), 2);
        assert_eq!(saved.capture_integer("count", text), Some(12));
    }

    #[test]
    #[should_panic(expected = "`missing`")]
    fn unknown_key_panics() {
        create_test_message("missing").is_in("");
    }

    #[test]
    #[should_panic(expected = "`$missing`")]
    fn unknown_argument_panics() {
        create_test_message("saved").with("missing", 1).is_in("");
    }
}
