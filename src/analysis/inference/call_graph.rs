//! A call graph that is built from the tokens of a file, to rank its recursive functions.
//!
//! A function index in this module is an index into the file's `function_bodies`, which differs
//! from the function's index in the bytecode.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use crate::interpreter::ast::{CONSTRUCTOR_NAME, Function};
use crate::interpreter::frontend::ParsedFile;
use crate::interpreter::{Language, LoadError, frontend};

/// Mutual recursion is detected only in a file with at most this many functions, because it takes
/// a graph traversal for each function.
const MAX_MUTUAL_RECURSION_FUNCTIONS: usize = 100;

/// The most passes over the functions that a transitive closure takes. Each pass follows at least
/// one more level of calls.
const MAX_CLOSURE_PASSES: usize = 8;

/// One recursive call for each quadrant. Further calls do not raise the rank of a function.
const MAX_RANKED_SELF_CALLS: usize = 4;

pub(super) struct CallGraph<'a> {
    functions: Vec<Rc<Function>>,
    /// All call sites, in source order.
    call_sites: Vec<LexicalCallSite<'a>>,
    /// For each function, the range of `call_sites` that is in its body.
    call_site_ranges: Vec<Range<usize>>,
}

/// The name of a function followed by `(`. The header of a definition also matches.
#[derive(Clone, Copy)]
struct LexicalCallSite<'a> {
    byte_offset: usize,
    callee_name: &'a str,
}

/// How likely a function is to be the tiling function. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FunctionRank {
    is_recursive: bool,
    is_in_entry_call: bool,
    self_call_count: usize,
    is_called_externally: bool,
    parameter_count: usize,
}

/// Returns the name by which `function` is called. That of a constructor is its class name.
fn get_callable_name(function: &Function) -> &str {
    match &function.class_name {
        Some(class_name) if function.name == CONSTRUCTOR_NAME => class_name,
        _ => &function.name,
    }
}

/// Returns the name by which `function` calls itself. A C++ lambda may receive itself as `self`.
fn get_self_call_name(function: &Function) -> &str {
    match function.parameters.first() {
        Some(parameter) if !function.is_method && parameter.name == "self" => &parameter.name,
        _ => &function.name,
    }
}

/// Returns the occurrences in `text` of one of `function_names` followed by `(`.
fn find_call_sites<'a>(
    text: &'a str,
    language: Language,
    function_names: &BTreeSet<&str>,
) -> Vec<LexicalCallSite<'a>> {
    let mut call_sites = Vec::new();
    let mut previous_token = LexicalCallSite { byte_offset: 0, callee_name: "" };
    let mut byte_offset = 0;
    for token in frontend::tokenize(text, language) {
        if token == "(" && function_names.contains(previous_token.callee_name) {
            call_sites.push(previous_token);
        }
        if !token.trim().is_empty() {
            previous_token = LexicalCallSite { byte_offset, callee_name: token };
        }
        byte_offset += token.len();
    }
    call_sites
}

impl<'a> CallGraph<'a> {
    pub fn from_parsed_file(parsed_file: &'a ParsedFile, language: Language) -> Self {
        let function_bodies = &parsed_file.unit.function_bodies;
        let functions: Vec<Rc<Function>> =
            function_bodies.iter().map(|(function, _)| function.clone()).collect();
        let function_names: BTreeSet<&str> = functions
            .iter()
            .flat_map(|function| [get_callable_name(function), get_self_call_name(function)])
            .collect();
        let call_sites = find_call_sites(&parsed_file.text, language, &function_names);
        let count_sites_before =
            |byte_offset: usize| call_sites.partition_point(|site| site.byte_offset < byte_offset);
        let call_site_ranges = function_bodies
            .iter()
            .map(|(function, body_offset)| {
                count_sites_before(*body_offset)..count_sites_before(function.span.end)
            })
            .collect();
        Self { functions, call_sites, call_site_ranges }
    }

    fn iter_callee_names(&self, function_index: usize) -> impl Iterator<Item = &'a str> {
        let range = self.call_site_ranges[function_index].clone();
        self.call_sites[range].iter().map(|site| site.callee_name)
    }

    pub fn get_function(&self, function_index: usize) -> &Rc<Function> {
        &self.functions[function_index]
    }

    /// Returns the functions that `caller_index` can call, directly or indirectly.
    fn find_reachable_functions(&self, caller_index: usize) -> Vec<usize> {
        let mut callee_names: BTreeSet<&str> = self.iter_callee_names(caller_index).collect();
        self.compute_transitive_closure(|function_index| {
            let name = get_callable_name(&self.functions[function_index]);
            let is_reachable = callee_names.contains(name);
            if is_reachable {
                callee_names.extend(self.iter_callee_names(function_index));
            }
            is_reachable
        })
    }

    /// Returns the other functions that can reach a call of `target_index`, nearest first.
    pub fn find_transitive_callers(&self, target_index: usize) -> Vec<usize> {
        let mut names = BTreeSet::from([get_callable_name(&self.functions[target_index])]);
        self.compute_transitive_closure(|function_index| {
            let is_caller = function_index != target_index
                && self.iter_callee_names(function_index).any(|name| names.contains(name));
            if is_caller {
                names.insert(get_callable_name(&self.functions[function_index]));
            }
            is_caller
        })
    }

    /// Applies `is_member` to the remaining functions until a pass accepts none. Returns the
    /// accepted functions in order of acceptance.
    fn compute_transitive_closure(&self, mut is_member: impl FnMut(usize) -> bool) -> Vec<usize> {
        let mut members = Vec::new();
        let mut remaining_indices: Vec<usize> = (0..self.functions.len()).collect();
        for _ in 0..MAX_CLOSURE_PASSES {
            let previous_count = members.len();
            members.extend(
                remaining_indices.extract_if(.., |function_index| is_member(*function_index)),
            );
            if members.len() == previous_count {
                break;
            }
        }
        members
    }

    fn count_self_calls(&self, function_index: usize) -> usize {
        let self_call_name = get_self_call_name(&self.functions[function_index]);
        self.iter_callee_names(function_index).filter(|&name| name == self_call_name).count()
    }

    /// Returns whether the function is called from outside its own body.
    fn is_called_externally(&self, function_index: usize) -> bool {
        let name = get_callable_name(&self.functions[function_index]);
        let site_count = self.call_sites.iter().filter(|site| site.callee_name == name).count();
        // One of the sites is the header of the definition.
        site_count > self.count_self_calls(function_index) + 1
    }

    fn is_recursive(&self, function_index: usize) -> bool {
        self.count_self_calls(function_index) > 0
            || (self.functions.len() <= MAX_MUTUAL_RECURSION_FUNCTIONS
                && self.find_reachable_functions(function_index).contains(&function_index))
    }

    /// Returns the functions with parameters that are recursive or are named in the source text
    /// `entry_call`, most likely first.
    pub fn rank_candidate_functions(&self, entry_call: &str) -> Vec<usize> {
        let mut ranked_functions = Vec::new();
        for (function_index, function) in self.functions.iter().enumerate() {
            let is_recursive = self.is_recursive(function_index);
            let is_in_entry_call =
                frontend::split_words(entry_call).any(|word| word == function.name);
            if (is_recursive || is_in_entry_call) && !function.parameters.is_empty() {
                let rank = FunctionRank {
                    is_recursive,
                    is_in_entry_call,
                    self_call_count: self
                        .count_self_calls(function_index)
                        .min(MAX_RANKED_SELF_CALLS),
                    is_called_externally: self.is_called_externally(function_index),
                    parameter_count: function.parameters.len(),
                };
                ranked_functions.push((Reverse(rank), function_index));
            }
        }
        ranked_functions.sort();
        ranked_functions.into_iter().map(|(_, function_index)| function_index).collect()
    }

    /// Returns the sorted byte offsets of the calls that can reach `target_index`.
    pub fn find_call_offsets_reaching(&self, target_index: usize) -> Vec<usize> {
        let names: BTreeSet<&str> = self
            .find_transitive_callers(target_index)
            .into_iter()
            .chain([target_index])
            .map(|function_index| get_callable_name(&self.functions[function_index]))
            .collect();
        self.call_sites
            .iter()
            .filter(|site| names.contains(site.callee_name))
            .map(|site| site.byte_offset)
            .collect()
    }

    /// Returns the first of `syntax_errors` that is in `target_index` or a function it can call.
    pub fn find_reachable_syntax_error(
        &self,
        target_index: usize,
        syntax_errors: &[LoadError],
    ) -> Option<LoadError> {
        let line_ranges: Vec<RangeInclusive<usize>> = self
            .find_reachable_functions(target_index)
            .into_iter()
            .chain([target_index])
            .map(|function_index| &self.functions[function_index])
            .map(|function| function.span.line..=function.last_line)
            .collect();
        let reachable_errors = syntax_errors
            .iter()
            .filter(|error| line_ranges.iter().any(|range| range.contains(&error.line)));
        find_first_syntax_error(reachable_errors)
    }
}

/// Returns the error with the lowest line. A tie selects the earlier item of `syntax_errors`, so
/// Chinese punctuation is reported instead of the parse errors that it causes on its line.
pub(super) fn find_first_syntax_error<'a>(
    syntax_errors: impl Iterator<Item = &'a LoadError>,
) -> Option<LoadError> {
    syntax_errors.min_by_key(|error| error.line).cloned()
}
