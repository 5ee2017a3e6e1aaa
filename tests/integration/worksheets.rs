//! Printable worksheets and their answer keys.

use crate::support::{TestDirectory, assert_contains, assert_not_contains, message};

/// The result of `lesson worksheet`.
struct Worksheet {
    sheet_html: String,
    key_html: String,
    warnings: String,
}

/// Generates the worksheet of a lesson that consists of `lesson_items`, which are in RON.
fn generate_worksheet(directory: &TestDirectory, lesson_items: &str) -> Worksheet {
    directory
        .write_file("w.ron", format!(r#"Lesson(version: 2, title: "W", beats: [{lesson_items}])"#));
    let output = directory.run_binary(&["lesson", "worksheet", "w.ron", "--force"]);
    output.assert_status(0);
    Worksheet {
        sheet_html: directory.read_file("w-worksheet.html"),
        key_html: directory.read_file("w-worksheet-key.html"),
        warnings: output.stderr,
    }
}

#[test]
fn tile_order_key_is_correct_only_for_its_student() {
    let directory = TestDirectory::new();
    let read_answer = |student_id: &str| {
        directory.run_command_line(&format!(
            "lesson worksheet tile-order.ron {student_id} --out sheet.html --force"
        ));
        let key_html = directory.read_file("sheet-key.html");
        let (_, last_cell) = key_html.rsplit_once("<td class=\"mono\">").unwrap();
        last_cell.split('<').next().unwrap().to_owned()
    };
    let other_answer = read_answer("2026001");
    let correct_answer = read_answer("2026002");
    let output = directory.run_script(format!(
        "load tile-order.ron\n2026002 Bob\n{other_answer}\n{correct_answer}\nsubmit bob.ron"
    ));
    assert_contains(&output.stdout, message("answer-incorrect"));
    assert_not_contains(&output.stdout, message("quiz-board"));
    assert_contains(&output.stdout, message("answer-correct").with("answer", correct_answer));
    let grades = directory.run_binary(&["lesson", "grade", "tile-order.ron", "bob.ron"]);
    assert_contains(&grades.stdout, "2026002,Bob,3,4,ok,0,1,3,");
}

#[test]
fn shared_board_is_drawn_once_and_stack_hides_other_answers() {
    let Worksheet { sheet_html, key_html, warnings } = generate_worksheet(
        &TestDirectory::new(),
        r#"Run("new 8 0 1; step 2"), Ask(text: "Which?", answer: Child(TopRight), points: 1.5),
           Run("goto tile 8"), Ask(text: "Where?", answer: ResumeLine),
           Task(text: "Go there.", goal: Call("size=2 and tr=6 and tc=2")),
           Task(text: "Finish.", goal: End)"#,
    );
    assert_eq!(sheet_html.matches("<svg").count(), 1);
    assert_not_contains(&sheet_html, "tr=0 tc=4 dr=3 dc=4");
    assert_contains(&sheet_html, message("sheet-call-reference").with("number", 1));
    assert_not_contains(&sheet_html, message("frame-suspended-at"));
    assert_not_contains(&sheet_html, "Finish.");
    assert_contains(&warnings, message("sheet-question-omitted").with("number", 4));
    for text in ["Which?", "1.5", "tr=0 tc=4 dr=3 dc=4 size=4", "tr=6 tc=2 dr=6 dc=2 size=2"] {
        assert_contains(&key_html, text);
    }
    for accepted_line in [8, 9] {
        assert_contains(&key_html, message("line-number").with("line", accepted_line));
    }
}

#[test]
fn answer_leak_is_reported_and_key_has_no_markup() {
    let Worksheet { key_html, warnings, .. } = generate_worksheet(
        &TestDirectory::new(),
        r#"Run("new 8 0 1"), Ask(text: "Which?", answer: TileAt(7, 7)), Run("goto end"),
           Ask(text: "<b>So?", answer: Choice([(text: "\u{1b}[31m`yes`", right: true), (text: "no")]))"#,
    );
    assert_contains(&warnings, message("sheet-answer-leak").with("source", 2).with("target", 1));
    for markup in ["\u{1b}", "`", "<b>", "<svg"] {
        assert_not_contains(&key_html, markup);
    }
}

#[test]
fn stack_shows_same_cell_for_any_parameter_order() {
    let directory = TestDirectory::new();
    let lesson_items = r#"Run("new 8 7 7; step 2"), Ask(text: "Where?", answer: Cell(7, 7)),
        Run("goto tile 3"), Ask(text: "Its caller?", answer: ReturnsTo)"#;
    for (naming_scheme, expected_arguments) in
        [("textbook", "dr=7 dc=7"), ("special-first", "specialRow=7 specialCol=7")]
    {
        directory.run_script(format!("set names {naming_scheme}; set keep"));
        let worksheet = generate_worksheet(&directory, lesson_items);
        assert_contains(&worksheet.sheet_html, expected_arguments);
    }
}

/// Prints the worksheets of `lesson` for `roster.csv` to PDF, and returns the text of each page.
fn print_pages(directory: &TestDirectory, lesson: &str, language: &str) -> Vec<String> {
    let output = directory.run_shell(&format!(
        "\"$TROMINO\" --lang {language} lesson worksheet {lesson} --roster roster.csv \
         --out s.html --force >&2 \
         && chromium --headless --no-sandbox --user-data-dir=profile --no-pdf-header-footer \
         --print-to-pdf=s.pdf s.html >&2 \
         && pdftotext -layout s.pdf -"
    ));
    output.assert_status(0);
    output.stdout.split_terminator('\u{c}').map(str::to_owned).collect()
}

#[test]
#[ignore = "requires chromium and pdftotext"]
fn each_student_gets_whole_sheets_with_id_on_every_page() {
    let directory = TestDirectory::new();
    let students = [("2026001", "Li Lei"), ("2026002", "Han Meimei"), ("2026003", "Wang Fang")];
    directory
        .write_file("roster.csv", students.map(|(id, name)| format!("{id},{name}")).join("\n"));
    let long_items = format!(
        r#"Say("{}"), Run("new 16 0 1; step 9"), Ask(text: "Next?", answer: NextMark)"#,
        "Many words here. 很多文字。".repeat(400)
    );
    directory.write_file(
        "long.ron",
        format!(r#"Lesson(version: 2, title: "Long", beats: [{long_items}])"#),
    );
    for (lesson, language, settings, expected_pages_per_student) in [
        ("assignment", "en", "set code pseudo", Some(2)),
        ("assignment", "zh", "set code java; set names special-first", Some(2)),
        ("homework", "en", "set code java; set names special-first", Some(2)),
        ("bug-hunt", "en", "set code java", None),
        ("long.ron", "zh", "set code java", None),
    ] {
        directory.run_script(format!("{settings}; set keep")).assert_status(0);
        let pages = print_pages(&directory, lesson, language);
        let html_page_count = directory.read_file("s.html").matches("class=\"page\"").count();
        assert_eq!(pages.len(), html_page_count, "{lesson}");

        let pages_per_student = expected_pages_per_student.unwrap_or(pages.len() / students.len());
        assert_eq!(pages.len(), pages_per_student * students.len(), "{lesson}");
        // With duplex printing, an odd count would put two students on one sheet.
        assert_eq!(pages_per_student % 2, 0, "{lesson}");
        for (student_pages, (id, name)) in pages.chunks(pages_per_student).zip(students) {
            for page in student_pages {
                assert_contains(page, id);
                assert_contains(page, name);
            }
        }
    }
}
