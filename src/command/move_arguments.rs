//! The arguments of moves, with their parsers and their canonical text.

use std::fmt::{self, Display, Formatter};

use super::board_arguments::parse_cell;
use crate::i18n::{Diagnostic, msg};
use crate::notation::{KeywordEnum, TokenStream};
use crate::tiler::{Cell, EventKind};

/// The argument of a move. `Display` writes it as a trace stores it, with a space before each token.
pub(super) trait MoveArgument: Display + Sized {
    fn parse_argument(tokens: &mut TokenStream) -> Result<Self, Diagnostic>;
}

/// The number of repetitions, which defaults to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RepeatCount(pub u64);

impl MoveArgument for RepeatCount {
    fn parse_argument(tokens: &mut TokenStream) -> Result<Self, Diagnostic> {
        tokens.parse_count().map(Self)
    }
}

impl Display for RepeatCount {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        if self.0 == 1 { Ok(()) } else { write!(formatter, " {}", self.0) }
    }
}

/// A number of steps, or a number of events of one `kind`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepAmount {
    pub kind: Option<EventKind>,
    pub count: u64,
}

impl MoveArgument for StepAmount {
    fn parse_argument(tokens: &mut TokenStream) -> Result<Self, Diagnostic> {
        // The count may come before or after the kind: `step 2 tiles` or `step tile 2`.
        if tokens.is_at_number() {
            let count = tokens.parse_count()?;
            let kind = tokens.peek_token().and_then(EventKind::from_keyword);
            if kind.is_some() {
                tokens.next_token();
            }
            return Ok(Self { kind, count });
        }
        let Some(token) = tokens.next_token() else {
            return Ok(Self { kind: None, count: 1 });
        };
        let Some(kind) = EventKind::from_keyword(&token) else {
            return Err(tokens.build_error(msg!("invalid-step", word = tokens.last_token())));
        };
        Ok(Self { kind: Some(kind), count: tokens.parse_count()? })
    }
}

impl Display for StepAmount {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        if let Some(kind) = self.kind {
            write!(formatter, " {}", kind.keyword())?;
        }
        RepeatCount(self.count).fmt(formatter)
    }
}

/// The index of a stack frame. As in gdb, 0 is the innermost frame, and `up` moves outward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameNumber(pub u64);

impl MoveArgument for FrameNumber {
    fn parse_argument(tokens: &mut TokenStream) -> Result<Self, Diagnostic> {
        tokens.parse_unsigned(msg!("expected-frame")).map(Self)
    }
}

impl Display for FrameNumber {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, " {}", self.0)
    }
}

/// The destination of `goto`.
#[derive(Clone, Debug, PartialEq)]
pub enum GotoTarget {
    Step(u64),
    End,
    Tile(u64),
    Cell(Cell),
    Bookmark(String),
}

impl GotoTarget {
    /// Returns the keywords that start a target, which are therefore invalid as bookmark names.
    pub(super) fn list_keywords() -> Vec<&'static str> {
        vec!["start", "end", "tile", "cell"]
    }
}

impl MoveArgument for GotoTarget {
    fn parse_argument(tokens: &mut TokenStream) -> Result<Self, Diagnostic> {
        if tokens.consume_keyword(&["step"]) || tokens.is_at_number() {
            return Ok(Self::Step(tokens.parse_unsigned(msg!("expected-step"))?));
        }
        Ok(match tokens.expect_token(msg!("expected-step"))?.as_str() {
            "start" => Self::Step(0),
            "end" => Self::End,
            "tile" => Self::Tile(tokens.parse_unsigned(msg!("expected-tile"))?),
            "cell" => Self::Cell(parse_cell(tokens)?),
            name => Self::Bookmark(name.to_owned()),
        })
    }
}

impl Display for GotoTarget {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(step) => write!(formatter, " {step}"),
            Self::End => write!(formatter, " end"),
            Self::Tile(tile) => write!(formatter, " tile {tile}"),
            Self::Cell(cell) => write!(formatter, " cell {} {}", cell.row, cell.col),
            Self::Bookmark(name) => write!(formatter, " {name}"),
        }
    }
}
