//! The call tree, collapsed except along the path to the current call.

use crate::debugger::{CallTreeNode, Cursor, StackFrame};
use crate::i18n::{Message, msg};
use crate::tiler::{Args, Problem, Quadrant};

/// The state of a call at the current step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CallState {
    Finished,
    /// The call is on the stack, below the running call.
    Suspended,
    Running,
    NotStarted,
}

impl CallState {
    pub fn to_message(self) -> Message {
        match self {
            Self::Finished => msg!("call-state-finished"),
            Self::Suspended => msg!("call-state-waiting"),
            Self::Running => msg!("call-state-running"),
            Self::NotStarted => msg!("call-state-future"),
        }
    }
}

/// One call of the expanded part of a [`CallTreeView`].
pub struct CallTreeViewNode {
    /// The call with its argument values.
    pub call_text: String,
    /// The side of the call's sub-board, if it has one.
    pub size: Option<i64>,
    pub quadrant: Option<Quadrant>,
    pub state: CallState,
    /// Empty if the node is collapsed.
    pub children: Vec<CallTreeViewNode>,
    /// The number of calls below a collapsed node, if it is known and not 0.
    pub collapsed_call_count: Option<i64>,
}

/// The call tree at a cursor. It is too large to build, so a renderer expands only what fits.
pub struct CallTreeView(pub Cursor);

impl CallTreeView {
    /// Returns the textbook arguments of the first call, or `None` if the program has no board.
    pub fn root_args(&self) -> Option<Args> {
        self.0.timeline.problem().map(Problem::root_args)
    }

    /// Returns the first call of the run.
    pub fn get_root(&self) -> CallTreeNode {
        self.0.timeline.get_tree_node(None)
    }

    /// Expands the innermost `path_level_count` calls of the current path. Outside that path, the
    /// top `full_level_count` levels are expanded.
    ///
    /// Returns the root of the expanded tree and the number of calls that are omitted above it.
    pub fn expand_path(
        &self,
        path_level_count: usize,
        full_level_count: usize,
    ) -> (CallTreeViewNode, usize) {
        let cursor = &self.0;
        let path: Vec<&StackFrame> = cursor.snapshot.iter_recursive_frames().rev().collect();
        let expandable_count = path.iter().filter(|frame| frame.is_expandable).count();
        let omitted_count =
            expandable_count.saturating_sub(path_level_count).min(path.len().saturating_sub(1));
        let inactive_state =
            if cursor.step() == 0 { CallState::NotStarted } else { CallState::Finished };
        let root = cursor.timeline.get_tree_node(path.get(omitted_count).copied());
        let visible_path = &path[omitted_count..];
        let tree = self.build_subtree(
            root,
            inactive_state,
            visible_path,
            path_level_count,
            full_level_count,
        );
        (tree, omitted_count)
    }

    /// Builds the view of `node`. `path` holds the active frames from that of `node` inward; if it
    /// is empty, `node` and its descendants are in `inactive_state`.
    fn build_subtree(
        &self,
        node: CallTreeNode,
        inactive_state: CallState,
        path: &[&StackFrame],
        path_level_count: usize,
        full_level_count: usize,
    ) -> CallTreeViewNode {
        let is_expanded = path_level_count > 0 && (full_level_count > 0 || !path.is_empty());
        let callees = if is_expanded { self.0.timeline.list_callees(&node) } else { Vec::new() };
        let mut children = Vec::new();
        for (callee, ordinal) in callees.into_iter().zip(1..) {
            let child_state = match path.first() {
                None => inactive_state,
                Some(frame) if ordinal <= frame.call_count => CallState::Finished,
                Some(_) => CallState::NotStarted,
            };
            let child_path = match path {
                [frame, inner_path @ ..] if ordinal == frame.call_count => inner_path,
                _ => &[],
            };
            children.push(self.build_subtree(
                callee,
                child_state,
                child_path,
                path_level_count - 1,
                full_level_count.saturating_sub(1),
            ));
        }
        let state = match path {
            [] => inactive_state,
            [_] => CallState::Running,
            _ => CallState::Suspended,
        };
        let collapsed_call_count = match node.descendant_count {
            Some(descendant_count @ 1..) if children.is_empty() => Some(descendant_count),
            _ => None,
        };
        CallTreeViewNode {
            call_text: node.call_text,
            size: node.sub_board.map(|sub_board| sub_board.size),
            quadrant: node.quadrant,
            state,
            children,
            collapsed_call_count,
        }
    }
}

impl CallTreeViewNode {
    /// Returns whether the call covers a sub-board of more than one cell.
    pub fn has_quadrants(&self) -> bool {
        self.size.is_some_and(|size| size > 1)
    }
}
