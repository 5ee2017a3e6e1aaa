//! Compiles a whole file.

use super::initializers::DefaultInitialization;
use super::names::qualify_name;
use super::state::{Compiler, collect_reference_parameters};
use crate::interpreter::Language;
use crate::interpreter::ast::{
    NumericType, Span, Statement, StatementKind, TopLevelStatement, TranslationUnit,
    VariableDeclaration,
};
use crate::interpreter::bytecode::{
    Bytecode, ClassLayout, CompiledFunction, Op, RecoveryRegionKind,
};
use crate::interpreter::error::LoadError;
use crate::interpreter::error::SourceLimit;
use crate::interpreter::frontend::ParsedFile;
use crate::interpreter::limits::MAX_LOCALS;
use crate::interpreter::value::Value;

/// Whether the compiler fills [`Bytecode::expression_sites`], which only the repair search needs.
#[derive(Clone, Copy, PartialEq)]
pub enum SiteRecording {
    Enabled,
    Disabled,
}

/// Compiles `parsed`. Fails only if the program exceeds a size limit.
///
/// `recursion_offsets` are the sorted byte offsets of the calls that can reach the recursive
/// function.
pub fn compile_program(
    parsed: &ParsedFile,
    language: Language,
    recursion_offsets: &[usize],
    site_recording: SiteRecording,
) -> Result<Bytecode, LoadError> {
    let unit = &parsed.unit;
    SourceLimit::Classes.check_value(unit.classes.len())?;
    SourceLimit::Functions.check_value(unit.function_bodies.len())?;
    let bytecode = Bytecode {
        language,
        text: parsed.text.as_str().into(),
        imported_names: unit.imported_names.clone(),
        ..Bytecode::default()
    };
    let definitions = unit.function_bodies.iter().map(|(function, _)| &**function);
    let mut compiler = Compiler {
        bytecode,
        recursion_offsets,
        reference_parameters: collect_reference_parameters(definitions),
        is_recording_sites: site_recording == SiteRecording::Enabled,
        ..Compiler::default()
    };

    // Code may refer to any item of the file, so all of them are declared first.
    compiler.declare_class_names(unit);
    compiler.declare_functions(unit);
    compiler.define_class_layouts(unit);
    compiler.declare_globals(unit);

    for (function_index, function) in unit.functions.iter().enumerate() {
        compiler.current_class = compiler.bytecode.functions[function_index].class_index;
        compiler.compile_function(function_index as u32, function);
    }
    for (class_index, class) in unit.classes.iter().enumerate() {
        compiler.compile_field_initializer(class_index, class);
    }
    compiler.compile_top_level_function(&unit.top_level_statements);
    compiler.into_bytecode()
}

impl Compiler<'_> {
    fn declare_class_names(&mut self, unit: &TranslationUnit) {
        for class in &unit.classes {
            let layout = ClassLayout { name: class.name.clone(), ..ClassLayout::default() };
            self.bytecode.classes.push(layout);
        }
    }

    /// Adds each function of `unit` without its code. A free function is also a global value.
    fn declare_functions(&mut self, unit: &TranslationUnit) {
        for function in &unit.functions {
            let function_index = self.bytecode.functions.len() as u32;
            let class_index = self.find_optional_class(function.class_name.as_deref());
            let name = self.intern_symbol(&function.name);
            self.bytecode.functions.push(CompiledFunction {
                definition: function.clone(),
                name,
                class_index,
                ..CompiledFunction::default()
            });
            self.bytecode.functions_by_name.entry(name).or_default().push(function_index);
            if class_index.is_none() {
                self.add_global(&function.name, NumericType::Any, Value::Function(function_index));
            }
        }
    }

    /// Sets the base class and the fields of each class of `unit`, and reserves its initializer.
    fn define_class_layouts(&mut self, unit: &TranslationUnit) {
        for (class_index, class) in unit.classes.iter().enumerate() {
            let mut base_index = self.find_optional_class(class.base_name.as_deref());
            if base_index == Some(class_index) {
                base_index = None;
            }
            let mut fields = Vec::new();
            for field in class.fields.iter().take(MAX_LOCALS as usize) {
                fields.push((self.intern_symbol(&field.name), field.declared_type.numeric_type()));
            }
            let initializer_index = self.reserve_function();
            self.bytecode.classes[class_index] =
                ClassLayout { name: class.name.clone(), base_index, fields, initializer_index };
        }
    }

    /// Adds the global variables and the static fields of `unit`.
    fn declare_globals(&mut self, unit: &TranslationUnit) {
        for name in &unit.bound_globals {
            self.add_global(name, NumericType::Any, Value::Unset);
        }
        for TopLevelStatement { class_name, statement } in &unit.top_level_statements {
            let StatementKind::Declaration(declarations) = &statement.kind else { continue };
            for declaration in declarations {
                let name = qualify_name(class_name.as_deref(), &declaration.name);
                self.add_global(&name, declaration.declared_type.numeric_type(), Value::Unset);
            }
        }
    }

    /// Returns the index of the class `class_name`, or `None` if it is absent or not in the file.
    fn find_optional_class(&self, class_name: Option<&str>) -> Option<usize> {
        self.bytecode.find_class(class_name?)
    }

    /// Compiles `statements` into the function at [`Bytecode::top_level_index`].
    fn compile_top_level_function(&mut self, statements: &[TopLevelStatement]) {
        self.bytecode.top_level_index = self.add_synthetic_function(|compiler| {
            for TopLevelStatement { class_name, statement } in statements {
                compiler.current_class = compiler.find_optional_class(class_name.as_deref());
                compiler.compile_top_level_statement(statement);
            }
            compiler.emit_constant(Value::Null, Span::default());
        });
    }

    fn compile_top_level_statement(&mut self, statement: &Statement) {
        match &statement.kind {
            StatementKind::Declaration(declarations) => {
                for declaration in declarations {
                    self.compile_global_initializer(declaration);
                }
            }
            // It is in `TranslationUnit::functions`, so it is already compiled.
            StatementKind::FunctionDefinition(_) => {}
            _ => self.compile_statement(statement),
        }
    }

    /// Stores the initial value of `declaration`, a global or a static field of the current class.
    fn compile_global_initializer(&mut self, declaration: &VariableDeclaration) {
        let class_name =
            self.current_class.map(|class_index| self.bytecode.classes[class_index].name.as_str());
        let global_index =
            self.bytecode.global_indices[&qualify_name(class_name, &declaration.name)];
        self.with_region(RecoveryRegionKind::Statement, |compiler| {
            compiler.compile_initializer(declaration, DefaultInitialization::Zeroed);
            compiler.emit_ops([Op::StoreGlobal(global_index), Op::Pop], declaration.span);
        });
    }
}
