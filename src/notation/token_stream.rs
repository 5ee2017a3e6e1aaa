//! The tokenizer for commands, with parsing helpers whose errors point at the offending token.

use std::num::IntErrorKind;
use std::ops::Range;
use std::path::PathBuf;

use super::{KeywordEnum, NamingScheme};
use crate::i18n::{
    Diagnostic, List, Message, find_closest_match, msg, normalize_char, normalize_text,
};

/// Signed arguments are clamped to this magnitude. It exceeds every valid argument, and prevents
/// overflow in arithmetic on an `i64`.
const MAX_INTEGER_MAGNITUDE: i128 = 1 << 62;

/// The state outside a command that affects how it is parsed.
#[derive(Clone, Debug, Default)]
pub struct CommandContext {
    pub names: NamingScheme,
    /// The default index base, 0 or 1, of the special square in `new`.
    pub parse_origin: i64,
    /// The random seed for `new SIZE random`.
    pub seed: u64,
    /// Whether a user program is loaded, in which case `break` takes its lines and variables.
    pub has_user_program: bool,
    /// The expansion of `~/` in a path.
    pub home_directory: Option<PathBuf>,
}

struct CommandToken {
    /// The token with ASCII forms and in lower case.
    normalized_text: String,
    /// The byte range of the token in the command.
    span: Range<usize>,
}

/// A cursor over the tokens of one command.
///
/// A method that takes a `description` uses it to name the expected argument in its errors.
pub struct TokenStream<'a> {
    pub text: &'a str,
    pub context: &'a CommandContext,
    /// The valid command that is shown in the error for a missing argument.
    pub example: &'static str,
    tokens: Vec<CommandToken>,
    next_index: usize,
    /// Whether parsing failed because the command ended before a required token.
    pub is_missing_token: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum CommandCharClass {
    Separator,
    Operator,
    Word,
}

fn classify_char(c: char) -> CommandCharClass {
    match normalize_char(c) {
        ',' | '(' | ')' | '[' | ']' | ':' => CommandCharClass::Separator,
        '<' | '>' | '=' | '!' | '&' | '≤' | '≥' | '≠' => CommandCharClass::Operator,
        c if c.is_whitespace() => CommandCharClass::Separator,
        _ => CommandCharClass::Word,
    }
}

/// Splits `text` into maximal runs of word characters or of operator characters.
fn tokenize_command(text: &str) -> Vec<CommandToken> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    let mut previous_class = CommandCharClass::Separator;
    for (start, c) in text.char_indices() {
        let class = classify_char(c);
        let end = start + c.len_utf8();
        if class != CommandCharClass::Separator {
            match spans.last_mut() {
                Some(last_span) if class == previous_class => last_span.end = end,
                _ => spans.push(start..end),
            }
        }
        previous_class = class;
    }
    spans
        .into_iter()
        .map(|span| CommandToken { normalized_text: normalize_text(&text[span.clone()]), span })
        .collect()
}

impl<'a> TokenStream<'a> {
    pub fn new(text: &'a str, context: &'a CommandContext) -> Self {
        Self {
            text,
            context,
            example: "tromino solve 8 0 1",
            tokens: tokenize_command(text),
            next_index: 0,
            is_missing_token: false,
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.next_index == self.tokens.len()
    }

    pub fn is_at_number(&self) -> bool {
        self.peek_token().is_some_and(|token| parse_number(token).is_some())
    }

    /// Returns the number of numeric tokens in the whole command, consumed or not.
    pub fn count_numbers(&self) -> usize {
        self.tokens.iter().filter(|token| parse_number(&token.normalized_text).is_some()).count()
    }

    /// Returns the next token, normalized, without consuming it.
    pub fn peek_token(&self) -> Option<&str> {
        self.tokens.get(self.next_index).map(|token| token.normalized_text.as_str())
    }

    /// Consumes and returns the next token, normalized.
    pub fn next_token(&mut self) -> Option<String> {
        let token = self.peek_token()?.to_owned();
        self.next_index += 1;
        Some(token)
    }

    /// Consumes the next token if it is one of `keywords`, and returns whether it was.
    pub fn consume_keyword(&mut self, keywords: &[&str]) -> bool {
        let is_match = self.peek_token().is_some_and(|token| keywords.contains(&token));
        if is_match {
            self.next_index += 1;
        }
        is_match
    }

    fn last_span(&self) -> Range<usize> {
        self.tokens[..self.next_index].last().map_or(0..0, |token| token.span.clone())
    }

    /// Returns the last consumed token, verbatim.
    pub fn last_token(&self) -> &'a str {
        &self.text[self.last_span()]
    }

    /// Consumes all remaining tokens, and returns the text after the last consumed one, trimmed but
    /// otherwise verbatim.
    pub fn consume_rest(&mut self) -> &'a str {
        let rest = self.text[self.last_span().end..].trim();
        self.next_index = self.tokens.len();
        rest
    }

    /// Returns a diagnostic with `message` that points at the last consumed token.
    pub fn build_error(&self, message: Message) -> Diagnostic {
        message.into_diagnostic(self.text, self.last_span())
    }

    /// Sets `is_missing_token`, and returns a diagnostic that points at the end of the command.
    pub fn report_missing_token(&mut self, description: Message) -> Diagnostic {
        self.is_missing_token = true;
        let end = self.text.len();
        msg!("missing-argument", expected = description, example = self.example)
            .into_diagnostic(self.text, end..end)
    }

    /// Consumes and returns the next token, or fails if there is none.
    pub fn expect_token(&mut self, description: Message) -> Result<String, Diagnostic> {
        self.next_token().ok_or_else(|| self.report_missing_token(description))
    }

    /// Fails if any token remains.
    pub fn expect_end(&mut self) -> Result<(), Diagnostic> {
        match self.next_token() {
            None => Ok(()),
            Some(_) => Err(self.build_error(msg!("extra-argument", word = self.last_token()))),
        }
    }

    /// Runs `parser`, and fails if it leaves any token unconsumed.
    pub fn parse_all<T>(
        &mut self,
        parser: impl FnOnce(&mut Self) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        let value = parser(self)?;
        self.expect_end()?;
        Ok(value)
    }

    /// Runs `parser` if any token remains, and otherwise returns `None`.
    pub fn parse_optional<T>(
        &mut self,
        parser: impl FnOnce(&mut Self) -> Result<T, Diagnostic>,
    ) -> Result<Option<T>, Diagnostic> {
        if self.is_at_end() { Ok(None) } else { parser(self).map(Some) }
    }

    fn parse_i128(&mut self, description: Message) -> Result<i128, Diagnostic> {
        let token = self.expect_token(description.clone())?;
        parse_number(&token).ok_or_else(|| {
            self.build_error(msg!("not-a-number", expected = description, word = self.last_token()))
        })
    }

    /// Parses a signed integer. A value that would overflow is clamped, so that the caller reports
    /// it as out of range rather than as a syntax error.
    pub fn parse_integer(&mut self, description: Message) -> Result<i64, Diagnostic> {
        let number = self.parse_i128(description)?;
        Ok(number.clamp(-MAX_INTEGER_MAGNITUDE, MAX_INTEGER_MAGNITUDE) as i64)
    }

    /// Parses a non-negative integer, saturating at `u64::MAX`.
    pub fn parse_unsigned(&mut self, description: Message) -> Result<u64, Diagnostic> {
        let number = self.parse_i128(description.clone())?;
        if number < 0 {
            let message =
                msg!("negative-argument", expected = description, word = self.last_token());
            return Err(self.build_error(message));
        }
        Ok(u64::try_from(number).unwrap_or(u64::MAX))
    }

    /// Parses an optional count, which defaults to 1.
    pub fn parse_count(&mut self) -> Result<u64, Diagnostic> {
        if self.is_at_end() { Ok(1) } else { self.parse_unsigned(msg!("expected-count")) }
    }

    /// Parses the index base of rows and columns: 0 or 1.
    pub fn parse_origin(&mut self) -> Result<i64, Diagnostic> {
        self.parse_one_of(&[("0", 0), ("1", 1)])
    }

    /// Parses one of the keywords in `options`, and returns the value that is paired with it.
    pub fn parse_one_of<T: Copy>(&mut self, options: &[(&str, T)]) -> Result<T, Diagnostic> {
        let keywords: Vec<&str> = options.iter().map(|(keyword, _)| *keyword).collect();
        let token = self.expect_token(msg!("expected-option", options = List(&keywords)))?;
        match options.iter().find(|(keyword, _)| *keyword == token) {
            Some(&(_, value)) => Ok(value),
            None => Err(self.build_unknown_keyword_error(&keywords)),
        }
    }

    /// Parses a keyword or an alias of `T`.
    pub fn parse_keyword<T: KeywordEnum>(&mut self) -> Result<T, Diagnostic> {
        let keywords = T::list_keywords();
        let token = self.expect_token(msg!("expected-option", options = List(&keywords)))?;
        T::from_keyword(&token).ok_or_else(|| self.build_unknown_keyword_error(&keywords))
    }

    /// Returns an error at the last token that suggests the closest of `keywords`, or lists them all.
    fn build_unknown_keyword_error(&self, keywords: &[&str]) -> Diagnostic {
        let token = self.last_token();
        let message = match find_closest_match(&normalize_text(token), keywords.iter().copied()) {
            Some(suggestion) => msg!("unknown-token-suggestion", word = token, suggestion),
            None => msg!("unknown-token", word = token, options = List(keywords)),
        };
        self.build_error(message)
    }
}

/// Parses `token` as a decimal integer or as a power such as `2^10`, saturating on overflow.
fn parse_number(token: &str) -> Option<i128> {
    if let Some((base, exponent)) = token.split_once('^').or_else(|| token.split_once("**")) {
        let base: u32 = base.parse().ok()?;
        return Some(i128::from(base).saturating_pow(exponent.parse().ok()?));
    }
    match token.parse::<i128>() {
        Ok(number) => Some(number),
        Err(error) => match error.kind() {
            IntErrorKind::PosOverflow => Some(i128::MAX),
            IntErrorKind::NegOverflow => Some(i128::MIN),
            _ => None,
        },
    }
}
