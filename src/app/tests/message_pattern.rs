//! Patterns that find a message in rendered text by its key, independently of its wording.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use crate::i18n::{IntoMessageArgument, Key, Message};
use crate::view::Localizer;

/// The Fluent files whose messages a pattern can refer to.
const FLUENT_SOURCES: [&str; 5] = [
    include_str!("../../i18n/en/errors.ftl"),
    include_str!("../../i18n/en/lesson.ftl"),
    include_str!("../../i18n/en/panel.ftl"),
    include_str!("../../i18n/en/quiz.ftl"),
    include_str!("../../i18n/en/study.ftl"),
];

/// Encloses the name of a wildcard in a template. No message contains this private-use character.
const WILDCARD_DELIMITER: char = '\u{E000}';

/// The parameters of each message, by key.
static MESSAGE_SIGNATURES: LazyLock<BTreeMap<&str, MessageSignature>> =
    LazyLock::new(parse_message_signatures);

#[derive(Default)]
struct MessageSignature {
    argument_names: BTreeSet<&'static str>,
    /// The arguments that select a plural form.
    selector_names: BTreeSet<&'static str>,
}

/// A message key with the values of some of its arguments. Every other argument is a wildcard.
#[derive(Clone, Debug)]
pub struct MessagePattern {
    /// The message with wildcards in its plural form, and then once for each singular form.
    variants: Vec<Message>,
}

/// The text that each wildcard has matched, by argument name.
pub type Captures = BTreeMap<String, String>;

/// `pattern!("position", step = 8)` creates a [`MessagePattern`] that matches any `total`.
///
/// Unlike `msg!`, it stays valid when the message gains an argument.
macro_rules! pattern {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::app::tests::message_pattern::MessagePattern::new(
            $key,
            &[$((stringify!($name), &$value)),*],
        )
    };
}
pub(super) use pattern;

/// The value of an argument in a pattern.
pub trait PatternArgument {
    /// Returns a message that renders as this value.
    fn to_message(&self) -> Message;
}

impl<T: Clone + IntoMessageArgument> PatternArgument for T {
    fn to_message(&self) -> Message {
        crate::i18n::msg!("verbatim", text = self.clone())
    }
}

impl MessagePattern {
    /// Creates the pattern for the message `key_name`, with the name-value pairs in `arguments`.
    ///
    /// Panics on an unknown key or argument name, so that a negative assertion cannot pass by a typo.
    pub fn new(key_name: &str, arguments: &[(&str, &dyn PatternArgument)]) -> Self {
        let Some(signature) = MESSAGE_SIGNATURES.get(key_name) else {
            panic!("message {key_name} is not defined in FLUENT_SOURCES");
        };
        for (name, _) in arguments {
            assert!(signature.argument_names.contains(name), "{key_name} has no argument {name}");
        }
        let argument_names = Vec::from_iter(signature.argument_names.iter().copied());
        let key = Key::find(key_name, &argument_names).expect("build.rs finds the same arguments");
        let build_variant = |singular_name: Option<&str>| {
            let mut values = Vec::new();
            for &name in &argument_names {
                let value = match arguments.iter().find(|(fixed_name, _)| *fixed_name == name) {
                    Some((_, value)) => value.to_message().into_message_argument(),
                    None if singular_name == Some(name) => 1.into_message_argument(),
                    None => format!("{WILDCARD_DELIMITER}{name}{WILDCARD_DELIMITER}")
                        .into_message_argument(),
                };
                values.push((name, value));
            }
            Message::new(key, values)
        };
        let mut variants = vec![build_variant(None)];
        variants.extend(signature.selector_names.iter().map(|&name| build_variant(Some(name))));
        Self { variants }
    }

    /// Returns the captures of the first line of `text` that contains the message, if there is one.
    pub fn find_captures(&self, text: &str, localizer: &Localizer) -> Option<Captures> {
        // Backquotes are markup, which only some renderings keep.
        let text = text.replace('`', "");
        self.variants.iter().find_map(|variant| {
            let template = localizer.format_unquoted(variant);
            text.lines().find_map(|line| match_template(&template, line))
        })
    }

    /// Returns whether one line of `text` contains the message.
    pub fn is_match(&self, text: &str, localizer: &Localizer) -> bool {
        self.find_captures(text, localizer).is_some()
    }
}

/// Searches `line` for `template`, in which literal text alternates with wildcard names.
fn match_template(template: &str, line: &str) -> Option<Captures> {
    let mut segments = template.split(WILDCARD_DELIMITER);
    let (_, mut remainder) = line.split_once(segments.next()?)?;
    let mut captures = Captures::new();
    while let Some(name) = segments.next() {
        let literal = segments.next()?;
        let value;
        (value, remainder) =
            if literal.is_empty() { (remainder, "") } else { remainder.split_once(literal)? };
        captures.insert(name.to_owned(), value.to_owned());
    }
    Some(captures)
}

fn parse_message_signatures() -> BTreeMap<&'static str, MessageSignature> {
    let mut signatures: BTreeMap<&str, MessageSignature> = BTreeMap::new();
    for source in FLUENT_SOURCES {
        let mut key_name = "";
        for line in source.lines() {
            // A message starts in the first column, and its continuation lines are indented.
            if line.starts_with(|character: char| character.is_ascii_lowercase()) {
                key_name = parse_identifier(line);
            }
            let signature = signatures.entry(key_name).or_default();
            for reference in line.split('$').skip(1) {
                let name = parse_identifier(reference);
                signature.argument_names.insert(name);
                if reference[name.len()..].trim_start().starts_with("->") {
                    signature.selector_names.insert(name);
                }
            }
        }
    }
    signatures
}

/// Returns the Fluent identifier at the start of `text`.
fn parse_identifier(text: &str) -> &str {
    let is_delimiter =
        |character: char| !character.is_ascii_alphanumeric() && !"-_".contains(character);
    &text[..text.find(is_delimiter).unwrap_or(text.len())]
}

mod tests {
    use super::*;
    use crate::i18n::{Lang, msg};

    #[test]
    fn pattern_matches_by_key_and_fixed_arguments() {
        for lang in [Lang::En, Lang::Zh] {
            let localizer = Localizer { lang, names: Default::default() };
            let text = localizer.format_message(&msg!("position", step = 8, total = 338));
            let captures = pattern!("position", step = 8).find_captures(&text, &localizer);
            assert_eq!(captures.unwrap()["total"], "338");
            assert!(!pattern!("position", step = 9).is_match(&text, &localizer));
            assert!(!pattern!("puzzle-count").is_match(&text, &localizer));
        }
    }

    #[test]
    fn wildcard_matches_singular_and_plural_forms() {
        let localizer = Localizer { lang: Lang::En, names: Default::default() };
        for frame_count in [1, 2] {
            let text = localizer.format_message(&msg!("stack-older", count = frame_count));
            assert!(pattern!("stack-older").is_match(&text, &localizer), "{text}");
        }
    }
}
