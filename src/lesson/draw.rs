//! The random choices, apart from the board, that an assignment derives from a student's id: a
//! step and a quadrant.
//!
//! Stored answers depend on these choices, so the algorithms must never change.

use serde::Deserialize;

use super::compute_stable_hash;
use super::goal::parse_condition;
use crate::debugger::{Cursor, StepEvent, Timeline};
use crate::i18n::{Message, msg};
use crate::job;
use crate::tiler::{Breakpoint, EventKind, Quadrant};

/// The number of candidates that are drawn at random. Later candidates are consecutive.
const MAX_RANDOM_TRIES: u64 = 400;

/// The maximum number of candidates, random and consecutive.
const MAX_TOTAL_TRIES: u64 = 20_000;

/// The steps from which one is drawn. The variant names are part of the lesson format.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
enum StepKind {
    /// Any step.
    #[default]
    Step,
    Call,
    Tile,
    Mark,
    Return,
}

impl StepKind {
    /// Returns the name that is hashed into stored question ids. It must never change.
    fn signature_name(self) -> &'static str {
        match self {
            Self::Step => "Step",
            Self::Call => "Call",
            Self::Tile => "Tile",
            Self::Mark => "Mark",
            Self::Return => "Return",
        }
    }

    /// Returns the event kind, or `None` for any step.
    fn to_event_kind(self) -> Option<EventKind> {
        match self {
            Self::Step => None,
            Self::Call => Some(EventKind::Call),
            Self::Tile => Some(EventKind::Tile),
            Self::Mark => Some(EventKind::Mark),
            Self::Return => Some(EventKind::Return),
        }
    }
}

/// A random step of one kind, within a call that satisfies a condition.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Draw")]
pub(super) struct RandomStepSpec {
    #[serde(default)]
    kind: StepKind,
    /// In the syntax of `break`.
    #[serde(rename = "when")]
    condition: Option<String>,
}

impl RandomStepSpec {
    /// Formats the text that identifies this draw in a question id. Whitespace in the condition is
    /// ignored.
    pub fn format_signature(&self) -> String {
        let condition: String =
            self.condition.iter().flat_map(|condition| condition.split_whitespace()).collect();
        format!("Draw({}{condition})", self.kind.signature_name())
    }

    /// Returns the step that `seed` selects in the run of `cursor`, or an error if no candidate
    /// satisfies the condition.
    pub async fn select_step(&self, cursor: &Cursor, seed: u64) -> Result<u64, Message> {
        let timeline = &*cursor.timeline;
        let breakpoint = match &self.condition {
            Some(condition) => Some(Breakpoint::Call(parse_condition(condition)?)),
            None => None,
        };
        let event_kind = self.kind.to_event_kind();
        let candidate_count = match event_kind {
            Some(kind) => timeline.get_snapshot(timeline.last_step()).step_count(kind),
            None => timeline.last_step(),
        };
        let attempt_count = match candidate_count {
            0 => 0,
            _ => MAX_TOTAL_TRIES.min(MAX_RANDOM_TRIES + candidate_count),
        };
        for attempt_index in 0..attempt_count {
            if (attempt_index + 1).is_multiple_of(MAX_RANDOM_TRIES) {
                job::yield_progress(0.0).await;
            }
            let ordinal = select_ordinal(seed, attempt_index, candidate_count);
            let candidate_step = match event_kind {
                Some(kind) => timeline.find_nth_step(kind, ordinal),
                None => Some(ordinal),
            };
            if let Some(step) = candidate_step
                && self.is_eligible_step(timeline, step, breakpoint.as_ref())
            {
                return Ok(step);
            }
        }
        Err(msg!("sampling-unsatisfiable"))
    }

    /// Returns whether `step` belongs to a call that hits `breakpoint`, or to any call for `None`.
    fn is_eligible_step(
        &self,
        timeline: &dyn Timeline,
        step: u64,
        breakpoint: Option<&Breakpoint>,
    ) -> bool {
        let snapshot = timeline.get_snapshot(step);
        let frame = match &snapshot.event {
            Some(StepEvent::Return { frame, .. }) => Some(&**frame),
            _ => snapshot.top_frame(),
        };
        let Some(frame) = frame else { return false };
        // Calls and returns of helper functions are not part of the recursion.
        if !frame.is_recursive && matches!(self.kind, StepKind::Call | StepKind::Return) {
            return false;
        }
        breakpoint.is_none_or(|breakpoint| timeline.is_breakpoint_hit(breakpoint, frame.call_step))
    }
}

/// Returns the 1-based position, among `candidate_count` candidates, that `seed` selects on the
/// attempt with `attempt_index`.
fn select_ordinal(seed: u64, attempt_index: u64, candidate_count: u64) -> u64 {
    let hash = compute_stable_hash(&format!("{seed} {}", attempt_index.min(MAX_RANDOM_TRIES)));
    let offset = attempt_index.saturating_sub(MAX_RANDOM_TRIES);
    1 + (hash % candidate_count + offset) % candidate_count
}

pub(super) fn select_quadrant(seed: u64) -> Quadrant {
    Quadrant::ALL[(seed % 4) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stored question ids contain the hashes of these signatures.
    #[test]
    fn signatures_are_stable() {
        for name in ["Step", "Call", "Tile", "Mark", "Return"] {
            let spec: RandomStepSpec = ron::from_str(&format!("Draw(kind: {name})")).unwrap();
            assert_eq!(spec.format_signature(), format!("Draw({name})"));
        }
        let spec: RandomStepSpec = ron::from_str(r#"Draw(when: Some("size = 2"))"#).unwrap();
        assert_eq!(spec.format_signature(), "Draw(Stepsize=2)");
    }
}
