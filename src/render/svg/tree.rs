//! Draws the call tree, with its root on the left.

use super::drawing::{BoundingBox, MARGIN, SvgDrawing};
use super::style::{
    ACCENT_COLOR, BACKGROUND_COLOR, FOREGROUND_COLOR, MUTED_COLOR, SELECTION_COLOR, StrokeStyle,
    TextStyle,
};
use crate::i18n::msg;
use crate::view::{CallState, CallTreeView, CallTreeViewNode, ExportHeading, Localizer, StepPanel};

/// The number of levels that are expanded along the path to the current call.
const PATH_LEVELS: usize = 4;
/// Up to this side, the whole tree is expanded.
const MAX_FULLY_EXPANDED_SIDE: i64 = 8;

/// The top of the first row, below the heading.
const TREE_TOP: f32 = 90.0;
const ROW_HEIGHT: f32 = 36.0;
/// The horizontal distance between a node and its children.
const LEVEL_GAP: f32 = 44.0;
const NODE_HEIGHT: f32 = 28.0;
const NODE_PADDING: f32 = 10.0;
const NODE_CORNER_RADIUS: f32 = 6.0;

/// The side of the square that represents a call on a single cell.
const LEAF_SIZE: f32 = 13.0;
/// The distance between the left edges of adjacent leaves.
const LEAF_SPACING: f32 = 19.0;
/// The space between a node and its first leaf.
const LEAF_GAP: f32 = 12.0;
/// The width that is reserved to the right of a node for four leaves.
const LEAF_ROW_WIDTH: f32 = 84.0;

const LEGEND_HEIGHT: f32 = 36.0;

struct SvgTreeRenderer {
    drawing: SvgDrawing,
    node_width: f32,
    /// The top of the next free row.
    next_row_y: f32,
}

/// Draws `tree_view` below `heading` and the position of `panel`.
pub fn draw_tree(
    tree_view: &CallTreeView,
    panel: &StepPanel,
    heading: ExportHeading,
    localizer: &Localizer,
) -> SvgDrawing {
    let ExportHeading { title, remarks } = heading;
    let is_small_board =
        tree_view.root_args().is_some_and(|args| args.size <= MAX_FULLY_EXPANDED_SIDE);
    let full_levels = if is_small_board { 3 } else { 2 };
    let (root, omitted_count) = tree_view.expand_path(PATH_LEVELS, full_levels);
    let mut renderer = SvgTreeRenderer {
        drawing: SvgDrawing::default(),
        node_width: measure_max_label_width(&root) + 2.0 * NODE_PADDING,
        next_row_y: TREE_TOP,
    };
    renderer.draw_subtree(&root, MARGIN);
    let SvgTreeRenderer { mut drawing, next_row_y: legend_top, .. } = renderer;
    drawing.draw_heading(&title, &localizer.format_message(&panel.position));
    drawing.width = drawing.width.max(MARGIN + TextStyle::TITLE.measure_width(&title)) + MARGIN;
    draw_legend(&mut drawing, legend_top, localizer);

    let mut paragraphs = vec![localizer.format_message(&msg!("export-legend-tree"))];
    if omitted_count > 0 {
        paragraphs.push(localizer.format_message(&msg!("tree-above", count = omitted_count)));
    }
    paragraphs.extend(remarks);
    let mut y = legend_top + LEGEND_HEIGHT;
    for paragraph in &paragraphs {
        y = drawing.draw_paragraph(y, paragraph, TextStyle::SMALL);
    }
    SvgDrawing { title, height: y + MARGIN, ..drawing }
}

/// Draws a sample box and the name of each call state, in one row below `top`.
fn draw_legend(drawing: &mut SvgDrawing, top: f32, localizer: &Localizer) {
    /// The width of an entry without its name: the sample box and the space around the name.
    const ENTRY_SPACING: f32 = 50.0;
    let mut x = MARGIN;
    for state in
        [CallState::Finished, CallState::Suspended, CallState::Running, CallState::NotStarted]
    {
        let state_name = localizer.format_message(&state.to_message());
        draw_node_box(drawing, BoundingBox::new(x, top + 14.0, 22.0, 16.0), state);
        drawing.draw_text(x + 30.0, top + 27.0, &state_name, TextStyle::SMALL);
        x += ENTRY_SPACING + TextStyle::SMALL.measure_width(&state_name);
    }
}

/// Returns the width of the widest label among `node` and its descendants.
fn measure_max_label_width(node: &CallTreeViewNode) -> f32 {
    let label_width = TextStyle::CODE.measure_width(&node.call_text);
    node.children.iter().map(measure_max_label_width).fold(label_width, f32::max)
}

/// Draws a rounded rectangle at `bounds` in the colours of `state`.
fn draw_node_box(drawing: &mut SvgDrawing, bounds: BoundingBox, state: CallState) {
    let (fill, stroke) = match state {
        CallState::Finished => ("#c5dbf5", StrokeStyle::new("#5b82b3", 1.0)),
        CallState::Suspended => (SELECTION_COLOR, StrokeStyle::ACCENT),
        CallState::Running => (ACCENT_COLOR, StrokeStyle::ACCENT),
        CallState::NotStarted => (BACKGROUND_COLOR, StrokeStyle::new("#b7bdca", 1.0)),
    };
    drawing.fill_rectangle(bounds, NODE_CORNER_RADIUS, fill);
    drawing.stroke_rectangle(bounds, NODE_CORNER_RADIUS, stroke);
}

impl SvgTreeRenderer {
    /// Draws `node` at `left`, and its descendants to its right. Returns the y of its centre.
    fn draw_subtree(&mut self, node: &CallTreeViewNode, left: f32) -> f32 {
        let right = left + self.node_width;
        let center_y = if node.children.iter().any(CallTreeViewNode::has_quadrants) {
            self.draw_children(node, right)
        } else {
            self.draw_leaves(node, right)
        };
        let top = center_y - NODE_HEIGHT / 2.0;
        let bounds = BoundingBox::new(left, top, self.node_width, NODE_HEIGHT);
        draw_node_box(&mut self.drawing, bounds, node.state);
        let color = match node.state {
            CallState::Finished | CallState::Suspended => FOREGROUND_COLOR,
            CallState::Running => BACKGROUND_COLOR,
            CallState::NotStarted => MUTED_COLOR,
        };
        let style = TextStyle::CODE.with_color(color);
        self.drawing.draw_text(left + NODE_PADDING, center_y + 5.0, &node.call_text, style);
        self.drawing.width = self.drawing.width.max(right + LEAF_ROW_WIDTH);
        center_y
    }

    /// Draws the subtrees of `parent`, whose right edge is `parent_right`, and the edges to them.
    /// Returns the y of the parent's centre.
    fn draw_children(&mut self, parent: &CallTreeViewNode, parent_right: f32) -> f32 {
        let child_left = parent_right + LEVEL_GAP;
        let child_centers: Vec<f32> =
            parent.children.iter().map(|child| self.draw_subtree(child, child_left)).collect();
        let parent_y = match child_centers[..] {
            [first_y, .., last_y] => f32::midpoint(first_y, last_y),
            _ => self.allocate_row(),
        };
        let control_x = parent_right + LEVEL_GAP / 2.0;
        for (child, child_y) in parent.children.iter().zip(child_centers) {
            let stroke = match child.state {
                CallState::Suspended | CallState::Running => StrokeStyle::new(ACCENT_COLOR, 2.5),
                CallState::Finished | CallState::NotStarted => StrokeStyle::new("#9aa2b3", 1.2),
            };
            let edge_path = format!(
                "M{parent_right} {parent_y}\
                 C{control_x} {parent_y} {control_x} {child_y} {child_left} {child_y}"
            );
            self.drawing.draw_path(edge_path, stroke);
        }
        parent_y
    }

    /// Draws the children of `parent` as small squares after `parent_right`, or an ellipsis if it
    /// is collapsed. Returns the y of the parent's centre.
    fn draw_leaves(&mut self, parent: &CallTreeViewNode, parent_right: f32) -> f32 {
        let center_y = self.allocate_row();
        for (leaf_index, leaf) in parent.children.iter().enumerate() {
            let left = parent_right + LEAF_GAP + LEAF_SPACING * leaf_index as f32;
            let bounds = BoundingBox::new_square(left, center_y - LEAF_SIZE / 2.0, LEAF_SIZE);
            draw_node_box(&mut self.drawing, bounds, leaf.state);
        }
        if parent.children.is_empty() && parent.has_quadrants() {
            let left = parent_right + NODE_PADDING;
            self.drawing.draw_text(left, center_y + 4.0, "…", TextStyle::SMALL);
        }
        center_y
    }

    /// Reserves the next free row, and returns the y of its centre.
    fn allocate_row(&mut self) -> f32 {
        self.next_row_y += ROW_HEIGHT;
        self.next_row_y - ROW_HEIGHT / 2.0
    }
}
