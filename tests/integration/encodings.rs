//! Input files in other encodings, with other line endings, and at paths with spaces.

use crate::support::TestDirectory;

const PATH_WITH_SPACES: &str = "我的 作业/a b.txt";

/// Returns `text` in each combination of encoding and line ending that common editors save.
fn encode_variants(text: &str) -> Vec<Vec<u8>> {
    let crlf_text = text.replace('\n', "\r\n");
    let encode_utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{crlf_text}").encode_utf16().flat_map(to_bytes).collect()
    };
    let (gbk_bytes, _, _) = encoding_rs::GBK.encode(&crlf_text);
    vec![
        format!("\u{feff}{text}").into(),
        encode_utf16(u16::to_le_bytes),
        encode_utf16(u16::to_be_bytes),
        gbk_bytes.into_owned(),
        crlf_text.into(),
        text.replace('\n', "\r").into(),
    ]
}

/// Writes `contents` to [`PATH_WITH_SPACES`], runs `script_template` with that path between two
/// `quote`s in place of `@`, and returns the standard output.
fn run_script_on_file(script_template: &str, contents: &[u8], quote: &str) -> String {
    let directory = TestDirectory::new();
    directory.write_file(PATH_WITH_SPACES, contents);
    let script = script_template.replace('@', &format!("{quote}{PATH_WITH_SPACES}{quote}"));
    let output = directory.run_script(script);
    output.assert_clean_exit();
    output.stdout
}

#[test]
fn file_encoding_and_path_quoting_do_not_change_output() {
    let directory = TestDirectory::new();
    for (text, script_template) in [
        (directory.read_file("trace.ron"), "load @; show notes; show json"),
        (directory.read_file("lesson.ron"), "set lang zh; load @; 1 Li; skip"),
        (format!("请输入：{}", directory.read_file("mine.txt")), "check @"),
    ] {
        let expected = run_script_on_file(script_template, text.as_bytes(), "");
        let quotes = ["\"", "'", ""].into_iter().cycle();
        for (contents, quote) in encode_variants(&text).iter().zip(quotes) {
            assert_eq!(run_script_on_file(script_template, contents, quote), expected);
        }
    }
}

#[test]
fn script_encoding_does_not_change_output() {
    let directory = TestDirectory::new();
    let script = "# a comment\nstep 3\n\nnote 中文\nshow notes\n";
    let expected = directory.run_script(script).stdout;
    for encoded_script in encode_variants(script) {
        assert_eq!(directory.run_script(encoded_script).stdout, expected);
    }
}
