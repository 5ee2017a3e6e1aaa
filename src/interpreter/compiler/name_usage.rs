//! Records which names are used as grids, counters and pairs. Inference uses this to synthesize the
//! variables of a function that is submitted without the rest of its program.

use super::state::Compiler;
use crate::interpreter::ast::{
    BinaryOperator, Expression, ExpressionKind, Type, VariableDeclaration,
};

impl Compiler<'_> {
    /// Records `a` as a grid if the assignment `target` is `a[i][j]` or `a[i, j]`.
    pub(super) fn record_grid_target(&mut self, target: &Expression) {
        let ExpressionKind::Index(base, index) = &target.kind else { return };
        let grid = match (&base.kind, &index.kind) {
            (ExpressionKind::Index(grid, _), _) => grid,
            (_, ExpressionKind::CollectionLiteral(..)) => base,
            _ => return,
        };
        self.bytecode.name_usage.grid_names.extend(grid.find_last_name().map(str::to_owned));
    }

    /// Records `parameter` as a grid if its type has at least two dimensions.
    pub(super) fn record_grid_parameter(&mut self, parameter: &VariableDeclaration) {
        if parameter.declared_type.element_type().and_then(Type::element_type).is_some() {
            self.bytecode.name_usage.grid_names.insert(parameter.name.clone());
        }
    }

    /// Records the name of `expression` as a counter.
    pub(super) fn record_counter(&mut self, expression: &Expression) {
        let name = expression.find_last_name().map(str::to_owned);
        self.bytecode.name_usage.counter_names.extend(name);
    }

    /// Records the name of `expression` as a pair.
    pub(super) fn record_pair(&mut self, expression: &Expression) {
        self.bytecode.name_usage.pair_names.extend(expression.find_last_name().map(str::to_owned));
    }

    /// Records the pair in `a, b = pair` and the counter in `count = count + 1`, given the `targets`
    /// and the `value` of the assignment.
    pub(super) fn record_assignment_usage(&mut self, targets: &[Expression], value: &Expression) {
        if let [Expression { kind: ExpressionKind::CollectionLiteral(..), .. }] = targets {
            self.record_pair(value);
        }
        if let ExpressionKind::Binary(BinaryOperator::Add, left, _) = &value.kind
            && let Some(name) = left.find_last_name()
            && targets.iter().any(|target| target.find_last_name() == Some(name))
        {
            self.record_counter(left);
        }
    }
}
