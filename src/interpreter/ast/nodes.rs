//! Types, expressions, statements and functions. They are mutually recursive, so they share a file.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::numeric_type::NumericType;
use super::operators::{BinaryOperator, UnaryOperator};
use super::span::Span;

/// The [`Function::name`] of a constructor in every language.
pub const CONSTRUCTOR_NAME: &str = "__init__";

/// A declared type.
#[derive(Clone, Debug, Default)]
pub enum Type {
    /// No type is declared, or it does not affect execution: `auto`, `var`, `void`, all of Python.
    #[default]
    Any,
    Number(NumericType),
    /// A C array: its element type, and its length if the declaration has one.
    Array(Rc<Type>, Option<Rc<Expression>>),
    /// A `std::array`. Unlike a C array, it is copied on assignment.
    StdArray(Rc<Type>, Option<Rc<Expression>>),
    /// A C pointer or a Java array.
    Pointer(Rc<Type>),
    /// A growable sequence. In C++ it is copied on assignment.
    Vector(Rc<Type>),
    /// A map with values of this type.
    Map(Rc<Type>),
    Set,
    /// A `std::pair` or a `std::tuple`.
    Pair,
    /// A class that is defined in the file or in a library.
    Named(String),
}

impl Type {
    /// Returns the numeric type, or [`NumericType::Any`] if this type is not a number.
    pub fn numeric_type(&self) -> NumericType {
        match self {
            Self::Number(numeric_type) => *numeric_type,
            _ => NumericType::Any,
        }
    }

    /// Returns the element type of an array, pointer or vector, and `None` for any other type.
    pub fn element_type(&self) -> Option<&Self> {
        match self {
            Self::Array(element_type, _)
            | Self::StdArray(element_type, _)
            | Self::Pointer(element_type)
            | Self::Vector(element_type) => Some(element_type),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CollectionKind {
    List,
    Tuple,
    Set,
    /// The elements alternate between keys and values.
    Dict,
    /// `{1, 2}` in C or Java. The expected type determines what it constructs.
    InitializerList,
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub kind: ExpressionKind,
    pub span: Span,
}

pub type BoxedExpression = Box<Expression>;

#[derive(Clone, Debug)]
pub enum ExpressionKind {
    Int(i64),
    Float(f64),
    Bool(bool),
    StringLiteral(String),
    Null,
    Identifier(String),
    /// `object.name`
    Field(BoxedExpression, String),
    /// `array[index]`
    Index(BoxedExpression, BoxedExpression),
    /// `sequence[start:stop:step]`
    Slice(BoxedExpression, [Option<BoxedExpression>; 3]),
    Unary(UnaryOperator, BoxedExpression),
    Binary(BinaryOperator, BoxedExpression, BoxedExpression),
    And(BoxedExpression, BoxedExpression),
    Or(BoxedExpression, BoxedExpression),
    Conditional {
        condition: BoxedExpression,
        then_branch: BoxedExpression,
        else_branch: BoxedExpression,
    },
    /// `target = value`, or a compound assignment such as `target += value` if `operator` is set.
    Assign {
        target: BoxedExpression,
        operator: Option<BinaryOperator>,
        value: BoxedExpression,
    },
    /// Python's `a = b = value`. It evaluates `value` first, and a target may be a tuple pattern.
    MultiAssign {
        targets: Vec<Expression>,
        value: BoxedExpression,
    },
    /// `++` if `delta` is 1, and `--` if it is -1.
    Increment {
        target: BoxedExpression,
        delta: i64,
        is_postfix: bool,
    },
    /// `callee(arguments)`
    Call(BoxedExpression, Vec<CallArgument>),
    /// Evaluates each expression in order, and has the value of the last.
    Sequence(Vec<Expression>),
    CollectionLiteral(CollectionKind, Vec<Expression>),
    /// `.row = 1` in an initializer list.
    DesignatedInitializer(String, BoxedExpression),
    Comprehension {
        collection_kind: CollectionKind,
        /// One expression, or a key and a value for a dictionary.
        elements: Vec<Expression>,
        clauses: Vec<ComprehensionClause>,
    },
    /// Python's `any` or `all` over a generator expression. Iteration stops when the truth value
    /// of `predicate` equals `short_circuit_value`.
    Quantifier {
        short_circuit_value: bool,
        predicate: BoxedExpression,
        clauses: Vec<ComprehensionClause>,
    },
    /// Constructs a value of the type from the arguments.
    Construct(Type, Vec<Expression>),
    /// `new T[a][b]`: the innermost element type, and the length of each dimension.
    NewArray(Type, Vec<Expression>),
    /// C++'s `new T(...)`: a pointer to the constructed value.
    NewObject(BoxedExpression),
    Cast(Type, BoxedExpression),
    AddressOf(BoxedExpression),
    Deref(BoxedExpression),
    /// `sizeof` of the expression if there is one, and otherwise of the type.
    SizeOf(Option<BoxedExpression>, Type),
    Lambda(Rc<Function>),
    /// An expression whose value is unknown, with its subexpressions that may have side effects.
    Opaque(Vec<Expression>),
    /// A construct that the interpreter does not implement.
    Unsupported,
}

#[derive(Clone, Debug)]
pub struct CallArgument {
    pub kind: CallArgumentKind,
    pub value: Expression,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CallArgumentKind {
    Positional,
    /// `name=value`
    Keyword(String),
    /// `*values`
    Spread,
}

#[derive(Clone, Debug)]
pub enum ComprehensionClause {
    /// `for target in iterable`
    For(Expression, Expression),
    /// `if condition`
    If(Expression),
}

/// How a variable or parameter is bound to its value.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum BindingMode {
    #[default]
    Value,
    Reference,
    /// A `const` reference. The argument is not copied, and need not have an address.
    ConstReference,
    /// Python's `*rest` or Java's `int... rest`.
    Variadic,
}

/// The declaration of a variable, a field or a parameter.
#[derive(Clone, Debug, Default)]
pub struct VariableDeclaration {
    pub name: String,
    pub declared_type: Type,
    /// For a parameter, its default argument.
    pub initializer: Option<Expression>,
    pub binding_mode: BindingMode,
    pub is_static: bool,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    Expression(Expression),
    Declaration(Vec<VariableDeclaration>),
    Block(Vec<Statement>),
    If {
        condition: Expression,
        then_branch: Vec<Statement>,
        else_branch: Vec<Statement>,
    },
    Loop(Box<LoopStatement>),
    /// The controlling expression and the cases. A case without `break` falls through.
    Switch(Expression, Vec<SwitchCase>),
    /// `break`, with an optional label.
    Break(Option<String>),
    /// `continue`, with an optional label.
    Continue(Option<String>),
    Return(Option<Expression>),
    Try {
        body: Vec<Statement>,
        /// The first handler that can catch a runtime error. Later ones are discarded.
        handler: Option<ExceptionHandler>,
        finally_block: Vec<Statement>,
    },
    Throw,
    FunctionDefinition(Rc<Function>),
}

/// The labels of a case and its body. `default` has no labels.
pub type SwitchCase = (Vec<Expression>, Vec<Statement>);

/// A `catch` or `except` clause.
#[derive(Clone, Debug)]
pub struct ExceptionHandler {
    pub filter: ExceptionFilter,
    pub body: Vec<Statement>,
}

/// The runtime errors that an exception handler catches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExceptionFilter {
    All,
    IndexError,
    OtherErrors,
}

#[derive(Clone, Debug)]
pub struct LoopStatement {
    pub label: Option<String>,
    pub kind: LoopKind,
    pub body: Vec<Statement>,
    /// Python's `else`, which runs unless the loop ends with `break`.
    pub else_block: Vec<Statement>,
}

#[derive(Clone, Debug)]
pub enum LoopKind {
    /// `while`, `do ... while`, or a C-style `for` without its initializer.
    While {
        condition: Expression,
        /// False for `do ... while`.
        is_pre_test: bool,
        /// The third clause of a `for`.
        updates: Vec<Expression>,
    },
    ForEach {
        /// The variables that the loop header declares. Empty in Python.
        declarations: Vec<VariableDeclaration>,
        target: Expression,
        iterable: Expression,
    },
}

/// A function, method, constructor or lambda.
#[derive(Clone, Debug, Default)]
pub struct Function {
    pub name: String,
    pub class_name: Option<String>,
    /// Whether the first parameter is the receiver, `this` or `self`.
    pub is_method: bool,
    pub parameters: Vec<VariableDeclaration>,
    pub return_type: NumericType,
    pub body: Vec<Statement>,
    /// The names that a Python function binds. Other languages have declaration statements.
    pub locals: BTreeSet<String>,
    /// The names in Python's `global` statements.
    pub globals: BTreeSet<String>,
    /// The names in Python's `nonlocal` statements.
    pub nonlocals: BTreeSet<String>,
    /// The names that a C++ lambda captures by value.
    pub value_captures: BTreeSet<String>,
    pub span: Span,
    pub last_line: usize,
}
