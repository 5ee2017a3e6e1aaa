//! Compares each move with single-stepping, on generated runs.

use proptest::prelude::*;

use super::*;
use crate::command::{Move, RepeatCount, StepAmount};
use crate::job;
use crate::tiler::tests::{build_seeded_config, generate_runs};
use crate::tiler::{Args, Cell, EventKind, Run};

const EVENT_KINDS: [EventKind; 4] =
    [EventKind::Call, EventKind::Tile, EventKind::Mark, EventKind::Return];

/// Returns a cursor at the step of `run` that `step_seed` selects.
fn create_cursor(run: &Run, step_seed: u64) -> Cursor {
    let mut config = SessionConfig::new(run.problem);
    config.program = run.program;
    job::run_to_completion(Cursor::new(config, step_seed % (run.step_count + 1))).unwrap()
}

fn collect_snapshots(cursor: &Cursor) -> Vec<Snapshot> {
    (0..=cursor.timeline.last_step()).map(|step| cursor.timeline.get_snapshot(step)).collect()
}

fn get_step_after_move(cursor: &Cursor, movement: Move) -> u64 {
    job::run_to_completion(cursor.apply_action(&movement.into())).unwrap().cursor.step()
}

fn has_event_kind(snapshot: &Snapshot, kind: EventKind) -> bool {
    matches!(
        (kind, &snapshot.event),
        (EventKind::Call, Some(StepEvent::Call))
            | (EventKind::Tile, Some(StepEvent::Tile(_)))
            | (EventKind::Mark, Some(StepEvent::Mark { .. }))
            | (EventKind::Return, Some(StepEvent::Return { .. }))
    )
}

#[test]
fn unknown_sub_board_keeps_its_stored_encoding() {
    assert_eq!(encode_sub_board(None), Args::from_array([-1, -1, -1, -1, 0]));
    let sub_board = SubBoard { origin: Cell::new(0, 4), size: 4, special: None };
    assert_eq!(encode_sub_board(Some(sub_board)), Args::from_array([0, 4, -1, -1, 4]));
}

proptest! {
    #![proptest_config(build_seeded_config(200))]

    #[test]
    fn step_by_kind_matches_single_stepping(
        run in generate_runs(),
        step_seed: u64,
        step_count in 1..4u64,
        kind_index in 0..4usize,
    ) {
        let cursor = create_cursor(&run, step_seed);
        let kind = EVENT_KINDS[kind_index];
        let snapshots = collect_snapshots(&cursor);
        let steps = snapshots
            .iter()
            .filter(|snapshot| has_event_kind(snapshot, kind))
            .map(|snapshot| snapshot.step);
        let skip_count = step_count as usize - 1;
        let later_step = steps.clone().filter(|&step| step > cursor.step()).nth(skip_count);
        let earlier_step = steps.rev().filter(|&step| step < cursor.step()).nth(skip_count);

        let amount = StepAmount { kind: Some(kind), count: step_count };
        prop_assert_eq!(
            get_step_after_move(&cursor, Move::Step(amount)),
            later_step.unwrap_or(run.step_count)
        );
        prop_assert_eq!(
            get_step_after_move(&cursor, Move::Back(amount)),
            earlier_step.unwrap_or(0)
        );
    }

    #[test]
    fn next_and_finish_match_single_stepping(run in generate_runs(), step_seed: u64) {
        let cursor = create_cursor(&run, step_seed);
        let snapshots = collect_snapshots(&cursor);
        let current_index = cursor.step() as usize;
        let depth = cursor.snapshot.stack.len();
        let find_later_step = |max_depth: usize| {
            snapshots[current_index + 1..]
                .iter()
                .find(|snapshot| snapshot.stack.len() <= max_depth)
                .map_or(run.step_count, |snapshot| snapshot.step)
        };
        let find_earlier_step = |max_depth: usize| {
            snapshots[..current_index]
                .iter()
                .rfind(|snapshot| snapshot.stack.len() <= max_depth)
                .map_or(0, |snapshot| snapshot.step)
        };

        prop_assert_eq!(
            get_step_after_move(&cursor, Move::Next(RepeatCount(1))),
            find_later_step(depth)
        );
        prop_assert_eq!(
            get_step_after_move(&cursor, Move::ReverseNext(RepeatCount(1))),
            find_earlier_step(depth)
        );
        for stack_index in 0..depth {
            let selected_frame_index = depth - 1 - stack_index;
            let outer_cursor = Cursor { selected_frame_index, ..cursor.clone() };
            prop_assert_eq!(
                get_step_after_move(&outer_cursor, Move::Finish),
                find_later_step(stack_index)
            );
            prop_assert_eq!(
                cursor.snapshot.stack[stack_index].call_step,
                find_earlier_step(stack_index) + 1
            );
        }
    }
}
