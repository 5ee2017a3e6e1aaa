//! The architecture rules. Each function returns one description for each violation.

use std::collections::{BTreeMap, BTreeSet};

use super::source_tree::SourceTree;

/// The top-level modules. Each may import only those before it.
const LAYERS: [&str; 21] = [
    "job",
    "tiler",
    "interpreter",
    "analysis",
    "repair",
    "i18n",
    "ron_file",
    "notation",
    "command",
    "debugger",
    "check",
    "lesson",
    "store",
    "grading",
    "view",
    "render",
    "export",
    "app",
    "terminal",
    "cli",
    "web",
];
const CRATE_ROOTS: [&str; 2] = ["lib.rs", "main.rs"];

/// The layers that may use [`SYSTEM_APIS`].
const NATIVE_HOSTS: [&str; 2] = ["terminal", "cli"];
/// Code that performs I/O, or reads a clock or a source of randomness.
const SYSTEM_APIS: [&str; 11] = [
    "std::fs",
    "std::env",
    "std::time",
    "std::process",
    "std::thread",
    "fastrand",
    "stdout()",
    "stdin()",
    ".is_file()",
    ".exists()",
    ".load_system_fonts()",
];

/// This file replaces `export/png.rs` in the WebAssembly build, and defines the same types.
const WASM_REPLACEMENT_FILE: &str = "export/canvas.rs";

/// The files that each file depends on.
type DependencyGraph<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

fn find_layer_index(module_name: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| *layer == module_name)
}

/// Returns the files and directories directly in `src/` that are neither a layer nor a crate root.
pub fn find_unlisted_entries(tree: &SourceTree) -> Vec<String> {
    let mut violations = Vec::new();
    for entry in &tree.top_level_entries {
        let module_name = entry.strip_suffix(".rs").unwrap_or(entry);
        if !CRATE_ROOTS.contains(&entry.as_str()) && !LAYERS.contains(&module_name) {
            violations.push(entry.clone());
        }
    }
    violations
}

/// Returns the paths that refer to a later layer, or to the crate root, which is above all layers.
pub fn find_layer_violations(tree: &SourceTree) -> Vec<String> {
    find_forbidden_paths(tree, |source_layer, target_layer| {
        let target_index = find_layer_index(target_layer);
        target_index.is_none() || target_index > find_layer_index(source_layer)
    })
}

/// Returns the paths in `interpreter/` that refer to another part of the crate.
pub fn find_interpreter_imports(tree: &SourceTree) -> Vec<String> {
    find_forbidden_paths(tree, |source_layer, target_layer| {
        source_layer == "interpreter" && target_layer != "interpreter"
    })
}

/// Returns the paths for which `is_forbidden(source_layer, target_layer)` is true.
fn find_forbidden_paths(tree: &SourceTree, is_forbidden: fn(&str, &str) -> bool) -> Vec<String> {
    let mut violations = BTreeSet::new();
    for module in tree.modules() {
        let Some(source_layer) = module.path.first() else { continue };
        for path in tree.list_referenced_paths(module) {
            let target_layer = path.first().map_or("", String::as_str);
            if is_forbidden(source_layer, target_layer) {
                violations.insert(format!("{} imports {}", module.file_name, path.join("::")));
            }
        }
    }
    Vec::from_iter(violations)
}

/// Returns each strongly connected component of the dependency graph that has more than one file,
/// as a space-separated list of file names.
pub fn find_import_cycles(tree: &SourceTree) -> Vec<String> {
    let mut graph = DependencyGraph::new();
    for module in tree.modules() {
        graph.insert(&module.file_name, tree.list_dependencies(module));
    }
    let mut transitive_closure = DependencyGraph::new();
    for file_name in graph.keys() {
        transitive_closure.insert(file_name, find_reachable_files(&graph, file_name));
    }
    let mut cycles = BTreeSet::new();
    for (file_name, reachable_files) in &transitive_closure {
        let mut component = Vec::from_iter(reachable_files.iter().copied());
        component.retain(|reachable_file| transitive_closure[reachable_file].contains(file_name));
        if !component.is_empty() {
            cycles.insert(component.join(" "));
        }
    }
    Vec::from_iter(cycles)
}

/// Returns the files that are reachable from `start_file` through at least one edge of `graph`.
fn find_reachable_files<'a>(graph: &DependencyGraph<'a>, start_file: &'a str) -> BTreeSet<&'a str> {
    let mut visited_files = BTreeSet::new();
    let mut pending_files = vec![start_file];
    while let Some(file_name) = pending_files.pop() {
        for &dependency in &graph[file_name] {
            if visited_files.insert(dependency) {
                pending_files.push(dependency);
            }
        }
    }
    visited_files
}

/// Returns the uses of [`SYSTEM_APIS`] outside [`NATIVE_HOSTS`].
pub fn find_system_api_uses(tree: &SourceTree) -> Vec<String> {
    let mut violations = Vec::new();
    for module in tree.modules() {
        if module.path.first().is_some_and(|layer| NATIVE_HOSTS.contains(&layer.as_str())) {
            continue;
        }
        let mut code = module.contents.code.clone();
        for import in &module.contents.imports {
            code += &format!(";{}", import.path.join("::"));
        }
        for api in SYSTEM_APIS {
            if code.contains(api) {
                violations.push(format!("{} uses {api}", module.file_name));
            }
        }
    }
    violations
}

/// Returns the top-level types whose name is already used by another one.
pub fn find_duplicate_type_names(tree: &SourceTree) -> Vec<String> {
    let mut defining_files = BTreeMap::new();
    let mut violations = Vec::new();
    for module in tree.modules() {
        if module.file_name == WASM_REPLACEMENT_FILE {
            continue;
        }
        for type_name in &module.contents.type_names {
            if let Some(previous_file) = defining_files.insert(type_name, &module.file_name) {
                violations
                    .push(format!("{type_name} is in {previous_file} and {}", module.file_name));
            }
        }
    }
    violations
}
