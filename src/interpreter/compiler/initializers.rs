//! Compiles values that depend on a declared type: defaults, initializer lists and constructions.

use super::state::Compiler;
use crate::interpreter::Language;
use crate::interpreter::ast::{
    CallArgument, CallArgumentKind, CollectionKind, Expression, ExpressionKind, Span, Type,
    VariableDeclaration,
};
use crate::interpreter::builtin::Builtin;
use crate::interpreter::bytecode::Op;
use crate::interpreter::limits::MAX_TYPE_DEPTH;
use crate::interpreter::object::ArrayKind;
use crate::interpreter::value::Value;

/// The value of a scalar that has no initializer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DefaultInitialization {
    /// 0 or null, as for a global or a field.
    Zeroed,
    /// Unset, as for a local.
    Uninitialized,
}

impl Compiler<'_> {
    /// Pushes the initial value of `declaration`. `initialization` applies if it has no initializer.
    pub(super) fn compile_initializer(
        &mut self,
        declaration: &VariableDeclaration,
        initialization: DefaultInitialization,
    ) {
        let declared_type = &declaration.declared_type;
        let Some(initializer) = &declaration.initializer else {
            self.emit_default_value(declared_type, initialization, declaration.span);
            return;
        };
        self.compile_with_expected_type(declared_type, initializer);
        // A temporary needs no copy.
        if matches!(
            initializer.kind,
            ExpressionKind::Construct(..) | ExpressionKind::CollectionLiteral(..)
        ) {
            self.emit_narrowing(declared_type.numeric_type(), declaration.span);
        } else {
            self.emit_conversion_or_copy(declared_type.numeric_type(), declaration.span);
        }
    }

    /// Pushes the default value of `value_type`, whose scalars follow `initialization`.
    pub(super) fn emit_default_value(
        &mut self,
        value_type: &Type,
        initialization: DefaultInitialization,
        span: Span,
    ) {
        if exceeds_max_type_depth(value_type) {
            self.emit_op(Op::Unsupported, span);
            return;
        }
        match value_type {
            Type::Array(element_type, Some(length))
            | Type::StdArray(element_type, Some(length)) => {
                self.compile_expression(length);
                self.emit_default_value(element_type, initialization, span);
                self.emit_op(
                    Op::NewArray(get_array_kind(value_type), element_type.numeric_type()),
                    span,
                );
            }
            Type::Vector(_) | Type::Map(_) | Type::Set | Type::Pair | Type::Named(_)
                if self.is_language(Language::C) =>
            {
                self.compile_construction(value_type, &[], span);
            }
            _ if initialization == DefaultInitialization::Uninitialized => {
                self.emit_constant(Value::Unset, span)
            }
            Type::Number(numeric_type) => {
                self.emit_constant(Value::Int(0).convert_to_type(*numeric_type), span)
            }
            _ => self.emit_constant(Value::Null, span),
        }
    }

    /// Pushes the zero-initialized value of `value_type`.
    pub(super) fn emit_zero_value(&mut self, value_type: &Type, span: Span) {
        self.emit_default_value(value_type, DefaultInitialization::Zeroed, span);
    }

    /// Pushes the value of `expression`. `expected_type` determines the meaning of an initializer
    /// list or of a call of `malloc`.
    pub(super) fn compile_with_expected_type(
        &mut self,
        expected_type: &Type,
        expression: &Expression,
    ) {
        if let ExpressionKind::Call(callee, arguments) = &expression.kind
            && let ExpressionKind::Identifier(name) = &callee.kind
            && !self.is_variable(name)
            && self.try_compile_malloc(name, expected_type, arguments, expression.span)
        {
            return;
        }
        let ExpressionKind::CollectionLiteral(CollectionKind::InitializerList, elements) =
            &expression.kind
        else {
            self.compile_expression(expression);
            return;
        };
        let span = expression.span;
        match expected_type {
            // A `std::array` is a struct around an array, so `{{1, 2}}` has redundant outer braces.
            Type::StdArray(..)
                if let [inner_list] = &elements[..]
                    && is_collection_literal(inner_list) =>
            {
                self.compile_with_expected_type(expected_type, inner_list);
            }
            Type::Array(element_type, length) | Type::StdArray(element_type, length) => {
                let array_kind = get_array_kind(expected_type);
                self.compile_array_initializer(
                    array_kind,
                    element_type,
                    length.as_deref(),
                    elements,
                    span,
                );
            }
            Type::Pointer(element_type) if self.is_language(Language::Java) => {
                self.compile_array_initializer(
                    ArrayKind::Array,
                    element_type,
                    None,
                    elements,
                    span,
                );
            }
            Type::Vector(element_type) => {
                self.compile_construction(expected_type, &[], span);
                for element in elements {
                    self.compile_with_expected_type(element_type, element);
                    self.emit_op(Op::AppendToCollection(CollectionKind::List), span);
                }
            }
            Type::Map(_) | Type::Set if !elements.is_empty() => self.emit_op(Op::Unsupported, span),
            Type::Map(_) | Type::Set | Type::Number(_) | Type::Pointer(_) | Type::Named(_) => {
                self.compile_construction(expected_type, elements, span)
            }
            Type::Any | Type::Pair => self.compile_expression(expression),
        }
    }

    /// Pushes an array that starts with `elements` and is otherwise zeroed. Without `length`, it has
    /// one entry for each of `elements`.
    fn compile_array_initializer(
        &mut self,
        array_kind: ArrayKind,
        element_type: &Type,
        length: Option<&Expression>,
        elements: &[Expression],
        span: Span,
    ) {
        if let Some(rows) = group_elided_rows(element_type, elements, span) {
            self.compile_array_initializer(array_kind, element_type, length, &rows, span);
            return;
        }
        self.compile_expression_or(length, Value::Int(elements.len() as i64), span);
        self.emit_zero_value(element_type, span);
        self.emit_op(Op::NewArray(array_kind, element_type.numeric_type()), span);
        for (index, element) in elements.iter().enumerate() {
            let has_elided_braces =
                matches!(element_type, Type::Array(..)) && !is_collection_literal(element);
            // `{0}` for a whole grid stores nothing, since the array is already zeroed.
            if has_elided_braces && matches!(element.kind, ExpressionKind::Int(0)) {
                continue;
            }
            self.emit_ops([Op::Duplicate(0), Op::LoadInt(index as i32)], span);
            if !has_elided_braces {
                self.compile_with_expected_type(element_type, element);
            } else if elements.len() == 1 {
                let row = ExpressionKind::new_initializer_list(elements.to_vec()).with_span(span);
                self.compile_with_expected_type(element_type, &row);
            } else {
                self.emit_op(Op::Unsupported, span);
            }
            self.emit_ops([Op::StoreItem, Op::Pop], span.shrink_to_start());
        }
    }

    /// Pushes a value of `value_type` that is constructed from `arguments`.
    pub(super) fn compile_construction(
        &mut self,
        value_type: &Type,
        arguments: &[Expression],
        span: Span,
    ) {
        match (value_type, arguments) {
            (Type::Named(name), _) if let Some(class_index) = self.bytecode.find_class(name) => {
                let arguments: Vec<CallArgument> =
                    arguments.iter().map(convert_to_call_argument).collect();
                self.compile_constructor_call(class_index, &arguments, span);
            }
            (Type::Named(_), _) => self.compile_opaque_expression(arguments, span),
            // `vector<T>(length, fill_value)`, in which both arguments are optional.
            (Type::Vector(element_type), [] | [_] | [_, _]) => {
                self.compile_expression_or(arguments.first(), Value::Int(0), span);
                match arguments.get(1) {
                    Some(fill_value) => self.compile_with_expected_type(element_type, fill_value),
                    None => self.emit_zero_value(element_type, span),
                }
                self.emit_op(Op::Convert(element_type.numeric_type()), span);
                self.emit_builtin_call(Builtin::Vector, 2, span);
            }
            // A C++ map inserts this default value when a missing key is read.
            (Type::Map(mapped_type), []) if self.is_language(Language::C) => {
                self.emit_zero_value(mapped_type, span);
                self.emit_builtin_call(Builtin::Map, 1, span);
            }
            (Type::Map(_), []) => self.emit_op(Op::BuildCollection(CollectionKind::Dict, 0), span),
            (Type::Set, []) => self.emit_op(Op::BuildCollection(CollectionKind::Set, 0), span),
            (Type::Pair, []) => {
                self.emit_ops([Op::LoadInt(0), Op::LoadInt(0)], span);
                self.emit_op(Op::BuildCollection(CollectionKind::Tuple, 2), span);
            }
            (Type::Pair, [_, _, ..]) => {
                let tuple = ExpressionKind::new_tuple(arguments.to_vec()).with_span(span);
                self.compile_expression(&tuple);
            }
            (_, []) => self.emit_zero_value(value_type, span),
            (_, [argument]) => {
                self.compile_expression(argument);
                self.emit_op(Op::Convert(value_type.numeric_type()), span);
            }
            _ => self.emit_op(Op::Unsupported, span),
        }
    }
}

/// Returns whether `value_type` has at least [`MAX_TYPE_DEPTH`] nested element types.
fn exceeds_max_type_depth(value_type: &Type) -> bool {
    let mut nested_types =
        std::iter::successors(Some(value_type), |outer_type| outer_type.element_type());
    nested_types.nth(MAX_TYPE_DEPTH).is_some()
}

fn is_collection_literal(expression: &Expression) -> bool {
    matches!(expression.kind, ExpressionKind::CollectionLiteral(..))
}

/// Groups `elements` into lists of `row_type` if they initialize a two-dimensional array without
/// the braces of its rows, as in `int a[2][2] = {1, 2, 3, 4}`. The lists get `span`.
fn group_elided_rows(
    row_type: &Type,
    elements: &[Expression],
    span: Span,
) -> Option<Vec<Expression>> {
    let Type::Array(cell_type, Some(length)) = row_type else { return None };
    let ExpressionKind::Int(row_length @ 1..) = length.kind else { return None };
    if cell_type.element_type().is_some()
        || elements.len() <= 1
        || elements.iter().any(is_collection_literal)
    {
        return None;
    }
    let rows = elements.chunks(row_length as usize);
    Some(
        rows.map(|cells| ExpressionKind::new_initializer_list(cells.to_vec()).with_span(span))
            .collect(),
    )
}

/// Converts `expression` to a keyword argument if it is a designated initializer, and otherwise to a
/// positional one.
fn convert_to_call_argument(expression: &Expression) -> CallArgument {
    match &expression.kind {
        ExpressionKind::DesignatedInitializer(name, value) => {
            CallArgument { kind: CallArgumentKind::Keyword(name.clone()), value: (**value).clone() }
        }
        _ => CallArgument { kind: CallArgumentKind::Positional, value: expression.clone() },
    }
}

fn get_array_kind(array_type: &Type) -> ArrayKind {
    match array_type {
        Type::StdArray(..) => ArrayKind::StdArray,
        _ => ArrayKind::Array,
    }
}
