//! The library's files as a module tree, with path resolution between them.

use std::collections::{BTreeMap, BTreeSet};

use super::scanner::{ItemPath, ScannedFile};
use crate::support::get_project_path;

/// These files are in `src/` but are not modules of the library.
const NON_LIBRARY_FILES: [&str; 2] = ["main.rs", "i18n/build.rs"];
/// Resolution stops after this many re-exports, so that circular ones cannot make it diverge.
const MAX_REEXPORT_DEPTH: usize = 9;

/// A file of the library.
pub struct Module {
    /// The path relative to `src/`, with `/` as the separator.
    pub file_name: String,
    /// The module path without `crate`. It is empty for `lib.rs`.
    pub path: ItemPath,
    pub contents: ScannedFile,
}

/// The contents of `src/`.
pub struct SourceTree {
    /// The names of the files and directories directly in `src/`.
    pub top_level_entries: BTreeSet<String>,
    /// The modules that are not test code, by module path.
    modules: BTreeMap<ItemPath, Module>,
}

impl SourceTree {
    /// Reads the project's `src/`, apart from hidden files.
    pub fn load() -> Self {
        let root = get_project_path("src");
        let mut files = Vec::new();
        for entry in walkdir::WalkDir::new(&root) {
            let entry = entry.unwrap();
            if !entry.file_type().is_file() || entry.file_name().to_string_lossy().starts_with('.')
            {
                continue;
            }
            let relative_path = entry.path().strip_prefix(&root).unwrap();
            let file_name = relative_path.to_str().unwrap().replace('\\', "/");
            let bytes = std::fs::read(entry.path()).unwrap();
            files.push((file_name, String::from_utf8_lossy(&bytes).into_owned()));
        }
        Self::from_files(&files)
    }

    /// Builds a tree from `files`, each a path relative to `src/` with its contents.
    pub fn from_files(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let mut top_level_entries = BTreeSet::new();
        let mut modules = BTreeMap::new();
        let mut test_module_paths = Vec::new();
        for (file_name, source) in files {
            let file_name = file_name.as_ref();
            top_level_entries.insert(file_name.split('/').next().unwrap().to_owned());
            if !file_name.ends_with(".rs") || NON_LIBRARY_FILES.contains(&file_name) {
                continue;
            }
            let path = derive_module_path(file_name);
            let contents = ScannedFile::scan(source.as_ref());
            for name in &contents.test_modules {
                test_module_paths.push([&path[..], std::slice::from_ref(name)].concat());
            }
            modules.insert(path.clone(), Module { file_name: file_name.into(), path, contents });
        }
        modules.retain(|path, _| !test_module_paths.iter().any(|prefix| path.starts_with(prefix)));
        Self { top_level_entries, modules }
    }

    pub fn modules(&self) -> impl Iterator<Item = &Module> {
        self.modules.values()
    }

    /// Returns the absolute form of every path in `module` that names something in the crate.
    pub fn list_referenced_paths(&self, module: &Module) -> Vec<ItemPath> {
        let imported_paths = module.contents.imports.iter().map(|import| &import.path);
        let mut absolute_paths = Vec::new();
        for path in imported_paths.chain(&module.contents.paths) {
            if path[0] == "$crate" {
                absolute_paths.push(path[1..].to_vec());
            } else {
                absolute_paths.extend(self.to_absolute_path(module, path));
            }
        }
        absolute_paths
    }

    /// Returns the names of the other files that define an item that `module` uses.
    ///
    /// Declaring or importing a module is not a use, nor is a re-export of an item that `module`
    /// does not otherwise name. A `$crate` path is a use by the macro's caller, and is not counted.
    pub fn list_dependencies(&self, module: &Module) -> BTreeSet<&str> {
        let contents = &module.contents;
        let mut used_paths = Vec::from_iter(&contents.paths);
        for import in &contents.imports {
            if !import.is_reexport || contents.identifiers.contains(&import.local_name) {
                used_paths.push(&import.path);
            }
        }
        let mut dependencies = BTreeSet::new();
        for path in used_paths {
            if let Some(item_path) = self.to_absolute_path(module, path)
                && !self.modules.contains_key(&item_path)
                && let Some(definer) = self.find_defining_module(&item_path, MAX_REEXPORT_DEPTH)
                && definer.path != module.path
            {
                dependencies.insert(definer.file_name.as_str());
            }
        }
        dependencies
    }

    /// Returns `path`, as written in `module`, relative to the crate root. Returns `None` if it
    /// starts with another crate or with a type.
    fn to_absolute_path(&self, module: &Module, path: &[String]) -> Option<ItemPath> {
        if let Some(absolute_path) = self.expand_path_prefix(module, path) {
            return Some(absolute_path);
        }
        for import in &module.contents.imports {
            if import.local_name == path[0]
                && let Some(imported_path) = self.expand_path_prefix(module, &import.path)
                && self.modules.contains_key(&imported_path)
            {
                return Some([&imported_path[..], &path[1..]].concat());
            }
        }
        None
    }

    /// Returns the absolute form of `path` if it starts with `crate`, `self`, `super` or a child
    /// of `module`.
    fn expand_path_prefix(&self, module: &Module, path: &[String]) -> Option<ItemPath> {
        if path[0] == "crate" {
            return Some(path[1..].to_vec());
        }
        let child_path = [&module.path[..], &path[..1]].concat();
        if path[0] != "self" && path[0] != "super" && !self.modules.contains_key(&child_path) {
            return None;
        }
        let mut absolute_path = module.path.clone();
        for segment in path {
            if segment == "super" {
                absolute_path.pop();
            } else if segment != "self" {
                absolute_path.push(segment.clone());
            }
        }
        Some(absolute_path)
    }

    /// Returns the module that defines `item_path`, after at most `remaining_depth` re-exports.
    fn find_defining_module(
        &self,
        item_path: &[String],
        remaining_depth: usize,
    ) -> Option<&Module> {
        let mut prefixes = (0..=item_path.len()).rev().map(|length| &item_path[..length]);
        let module = prefixes.find_map(|prefix| self.modules.get(prefix))?;
        let Some(item_name) = item_path.get(module.path.len()) else { return Some(module) };
        for import in &module.contents.imports {
            if remaining_depth > 0
                && import.local_name == *item_name
                && let Some(imported_path) = self.to_absolute_path(module, &import.path)
                && !self.modules.contains_key(&imported_path)
            {
                return self.find_defining_module(&imported_path, remaining_depth - 1);
            }
        }
        Some(module)
    }
}

/// Returns the module path of `file_name`: `a/b.rs` and `a/b/mod.rs` both give `["a", "b"]`.
fn derive_module_path(file_name: &str) -> ItemPath {
    let stem = file_name.strip_suffix(".rs").unwrap();
    if stem == "lib" {
        return Vec::new();
    }
    let stem = stem.strip_suffix("/mod").unwrap_or(stem);
    stem.split('/').map(str::to_owned).collect()
}
