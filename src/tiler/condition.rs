//! Breakpoint conditions on a call, such as `size=4 and tr>=8`, and range analysis to prune a search.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::problem::count_tiles;
use super::{Args, Event, LineId, Machine, RecursionNode, Relation};

/// A property of a call that a condition can compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ConditionField {
    Tr,
    Tc,
    Dr,
    Dc,
    Size,
    Depth,
    /// The tile number that the call will be assigned. A base case matches no comparison on it.
    Tile,
}

impl ConditionField {
    /// Returns the standard name of this field in a condition.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A comparison of one field with a constant, such as `tr>=8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldComparison {
    pub field: ConditionField,
    pub relation: Relation,
    pub value: i64,
}

/// A conjunction of comparisons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CallCondition(pub Vec<FieldComparison>);

/// The two fields that lie on one axis of the board.
struct AxisFields {
    origin: ConditionField,
    special: ConditionField,
}

const ROW_FIELDS: AxisFields =
    AxisFields { origin: ConditionField::Tr, special: ConditionField::Dr };
const COLUMN_FIELDS: AxisFields =
    AxisFields { origin: ConditionField::Tc, special: ConditionField::Dc };

impl CallCondition {
    /// Returns whether the call with `args` at `depth` matches. `tile` is `None` for a base case.
    fn matches_call(&self, args: Args, depth: i64, tile: Option<u64>) -> bool {
        self.0.iter().all(|comparison| {
            let actual = match comparison.field {
                ConditionField::Tr => args.tr,
                ConditionField::Tc => args.tc,
                ConditionField::Dr => args.dr,
                ConditionField::Dc => args.dc,
                ConditionField::Size => args.size,
                ConditionField::Depth => depth,
                ConditionField::Tile if let Some(tile) = tile => tile as i64,
                ConditionField::Tile => return false,
            };
            comparison.relation.evaluate(actual, comparison.value)
        })
    }

    pub(super) fn matches_node(&self, node: &RecursionNode) -> bool {
        let tile = if node.args.size > 1 { Some(node.tile) } else { None };
        self.matches_call(node.args, node.depth.into(), tile)
    }

    /// Returns whether the latest step of `machine` is a call that matches.
    pub fn matches_current_step(&self, machine: &Machine) -> bool {
        let Some(frame) = machine.top_frame() else {
            return false;
        };
        if machine.event != Some(Event::Call) {
            return false;
        }
        let tile = match frame.get_next_line(&machine.program) {
            LineId::Tile => Some(machine.program.first + machine.tile_count),
            _ => None,
        };
        self.matches_call(frame.args, machine.stack.len() as i64, tile)
    }

    /// Returns `false` only if neither `node` nor any of its descendants matches.
    pub(super) fn can_match_subtree(&self, node: &RecursionNode) -> bool {
        let Args { tr, tc, size: subtree_size, .. } = node.args;
        let compares_tile = self.iter_comparisons(ConditionField::Tile).next().is_some();
        let last_tile = (node.tile + count_tiles(subtree_size)) as i64 - 1;
        if compares_tile
            && !self.can_match_range(ConditionField::Tile, node.tile as i64..=last_tile)
        {
            return false;
        }
        (0..=subtree_size.ilog2()).any(|level| {
            let size = subtree_size >> level;
            let depth = i64::from(node.depth + level);
            let max_offset = subtree_size - size;
            (size > 1 || !compares_tile)
                && self.can_match_range(ConditionField::Size, size..=size)
                && self.can_match_range(ConditionField::Depth, depth..=depth)
                && self.can_match_axis(&ROW_FIELDS, tr..=tr + max_offset, size)
                && self.can_match_axis(&COLUMN_FIELDS, tc..=tc + max_offset, size)
        })
    }

    /// Returns `false` only if no sub-board of side `size` that starts in `origins` satisfies the
    /// comparisons on `fields`.
    fn can_match_axis(&self, fields: &AxisFields, origins: RangeInclusive<i64>, size: i64) -> bool {
        // A sub-board starts at a multiple of its size, and contains its special square.
        let Some(origins) = self.narrow_range(fields.origin, origins, size) else {
            return false;
        };
        let covered_range = *origins.start()..=origins.end() + size - 1;
        let Some(special_range) = self.narrow_range(fields.special, covered_range, 1) else {
            return false;
        };
        let align_down = |coordinate: i64| coordinate - coordinate % size;
        let origins = align_down(*special_range.start())..=align_down(*special_range.end());
        self.narrow_range(fields.origin, origins, size).is_some()
    }

    /// Returns whether some value in `range` satisfies every comparison on `field`.
    fn can_match_range(&self, field: ConditionField, range: RangeInclusive<i64>) -> bool {
        self.narrow_range(field, range, 1).is_some()
    }

    /// Returns the range from the least to the greatest multiple of `alignment` in `range` that
    /// satisfies every comparison on `field`, or `None` if no multiple does.
    fn narrow_range(
        &self,
        field: ConditionField,
        range: RangeInclusive<i64>,
        alignment: i64,
    ) -> Option<RangeInclusive<i64>> {
        let mut low = *range.start();
        let mut high = *range.end();
        for &FieldComparison { relation, value, .. } in self.iter_comparisons(field) {
            match relation {
                Relation::Less => high = high.min(value.saturating_sub(1)),
                Relation::LessOrEqual => high = high.min(value),
                Relation::Greater => low = low.max(value.saturating_add(1)),
                Relation::GreaterOrEqual => low = low.max(value),
                Relation::Equal => {
                    low = low.max(value);
                    high = high.min(value);
                }
                Relation::NotEqual => {}
            }
        }
        if low > high {
            return None;
        }
        // Only `!=` can still exclude a value, so each search below ends after a few candidates.
        let is_allowed = |value: &i64| {
            self.iter_comparisons(field)
                .all(|comparison| comparison.relation.evaluate(*value, comparison.value))
        };
        let factors = (low + alignment - 1) / alignment..=high / alignment;
        let mut multiples = factors.map(|factor| factor * alignment);
        let min = multiples.find(is_allowed)?;
        let max = multiples.rfind(is_allowed).unwrap_or(min);
        Some(min..=max)
    }

    fn iter_comparisons(&self, field: ConditionField) -> impl Iterator<Item = &FieldComparison> {
        self.0.iter().filter(move |comparison| comparison.field == field)
    }
}
