//! Looks up a message in the Fluent catalog of a language, and renders it as text.

use fluent::{FluentArgs, FluentValue};

use super::Lang;
use super::message::{Message, MessageArgument};

impl Lang {
    /// Renders `message` in this language. `common_arguments` are name-value pairs that any message
    /// may use in addition to its own arguments.
    pub fn render_message(self, message: &Message, common_arguments: &[(&str, &str)]) -> String {
        let bundle = message.key.file.load_bundle(self);
        let entry = bundle.get_message(message.key.name).expect("build.rs found the key here");
        // A message about a terminal's keys or files has a `.page` variant for the web page.
        let pattern = if cfg!(target_arch = "wasm32")
            && let Some(attribute) = entry.get_attribute("page")
        {
            attribute.value()
        } else {
            entry.value().expect("every message has a value")
        };
        let mut args = FluentArgs::with_capacity(common_arguments.len() + message.arguments.len());
        for &(name, text) in common_arguments {
            args.set(name, text);
        }
        for (name, argument) in &message.arguments {
            let text = self.format_argument(argument, common_arguments);
            // Plural selection needs the number 1. Other numbers stay text, because Fluent stores
            // numbers as floats, which would round large integers.
            let value = if text == "1" { FluentValue::from(1) } else { text.into() };
            args.set(*name, value);
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{:?}: {errors:?}", message.key);
        text
    }

    fn format_argument(
        self,
        argument: &MessageArgument,
        common_arguments: &[(&str, &str)],
    ) -> String {
        match argument {
            MessageArgument::Text(text) => text.clone(),
            MessageArgument::Message(message) => self.render_message(message, common_arguments),
            MessageArgument::List(items) => {
                let texts: Vec<String> =
                    items.iter().map(|item| self.format_argument(item, common_arguments)).collect();
                texts.join(self.select_translation(", ", "、"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::key::KEYS;
    use crate::i18n::msg;

    #[test]
    fn messages_exist_in_both_languages_and_are_referenced() {
        let pattern = concat!(env!("CARGO_MANIFEST_DIR"), "/src/**/*.[rh][st]*");
        let paths = glob::glob(pattern).unwrap().flatten();
        let source: String = paths.map(|path| std::fs::read_to_string(path).unwrap()).collect();
        let has_literal = |text: &str| source.contains(&format!("\"{text}\""));
        for key in KEYS {
            let name = key.name;
            for lang in [Lang::En, Lang::Zh] {
                assert!(key.file.load_bundle(lang).has_message(name), "{lang:?} lacks {name}");
            }
            // A table macro builds each key from a prefix and the name of a row.
            let is_in_table = name.match_indices('-').any(|(index, _)| {
                let (prefix, row_name) = name.split_at(index + 1);
                has_literal(prefix)
                    && (has_literal(row_name) || source.contains(&format!(" {row_name}: ")))
            });
            assert!(has_literal(name) || is_in_table, "{name} is never used");
        }
    }

    #[test]
    fn render_message_preserves_large_integer_digits() {
        let message = msg!("position", step = (1u64 << 60) + 1, total = 1);
        let text = Lang::En.render_message(&message, &[]);
        let numbers: Vec<u64> =
            text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
        assert_eq!(numbers, [1152921504606846977, 1]);
    }
}
