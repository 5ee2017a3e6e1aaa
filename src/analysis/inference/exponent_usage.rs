//! Detects from the source text that a variable is used as an exponent of 2.

use crate::interpreter::bytecode::Bytecode;
use crate::interpreter::{Language, Vm, frontend};

/// The token sequences that precede the exponent in a power of 2, with normalized spacing.
const POWER_OF_TWO_PREFIXES: [&str; 5] = ["1 << ", "1 << ( ", "2 ** ", "2 ** ( ", "pow ( 2 , "];

/// Returns the tokens of `text`, each followed by one space.
fn normalize_token_spacing(text: &str, language: Language) -> String {
    let tokens = frontend::tokenize(text, language).filter(|token| !token.trim().is_empty());
    let spaced_text: String = tokens.flat_map(|token| [token, " "]).collect();
    spaced_text.replace("< <", "<<").replace("* *", "**")
}

/// Returns whether the function `function_index` raises 2 to an exponent that starts with
/// `variable_name`. For top-level code, which has no span, it searches the whole file.
pub(super) fn is_used_as_exponent(
    bytecode: &Bytecode,
    function_index: u32,
    variable_name: &str,
) -> bool {
    let span = bytecode.functions[function_index as usize].definition.span;
    let function_text = bytecode.text.get(span.start..span.end).filter(|text| !text.is_empty());
    let text = normalize_token_spacing(function_text.unwrap_or(&bytecode.text), bytecode.language);
    POWER_OF_TWO_PREFIXES
        .iter()
        .any(|prefix| text.contains(&format!("{prefix}{} ", variable_name.trim())))
}

/// Returns whether the call that the frame at `caller_index` is making passes a variable that the
/// caller also uses as an exponent of 2.
pub(super) fn has_exponent_argument(vm: &Vm, caller_index: usize) -> bool {
    let bytecode = vm.bytecode();
    let function_index = vm.frames()[caller_index].function_index();
    let call_text = bytecode.format_source_snippet(vm.frame_op_index(caller_index));
    let call_text = normalize_token_spacing(&call_text, bytecode.language);
    let Some((_, argument_list)) = call_text.split_once("( ") else { return false };
    argument_list
        .trim_end_matches(") ")
        .split(", ")
        .filter(|argument| argument.starts_with(char::is_alphabetic))
        .any(|argument| is_used_as_exponent(bytecode, function_index, argument))
}
