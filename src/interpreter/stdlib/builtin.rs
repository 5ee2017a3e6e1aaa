//! Resolves the name of a library function to a builtin, or else to the effect that is assumed for it.

use strum::EnumString;

/// A library function that the interpreter implements. The strum names are its names in source code.
#[derive(Clone, Copy, Debug, PartialEq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Builtin {
    #[strum(serialize = "abs", serialize = "fabs", serialize = "labs")]
    Abs,
    Min,
    Max,
    Pow,
    Sqrt,
    Log,
    Log2,
    Log10,
    Floor,
    Ceil,
    Round,
    Divmod,
    Assert,
    #[strum(
        serialize = "int",
        serialize = "eval",
        serialize = "parseInt",
        serialize = "valueOf",
        serialize = "atoi",
        serialize = "stoi"
    )]
    Int,
    Float,
    Bool,
    Len,
    #[strum(serialize = "range", serialize = "xrange", serialize = "arange")]
    Range,
    Count,
    Next,
    Sum,
    Any,
    All,
    Enumerate,
    Zip,
    Reversed,
    Sorted,
    Product,
    #[strum(serialize = "list", serialize = "ArrayList", serialize = "copy")]
    List,
    Tuple,
    Set,
    Dict,
    Deepcopy,
    #[strum(serialize = "asList", serialize = "of")]
    ListOf,
    #[strum(serialize = "make_pair", serialize = "make_tuple", serialize = "pair")]
    MakePair,
    #[strum(serialize = "zeros", serialize = "empty")]
    Zeros,
    Ones,
    Full,
    #[strum(serialize = "array", serialize = "asarray")]
    Numpy,
    Memset,
    Fill,
    Swap,
    #[strum(serialize = "scanf", serialize = "scanf_s", serialize = "fscanf", serialize = "sscanf")]
    Scan,
    // The remaining builtins have no name. The compiler emits them for syntax.
    /// The constructor of a `vector`, with a length and a fill value.
    #[strum(disabled)]
    Vector,
    /// The constructor of a `map`, with its default value.
    #[strum(disabled)]
    Map,
    #[strum(disabled)]
    SizeOf,
    /// The `sizeof` of an element of an array.
    #[strum(disabled)]
    SizeOfItem,
    #[strum(disabled)]
    Slice,
    /// C++'s `new`, which moves a value to the heap.
    #[strum(disabled)]
    NewObject,
    /// The conversion of an array to a pointer.
    #[strum(disabled)]
    Decay,
}

impl Builtin {
    /// Returns whether the builtin writes to memory that its arguments refer to.
    pub fn mutates_arguments(self) -> bool {
        matches!(self, Self::Memset | Self::Fill | Self::Swap | Self::Scan | Self::Next)
    }
}

/// The effect that is assumed for a function that is neither in the file nor a [`Builtin`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ForeignCallEffect {
    /// It only yields a value or prints, so it is skipped silently.
    ValueOrOutput,
    /// It does not modify the program's data, so it is skipped and listed.
    Skippable,
    /// It may modify an object that it is passed.
    MayMutateArguments,
    /// It may have any side effect, so it can only be skipped during the setup.
    Unknown,
}

/// The modules and classes in which the name of a [`Builtin`] refers to that builtin.
const KNOWN_LIBRARIES: [&str; 15] = [
    "math",
    "Math",
    "np",
    "numpy",
    "copy",
    "itertools",
    "Arrays",
    "List",
    "Integer",
    "Collections",
    "System",
    "random",
    "heapq",
    "bisect",
    "sys",
];

/// A function whose name contains one of these is assumed to draw, wait or only yield a value.
const SKIPPABLE_NAME_SUBSTRINGS: [&str; 39] = [
    "put",
    "show",
    "display",
    "draw",
    "paint",
    "plot",
    "write",
    "flush",
    "format",
    "str",
    "sleep",
    "delay",
    "wait",
    "pause",
    "system",
    "time",
    "clock",
    "rand",
    "input",
    "getch",
    "color",
    "colour",
    "rgb",
    "rect",
    "line",
    "circle",
    "angle",
    "heatmap",
    "cmap",
    "swapbuffers",
    "bar",
    "text",
    "pen",
    "fill",
    "brush",
    "style",
    "goto",
    "update",
    "setw",
];

/// Skippable functions that must match exactly, because misspelled user functions such as
/// `coverLeft` or `chessbord` contain these names.
const SKIPPABLE_NAMES: [&str; 15] = [
    "ord",
    "chr",
    "hex",
    "to_hex",
    "map",
    "repr",
    "isinstance",
    "free",
    "forward",
    "left",
    "right",
    "heading",
    "setheading",
    "wherex",
    "wherey",
];

/// Returns the builtin called `name`, if there is one. `library` is the qualifier before the dot.
pub fn find_builtin(library: Option<&str>, name: &str) -> Option<Builtin> {
    match library {
        Some(library) if !KNOWN_LIBRARIES.contains(&library) => None,
        // NumPy's `copy` also copies the rows.
        Some("np" | "numpy") if name == "copy" => Some(Builtin::Deepcopy),
        _ => name.parse().ok(),
    }
}

/// Returns the effect to assume for the function `name`, which is not a builtin. `library` is the
/// qualifier before the dot.
pub fn classify_foreign_call(library: Option<&str>, name: &str) -> ForeignCallEffect {
    let name = name.to_lowercase();
    match library {
        _ if name.contains("print") || name == "puts" => ForeignCallEffect::ValueOrOutput,
        _ if name.contains("exit") => ForeignCallEffect::Unknown,
        None if name == "fill_n" => ForeignCallEffect::MayMutateArguments,
        Some("operator") => ForeignCallEffect::MayMutateArguments,
        _ if SKIPPABLE_NAMES.contains(&name.as_str()) => ForeignCallEffect::Skippable,
        // OpenGL and GLUT.
        _ if name.starts_with("gl") && !name.starts_with("global") => ForeignCallEffect::Skippable,
        _ if SKIPPABLE_NAME_SUBSTRINGS.iter().any(|substring| name.contains(substring)) => {
            ForeignCallEffect::Skippable
        }
        Some(library) if KNOWN_LIBRARIES.contains(&library) => {
            ForeignCallEffect::MayMutateArguments
        }
        Some(_) => ForeignCallEffect::Skippable,
        None => ForeignCallEffect::Unknown,
    }
}
