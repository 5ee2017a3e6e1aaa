//! The interactive prompt, in a pseudo-terminal.

use crate::support::{
    Message, PseudoTerminal, TestDirectory, TextPattern, assert_contains, assert_not_contains,
    message,
};

const PAGE_UP: &str = "\x1b[5~";
const PAGE_DOWN: &str = "\x1b[6~";
const ARROW_UP: &str = "\x1b[A";
const ARROW_RIGHT: &str = "\x1b[C";
const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const CTRL_U: &str = "\x15";
const CTRL_Z: &str = "\x1a";
/// What the shell prints after a successful exit that restored the terminal's canonical mode.
const CLEAN_EXIT: &str = "status 0 icanon";

/// Returns the message that shows `step` as the current step.
fn create_position_message(step: u32) -> Message {
    message("position").with("step", step)
}

#[test]
fn panel_fits_80_by_24_and_keys_navigate_in_both_languages() {
    type Translation = fn(Message) -> Message;
    let cases: [(&str, Translation); 2] =
        [("en_US.UTF-8", std::convert::identity), ("zh_CN.UTF-8", Message::in_chinese)];
    for (locale, translate) in cases {
        let position = |step| translate(create_position_message(step));
        let directory = TestDirectory::new();
        let mut terminal = PseudoTerminal::spawn(&directory, &format!("LANG={locale} $TROMINO"));
        let banner = terminal.screen_text();
        let title = message("banner-title").with("version", env!("CARGO_PKG_VERSION"));
        assert_contains(banner.lines().next().unwrap(), translate(title));
        for key in ["banner-heading-learn", "banner-heading-explore", "banner-heading-check"] {
            assert_contains(&banner, translate(message(key)));
        }

        terminal.send_keys("ｇｏｔｏ　１１１\r").wait_for_reply(position(111));
        terminal.wait_for("board[1][6] = 7").wait_for("> tr=0 tc=4 dr=3 dc=4 size=4");
        assert!((0..24).all(|row| !terminal.screen().row_wrapped(row)));
        terminal.send_keys("s\r").wait_for_reply(position(112));
        terminal.send_keys("\r").wait_for_reply(position(113));
        terminal.send_keys(&PAGE_UP.repeat(2)).wait_for_reply(position(111));
        terminal.send_keys(PAGE_DOWN).wait_for_reply(position(112));
        terminal
            .send_keys(&format!("oops{CTRL_C}"))
            .wait_for_reply(translate(message("how-to-quit")));
        terminal.send_keys(CTRL_D).wait_for(CLEAN_EXIT);
    }
}

#[test]
fn completion_hints_and_bracketed_paste_work() {
    let directory = TestDirectory::new();
    let mut terminal = PseudoTerminal::spawn(&directory, "$TROMINO");
    terminal.send_keys("wh").wait_for("tromino> why");
    terminal.send_keys("\t").wait_for("why ROW COL");
    terminal.send_keys(&format!("{CTRL_U}set lab\tsh\t\r"));
    terminal
        .wait_for_reply(message("setting-changed").with("name", "labels").with("value", "shape"));

    terminal.send_keys("\x1b[200~new 4 1 1\r\rstep 5\rstpe\rstep\r\x1b[201~\r");
    terminal.wait_for_reply(message("paste-discarded"));
    terminal.wait_for(message("unknown-command-suggestion").with("suggestion", "step"));

    terminal.send_keys("check\r").wait_for(message("paste-prompt"));
    terminal.send_keys("2\t2\t3\t3\r\r2\t0\t1\t3\r\r4\t1\t1\t5\r\r4\t4\t5\t5\r\r");
    terminal.wait_for_reply(message("verdict-algorithm"));

    terminal.send_keys("edit 12\r").wait_for("tromino> edit 12 board[tr+s-1][tc+s] = t");
    terminal.send_keys("ile\r").wait_for_reply(message("bug-diverges"));
    terminal.send_keys("load tra\t\r").wait_for_reply("trace.ron");
}

#[test]
fn concurrent_processes_share_history_and_killed_session_resumes() {
    let directory = TestDirectory::new();
    let mut first = PseudoTerminal::spawn(&directory, "$TROMINO");
    let mut second = PseudoTerminal::spawn(&directory, "exec $TROMINO");
    first.send_keys("goto 11\r").wait_for_reply(create_position_message(11));
    second.send_keys("goto 22\r").wait_for_reply(create_position_message(22));
    first.send_keys("show stats\r").wait_for_reply(message("stats-closed-form"));
    second.send_keys("goto 33\r").wait_for_reply(create_position_message(33));
    second.wait_until("the history file", |_| {
        directory.read_file("home/history").ends_with("goto 33\n")
    });
    second.kill();
    assert!(
        directory.read_file("home/history").ends_with("goto 11\ngoto 22\nshow stats\ngoto 33\n")
    );

    let mut third = PseudoTerminal::spawn(&directory, "$TROMINO");
    third.wait_for(message("banner-resume"));
    third.send_keys(ARROW_UP).wait_for("tromino> goto 33");
    third.send_keys(&format!("{CTRL_U}step\r")).wait_for_reply(create_position_message(1));
    third.send_keys("resume\r").wait_for_reply(create_position_message(33));
    third.send_keys("undo\r").wait_for_reply(create_position_message(1));
}

#[test]
fn history_omits_id_and_answers_and_signout_clears_history_and_screen() {
    let directory = TestDirectory::new();
    let mut terminal = PseudoTerminal::spawn(&directory, "$TROMINO");
    terminal.send_keys("lesson assignment\r").wait_for_reply(message("prompt-student"));
    terminal.send_keys("2026001 Ann\r").wait_for_reply(message("page-header").with("page", 1));
    terminal.send_keys("9 9 9 9 9\r").wait_for_reply(message("answer-incorrect"));
    assert_eq!(
        directory.read_file("home/history").trim_start_matches("#V2\n"),
        "lesson assignment\n"
    );

    terminal.send_keys("signout\r").wait_for_reply(message("signed-out"));
    assert_not_contains(&terminal.screen_text(), message("answer-incorrect"));
    terminal.send_keys("goto 7\r").wait_for_reply(create_position_message(7));
    terminal.send_keys("step\r").wait_for_reply(create_position_message(8));
    assert_not_contains(&directory.read_file("home/history"), "assignment");
}

#[test]
fn save_asks_before_overwriting_foreign_file() {
    let directory = TestDirectory::new();
    directory.write_file("home", "a file at the path of the state directory");
    let question = message("replace-question");
    let mut terminal = PseudoTerminal::spawn(&directory, "$TROMINO");
    terminal.send_keys("step\r").wait_for_reply(message("cannot-autosave"));
    terminal.send_keys("save mine.txt\r").wait_for(question.clone());
    terminal.send_keys("n\r").wait_for_reply(message("not-replaced"));
    assert_not_contains(&directory.read_file("mine.txt"), "Trace");

    terminal.send_keys("show\r").wait_for_reply(create_position_message(1));
    terminal.send_keys("save mine.txt\r").wait_until("the question on the last line", |terminal| {
        question.is_in(terminal.screen_text().trim_end().lines().last().unwrap_or_default())
    });
    terminal.send_keys("y\r").wait_for_reply(message("saved").with("count", 1));
    terminal.send_keys("step; save mine.txt\r").wait_for_reply(message("saved").with("count", 2));
}

#[test]
fn playback_and_long_search_can_be_cancelled() {
    let directory = TestDirectory::new();
    let mut terminal = PseudoTerminal::spawn(&directory, "$TROMINO");
    terminal.send_keys("goto 5; play 0.1\r").wait_for(message("play-keys"));
    terminal.send_keys(" ").wait_for(message("play-paused"));
    terminal.send_keys(ARROW_RIGHT).wait_for(create_position_message(6));
    assert!(terminal.screen().alternate_screen());
    terminal.send_keys(CTRL_C).wait_for_reply(message("interrupted"));
    terminal.send_keys("show\r").wait_for_reply(create_position_message(5));
    assert!(!terminal.screen().alternate_screen());
    assert!(!terminal.screen().hide_cursor());

    terminal
        .send_keys("watch 3 4; play 1000\r")
        .wait_for_reply(message("watch-hit").with("number", 1));
    terminal.wait_for(create_position_message(87));

    terminal.send_keys("delete; new 2^30 0 0; break size=4 and dr=1; c\r").wait_for("%");
    terminal.send_keys(CTRL_C).wait_for_reply(message("interrupted"));
    terminal.send_keys("step\r").wait_for_reply(create_position_message(1));
    terminal.send_keys("quit\r").wait_for(CLEAN_EXIT);
}

#[test]
fn suspending_playback_restores_terminal_until_resumed() {
    let directory = TestDirectory::new();
    let mut terminal = PseudoTerminal::spawn(
        &directory,
        "set -m; $TROMINO; echo suspended $(stty -a | grep -o -- '-\\?icanon'); read x; fg",
    );
    terminal.send_keys("goto 5; play 0.1\r").wait_for(message("play-keys"));
    terminal.send_keys(CTRL_Z).wait_for("suspended icanon");
    assert!(!terminal.screen().alternate_screen());
    terminal.send_keys("\r").wait_for(message("play-keys"));
    terminal.send_keys("q").wait_for_reply(create_position_message(5));
}

#[test]
fn replay_advances_on_single_keys() {
    let directory = TestDirectory::new();
    directory.run_script("step 5; goto 111; save t.ron");
    let mut terminal = PseudoTerminal::spawn(&directory, "$TROMINO replay t.ron");
    terminal
        .send_keys("\r")
        .wait_for_reply(message("replay-command").with("number", 1).with("count", 2));
    terminal.wait_for(create_position_message(5));
    terminal.send_keys(" ").wait_for_reply(create_position_message(111));
    terminal.send_keys(PAGE_UP).wait_for_reply(create_position_message(5));
}

#[test]
fn presentation_advances_on_single_keys() {
    let directory = TestDirectory::new();
    let slide_header = |page: u32| message("slide-header").with("page", page);
    let mut terminal = PseudoTerminal::spawn(&directory, "$TROMINO lesson present lecture");
    terminal.send_keys(PAGE_DOWN).wait_for_reply(slide_header(2));
    assert_not_contains(&terminal.screen_text(), message("answer-revealed"));
    terminal.send_keys("goto 50\r").wait_for_reply(message("prompt-back-to-slide"));
    terminal.send_keys(PAGE_DOWN).wait_for_reply(slide_header(2));
    terminal.send_keys("show stats\r").wait_for_reply(message("stats-calls"));
    terminal.send_keys(PAGE_DOWN).wait_for_reply(slide_header(2));
    terminal.send_keys(ARROW_RIGHT).wait_for_reply(message("answer-revealed").with("answer", 21));

    // This slide has only text, so nothing of the previous answer or board may remain.
    let slide = terminal.send_keys("page 9\r").wait_for_reply(slide_header(9)).screen_text();
    assert_contains(slide.lines().next().unwrap(), slide_header(9));
    assert_not_contains(&slide, "21\n");
    assert_not_contains(&slide, "│");
}

#[test]
fn output_adapts_to_terminal_capabilities() {
    const COLOR_SEQUENCE: &[u8] = b"38;5;";
    let directory = TestDirectory::new();
    let wide_box_terminal = PseudoTerminal::spawn_with_box_width(&directory, "$TROMINO", 2);
    assert_contains(&wide_box_terminal.screen_text(), "+---+---+");
    drop(wide_box_terminal);

    assert!(PseudoTerminal::spawn(&directory, "$TROMINO").has_received(COLOR_SEQUENCE));
    let mut no_color_terminal = PseudoTerminal::spawn(&directory, "NO_COLOR=1 $TROMINO");
    no_color_terminal.send_keys("goto 111\r").wait_for_reply(create_position_message(111));
    assert!(!no_color_terminal.has_received(COLOR_SEQUENCE));
    drop(no_color_terminal);

    let mut dumb_terminal = PseudoTerminal::spawn(&directory, "TERM=dumb $TROMINO");
    let position = create_position_message(1).with("total", 338);
    dumb_terminal
        .send_keys("play 1\r")
        .wait_for(message("step-summary").with_message("position", position));
    dumb_terminal.send_keys(CTRL_C).wait_for_reply(message("interrupted"));
    dumb_terminal.send_keys("quit\r").wait_for(CLEAN_EXIT);
    assert!(!dumb_terminal.has_received(b"\x1b"));

    let mut small_terminal = PseudoTerminal::spawn(&directory, "$TROMINO");
    small_terminal.resize(20, 6);
    let position = create_position_message(111).with("total", 338);
    let status = message("status").with_message("position", position).with("depth", 2);
    small_terminal.send_keys("goto 111\r").wait_for_reply(status.clone());
    // The emulator is still 80 columns wide, so only the program can have wrapped the status.
    assert!(!small_terminal.screen_text().lines().any(|line| status.is_in(line)));
    small_terminal.send_keys("quit\r").wait_for(CLEAN_EXIT);
}

#[test]
fn unbracketed_paste_is_read_completely() {
    let directory = TestDirectory::new();
    let board = directory.run_binary(&["solve", "16", "3", "9"]).stdout;
    let ide_footer =
        "--------------------------------\rProcess exited after 0.5 seconds\r请按任意键继续. . .";
    let mut terminal = PseudoTerminal::spawn(&directory, "$TROMINO");
    terminal.send_keys(&format!("check\r{}{ide_footer}", board.replace('\n', "\r\r")));
    terminal.wait_for("请按任意键继续");
    terminal.send_keys("\r\r").wait_for_reply(message("verdict-algorithm"));

    // This paste has CRLF line endings, and enough blank lines to end the input if they were typed.
    let source =
        directory.read_file("four-arm-function-only.cpp").replacen("\n\n", "\n\n\n\n\n", 1);
    terminal.send_keys(&format!("check\r{}end\r", source.replace('\n', "\r\n")));
    terminal.wait_for_reply(message("program-algorithm").with("boards", 340));
    terminal.send_keys("save pasted.ron\r").wait_for_reply("pasted.ron");
    directory.write_file("same.cpp", &source);
    assert_eq!(
        directory.get_state("load pasted.ron\nstep")["line"],
        directory.get_state("load same.cpp\nstep")["line"]
    );
    assert_not_contains(&String::from_utf8_lossy(terminal.raw_output()), message("error"));

    // A pasted `y` must not answer the confirmation.
    terminal.send_keys("unload; save mine.txt\ry\r").wait_for(message("replace-question"));
    terminal.send_keys("n\r").wait_for_reply(message("not-replaced"));
    assert_not_contains(&directory.read_file("mine.txt"), "Trace");

    terminal.send_keys("check\r2 2 3 3\r2 0 1 3\r4 1 1 5\r4 4 5 5").wait_for("4 4 5 5");
    terminal.send_keys("end\r").wait_for_reply(message("read-board-special").with("side", 4));
    terminal.send_keys("check\rEXIT\r").wait_for(CLEAN_EXIT);
}

#[test]
fn saved_path_is_absolute_in_terminal_and_completes_without_quotes() {
    let directory = TestDirectory::new();
    let mut terminal = PseudoTerminal::spawn(&directory, "$TROMINO");
    terminal.send_keys("goto 7; save hw (1).ron\r").wait_for_reply("/hw (1).ron");
    terminal.send_keys("goto 9; load hw\t\r").wait_for_reply(create_position_message(7));
    let output = directory.run_script("save t.ron");
    assert_contains(&output.stdout, message("saved").with("name", "t.ron"));
}

#[test]
fn startup_load_error_is_followed_by_prompt() {
    let directory = TestDirectory::new();
    for arguments in ["mine.txt", "mine.txt trace.ron"] {
        let mut terminal = PseudoTerminal::spawn(&directory, &format!("$TROMINO {arguments}"));
        terminal.wait_for(message("error")).wait_for_reply(message("startup-load-failed"));
        terminal.send_keys("quit\r").wait_for("status 2");
    }
}

#[test]
fn accidental_paste_stops_at_first_error_and_counts_as_one_attempt() {
    let directory = TestDirectory::new();
    let mut terminal = PseudoTerminal::spawn(&directory, "$TROMINO");
    terminal.send_keys("step\rstpe\r\r\rstep 5\r").wait_for_reply(message("paste-discarded"));
    terminal.send_keys("show\r").wait_for_reply(create_position_message(1));

    terminal.send_keys("lesson assignment\r").wait_for_reply(message("prompt-student"));
    terminal.send_keys("2026001 Li\r").wait_for_reply(message("page-header").with("page", 1));
    terminal
        .send_keys("1 2 3 4 5\r2 2 3 4 5\r3 2 3 4 5\r")
        .wait_for_reply(message("paste-discarded"));
    terminal.send_keys("submit a.ron\r").wait_for_reply(message("submitted"));
    assert_contains(
        &directory.run_binary(&["lesson", "grade", "assignment", "a.ron"]).stdout,
        ",ok,0,1,",
    );
}
