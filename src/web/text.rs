//! Converts styled lines to the page's spans and text blocks.

use super::command_spans::{CommandUsage, build_command_spans};
use super::protocol::{LineJson, SpanClass, SpanJson, TextBlockJson};
use crate::view::{SpanStyle, StyledLine};

/// Converts `line` to a paragraph. An indented line is code or a diagram, so it is preformatted,
/// unless it starts with the number of a multiple-choice option.
pub(super) fn build_paragraph(line: &StyledLine) -> TextBlockJson {
    let first_span = line.spans.iter().find(|(text, _)| !text.is_empty());
    let is_option = matches!(first_span, Some((_, SpanStyle::Command)));
    if line.to_plain_text().starts_with("  ") && !is_option {
        TextBlockJson::Preformatted(vec![build_line(line)])
    } else {
        TextBlockJson::Paragraph(build_line(line))
    }
}

pub(super) fn build_lines(lines: &[StyledLine]) -> Vec<LineJson> {
    lines.iter().map(build_line).collect()
}

/// Converts `line`, in which a tap on a complete command runs it.
pub(super) fn build_line(line: &StyledLine) -> LineJson {
    build_spans(line, CommandUsage::Suggestion)
}

/// Converts `line`, whose commands only illustrate the syntax.
pub(super) fn build_example_line(line: &StyledLine) -> LineJson {
    build_spans(line, CommandUsage::Example)
}

fn build_spans(line: &StyledLine, usage: CommandUsage) -> LineJson {
    let mut spans = Vec::new();
    for (text, style) in &line.spans {
        if text.is_empty() {
            continue;
        }
        let class = match style {
            SpanStyle::Plain | SpanStyle::Filled(_) | SpanStyle::HalfBlocks(..) => SpanClass::Plain,
            SpanStyle::Dim => SpanClass::Dim,
            SpanStyle::Strong => SpanClass::Strong,
            SpanStyle::Current => SpanClass::Current,
            SpanStyle::Success => SpanClass::Success,
            SpanStyle::Error => SpanClass::Error,
            SpanStyle::Command => {
                spans.extend(build_command_spans(text, usage));
                continue;
            }
        };
        spans.push(SpanJson::Styled(text.clone(), class));
    }
    spans
}
