//! The command table. Parsing, help, completion and `docs/commands.md` are all derived from it.
//!
//! To add a command:
//!
//! 1. Add a row to its group below. The rows are in the order of `help`.
//!    ```text
//!    "name" | "alias" {
//!        usage: "[fast] N", example: "name 3",    // upper-case words are placeholders
//!        arguments: Keywords(|| vec!["fast"]),    // optional: an `ArgumentKind`, for completion
//!        parse: arguments::parse_name,            // turns the tokens after the name into a `Command`
//!    }
//!    ```
//! 2. Add the variant that `parse` returns: to [`Move`], [`ConfigChange`], [`Command`] or an enum in
//!    `subcommands.rs`. The compiler then reports each `match` that must handle it.
//! 3. Add the summary `help-NAME` to `help.ftl` in both languages.

use strum::VariantArray;

use super::arguments::{self, parse_move};
use super::lookup::parse_help;
use super::spec::ArgumentKind::{self, Keywords, Path, Text};
use super::{
    Command, CommandGroup, CommandSpec, ConfigChange, FileCommand, GotoTarget, LessonCommand, Move,
    ShowCommand, file_arguments,
};
use crate::i18n::msg;
use crate::notation::{KeywordEnum, QuizTopic, Setting};
use crate::tiler::{ConditionField, EventKind};

/// Defines [`COMMANDS`], with one [`CommandSpec`] for each row.
macro_rules! commands {
    (@argument_kind) => { ArgumentKind::NO_COMPLETIONS };
    (@argument_kind $argument_kind:expr) => { $argument_kind };
    ($($group:ident {$(
        $name:literal $(| $alias:literal)* {
            usage: $usage:literal, example: $example:literal,
            $(arguments: $argument_kind:expr,)?
            parse: $parse:expr,
        }
    )*})*) => {
        /// Every command of the prompt.
        pub static COMMANDS: &[CommandSpec] = &[$($(CommandSpec {
            name: $name,
            aliases: &[$($alias),*],
            usage: $usage,
            example: $example,
            group: CommandGroup::$group,
            summary: || msg!(concat!("help-", $name)),
            argument_kind: commands!(@argument_kind $($argument_kind)?),
            parse_arguments: $parse,
        },)*)*];
    };
}

commands! {
    Move {
        "new" {
            usage: "SIZE ROW COL [origin 1] | SIZE random", example: "new 8 0 1",
            arguments: Keywords(|| vec!["random"]),
            parse: arguments::parse_new,
        }
        "step" | "s" {
            usage: "[call|tile|mark|return] [N]", example: "step tile",
            arguments: Keywords(EventKind::list_keywords),
            parse: |tokens| parse_move(tokens, Move::Step),
        }
        "back" | "b" | "rs" | "reverse-step" {
            usage: "[call|tile|mark|return] [N]", example: "back 3",
            arguments: Keywords(EventKind::list_keywords),
            parse: |tokens| parse_move(tokens, Move::Back),
        }
        "next" | "n" {
            usage: "[N]", example: "next",
            parse: |tokens| parse_move(tokens, Move::Next),
        }
        "finish" | "fin" {
            usage: "", example: "finish",
            parse: |_| Ok(Move::Finish.into()),
        }
        "continue" | "c" | "run" | "r" {
            usage: "", example: "continue",
            parse: |_| Ok(Move::Continue.into()),
        }
        "goto" | "g" {
            usage: "N|start|end|NAME | tile N | cell ROW COL", example: "goto 111",
            arguments: Keywords(GotoTarget::list_keywords),
            parse: |tokens| parse_move(tokens, Move::Goto),
        }
        "play" {
            usage: "[SPEED]", example: "play 10",
            arguments: Keywords(|| vec!["slow", "fast"]),
            parse: arguments::parse_play,
        }
        "restart" {
            usage: "", example: "restart",
            parse: |_| Ok(Move::Restart.into()),
        }
        "undo" | "u" {
            usage: "", example: "undo",
            parse: |_| Ok(Command::Undo),
        }
        "reverse-next" | "rn" {
            usage: "[N]", example: "reverse-next",
            parse: |tokens| parse_move(tokens, Move::ReverseNext),
        }
        "reverse-finish" | "rf" | "rfin" {
            usage: "", example: "reverse-finish",
            parse: |_| Ok(Move::ReverseFinish.into()),
        }
        "reverse-continue" | "rc" {
            usage: "", example: "reverse-continue",
            parse: |_| Ok(Move::ReverseContinue.into()),
        }
    }

    Inspect {
        "show" | "info" {
            usage: "[stack|board|code|tree|stats|breaks|notes|json]", example: "show stack",
            arguments: Keywords(arguments::list_show_keywords),
            parse: arguments::parse_show,
        }
        "explain" | "x" {
            usage: "", example: "explain",
            parse: |_| Ok(Command::Show(ShowCommand::Explain)),
        }
        "why" {
            usage: "ROW COL", example: "why 3 4",
            parse: arguments::parse_why,
        }
        "print" | "p" {
            usage: "CODE", example: "print tr + s - 1",
            parse: arguments::parse_print,
        }
        "backtrace" | "bt" | "where" {
            usage: "", example: "backtrace",
            parse: |_| Ok(Command::Show(ShowCommand::Stack)),
        }
        "up" {
            usage: "[N]", example: "up",
            parse: |tokens| parse_move(tokens, Move::Up),
        }
        "down" {
            usage: "[N]", example: "down",
            parse: |tokens| parse_move(tokens, Move::Down),
        }
        "frame" | "f" {
            usage: "N", example: "frame 1",
            parse: |tokens| parse_move(tokens, Move::Frame),
        }
    }

    Breakpoints {
        "break" | "br" {
            usage: "CONDITION | LINE [if CONDITION]", example: "break size=4 and tr>=4",
            arguments: Keywords(list_condition_fields),
            parse: arguments::parse_break,
        }
        "watch" {
            usage: "ROW COL", example: "watch 3 4",
            parse: arguments::parse_watch,
        }
        "bookmark" {
            usage: "NAME", example: "bookmark here",
            parse: arguments::parse_bookmark,
        }
        "delete" | "d" {
            usage: "[N|NAME]", example: "delete 1",
            parse: arguments::parse_delete,
        }
    }

    Learn {
        "lessons" {
            usage: "", example: "lessons",
            parse: |_| Ok(Command::Lesson(LessonCommand::List)),
        }
        "lesson" {
            usage: "[N|NAME] [restart] | restore", example: "lesson 1",
            parse: arguments::parse_lesson,
        }
        "quiz" {
            usage: "[board|code|calls|cost]", example: "quiz code",
            arguments: Keywords(QuizTopic::list_keywords),
            parse: arguments::parse_quiz,
        }
        "predict" {
            usage: "", example: "predict",
            parse: |_| Ok(Command::Lesson(LessonCommand::Predict)),
        }
        "answer" {
            usage: "TEXT", example: "answer 3 4",
            parse: arguments::parse_answer,
        }
        "hint" | "提示" {
            usage: "", example: "hint",
            parse: |_| Ok(Command::Lesson(LessonCommand::Hint)),
        }
        "reveal" {
            usage: "", example: "reveal",
            parse: |_| Ok(Command::Lesson(LessonCommand::Reveal)),
        }
        "skip" {
            usage: "", example: "skip",
            parse: |_| Ok(Command::Lesson(LessonCommand::Skip)),
        }
        "previous" | "prev" {
            usage: "", example: "previous",
            parse: |_| Ok(Command::Lesson(LessonCommand::Previous)),
        }
        "page" {
            usage: "[N]", example: "page 3",
            parse: arguments::parse_page,
        }
        "leave" {
            usage: "", example: "leave",
            parse: |_| Ok(Command::Lesson(LessonCommand::Leave)),
        }
        "rename" {
            usage: "NAME", example: "rename Li Lei",
            parse: arguments::parse_rename,
        }
        "signout" | "logout" | "注销" {
            usage: "[force]", example: "signout",
            arguments: Keywords(|| vec!["force"]),
            parse: arguments::parse_sign_out,
        }
        "place" {
            usage: "[ROW COL [tl|tr|bl|br]] | ROW COL ROW COL ROW COL", example: "place 3 3 tl",
            parse: arguments::parse_place,
        }
        "remove" {
            usage: "ROW COL", example: "remove 3 4",
            parse: arguments::parse_remove,
        }
    }

    Bugs {
        "check" {
            usage: "[FILE] [special ROW COL] [origin 1]", example: "check output.txt special 0 1",
            arguments: Path(&["special"]),
            parse: file_arguments::parse_check,
        }
        "bug" | "bugs" {
            usage: "[NAME|off|hide|show]", example: "bug shared-counter",
            arguments: Keywords(arguments::list_bug_keywords),
            parse: arguments::parse_bug,
        }
        "edit" {
            usage: "LINE [CODE]", example: "edit 12 board[tr+s][tc+s] = t",
            parse: arguments::parse_edit_command,
        }
        "diverge" {
            usage: "", example: "diverge",
            parse: |_| Ok(Move::Diverge.into()),
        }
    }

    Files {
        "note" {
            usage: "TEXT", example: "note tile 1 is only half placed",
            arguments: Text,
            parse: arguments::parse_note,
        }
        "save" {
            usage: "[lesson] FILE [force]", example: "save study.ron",
            arguments: Path(&["lesson"]),
            parse: file_arguments::parse_save,
        }
        "load" {
            usage: "[FILE]", example: "load mine.cpp",
            arguments: Path(&[]),
            parse: file_arguments::parse_load,
        }
        "reload" {
            usage: "", example: "reload",
            parse: |_| Ok(Command::File(FileCommand::Reload)),
        }
        "unload" {
            usage: "", example: "unload",
            parse: |_| Ok(ConfigChange::Program(None).into()),
        }
        "call" {
            usage: "[CODE]", example: "call \"dfs(1, 1, row+1, col+1, side)\"",
            parse: file_arguments::parse_call,
        }
        "replay" {
            usage: "FILE", example: "replay study.ron",
            arguments: Path(&[]),
            parse: file_arguments::parse_replay,
        }
        "resume" {
            usage: "[N|list]", example: "resume",
            arguments: Keywords(|| vec!["list"]),
            parse: file_arguments::parse_resume,
        }
        "export" {
            usage: "[board|stages|table|tree] FILE [from N to M] [by step] [force]",
            example: "export stages report.png",
            arguments: Path(&["board", "stages", "table", "tree"]),
            parse: file_arguments::parse_export,
        }
        "submit" {
            usage: "FILE [force]", example: "submit homework.ron",
            arguments: Path(&[]),
            parse: file_arguments::parse_submit,
        }
    }

    Other {
        "set" {
            usage: "[SETTING VALUE] | keep | forget", example: "set code java",
            arguments: Keywords(list_set_keywords),
            parse: arguments::parse_set,
        }
        "help" | "h" | "?" | "帮助" {
            usage: "[COMMAND|all]", example: "help step",
            arguments: Keywords(list_help_topics),
            parse: |tokens| parse_help(tokens, COMMANDS),
        }
        "licenses" | "licences" {
            usage: "", example: "licenses",
            parse: |_| Ok(Command::Licenses),
        }
        "quit" | "q" | "exit" | "退出" {
            usage: "", example: "quit",
            parse: |_| Ok(Command::Quit),
        }
    }
}

fn list_condition_fields() -> Vec<&'static str> {
    ConditionField::VARIANTS.iter().map(|field| field.id()).collect()
}

fn list_set_keywords() -> Vec<&'static str> {
    [Setting::list_keys(), vec!["keep", "forget"]].concat()
}

fn list_help_topics() -> Vec<&'static str> {
    COMMANDS.iter().map(|spec| spec.name).chain(["all"]).collect()
}
