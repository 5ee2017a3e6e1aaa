//! Checks `NOTICES.txt` against `Cargo.lock`. `SNAPSHOTS=overwrite` regenerates it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::support::{capture_output, get_project_path};

/// The targets of the release artifacts.
const RELEASE_TARGETS: [&str; 5] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "x86_64-pc-windows-gnu",
    "aarch64-apple-darwin",
    "wasm32-unknown-unknown",
];

/// A crate under any other license requires a manual review.
const APPROVED_LICENSES: [&str; 14] = [
    "MIT",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "MPL-2.0",
    "Zlib",
    "0BSD",
    "ISC",
    "Unlicense",
    "Unicode-3.0",
    "CC0-1.0",
    "MIT-0",
    "LLVM-exception",
];

/// Third-party works that crates vendor: the crate name, the heading, and the path of the license.
const VENDORED_WORKS: [(&str, &str, &str); 4] = [
    ("dejavu", "The DejaVu fonts", "assets/dejavu-fonts-ttf-2.37/LICENSE"),
    ("tree-sitter", "The parts of ICU in tree-sitter", "src/unicode/LICENSE"),
    (
        "tree-sitter",
        "The parts of musl in tree-sitter, in the web page",
        "src/wasm-stdlib/libc/LICENSE",
    ),
    ("regex-syntax", "The Unicode tables in regex-syntax", "src/unicode_tables/LICENSE-UNICODE"),
];

const PREAMBLE: &str = "\
tromino contains the Rust standard library (MIT, copyright The Rust Project Developers) and the
crates and fonts below, all unchanged. Where a crate offers a choice that includes MIT, it is used
under MIT, and none is used under the GPL. Each crate's source, that of any under MPL-2.0 too, is
at the address beside its name.
";

const MISSING_LICENSE_TEXT: &str = "\
These crates come with no licence file. Each is copyright its authors, under the
licence that is named beside it. That licence's terms are given elsewhere in this text.";

/// One license text, with the headings of all the works that it applies to.
struct Section {
    headings: BTreeSet<String>,
    license_text: String,
}

/// The sections by whitespace-normalized text, so that texts that differ only in layout are merged.
#[derive(Default)]
struct Notices(BTreeMap<String, Section>);

impl Notices {
    fn add_license(&mut self, heading: &str, license_text: String) {
        let normalized_text = Vec::from_iter(license_text.split_whitespace()).join(" ");
        let empty_section = Section { headings: BTreeSet::new(), license_text };
        let section = self.0.entry(normalized_text).or_insert(empty_section);
        section.headings.insert(heading.trim_end().to_owned());
    }

    /// Adds the licenses of `package`, which is an entry of `cargo metadata`.
    fn add_package(&mut self, package: &Value) {
        let name = get_field(package, "name");
        let version = get_field(package, "version");
        let license = get_field(package, "license");
        assert!(license.split(" OR ").any(is_approved), "{name}: {license}");
        let heading = format!("{name} {version} ({license}) {}", get_field(package, "repository"));

        let package_directory = Path::new(get_field(package, "manifest_path")).parent().unwrap();
        let license_paths = list_license_files(package_directory, license);
        for path in &license_paths {
            self.add_license(&heading, read_license_text(path));
        }
        if license_paths.is_empty() {
            let heading = format!("{} {}", heading.trim_end(), format_authors(package));
            self.add_license(&heading, MISSING_LICENSE_TEXT.to_owned());
        }
        for (crate_name, work_heading, license_path) in VENDORED_WORKS {
            if crate_name == name {
                let license_text = read_license_text(&package_directory.join(license_path));
                self.add_license(work_heading, license_text);
            }
        }
    }

    /// Returns the contents of `NOTICES.txt`, with tromino's own license first.
    fn into_text(self) -> String {
        let mut sections = Vec::from_iter(self.0.into_values());
        sections.sort_by_key(|section| {
            !section.headings.iter().any(|heading| heading.starts_with("tromino "))
        });
        let separator = "=".repeat(78);
        let mut text = PREAMBLE.to_owned();
        for Section { headings, license_text } in sections {
            let headings = Vec::from_iter(headings).join("\n");
            text += &format!("\n{separator}\n{headings}\n\n{license_text}\n");
        }
        text
    }
}

/// Returns the string field `key` of `package`, or "" if it is null.
fn get_field<'a>(package: &'a Value, key: &str) -> &'a str {
    package[key].as_str().unwrap_or_default()
}

/// Returns the authors of `package` without their email addresses.
fn format_authors(package: &Value) -> String {
    let authors = package["authors"].as_array().unwrap().iter().filter_map(Value::as_str);
    Vec::from_iter(authors.filter_map(|author| author.split(" <").next())).join(", ")
}

/// Runs cargo with the space-separated `arguments`, and returns its standard output.
fn run_cargo(arguments: &str) -> String {
    let output = capture_output(Command::new(env!("CARGO")).args(arguments.split(' ')), b"");
    output.assert_status(0);
    output.stdout
}

/// Returns `NAME vVERSION` for each crate that is linked into a release artifact.
fn list_linked_crates() -> BTreeSet<String> {
    let targets = RELEASE_TARGETS.map(|target| format!("--target {target}")).join(" ");
    let tree =
        run_cargo(&format!("tree --locked --edges normal,no-proc-macro --prefix none {targets}"));
    tree.lines().map(|line| Vec::from_iter(line.split(' ').take(2)).join(" ")).collect()
}

/// Returns whether every license in `spdx_expression`, which has no `OR`, is approved.
fn is_approved(spdx_expression: &str) -> bool {
    let mut licenses = spdx_expression
        .split([' ', '/', '(', ')'])
        .filter(|token| !["", "AND", "WITH"].contains(token));
    !spdx_expression.is_empty() && licenses.all(|license| APPROVED_LICENSES.contains(&license))
}

/// Returns the license files to reproduce for the package in `package_directory`. Where
/// `spdx_expression` offers a choice that includes MIT, the other choices are left out.
fn list_license_files(package_directory: &Path, spdx_expression: &str) -> Vec<PathBuf> {
    let get_uppercase_name =
        |path: &Path| path.file_name().unwrap().to_string_lossy().to_uppercase();
    let mut paths = Vec::new();
    for entry in package_directory.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = get_uppercase_name(&path);
        let is_license =
            ["LICEN", "COPYING", "NOTICE"].iter().any(|prefix| name.starts_with(prefix));
        if is_license && path.is_file() && !path.ends_with("NOTICES.txt") && !name.contains("GPL") {
            paths.push(path);
        }
    }
    if paths.iter().any(|path| get_uppercase_name(path).contains("MIT")) {
        paths.retain(|path| {
            let name = get_uppercase_name(path);
            let is_also_required = spdx_expression.contains(" AND ") && !name.contains("APACHE");
            name.contains("MIT") || name.starts_with("NOTICE") || is_also_required
        });
    }
    paths.sort();
    paths
}

/// Reads the file at `path` without form feeds, byte order marks and trailing whitespace.
fn read_license_text(path: &Path) -> String {
    let text = std::fs::read_to_string(path).unwrap().replace(['\u{c}', '\u{feff}'], "");
    Vec::from_iter(text.lines().map(str::trim_end)).join("\n").trim_matches('\n').to_owned()
}

#[test]
#[ignore = "requires the crates of every release target, which it downloads"]
fn notices_match_lock_file() {
    let metadata: Value =
        serde_json::from_str(&run_cargo("metadata --locked --format-version 1")).unwrap();
    let linked_crates = list_linked_crates();
    let mut notices = Notices::default();
    for package in metadata["packages"].as_array().unwrap() {
        let crate_id = format!("{} v{}", get_field(package, "name"), get_field(package, "version"));
        if linked_crates.contains(&crate_id) {
            notices.add_package(package);
        }
    }
    let actual = notices.into_text();
    assert!(actual.contains("colored ") && actual.contains("Mozilla Public License"));
    let expected = snapbox::Data::read_from(&get_project_path("NOTICES.txt"), None).raw();
    snapbox::assert_data_eq!(actual, expected);
}
