//! Parses a typed or stored answer to a query.

use strum::VariantArray;

use super::{Answer, Solution};
use crate::debugger::SessionConfig;
use crate::i18n::msg;
use crate::notation::{
    CommandContext, GlobalName, KeywordEnum, Listing, NamingScheme, TokenStream, VariableRole,
};
use crate::tiler::{Args, Cell, Quadrant};

/// The words that are ignored in an answer.
const STOP_WORDS: [&str; 11] =
    ["line", "row", "col", "column", "depth", "the", "quadrant", "第", "行", "列", "子棋盘"];

/// The Chinese ordinal prefix, measure words and full stop, which are replaced by spaces.
const IGNORED_CHINESE_CHARS: [char; 12] =
    ['第', '行', '列', '号', '个', '块', '层', '次', '种', '步', '格', '。'];

/// The words that mean [`Answer::End`].
const END_WORDS: [&str; 5] = ["end", "ends", "none", "nowhere", "结束"];

/// The letters of the quadrants, in the order of [`Quadrant::ALL`].
const QUADRANT_LETTERS: [&str; 4] = ["a", "b", "c", "d"];

/// Sequences of characters that denote 1, 2, 3 and so on.
const NUMERAL_SEQUENCES: [&str; 2] = ["一二三四五六七八九十", "①②③④⑤⑥⑦⑧⑨⑩"];

/// Sequences of letters that denote the options of a multiple-choice question. Lowercase letters
/// after `a` are excluded, because `b` and `c` are commands.
const OPTION_LETTER_SEQUENCES: [&str; 3] = ["ABCDEFGHIJKL", "ＡＢＣＤＥＦ", "a"];

/// The minimum number of arguments in an [`Answer::UserArguments`]. With fewer, the input could
/// be a command such as `watch 3 4`.
const MIN_USER_ARGUMENTS: usize = 3;

impl Solution {
    /// Parses `text`, typed by a student who sees `listing` and `names`. Returns `None` if it does
    /// not have the form of the correct answer.
    pub fn parse_answer(
        &self,
        text: &str,
        listing: &Listing,
        names: &NamingScheme,
    ) -> Option<Answer> {
        let AnswerTokens { numbers, words } =
            tokenize_answer(&self.normalize_numerals(text), names)?;
        let keyword = words.join("-");
        if numbers.is_empty() && END_WORDS.contains(&keyword.as_str()) && self.accepts_end_answer()
        {
            return Some(Answer::End);
        }
        match self.correct_answers[0] {
            Answer::Quadrant(_) if numbers.is_empty() => {
                parse_quadrant(&keyword, names).map(Answer::Quadrant)
            }
            // One word, the function's name, may accompany the arguments.
            Answer::UserArguments(expected)
                if numbers.len() == expected.iter().flatten().count()
                    && numbers.len() >= MIN_USER_ARGUMENTS
                    && words.len() <= 1 =>
            {
                let arguments: Vec<i64> = numbers.iter().map(|number| number.value).collect();
                Some(Answer::from_user_arguments(&arguments))
            }
            _ if keyword.is_empty() => self.parse_numeric_answer(&numbers, listing, names),
            _ => None,
        }
    }

    /// Parses `stored_text`, which [`Answer::to_stored_text`] produces for the same `config`.
    pub fn parse_stored_answer(&self, stored_text: &str, config: &SessionConfig) -> Option<Answer> {
        self.parse_answer(stored_text, &config.build_canonical_listing(), &NamingScheme::default())
    }

    /// Returns whether `stored_text` is a correct answer on a page with `config`.
    pub fn is_correct_attempt(&self, stored_text: &str, config: &SessionConfig) -> bool {
        self.parse_stored_answer(stored_text, config)
            .is_some_and(|answer| self.correct_answers.contains(&answer))
    }

    /// Returns whether [`Answer::End`] is valid input, which requires feedback for it.
    fn accepts_end_answer(&self) -> bool {
        self.misconceptions.iter().any(|(wrong_answer, _)| *wrong_answer == Answer::End)
    }

    /// Converts `numbers` to the variant of the correct answer. Returns `None` if their count or
    /// range is invalid for it.
    fn parse_numeric_answer(
        &self,
        numbers: &[NumberToken],
        listing: &Listing,
        names: &NamingScheme,
    ) -> Option<Answer> {
        match (self.correct_answers[0], numbers) {
            (Answer::Number(_), [number]) => Some(Answer::Number(number.value)),
            (Answer::Line(_), [number]) if number.value >= 0 => {
                let line = listing.get_line(number.value as usize);
                Some(Answer::Line(line.and_then(|line| line.line_id)))
            }
            (Answer::Choice(_), [number])
                if number.value >= 1 && number.value as usize <= self.option_count =>
            {
                Some(Answer::Choice(number.value as usize))
            }
            (Answer::Cell(_), [first_token, second_token]) => {
                Some(Answer::Cell(build_cell(first_token, second_token)))
            }
            (Answer::Frame(_), _) => {
                Some(Answer::Frame(build_arguments(numbers.try_into().ok()?, names)))
            }
            _ => None,
        }
    }

    /// Removes [`IGNORED_CHINESE_CHARS`] from `text`, and converts a single remaining character such
    /// as `二`, `②` or `B` to its decimal number.
    fn normalize_numerals(&self, text: &str) -> String {
        let text = text.replace(IGNORED_CHINESE_CHARS, " ");
        let Ok(numeral) = text.trim().parse::<char>() else { return text };
        let letter_sequences: &[&str] =
            if self.option_count > 0 { &OPTION_LETTER_SEQUENCES } else { &[] };
        for sequence in NUMERAL_SEQUENCES.iter().chain(letter_sequences) {
            if let Some(index) = sequence.chars().position(|character| character == numeral) {
                return (index + 1).to_string();
            }
        }
        text
    }
}

/// Parses `keyword` as the name of a quadrant, or as its letter if `names` uses letters.
fn parse_quadrant(keyword: &str, names: &NamingScheme) -> Option<Quadrant> {
    if names.has_quadrant_letters
        && let Some(index) = QUADRANT_LETTERS.iter().position(|letter| *letter == keyword)
    {
        return Some(Quadrant::ALL[index]);
    }
    Quadrant::from_keyword(keyword.trim_end_matches("子棋盘").trim_end_matches(['角', '方']))
}

/// Returns the cell at row `first_token` and column `second_token`, or the reverse if
/// `first_token` is named as a column.
fn build_cell(first_token: &NumberToken, second_token: &NumberToken) -> Cell {
    match first_token.role {
        Some(VariableRole::Tc | VariableRole::Dc) => {
            Cell::new(second_token.value, first_token.value)
        }
        _ => Cell::new(first_token.value, second_token.value),
    }
}

/// Assigns `numbers` to the parameters in the order of `names`. A named number then overrides the
/// parameter that it names.
fn build_arguments(numbers: &[NumberToken; 5], names: &NamingScheme) -> Args {
    let values = numbers.map(|number| number.value);
    let mut args = Args::from_array(names.reorder_arguments(values));
    for number in numbers {
        if let Some(role) = number.role
            && let Some(argument) = role.select_argument_mut(&mut args)
        {
            *argument = number.value;
        }
    }
    args
}

/// A number in an answer.
#[derive(Clone, Copy)]
struct NumberToken {
    /// The variable that the number is assigned to, as in `dc=4`.
    role: Option<VariableRole>,
    value: i64,
}

/// The significant tokens of an answer.
struct AnswerTokens {
    numbers: Vec<NumberToken>,
    /// The words that are neither stop words nor followed by `=`.
    words: Vec<String>,
}

/// Splits `text` into numbers and words, resolving variables with `names`. Returns `None` if a
/// number is malformed.
fn tokenize_answer(text: &str, names: &NamingScheme) -> Option<AnswerTokens> {
    let context = CommandContext::default();
    let mut stream = TokenStream::new(text.trim_end_matches('.'), &context);
    let mut tokens = AnswerTokens { numbers: Vec::new(), words: Vec::new() };
    let mut pending_role: Option<VariableRole> = None;
    while stream.peek_token().is_some() {
        if stream.is_at_number() {
            let value = stream.parse_integer(msg!("expected-value")).ok()?;
            tokens.numbers.push(NumberToken { role: pending_role.take(), value });
            continue;
        }
        let word = stream.next_token()?;
        let is_assignment = stream.consume_keyword(&["="]);
        if is_stop_word(&word, names) {
            continue;
        }
        if is_assignment {
            pending_role = names.find_role(&word);
        } else {
            tokens.words.push(word);
        }
    }
    Some(tokens)
}

/// Returns whether `word` is in [`STOP_WORDS`] or is a global name in `names`, such as the board's.
fn is_stop_word(word: &str, names: &NamingScheme) -> bool {
    STOP_WORDS.contains(&word)
        || GlobalName::VARIANTS.iter().any(|&name| names.matches_global_name(name, word))
}
