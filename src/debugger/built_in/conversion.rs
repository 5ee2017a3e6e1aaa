//! Converts the state of the tiler's machine to the step model.

use std::cell::RefCell;
use std::rc::Rc;

use strum::VariantArray;

use crate::debugger::{
    BoardProgress, BoardWrite, CallSite, CrashCause, EvaluatedComparison, QuadrantComparison,
    ReservedTile, Snapshot, StackFrame, StepEvent, VariableSnapshot,
};
use crate::interpreter::{Language, ValueSnapshot};
use crate::notation::{GlobalName, Listing, NamingScheme, Settings, VariableRole};
use crate::tiler::{
    CellWrite, Crash, Event, EventKind, Frame, LabelScheme, Machine, Program, Quadrant,
};

/// The built-in program has only integer variables, which C formats like every listing language.
pub(super) const VALUE_LANGUAGE: Language = Language::C;

/// Builds snapshots with the line numbers and variable names of one listing.
pub(super) struct SnapshotBuilder {
    pub listing: Listing,
    pub names: NamingScheme,
    /// The names that every frame shares, so that converting a frame allocates no string.
    function_name: Rc<str>,
    variable_names: [Rc<str>; VariableRole::VARIANTS.len()],
    /// The most recently converted frame at each stack index. Consecutive steps share all but
    /// their top frames, so most conversions are cache hits.
    frame_cache: RefCell<Vec<CachedFrame>>,
}

struct CachedFrame {
    machine_frame: Frame,
    stack_frame: Rc<StackFrame>,
}

impl SnapshotBuilder {
    pub fn new(program: &Program, settings: &Settings) -> Self {
        Self {
            listing: Listing::new(program, settings.code, &settings.names),
            names: settings.names.clone(),
            function_name: settings.names.global_name(GlobalName::Cover).into(),
            variable_names: std::array::from_fn(|index| {
                settings.names.variable_name(VariableRole::VARIANTS[index]).into()
            }),
            frame_cache: RefCell::default(),
        }
    }

    /// Converts the state of `machine`, which must run the program that this builder was created
    /// for.
    pub fn build_snapshot(&self, machine: &Machine) -> Snapshot {
        let mut frame_cache = self.frame_cache.borrow_mut();
        let mut stack = Vec::with_capacity(machine.stack().len());
        for (index, frame) in machine.stack().iter().enumerate() {
            if frame_cache.get(index).is_none_or(|cached| cached.machine_frame != *frame) {
                frame_cache.truncate(index);
                let stack_frame = self.convert_frame(frame, &machine.program);
                frame_cache.push(CachedFrame { machine_frame: *frame, stack_frame });
            }
            stack.push(Rc::clone(&frame_cache[index].stack_frame));
        }
        self.assemble_snapshot(machine, stack)
    }

    /// Converts the state of `machine`, which may run another program with the same line ids.
    pub fn build_uncached_snapshot(&self, machine: &Machine) -> Snapshot {
        let frames = machine.stack().iter();
        let stack = frames.map(|frame| self.convert_frame(frame, &machine.program)).collect();
        self.assemble_snapshot(machine, stack)
    }

    fn assemble_snapshot(&self, machine: &Machine, stack: Vec<Rc<StackFrame>>) -> Snapshot {
        let tile_count = machine.event_count(EventKind::Tile);
        let unfinished_tile_count =
            stack.iter().filter(|frame| !frame.pending_cells().is_empty()).count() as u64;
        Snapshot {
            step: machine.position(),
            event: machine.event().map(|event| self.convert_event(event, machine)),
            line: machine.get_current_line().map(|line_id| self.listing.find_line_number(line_id)),
            statement: None,
            stack,
            globals: None,
            call_count: machine.event_count(EventKind::Call),
            return_count: machine.event_count(EventKind::Return),
            board: Some(BoardProgress {
                tile_counter: machine.tile_counter(),
                tile_count,
                finished_tile_count: tile_count - unfinished_tile_count,
                mark_count: machine.event_count(EventKind::Mark),
            }),
        }
    }

    fn convert_event(&self, event: Event, machine: &Machine) -> StepEvent {
        match event {
            Event::Call => StepEvent::Call,
            Event::Tile(tile) => StepEvent::Tile(Some(tile as i64)),
            Event::Test { quadrant, holds: is_true } => {
                let comparison = evaluate_quadrant_test(machine, quadrant);
                StepEvent::Test { is_true, comparison: Some(comparison) }
            }
            Event::Mark { quadrant, cell, tile } => StepEvent::Mark {
                cell,
                label: tile as i64,
                quadrant: Some(quadrant),
                is_row_aliased: false,
            },
            Event::Return(frame) => StepEvent::Return {
                frame: self.convert_frame(&frame, &machine.program),
                value: None,
            },
            Event::Crash(Crash::OffBoard(cell)) => StepEvent::Crash(CrashCause::OffBoard(cell)),
            Event::Crash(Crash::Overflow) => StepEvent::Crash(CrashCause::StackOverflow),
        }
    }

    fn convert_frame(&self, frame: &Frame, program: &Program) -> Rc<StackFrame> {
        let parameter_roles = self.names.reorder_arguments(VariableRole::ARGUMENTS);
        let parameters =
            parameter_roles.map(|role| self.build_variable(role, role.get_value(frame.args)));
        let locals = match frame.tile {
            Some(tile) => vec![
                self.build_variable(VariableRole::S, frame.args.half_size()),
                self.build_variable(VariableRole::T, tile as i64),
            ],
            None => Vec::new(),
        };
        let call_site = frame.get_call_site(program).map(|line_id| CallSite {
            line: self.listing.find_line_number(line_id),
            quadrant: line_id.quadrant(),
        });
        let reserved_tile = frame.tile.map(|tile_number| ReservedTile {
            number: tile_number,
            mark_count: frame.mark_count,
            pending_cells: frame.iter_pending_cells(program).collect(),
        });
        Rc::new(StackFrame {
            function_name: Rc::clone(&self.function_name),
            parameters: parameters.into(),
            locals,
            language: VALUE_LANGUAGE,
            is_recursive: true,
            is_expandable: frame.args.size > 1,
            call_step: frame.call_step,
            call_count: frame.call_count,
            call_site,
            next_line: self.listing.find_line_number(frame.get_next_line(program)),
            sub_board: Some(frame.args.into()),
            is_sub_board_drawable: true,
            tile_label: frame.tile.map(|tile| tile as i64),
            reserved_tile,
        })
    }

    fn build_variable(&self, role: VariableRole, value: i64) -> VariableSnapshot {
        let name = Rc::clone(&self.variable_names[role as usize]);
        VariableSnapshot { name, value: ValueSnapshot::Int(value) }
    }
}

/// Returns the operands with which the top frame of `machine` tests `quadrant`.
fn evaluate_quadrant_test(machine: &Machine, quadrant: Quadrant) -> QuadrantComparison {
    let args = machine.top_frame().expect("a test step has a frame").args;
    let test = machine.program.get_arm(quadrant).test;
    let row = EvaluatedComparison {
        left: args.dr,
        relation: test.row_relation,
        right: args.tr + args.half_size(),
    };
    let column = EvaluatedComparison {
        left: args.dc,
        relation: test.column_relation,
        right: args.tc + args.half_size(),
    };
    QuadrantComparison { quadrant, row, column }
}

pub(super) fn convert_write(write: CellWrite) -> BoardWrite {
    BoardWrite {
        step: write.step,
        tile_id: write.tile,
        value: write.compute_label(LabelScheme::Number),
        sub_board: Some(write.call_args.into()),
    }
}
