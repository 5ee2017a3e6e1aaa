//! Resolves the callee of a call, and compiles its arguments.

use super::state::{Compiler, ReferenceParameter};
use crate::interpreter::Language;
use crate::interpreter::ast::{
    CONSTRUCTOR_NAME, CallArgument, CallArgumentKind, Expression, ExpressionKind, Span, Type,
};
use crate::interpreter::builtin::{self, Builtin};
use crate::interpreter::bytecode::{Arity, Op};
use crate::interpreter::limits::{MAX_ARGUMENTS, MAX_OVERLOADS};
use crate::interpreter::value::Value;

/// The library of a method that a class of the file may inherit from a library class.
const UNNAMED_LIBRARY: &str = "";

impl Compiler<'_> {
    pub(super) fn compile_call(
        &mut self,
        callee: &Expression,
        arguments: &[CallArgument],
        span: Span,
    ) {
        if arguments.len() > MAX_ARGUMENTS {
            self.emit_op(Op::Unsupported, span);
            return;
        }
        match &callee.kind {
            ExpressionKind::Identifier(name) => {
                self.compile_named_call(callee, name.trim_start_matches("::"), arguments, span)
            }
            ExpressionKind::Field(receiver, name) => {
                self.compile_member_call(receiver, name, arguments, span)
            }
            _ => self.compile_indirect_call(callee, arguments, span),
        }
    }

    /// Compiles a call of `callee`, the identifier `name`. It resolves to a local, a method, a free
    /// function, a class, another variable or a library function, in that order.
    fn compile_named_call(
        &mut self,
        callee: &Expression,
        name: &str,
        arguments: &[CallArgument],
        span: Span,
    ) {
        let symbol = self.intern_symbol(name);
        // In Java a variable never shadows a method.
        let is_java = self.is_language(Language::Java);
        if !is_java && self.resolve_local(name).is_some() {
            self.compile_indirect_call(callee, arguments, span);
            return;
        }
        // `None` is the scope of the free functions.
        for class_index in self.list_visible_classes().into_iter().map(Some).chain([None]) {
            if self.bytecode.iter_overloads(class_index, symbol).next().is_some() {
                self.compile_direct_call(class_index, name, arguments, None, span);
                return;
            }
        }
        if let Some(class_index) = self.bytecode.find_class(name) {
            self.compile_constructor_call(class_index, arguments, span);
        } else if is_java && name == "super" {
            self.compile_super_call(CONSTRUCTOR_NAME, arguments, span);
        } else if !is_java && self.is_variable(name) {
            self.compile_indirect_call(callee, arguments, span);
        } else {
            self.compile_library_call(None, name, arguments, span);
        }
    }

    /// Compiles `receiver.name(arguments)`, where `receiver` is `super`, a class, a library or an
    /// object.
    fn compile_member_call(
        &mut self,
        receiver: &Expression,
        name: &str,
        arguments: &[CallArgument],
        span: Span,
    ) {
        if is_super_receiver(receiver) {
            self.compile_super_call(name, arguments, span);
        } else if let Some(class_index) = self.resolve_class(receiver) {
            self.compile_direct_call(Some(class_index), name, arguments, None, span);
        } else if let Some(library_name) = self.resolve_library(receiver) {
            self.compile_library_call(Some(library_name), name, arguments, span);
        } else {
            self.compile_expression(receiver);
            let symbol = self.intern_symbol(name);
            let arity = self.compile_arguments(name, arguments, 1);
            self.emit_op(Op::CallMethod(symbol, arity), span);
        }
    }

    /// Returns the last name of `receiver` if it is a path such as `np.random` whose root is neither
    /// a variable nor a class of the file.
    fn resolve_library<'ast>(&mut self, receiver: &'ast Expression) -> Option<&'ast str> {
        let root_name = receiver.find_root_variable()?;
        if self.is_variable(root_name) || self.bytecode.find_class(root_name).is_some() {
            return None;
        }
        match &receiver.kind {
            ExpressionKind::Identifier(name) | ExpressionKind::Field(_, name) => Some(name),
            _ => None,
        }
    }

    /// Calls the function value that `callee` evaluates to.
    fn compile_indirect_call(
        &mut self,
        callee: &Expression,
        arguments: &[CallArgument],
        span: Span,
    ) {
        self.compile_expression(callee);
        let name = callee.find_last_name().unwrap_or_default();
        let arity = self.compile_arguments(name, arguments, 1);
        self.emit_op(Op::CallValue(arity), span);
    }

    /// Calls the method `name` of the base class on the current receiver. The result is unknown
    /// outside a method, or if the base class is not in the file.
    fn compile_super_call(&mut self, name: &str, arguments: &[CallArgument], span: Span) {
        if let Some(base_index) = self.find_base_class()
            && self.current_builder().function.definition.is_method
        {
            self.compile_direct_call(
                Some(base_index),
                name,
                arguments,
                Some(Op::LoadLocal(0)),
                span,
            );
        } else {
            self.compile_opaque_expression(&[], span);
        }
    }

    /// Calls the function `name` of the class at `class_index`, or the free function if that is
    /// `None`. `receiver_op` pushes the receiver of a method. Without it, the receiver is implicit.
    ///
    /// If several overloads accept the argument count, the VM selects one at run time.
    pub(super) fn compile_direct_call(
        &mut self,
        class_index: Option<usize>,
        name: &str,
        arguments: &[CallArgument],
        receiver_op: Option<Op>,
        span: Span,
    ) {
        let symbol = self.intern_symbol(name);
        // Python has no overloading: the last definition replaces the others.
        let max_overload_count = if self.is_language(Language::Python) { 1 } else { MAX_OVERLOADS };
        let overloads: Vec<u32> =
            self.bytecode.iter_overloads(class_index, symbol).take(max_overload_count).collect();
        let mut viable_overloads = overloads.clone();
        viable_overloads.retain(|&function_index| {
            let argument_count =
                arguments.len() + self.count_implicit_arguments(function_index, receiver_op);
            self.bytecode.functions[function_index as usize].accepts_argument_count(argument_count)
        });
        let Some(&function_index) = viable_overloads.first().or(overloads.first()) else {
            self.compile_library_call(Some(UNNAMED_LIBRARY), name, arguments, span);
            return;
        };
        let implicit_count = self.count_implicit_arguments(function_index, receiver_op);
        if implicit_count > 0 {
            if let Some(receiver_op) = receiver_op {
                self.emit_op(receiver_op, span);
            } else {
                let declaring_class = self.bytecode.functions[function_index as usize].class_index;
                self.emit_implicit_receiver(declaring_class.unwrap_or(0), span);
            }
        }
        let arity = self.compile_arguments(name, arguments, implicit_count);
        let op = if viable_overloads.len() > 1 {
            Op::CallNamed(class_index.map(|index| index as u16), symbol as u16, arity)
        } else {
            Op::CallFunction(function_index, arity)
        };
        self.emit_op(op, span);
    }

    /// Returns 1 if a direct call of the function at `function_index` must push a receiver before
    /// its arguments, and otherwise 0. Python's `Class.method(self)` passes it as an argument.
    fn count_implicit_arguments(&self, function_index: u32, receiver_op: Option<Op>) -> usize {
        let is_method = self.bytecode.functions[function_index as usize].definition.is_method;
        usize::from(is_method && (receiver_op.is_some() || !self.is_language(Language::Python)))
    }

    /// Calls `name`, which the file does not define, as a builtin or as a foreign function.
    /// `library_name` is the qualifier before the dot.
    fn compile_library_call(
        &mut self,
        library_name: Option<&str>,
        name: &str,
        arguments: &[CallArgument],
        span: Span,
    ) {
        if library_name.is_none() && self.try_compile_malloc(name, &Type::Any, arguments, span) {
            return;
        }
        let resolved_builtin = builtin::find_builtin(library_name, name);
        if resolved_builtin == Some(Builtin::Swap)
            && let [left_argument, right_argument] = arguments
        {
            self.compile_reference(&left_argument.value);
            self.compile_reference(&right_argument.value);
            self.emit_builtin_call(Builtin::Swap, arguments.len(), span);
            return;
        }
        let arity = self.compile_arguments(name, arguments, 0);
        if let Some(resolved_builtin) = resolved_builtin {
            self.emit_op(Op::CallBuiltin(resolved_builtin, arity), span);
            return;
        }
        // An unqualified Java getter or setter may be inherited from a library class.
        let is_accessor = self.is_language(Language::Java)
            && (name.starts_with("set") || name.starts_with("get"));
        let library_name = match library_name {
            None if is_accessor => Some(UNNAMED_LIBRARY),
            _ => library_name,
        };
        self.emit_op(
            Op::CallForeign(builtin::classify_foreign_call(library_name, name), arity),
            span,
        );
    }

    /// Pushes the `arguments` of a call of `function_name`. The returned arity includes the
    /// `pushed_count` values, a receiver or a callee, that are already on the stack.
    fn compile_arguments(
        &mut self,
        function_name: &str,
        arguments: &[CallArgument],
        pushed_count: usize,
    ) -> Arity {
        // A keyword or spread argument is preceded by a marker value.
        let mut marker_count = 0;
        for (argument_index, CallArgument { kind, value }) in arguments.iter().enumerate() {
            let marker = match kind {
                CallArgumentKind::Positional => None,
                CallArgumentKind::Spread => Some(Value::Spread),
                CallArgumentKind::Keyword(name) => Some(Value::Keyword(self.intern_symbol(name))),
            };
            if let Some(marker) = marker {
                self.emit_constant(marker, value.span);
                marker_count += 1;
            }
            let parameter =
                ReferenceParameter { function_name: function_name.to_owned(), argument_index };
            if self.reference_parameters.contains(&parameter) {
                self.compile_reference(value);
            } else {
                self.compile_expression(value);
            }
        }
        let value_count = pushed_count + arguments.len() + marker_count;
        Arity { argument_count: value_count as u8, is_positional: marker_count == 0 }
    }
}

/// Returns whether `receiver` is Java's `super` or Python's `super()`.
fn is_super_receiver(receiver: &Expression) -> bool {
    match &receiver.kind {
        ExpressionKind::Call(callee, _) => callee.is_identifier("super"),
        _ => receiver.is_identifier("super"),
    }
}
