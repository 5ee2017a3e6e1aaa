//! Tests that each rule detects a violation in a synthetic source tree, and accepts valid code.

use super::rules;
use super::source_tree::SourceTree;

#[test]
fn unlisted_directory_and_file_are_detected() {
    let tree = SourceTree::from_files(&[
        ("lib.rs", ""),
        ("main.rs", ""),
        ("job.rs", ""),
        ("tiler/mod.rs", ""),
        ("assets/logo.svg", ""),
        ("helpers/mod.rs", ""),
        ("util.rs", ""),
    ]);
    assert_eq!(rules::find_unlisted_entries(&tree), ["assets", "helpers", "util.rs"]);
}

#[test]
fn import_of_later_layer_is_detected_in_every_form() {
    for source in [
        "use crate::view::Panel;",
        "use crate::{job::{self, Job}, view::Panel as Other};",
        "use super::super::view::Panel;",
        "fn draw(panel: crate::view::Panel) {}",
        "fn draw() { print!(\"{}\", crate::view::Panel); }",
        "macro_rules! draw { () => { $crate::view::Panel } }",
        "mod inner { use super::super::super::view::Panel; }",
        "#[cfg(test)] mod tests {} use crate::view::Panel;",
    ] {
        let tree = SourceTree::from_files(&[("tiler/machine.rs", source)]);
        let violations = rules::find_layer_violations(&tree);
        assert_eq!(violations, ["tiler/machine.rs imports view::Panel"], "{source}");
    }
}

#[test]
fn import_through_crate_root_is_detected() {
    let tree = SourceTree::from_files(&[("job.rs", "use crate::Machine;")]);
    assert_eq!(rules::find_layer_violations(&tree), ["job.rs imports Machine"]);
}

#[test]
fn earlier_layers_comments_strings_and_tests_are_not_violations() {
    let source = r#"
        use crate::job::Job;
        /// See [`crate::view::Panel`].
        const TEXT: &str = "crate::view::Panel"; // crate::view::Panel
        mod inner { use super::super::Sibling; }
        #[cfg(test)] use crate::view::Panel;
        #[cfg(test)] mod fixtures;
        #[cfg(test)] mod tests { use crate::view::Panel; }
    "#;
    let tree = SourceTree::from_files(&[
        ("tiler/machine.rs", source),
        ("tiler/machine/fixtures.rs", "use crate::view::Panel;"),
    ]);
    assert_eq!(rules::find_layer_violations(&tree), [""; 0]);
}

#[test]
fn interpreter_import_of_earlier_layer_is_detected() {
    let tree = SourceTree::from_files(&[
        ("interpreter/heap.rs", "use crate::interpreter::Value; use super::Limits;"),
        ("interpreter/mod.rs", "use super::job::Job;"),
        ("interpreter/vm.rs", "use crate::tiler::Cell;"),
        ("analysis/mod.rs", "use crate::tiler::Cell;"),
    ]);
    assert_eq!(
        rules::find_interpreter_imports(&tree),
        ["interpreter/mod.rs imports job::Job", "interpreter/vm.rs imports tiler::Cell"]
    );
}

#[test]
fn cycle_is_detected_through_reexports_and_module_imports() {
    let tree = SourceTree::from_files(&[
        ("app/mod.rs", "mod a; mod b; mod c; mod d; pub use a::A; pub(crate) use b::B as Renamed;"),
        ("app/a.rs", "use super::Renamed; pub struct A;"),
        ("app/b.rs", "use super::c; pub struct B(c::C);"),
        ("app/c.rs", "pub struct C(crate::app::A);"),
        ("app/d.rs", "use super::A;"),
    ]);
    assert_eq!(rules::find_import_cycles(&tree), ["app/a.rs app/b.rs app/c.rs"]);
}

#[test]
fn cycle_between_parent_and_child_is_detected() {
    for parent_source in [
        "mod child; use child::Child; struct Parent(Child);",
        "mod child; pub use child::Child; struct Parent(Child);",
        "mod child; struct Parent(child::Child);",
    ] {
        for child_source in ["use super::Parent;", "use super::*;"] {
            let tree = SourceTree::from_files(&[
                ("app/mod.rs", parent_source),
                ("app/child.rs", child_source),
            ]);
            let cycles = rules::find_import_cycles(&tree);
            assert_eq!(cycles, ["app/child.rs app/mod.rs"], "{parent_source} {child_source}");
        }
    }
}

#[test]
fn unused_reexport_and_test_import_form_no_cycle() {
    let tree = SourceTree::from_files(&[
        ("app/mod.rs", "mod a; mod b; pub use a::A; pub use b::B; struct Parent;"),
        ("app/a.rs", "use super::{B, Parent}; pub struct A;"),
        ("app/b.rs", "pub struct B; #[cfg(test)] mod tests { use crate::app::A; }"),
    ]);
    assert_eq!(rules::find_import_cycles(&tree), [""; 0]);
}

#[test]
fn system_api_outside_hosts_is_detected() {
    let tree = SourceTree::from_files(&[
        ("cli/mod.rs", "use std::fs;"),
        ("store/a.rs", "use std::{fmt, fs};"),
        ("store/b.rs", "fn has_file(path: &Path) -> bool { path.exists() }"),
    ]);
    assert_eq!(
        rules::find_system_api_uses(&tree),
        ["store/a.rs uses std::fs", "store/b.rs uses .exists()"]
    );
}

#[test]
fn duplicate_type_name_is_detected() {
    let tree = SourceTree::from_files(&[
        ("app/a.rs", "pub struct Mode; fn run() { struct Local; }"),
        ("app/b.rs", "pub(crate) enum Mode {} fn run() { struct Local; }"),
    ]);
    assert_eq!(rules::find_duplicate_type_names(&tree), ["Mode is in app/a.rs and app/b.rs"]);
}
