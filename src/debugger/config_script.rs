//! Computes the commands that transform one session configuration into another.

use strum::VariantArray;

use super::SessionConfig;
use crate::command::{BugAction, ConfigChange};
use crate::notation::SettingScope;
use crate::tiler::NamedBug;

impl SessionConfig {
    /// Returns the changes that give this configuration the problem, program, labels and
    /// breakpoints of `target`.
    ///
    /// The user's listing language and names are kept, unless `target` has non-default ones.
    pub fn build_script_to(&self, target: &Self) -> Vec<ConfigChange> {
        if self.source != target.source {
            return self.build_source_switch_script(target);
        }
        let mut script = Vec::new();
        let has_different_code = self.program.arms != target.program.arms
            || self.program.base_case_size != target.program.base_case_size;
        let mut is_bug_hidden = self.is_bug_hidden;
        if has_different_code && !self.program.is_correct() {
            script.push(ConfigChange::Bug(BugAction::Off));
            // `bug off` also clears the flag.
            is_bug_hidden = false;
        }
        if target.is_bug_hidden != is_bug_hidden {
            script.push(ConfigChange::Bug(BugAction::Hide(target.is_bug_hidden)));
        }
        if self.problem != target.problem {
            script.push(ConfigChange::New { problem: target.problem, origin: target.input_origin });
        }
        script.extend(self.list_setting_changes(target));
        if has_different_code {
            script.extend(target.list_bug_changes());
        }
        script.extend(self.list_missing_breakpoints(target));
        script
    }

    /// Returns the script to a `target` with another user program, or with none.
    ///
    /// The script first switches to the built-in program, the only one that runs on any board.
    fn build_source_switch_script(&self, target: &Self) -> Vec<ConfigChange> {
        let mut script = Vec::new();
        let unload_change = ConfigChange::Program(None);
        let mut unloaded_config = self.clone();
        if self.source.is_some() && unloaded_config.apply_change(&unload_change, 0).is_ok() {
            script.push(unload_change);
        }
        let mut unloaded_target = target.clone();
        unloaded_target.source = None;
        unloaded_target.breakpoints.clear();
        script.extend(unloaded_config.build_script_to(&unloaded_target));
        if let Some(source) = &target.source {
            script.push(ConfigChange::Program(Some(source.clone())));
        }
        script.extend(unloaded_config.list_missing_breakpoints(target));
        script
    }

    /// Returns the `set` commands for the settings that are copied from `target`.
    fn list_setting_changes(&self, target: &Self) -> Vec<ConfigChange> {
        let current_settings = self.collect_settings();
        let default_settings = Self::default().collect_settings();
        let mut changes = Vec::new();
        for setting in target.collect_settings() {
            let is_transferred = match setting.spec().scope {
                SettingScope::Terminal | SettingScope::User => false,
                SettingScope::Notation => !default_settings.contains(&setting),
                SettingScope::Run => true,
            };
            if is_transferred && !current_settings.contains(&setting) {
                changes.push(ConfigChange::Set(setting));
            }
        }
        changes
    }

    /// Returns the commands that inject this configuration's bugs into a correct program.
    fn list_bug_changes(&self) -> Vec<ConfigChange> {
        let correct_program = self.program.without_bugs();
        let matches_program = |named_bug: &&NamedBug| {
            correct_program.with_edits(named_bug.to_bug().to_edits()) == self.program
        };
        // The name of a hidden bug would reveal it.
        if !self.is_bug_hidden
            && let Some(&named_bug) = NamedBug::VARIANTS.iter().find(matches_program)
        {
            return vec![ConfigChange::Bug(BugAction::Apply(named_bug))];
        }
        let incorrect_lines = self.program.find_incorrect_lines();
        incorrect_lines.into_iter().map(|(edit, _)| ConfigChange::Edit(edit)).collect()
    }

    /// Returns the commands that add the breakpoints that `target` has and this configuration lacks.
    fn list_missing_breakpoints(&self, target: &Self) -> Vec<ConfigChange> {
        let mut changes = Vec::new();
        for (_, breakpoint) in &target.breakpoints {
            if self
                .breakpoints
                .iter()
                .all(|(_, existing_breakpoint)| existing_breakpoint != breakpoint)
            {
                changes.push(ConfigChange::AddBreakpoint(breakpoint.clone()));
            }
        }
        changes
    }
}
