//! Compares rendered output with the files in `tests/fixtures/snapshots`. `SNAPSHOTS=overwrite` updates them.

use std::path::Path;

use snapbox::{Data, assert_data_eq};
use strum::VariantArray;

use crate::app::tests::create_test_host;
use crate::command::{COMMANDS, CommandGroup};
use crate::i18n::Lang;
use crate::view::Localizer;

/// The screen width, the screen height and the commands of each snapshot.
const VIEW_CASES: [(usize, usize, &str); 39] = [
    (80, 24, "show"),
    (80, 24, "goto 2"),
    (80, 24, "goto 111"),
    (80, 24, "goto 111; up"),
    (80, 24, "goto end; step"),
    (80, 24, "set ascii on; goto 111"),
    (80, 24, "set view brief; goto 111"),
    (80, 24, "set view plain; goto 111"),
    (80, 24, "set view plain; goto 111; show board"),
    (80, 24, "set marks first; set names r0; set labels shape; goto 95"),
    (60, 24, "goto 111"),
    (120, 36, "set code java; goto 111"),
    (80, 24, "new 16 5 9; goto 700"),
    (80, 24, "new 32 5 9; goto 3000"),
    (80, 24, "new 2^30 5 9; watch 1000000000 999999999; continue"),
    (80, 24, "new 2^30 5 9; why 1000000000 999999999"),
    (80, 24, "new 16 5 9; goto end; show board"),
    (80, 24, "goto 111; why 6 6"),
    (80, 24, "goto 99; show stack"),
    (80, 24, "goto 111; show tree"),
    (80, 24, "goto 111; show stats"),
    (80, 24, "goto 111; show code"),
    (80, 24, "goto 88; explain"),
    (80, 24, "goto 89; explain"),
    (80, 24, "goto 90; explain"),
    (80, 24, "goto 111; explain"),
    (80, 24, "goto 85; explain"),
    (80, 24, "break size=2 and tr>=4; watch 3 4; bookmark here; show breaks"),
    (80, 24, "bug"),
    (80, 24, "bug shared-counter; diverge"),
    (80, 24, "bug no-base-case; continue"),
    (80, 24, "set"),
    (80, 24, "help"),
    (80, 24, "help break"),
    (80, 24, "lesson 2; skip; lessons"),
    (80, 24, "lesson 2; skip; skip"),
    (80, 24, "goto 86; predict"),
    (80, 24, "new 4 0 0; place 0 1 0 2 1 2"),
    (80, 24, "new 6 0 0"),
];

/// Asserts that `actual` equals the file at `relative_path` in the package directory.
fn assert_matches_snapshot(actual: String, relative_path: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(relative_path);
    assert_data_eq!(actual, Data::read_from(&path, None).raw());
}

#[test]
fn views_match_snapshots_in_both_languages() {
    for lang in [Lang::En, Lang::Zh] {
        let mut transcript = String::new();
        for (width, height, commands) in VIEW_CASES {
            let output = create_test_host(lang, width, height).run_commands(commands);
            transcript += &format!("=== {width} x {height}: {commands}\n{output}");
        }
        assert_matches_snapshot(
            transcript,
            &format!("tests/fixtures/snapshots/views.{}.txt", lang.tag()),
        );
    }
}

#[test]
fn ascii_mode_prints_only_ascii() {
    for (width, height, commands) in VIEW_CASES {
        let output = create_test_host(Lang::En, width, height)
            .run_commands(&format!("set ascii on; {commands}"));
        assert!(output.is_ascii(), "{output}");
    }
}

#[test]
fn command_reference_matches_command_table() {
    let localizer = Localizer::default();
    let mut markdown = String::from(
        "# Commands\n\nThis page is generated from the command table. `help COMMAND` prints the same at the prompt.\n\n\
         Commands take any letter case, `(0, 1)` or `0,1`, and full-width digits and punctuation. `;` separates\n\
         commands and `#` starts a comment, except after `note`, which keeps the rest of its line.\n",
    );
    for &group in CommandGroup::VARIANTS {
        markdown += &format!(
            "\n## {}\n\n| command | also | does | example |\n|---|---|---|---|\n",
            localizer.format_message(&group.title())
        );
        for spec in COMMANDS.iter().filter(|spec| spec.group == group) {
            let usage =
                format!("{} {}", spec.name, localizer.format_usage(spec)).replace('|', "\\|");
            let aliases: Vec<String> =
                spec.aliases.iter().map(|alias| format!("`{alias}`")).collect();
            markdown += &format!(
                "| `{}` | {} | {} | `{}` |\n",
                usage.trim(),
                aliases.join(" "),
                localizer.format_summary(spec),
                spec.example
            );
        }
    }
    assert_matches_snapshot(markdown, "docs/commands.md");
}
