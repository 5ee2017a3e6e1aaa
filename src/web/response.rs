//! Builds the response to an event from the app's replies and its current state.

use super::protocol::{
    EngineResponse, ExpectedInputJson, InputRequestJson, SubmissionJson, ViewJson,
};
use super::state::EngineState;
use super::view;
use crate::app::{AppReply, ExpectedInput, InputRequest};
use crate::i18n::msg;
use crate::view::{Localizer, SpanStyle, StyledLine, ViewOutput, lesson};

/// The parts of a response that come from the app's replies.
#[derive(Default)]
struct RenderedReplies {
    views: Vec<ViewJson>,
    prefill: Option<String>,
    has_failed: bool,
    has_signed_out: bool,
}

impl EngineState {
    /// Consumes `self.replies`, and returns the response to the last event.
    pub fn build_response(&mut self) -> EngineResponse {
        let localizer = self.app.create_localizer();
        let mut replies = self.render_replies(&localizer);
        let request = self.render_input_request(&mut replies.views, &localizer);

        let app = &self.app;
        let cursor = &app.current_session().cursor;
        let expected_input = app.get_expected_input();
        let is_question_hidden =
            app.is_question_hidden() || self.visibility.is_question_hidden(expected_input);
        let expected =
            if is_question_hidden { ExpectedInputJson::Hidden } else { expected_input.into() };
        let option_count = match expected_input {
            ExpectedInput::Choice(option_count) => option_count,
            _ => 0,
        };
        let has_timeline = !matches!(
            expected_input,
            ExpectedInput::Tiles | ExpectedInput::Letters | ExpectedInput::Name
        );
        EngineResponse {
            views: replies.views,
            request,
            prefill: replies.prefill,
            lang: localizer.lang.tag(),
            expected,
            option_count,
            lesson: app.current_lesson().map(|lesson| lesson.name.clone()),
            submission: self.build_submission(),
            is_replaying: app.replay_path().is_some(),
            is_presenting: app.is_presenting(),
            side: cursor.config.problem.side(),
            step: cursor.step().to_string(),
            last_step: cursor.timeline.last_step().to_string(),
            enter_repeats_move: !is_question_hidden && app.should_enter_repeat_move(),
            hides_answer: app.should_hide_answer(),
            has_timeline,
            student: app.signed_in_student().map(|student| student.name.clone()),
            work_directory: app.get_work_directory(),
            has_signed_out: replies.has_signed_out,
            is_last_line_private: app.is_last_line_private(),
            has_failed: replies.has_failed,
            is_program_rejected: app.is_program_rejected(),
            error_lines: self.list_error_lines(),
        }
    }

    /// Consumes `self.replies`, and converts them to views and flags.
    fn render_replies(&mut self, localizer: &Localizer) -> RenderedReplies {
        let mut rendered_replies = RenderedReplies::default();
        for reply in std::mem::take(&mut self.replies) {
            match reply {
                AppReply::Show(output, view_localizer) => {
                    rendered_replies.views.push(self.render_output(output, &view_localizer));
                }
                AppReply::Data(line) => rendered_replies.views.push(view::build_data_view(&line)),
                AppReply::Warning(warning) => {
                    let line = localizer.format_line(&warning, SpanStyle::Current);
                    rendered_replies.views.push(view::build_message_view(&line));
                }
                AppReply::Error(diagnostic) => {
                    if diagnostic.file_name.is_some() {
                        self.load_error_line =
                            diagnostic.excerpt.as_ref().map(|excerpt| excerpt.line);
                    }
                    rendered_replies.has_failed = true;
                    rendered_replies
                        .views
                        .push(view::build_diagnostic_view(&diagnostic, localizer));
                }
                AppReply::Prefill(text) => rendered_replies.prefill = Some(text),
                AppReply::PenalizedAnswer => rendered_replies.has_failed = true,
                AppReply::SignedOut => {
                    rendered_replies.has_signed_out = true;
                    rendered_replies.views.clear();
                    self.slider_journal_length = None;
                    self.load_error_line = None;
                }
                AppReply::Quit => {
                    let line = localizer.format_plain(msg!("web-quit"));
                    rendered_replies.views.push(view::build_message_view(&line));
                }
            }
        }
        rendered_replies
    }

    /// Returns the app's input request, and appends its question or playback frame to `views`.
    fn render_input_request(
        &mut self,
        views: &mut Vec<ViewJson>,
        localizer: &Localizer,
    ) -> InputRequestJson {
        match self.app.next_input_request() {
            InputRequest::Command { .. } => InputRequestJson::Command,
            InputRequest::Paste => InputRequestJson::Paste,
            InputRequest::NextCommand => InputRequestJson::Job { progress: 0.0 },
            InputRequest::JobInProgress(progress) => InputRequestJson::Job { progress },
            InputRequest::Confirmation(question) => {
                views.push(view::build_message_view(&localizer.format_plain(question)));
                InputRequestJson::Confirmation
            }
            InputRequest::Playback { mut frame, speed, .. } => {
                // The footer lists the terminal's playback keys.
                frame.footer.clear();
                self.visibility.record_view(&frame);
                views.push(view::build_view(frame, localizer));
                InputRequestJson::Playback { speed }
            }
        }
    }

    /// Converts `output` to a view, and records whether it shows the open question.
    fn render_output(&mut self, mut output: ViewOutput, localizer: &Localizer) -> ViewJson {
        let is_verdict = output.summary_line.is_some();
        if is_verdict {
            return self.render_verdict(output, localizer);
        }
        if let Some(title) = self.pending_title.take() {
            output.header = Some(localizer.format_plain(title));
        } else if self.app.get_expected_input() == ExpectedInput::Name
            && let Some(current_lesson) = self.app.current_lesson()
            && output.find_question().is_some()
        {
            let title = lesson::format_title(current_lesson, localizer);
            output.header = Some(StyledLine::from_plain_text(title));
        }
        self.visibility.record_view(&output);
        view::build_view(output, localizer)
    }

    /// Converts the `output` of `check` to a view, which also repeats any open question.
    fn render_verdict(&mut self, mut output: ViewOutput, localizer: &Localizer) -> ViewJson {
        output.footer.extend(self.app.build_question_reminder());
        self.visibility.record_view(&output);
        view::build_verdict_view(
            output,
            &self.app.current_session().cursor,
            self.app.panel_visibility(),
            self.app.list_repair_lines(),
            localizer,
        )
    }

    /// Returns the line at which the program failed to load, or else the lines of its repair.
    fn list_error_lines(&self) -> Vec<usize> {
        if self.app.is_program_rejected() {
            Vec::from_iter(self.load_error_line)
        } else {
            self.app.list_repair_lines()
        }
    }

    /// Returns the state of the submit button, or `None` unless the open lesson is homework.
    fn build_submission(&self) -> Option<SubmissionJson> {
        let lesson_run = self.app.lesson_run().filter(|run| run.lesson.homework.is_some())?;
        let is_unsafe = |character: char| !character.is_alphanumeric() && character != '-';
        let raw_stem = format!("{}-{}", lesson_run.lesson.name, lesson_run.student.id);
        let file_stem = raw_stem.replace(is_unsafe, "_");
        Some(SubmissionJson {
            command: format!("submit {file_stem}.ron force"),
            is_finished: lesson_run.is_finished(),
        })
    }
}
