use proptest::prelude::*;

use super::*;
use crate::notation::CommandContext;
use crate::tiler::tests::build_seeded_config;
use crate::tiler::{Bug, Cell};

fn parse_valid_command(text: &str) -> Command {
    parse_command(text, &CommandContext::default())
        .unwrap_or_else(|diagnostic| panic!("{text}: {diagnostic:?}"))
}

/// Parses each command of `line`, and returns the canonical text of each.
fn normalize_commands(line: &str) -> Vec<String> {
    let normalize_command = |text| match parse_valid_command(text) {
        Command::Action(action) => action.to_string(),
        command => format!("{command:?}"),
    };
    split_commands(line).map(normalize_command).collect()
}

#[test]
fn parser_normalizes_input_variants() {
    for line in
        ["new 8 0 1", "NEW 2^3 (0, 1)", "new k=3 0,1 # a comment", "ｎｅｗ　８　（０，１）；"]
    {
        assert_eq!(normalize_commands(line), ["new 8 0 1"]);
    }
    assert_eq!(
        normalize_commands("s 2 tiles;;b；br size==4 && TR≥8"),
        ["step tile 2", "back", "break size=4 and tr>=8"]
    );
    assert_eq!(normalize_commands("step; note Why? a; b # Ｃ"), ["step", "note Why? a; b # Ｃ"]);
    assert_eq!(normalize_commands("set order 左上 b br bottom-left"), ["set order tl tr br bl"]);
    assert_eq!(
        normalize_commands("set names specialRow, specialCol, leftRow, leftCol, size"),
        ["set names special-first"]
    );
}

#[test]
fn path_preserves_case_width_spaces_and_backslashes() {
    for (line, path, is_forced) in [
        (r"save C:\Users\Li\第１课.RON; step", r"C:\Users\Li\第１课.RON", false),
        ("SAVE my study#2.ron force # why", "my study#2.ron", true),
        ("save --force \"a; b.ron\"", "a; b.ron", true),
        ("save “作业 一.ron”；step", "作业 一.ron", false),
        ("save 甲；乙.ron", "甲；乙.ron", false),
        ("save 'it force'", "it force", false),
        ("save lesson.ron", "lesson.ron", false),
    ] {
        let expected = FileCommand::Save(FileDestination { path: path.into(), is_forced });
        assert_eq!(
            parse_valid_command(split_commands(line).next().unwrap()),
            Command::File(expected),
            "{line}"
        );
    }
}

#[test]
fn parser_accepts_options_after_path() {
    let destination = FileDestination { path: "how to 2.md".into(), is_forced: true };
    let export = FileCommand::Export(
        destination,
        ExportOptions {
            subject: ExportSubject::Session,
            start_step: Some(3),
            end_step: Some(9),
            granularity: None,
        },
    );
    assert_eq!(parse_valid_command("export how to 2.md from 3 to 9 force"), Command::File(export));
    let check = FileCommand::Check {
        target: CheckTarget::Paste,
        special: Some(Cell::new(1, 2)),
        origin: Some(1),
    };
    assert_eq!(parse_valid_command("check --special (1, 2) origin 1"), Command::File(check));
}

#[test]
fn command_table_has_valid_examples_and_unique_names() {
    for spec in COMMANDS {
        parse_valid_command(spec.example);
        assert!(spec.example.starts_with(spec.name));
        assert!(
            spec.aliases.iter().chain([&spec.name]).all(|name| find_command(name) == Some(spec))
        );
    }
}

#[test]
fn move_names_match_command_table() {
    for spec in COMMANDS {
        if let Command::Action(Action::Move(movement)) = parse_valid_command(spec.example) {
            assert_eq!(movement.to_string().split(' ').next(), Some(spec.name));
        }
    }
}

#[test]
fn edit_round_trips_through_display() {
    for edit in Bug::build_catalog().into_iter().flat_map(Bug::to_edits) {
        assert_eq!(
            parse_valid_command(&ConfigChange::Edit(edit).to_string()),
            Command::Action(ConfigChange::Edit(edit).into())
        );
    }
}

/// Generates lines that start with a valid command name, followed by plausible random tokens.
pub fn generate_command_lines() -> impl Strategy<Value = String> {
    let token = prop_oneof![
        4 => "-?[0-9]{1,2}|[0-9]{19,45}|2\\^[0-9]{1,3}",
        4 => "tile|cell|call|tr|size|and|origin|random|names|order|first|mark|else|base|tl|br|from|to|special|t|a-d|tr\\+s-1",
        2 => "[=<>!;#\"'(),:：；“（１≥~/\\\\]{1,2}",
        1 => "\\PC{0,6}|.{0,3}",
    ];
    (0..COMMANDS.len(), proptest::collection::vec(token, 0..7))
        .prop_map(|(index, tokens)| format!("{} {}", COMMANDS[index].name, tokens.join(" ")))
}

proptest! {
    #![proptest_config(build_seeded_config(5000))]

    #[test]
    fn parser_never_panics_and_actions_round_trip(line in prop_oneof![9 => generate_command_lines(), 1 => ".*"]) {
        for text in split_commands(&line) {
            if let Ok(Command::Action(action)) = parse_command(text, &CommandContext::default()) {
                prop_assert_eq!(parse_valid_command(&action.to_string()), Command::Action(action));
            }
        }
    }
}
