//! The localized text of `--help`, of shell completions and of usage errors.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, CommandFactory};

use super::arguments::Cli;
use crate::i18n::{Message, msg, msg_for};
use crate::view::Localizer;

/// Returns the command with localized help text. Ordinary parsing skips the cost of rendering it.
pub(super) fn build_localized_command(localizer: &Localizer) -> clap::Command {
    let version_flag = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = Cli::command().disable_version_flag(true).arg(version_flag);
    localize_command(command, "tromino", localizer)
}

/// Returns the description of the command whose message key ends in `command_id`.
fn describe_command(command_id: &str) -> Message {
    let description = msg_for!("cli-about-", command_id, [
        "tromino" "solve" "check" "code" "replay" "export" "lesson" "completions" "licenses" "lesson-list"
        "lesson-new" "lesson-check" "lesson-present" "lesson-worksheet" "lesson-grade"
    ]);
    description.expect("every command has a message, which the test of `--help` checks")
}

/// Returns the description of the argument whose clap id is `argument_id`.
fn describe_argument(argument_id: &str) -> Message {
    let description = msg_for!("cli-arg-", argument_id, [
        "help" "version" "file" "call" "execute" "lang" "color" "ascii" "origin" "problem" "labels"
        "format" "order" "marks" "first" "outputs" "special" "size" "json" "csv" "how" "code"
        "out" "force" "language" "names" "trace" "target" "range" "tree" "from" "to" "shell"
        "starter" "lessons" "lesson" "notes" "students" "roster" "submissions" "reveal" "feedback"
        "model" "unrolled" "board" "stages" "table" "by"
    ]);
    description.expect("every argument has a message, which the test of `--help` checks")
}

/// Adds help text to `command`, its arguments and its subcommands. `command_id` is as for
/// [`describe_command`].
fn localize_command(
    command: clap::Command,
    command_id: &str,
    localizer: &Localizer,
) -> clap::Command {
    let usage_heading = localizer.format_message(&msg!("cli-usage"));
    let subcommand_prefix = if command_id == "lesson" { "lesson-" } else { "" };
    command
        .about(localizer.format_message(&describe_command(command_id)))
        .help_template(format!("{{about}}\n\n{usage_heading} {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(localizer.format_message(&msg!("cli-commands")))
        .disable_help_flag(true)
        .arg(Arg::new("help").short('h').long("help").action(ArgAction::Help))
        .mut_args(|argument| localize_argument(argument, localizer))
        .mut_subcommands(|subcommand| {
            let subcommand_id = format!("{subcommand_prefix}{}", subcommand.get_name());
            localize_command(subcommand, &subcommand_id, localizer)
        })
}

/// Adds help text to `argument`, with its possible values in place of clap's English list.
fn localize_argument(mut argument: Arg, localizer: &Localizer) -> Arg {
    let mut help = localizer.format_message(&describe_argument(argument.get_id().as_str()));
    if argument.get_action().takes_values() {
        let values = argument.get_possible_values();
        let value_names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
        if !value_names.is_empty() {
            help += &format!(" [{}]", value_names.join("|"));
        }
        argument = argument.hide_possible_values(true);
    }
    let heading =
        if argument.is_positional() { msg!("cli-arguments") } else { msg!("cli-options") };
    argument.help(help).help_heading(localizer.format_message(&heading))
}

/// Converts clap's `error` to a localizable message.
pub(super) fn describe_usage_error(error: &clap::Error) -> Message {
    let get_context = |kind: ContextKind| {
        error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty())
    };
    let argument = get_context(ContextKind::InvalidSubcommand)
        .or(get_context(ContextKind::InvalidArg))
        .unwrap_or_default();
    let suggestion =
        get_context(ContextKind::SuggestedArg).or(get_context(ContextKind::SuggestedSubcommand));
    let invalid_value = get_context(ContextKind::InvalidValue);
    match error.kind() {
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => match suggestion {
            Some(suggestion) => {
                msg!("unknown-token-suggestion", word = argument, suggestion)
            }
            None => msg!("usage-unknown", word = argument),
        },
        ErrorKind::InvalidValue
            if let Some(value) = &invalid_value
                && let Some(options) = get_context(ContextKind::ValidValue) =>
        {
            msg!("unknown-token", word = value, options)
        }
        ErrorKind::ArgumentConflict => {
            let prior_argument = get_context(ContextKind::PriorArg).unwrap_or_default();
            msg!("usage-conflict", word = argument, other = prior_argument)
        }
        _ => match invalid_value {
            Some(value) => msg!("usage-value", word = argument, value),
            None => msg!("usage-missing", word = argument),
        },
    }
}
