//! The timer, key handling and frame drawing of the `play` command.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

use super::console::{Console, OutputStream};
use super::signals::{self, SignalGuard};
use crate::app::{App, AppInput, AppReply, InputRequest, PlaybackKey};
use crate::notation::ViewMode;
use crate::render::{self, Screen};
use crate::tiler::Direction;
use crate::view::{MainView, ViewOutput};

/// Terminals cannot display more frames than this, so a higher speed skips steps.
const MAX_FRAMES_PER_SECOND: f64 = 30.0;

/// The longest interval between two checks for a pending signal.
const SIGNAL_POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Large enough to write a typical frame in one system call.
const FRAME_BUFFER_BYTES: usize = 1 << 16;

/// Keeps the terminal in raw mode on the alternate screen, and restores it when dropped.
struct AlternateScreenGuard {
    _signal_guard: SignalGuard,
}

impl AlternateScreenGuard {
    fn new() -> io::Result<Self> {
        // The guard is created first, so that a partial configuration is also undone.
        let guard = Self { _signal_guard: SignalGuard::new() };
        Self::configure_terminal()?;
        Ok(guard)
    }

    fn configure_terminal() -> io::Result<()> {
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)
    }

    fn restore_terminal() {
        let _ = execute!(io::stdout(), cursor::Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }

    /// Raises `SIGTSTP`, which Ctrl-Z does not do in raw mode. Returns when the process resumes.
    #[cfg(unix)]
    fn suspend_process() -> io::Result<()> {
        Self::restore_terminal();
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        Self::configure_terminal()
    }
}

impl Drop for AlternateScreenGuard {
    fn drop(&mut self) {
        Self::restore_terminal();
    }
}

/// Serves the app's [`InputRequest::Playback`] requests.
pub(super) struct PlaybackDriver<'a> {
    app: &'a mut App,
    console: &'a mut Console,
}

impl<'a> PlaybackDriver<'a> {
    pub fn new(app: &'a mut App, console: &'a mut Console) -> Self {
        Self { app, console }
    }

    /// Runs until playback ends. Returns the app's last replies, for the caller to print on the
    /// restored main screen.
    pub fn run_playback(mut self) -> Vec<AppReply> {
        if !self.console.can_redraw() || self.query_screen().view == ViewMode::Plain {
            return self.run_line_playback();
        }
        match self.run_animated_playback() {
            Ok(replies) => replies,
            Err(_) => self.app.handle_input(AppInput::Cancel),
        }
    }

    fn query_screen(&self) -> Screen {
        self.app.apply_screen_settings(self.console.query_stream_screen(OutputStream::Stdout))
    }

    /// Prints one line for each step, for a screen reader or an output that cannot be redrawn.
    fn run_line_playback(&mut self) -> Vec<AppReply> {
        let _signal_guard = SignalGuard::new();
        loop {
            let replies = self.app.handle_input(AppInput::PlaybackKey(PlaybackKey::Tick(1)));
            let InputRequest::Playback { frame, speed, .. } = self.app.next_input_request() else {
                return replies;
            };
            let MainView::Step { panel, .. } = frame.main_view else { return replies };
            let localizer = self.app.create_localizer();
            let output: ViewOutput = panel.to_summary_line(None, &localizer).into();
            let screen = self.query_screen();
            self.console.print_view(&output, &localizer, screen);

            let deadline = Instant::now() + Duration::from_secs_f64(1.0 / speed);
            while let Some(remaining_time) = deadline.checked_duration_since(Instant::now()) {
                std::thread::sleep(remaining_time.min(SIGNAL_POLL_INTERVAL));
                if signals::take_cancel_request() {
                    return self.app.handle_input(AppInput::Cancel);
                }
            }
        }
    }

    /// Redraws each frame in place on the alternate screen, and handles the playback keys.
    fn run_animated_playback(&mut self) -> io::Result<Vec<AppReply>> {
        let _screen_guard = AlternateScreenGuard::new()?;
        let mut replies = Vec::new();
        let mut last_tick_time = Instant::now();
        while let InputRequest::Playback { frame, speed, is_paused } = self.app.next_input_request()
        {
            self.draw_frame(&frame)?;
            let steps_per_frame = (speed / MAX_FRAMES_PER_SECOND).ceil();
            let deadline = if is_paused {
                None
            } else {
                Some(last_tick_time + Duration::from_secs_f64(steps_per_frame / speed))
            };
            let Some(input) = wait_for_input(deadline, steps_per_frame as u32)? else { continue };
            if is_paused || matches!(input, AppInput::PlaybackKey(PlaybackKey::Tick(_))) {
                last_tick_time = Instant::now();
            }
            replies = self.app.handle_input(input);
        }
        Ok(replies)
    }

    /// Overwrites the screen with `frame`, truncated to the screen's height.
    fn draw_frame(&self, frame: &ViewOutput) -> io::Result<()> {
        let screen = self.query_screen();
        let lines = render::render_output(frame, &self.app.create_localizer(), screen);
        let text = screen.format_lines(&lines);
        let mut writer = BufWriter::with_capacity(FRAME_BUFFER_BYTES, io::stdout().lock());
        let mut row = 0;
        for line in text.lines().take(screen.height) {
            queue!(writer, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine), Print(line))?;
            row += 1;
        }
        if usize::from(row) < screen.height {
            queue!(writer, cursor::MoveTo(0, row), Clear(ClearType::FromCursorDown))?;
        }
        writer.flush()
    }
}

/// Waits for a signal, a terminal event or `deadline`, which produces a tick of `steps_per_frame`
/// steps. Returns `None` for an event that only requires a redraw.
fn wait_for_input(deadline: Option<Instant>, steps_per_frame: u32) -> io::Result<Option<AppInput>> {
    loop {
        if signals::take_cancel_request() {
            return Ok(Some(AppInput::Cancel));
        }
        let mut timeout = SIGNAL_POLL_INTERVAL;
        if let Some(deadline) = deadline {
            timeout = timeout.min(deadline.saturating_duration_since(Instant::now()));
        }
        if event::poll(timeout)? {
            return read_terminal_event();
        }
        if deadline.is_some_and(|deadline| deadline <= Instant::now()) {
            return Ok(Some(AppInput::PlaybackKey(PlaybackKey::Tick(steps_per_frame))));
        }
    }
}

/// Reads one terminal event. Returns `None` unless it is a key press that the app handles.
fn read_terminal_event() -> io::Result<Option<AppInput>> {
    let Event::Key(KeyEvent { code, modifiers, kind: KeyEventKind::Press, .. }) = event::read()?
    else {
        return Ok(None);
    };
    let has_control = modifiers.contains(KeyModifiers::CONTROL);
    match code {
        KeyCode::Char('c') if has_control => Ok(Some(AppInput::Cancel)),
        #[cfg(unix)]
        KeyCode::Char('z') if has_control => {
            AlternateScreenGuard::suspend_process()?;
            Ok(None)
        }
        _ => Ok(map_playback_key(code).map(AppInput::PlaybackKey)),
    }
}

fn map_playback_key(code: KeyCode) -> Option<PlaybackKey> {
    match code {
        KeyCode::Char('q' | 'Q') | KeyCode::Esc | KeyCode::Enter => Some(PlaybackKey::Stop),
        KeyCode::Char(' ' | 'p') => Some(PlaybackKey::TogglePause),
        KeyCode::Char('+' | '=') | KeyCode::Up => Some(PlaybackKey::Faster),
        KeyCode::Char('-' | '_') | KeyCode::Down => Some(PlaybackKey::Slower),
        KeyCode::Right | KeyCode::PageDown => Some(PlaybackKey::Step(Direction::Forward)),
        KeyCode::Left | KeyCode::PageUp => Some(PlaybackKey::Step(Direction::Backward)),
        _ => None,
    }
}
