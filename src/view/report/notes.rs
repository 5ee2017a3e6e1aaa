//! The messages for notes, advice and label conventions.

use super::errors::{describe_board_parse_error, describe_invalid_first_call};
use crate::check::{Advice, CheckNote, LabelConvention, LabelGapCause, NumberingAnomaly};
use crate::i18n::{List, Message, msg};

/// The most lines of skipped calls that a note lists.
const MAX_SKIPPED_LINES_SHOWN: usize = 4;

pub fn describe_check_note(note: &CheckNote) -> Message {
    match note {
        CheckNote::LastBoardUsed { board_count } => msg!("read-last-board", count = board_count),
        CheckNote::BlankInserted(cell) => msg!("read-blank", row = cell.row, col = cell.col),
        CheckNote::FillValue { label } => msg!("read-fill-value", label),
        CheckNote::ZeroIsTile => msg!("read-zero-as-tile"),
        CheckNote::CellTripleList { tile_count, coordinate_base } => {
            msg!("read-cell-triples", count = tile_count, from = coordinate_base)
        }
        CheckNote::CornerShapeList { tile_count, coordinate_base } => {
            msg!("read-corner-shape-list", count = tile_count, from = coordinate_base)
        }
        CheckNote::NonstandardShapes { first_shape, shape_order } => {
            let quadrants = shape_order.quadrants();
            let last_shape = first_shape + quadrants.len() as i64 - 1;
            msg!(
                "read-other-shapes",
                first = first_shape,
                last = last_shape,
                order = List(quadrants)
            )
        }

        CheckNote::SpecialInferred { special, candidates } => {
            msg!("special-likely", cell = special, cells = List(candidates))
        }
        CheckNote::SpecialAmbiguous { candidates } => {
            msg!("special-unclear", cells = List(candidates))
        }
        CheckNote::SpecialFromInput { entered, coordinate_base } => {
            msg!("special-from-input", entered, from = coordinate_base)
        }
        CheckNote::SpecialUnresolved { entered } => msg!("special-unresolved", cell = entered),
        CheckNote::InputMismatch { size, row, col } => msg!("input-differs", size, row, col),

        CheckNote::SingleLabel => msg!("unclear-one-label"),
        CheckNote::MultiplePartitions => msg!("unclear-multiple-partitions"),
        CheckNote::AmbiguousLabel { label } => msg!("unclear-uncovered-or-tile", label),
        CheckNote::IrregularNumbering(anomaly) => {
            msg!("numbering-irregular", detail = describe_numbering_anomaly(anomaly))
        }
        CheckNote::LabelsByDepth => msg!("labels-by-depth"),
        CheckNote::SharedLabels => msg!("program-labels-shared"),

        CheckNote::LogParsed { call_count } => msg!("read-log", count = call_count),
        CheckNote::LogOneBased => msg!("read-log-one-based"),
        CheckNote::LogIgnored { first_call } => {
            msg!("log-ignored", reason = describe_invalid_first_call(*first_call))
        }
        CheckNote::LogTruncated { call_count, total_call_count } => {
            msg!("log-truncated", count = call_count, total = total_call_count)
        }
        CheckNote::LogEndsAtBaseCase => msg!("log-base-case"),
        CheckNote::LogEndsBeforeMark { quadrant, cell } => {
            msg!("log-next-mark", quadrant = *quadrant, cell)
        }
        CheckNote::LogOmitsSingleCells => msg!("log-no-single-cells"),
        CheckNote::LogComplete => msg!("log-complete"),
        CheckNote::LogPerCallOrder => msg!("log-per-call-order"),
        CheckNote::LogWithoutBoard => msg!("log-without-board"),
        CheckNote::LogBoardInvalid(error) => describe_board_parse_error(*error),
        CheckNote::LogBoardUnparsed => msg!("log-board-parse-failed"),
        CheckNote::LogCorrectBoardIncorrect => msg!("log-correct-board-incorrect"),
        CheckNote::CrashWithBoard | CheckNote::CrashWithLogOnly => msg!("crashed-source-required"),

        CheckNote::OnBoard { problem, note } => {
            let note = describe_check_note(note);
            msg!("program-on-board", side = problem.side(), cell = problem.special(), note)
        }
        CheckNote::TooSlow { tested_board_count } => {
            msg!("program-too-slow", count = tested_board_count)
        }
        CheckNote::FewerBoards { tested_board_count } => {
            msg!("program-fewer-boards", count = tested_board_count)
        }
        CheckNote::SkippedForeignCalls { lines } => {
            let shown_lines = List(lines.iter().take(MAX_SKIPPED_LINES_SHOWN));
            msg!("program-skipped", count = lines.len(), lines = shown_lines)
        }
        CheckNote::OffBoardWrite { cell, line } => msg!("program-out-of-bounds-write", line, cell),
        CheckNote::ColumnFirst => msg!("program-column-first"),
        CheckNote::FunctionOnly => msg!("program-function-only"),
        CheckNote::NoFirstCall => msg!("program-no-first-call"),
        CheckNote::FirstCallUnchecked { line } => msg!("program-arguments-unchecked", line),
    }
}

fn describe_numbering_anomaly(anomaly: &NumberingAnomaly) -> Message {
    match anomaly {
        NumberingAnomaly::Swapped(first_tile, second_tile) => {
            msg!(
                "numbering-swapped",
                a = &first_tile.label,
                b = &second_tile.label,
                here = first_tile.cell,
                there = second_tile.cell
            )
        }
        NumberingAnomaly::Gap { previous_label, next, cause } => {
            let cause = match cause {
                LabelGapCause::IncrementBeforeBaseCase => {
                    msg!("numbering-counter-before-base-case")
                }
                LabelGapCause::RepeatedIncrement => msg!("numbering-counter-twice"),
            };
            msg!(
                "numbering-gaps",
                last = previous_label,
                next = &next.label,
                cell = next.cell,
                reason = cause
            )
        }
        NumberingAnomaly::OutOfOrder { tile, expected } => {
            msg!("numbering-out-of-order", label = &tile.label, cell = tile.cell, expected)
        }
    }
}

pub fn describe_advice(advice: &Advice) -> Message {
    match advice {
        Advice::TryLargerBoard => msg!("suggest-larger-board"),
        Advice::NoMatchingBug => msg!("bug-match-none"),
        Advice::BoardTooLargeForBugSearch { max_side } => {
            msg!("bug-search-board-too-large", limit = max_side)
        }
        Advice::SubmitSource => msg!("source-required"),
    }
}

pub fn describe_convention(convention: LabelConvention) -> Message {
    match convention {
        LabelConvention::Numbered { order, first_label } => {
            msg!("convention-number", first = first_label, order = List(order.quadrants()))
        }
        LabelConvention::Cycling { order, min_label, max_label, .. } => {
            msg!(
                "convention-cycle",
                low = min_label,
                high = max_label,
                order = List(order.quadrants())
            )
        }
        LabelConvention::Shape { .. } => msg!("convention-shape"),
        LabelConvention::Color { .. } => msg!("convention-color"),
        LabelConvention::ByDepth => msg!("convention-by-depth"),
        LabelConvention::RowMajorOrder => msg!("convention-row-major"),
        LabelConvention::PerCallOrder => msg!("convention-per-call-order"),
        LabelConvention::PostOrder => msg!("convention-postorder"),
        LabelConvention::LevelOrder => msg!("convention-by-level"),
        LabelConvention::List => msg!("convention-custom-list-order"),
    }
}
