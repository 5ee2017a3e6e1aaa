//! Output fits the screen, for arbitrary commands and screen sizes.

use proptest::prelude::*;

use super::host::create_test_host;
use super::message_pattern::pattern;
use crate::app::AppInput;
use crate::command::tests::generate_command_lines;
use crate::i18n::Lang;
use crate::lesson::{Lesson, find_built_in_lesson};
use crate::tiler::tests::build_seeded_config;

/// A regular expression for commands that redraw the panel.
const PANEL_COMMAND_REGEX: &str = "(step|back|next) (1|7|50|9999|2\\^50)|step tile [1-9]|goto end|up [1-9]|fin|set code (c|java|python|rust)|\
    set names (r0|special-first)|set marks first|set view brief|set ascii on|bug (strict|no-base-case|early-return)";

/// A regular expression for input to lessons and quizzes, and for a note with an escape sequence.
const MODE_INPUT_REGEX: &str = "lesson (1|5|10|12|homework)|skip|reveal|hint|predict|quiz|quiz (board|code|cost)|a b|tr\\+s|4\\^k|\
    previous|leave|undo||tl|[0-9]( [0-9])?|note \x1b\\[2J|show notes|place 0 0 1 0 1 1";

proptest! {
    #![proptest_config(build_seeded_config(150))]

    #[test]
    fn panel_fits_without_wrapping_at_60_or_more_columns(
        side_exponent in prop_oneof![0..=7u32, Just(30)],
        (width, height) in (60..200usize, 24..50usize),
        is_chinese: bool,
        commands in proptest::collection::vec(PANEL_COMMAND_REGEX, 1..8),
    ) {
        let lang = if is_chinese { Lang::Zh } else { Lang::En };
        let mut host = create_test_host(lang, width, height);
        host.run_and_assert_fits_screen(&format!("new k={side_exponent} 0 0"));
        for command in commands {
            host.run_and_assert_fits_screen(&command);
        }
        host.run_and_assert_fits_screen("show board");
        // These outputs may scroll, so only their width is checked.
        host.run_commands("show stack; show code; show tree; show stats; explain; why 1 0");
        host.run_commands("set; bug; help; help set; lessons");
    }

    #[test]
    fn commands_never_panic_or_emit_escape_codes(
        (width, height) in (8..90usize, 1..30usize),
        lines in proptest::collection::vec(prop_oneof![
            3 => generate_command_lines(),
            2 => PANEL_COMMAND_REGEX,
            3 => MODE_INPUT_REGEX,
        ], 1..25),
    ) {
        let is_forbidden = |character: char| character.is_control() && character != '\n';
        let mut host = create_test_host(Lang::En, width, height);
        host.remaining_job_slices = 50;
        for line in &lines {
            prop_assert!(!host.run_commands(line).contains(is_forbidden));
        }
    }
}

/// Returns whether `output` has the non-whitespace characters of `text` in order.
///
/// Other characters may come between them, because a slide wraps its text beside the board.
fn contains_subsequence(output: &str, text: &str) -> bool {
    let mut output_characters = output.chars();
    text.chars()
        .filter(|character| !character.is_whitespace())
        .all(|expected| output_characters.any(|actual| actual == expected))
}

#[test]
fn slides_fill_screen_with_full_text_and_scaled_board() {
    let lecture = Lesson::parse(find_built_in_lesson("lecture").unwrap()).unwrap();
    for (lang, width, height, board_width) in
        [(Lang::En, 80, 24, 31), (Lang::Zh, 80, 24, 31), (Lang::Zh, 140, 40, 63)]
    {
        let mut host = create_test_host(lang, width, height);
        host.app.handle_input(AppInput::Present(Box::new(lecture.clone())));
        let top_border = format!("┌{}┐", "─".repeat(board_width));
        assert!(host.run_and_assert_fits_screen("page 1").contains(&top_border));
        for (page, page_number) in lecture.pages.iter().zip(1..) {
            let slide = host.run_and_assert_fits_screen(&format!("page {page_number}"));
            let text = page.text.render_line(lang, &Default::default());
            assert!(contains_subsequence(&slide, &text), "{slide}");
            assert_eq!(slide.lines().count(), height - 1, "{slide}");
            if page.question.is_some() {
                let answer_slide = host.run_and_assert_fits_screen("reveal");
                assert_eq!(answer_slide.lines().count(), height - 1, "{answer_slide}");
            }
        }
        host.run_and_assert_shown("page 99", pattern!("no-such-page", last = 22));
    }
}
