//! Renders the call tree as text.

use super::screen::Screen;
use crate::i18n::msg;
use crate::view::{CallState, CallTreeView, CallTreeViewNode, Localizer, SpanStyle, StyledLine};

/// The width of a call's state and quadrant, plus that of the connectors before the call.
const ANNOTATION_WIDTH: usize = 42;
/// The rows for the prompt, the command, the root and the count of omitted calls.
const RESERVED_ROWS: usize = 4;
/// Each expanded level adds one call for each quadrant.
const CALLS_PER_LEVEL: usize = 4;
const MAX_EXPANDED_LEVELS: usize = 8;
/// The indentation of a wrapped node's continuation lines, relative to its connector.
const CONTINUATION_INDENT: usize = 5;

/// The lines that join a node to its parent.
#[derive(Clone, Copy)]
struct TreeConnector {
    /// Precedes the node.
    node_prefix: &'static str,
    /// Precedes each descendant of the node.
    descendant_prefix: &'static str,
}

impl TreeConnector {
    const ROOT: Self = Self { node_prefix: "", descendant_prefix: "" };
    const CHILD: Self = Self { node_prefix: "├─ ", descendant_prefix: "│  " };
    const LAST_CHILD: Self = Self { node_prefix: "└─ ", descendant_prefix: "   " };
}

/// Renders `tree_view`, with as many levels of the current path expanded as fit `screen`.
pub(super) fn render_tree(
    tree_view: &CallTreeView,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    // The width is estimated from the textbook form of the first call, if it has one.
    let max_call_width = match tree_view.root_args() {
        Some(args) => localizer.names.format_call(args).len() + 2 * args.size.ilog10() as usize,
        None => tree_view.get_root().call_text.len(),
    };
    let rows_per_call =
        if max_call_width + ANNOTATION_WIDTH > screen.layout_width() { 2 } else { 1 };
    let level_count = screen.height.saturating_sub(RESERVED_ROWS) / CALLS_PER_LEVEL / rows_per_call;
    let (root, omitted_count) = tree_view.expand_path(level_count.clamp(1, MAX_EXPANDED_LEVELS), 1);
    let mut lines = Vec::new();
    if omitted_count > 0 {
        lines.push(localizer.format_dim(msg!("tree-above", count = omitted_count)));
    }
    render_subtree(&root, "", TreeConnector::ROOT, localizer, &mut lines);
    lines
}

/// Appends `node` and its descendants to `lines`. Each line starts with `indent` and `connector`.
fn render_subtree(
    node: &CallTreeViewNode,
    indent: &str,
    connector: TreeConnector,
    localizer: &Localizer,
    lines: &mut Vec<StyledLine>,
) {
    let style = match node.state {
        CallState::Finished => SpanStyle::Plain,
        CallState::Suspended => SpanStyle::Strong,
        CallState::Running => SpanStyle::Current,
        CallState::NotStarted => SpanStyle::Dim,
    };
    let line = StyledLine::new(format!("{indent}{}", connector.node_prefix), SpanStyle::Dim)
        .append_span(&node.call_text, style)
        .append_span(format!("  {}", format_annotations(node, localizer)), SpanStyle::Dim)
        .with_hanging_indent(indent.chars().count() + CONTINUATION_INDENT);
    lines.push(line);

    let child_indent = format!("{indent}{}", connector.descendant_prefix);
    for (child_index, child) in node.children.iter().enumerate() {
        let is_last = child_index + 1 == node.children.len();
        let child_connector =
            if is_last { TreeConnector::LAST_CHILD } else { TreeConnector::CHILD };
        render_subtree(child, &child_indent, child_connector, localizer, lines);
    }
}

/// Formats the state of `node`, its quadrant and the number of collapsed calls below it.
fn format_annotations(node: &CallTreeViewNode, localizer: &Localizer) -> String {
    let mut annotations = vec![localizer.format_message(&node.state.to_message())];
    if let Some(quadrant) = node.quadrant {
        annotations.push(localizer.format_message(&msg!("verbatim", text = quadrant)));
    }
    if let Some(collapsed_count) = node.collapsed_call_count {
        annotations.push(localizer.format_message(&msg!("tree-folded", count = collapsed_count)));
    }
    annotations.join(" · ")
}
