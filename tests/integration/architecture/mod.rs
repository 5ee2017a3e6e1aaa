//! Checks `src/` against the rules of `docs/architecture.md`.

mod rule_tests;
mod rules;
mod scanner;
mod source_tree;

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{capture_output, get_project_path};
use source_tree::SourceTree;

static SOURCE_TREE: LazyLock<SourceTree> = LazyLock::new(SourceTree::load);

#[track_caller]
fn assert_no_violations(violations: &[String]) {
    assert!(violations.is_empty(), "\n{}", violations.join("\n"));
}

/// An empty scan would satisfy every rule.
#[test]
fn scanner_finds_types_and_dependencies() {
    let mut type_count = 0;
    let mut dependency_count = 0;
    for module in SOURCE_TREE.modules() {
        type_count += module.contents.type_names.len();
        dependency_count += SOURCE_TREE.list_dependencies(module).len();
    }
    assert!(type_count > 100, "{type_count}");
    assert!(dependency_count > 100, "{dependency_count}");
}

#[test]
fn every_top_level_entry_is_a_listed_layer() {
    assert_no_violations(&rules::find_unlisted_entries(&SOURCE_TREE));
}

#[test]
fn imports_follow_layer_order() {
    assert_no_violations(&rules::find_layer_violations(&SOURCE_TREE));
}

#[test]
fn interpreter_imports_no_other_layer() {
    assert_no_violations(&rules::find_interpreter_imports(&SOURCE_TREE));
}

#[test]
fn files_have_no_import_cycles() {
    assert_no_violations(&rules::find_import_cycles(&SOURCE_TREE));
}

#[test]
fn only_hosts_use_system_apis() {
    assert_no_violations(&rules::find_system_api_uses(&SOURCE_TREE));
}

#[test]
fn type_names_are_unique() {
    assert_no_violations(&rules::find_duplicate_type_names(&SOURCE_TREE));
}

/// `cargo install --git URL` searches every directory that is not hidden, and fails if it finds
/// more than one package with a binary.
#[test]
fn only_root_package_has_binary() {
    let is_searched = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "target" || name == "node_modules")
    };
    let mut package_names = Vec::new();
    for entry in walkdir::WalkDir::new(get_project_path("")).into_iter().filter_entry(is_searched) {
        let entry = entry.unwrap();
        if entry.file_name() == "Cargo.toml" {
            package_names.extend(list_binary_packages(entry.path()));
        }
    }
    assert_eq!(package_names, ["tromino"]);
}

/// Returns the names of the packages of `manifest_path` that have a binary target.
fn list_binary_packages(manifest_path: &Path) -> Vec<String> {
    let mut command = Command::new(env!("CARGO"));
    command.args(["metadata", "--no-deps", "--offline", "--format-version=1", "--manifest-path"]);
    let output = capture_output(command.arg(manifest_path), b"");
    output.assert_status(0);
    let metadata: Value = serde_json::from_str(&output.stdout).unwrap();
    let mut package_names = Vec::new();
    for package in metadata["packages"].as_array().unwrap() {
        let targets = package["targets"].as_array().unwrap();
        if targets.iter().any(|target| target["kind"][0] == "bin") {
            package_names.push(package["name"].as_str().unwrap().to_owned());
        }
    }
    package_names
}
