//! The parts of the panel that a page shows, and those that must be hidden during a question.

use serde::Deserialize;

use super::Query;

/// A part of the panel, as a `Show` item names it. The serde names are part of the lesson format.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
pub(super) enum PanelFeature {
    Board,
    /// The board, with the marks that the calls on the stack have yet to write.
    #[serde(rename = "Promises")]
    PendingMarks,
    Stack,
    Code,
    /// The code as a loop over an explicit stack.
    Loop,
}

/// The parts of the panel that are displayed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PanelVisibility {
    pub has_board: bool,
    pub has_pending_marks: bool,
    pub has_stack: bool,
    pub has_code: bool,
    /// Whether the code is shown as a loop over an explicit stack.
    pub is_iterative: bool,
    /// The line at which each frame is suspended.
    pub has_call_sites: bool,
    /// The locals, the counter and the current line's values.
    pub has_values: bool,
    /// The markers on lines that contain a bug.
    pub has_fault_markers: bool,
    /// The description of the step, and the counts in the status line.
    pub has_narration: bool,
}

impl Default for PanelVisibility {
    fn default() -> Self {
        Self::from_features(&[
            PanelFeature::Board,
            PanelFeature::PendingMarks,
            PanelFeature::Stack,
            PanelFeature::Code,
        ])
    }
}

impl PanelVisibility {
    /// Creates the visibility for a `Show` item that lists `features`.
    pub(super) fn from_features(features: &[PanelFeature]) -> Self {
        let has_feature = |feature: PanelFeature| features.contains(&feature);
        Self {
            has_board: has_feature(PanelFeature::Board) || has_feature(PanelFeature::PendingMarks),
            has_pending_marks: has_feature(PanelFeature::PendingMarks),
            has_stack: has_feature(PanelFeature::Stack),
            has_code: has_feature(PanelFeature::Code) || has_feature(PanelFeature::Loop),
            is_iterative: has_feature(PanelFeature::Loop),
            has_call_sites: true,
            has_values: true,
            has_fault_markers: true,
            has_narration: true,
        }
    }

    /// Returns this visibility without the parts that display the answer to `query`.
    pub fn hide_answer(mut self, query: &Query) -> Self {
        match query {
            Query::NextCall
            | Query::Child(_)
            | Query::ChildSpecial(_)
            | Query::SpecialQuadrant
            | Query::NextMark
            | Query::TileAt(..) => self.has_pending_marks = false,
            Query::NextNumber | Query::LocalTile | Query::Counter => {
                self.has_pending_marks = false;
                self.has_values = false;
            }
            Query::ResumeLine | Query::ResumeQuadrant => self.has_call_sites = false,
            Query::Depth => self.has_stack = false,
            Query::BugLine => self.has_fault_markers = false,
            Query::ChildOrigin(_)
            | Query::ReturnsTo
            | Query::Count(_)
            | Query::Number(_)
            | Query::Cell(..)
            | Query::Quadrant(_)
            | Query::Choice(_) => {}
        }
        self
    }
}
