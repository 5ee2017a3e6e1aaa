//! The commands that inspect the current step and change nothing: `show` and `print`.

use crate::app::context::AppContext;
use crate::app::protocol::{AppReply, AppResult};
use crate::command::ShowCommand;
use crate::export::format_state_json;
use crate::i18n::msg;
use crate::interpreter::ValueSnapshot;
use crate::lesson::PanelVisibility;
use crate::view::{self, SpanStyle, StepPanel, StyledLine, ViewBlock, ViewOutput};

/// The indentation of each row when `print` shows a two-dimensional array.
const ROW_INDENT_COLUMNS: usize = 2;

pub fn execute_show_command(command: ShowCommand, context: &mut AppContext) -> AppResult {
    if let ShowCommand::ExplainCell(cell) | ShowCommand::Board(Some(cell)) = command {
        context.config().check_cell_bounds(cell)?;
    }
    let enforced_visibility = context.display.enforced_visibility;
    let blocks = match command {
        ShowCommand::Json => {
            let json = format_state_json(context.cursor(), enforced_visibility);
            context.replies.push(AppReply::Data(json));
            return Ok(());
        }
        ShowCommand::Stack if !enforced_visibility.has_stack => {
            return Err(msg!("stack-hidden").into());
        }
        ShowCommand::Stack if enforced_visibility != PanelVisibility::default() => {
            let panel = StepPanel::with_visibility(context.cursor(), enforced_visibility);
            vec![ViewBlock::Stack(panel.stack)]
        }
        _ => view::build_show_view(
            &context.sessions.current,
            command,
            context.display.panel_visibility,
            &context.create_localizer(),
        ),
    };
    context.show_view(ViewOutput::from_blocks(blocks));
    Ok(())
}

/// Evaluates the expression `text` in the selected frame, and shows its value.
pub fn print_expression(text: &str, context: &mut AppContext) -> AppResult {
    let cursor = context.cursor();
    let language = cursor.timeline.language();
    let value =
        cursor.timeline.evaluate_expression(&cursor.snapshot, cursor.selected_frame_index, text)?;
    let label = StyledLine::new(format!("{text} = "), SpanStyle::Dim);
    if let ValueSnapshot::Sequence { items: rows, .. } = &value
        && let Some(ValueSnapshot::Sequence { is_tuple: false, .. }) = rows.first()
    {
        let mut lines = vec![label];
        for row in rows {
            let line = StyledLine::from_plain_text(row.format_value(language));
            lines.push(line.with_indent(ROW_INDENT_COLUMNS));
        }
        context.show_lines(lines);
    } else {
        context.show_lines([label.append_span(value.format_value(language), SpanStyle::Strong)]);
    }
    Ok(())
}
