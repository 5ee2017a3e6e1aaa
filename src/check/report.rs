//! The result of a check.

use std::rc::Rc;

use super::findings::{Advice, CheckNote, Fault, FaultKind, RunFailure, TilingKind};
use super::tiling::{Board, LabelConvention};
use super::verdict::{Verdict, derive_verdict};
use crate::analysis::{ProgramModel, SourceFile};
use crate::command::{Action, ConfigChange};
use crate::debugger::SessionConfig;
use crate::interpreter::Certainty;
use crate::repair::Repair;
use crate::tiler::{Args, Bug, Cell, Problem, Run};

/// The findings of one check. The verdict is not stored: [`Self::verdict`] derives it.
#[derive(Clone)]
pub struct CheckReport {
    /// The special square, or `None` if it is unknown or the report is not about one board.
    pub special: Option<Cell>,
    pub faults: Vec<Fault>,
    /// The cells that a note refers to.
    pub highlighted_cells: Vec<Cell>,
    pub(super) side: i64,
    pub(super) board: Option<Board>,
    /// The tiling that the board or the call log was confirmed to describe.
    pub(super) confirmed_tiling: Option<TilingKind>,
    pub(super) convention: Option<LabelConvention>,
    pub(super) run_failure: Option<RunFailure>,
    pub(super) omitted_fault_count: usize,
    pub(super) notes: Vec<CheckNote>,
    pub(super) advice: Vec<Advice>,
    pub(super) is_special_needed: bool,
    pub(super) diagnosis: OutputDiagnosis,
    pub(super) program_report: Option<ProgramReport>,
}

/// How an output relates to runs of the built-in program.
#[derive(Clone, Default)]
pub struct OutputDiagnosis {
    /// The bugs that reproduce the output exactly.
    pub bug_candidates: Vec<BugCandidate>,
    /// A problem on which the `bug_candidates` produce different boards.
    pub distinguishing_problem: Option<Problem>,
    /// The first call that left a cell uncovered. It is set only if no bug reproduces the output.
    pub first_wrong_call: Option<Args>,
    /// A configuration whose final board is the student's.
    pub reproduction_config: Option<SessionConfig>,
    /// The step at which a correct run shows what the student's program should have done.
    pub reference_step: Option<ReferenceStep>,
}

/// A step of a correct run of the built-in program.
#[derive(Clone)]
pub struct ReferenceStep {
    pub config: SessionConfig,
    pub step: u64,
}

/// A bug, with a configuration of the built-in program that reproduces the student's output.
#[derive(Clone, Debug)]
pub struct BugCandidate {
    pub bug: Bug,
    pub config: SessionConfig,
}

/// The results that exist only for a source file.
#[derive(Clone)]
pub struct ProgramReport {
    pub source: Rc<SourceFile>,
    pub model: Rc<ProgramModel>,
    pub tested_board_count: usize,
    pub passed_board_count: usize,
    /// The first wrong step on the smallest failing board.
    pub first_violation_step: Option<u64>,
    pub repair: Option<Repair>,
    /// The certainty of the syntax error, or `None` if the file has none.
    pub syntax_certainty: Option<Certainty>,
}

impl CheckReport {
    /// Returns a report with no findings for a board of `side`.
    pub(super) fn new(side: i64, special: Option<Cell>) -> Self {
        Self {
            special,
            faults: Vec::new(),
            highlighted_cells: Vec::new(),
            side,
            board: None,
            confirmed_tiling: None,
            convention: None,
            run_failure: None,
            omitted_fault_count: 0,
            notes: Vec::new(),
            advice: Vec::new(),
            is_special_needed: false,
            diagnosis: OutputDiagnosis::default(),
            program_report: None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        derive_verdict(self.confirmed_tiling, self.run_failure, &self.faults, &self.notes)
    }

    pub fn side(&self) -> i64 {
        self.side
    }

    /// Returns the board that was checked, or `None` if the report is not about one board.
    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    /// Returns the problem that the report is about, or `None` if the special square is unknown.
    pub fn problem(&self) -> Option<Problem> {
        let special = self.special?;
        Problem::new(self.side, special.row, special.col).ok()
    }

    pub fn convention(&self) -> Option<LabelConvention> {
        self.convention
    }

    /// Returns the number of faults that were found but not stored, to bound memory use.
    pub fn omitted_fault_count(&self) -> usize {
        self.omitted_fault_count
    }

    pub fn notes(&self) -> &[CheckNote] {
        &self.notes
    }

    pub fn advice(&self) -> &[Advice] {
        &self.advice
    }

    /// Returns whether the check could report more if it were given the special square.
    pub fn is_special_needed(&self) -> bool {
        self.is_special_needed
    }

    pub fn diagnosis(&self) -> &OutputDiagnosis {
        &self.diagnosis
    }

    /// Returns the results for a source file, or `None` if an output was checked.
    pub fn program_report(&self) -> Option<&ProgramReport> {
        self.program_report.as_ref()
    }

    pub fn repair(&self) -> Option<&Repair> {
        self.program_report.as_ref()?.repair.as_ref()
    }

    pub(super) fn has_fault(&self, kind: FaultKind) -> bool {
        self.faults.iter().any(|fault| fault.kind() == kind)
    }

    /// Returns the syntax error of a source file, which is always its first fault.
    pub fn get_syntax_error(&self) -> Option<&Fault> {
        self.faults.first().filter(|fault| fault.kind() == FaultKind::Syntax)
    }

    /// Returns the sorted source lines that the repair changes or, without one, those of the faults.
    pub fn collect_faulty_lines(&self) -> Vec<usize> {
        let mut lines: Vec<usize> = match self.repair() {
            Some(repair) => repair.line_changes.iter().map(|change| change.line).collect(),
            None => self.faults.iter().filter_map(Fault::line).collect(),
        };
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    /// Returns a script, starting with `new`, after which `goto end` shows the student's board.
    /// Returns `None` if no configuration reproduces that board.
    pub fn format_reproduction_commands(&self) -> Option<String> {
        let config = self.diagnosis.reproduction_config.as_ref()?;
        let mut changes = vec![ConfigChange::New { problem: config.problem, origin: 0 }];
        changes.extend(SessionConfig::new(config.problem).build_script_to(config));
        Some(Action::format_script(changes.into_iter().map(Action::Change)))
    }
}

impl BugCandidate {
    /// Returns the first step at which the buggy run differs from a correct one.
    pub fn find_first_wrong_step(&self) -> Option<u64> {
        Run::new(self.config.problem, self.config.program)?.find_first_wrong_step()
    }
}
