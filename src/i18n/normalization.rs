//! Normalization of user input: full-width forms, typos and control characters.

/// The distance in Unicode from an ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// Edit distance takes quadratic time, so longer input gets no suggestion.
const MAX_SUGGESTION_INPUT_CHARS: usize = 40;

/// A prefix of a candidate counts as one edit if it has at least this many characters.
const MIN_PREFIX_CHARS: usize = 3;

/// Returns the ASCII equivalent of `c` if it is a full-width or typographic form, and otherwise `c`.
pub fn normalize_char(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        '\u{3000}' | '\u{a0}' | '\u{feff}' => ' ',
        '、' => ',',
        '。' => '.',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '《' => '<',
        '》' => '>',
        '−' | '–' => '-',
        _ => c,
    }
}

/// Returns `text` with ASCII forms and in ASCII lower case, for comparisons.
pub fn normalize_text(text: &str) -> String {
    text.chars().map(|c| normalize_char(c).to_ascii_lowercase()).collect()
}

/// Replaces `c` if it could control a terminal, break a line or reorder the surrounding text.
pub fn sanitize_char(c: char) -> char {
    match c {
        '\t' | '\n' | '\r' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        c if c.is_control() => '\u{fffd}',
        c => c,
    }
}

/// Returns the one of `candidates` that `input` is most likely a typo of, or `None` if none is close.
pub fn find_closest_match<'a>(
    input: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let input_length = input.chars().count();
    if input_length > MAX_SUGGESTION_INPUT_CHARS {
        return None;
    }
    let compute_distance = |candidate: &str| {
        if input_length >= MIN_PREFIX_CHARS && candidate.starts_with(input) {
            return 1;
        }
        strsim::osa_distance(&normalize_text(input), &normalize_text(candidate))
    };
    // About one edit in three characters still counts as a typo.
    let max_distance = (input_length + 1) / 3;
    let closest_match =
        candidates.into_iter().min_by_key(|candidate| compute_distance(candidate))?;
    if compute_distance(closest_match) <= max_distance { Some(closest_match) } else { None }
}
