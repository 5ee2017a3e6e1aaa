//! `tromino export`: exports the session in a trace file.

use super::arguments::ExportArgs;
use super::exit_code::ExitResult;
use super::repl::{build_file_input, execute_input};
use crate::command::{self, ExportOptions, ExportSubject, FileCommand, FileDestination};
use crate::i18n::{Diagnostic, msg};
use crate::notation::{CommandContext, TokenStream};
use crate::store::trace;
use crate::terminal::TerminalHost;

pub(super) fn run_export(host: &mut TerminalHost, arguments: ExportArgs) -> ExitResult {
    let options = parse_export_options(&arguments)?;
    let load_job = trace::load_trace_file(&*host.store, &arguments.trace, host.app.config(), drop);
    let trace = host.console.run_job(load_job)??;
    let warning = trace.build_mismatch_warning();
    host.app.replace_session(trace.session);
    host.print_warnings(warning);
    let destination = FileDestination { path: arguments.target, is_forced: arguments.force };
    Ok(execute_input(host, build_file_input(FileCommand::Export(destination, options))))
}

/// Returns the options in `arguments`. The step range may also be given as in the REPL, such as
/// `from 3 to 9`, but `--from` and `--to` take precedence.
fn parse_export_options(arguments: &ExportArgs) -> Result<ExportOptions, Diagnostic> {
    let context = CommandContext::default();
    let range_text = arguments.range.join(" ");
    let mut tokens = TokenStream::new(&range_text, &context);
    let (start_step, end_step) = command::parse_step_range(&mut tokens)?;
    if tokens.peek_token().is_some() {
        return Err(msg!("usage-unknown", word = range_text).into());
    }
    let granularity = match &arguments.granularity {
        Some(text) => Some(TokenStream::new(text, &context).parse_all(command::parse_granularity)?),
        None => None,
    };
    Ok(ExportOptions {
        subject: select_subject(arguments),
        start_step: arguments.start_step.or(start_step),
        end_step: arguments.end_step.or(end_step),
        granularity,
    })
}

fn select_subject(arguments: &ExportArgs) -> ExportSubject {
    if arguments.tree {
        ExportSubject::Tree
    } else if arguments.board {
        ExportSubject::Board
    } else if arguments.stages {
        ExportSubject::Stages
    } else if arguments.table {
        ExportSubject::Table
    } else {
        ExportSubject::Session
    }
}
