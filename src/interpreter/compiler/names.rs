//! Resolves a name to a local, a field, a global or a class.

use super::scopes::ResolvedLocal;
use super::state::Compiler;
use crate::interpreter::ast::{Expression, ExpressionKind, NumericType, Span};
use crate::interpreter::bytecode::{GlobalVariable, Op};
use crate::interpreter::value::{Symbol, Value};
use crate::interpreter::{Language, builtin};

/// Python's built-in names that programs use as values.
const PYTHON_BUILTIN_NAMES: [&str; 6] = ["str", "object", "input", "print", "chr", "__file__"];

/// An assignable location whose operands are on the stack.
#[derive(Clone, Copy)]
pub(super) enum LValue {
    Local(ResolvedLocal),
    /// The global at this index.
    Global(u32),
    /// An element. The operands are the container and the index.
    Item,
    /// A field. The operand is the object.
    Field(Symbol),
}

impl LValue {
    pub fn operand_count(self) -> u8 {
        match self {
            Self::Local(_) | Self::Global(_) => 0,
            Self::Field(_) => 1,
            Self::Item => 2,
        }
    }
}

/// Returns the name of the global that stores `name`: `Class.name` for a static field.
pub(super) fn qualify_name(class_name: Option<&str>, name: &str) -> String {
    match class_name {
        Some(class_name) => format!("{class_name}.{name}"),
        None => name.to_owned(),
    }
}

impl Compiler<'_> {
    /// Returns the index of the global `name`, adding it if it is new. For an existing global,
    /// `initial_value` replaces the previous one unless it is unset.
    pub(super) fn add_global(
        &mut self,
        name: &str,
        numeric_type: NumericType,
        initial_value: Value,
    ) -> u32 {
        if let Some(&global_index) = self.bytecode.global_indices.get(name) {
            if initial_value != Value::Unset {
                self.bytecode.globals[global_index as usize].initial_value = initial_value;
            }
            return global_index;
        }
        let global_index = self.bytecode.globals.len() as u32;
        self.bytecode.global_indices.insert(name.to_owned(), global_index);
        self.bytecode.globals.push(GlobalVariable {
            name: name.to_owned(),
            numeric_type,
            initial_value,
            is_declared: true,
        });
        global_index
    }

    /// Adds a global for the undeclared `name`, first used at `span`, and returns its index.
    ///
    /// Its value is unknown, since any header may declare it. In Python it is unset instead, so that
    /// reading it fails, unless it is imported or predefined.
    fn add_undeclared_global(&mut self, name: &str, span: Span) -> u32 {
        let initial_value =
            if self.is_language(Language::Python) && !self.is_imported_or_predefined(name) {
                Value::Unset
            } else {
                // These serial numbers count down, to differ from those that the VM assigns.
                let serial = u32::MAX - self.bytecode.globals.len() as u32;
                Value::Unknown { serial, line: span.line as u32 }
            };
        let global_index = self.add_global(name, NumericType::Any, initial_value);
        self.bytecode.globals[global_index as usize].is_declared = false;
        global_index
    }

    /// Returns whether an import, a builtin or a class may define the Python `name`.
    fn is_imported_or_predefined(&self, name: &str) -> bool {
        self.bytecode.imported_names.contains(name)
            || self.bytecode.imported_names.contains("*")
            || PYTHON_BUILTIN_NAMES.contains(&name)
            || builtin::find_builtin(None, name).is_some()
            || self.bytecode.find_class(name).is_some()
    }

    /// Returns whether the class at `class_index` itself declares the instance field `name`.
    fn has_field(&self, class_index: usize, name: &str) -> bool {
        let Some(symbol) = self.bytecode.find_symbol(name) else { return false };
        let fields = &self.bytecode.classes[class_index].fields;
        fields.iter().any(|&(field_name, _)| field_name == symbol)
    }

    /// Pushes the receiver for an unqualified member of the class at `class_index`: `this` if the
    /// current class has that member, and otherwise the latest instance of that class.
    pub(super) fn emit_implicit_receiver(&mut self, class_index: usize, span: Span) {
        if let Some(this) = self.resolve_local("this")
            && self
                .bytecode
                .iter_class_hierarchy(self.current_class)
                .any(|ancestor_index| ancestor_index == class_index)
        {
            self.emit_op(Op::LoadLocal(this.slot), span);
        } else {
            self.emit_op(Op::LoadLatestInstance(class_index as u32), span);
        }
    }

    /// Returns the indices of the classes that are searched for an unqualified member, in order.
    /// Java searches all classes last, since any of them may enclose the current one.
    pub(super) fn list_visible_classes(&self) -> Vec<usize> {
        let hierarchy = self.bytecode.iter_class_hierarchy(self.current_class);
        match self.bytecode.language {
            Language::Python => Vec::new(),
            Language::C => hierarchy.collect(),
            Language::Java => hierarchy.chain(0..self.bytecode.classes.len()).collect(),
        }
    }

    /// Returns whether `name` is a declared global, field or local that is in scope.
    pub(super) fn is_variable(&mut self, name: &str) -> bool {
        if let Some(&global_index) = self.bytecode.global_indices.get(name)
            && self.bytecode.globals[global_index as usize].is_declared
        {
            return true;
        }
        let is_member = self.list_visible_classes().into_iter().any(|class_index| {
            self.has_field(class_index, name)
                || self.bytecode.find_static_field(Some(class_index), name).is_some()
        });
        is_member || self.resolve_local(name).is_some()
    }

    /// Resolves `name` to a local, a field or a global, in that order. For an instance field, it
    /// pushes the receiver.
    pub(super) fn resolve_variable(&mut self, name: &str, span: Span) -> LValue {
        if let Some(local) = self.resolve_local(name) {
            return LValue::Local(local);
        }
        // In Python, only the initializers in a class body access its members unqualified.
        let class_indices =
            if self.is_language(Language::Python) && self.current_builder().function.is_synthetic {
                Vec::from_iter(self.current_class)
            } else {
                self.list_visible_classes()
            };
        for class_index in class_indices {
            if let Some(global_index) = self.bytecode.find_static_field(Some(class_index), name) {
                return LValue::Global(global_index);
            }
            if self.has_field(class_index, name) {
                self.emit_implicit_receiver(class_index, span);
                return LValue::Field(self.intern_symbol(name));
            }
        }
        let global_name = name.trim_start_matches("::");
        match self.bytecode.global_indices.get(global_name) {
            Some(&global_index) => LValue::Global(global_index),
            None => LValue::Global(self.add_undeclared_global(global_name, span)),
        }
    }

    /// Returns the global index of the static field `name` of the class at `class_index`, adding the
    /// field if it is not declared.
    pub(super) fn resolve_static_field(&mut self, class_index: usize, name: &str) -> u32 {
        if let Some(global_index) = self.bytecode.find_static_field(Some(class_index), name) {
            return global_index;
        }
        let global_name = qualify_name(Some(&self.bytecode.classes[class_index].name), name);
        self.add_global(&global_name, NumericType::Any, Value::Unset)
    }

    /// Returns the index of the class that `expression` names, unless a variable shadows it.
    pub(super) fn resolve_class(&mut self, expression: &Expression) -> Option<usize> {
        let ExpressionKind::Identifier(name) = &expression.kind else { return None };
        let class_index = self.bytecode.find_class(name)?;
        if self.is_variable(name) { None } else { Some(class_index) }
    }
}
