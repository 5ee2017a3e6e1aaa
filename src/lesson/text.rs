//! A text in a lesson: one string, or one string for each language.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::i18n::{Lang, msg};
use crate::notation::NamingScheme;
use crate::tiler::Quadrant;

/// The maximum size of one text. A page should be short, and a longer one could block terminal output.
const MAX_TEXT_BYTES: usize = 20_000;

const CODE_FENCE: &str = "```";

/// The Unicode block CJK Unified Ideographs.
const CJK_IDEOGRAPHS: RangeInclusive<char> = '\u{4e00}'..='\u{9fff}';

/// A text with its translations. A plain string is stored as `en`, whatever its language.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LocalizedText {
    en: Option<String>,
    zh: Option<String>,
    /// Whether a fence delimits a code block. In format version 1, it is ordinary text.
    pub(super) allows_code_blocks: bool,
}

/// A rendered paragraph.
#[derive(Clone, Debug, PartialEq)]
pub enum Paragraph {
    /// Text that can be wrapped.
    Prose(String),
    /// A code block, whose line breaks and relative indentation are preserved.
    Block(Vec<String>),
}

impl Paragraph {
    /// Returns the lines of a code block, or prose as a single line.
    pub fn lines(&self) -> &[String] {
        match self {
            Self::Prose(text) => std::slice::from_ref(text),
            Self::Block(lines) => lines,
        }
    }

    /// Converts the paragraph to one line, without indentation.
    fn into_single_line(self) -> String {
        match self {
            Self::Prose(text) => text,
            Self::Block(lines) => {
                lines.iter().map(|line| line.trim()).collect::<Vec<&str>>().join(" ")
            }
        }
    }
}

impl LocalizedText {
    /// Returns the unprocessed text in `lang`, or in the other language if there is no translation.
    pub fn raw_text(&self, lang: Lang) -> &str {
        let preferred_text = lang.select_translation(&self.en, &self.zh);
        let fallback_text = lang.select_translation(&self.zh, &self.en);
        preferred_text.as_deref().or(fallback_text.as_deref()).unwrap_or_default()
    }

    /// Returns whether the text exists in both languages.
    #[cfg(test)]
    pub fn is_translated(&self) -> bool {
        self.en.is_some() && self.zh.is_some()
    }

    /// Returns the paragraphs in `lang`, with placeholders such as `{tr}` replaced from `names`.
    ///
    /// A blank line ends a paragraph. Other line breaks and indentation are significant only in a
    /// code block.
    pub fn render_paragraphs(&self, lang: Lang, names: &NamingScheme) -> Vec<Paragraph> {
        let text = names.expand_template(self.raw_text(lang)).replace('\t', "    ");
        let lines: Vec<&str> = text.lines().collect();
        let mut paragraphs = Vec::new();
        let mut is_code_block = false;
        for section in lines.split(|line| self.allows_code_blocks && is_fence(line)) {
            if is_code_block {
                paragraphs.push(build_code_block(section));
            } else {
                for paragraph_lines in section.split(|line| line.trim().is_empty()) {
                    if !paragraph_lines.is_empty() {
                        paragraphs.push(build_prose_paragraph(paragraph_lines));
                    }
                }
            }
            is_code_block = !is_code_block;
        }
        paragraphs
    }

    /// Returns the paragraphs for `lang` and `names`, joined into one line.
    pub fn render_line(&self, lang: Lang, names: &NamingScheme) -> String {
        let paragraphs = self.render_paragraphs(lang, names);
        paragraphs.into_iter().map(Paragraph::into_single_line).collect::<Vec<String>>().join(" ")
    }

    /// Returns whether any translation contains a code fence.
    pub(super) fn has_fence(&self) -> bool {
        self.en.iter().chain(&self.zh).any(|text| text.lines().any(is_fence))
    }

    /// Returns a copy in which `{quadrant}` is replaced by the name of `quadrant`.
    pub(super) fn with_quadrant(&self, quadrant: Quadrant) -> Self {
        Self {
            en: self.en.as_deref().map(|text| substitute_quadrant(text, quadrant)),
            zh: self.zh.as_deref().map(|text| substitute_quadrant(text, quadrant)),
            ..*self
        }
    }
}

/// Replaces `{quadrant}` in `text` by the name of `quadrant`, in the language detected in `text`.
fn substitute_quadrant(text: &str, quadrant: Quadrant) -> String {
    let is_chinese = text.contains(|character: char| CJK_IDEOGRAPHS.contains(&character));
    let lang = if is_chinese { Lang::Zh } else { Lang::En };
    let quadrant_name =
        lang.render_message(&msg!("verbatim", text = quadrant), &[("letters", "no")]);
    text.replace("{quadrant}", &quadrant_name)
}

/// Returns whether `line` is three backticks, optionally followed by the name of a language.
fn is_fence(line: &str) -> bool {
    line.trim().strip_prefix(CODE_FENCE).is_some_and(|suffix| !suffix.contains(['`', ' ']))
}

/// Joins `lines` with spaces, except between two non-ASCII characters, since Chinese has no spaces.
fn build_prose_paragraph(lines: &[&str]) -> Paragraph {
    let is_ascii = |character: char| character.is_ascii();
    let mut text = String::new();
    for line in lines.iter().map(|line| line.trim()) {
        if text.ends_with(is_ascii) || (!text.is_empty() && line.starts_with(is_ascii)) {
            text.push(' ');
        }
        text += line;
    }
    Paragraph::Prose(text)
}

/// Builds a code block from `lines`, without their common indentation.
fn build_code_block(lines: &[&str]) -> Paragraph {
    let common_indent = lines
        .iter()
        .filter(|line| !line.trim().is_empty())
        .map(|line| line.len() - line.trim_start_matches(' ').len())
        .min()
        .unwrap_or(0);
    let dedented_lines = lines
        .iter()
        .map(|line| line.get(common_indent..).unwrap_or_default().trim_end().to_owned())
        .collect();
    Paragraph::Block(dedented_lines)
}

impl<'de> Deserialize<'de> for LocalizedText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LocalizedTextVisitor)
    }
}

/// Accepts a string, or a struct with the fields `en` and `zh`.
struct LocalizedTextVisitor;

impl<'de> Visitor<'de> for LocalizedTextVisitor {
    type Value = LocalizedText;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(r#""text" or (en: "text", zh: "文字")"#)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<LocalizedText, E> {
        validate_text_length::<E>(text)?;
        Ok(LocalizedText { en: Some(text.to_owned()), ..LocalizedText::default() })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<LocalizedText, A::Error> {
        let mut localized_text = LocalizedText::default();
        while let Some(key) = entries.next_key::<String>()? {
            let (field_name, field) = match key.as_str() {
                "en" => ("en", &mut localized_text.en),
                "zh" => ("zh", &mut localized_text.zh),
                _ => return Err(A::Error::unknown_field(&key, &["en", "zh"])),
            };
            let text: String = entries.next_value()?;
            validate_text_length::<A::Error>(&text)?;
            if field.replace(text).is_some() {
                return Err(A::Error::duplicate_field(field_name));
            }
        }
        Ok(localized_text)
    }
}

/// Fails if `text` exceeds [`MAX_TEXT_BYTES`]. The error's length is that limit.
fn validate_text_length<E: Error>(text: &str) -> Result<(), E> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(E::invalid_length(MAX_TEXT_BYTES, &"a text"));
    }
    Ok(())
}
