//! Steps through and views a timeline whose program has no board.

use std::ops::Range;
use std::rc::Rc;

use super::*;
use crate::analysis::SourceFile;
use crate::command::{Move, RepeatCount, ShowCommand, StepAmount};
use crate::debugger::{
    ArgumentValues, CallSite, CallTreeNode, Cursor, ExecutedStatement, ResumeLines, RunTotals,
    Session, SessionConfig, Snapshot, StackFrame, StepEvent, Timeline, VariableSnapshot,
};
use crate::i18n::{Message, msg};
use crate::interpreter::{Language, ValueSnapshot};
use crate::job::{self, Job};
use crate::lesson::PanelVisibility;
use crate::notation::Listing;
use crate::render::{self, Screen};
use crate::tiler::{Breakpoint, Direction, EventKind};

const SOURCE_TEXT: &str = "def factorial(n):\n    return n * factorial(n - 1) if n > 1 else 1\n";
const FUNCTION_LINE: usize = 1;
const RETURN_LINE: usize = 2;

/// The argument of the first call, which is also the number of calls.
const CALL_COUNT: u64 = 3;

/// The run of `factorial(3)`: three call steps, and then three return steps.
struct FactorialTimeline {
    listing: Listing,
}

/// Returns the `n` of the frame at `stack_index`.
fn compute_argument(stack_index: u64) -> i64 {
    (CALL_COUNT - stack_index) as i64
}

fn build_frame(stack_index: u64) -> Rc<StackFrame> {
    let value = ValueSnapshot::Int(compute_argument(stack_index));
    Rc::new(StackFrame {
        function_name: "factorial".into(),
        parameters: vec![VariableSnapshot { name: "n".into(), value }],
        locals: Vec::new(),
        language: Language::Python,
        is_recursive: true,
        is_expandable: true,
        call_step: stack_index + 1,
        call_count: 1,
        call_site: Some(CallSite { line: RETURN_LINE, quadrant: None }),
        next_line: RETURN_LINE,
        sub_board: None,
        is_sub_board_drawable: false,
        tile_label: None,
        reserved_tile: None,
    })
}

fn build_tree_node(stack_index: u64) -> CallTreeNode {
    CallTreeNode {
        call_text: build_frame(stack_index).format_call(),
        sub_board: None,
        quadrant: None,
        descendant_count: Some(compute_argument(stack_index) - 1),
        call_index: Some(stack_index as usize),
    }
}

impl Timeline for FactorialTimeline {
    fn listing(&self) -> &Listing {
        &self.listing
    }

    fn language(&self) -> Language {
        Language::Python
    }

    fn function_line(&self) -> usize {
        FUNCTION_LINE
    }

    fn last_step(&self) -> u64 {
        2 * CALL_COUNT
    }

    fn compute_totals(&self) -> RunTotals {
        RunTotals {
            step_count: self.last_step(),
            call_count: CALL_COUNT,
            recursive_call_count: CALL_COUNT,
            max_depth: CALL_COUNT as usize,
            ..RunTotals::default()
        }
    }

    fn get_snapshot(&self, step: u64) -> Snapshot {
        let step = step.min(self.last_step());
        let call_count = step.min(CALL_COUNT);
        let return_count = step - call_count;
        let depth = call_count - return_count;
        let mut snapshot = Snapshot {
            step,
            event: None,
            line: None,
            statement: None,
            stack: (0..depth).map(build_frame).collect(),
            globals: Some(Vec::new()),
            call_count,
            return_count,
            board: None,
        };
        if step == 0 {
            return snapshot;
        }
        snapshot.statement = Some(ExecutedStatement {
            code: String::new(),
            substituted_code: String::new(),
            assignments: Vec::new(),
        });
        if return_count == 0 {
            snapshot.event = Some(StepEvent::Call);
            snapshot.line = Some(FUNCTION_LINE);
        } else {
            let value = Some(ValueSnapshot::Int((1..=compute_argument(depth)).product()));
            snapshot.event = Some(StepEvent::Return { frame: build_frame(depth), value });
            snapshot.line = Some(RETURN_LINE);
        }
        snapshot
    }

    fn find_nth_step(&self, kind: EventKind, ordinal: u64) -> Option<u64> {
        match (kind, ordinal) {
            (EventKind::Call, 1..=CALL_COUNT) => Some(ordinal),
            (EventKind::Return, 1..=CALL_COUNT) => Some(CALL_COUNT + ordinal),
            _ => None,
        }
    }

    fn evaluate_expression(
        &self,
        _snapshot: &Snapshot,
        _frame_number: usize,
        expression: &str,
    ) -> Result<ValueSnapshot, Message> {
        Err(msg!("no-variable-here", name = expression))
    }

    fn find_breakpoint_hit<'a>(
        &'a self,
        _breakpoint: &'a Breakpoint,
        _steps: Range<u64>,
        _direction: Direction,
    ) -> Job<'a, Option<u64>> {
        Job::new(async { None })
    }

    fn is_breakpoint_hit(&self, _breakpoint: &Breakpoint, _step: u64) -> bool {
        false
    }

    fn find_call_end(&self, _step: u64, stack_index: usize) -> u64 {
        self.last_step() - stack_index as u64
    }

    fn find_next_recursive_call(&self, step: u64) -> Option<u64> {
        self.find_nth_step(EventKind::Call, step + 1)
    }

    fn read_arguments(&self, frame: &StackFrame) -> ArgumentValues {
        let values = vec![compute_argument(frame.call_step - 1)];
        ArgumentValues::Named { names: vec!["n".to_owned()], values }
    }

    fn find_resume_lines(&self, _snapshot: &Snapshot) -> Result<ResumeLines, Message> {
        Err(msg!("query-needs-caller"))
    }

    fn get_tree_node(&self, frame: Option<&StackFrame>) -> CallTreeNode {
        build_tree_node(frame.map_or(0, |frame| frame.call_step - 1))
    }

    fn list_callees(&self, node: &CallTreeNode) -> Vec<CallTreeNode> {
        let callee_index = node.call_index.unwrap() as u64 + 1;
        if callee_index < CALL_COUNT { vec![build_tree_node(callee_index)] } else { Vec::new() }
    }
}

fn create_cursor(step: u64) -> Cursor {
    let mut config = SessionConfig::default();
    let source = SourceFile::new("factorial.py", Language::Python, SOURCE_TEXT.into(), None);
    config.source = Some(source);
    let timeline = FactorialTimeline { listing: Listing::from_source(SOURCE_TEXT) };
    Cursor::from_timeline(config, Rc::new(timeline), step)
}

fn apply_move(cursor: &Cursor, movement: Move) -> Cursor {
    job::run_to_completion(cursor.apply_action(&movement.into())).unwrap().cursor
}

/// Renders the view of `command` at `cursor` as plain text.
fn render_show_command(cursor: &Cursor, command: ShowCommand) -> String {
    let mut session = Session::new(SessionConfig::default());
    session.cursor = cursor.clone();
    let localizer = Localizer::default();
    let blocks = build_show_view(&session, command, PanelVisibility::default(), &localizer);
    let lines = render::render_output(&ViewOutput::from_blocks(blocks), &localizer, Screen::PIPE);
    lines.iter().map(|line| line.to_plain_text() + "\n").collect()
}

#[test]
fn moves_work_without_board() {
    let cursor = create_cursor(1);
    let create_amount = |kind| StepAmount { kind, count: 1 };
    assert_eq!(apply_move(&cursor, Move::Step(create_amount(None))).step(), 2);
    assert_eq!(apply_move(&cursor, Move::Step(create_amount(Some(EventKind::Return)))).step(), 4);
    assert_eq!(apply_move(&cursor, Move::Next(RepeatCount(1))).step(), 5);
    assert_eq!(apply_move(&cursor, Move::Finish).step(), 6);
    assert!(apply_move(&cursor, Move::Step(create_amount(Some(EventKind::Tile)))).is_at_end());
    assert_eq!(apply_move(&create_cursor(5), Move::ReverseNext(RepeatCount(1))).step(), 1);
}

#[test]
fn panel_omits_board_and_keeps_stack() {
    let narration_keys = [
        "narration-start",
        "user-program-first-call",
        "user-program-call",
        "user-program-call",
        "user-program-return",
        "user-program-return",
        "user-program-return",
    ];
    for (expected_key, step) in narration_keys.into_iter().zip(0..) {
        let panel = StepPanel::from_cursor(&create_cursor(step));
        assert!(panel.board_view.is_none());
        assert_eq!(panel.status.key(), "position");
        assert_eq!(panel.narration.key(), expected_key, "step {step}");
    }

    let panel = StepPanel::from_cursor(&create_cursor(4));
    let rows: Vec<String> = panel.stack.rows.iter().map(StackRow::to_text).collect();
    assert_eq!(rows, ["n=2", "n=3"]);
    assert_eq!(panel.line_values, Some(msg!("values-result", call = "factorial(1)", value = 1)));

    let outer_cursor = apply_move(&create_cursor(3), Move::Up(RepeatCount(1)));
    assert_eq!(StepPanel::from_cursor(&outer_cursor).caption().key(), "user-program-frame");
}

#[test]
fn views_render_without_board() {
    let cursor = create_cursor(2);
    assert!(render_show_command(&cursor, ShowCommand::Panel).contains("n=2"));
    assert!(render_show_command(&cursor, ShowCommand::Stack).contains("n=3"));
    assert!(render_show_command(&cursor, ShowCommand::Code).contains("def factorial(n):"));
    assert!(render_show_command(&cursor, ShowCommand::Tree).contains("factorial(1)"));
    assert!(render_show_command(&cursor, ShowCommand::Explain).contains("factorial(3)"));
    // The table has a header, and rows for the steps, the calls and the depth.
    assert_eq!(render_show_command(&cursor, ShowCommand::Stats).lines().count(), 4);
    assert_eq!(render_show_command(&cursor, ShowCommand::Board(None)), "");
}

#[test]
fn json_omits_board() {
    let text = crate::export::format_state_json(&create_cursor(2), PanelVisibility::default());
    let state: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(state.get("board"), None);
    assert_eq!(state["stack"][1]["locals"]["n"], 2);
    assert!(state["stack"][1]["size"].is_null());
}
