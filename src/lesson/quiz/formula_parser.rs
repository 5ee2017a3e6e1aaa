//! Parses a formula in informal notation, such as `4T(k-1)+1`, `(n²-1)/3` or `Θ(log n)`.

use super::formula::{Formula, FormulaOperator};
use crate::i18n::normalize_text;

/// No formula for this recursion is longer. The limit also bounds the parser's recursion depth.
const MAX_FORMULA_BYTES: usize = 120;

/// Replacements, applied in order, that reduce the input to the parser's one-character symbols:
/// `o` for an asymptotic bound and `l` for a logarithm.
const SYMBOL_REPLACEMENTS: [(&str, &str); 21] = [
    ("theta", "o"),
    ("omega", "o"),
    ("Θ", "o"),
    ("θ", "o"),
    ("Ω", "o"),
    ("ln", "l2.718281828 "),
    ("log", "l"),
    ("lg", "l"),
    ("₂", "2"),
    ("_", ""),
    ("²", "^2 "),
    ("³", "^3 "),
    ("ᵏ", "^k "),
    ("×", "*"),
    ("x", "*"),
    ("·", "*"),
    ("÷", "/"),
    ("{", "("),
    ("}", ")"),
    ("[", "("),
    ("]", ")"),
];

/// Parses `text` as a formula or an equation, or returns `None` on a syntax error. A base case that
/// is separated by a comma is ignored, as is a trailing condition such as `(k > 0)`.
pub(super) fn parse_formula(text: &str) -> Option<Formula> {
    let text = normalize_text(text).replace("**", "^");
    let mut equation = text.split(',').max_by_key(|clause| clause.len())?;
    if let Some((prefix, last_group)) = equation.rsplit_once('(')
        && last_group.contains(['>', '≥'])
    {
        equation = prefix;
    }
    let (left, right) = equation.rsplit_once('=').unwrap_or(("", equation));
    let formula = parse_expression(right)?;
    if parse_expression(left).is_some_and(|left| is_next_term(&left)) {
        return Some(Formula::IndexShift(Box::new(formula)));
    }
    Some(formula)
}

/// Returns whether `formula` is the term for the next larger board: T(k+1) or T(2n).
fn is_next_term(formula: &Formula) -> bool {
    const SAMPLE_K: f64 = 5.0;
    // With the identity as T, a term evaluates to its exponent.
    matches!(formula, Formula::RecursiveTerm(_))
        && formula.evaluate(SAMPLE_K, &Some) == Some(SAMPLE_K + 1.0)
}

/// Parses the whole of `text` as one side of an equation.
fn parse_expression(text: &str) -> Option<Formula> {
    // A leading zero before a parenthesis is a typo of the letter O.
    let mut text = match text.trim().strip_prefix("0(") {
        Some(rest) => format!("o({rest}"),
        None => text.to_owned(),
    };
    for (pattern, replacement) in SYMBOL_REPLACEMENTS {
        text = text.replace(pattern, replacement);
    }
    if text.len() > MAX_FORMULA_BYTES {
        return None;
    }
    let mut parser = FormulaParser { rest: text.trim_end_matches('.') };
    let formula = parser.parse_sum()?;
    if parser.peek_char().is_some() { None } else { Some(formula) }
}

/// A recursive-descent parser. Each `parse_` method returns `None` on a syntax error.
struct FormulaParser<'a> {
    /// The input that has not been consumed.
    rest: &'a str,
}

impl FormulaParser<'_> {
    /// Returns the next character after any whitespace, without consuming it.
    fn peek_char(&self) -> Option<char> {
        self.rest.trim_start().chars().next()
    }

    /// Consumes `expected` if it is the next character after any whitespace. Returns whether it was.
    fn consume_char(&mut self, expected: char) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(expected) else {
            return false;
        };
        self.rest = rest;
        true
    }

    fn parse_sum(&mut self) -> Option<Formula> {
        // A unary minus is parsed as a subtraction from 0.
        let mut sum = match self.peek_char() {
            Some('-') => Formula::Number(0.0),
            _ => self.parse_product()?,
        };
        loop {
            let operator = if self.consume_char('+') {
                FormulaOperator::Add
            } else if self.consume_char('-') {
                FormulaOperator::Subtract
            } else {
                return Some(sum);
            };
            sum = Formula::new_binary(operator, sum, self.parse_product()?);
        }
    }

    fn parse_product(&mut self) -> Option<Formula> {
        let mut product = self.parse_power()?;
        loop {
            // Juxtaposition, as in `4T(k-1)`, is multiplication.
            let is_juxtaposed = matches!(self.peek_char(), Some('a'..='z' | '('));
            let operator = if is_juxtaposed || self.consume_char('*') {
                FormulaOperator::Multiply
            } else if self.consume_char('/') {
                FormulaOperator::Divide
            } else {
                return Some(product);
            };
            product = Formula::new_binary(operator, product, self.parse_power()?);
        }
    }

    fn parse_power(&mut self) -> Option<Formula> {
        let base = self.parse_atom()?;
        if !self.consume_char('^') {
            return Some(base);
        }
        let mut exponent = self.parse_power()?;
        // `2^2k` means 2^(2k).
        if matches!(exponent, Formula::Number(_)) && self.rest.starts_with('k') {
            exponent = Formula::new_binary(FormulaOperator::Multiply, exponent, self.parse_atom()?);
        }
        Some(Formula::new_binary(FormulaOperator::Power, base, exponent))
    }

    fn parse_atom(&mut self) -> Option<Formula> {
        self.rest = self.rest.trim_start();
        if self.consume_char('k') {
            Some(Formula::K)
        } else if self.consume_char('n') {
            Some(Formula::N)
        } else if self.consume_char('l') {
            self.parse_logarithm()
        } else if self.consume_char('o') {
            Some(Formula::Asymptotic(Box::new(self.parse_parenthesized()?)))
        } else if self.consume_char('t') || self.consume_char('f') {
            Some(Formula::RecursiveTerm(Box::new(self.parse_parenthesized()?)))
        } else if let Some(number) = self.parse_number() {
            Some(Formula::Number(number))
        } else {
            self.parse_parenthesized()
        }
    }

    /// Parses the optional base, which defaults to 2, and the argument of a logarithm.
    fn parse_logarithm(&mut self) -> Option<Formula> {
        let base = self.parse_number().unwrap_or(2.0);
        // In `log(n)^2` the exponent applies to the logarithm, and in `log n^2` to its argument.
        let argument = match self.peek_char() {
            Some('(') => self.parse_parenthesized()?,
            _ => self.parse_power()?,
        };
        Some(Formula::Log { base, argument: Box::new(argument) })
    }

    /// Parses a decimal number that is not preceded by whitespace. Consumes nothing on failure.
    fn parse_number(&mut self) -> Option<f64> {
        let byte_count =
            self.rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(self.rest.len());
        let number = self.rest[..byte_count].parse().ok()?;
        self.rest = &self.rest[byte_count..];
        Some(number)
    }

    fn parse_parenthesized(&mut self) -> Option<Formula> {
        if !self.consume_char('(') {
            return None;
        }
        let formula = self.parse_sum()?;
        if self.consume_char(')') { Some(formula) } else { None }
    }
}
