//! The methods with which modes and handlers produce output.

use super::context::AppContext;
use super::event::Notification;
use super::protocol::AppReply;
use crate::debugger::SessionConfig;
use crate::i18n::Message;
use crate::lesson::PanelVisibility;
use crate::notation::{Settings, ViewMode};
use crate::view::{
    self, Localizer, MainView, ScreenUpdate, SpanStyle, StepPanel, StyledLine, ViewBlock,
    ViewOutput,
};

impl AppContext {
    /// Returns whether feedback redraws its whole page. A screen reader would reread it.
    pub fn should_redraw(&self) -> bool {
        self.is_interactive() && self.config().settings.view == ViewMode::Full
    }

    pub fn create_localizer(&self) -> Localizer {
        self.create_localizer_for(self.config())
    }

    pub fn create_localizer_for(&self, config: &SessionConfig) -> Localizer {
        let Settings { lang, names, .. } = self.overrides.apply_to(&config.settings);
        Localizer { lang, names }
    }

    pub fn localize_line(&self, message: Message, style: SpanStyle) -> StyledLine {
        self.create_localizer().format_line(&message, style)
    }

    pub fn show_view(&mut self, output: impl Into<ViewOutput>) {
        let mut output: ViewOutput = output.into();
        if output.header.is_some() || output.find_question().is_some() {
            self.display.is_question_hidden = false;
        }
        let is_page = output.header.is_some() || matches!(output.main_view, MainView::Step { .. });
        if is_page && self.display.is_presenting && self.should_redraw() {
            output.update = ScreenUpdate::Slide;
        }
        self.replies.push(AppReply::Show(output, self.create_localizer()));
    }

    pub fn show_message(&mut self, message: Message) {
        self.show_styled_message(message, SpanStyle::Plain);
    }

    pub fn show_styled_message(&mut self, message: Message, style: SpanStyle) {
        self.show_view(self.localize_line(message, style));
    }

    pub fn show_lines(&mut self, lines: impl IntoIterator<Item = StyledLine>) {
        self.show_view(ViewOutput::from_blocks(ViewBlock::from_lines(lines)));
    }

    /// Shows `footer` with no main view above it.
    pub fn show_footer(&mut self, footer: Vec<ViewBlock>) {
        self.show_view(ViewOutput { footer, ..ViewOutput::from_blocks(Vec::new()) });
    }

    /// Shows `menu`, which replaces any open question on the user's screen.
    pub fn show_menu(&mut self, menu: ViewOutput) {
        self.show_view(menu);
        self.display.is_question_hidden = self.can_prompt();
    }

    /// Shows `notice`. For a user, the innermost mode is also redrawn after the pending effects.
    pub fn request_redisplay(&mut self, notice: Message) {
        if self.is_interactive() {
            self.notify_modes(Notification::RedisplayNeeded(Some(notice)));
        } else {
            self.show_message(notice);
        }
    }

    /// Shows the current step: the panel above `footer` for a user, and one line for a script.
    pub fn show_step(&mut self, notice: &Option<Message>, footer: Vec<ViewBlock>) {
        if self.is_interactive() {
            self.show_view(self.build_step_view(notice, footer));
            return;
        }
        let localizer = self.create_localizer();
        let visibility = self.display.panel_visibility;
        let mut summary = if visibility == PanelVisibility::default() {
            view::format_step_summary(self.cursor(), notice.as_ref(), &localizer)
        } else {
            StepPanel::with_visibility(self.cursor(), visibility)
                .to_summary_line(notice.as_ref(), &localizer)
        };
        for note in self.format_current_notes() {
            summary = summary.append_sentence(note);
        }
        self.show_view(summary);
    }

    /// Builds the panel of the current step, followed by its notes and `footer`.
    pub fn build_step_view(&self, notice: &Option<Message>, footer: Vec<ViewBlock>) -> ViewOutput {
        // The notes form one block, so that a question and its reply stay together.
        let note_rows = self.format_current_notes().into_iter().map(|note| [note]);
        let mut blocks = vec![ViewBlock::from_rows(note_rows, 0)];
        blocks.extend(footer);
        ViewOutput::from_move(self.cursor(), self.display.panel_visibility, notice.clone(), blocks)
    }

    /// Records that a step has replaced the open question. A terminal keeps it in the scrollback.
    pub fn hide_question_on_web(&mut self) {
        self.display.is_question_hidden |= self.host.is_web;
    }

    /// Returns whether the last reply contains a question.
    pub fn is_last_reply_question(&self) -> bool {
        match self.replies.last() {
            Some(AppReply::Show(output, _)) => output.find_question().is_some(),
            _ => false,
        }
    }

    fn format_current_notes(&self) -> Vec<StyledLine> {
        view::format_current_notes(&self.sessions.current, &self.create_localizer())
    }
}
