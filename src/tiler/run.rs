//! A complete run: its length, and the writes to each cell.

use super::{Args, Cell, Crash, Event, LabelScheme, Machine, Problem, Program, RecursionNode};

/// One execution of `board[row][col] = t`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellWrite {
    pub step: u64,
    pub tile: u64,
    /// The arguments of the call that made the write.
    pub call_args: Args,
}

impl CellWrite {
    /// Returns the label to display under `label_scheme`.
    pub fn compute_label(self, label_scheme: LabelScheme) -> i64 {
        label_scheme.compute_label(self.tile, self.call_args) as i64
    }
}

/// The execution of one program on one problem, from the first step to the last.
#[derive(Clone, Debug)]
pub struct Run {
    pub problem: Problem,
    pub program: Program,
    pub step_count: u64,
    pub crash: Option<Crash>,
    /// The writes to each cell, in row-major order. It is `None` for a correct program, whose
    /// writes are computed on demand.
    writes_by_cell: Option<Vec<Vec<CellWrite>>>,
}

impl Run {
    /// The maximum side for a program with a bug, which must be executed in full.
    pub const MAX_BUG_SIDE: i64 = 64;

    /// Creates the run of `program` on `problem`. Returns `None` if the program has a bug and the
    /// side exceeds [`Self::MAX_BUG_SIDE`].
    pub fn new(problem: Problem, program: Program) -> Option<Self> {
        if program.is_correct() {
            return Some(Self::new_without_bugs(problem, &program));
        }
        if problem.side() > Self::MAX_BUG_SIDE {
            return None;
        }
        let mut writes_by_cell = vec![Vec::new(); problem.cell_count() as usize];
        let mut machine = Machine::with_program(problem, program);
        let mut final_crash = None;
        while let Some(event) = machine.step() {
            match event {
                Event::Mark { cell, tile, .. } => {
                    writes_by_cell[cell.to_index(problem.side())?].push(CellWrite {
                        step: machine.position,
                        tile,
                        call_args: machine.top_frame()?.args,
                    });
                }
                Event::Crash(crash) => final_crash = Some(crash),
                _ => {}
            }
        }
        Some(Self {
            problem,
            program,
            step_count: machine.position,
            crash: final_crash,
            writes_by_cell: Some(writes_by_cell),
        })
    }

    /// Creates the run of `program` on `problem`, with any bugs removed.
    pub fn new_without_bugs(problem: Problem, program: &Program) -> Self {
        let program = program.without_bugs();
        Self { problem, program, step_count: problem.steps(), crash: None, writes_by_cell: None }
    }

    /// Returns a machine positioned at `step`, or at the last step if the run is shorter.
    pub fn build_machine_at(&self, step: u64) -> Machine {
        let mut machine = Machine::with_program(self.problem, self.program);
        machine.seek(step);
        machine
    }

    /// Iterates over the writes to `cell`, earliest first. A correct program makes at most one.
    pub fn iter_writes(&self, cell: Cell) -> impl DoubleEndedIterator<Item = CellWrite> {
        let mut recorded_writes: &[CellWrite] = &[];
        let mut computed_write = None;
        if let Some(index) = cell.to_index(self.problem.side()) {
            match &self.writes_by_cell {
                Some(writes_by_cell) => recorded_writes = &writes_by_cell[index],
                None => computed_write = self.compute_cell_write(cell),
            }
        }
        recorded_writes.iter().copied().chain(computed_write)
    }

    /// Returns the last write to `cell` at or before `step`.
    pub fn find_last_write(&self, cell: Cell, step: u64) -> Option<CellWrite> {
        self.iter_writes(cell).rfind(|write| write.step <= step)
    }

    /// Returns the write of a correct program to `cell`, or `None` for the special square.
    fn compute_cell_write(&self, cell: Cell) -> Option<CellWrite> {
        if cell == self.problem.special() {
            return None;
        }
        // A cell is marked by the outermost call that passes it as a child's special square.
        let mut node = RecursionNode::new_root(self.problem, &self.program);
        loop {
            let quadrant = node.args.find_quadrant(cell);
            let child = node.compute_child(&self.program, quadrant);
            if child.args.special() == cell {
                return Some(CellWrite {
                    step: node.compute_mark_step(&self.program, quadrant),
                    tile: node.tile,
                    call_args: node.args,
                });
            }
            node = child;
        }
    }

    /// Returns the first step that differs from the same step of the correct program, if any.
    pub fn find_first_wrong_step(&self) -> Option<u64> {
        if !self.has_bug() {
            return None;
        }
        let get_top_args = |machine: &Machine| machine.top_frame().map(|frame| frame.args);
        let mut actual = self.build_machine_at(0);
        let mut expected = Machine::with_program(self.problem, self.program.without_bugs());
        while !(actual.is_finished() && expected.is_finished()) {
            if actual.step() != expected.step() || get_top_args(&actual) != get_top_args(&expected)
            {
                return Some(actual.position);
            }
        }
        None
    }

    /// Returns whether the run crashes or its final board differs from that of the correct program.
    pub fn has_incorrect_board(&self) -> bool {
        if self.crash.is_some() {
            return true;
        }
        if !self.has_bug() {
            return false;
        }
        let expected = Self::new_without_bugs(self.problem, &self.program);
        Cell::iter_board(self.problem.side())
            .any(|cell| self.find_final_tile(cell) != expected.find_final_tile(cell))
    }

    /// Returns the tile number in `cell` at the end of the run, or `None` if it is never written.
    pub fn find_final_tile(&self, cell: Cell) -> Option<u64> {
        self.iter_writes(cell).next_back().map(|write| write.tile)
    }

    fn has_bug(&self) -> bool {
        self.writes_by_cell.is_some()
    }
}
