use super::ids::is_scientific_notation;
use super::*;

fn parse_roster(text: &str) -> Result<Roster, Message> {
    Roster::from_sheets(vec![RosterSheet { name: None, rows: parse_rows(text)? }])
}

fn collect_ids(roster: &Roster) -> Vec<&str> {
    roster.students.iter().map(|student| &*student.id).collect()
}

#[test]
fn roster_formats_parse_to_same_students() {
    for (text, expected_warning_count) in [
        ("a0001001,李雷\n00200002,Han Mei", 0),
        ("A0001001 李雷\n\n00200002 Han Mei\n", 0),
        ("李雷，A0001001\nHan Mei，00200002", 0),
        ("1 A0001001 李　雷\n2 00200002 Han Mei", 0),
        ("算法设计 2026\nA0001001 李雷\n00200002 Han Mei", 1),
        ("1,CS1,A0001001,李雷,90\n2,CS1,00200002,Han Mei,85", 0),
        (
            "算法设计 2026\n序号;姓名;学号\n1;李雷;Ａ０００１００１\n;;\n2;\"Han Mei\";00200002\n合计;;2\n",
            1,
        ),
        ("sep=;\nID;学 号（必填）;姓名\n7;A0001001;李雷\n9;00200002.0;Han Mei", 0),
        ("Student ID\tName\nA0001001\t李, 雷\n00200002\tMei, Han", 0),
        ("Number,Student ID,Name\n1,'A0001001,李雷\n2,=\"00200002\",Han Mei", 0),
        ("学号,姓名\nA0001001\t,李雷\n\"00200002\t\",Han Mei", 0),
        ("First name,Last name,ID number\n雷,李,A0001001\nHan,Mei,00200002", 0),
        ("学号,姓名,学号,姓名\nA0001001,李雷,00200002,Han Mei", 0),
        (
            "学号,姓名,备注\nA0001001,李雷,\"重修\n已缴费\"\n学号,姓名,备注\n00200002,Han Mei,\nA0001001,李雷,",
            0,
        ),
        (
            "Student,ID,SIS User ID\n    Points Possible,,\n李雷,17,A0001001\n\"Han, Mei\",18,00200002",
            1,
        ),
        ("id,name,repeat\nA0001001,李雷,No\n00200002,Han Mei,Yes", 0),
        ("A0001001,李雷,No\n00200002,Han Mei,Yes", 0),
        ("李雷,A0001001,男\nHan Mei,00200002,女", 0),
        ("A0001001,软件工程,李雷\n00200002,计算机学院,Han Mei", 0),
        ("A0001001,李雷,北京\n00200002,Han Mei,上海", 1),
        (
            "编号,学生证号,英文姓名,中文姓名\n101,A0001001,,李雷(重修)\n102,00200002,,Han Mei\n,2026-09-01,教务处",
            1,
        ),
        ("\"Name\"\t\"Student ID\"\n\"李雷\"\t\"A0001001\"\n\"Han Mei\"\t00200002", 0),
        ("Name,Username,Student ID\n李雷,lilei,A0001001\nHan Mei,00200002,", 0),
        (
            "Student,ID,SIS User ID,SIS Login ID\n李雷,17,,A0001001\nHan Mei,18,,00200002\n\"Student, Test\",19,,5f3a",
            1,
        ),
        ("Full name,Matrikel,Status\n李雷,A0001001,Submitted\nHan Mei,00200002,Draft", 1),
        ("id,name\nA0001001,李雷\n00200002,Han Mei\nTotal,2\n2,", 2),
        ("Matrikel,Nom\nA0001001,李雷\n00200002,Han Mei", 1),
    ] {
        let roster = parse_roster(text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
        assert_eq!(collect_ids(&roster), ["A0001001", "00200002"], "{text}");
        assert_eq!(roster.warnings.len(), expected_warning_count, "{text}");
        for (student, name) in roster.students.iter().zip(["李雷", "Han Mei"]) {
            assert!(!student.name.is_empty() && student.matches_name(name), "{text}: {student:?}");
        }
    }
}

#[test]
fn roster_accepts_logins_and_short_ids() {
    assert_eq!(
        parse_roster("lilei,Li Lei\nhanmei,Han Mei").unwrap().students[1],
        Student::new("hanmei", "Han Mei")
    );
    for text in [
        "id,name\n1,Al\n2,Sid",
        "学号,姓名\n计2101,李雷\n计2102,王芳",
        "学号,签名,学号,签名\n1001,,1002,",
    ] {
        assert_eq!(parse_roster(text).unwrap().students.len(), 2, "{text}");
    }
    assert_eq!(parse_roster("1,Li\n2,Han").unwrap().students[1], Student::new("2", "Han"));
}

#[test]
fn roster_accepts_short_id_under_header() {
    for text in ["id,name\n7,Al\n123456,Bo\n234567,Cy", "学号\n7\n20260001\n20260002"] {
        let roster = parse_roster(text).unwrap();
        assert_eq!(roster.students[0].id, "7", "{text}");
        assert_eq!(roster.students.len(), 3, "{text}");
    }
}

#[test]
fn headerless_sheet_retains_short_ids() {
    let texts = ["id,name\n200001,Al", "200002,Bo\n3,Cy\n200004,Di", "Office,5551234567"];
    let sheets = texts.map(|text| RosterSheet { name: None, rows: parse_rows(text).unwrap() });
    let roster = Roster::from_sheets(sheets.into()).unwrap();
    assert_eq!(collect_ids(&roster), ["200001", "200002", "3", "200004"]);
}

#[test]
fn roster_rejects_ambiguous_input_with_location() {
    let build_location = |line: usize| msg!("roster-line", line);
    let build_rounding_error = |line: usize, id: &str| {
        msg!("roster-id-scientific-notation", location = build_location(line), id)
    };
    let duplicate_id_error = msg!(
        "roster-duplicate-id",
        id = "1001",
        first = build_location(2),
        name = "Li",
        second = build_location(4),
        other = "Liu"
    );
    for (text, expected_error) in [
        ("id,name\n\n1001,\"Li\n1002,Han\n", msg!("roster-unclosed-quote", line = 3)),
        ("id,name\n1001,\"Li\n1002,\"Han\n1003,Wang", msg!("roster-unclosed-quote", line = 2)),
        ("id,name\n1001,Li\n1002,Han\n1001,Liu", duplicate_id_error),
        (
            "2.02601E+11,Li\n2.02601E+11,Han\n2.02601E+11,Wang",
            build_rounding_error(1, "2.02601E+11"),
        ),
        ("学号;姓名\n2,02601E+11;Li", build_rounding_error(2, "2,02601E+11")),
        (
            "Li,13800000001,20260001\nHan,13800000002,20260002",
            msg!("roster-ambiguous-id-column", columns = List([2, 3])),
        ),
        (
            "No,Code,Name\n1,20260001,Li\n2,20260002,Han",
            msg!("roster-ambiguous-id-column", columns = List([1, 2])),
        ),
        ("<html><table>", msg!("roster-markup")),
        ("姓名\n李雷\n韩梅梅", msg!("roster-empty")),
    ] {
        assert_eq!(parse_roster(text).expect_err(text), expected_error, "{text}");
    }
}

#[test]
fn format_number_cell_uses_exponent_only_after_precision_loss() {
    assert!(is_scientific_notation(&format_number_cell(202600010001000123.0)));
    assert_eq!(format_number_cell(202600010001.0), "202600010001");
}

#[test]
fn roster_enforces_5000_student_limit() {
    let generate_roster = |student_count: u32| {
        let mut text = "Algorithms\nid,name\n".to_owned();
        for index in 0..student_count {
            text += &format!("{},N\n", 20260000 + index);
        }
        text
    };
    assert_eq!(parse_roster(&generate_roster(5000)).unwrap().students.len(), 5000);
    assert_eq!(parse_roster(&generate_roster(5001)).unwrap_err().key(), "roster-too-long");
}

#[test]
fn roster_skips_header_and_footer_rows() {
    for text in [
        "姓名,学号,备注\n李雷,2026001,\n王芳,2026002,\n实到,1,",
        "姓名,学号,备注\n李雷,2026001,\n王芳,2026002,\n到课,1,",
        "序号,学号,姓名\n1,2026001,李雷\n2,2026002,王芳\n到课,1,",
        "序号,学号,姓名\n1,1001,李雷\n2,1002,王芳\n实到,1,",
        "Login,Full name\nalee,Ann Lee\nbray,Bob Ray",
    ] {
        assert_eq!(parse_roster(text).unwrap().students.len(), 2, "{text}");
    }
    let worksheet = "Identifier,Full name,Status,Grade\n\
        Participant 101,Ann Lee,Submitted,85\nParticipant 102,Bob Ray,Submitted,90";
    assert_eq!(parse_roster(worksheet).unwrap_err().key(), "roster-empty");
}
