//! `tromino solve`: prints the finished board.

use std::io::{self, IsTerminal};

use super::arguments::SolveArgs;
use super::conventions::build_program;
use super::exit_code::{EXIT_SUCCESS, ExitResult};
use super::threaded_writer::print_in_background;
use crate::command::{self, MAX_LINE_BYTES};
use crate::debugger::{Cursor, SessionConfig};
use crate::export::{self, MAX_SOLVE_SIDE, SolutionFormat};
use crate::i18n::{Diagnostic, Message, msg};
use crate::job;
use crate::notation::{CommandContext, TokenStream, ViewMode};
use crate::render::{self, Screen};
use crate::terminal::{Console, ScriptReader, TerminalHost};
use crate::tiler::{Problem, Run};
use crate::view::{BoardView, ViewBlock, ViewOutput};

/// A larger board is printed as plain numbers, even in a terminal.
const MAX_DRAWN_SIDE: i64 = 16;

/// The terminal columns that a drawn board needs for each cell, and for its row labels.
const DRAWN_CELL_WIDTH: usize = 4;
const DRAWN_MARGIN_WIDTH: usize = 4;

/// Enough lines for the largest drawn board, so that it is never cropped to the terminal.
const DRAWN_SCREEN_HEIGHT: usize = 100;

/// Bounds the prompt loop if standard input is an infinite stream of blank lines.
const MAX_INPUT_BYTES: usize = 1000;

/// A problem as the user has entered it.
struct ProblemInput {
    problem: Problem,
    /// The number of the first row and column in the input: 0 or 1.
    origin: i64,
}

pub(super) fn run_solve(host: &mut TerminalHost, arguments: SolveArgs) -> ExitResult {
    let program = build_program(arguments.conventions)?;
    let context = host.app.config().to_command_context(fastrand::u64(..));
    let ProblemInput { problem, origin } = if arguments.problem.is_empty() {
        prompt_for_problem(host, &context)?
    } else {
        parse_problem(&mut TokenStream::new(&arguments.problem.join(" "), &context))?
    };
    let scheme = arguments.labels.unwrap_or_default();
    let mut config = SessionConfig::new(problem);
    config.program = program;
    config.input_origin = origin;
    config.settings.labels = scheme;
    host.print_warnings(config.describe_one_based_origin());
    let format = arguments.format.unwrap_or(SolutionFormat::Grid);
    if format == SolutionFormat::Grid && can_draw_board(host, problem.side()) {
        draw_finished_board(host, config)?;
        return Ok(EXIT_SUCCESS);
    }
    let run = Run::new_without_bugs(problem, &program);
    let print_result =
        print_in_background(|output| export::write_solution(&run, scheme, format, output));
    if let Err(error) = print_result {
        Console::exit_on_write_error(&error);
    }
    Ok(EXIT_SUCCESS)
}

/// Returns whether standard output is a terminal with enough columns for a board of `side`.
fn can_draw_board(host: &TerminalHost, side: i64) -> bool {
    io::stdout().is_terminal()
        && side <= MAX_DRAWN_SIDE
        && side as usize * DRAWN_CELL_WIDTH + DRAWN_MARGIN_WIDTH <= host.query_screen().width
}

/// Prints the board at the last step of `config`, as the REPL draws it.
fn draw_finished_board(host: &mut TerminalHost, config: SessionConfig) -> Result<(), Diagnostic> {
    host.console.detect_unicode_support();
    let last_step = config.problem.steps();
    let cursor = job::run_to_completion(Cursor::new(config, last_step))?;
    let board_view = BoardView::from_cursor(&cursor, None);
    let view = ViewOutput::from_blocks(vec![ViewBlock::Board { board_view, is_zoomed: true }]);
    let screen =
        Screen { height: DRAWN_SCREEN_HEIGHT, view: ViewMode::Full, ..host.query_screen() };
    let lines = render::render_output(&view, &host.app.create_localizer(), screen);
    host.console.write_stdout(&screen.format_lines(&lines));
    Ok(())
}

/// Parses all of `tokens` as a problem. Fails if its side exceeds [`MAX_SOLVE_SIDE`].
fn parse_problem(tokens: &mut TokenStream) -> Result<ProblemInput, Diagnostic> {
    let (problem, origin) = tokens
        .parse_all(command::parse_problem)
        .map_err(|error| error.with_excerpt_prefix("solve "))?;
    if problem.side() > MAX_SOLVE_SIDE {
        return Err(msg!("solve-too-large", side = problem.side(), limit = MAX_SOLVE_SIDE).into());
    }
    Ok(ProblemInput { problem, origin })
}

/// Returns the prompt for the next number, after the user has entered `input`.
fn select_prompt(input: &str, context: &CommandContext) -> Message {
    match TokenStream::new(input, context).count_numbers() {
        0 => msg!("prompt-side"),
        1 => msg!("prompt-row", from = context.parse_origin),
        _ => msg!("prompt-column", from = context.parse_origin),
    }
}

/// Prompts for each number in turn, as the textbook programs do. In a terminal, invalid input
/// restarts the prompts.
fn prompt_for_problem(
    host: &mut TerminalHost,
    context: &CommandContext,
) -> Result<ProblemInput, Diagnostic> {
    let is_interactive = io::stdin().is_terminal();
    let prompt_suffix = if is_interactive { " " } else { "\n" };
    let mut input = String::new();
    let mut stdin_reader: Option<ScriptReader> = None;
    loop {
        let prompt = host.app.create_localizer().format_message(&select_prompt(&input, context));
        host.console.write_stderr(&(prompt + prompt_suffix));
        // Opening standard input blocks, so the first prompt is printed before that.
        let reader = match &mut stdin_reader {
            Some(reader) => reader,
            None => stdin_reader.insert(ScriptReader::from_stdin()?),
        };
        let line = reader.read_line(MAX_LINE_BYTES).ok_or(msg!("solve-no-input"))?;
        input = format!("{input} {line}");
        let mut tokens = TokenStream::new(&input, context);
        match parse_problem(&mut tokens) {
            Ok(problem_input) => return Ok(problem_input),
            Err(_) if tokens.is_missing_token && input.len() < MAX_INPUT_BYTES => {}
            Err(error) if is_interactive => {
                host.print_error(&error.message.into());
                input.clear();
            }
            Err(error) => return Err(error),
        }
    }
}
