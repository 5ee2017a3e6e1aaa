//! Parsers for cells, tiles, sides and problems. The prompt, the CLI and lesson answers share them.

use super::TileCommand;
use crate::i18n::{Diagnostic, Message, msg};
use crate::notation::TokenStream;
use crate::tiler::{Cell, Problem, ProblemError};

/// An invalid side up to this value may have been meant as the exponent k.
const MAX_SIDE_EXPONENT: i64 = Problem::MAX_SIDE.ilog2() as i64;

/// A larger exponent is clamped to this value, so that 2^k fits in an `i64`.
const MAX_REPRESENTABLE_EXPONENT: u64 = 62;

/// Parses `ROW COL`.
pub fn parse_cell(tokens: &mut TokenStream) -> Result<Cell, Diagnostic> {
    let row = tokens.parse_integer(msg!("expected-row"))?;
    let col = tokens.parse_integer(msg!("expected-column"))?;
    Ok(Cell::new(row, col))
}

/// Parses three cells, or the top-left cell of a 2 × 2 square and optionally the omitted corner.
pub fn parse_tile_command(tokens: &mut TokenStream) -> Result<TileCommand, Diagnostic> {
    let first_cell = parse_cell(tokens)?;
    if tokens.is_at_number() {
        return Ok(TileCommand::PlaceCells([first_cell, parse_cell(tokens)?, parse_cell(tokens)?]));
    }
    let omitted_corner = tokens.parse_optional(TokenStream::parse_keyword)?;
    Ok(TileCommand::PlaceInSquare(first_cell, omitted_corner))
}

/// Parses `origin 0` or `origin 1`. Returns `None` if the next token is not `origin`.
pub(super) fn parse_origin_option(tokens: &mut TokenStream) -> Result<Option<i64>, Diagnostic> {
    if !tokens.consume_keyword(&["origin", "--origin"]) {
        return Ok(None);
    }
    tokens.consume_keyword(&["="]);
    Ok(Some(tokens.parse_origin()?))
}

/// Parses a valid board side, written as `8`, `2^3` or `k=3`.
pub fn parse_side(tokens: &mut TokenStream) -> Result<i64, Diagnostic> {
    let side = if tokens.consume_keyword(&["k"]) {
        tokens.consume_keyword(&["="]);
        1 << tokens.parse_unsigned(msg!("expected-exponent"))?.min(MAX_REPRESENTABLE_EXPONENT)
    } else {
        tokens.parse_integer(msg!("expected-side"))?
    };
    match Problem::new(side, 0, 0) {
        Ok(_) => Ok(side),
        Err(error) => Err(tokens.build_error(describe_invalid_side(side, error))),
    }
}

/// Returns the message for `side`, which [`Problem::new`] rejected with `error`.
fn describe_invalid_side(side: i64, error: ProblemError) -> Message {
    if error == ProblemError::TooLarge {
        return msg!("side-too-large", limit = Problem::MAX_SIDE);
    }
    if side < 1 {
        return msg!("side-too-small", side);
    }
    let lower_power: i64 = 1 << side.ilog2();
    let upper_power = 2 * lower_power;
    if side <= MAX_SIDE_EXPONENT {
        msg!(
            "side-not-power-suggest-exponent",
            side,
            below = lower_power,
            above = upper_power,
            power = 1_i64 << side
        )
    } else {
        msg!("side-not-power", side, below = lower_power, above = upper_power)
    }
}

/// Parses `SIZE ROW COL [origin 1]` or `SIZE random`. Returns the problem and the origin, 0 or 1,
/// in which its special square was typed.
pub fn parse_problem(tokens: &mut TokenStream) -> Result<(Problem, i64), Diagnostic> {
    let side = parse_side(tokens)?;
    if tokens.consume_keyword(&["random", "随机"]) {
        let seed = tokens.context.seed;
        let row = (seed >> 32) % side as u64;
        let col = seed % side as u64;
        return Ok((build_problem(side, Cell::new(row as i64, col as i64), 0)?, 0));
    }
    let special = parse_cell(tokens)?;
    let origin = parse_origin_option(tokens)?.unwrap_or(tokens.context.parse_origin);
    Ok((build_problem(side, special, origin)?, origin))
}

/// Returns the problem with the valid `side` and the square `special`, counted from `origin`.
pub fn build_problem(side: i64, special: Cell, origin: i64) -> Result<Problem, Diagnostic> {
    let Cell { row, col } = special;
    if let Ok(problem) = Problem::new(side, row - origin, col - origin) {
        return Ok(problem);
    }
    let message = if origin == 1 {
        msg!("off-board-one-based", cell = special, side)
    } else if Problem::new(side, row - 1, col - 1).is_ok() {
        msg!("off-board-try-origin", cell = special, side, last = side - 1)
    } else {
        msg!("off-board-special", cell = special, side, last = side - 1)
    };
    Err(message.into())
}
