//! A compiled program: its instructions, its symbol tables and its debug information.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use super::Language;
use super::ast::{
    BindingMode, ExceptionFilter, Expression, Function, NumericType, Span, VariableDeclaration,
};
use super::frontend;
use super::limits::{MAX_INHERITANCE_DEPTH, MAX_SNIPPET_WORDS};
pub use super::op::{Arity, Op};
pub use super::stdlib::builtin::ForeignCallEffect;
use super::value::{Symbol, Value};

/// The debug information of a local variable.
#[derive(Clone, Debug)]
pub struct LocalVariable {
    pub name: String,
    pub slot: u32,
    pub numeric_type: NumericType,
    /// The instructions during which the variable is in scope.
    pub scope: Range<u32>,
}

/// A function with its range of instructions and its frame layout.
#[derive(Clone, Debug, Default)]
pub struct CompiledFunction {
    pub definition: Rc<Function>,
    pub name: Symbol,
    pub class_index: Option<usize>,
    pub op_range: Range<u32>,
    pub slot_count: u32,
    pub variables: Vec<LocalVariable>,
    /// For each captured variable, its slot in the enclosing function and its slot in this one.
    pub captures: Vec<(u32, u32)>,
    /// Whether the function has no variadic parameter.
    pub has_fixed_arity: bool,
    /// Whether the compiler generated the function. Its calls and returns are not steps.
    pub is_synthetic: bool,
}

/// The fields and the base of a class or a struct.
#[derive(Clone, Debug, Default)]
pub struct ClassLayout {
    pub name: String,
    pub base_index: Option<usize>,
    /// The name and the type of each instance field.
    pub fields: Vec<(Symbol, NumericType)>,
    /// The synthetic function that initializes the fields of a new instance.
    pub initializer_index: u32,
}

/// A global variable or a static field.
#[derive(Clone, Debug)]
pub struct GlobalVariable {
    pub name: String,
    pub numeric_type: NumericType,
    pub initial_value: Value,
    /// Whether the file declares or assigns the variable.
    pub is_declared: bool,
}

/// A range of instructions that the VM can abandon as a unit after an error.
#[derive(Clone, Debug)]
pub struct RecoveryRegion {
    pub op_range: Range<u32>,
    pub kind: RecoveryRegionKind,
    pub parent_index: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecoveryRegionKind {
    Statement,
    /// A condition, which leaves one value on the stack.
    Condition,
    /// A `try` block, with the first instruction and the filter of its handler if it has one.
    Try(Option<(u32, ExceptionFilter)>),
}

/// How the program uses its names. It determines which variables to synthesize for a function that
/// is submitted without its setup code.
#[derive(Clone, Debug, Default)]
pub struct NameUsage {
    /// The names that are used as two-dimensional arrays.
    pub grid_names: BTreeSet<String>,
    /// The names that are incremented.
    pub counter_names: BTreeSet<String>,
    /// The names that are unpacked or indexed as pairs.
    pub pair_names: BTreeSet<String>,
}

/// The source location of an instruction, and its innermost recovery region.
#[derive(Clone, Copy, Debug)]
pub struct InstructionOrigin {
    pub span: Span,
    pub region_index: Option<usize>,
}

/// A full expression, which is not part of another one, and its instructions.
#[derive(Clone, Debug)]
pub struct ExpressionSite {
    pub expression: Expression,
    pub op_range: Range<u32>,
    pub function_index: u32,
    /// The number of the function's slots that are in use before the expression.
    pub used_slot_count: u32,
}

/// A compiled program.
#[derive(Clone, Debug, Default)]
pub struct Bytecode {
    pub language: Language,
    /// The preprocessed source, which each [`Span`] refers to.
    pub text: Rc<str>,
    pub ops: Vec<Op>,
    /// The origin of each instruction. It is separate from `ops` to keep the hot data compact.
    pub origins: Vec<InstructionOrigin>,
    pub regions: Vec<RecoveryRegion>,
    pub expression_sites: Vec<ExpressionSite>,
    pub constants: Vec<Value>,
    pub functions: Vec<CompiledFunction>,
    /// The indices of the functions with each name, excluding nested functions.
    pub functions_by_name: BTreeMap<Symbol, Vec<u32>>,
    pub classes: Vec<ClassLayout>,
    pub globals: Vec<GlobalVariable>,
    pub global_indices: BTreeMap<String, u32>,
    pub symbols: Vec<Rc<str>>,
    pub symbols_by_name: BTreeMap<Rc<str>, Symbol>,
    pub imported_names: BTreeSet<String>,
    pub name_usage: NameUsage,
    /// The synthetic function that runs the top-level statements of the file.
    pub top_level_index: u32,
}

impl Bytecode {
    /// Returns whether the value of `site` is tested by a conditional jump.
    pub fn is_condition(&self, site: &ExpressionSite) -> bool {
        matches!(self.ops.get(site.op_range.end as usize), Some(Op::JumpIfFalse { .. }))
    }

    /// Returns the text of `symbol`.
    pub fn resolve_symbol(&self, symbol: Symbol) -> &str {
        &self.symbols[symbol as usize]
    }

    /// Returns the symbol for `name`, or `None` if it has not been interned.
    pub fn find_symbol(&self, name: &str) -> Option<Symbol> {
        self.symbols_by_name.get(name).copied()
    }

    /// Returns the source span of the instruction at `op_index`.
    pub fn op_span(&self, op_index: u32) -> Span {
        self.origins[op_index as usize].span
    }

    /// Returns the 1-based source line of the instruction at `op_index`.
    #[inline]
    pub fn op_line(&self, op_index: u32) -> usize {
        self.op_span(op_index).line
    }

    /// Returns the recovery regions that contain `op_index`, innermost first.
    pub fn iter_enclosing_regions(&self, op_index: u32) -> impl Iterator<Item = &RecoveryRegion> {
        let get_region = |index: Option<usize>| index.map(|index| &self.regions[index]);
        let innermost_region = get_region(self.origins[op_index as usize].region_index);
        std::iter::successors(innermost_region, move |region| get_region(region.parent_index))
    }

    /// Returns the source text of the instruction at `op_index`, on one line.
    pub fn format_source_snippet(&self, op_index: u32) -> String {
        let span = self.op_span(op_index);
        let text = self.text.get(span.start..span.end).unwrap_or_default();
        let words: Vec<&str> = text.split_whitespace().take(MAX_SNIPPET_WORDS).collect();
        words.join(" ")
    }

    /// Returns the source text to show for a crash at `op_index`.
    ///
    /// The read in `a += 1` has an empty span, so its snippet is the first word at that offset.
    pub fn format_error_snippet(&self, op_index: u32) -> String {
        let snippet = self.format_source_snippet(op_index);
        if !snippet.is_empty() {
            return snippet;
        }
        let remaining_text = self.text.get(self.op_span(op_index).start..).unwrap_or_default();
        frontend::split_words(remaining_text).next().unwrap_or_default().to_owned()
    }

    /// Returns the index of the last class that is called `name`.
    pub fn find_class(&self, name: &str) -> Option<usize> {
        self.classes.iter().rposition(|class| class.name == name)
    }

    /// Returns `class_index` and then the indices of its base classes. `None` yields nothing.
    pub fn iter_class_hierarchy(&self, class_index: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(class_index, |&index| self.classes[index].base_index)
            .take(MAX_INHERITANCE_DEPTH)
    }

    /// Returns the indices of the functions and methods that are called `name`.
    pub fn find_functions(&self, name: Symbol) -> &[u32] {
        self.functions_by_name.get(&name).map_or(&[], Vec::as_slice)
    }

    /// Returns the indices of the functions called `name` in the class `class_index` and its bases,
    /// or of the free functions if it is `None`. In each class, the last definition comes first.
    pub fn iter_overloads(
        &self,
        class_index: Option<usize>,
        name: Symbol,
    ) -> impl Iterator<Item = u32> {
        let class_scopes = self.iter_class_hierarchy(class_index).map(Some);
        let global_scope = if class_index.is_none() { Some(None) } else { None };
        class_scopes.chain(global_scope).flat_map(move |scope| {
            let function_indices = self.find_functions(name).iter().rev().copied();
            function_indices
                .filter(move |&index| self.functions[index as usize].class_index == scope)
        })
    }

    /// Returns the index of the global that holds the static field `name` of the class
    /// `class_index` or of one of its bases.
    pub fn find_static_field(&self, class_index: Option<usize>, name: &str) -> Option<u32> {
        self.iter_class_hierarchy(class_index).find_map(|index| {
            let qualified_name = format!("{}.{name}", self.classes[index].name);
            self.global_indices.get(&qualified_name).copied()
        })
    }
}

impl CompiledFunction {
    pub fn parameters(&self) -> &[VariableDeclaration] {
        &self.definition.parameters
    }

    /// Returns whether a call may pass `argument_count` arguments, including any receiver.
    pub fn accepts_argument_count(&self, argument_count: usize) -> bool {
        let parameters = self.parameters();
        let is_variadic =
            |parameter: &VariableDeclaration| parameter.binding_mode == BindingMode::Variadic;
        let required_count = parameters
            .iter()
            .filter(|parameter| parameter.initializer.is_none() && !is_variadic(parameter))
            .count();
        argument_count >= required_count
            && (argument_count <= parameters.len() || parameters.iter().any(is_variadic))
    }
}
