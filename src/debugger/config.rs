//! The state of a session apart from its position: problem, program, settings and breakpoints.

use std::rc::Rc;

use crate::analysis::SourceFile;
use crate::command::{Action, BugAction, ConfigChange, DeleteTarget};
use crate::i18n::{Message, msg};
use crate::notation::{CommandContext, Listing, ListingLanguage, NamingScheme, Setting, Settings};
use crate::tiler::{Breakpoint, Cell, LabelScheme, Problem, Program, Run};

/// The maximum number of breakpoints in a session. The same limit applies to bookmarks.
const MAX_BREAKPOINTS: usize = 200;

/// Everything that determines a run and how it is displayed.
#[derive(Clone, Debug, PartialEq)]
pub struct SessionConfig {
    pub problem: Problem,
    /// The index base, 0 or 1, in which the user typed the special square.
    pub input_origin: i64,
    /// The built-in program, including any injected bugs.
    pub program: Program,
    /// The user program, which runs instead of `program`.
    pub source: Option<Rc<SourceFile>>,
    /// Whether buggy lines are left unflagged, so that the user has to find them.
    pub is_bug_hidden: bool,
    pub settings: Settings,
    /// Each breakpoint with its number. Numbers are never reused.
    pub breakpoints: Vec<(u64, Breakpoint)>,
    last_breakpoint_number: u64,
    /// Each bookmark's name with its step.
    pub bookmarks: Vec<(String, u64)>,
}

impl Default for SessionConfig {
    fn default() -> Self {
        Self::new(Problem::default())
    }
}

impl SessionConfig {
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            input_origin: 0,
            program: Program::TEXTBOOK,
            source: None,
            is_bug_hidden: false,
            settings: Settings::default(),
            breakpoints: Vec::new(),
            last_breakpoint_number: 0,
            bookmarks: Vec::new(),
        }
    }

    /// Returns whether a user program is loaded, in which case `program` and the settings of the
    /// built-in program have no effect.
    pub fn has_user_program(&self) -> bool {
        self.source.is_some()
    }

    /// Returns the label scheme in effect. The labels of a user program are shown as written.
    pub fn label_scheme(&self) -> LabelScheme {
        if self.has_user_program() { LabelScheme::Number } else { self.settings.labels }
    }

    pub fn apply_setting(&mut self, setting: &Setting) {
        setting.apply(&mut self.settings, &mut self.program);
    }

    /// Returns every setting with its current value.
    pub fn collect_settings(&self) -> Vec<Setting> {
        Setting::collect_all(&self.settings, &self.program)
    }

    /// Builds the run of the built-in program. Fails if the program has a bug and the side exceeds
    /// [`Run::MAX_BUG_SIDE`].
    pub fn build_run(&self) -> Result<Run, Message> {
        Run::new(self.problem, self.program).ok_or_else(|| {
            msg!("bug-board-too-large", side = self.problem.side(), limit = Run::MAX_BUG_SIDE)
        })
    }

    /// Returns whether `other` produces the same steps, regardless of display settings.
    pub fn has_same_run(&self, other: &Self) -> bool {
        self.problem == other.problem
            && self.program == other.program
            && self.source == other.source
    }

    /// Returns the context for parsing commands. `seed` seeds the commands that take random values.
    pub fn to_command_context(&self, seed: u64) -> CommandContext {
        CommandContext {
            names: self.settings.names.clone(),
            parse_origin: self.settings.origin,
            seed,
            has_user_program: self.has_user_program(),
            home_directory: None,
        }
    }

    /// Builds the listing whose line numbers are used in stored answers.
    pub fn build_canonical_listing(&self) -> Listing {
        match &self.source {
            Some(source) => Listing::from_source(&source.text),
            None => Listing::new(&self.program, ListingLanguage::Pseudo, &NamingScheme::default()),
        }
    }

    /// Formats `action` as a command, with the line numbers and names of the current listing.
    pub fn format_action(&self, action: &Action) -> String {
        let Action::Change(ConfigChange::Edit(edit)) = action else { return action.to_string() };
        let edited_program = self.program.with_edits([*edit]);
        let listing = Listing::new(&edited_program, self.settings.code, &self.settings.names);
        let line = listing.find_line_number(edit.line_id());
        let code = listing.find_line_text(edit.line_id()).trim_end_matches(';');
        format!("edit {line} {code}")
    }

    /// Returns an error if `cell` is outside the board.
    pub fn check_cell_bounds(&self, cell: Cell) -> Result<(), Message> {
        let side = self.problem.side();
        if cell.to_index(side).is_none() {
            return Err(msg!("off-board", cell, side, last = side - 1));
        }
        Ok(())
    }

    /// Applies `change` while the session is at `step`, and returns a notice for the user, if any.
    pub fn apply_change(
        &mut self,
        change: &ConfigChange,
        step: u64,
    ) -> Result<Option<Message>, Message> {
        match change {
            &ConfigChange::New { problem, origin } => {
                self.replace_problem(problem, origin);
                Ok(self.describe_one_based_origin())
            }
            ConfigChange::Set(setting) => {
                self.apply_setting(setting);
                Ok(Some(self.describe_setting_change(setting)))
            }
            ConfigChange::Program(source) => {
                self.replace_source(source.clone());
                Ok(if source.is_none() { Some(msg!("source-unloaded")) } else { None })
            }
            ConfigChange::Edit(_) | ConfigChange::Bug(_) if self.has_user_program() => {
                Err(msg!("source-built-in-only"))
            }
            ConfigChange::Edit(edit) => {
                self.program = self.program.with_edits([*edit]);
                Ok(None)
            }
            ConfigChange::Bug(bug_action) => {
                self.apply_bug_action(*bug_action);
                Ok(None)
            }
            ConfigChange::AddBreakpoint(breakpoint) => self.add_breakpoint(breakpoint).map(Some),
            ConfigChange::Bookmark(name) => self.set_bookmark(name, step).map(Some),
            ConfigChange::Delete(target) => self.delete_target(target).map(Some),
            ConfigChange::Note(_) => Ok(None),
        }
    }

    /// Describes how a special square that was typed 1-based maps to 0-based arguments. Returns
    /// `None` if it was typed 0-based.
    pub fn describe_one_based_origin(&self) -> Option<Message> {
        if self.input_origin != 1 {
            return None;
        }
        let Cell { row, col } = self.problem.special();
        Some(msg!("origin-converted", typed_row = row + 1, typed_col = col + 1, row, col))
    }

    /// Returns the notice for a hit of `breakpoint`, which has `breakpoint_number`.
    pub fn describe_breakpoint_hit(
        &self,
        breakpoint_number: u64,
        breakpoint: &Breakpoint,
    ) -> Message {
        if let Breakpoint::Watch(cell) = breakpoint {
            return msg!("watch-hit", number = breakpoint_number, cell);
        }
        msg!(
            "break-hit",
            number = breakpoint_number,
            condition = self.settings.names.format_breakpoint(breakpoint)
        )
    }

    /// Switches to `problem`, and removes the bookmarks and the watches that are outside its board.
    fn replace_problem(&mut self, problem: Problem, input_origin: i64) {
        self.problem = problem;
        self.input_origin = input_origin;
        self.bookmarks.clear();
        self.breakpoints.retain(|(_, breakpoint)| match breakpoint {
            Breakpoint::Watch(cell) => cell.to_index(problem.side()).is_some(),
            Breakpoint::Call(_) | Breakpoint::Source(_) => true,
        });
    }

    fn describe_setting_change(&self, setting: &Setting) -> Message {
        let name = setting.key();
        let value = setting.format_value();
        let is_built_in_only = matches!(
            setting,
            Setting::Labels(_)
                | Setting::Order(_)
                | Setting::Marks(_)
                | Setting::First(_)
                | Setting::Code(_)
                | Setting::Names(_)
        );
        if is_built_in_only && self.has_user_program() {
            msg!("setting-built-in", name, value)
        } else {
            msg!("setting-changed", name, value)
        }
    }

    /// Loads `new_source`, or returns to the built-in program for `None`.
    fn replace_source(&mut self, new_source: Option<Rc<SourceFile>>) {
        self.migrate_source_breakpoints(new_source.as_deref());
        if new_source.is_none() && self.source.is_none() {
            return;
        }
        self.bookmarks.clear();
        self.source = new_source;
        self.program = self.program.without_bugs();
        self.is_bug_hidden = false;
    }

    /// Moves the source breakpoints to the corresponding lines of `new_source` if it has the name
    /// of the current file, and removes them otherwise.
    fn migrate_source_breakpoints(&mut self, new_source: Option<&SourceFile>) {
        match (self.source.as_deref(), new_source) {
            (None, None) => {}
            (Some(old_source), Some(new_source)) if old_source.name == new_source.name => {
                for (_, breakpoint) in &mut self.breakpoints {
                    if let Breakpoint::Source(breakpoint) = breakpoint
                        && let Some(line) = &mut breakpoint.line
                    {
                        *line = new_source.find_corresponding_line(old_source, *line);
                    }
                }
            }
            _ => {
                self.breakpoints
                    .retain(|(_, breakpoint)| !matches!(breakpoint, Breakpoint::Source(_)));
            }
        }
    }

    fn apply_bug_action(&mut self, bug_action: BugAction) {
        let correct_program = self.program.without_bugs();
        match bug_action {
            BugAction::Apply(named_bug) => {
                self.program = correct_program.with_edits(named_bug.to_bug().to_edits());
            }
            BugAction::Off => {
                self.program = correct_program;
                self.is_bug_hidden = false;
            }
            BugAction::Hide(is_hidden) => self.is_bug_hidden = is_hidden,
        }
    }

    /// Adds `breakpoint` under the next number, and returns the confirmation.
    fn add_breakpoint(&mut self, breakpoint: &Breakpoint) -> Result<Message, Message> {
        if self.breakpoints.len() == MAX_BREAKPOINTS {
            return Err(msg!("too-many-breakpoints", limit = MAX_BREAKPOINTS));
        }
        let breakpoint_number = self.last_breakpoint_number + 1;
        let confirmation = match breakpoint {
            Breakpoint::Call(_) | Breakpoint::Source(_) => {
                let condition = self.settings.names.format_breakpoint(breakpoint);
                msg!("break-set", number = breakpoint_number, condition)
            }
            Breakpoint::Watch(cell) => {
                self.check_cell_bounds(*cell)?;
                let is_known_correct = self.program.is_correct() && !self.has_user_program();
                if is_known_correct && *cell == self.problem.special() {
                    msg!("watch-special", number = breakpoint_number, cell)
                } else {
                    msg!("watch-set", number = breakpoint_number, cell)
                }
            }
        };
        self.last_breakpoint_number = breakpoint_number;
        self.breakpoints.push((breakpoint_number, breakpoint.clone()));
        Ok(confirmation)
    }

    /// Adds or moves the bookmark `name`, and returns the confirmation.
    fn set_bookmark(&mut self, name: &str, step: u64) -> Result<Message, Message> {
        self.bookmarks.retain(|(existing_name, _)| existing_name != name);
        if self.bookmarks.len() == MAX_BREAKPOINTS {
            return Err(msg!("too-many-breakpoints", limit = MAX_BREAKPOINTS));
        }
        self.bookmarks.push((name.to_owned(), step));
        Ok(msg!("bookmark-set", name, step))
    }

    /// Deletes `target` and returns the confirmation, or an error if it does not exist.
    fn delete_target(&mut self, target: &DeleteTarget) -> Result<Message, Message> {
        match target {
            DeleteTarget::AllBreakpoints => {
                let breakpoint_count = self.breakpoints.len();
                self.breakpoints.clear();
                Ok(msg!("deleted-all", count = breakpoint_count))
            }
            DeleteTarget::Breakpoint(breakpoint_number) => {
                let index = self
                    .breakpoints
                    .iter()
                    .position(|(existing_number, _)| existing_number == breakpoint_number)
                    .ok_or_else(|| msg!("no-such-breakpoint", number = breakpoint_number))?;
                self.breakpoints.remove(index);
                Ok(msg!("deleted-breakpoint", number = breakpoint_number))
            }
            DeleteTarget::Bookmark(name) => {
                let index = self
                    .bookmarks
                    .iter()
                    .position(|(existing_name, _)| existing_name == name)
                    .ok_or_else(|| msg!("no-such-bookmark", name))?;
                self.bookmarks.remove(index);
                Ok(msg!("deleted-bookmark", name))
            }
        }
    }
}
