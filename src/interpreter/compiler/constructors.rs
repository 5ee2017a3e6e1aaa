//! Compiles the creation of class instances: field initializers and constructor calls.

use super::initializers::DefaultInitialization;
use super::names::LValue;
use super::state::Compiler;
use crate::interpreter::Language;
use crate::interpreter::ast::{
    CONSTRUCTOR_NAME, CallArgument, CallArgumentKind, Class, ExpressionKind, Function, NumericType,
    Span, Statement, StatementKind, VariableDeclaration,
};
use crate::interpreter::bytecode::{Arity, Op, RecoveryRegionKind};
use crate::interpreter::limits::MAX_ARGUMENTS;

impl Compiler<'_> {
    /// Compiles the synthetic function that takes a new instance of `class`, which is at
    /// `class_index`, initializes its inherited and declared fields, and returns it.
    pub(super) fn compile_field_initializer(&mut self, class_index: usize, class: &Class) {
        self.current_class = Some(class_index);
        let initializer_index = self.bytecode.classes[class_index].initializer_index;
        let parameters = vec![VariableDeclaration::default()];
        self.build_synthetic_function(initializer_index, parameters, |compiler| {
            let this_slot = compiler.declare_local("this", NumericType::Any);
            if let Some(base_index) = compiler.find_base_class() {
                let base_initializer = compiler.bytecode.classes[base_index].initializer_index;
                compiler.emit_base_call(base_initializer, Span::default());
            }
            for field in &class.fields {
                let field_name = compiler.intern_symbol(&field.name);
                compiler.with_region(RecoveryRegionKind::Statement, |compiler| {
                    compiler.emit_op(Op::LoadLocal(this_slot), field.span);
                    compiler.compile_initializer(field, DefaultInitialization::Zeroed);
                    compiler.emit_ops([Op::StoreField(field_name), Op::Pop], field.span);
                });
            }
            compiler.emit_op(Op::LoadLocal(this_slot), Span::default());
        });
    }

    /// Calls the default constructor of the base class, if `function` is a C++ or Java constructor
    /// that calls no other constructor.
    pub(super) fn emit_implicit_super_call(&mut self, function: &Function) {
        if function.name != CONSTRUCTOR_NAME
            || self.is_language(Language::Python)
            || has_explicit_constructor_call(function)
        {
            return;
        }
        let Some(base_index) = self.find_base_class() else { return };
        let constructor_name = self.intern_symbol(CONSTRUCTOR_NAME);
        let default_constructor = self
            .bytecode
            .iter_overloads(Some(base_index), constructor_name)
            .find(|&function_index| {
                self.bytecode.functions[function_index as usize].accepts_argument_count(1)
            });
        if let Some(function_index) = default_constructor {
            self.emit_base_call(function_index, function.span);
        }
    }

    /// Calls the function at `function_index` with only `this`, which is in slot 0, and discards its
    /// result.
    fn emit_base_call(&mut self, function_index: u32, span: Span) {
        let call = Op::CallFunction(function_index, Arity::from_positional_count(1));
        self.emit_ops([Op::LoadLocal(0), call, Op::Pop], span);
    }

    /// Pushes a new instance of the class at `class_index`, constructed from `arguments`.
    pub(super) fn compile_constructor_call(
        &mut self,
        class_index: usize,
        arguments: &[CallArgument],
        span: Span,
    ) {
        let has_constructor = self.has_viable_constructor(class_index, arguments.len());
        if !has_constructor
            && let [argument] = arguments
            && self.is_copy_construction(class_index, argument)
        {
            self.compile_expression(&argument.value);
            return;
        }
        let initializer_index = self.bytecode.classes[class_index].initializer_index;
        self.emit_op(Op::NewInstance(class_index as u32), span);
        self.emit_op(Op::CallFunction(initializer_index, Arity::from_positional_count(1)), span);
        if has_constructor && arguments.len() <= MAX_ARGUMENTS {
            let receiver_op = Some(Op::Duplicate(0));
            self.compile_direct_call(
                Some(class_index),
                CONSTRUCTOR_NAME,
                arguments,
                receiver_op,
                span,
            );
            self.emit_op(Op::Pop, span);
        } else {
            self.compile_aggregate_initialization(class_index, arguments, span);
        }
    }

    /// Returns whether the class at `class_index` has a constructor for `argument_count` arguments.
    /// In Python any constructor qualifies, and a mismatch is a runtime error.
    fn has_viable_constructor(&mut self, class_index: usize, argument_count: usize) -> bool {
        let constructor_name = self.intern_symbol(CONSTRUCTOR_NAME);
        self.bytecode.iter_overloads(Some(class_index), constructor_name).any(|function_index| {
            let constructor = &self.bytecode.functions[function_index as usize];
            self.is_language(Language::Python)
                || constructor.accepts_argument_count(argument_count + 1)
        })
    }

    /// Returns whether the sole `argument` is treated as another instance of the C++ class at
    /// `class_index`, rather than as the value of its first field.
    fn is_copy_construction(&self, class_index: usize, argument: &CallArgument) -> bool {
        self.is_language(Language::C)
            && self.bytecode.classes[class_index].fields.len() > 1
            && argument.kind == CallArgumentKind::Positional
            && !matches!(argument.value.kind, ExpressionKind::Int(_))
    }

    /// Assigns `arguments` to the fields of the instance on top of the stack, by position or by name,
    /// as for a struct, a record or a data class.
    fn compile_aggregate_initialization(
        &mut self,
        class_index: usize,
        arguments: &[CallArgument],
        span: Span,
    ) {
        for (argument_index, CallArgument { kind, value }) in arguments.iter().enumerate() {
            let field_name = match kind {
                CallArgumentKind::Keyword(name) => Some(self.intern_symbol(name)),
                CallArgumentKind::Positional => {
                    let fields = &self.bytecode.classes[class_index].fields;
                    fields.get(argument_index).map(|&(field_name, _)| field_name)
                }
                CallArgumentKind::Spread => None,
            };
            if let Some(field_name) = field_name {
                self.emit_op(Op::Duplicate(0), span);
                self.compile_expression(value);
                self.emit_store(LValue::Field(field_name), span.shrink_to_start());
            } else {
                self.emit_op(Op::Unsupported, span);
            }
            self.emit_op(Op::Pop, span);
        }
    }
}

/// Returns whether `constructor` calls another constructor, in its C++ member initializer list or in
/// the first statement of its block.
fn has_explicit_constructor_call(constructor: &Function) -> bool {
    constructor.body.iter().any(|statement| match &statement.kind {
        StatementKind::Block(statements) => statements.first().is_some_and(is_constructor_call),
        _ => is_constructor_call(statement),
    })
}

/// Returns whether `statement` is a lowered `super(...)`, `this(...)` or base class initializer.
fn is_constructor_call(statement: &Statement) -> bool {
    if let StatementKind::Expression(expression) = &statement.kind
        && let ExpressionKind::Call(callee, _) = &expression.kind
        && let ExpressionKind::Identifier(name) | ExpressionKind::Field(_, name) = &callee.kind
    {
        return name == "super" || name == CONSTRUCTOR_NAME;
    }
    false
}
