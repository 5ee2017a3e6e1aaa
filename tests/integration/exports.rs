//! The files that `export` and `save` write.

use serde_json::{Value, json};

use crate::support::{TestDirectory, assert_contains, assert_not_contains, message};

#[test]
fn json_lines_match_machine_states() {
    let directory = TestDirectory::new();
    directory.run_script("new 4 1 2; export all.jsonl; export part.jsonl from 5 to 9");
    let output = directory.run_script(format!("new 4 1 2\n{}", "show json; step\n".repeat(83)));
    let mut states = Vec::new();
    for line in output.stdout.lines() {
        if let Ok(state) = serde_json::from_str::<Value>(line) {
            states.push(
                json!({"step": state["step"], "event": state["event"], "stack": state["stack"]}),
            );
        }
    }
    assert_eq!(directory.read_json_lines("all.jsonl"), states);
    assert_eq!(directory.read_json_lines("part.jsonl"), states[5..=9]);
    assert_eq!(states[3]["event"], json!({"kind": "test", "quadrant": "top-left", "holds": false}));
    assert_eq!(states[4]["event"], json!({"kind": "mark", "row": 1, "col": 1, "tile": 1}));
}

#[test]
fn notes_and_titles_are_escaped_in_every_format() {
    let directory = TestDirectory::new();
    let markup = "</script><data/><img src=x onerror=alert(1)> [a](b) | \x1b[2J";
    let output = directory.run_script(format!(
        "step 9; note {markup}\n\
         export a.html; export a.svg; export a.md; export a.png; show notes; save lesson l.ron"
    ));
    output.assert_status(0);
    assert_not_contains(&output.stdout, "\x1b");

    let lesson = directory.read_file("l.ron");
    directory
        .write_file("l.ron", lesson.replace("\"l\"", "\"<img>\"").replace("Say(", "Tile(text: "));
    directory.run_binary(&["lesson", "worksheet", "l.ron", "<img>"]).assert_status(0);

    for file_name in ["a.html", "a.svg", "a.md", "l-worksheet.html"] {
        let contents = directory.read_file(file_name);
        assert_contains(&contents, "onerror");
        assert_not_contains(&contents.to_lowercase(), "<img");
        assert_not_contains(&contents, "\x1b");
    }
    assert_contains(&directory.read_file("a.md"), r"\[a\](b) \|");
    assert!(directory.read_file("a.html").len() < 200_000);
    assert!(directory.read_bytes("a.png").starts_with(b"\x89PNG"));
}

#[test]
fn markdown_table_has_row_per_call_and_reflects_settings() {
    let directory = TestDirectory::new();
    directory.run_script("new 4 1 2 origin 1; set labels cycle; bug missing-mark; export a.md");
    let markdown = directory.read_file("a.md");
    let header_row_count = 2;
    let call_count = 21;
    let row_count = markdown.lines().filter(|line| line.matches('|').count() == 10).count();
    assert_eq!(row_count, header_row_count + call_count);
    assert_contains(&markdown, "| 1 | 1 | 0 | 0 | 0 | 1 | 4 | 1 | (1, 2) (2, 2) |");
    assert_contains(&markdown, "| 5 (1) |");
    assert_contains(&markdown, message("origin-converted"));
    assert_contains(&markdown, message("export-has-bug"));
}

#[cfg(target_os = "linux")]
#[test]
fn png_without_chinese_font_warns_and_uses_english() {
    let directory = TestDirectory::new();
    directory.write_file("fonts.conf", "<fontconfig><dir>/nonexistent</dir></fontconfig>");
    let output = directory
        .run_shell("FONTCONFIG_FILE=$PWD/fonts.conf $TROMINO --lang zh -e 'export zh.png'");
    output.assert_status(0);
    assert_contains(&output.stderr, message("export-no-font").in_chinese());
    directory.run_binary(&["-e", "export en.png"]);
    assert!(directory.read_bytes("zh.png") == directory.read_bytes("en.png"));
}

#[test]
fn board_and_stages_images_omit_stack_and_code() {
    let directory = TestDirectory::new();
    let script = "new 4 0 1; goto end; \
        export board b.svg; export board(1).svg; export stages s.svg; export all.svg";
    directory.run_script(script).assert_status(0);

    let board_image = directory.read_file("b.svg");
    assert_not_contains(&board_image, "tr=");
    assert_not_contains(&board_image, "cover(");

    // `board(1).svg` is a file name, not the keyword `board`, so this image shows the whole step.
    let step_image = directory.read_file("board(1).svg");
    assert_contains(&step_image, message("export-legend-special"));
    assert_not_contains(&step_image, message("export-legend-sub-board"));
    assert_not_contains(&step_image, message("stack-title"));
    assert_not_contains(&step_image, message("stack-title-without-counter"));

    let caption = message("stage-level").with("level", 2).with("side", 2).with("tiles", 4);
    assert_contains(&directory.read_file("s.svg"), caption);
}

#[test]
fn tile_table_has_row_per_tile_in_every_format() {
    let directory = TestDirectory::new();
    let script =
        "new 4 0 1; goto end; export table t.csv; export table t.md from 4; export table t.html";
    directory.run_script(script).assert_status(0);
    let csv = directory.read_file("t.csv");
    assert_eq!(csv.lines().nth(1), Some("1,2,1,0,0,0,1,4,\"(1, 2) (2, 1) (2, 2)\""));
    assert_eq!(csv.lines().count(), 6);
    assert_eq!(directory.read_file("t.md").lines().count(), 6);
    assert_eq!(directory.read_file("t.html").matches("<tr>").count(), 6);
}

#[test]
fn animation_has_frame_per_tile_or_step() {
    let directory = TestDirectory::new();
    let script = "new 4 0 1; goto end; export tiles.gif; export steps.gif by step from 3 to 5";
    directory.run_script(script).assert_status(0);
    let count_frames = |file_name: &str| {
        let file = std::fs::File::open(directory.get_path(file_name)).unwrap();
        gif::Decoder::new(file).unwrap().into_iter().count()
    };
    assert_eq!(count_frames("tiles.gif"), 7);
    assert_eq!(count_frames("steps.gif"), 3);

    let output = directory.run_script("new 64 0 0; export big.gif");
    assert_contains(&output.stderr, message("export-too-many-frames").with("frames", 1365));
}

#[test]
fn edited_trace_shows_notes_at_their_step_and_replays_only_user_commands() {
    let directory = TestDirectory::new();
    directory.run_script("lesson 12\nskip\nstep 4\nnote why here?\nleave\nsave ask.ron");
    let appended_commands = "(command: \"note because\"), (command: \"step\")],)";
    directory.write_file(
        "reply.ron",
        directory.read_file("ask.ron").replace("    ],\n)", appended_commands),
    );

    let output = directory.run_script("load reply.ron\nback");
    output.assert_clean_exit();
    assert_contains(&output.stdout, message("has-notes").with("count", 2));
    let label = message("note-label").to_text();
    assert!(output.stdout.ends_with(&format!("{label} why here? {label} because\n")), "{output:?}");

    let replay = directory.run_binary(&["replay", "reply.ron"]).stdout;
    let commands: Vec<&str> = replay.lines().filter_map(|line| line.split(']').next()).collect();
    assert_eq!(commands, ["[step 4", "[note why here?", "[note because", "[step"]);
}
