//! The values that variables hold, and their addresses.

use super::ast::NumericType;
use super::error::{RuntimeError, VmError};

/// The index of an object on the heap.
pub type Handle = u32;

/// The index of an interned identifier or string literal.
pub type Symbol = u32;

/// The address space of the value stack, which holds the local variables.
pub const STACK_SPACE: Handle = Handle::MAX;

/// The address space of the global variables. Every heap handle is less than this.
pub const GLOBAL_SPACE: Handle = Handle::MAX - 1;

/// A location that stores a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    /// [`STACK_SPACE`], [`GLOBAL_SPACE`] or the handle of a heap object.
    pub space: Handle,
    /// The index of the slot, item, entry or field. Pointer arithmetic can make it negative.
    pub index: i32,
}

impl Address {
    pub fn new(space: Handle, index: usize) -> Self {
        Self { space, index: index as i32 }
    }
}

/// A value of a user program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// The content of an uninitialized variable.
    Unset,
    /// An external value, such as input, the result of a library call or the time.
    Unknown {
        /// Distinguishes the unknown values of one run.
        serial: u32,
        /// The line on which the value originates.
        line: u32,
    },
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(Symbol),
    Object(Handle),
    Pointer(Address),
    /// An alias, which only a local variable can hold. Reads and writes of that variable go to the
    /// address.
    Reference(Address),
    Function(u32),
    /// A function index and the tuple of its captured variables.
    Closure(u32, Handle),
    /// A function index and its receiver.
    BoundMethod(u32, Handle),
    /// In an argument list, marks the next value as a keyword argument with this name.
    Keyword(Symbol),
    /// In an argument list, marks the next value as an iterable to spread.
    Spread,
}

impl Value {
    /// Returns the value of an integer or a boolean.
    pub fn as_int(self) -> Option<i64> {
        match self {
            Self::Int(integer) => Some(integer),
            Self::Bool(boolean) => Some(boolean.into()),
            _ => None,
        }
    }

    /// Returns the value of any number or boolean as a float.
    pub fn as_float(self) -> Option<f64> {
        match self {
            Self::Float(float) => Some(float),
            _ => self.as_int().map(|integer| integer as f64),
        }
    }

    /// Returns the value of an integer, a boolean, or a float with no fractional part.
    pub fn to_exact_int(self) -> Option<i64> {
        match self {
            Self::Float(float) if float.fract() == 0.0 => Some(float as i64),
            _ => self.as_int(),
        }
    }

    /// Returns whether this is an integer, a float or a boolean.
    pub fn is_number(self) -> bool {
        matches!(self, Self::Int(_) | Self::Float(_) | Self::Bool(_))
    }

    pub fn is_unknown(self) -> bool {
        matches!(self, Self::Unknown { .. })
    }

    /// Returns the heap object that this value keeps alive, if any.
    pub fn heap_handle(self) -> Option<Handle> {
        match self {
            Self::Object(handle) | Self::Closure(_, handle) | Self::BoundMethod(_, handle) => {
                Some(handle)
            }
            Self::Pointer(address) | Self::Reference(address) if address.space < GLOBAL_SPACE => {
                Some(address.space)
            }
            _ => None,
        }
    }

    /// Returns this value as a variable of `numeric_type` stores it. A non-number is unchanged.
    #[inline]
    pub fn convert_to_type(self, numeric_type: NumericType) -> Self {
        if numeric_type == NumericType::Any {
            return self;
        }
        let integer = match self {
            Self::Int(integer) => integer,
            Self::Bool(boolean) => boolean.into(),
            Self::Float(float) => float as i64,
            _ => return self,
        };
        match numeric_type {
            NumericType::Int => Self::Int((integer as i32).into()),
            NumericType::Short => Self::Int((integer as i16).into()),
            NumericType::Byte => Self::Int((integer as i8).into()),
            NumericType::Unsigned(bit_count) => Self::Int(integer & ((1 << bit_count) - 1)),
            NumericType::Long | NumericType::Any => Self::Int(integer),
            NumericType::Bool => Self::Bool(self.as_float() != Some(0.0)),
            NumericType::Float => self.as_float().map_or(self, Self::Float),
        }
    }

    /// Returns the error for an operation that does not accept this value as an operand.
    pub fn to_type_error(self) -> VmError {
        match self {
            Self::Unknown { line, .. } => VmError::UnknownValue(line),
            Self::Unset => RuntimeError::Unset.into(),
            Self::Null => RuntimeError::Null.into(),
            _ => VmError::Unsupported,
        }
    }
}
