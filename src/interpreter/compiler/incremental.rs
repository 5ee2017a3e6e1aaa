//! Appends the code of one expression to a program that is already compiled.

use super::state::{Compiler, FunctionBuilder};
use crate::interpreter::ast::{Expression, NumericType};
use crate::interpreter::bytecode::{Bytecode, CompiledFunction, ExpressionSite, LocalVariable, Op};
use crate::interpreter::error::LoadError;

/// Returns a copy of `bytecode` with a new function that evaluates `expression`, and that function's
/// index.
///
/// `expression` can use the variables of the function at `function_index` that are in scope at
/// `op_index`. The new function takes that function's slots, then a value for each of `extra_names`.
pub fn compile_debugger_expression(
    bytecode: &Bytecode,
    expression: &Expression,
    function_index: u32,
    op_index: u32,
    extra_names: &[&str],
) -> Result<(Bytecode, u32), LoadError> {
    let enclosing_function = &bytecode.functions[function_index as usize];
    let mut variables = enclosing_function.variables.clone();
    variables.retain(|variable| variable.scope.contains(&op_index));
    let mut compiler = Compiler::from_compiled(bytecode.clone(), enclosing_function.class_index);
    let evaluator_index = compiler.add_synthetic_function(|compiler| {
        let builder = compiler.current_builder();
        builder.visible_variables = (0..variables.len()).collect();
        builder.function.variables = variables;
        builder.function.slot_count = enclosing_function.slot_count;
        for name in extra_names {
            compiler.declare_local(name, NumericType::Any);
        }
        compiler.compile_expression(expression);
    });
    Ok((compiler.into_bytecode()?, evaluator_index))
}

/// Appends code to `bytecode` that evaluates `expression` in place of `site`, then jumps to the end
/// of `site`. Returns false if the code is unusable, because `expression` refers to an undeclared
/// name or needs more slots than the frame has.
pub fn compile_replacement_expression(
    bytecode: &mut Bytecode,
    site: &ExpressionSite,
    expression: &Expression,
) -> bool {
    let enclosing_function = &bytecode.functions[site.function_index as usize];
    let builder = create_site_builder(enclosing_function, site);
    let class_index = enclosing_function.class_index;
    let max_slot_count = enclosing_function.slot_count;
    let global_count = bytecode.globals.len();

    let mut compiler = Compiler::from_compiled(std::mem::take(bytecode), class_index);
    compiler.current_region = compiler.bytecode.origins[site.op_range.start as usize].region_index;
    compiler.function_builders.push(builder);
    compiler.compile_expression(expression);
    compiler.emit_op(Op::Jump(site.op_range.end), expression.span);
    let fits_in_frame = compiler.current_builder().function.slot_count <= max_slot_count;
    *bytecode = compiler.bytecode;

    // Each undeclared name has added a global.
    let undeclared_globals = bytecode.globals.split_off(global_count);
    for global in &undeclared_globals {
        bytecode.global_indices.remove(&global.name);
    }
    fits_in_frame && undeclared_globals.is_empty()
}

/// Reconstructs the builder of `function` as it was at the start of `site`.
fn create_site_builder(function: &CompiledFunction, site: &ExpressionSite) -> FunctionBuilder {
    // The scope of a captured variable starts at 0, and its slot may be allocated after the site.
    let is_visible = |variable: &&LocalVariable| {
        variable.scope.contains(&site.op_range.start)
            && (variable.slot < site.used_slot_count || variable.scope.start == 0)
    };
    let variables: Vec<LocalVariable> =
        function.variables.iter().filter(is_visible).cloned().collect();
    FunctionBuilder {
        visible_variables: (0..variables.len()).collect(),
        function: CompiledFunction {
            definition: function.definition.clone(),
            slot_count: site.used_slot_count,
            variables,
            ..CompiledFunction::default()
        },
        ..FunctionBuilder::default()
    }
}
