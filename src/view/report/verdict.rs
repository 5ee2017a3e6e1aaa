//! The messages for a verdict.

use crate::check::Verdict;
use crate::i18n::{Message, msg};
use crate::view::{Localizer, SpanStyle, StyledLine};

/// Returns the one-word name of `verdict`.
pub fn get_verdict_label(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Algorithm => msg!("verdict-label-algorithm"),
        Verdict::Valid => msg!("verdict-label-valid"),
        Verdict::Invalid => msg!("verdict-label-invalid"),
        Verdict::Unclear => msg!("verdict-label-unclear"),
    }
}

/// Returns the explanation that follows the label of `verdict` in the report on an output.
pub(super) fn describe_output_verdict(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Algorithm => msg!("verdict-algorithm"),
        Verdict::Valid => msg!("verdict-valid"),
        Verdict::Invalid => msg!("verdict-invalid"),
        Verdict::Unclear => msg!("verdict-unclear"),
    }
}

/// Returns the label of `verdict`, styled as a success or an error, followed by `explanation`.
pub fn format_verdict_line(
    verdict: Verdict,
    explanation: Message,
    localizer: &Localizer,
) -> StyledLine {
    localizer
        .format_line(&get_verdict_label(verdict), get_verdict_style(verdict))
        .append_line(localizer.format_plain(explanation))
}

pub fn get_verdict_style(verdict: Verdict) -> SpanStyle {
    if verdict.is_pass() { SpanStyle::Success } else { SpanStyle::Error }
}
