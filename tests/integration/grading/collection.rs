//! Finding each student's files in directories and in course sites' downloads.

use std::io::{Cursor, Write};
use std::time::{Duration, UNIX_EPOCH};

use zip::write::SimpleFileOptions;

use super::homework::{
    QUESTIONS, create_homework, create_zip, grade_homework, read_first_sheet, select_columns,
    submit_answers,
};
use crate::support::{TestDirectory, TextPattern, assert_contains, message};

const MIB: usize = 1 << 20;

/// Grades `QUESTIONS`, and returns the status and the file of each row.
fn list_statuses(directory: &TestDirectory, arguments: &str) -> Vec<String> {
    select_columns(&grade_homework(directory, arguments), &[4, 9])
}

/// Runs `check --csv`, and returns the file and the verdict of each row.
fn list_verdicts(directory: &TestDirectory, arguments: &str) -> Vec<String> {
    let output = directory.run_command_line(&format!("check --csv --size 2 {arguments}"));
    select_columns(&Vec::from_iter(output.stdout.lines().skip(1).map(str::to_owned)), &[0, 1])
}

/// Returns a submission to `QUESTIONS` by `student`.
fn create_submission(directory: &TestDirectory, student: &str) -> String {
    submit_answers(directory, "new.ron", student, "85\n21");
    directory.read_file("new.ron")
}

/// Returns `submission` with the recorded time `seconds`, or with none.
fn set_recorded_time(submission: &str, seconds: Option<u64>) -> String {
    let old_line = submission.lines().find(|line| line.contains("submitted_at")).unwrap();
    let new_line = seconds.map_or(String::new(), |seconds| format!("submitted_at: {seconds},"));
    submission.replace(old_line, &new_line)
}

#[test]
fn site_downloads_are_graded_with_site_rosters() {
    let directory = TestDirectory::new();
    directory.write_file("w.ron", directory.read_file("lesson.ron"));
    directory.copy_fixtures("tests/fixtures/class/sites");
    directory.write_file(
        "worksheet.csv",
        "Identifier,Full name,Email address,Status,Grade\n\
         Participant 101,雷 李,2026001@example.edu,Submitted for grading,\n\
         Participant 102,梅梅 韩,hmm@example.edu,No submission,\n",
    );
    for arguments in [
        "blackboard.zip --roster blackboard-empty-id.csv",
        "deflate64.zip --roster blackboard-tabs.xls",
        "three-levels.zip --roster canvas-no-sis-id.csv",
        "moodle.zip --roster worksheet.csv",
    ] {
        let rows = select_columns(&grade_homework(&directory, arguments), &[0, 4]);
        assert_eq!(rows, ["2026001 ok", "2026002 ok"], "{arguments}");
    }
    let mut rows = select_columns(&grade_homework(&directory, "duplicate-names.zip"), &[0, 4]);
    rows.sort();
    assert_eq!(rows, ["2026001 ok", "2026002 ok", "2026003 ok"]);
}

#[test]
fn attachment_has_no_row_but_student_without_submission_has_one() {
    let directory = create_homework(QUESTIONS);
    let first_submission = create_submission(&directory, "2026001 李雷");
    let second_submission = create_submission(&directory, "2026002 韩梅梅");
    let layouts: [(&[&str], &str); 4] = [
        (
            &["li_501_9001_a.ron", "han_LATE_502_9003_b.ron", "li_501_9002_report.pdf"],
            "wang_503_9004_report.pdf",
        ),
        (&["2026001_a.ron", "2026002_b.ron", "2026001_report.doc", "index.html"], "2026003.doc"),
        (&["x/work/a.ron", "y/b.ron", "x/report.doc", "y/src/Main.java"], "z/report.doc"),
        (&["one/x/a.ron", "two/y/b.ron", "two/y/report.doc"], "two/z/report.doc"),
    ];
    for (names, unreadable_name) in layouts {
        let mut files =
            vec![(names[0], first_submission.as_bytes()), (names[1], second_submission.as_bytes())];
        files.extend(names[2..].iter().chain([&unreadable_name]).map(|name| (*name, &b"x"[..])));
        directory.write_file("all.zip", create_zip(&files));
        let mut rows = list_statuses(&directory, "all.zip");
        assert_eq!(rows.extract_if(.., |row| row.starts_with("ok ")).count(), 2, "{names:?}");
        assert_eq!(rows, [format!("unreadable all.zip/{unreadable_name}")]);
    }
}

#[test]
fn attachment_of_only_student_has_no_row() {
    let directory = create_homework(QUESTIONS);
    directory.write_file("class/x/a.ron", create_submission(&directory, "001 李雷"));
    directory.write_file("class/x/report.doc", "x");
    assert_eq!(list_statuses(&directory, "class"), ["ok class/x/a.ron"]);
}

#[test]
fn directory_or_archive_without_readable_files_has_row() {
    let directory = create_homework(QUESTIONS);
    directory.write_file("class/ann/a.ron", create_submission(&directory, "001 李雷"));
    directory.write_file("class/ann/Debug/main.exe", "MZ");
    directory.write_file("class/bob/Debug/main.exe", "MZ");
    directory.write_file("class/cyd.zip", create_zip(&[("main.exe", b"MZ")]));
    directory.write_file(
        "class/dee.zip",
        create_zip(&[("eve.zip", &create_zip(&[])), ("fay/README.md", b"")]),
    );
    std::fs::create_dir(directory.get_path("class/gus")).unwrap();
    let empty_names = ["bob", "cyd.zip", "dee.zip/eve.zip", "dee.zip/fay", "gus"];
    assert_eq!(
        list_statuses(&directory, "class")[1..],
        empty_names.map(|name| format!("unreadable class/{name}"))
    );
    assert_eq!(
        list_verdicts(&directory, "class")[1..],
        empty_names.map(|name| format!("class/{name} unreadable"))
    );
    grade_homework(&directory, "class --out g.xlsx");
    assert_eq!(read_first_sheet(&directory, "g.xlsx").height(), 2 + empty_names.len());
}

#[test]
fn archive_limits_apply_to_extracted_entries() {
    let directory = TestDirectory::new();
    let program = directory.read_file("mine.cpp");
    let uncompressed =
        SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut project = zip::ZipWriter::new(Cursor::new(Vec::new()));
    project.start_file("main.cpp", uncompressed).unwrap();
    project.write_all(program.as_bytes()).unwrap();
    project.start_file(".vs/Browse.VC.db", uncompressed).unwrap();
    project.write_all(&vec![0; 17 * MIB]).unwrap();
    let project = project.finish().unwrap().into_inner();
    let padding = vec![b' '; 14 * MIB];
    let oversized = create_zip(&["1", "2", "3", "4", "5"].map(|name| (name, &padding[..])));
    let nested = (0..4).fold(create_zip(&[]), |inner, _| create_zip(&[("n.zip", &inner)]));
    directory.write_file(
        "all.zip",
        create_zip(&[("a.zip", &project), ("b.zip", &oversized), ("c.zip", &nested)]),
    );
    assert_eq!(
        list_verdicts(&directory, "all.zip"),
        [
            "all.zip/a.zip/main.cpp algorithm",
            "all.zip/b.zip unreadable",
            "all.zip/c.zip/n.zip/n.zip/n.zip/n.zip unreadable"
        ]
    );
}

#[test]
fn size_limit_applies_to_streamed_workbook() {
    let directory = create_homework(QUESTIONS);
    let mut workbook = zip::ZipWriter::new_stream(Vec::new());
    workbook.start_file("xl/sharedStrings.xml", SimpleFileOptions::default()).unwrap();
    workbook.write_all(&vec![b' '; 65 * MIB]).unwrap();
    directory.write_file("roster.xlsx", workbook.finish().unwrap().into_inner());
    let output =
        directory.run_binary(&["lesson", "grade", "w.ron", "a.ron", "--roster", "roster.xlsx"]);
    output.assert_status(2);
    assert_contains(&output.stderr, message("workbook-too-large").with("limit", 64));
}

#[test]
fn later_submission_breaks_score_tie() {
    let directory = create_homework(QUESTIONS);
    let submission = create_submission(&directory, "001 李雷");
    let best_note = message("grade-best-submission").with("count", 2);
    let find_credited_file = |arguments: &str| {
        let rows = select_columns(&grade_homework(&directory, arguments), &[9, 10]);
        let credited_row = rows.iter().find(|row| best_note.is_in(row)).unwrap();
        credited_row.split(' ').next().unwrap().to_owned()
    };
    let write_file = |name: &str, recorded_seconds: Option<u64>, modified_seconds: u64| {
        directory.write_file(name, set_recorded_time(&submission, recorded_seconds));
        let file = std::fs::File::options().write(true).open(directory.get_path(name)).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_secs(modified_seconds)).unwrap();
    };
    write_file("a.ron", Some(2000), 1000);
    write_file("b.ron", Some(1500), 3000);
    assert_eq!(find_credited_file("a.ron b.ron"), "a.ron");
    write_file("b.ron", None, 3000);
    assert_eq!(find_credited_file("b.ron a.ron"), "b.ron");
    write_file("a.ron", None, 4000);
    assert_eq!(find_credited_file("a.ron b.ron"), "a.ron");

    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, day) in [("a.ron", 2), ("b.ron", 1)] {
        let time = zip::DateTime::from_date_and_time(2026, 3, day, 12, 0, 0).unwrap();
        archive.start_file(name, SimpleFileOptions::default().last_modified_time(time)).unwrap();
        archive.write_all(set_recorded_time(&submission, None).as_bytes()).unwrap();
    }
    directory.write_file("all.zip", archive.finish().unwrap().into_inner());
    assert_eq!(find_credited_file("all.zip"), "all.zip/a.ron");
}

#[test]
fn feedback_neither_hides_nor_overwrites_submission() {
    let directory = create_homework(QUESTIONS);
    directory.write_file("class/a.txt", create_submission(&directory, "001 李雷"));
    for language in ["zh", "en", "zh"] {
        let arguments = format!("class --feedback class --force --lang {language}");
        assert_eq!(list_statuses(&directory, &arguments), ["ok class/a.txt"]);
    }
    let submission = create_submission(&directory, "002 韩梅梅");
    directory.write_file("class/002_韩梅梅.txt", &submission);
    let output = directory.run_binary(&[
        "lesson",
        "grade",
        "w.ron",
        "class",
        "--feedback",
        "class",
        "--force",
    ]);
    output.assert_status(2);
    assert_eq!(directory.read_file("class/002_韩梅梅.txt"), submission);

    directory.write_file("lab/ann/main.cpp", directory.read_file("mine.cpp"));
    directory.write_file("lab/bob/main.cpp", directory.read_file("mine.cpp"));
    directory.write_file("lab/ann.txt", "output");
    assert_eq!(
        directory.run_binary(&["check", "lab", "--feedback", "lab", "--force"]).status,
        Some(2)
    );
    assert_eq!(directory.read_file("lab/ann.txt"), "output");
}

#[test]
fn students_never_share_feedback_file() {
    let directory = TestDirectory::new();
    for (name, sample) in [
        ("one/ann.cpp", "mine.cpp"),
        ("one/bob.txt", "mine.cpp"),
        ("two/cyd.cpp", "mine.cpp"),
        ("two/dee.txt", "cycling.txt"),
        ("three/eve/main.cpp", "mine.cpp"),
        ("three/eve/out.txt", "cycling.txt"),
        ("three/fay/out.txt", "cycling.txt"),
    ] {
        directory.write_file(&format!("class/{name}"), directory.read_file(sample));
    }
    directory.run_binary(&["check", "class", "--size", "2", "--feedback", "notes"]);
    assert_eq!(std::fs::read_dir(directory.get_path("notes")).unwrap().count(), 6);
    assert_eq!(directory.read_file("notes/three_eve.txt").matches("== ").count(), 2);
}

#[test]
fn check_ignores_site_metadata_and_writes_output_table() {
    let directory = TestDirectory::new();
    let prefix = "HW_2026001_attempt_2027-01-05-10-11-12";
    directory.write_file(&format!("class/{prefix}.txt"), "Name: Ann");
    directory.write_file(&format!("class/{prefix}_report.pdf"), "%PDF");
    directory.write_file(&format!("class/{prefix}_main.cpp"), directory.read_file("mine.cpp"));
    assert_eq!(list_verdicts(&directory, "class"), [format!("class/{prefix}_main.cpp algorithm")]);
    for file in ["v.xlsx", "v.csv"] {
        assert_eq!(
            directory.run_binary(&["check", "class", "--size", "2", "--out", file]).status,
            Some(0)
        );
    }
    assert!(directory.read_file("v.csv").contains(",algorithm,"));
    assert_eq!(read_first_sheet(&directory, "v.xlsx")[(1, 1)].to_string(), "algorithm");
}

#[test]
fn section_with_one_submission_hides_no_other_student() {
    let directory = create_homework(QUESTIONS);
    directory.write_file("class/one/ann.ron", create_submission(&directory, "001 Ann Lee"));
    directory.write_file("class/late/dee.ron", create_submission(&directory, "002 Dee Wu"));
    let names =
        ["late/Bob Ray.zip", "late/Eve Xu.rar", "late/Fay.pdf", "late/dee.tgz", "one/gus/main.cpp"];
    for name in names {
        directory.write_file(&format!("class/{name}"), "x");
    }
    let mut rows = list_statuses(&directory, "class");
    rows.retain(|row| !row.starts_with("ok "));
    assert_eq!(rows, names.map(|name| format!("unreadable class/{name}")));
}

#[test]
fn student_project_has_no_row_but_corrupt_archive_has_one() {
    let directory = create_homework(QUESTIONS);
    directory.write_file("class/alee/hw.ron", create_submission(&directory, "001 Ann Lee"));
    directory.write_file("class/x/hw.ron", create_submission(&directory, "002 Bob Ray"));
    for name in ["alee/Project1/tiles.cpp", "alee/work.zip", "x/Tromino/main.cpp"] {
        directory.write_file(&format!("class/{name}"), "x");
    }
    assert_eq!(
        list_statuses(&directory, "class"),
        ["ok class/alee/hw.ron", "unreadable class/alee/work.zip", "ok class/x/hw.ron"]
    );
}

#[test]
fn file_names_resembling_site_format_neither_merge_nor_hide_students() {
    for (class_directory, prefix) in [
        ("CS_101_2027_hw3", "hw3_20270105"),
        ("cs_101_2027_hw", "cs_101"),
        ("2026-2027 - Algorithms - hw3", "hw_20270105"),
    ] {
        let directory = TestDirectory::new();
        for name in ["2026001_ann.cpp", "2026002_bob.txt", "2026005_eve.pdf"] {
            directory.write_file(
                &format!("{class_directory}/{prefix}_{name}"),
                directory.read_file("mine.cpp"),
            );
        }
        directory.write_file(&format!("{class_directory}/cyd/a.exe"), "MZ");
        std::fs::create_dir(directory.get_path(&format!("{class_directory}/dee"))).unwrap();
        directory.run_binary(&["check", class_directory, "--size", "2", "--feedback", "notes"]);
        assert_eq!(
            std::fs::read_dir(directory.get_path("notes")).unwrap().count(),
            5,
            "{class_directory}"
        );
    }
}

#[test]
fn student_file_with_feedback_file_name_is_not_overwritten() {
    let directory = TestDirectory::new();
    directory.write_file("c/ann/main.cpp", directory.read_file("mine.cpp"));
    directory.write_file("c/bob/main.cpp", directory.read_file("mine.cpp"));
    directory.write_file("c/late/ann.txt", "output");
    assert_eq!(
        directory.run_binary(&["check", "c", "--feedback", "c/late", "--force"]).status,
        Some(2)
    );
    assert_eq!(directory.read_file("c/late/ann.txt"), "output");
}

#[test]
fn empty_project_subdirectory_has_no_row_but_student_named_bin_has_one() {
    for student in ["Bin", "bin"] {
        let directory = TestDirectory::new();
        let programs = ["ann/T/T/main.cpp", "cyd/main.cpp", "dee/P/tiles.cpp"];
        for name in programs {
            directory.write_file(&format!("class/{name}"), directory.read_file("mine.cpp"));
        }
        for name in [
            "ann/T/T/T/x64/Debug/main.obj",
            "cyd/bin/a.exe",
            "dee/P/P.vcxproj",
            "dee/P/P.1a2b/x64/tiles.obj",
            &format!("{student}/a.exe"),
        ] {
            directory.write_file(&format!("class/{name}"), "x");
        }
        for name in ["class/ann/data", "class/cyd/scratch"] {
            std::fs::create_dir(directory.get_path(name)).unwrap();
        }
        let mut rows = list_verdicts(&directory, "class");
        assert_eq!(rows.extract_if(.., |row| row.ends_with(" algorithm")).count(), programs.len());
        assert_eq!(rows, [format!("class/{student} unreadable")]);
    }
}

#[test]
fn class_directory_named_like_project_directory_hides_no_student() {
    let directory = TestDirectory::new();
    let program = directory.read_file("mine.cpp");
    directory.write_file(
        "all.zip",
        create_zip(&[("code/ann/main.cpp", program.as_bytes()), ("code/bob/a.exe", b"MZ")]),
    );
    assert_eq!(list_verdicts(&directory, "all.zip")[1..], ["all.zip/code/bob unreadable"]);
}

#[test]
fn empty_directories_count_toward_archive_limits() {
    let directory = TestDirectory::new();
    let create_archive = |count: usize, suffix: &str| {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let uncompressed =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        for index in 0..count {
            archive.start_file(format!("{index}/{suffix}"), uncompressed).unwrap();
        }
        archive.finish().unwrap().into_inner()
    };
    let empty = create_archive(1500, "");
    let ignored = create_archive(1500, "a.exe");
    directory.write_file("all.zip", create_zip(&[("a.zip", &empty), ("b.zip", &ignored)]));
    assert_eq!(
        list_verdicts(&directory, "all.zip"),
        ["all.zip/a.zip unreadable", "all.zip/b.zip unreadable"]
    );
    directory.write_file("all.zip", create_archive(50_001, ""));
    assert_eq!(list_verdicts(&directory, "all.zip"), ["all.zip unreadable"]);
}

#[test]
fn nested_archive_with_gbk_names_is_read_and_unreadable_entries_have_rows() {
    const NAME_PLACEHOLDER: &[u8] = b"QQQQ";
    /// 李雷 in GBK.
    const GBK_NAME: &[u8] = b"\xc0\xee\xc0\xd7";
    let directory = create_homework(QUESTIONS);
    submit_answers(&directory, "a.ron", "001 李雷", "85\n21");
    submit_answers(&directory, "b.ron", "002 韩梅梅", "85");
    let inner_archive = create_zip(&[("b.ron", &directory.read_bytes("b.ron"))]);
    let mut archive = create_zip(&[
        ("week/001_QQQQ/a.ron", &directory.read_bytes("a.ron")),
        ("week/001_QQQQ/Main.java", &directory.read_bytes("four-arm-scanner.java")),
        ("week/002/work.zip", &inner_archive),
        ("week/003/huge.ron", &vec![b' '; 17 * MIB]),
        ("week/004/cut.zip", &inner_archive[..20]),
        ("__MACOSX/week/._a.ron", b"\0"),
        ("week/.DS_Store", b"\0"),
    ]);
    // The zip writer accepts only UTF-8 names, so the GBK name is patched in.
    while let Some(offset) =
        archive.windows(GBK_NAME.len()).position(|bytes| bytes == NAME_PLACEHOLDER)
    {
        archive[offset..offset + GBK_NAME.len()].copy_from_slice(GBK_NAME);
    }
    directory.write_file("all.zip", archive);

    let rows = grade_homework(&directory, "all.zip");
    assert_eq!(select_columns(&rows, &[4]), ["ok", "ok", "unreadable", "unreadable"], "{rows:?}");
    assert_contains(&rows[0], "001_李雷");
    let csv = directory.run_binary(&["check", "all.zip", "--csv"]).stdout;
    assert!(csv.lines().any(|row| row.contains("Main.java") && row.contains(",340")), "{csv}");
}
