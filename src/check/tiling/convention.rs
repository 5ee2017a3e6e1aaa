//! The conventions by which programs label the tiles of the divide-and-conquer tiling.

use crate::debugger::SessionConfig;
use crate::notation::Setting;
use crate::tiler::{LabelScheme, Problem, Program, QuadrantOrder};

/// The range of the labels of [`LabelScheme::Cycle`].
const BUILT_IN_CYCLE_MIN_LABEL: u64 = 1;
const BUILT_IN_CYCLE_MAX_LABEL: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabelConvention {
    /// Consecutive numbers in call order.
    Numbered { order: QuadrantOrder, first_label: u64 },
    /// Numbers in call order from `first_label`, which wrap from `max_label` to `min_label`.
    Cycling { order: QuadrantOrder, first_label: u64, min_label: u64, max_label: u64 },
    /// One label for each orientation. `is_built_in` if they are those of `set labels shape`.
    Shape { is_built_in: bool },
    /// A few labels, such that adjacent tiles differ. `is_built_in` if they are those of
    /// `set labels color`.
    Color { is_built_in: bool },
    // The built-in program has no setting for the remaining conventions.
    /// One label for each recursion depth.
    ByDepth,
    /// Consecutive numbers in order of first appearance, row by row.
    RowMajorOrder,
    /// Consecutive numbers in call order, where calls visit their quadrants in different orders.
    PerCallOrder,
    /// Each tile is numbered after the tiles of its four quadrants.
    PostOrder,
    /// All tiles of one recursion depth are numbered before any of the next.
    LevelOrder,
    /// A tile list, which has no labels, in an order that no setting reproduces.
    List,
}

impl LabelConvention {
    /// Returns whether this is the cycle of [`LabelScheme::Cycle`].
    pub(super) fn is_built_in_cycle(self) -> bool {
        matches!(
            self,
            Self::Cycling {
                min_label: BUILT_IN_CYCLE_MIN_LABEL,
                max_label: BUILT_IN_CYCLE_MAX_LABEL,
                ..
            }
        )
    }

    /// Returns the configuration whose final board for `problem` has exactly these labels, or
    /// `None` if the built-in program has no such settings.
    pub fn to_session_config(self, problem: Problem) -> Option<SessionConfig> {
        let build_config = |scheme: LabelScheme, order: QuadrantOrder, first_label: u64| {
            let mut config = SessionConfig::new(problem);
            config.apply_setting(&Setting::Labels(scheme));
            config.apply_setting(&Setting::Order(order));
            config.apply_setting(&Setting::First(first_label));
            config
        };
        match self {
            Self::Numbered { order, first_label }
                if first_label <= Program::MAX_FIRST_TILE_NUMBER =>
            {
                Some(build_config(LabelScheme::Number, order, first_label))
            }
            Self::Cycling { order, first_label, .. } if self.is_built_in_cycle() => {
                Some(build_config(LabelScheme::Cycle, order, first_label))
            }
            Self::Shape { is_built_in: true } => {
                Some(build_config(LabelScheme::Shape, QuadrantOrder::TEXTBOOK, 1))
            }
            Self::Color { is_built_in: true } => {
                Some(build_config(LabelScheme::Color, QuadrantOrder::TEXTBOOK, 1))
            }
            _ => None,
        }
    }

    /// Returns the name that JSON uses.
    pub fn id(self) -> &'static str {
        match self {
            Self::Numbered { .. } | Self::PerCallOrder => "number",
            Self::PostOrder => "after-calls",
            Self::LevelOrder => "by-level",
            Self::Cycling { .. } => "cycle",
            Self::Shape { .. } => "shape",
            Self::Color { .. } => "color",
            Self::ByDepth => "by-depth",
            Self::RowMajorOrder => "reading-order",
            Self::List => "list",
        }
    }
}
