//! The state of the compiler.

use std::collections::BTreeSet;

use crate::interpreter::Language;
use crate::interpreter::ast::{BindingMode, Function};
use crate::interpreter::bytecode::{Bytecode, CompiledFunction};
use crate::interpreter::error::LoadError;
use crate::interpreter::error::SourceLimit;

#[derive(Default)]
pub(super) struct Compiler<'a> {
    pub bytecode: Bytecode,
    /// The functions being compiled, innermost last.
    pub function_builders: Vec<FunctionBuilder>,
    /// An index into [`Bytecode::classes`].
    pub current_class: Option<usize>,
    /// The innermost recovery region, as an index into [`Bytecode::regions`].
    pub current_region: Option<usize>,
    /// The sorted byte offsets of the calls that can reach the recursive function.
    pub recursion_offsets: &'a [usize],
    pub reference_parameters: BTreeSet<ReferenceParameter>,
    /// Whether `sizeof` counts elements rather than bytes, as it does in an argument of `malloc`.
    pub is_sizeof_in_elements: bool,
    /// Whether the next expression is added to [`Bytecode::expression_sites`].
    pub is_recording_sites: bool,
}

/// A parameter that is passed by non-`const` reference. Calls are matched to it by name alone.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ReferenceParameter {
    pub function_name: String,
    /// From 0, without the receiver.
    pub argument_index: usize,
}

/// A function whose code is being emitted.
#[derive(Default)]
pub(super) struct FunctionBuilder {
    pub function_index: u32,
    pub function: CompiledFunction,
    /// The variables in scope, as indices into [`CompiledFunction::variables`].
    pub visible_variables: Vec<usize>,
    /// The enclosing loops and `switch` statements, innermost last.
    pub break_scopes: Vec<BreakScope>,
}

/// A loop or a `switch`, with the instruction indices of its unpatched jumps.
#[derive(Default)]
pub(super) struct BreakScope {
    pub label: Option<String>,
    pub is_loop: bool,
    pub break_jumps: Vec<u32>,
    pub continue_jumps: Vec<u32>,
}

impl Compiler<'_> {
    /// Creates a compiler that appends to the complete program `bytecode`, in the scope of the class
    /// at `class_index`.
    pub(super) fn from_compiled(bytecode: Bytecode, class_index: Option<usize>) -> Self {
        let definitions = bytecode.functions.iter().map(|function| &*function.definition);
        let reference_parameters = collect_reference_parameters(definitions);
        Self { bytecode, current_class: class_index, reference_parameters, ..Self::default() }
    }

    /// Returns the bytecode. Fails if it has too many locals, instructions or symbols.
    pub(super) fn into_bytecode(self) -> Result<Bytecode, LoadError> {
        let bytecode = self.bytecode;
        for function in &bytecode.functions {
            SourceLimit::Locals.check_value(function.slot_count as usize)?;
        }
        SourceLimit::Instructions.check_value(bytecode.ops.len())?;
        SourceLimit::Symbols.check_value(bytecode.symbols.len())?;
        Ok(bytecode)
    }

    pub(super) fn current_builder(&mut self) -> &mut FunctionBuilder {
        self.function_builders.last_mut().expect("instructions are emitted inside a function")
    }

    /// Returns the index of the base class of the current class.
    pub(super) fn find_base_class(&self) -> Option<usize> {
        self.bytecode.classes[self.current_class?].base_index
    }

    pub(super) fn is_language(&self, language: Language) -> bool {
        self.bytecode.language == language
    }
}

/// Returns the reference parameters of all `functions`.
pub(super) fn collect_reference_parameters<'a>(
    functions: impl Iterator<Item = &'a Function>,
) -> BTreeSet<ReferenceParameter> {
    let mut reference_parameters = BTreeSet::new();
    for function in functions {
        let explicit_parameters = function.parameters.iter().skip(usize::from(function.is_method));
        for (argument_index, parameter) in explicit_parameters.enumerate() {
            if parameter.binding_mode == BindingMode::Reference {
                let function_name = function.name.clone();
                reference_parameters.insert(ReferenceParameter { function_name, argument_index });
            }
        }
    }
    reference_parameters
}
