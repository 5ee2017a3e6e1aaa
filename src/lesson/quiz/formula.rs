//! The syntax tree and the evaluation of a formula in k and n, where n = 2^k is the side.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FormulaOperator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Formula {
    Number(f64),
    K,
    N,
    Binary(FormulaOperator, Box<Formula>, Box<Formula>),
    Log {
        base: f64,
        argument: Box<Formula>,
    },
    /// `T(…)`.
    RecursiveTerm(Box<Formula>),
    /// `O(…)`, `Θ(…)` or `Ω(…)`.
    Asymptotic(Box<Formula>),
    /// The right-hand side of an equation for T(k+1). It is evaluated at k - 1.
    IndexShift(Box<Formula>),
}

impl Formula {
    pub fn new_binary(operator: FormulaOperator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new(left), Box::new(right))
    }

    /// Returns the value of this formula at `k`. `look_up_term` maps an exponent to the value of T.
    /// The result is `None` if a lookup returns `None`.
    pub fn evaluate(&self, k: f64, look_up_term: &impl Fn(f64) -> Option<f64>) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::K => Some(k),
            Self::N => Some(k.exp2()),
            Self::Log { base, argument } => {
                Some(argument.evaluate(k, look_up_term)?.log2() / base.log2())
            }
            Self::Asymptotic(operand) => operand.evaluate(k, look_up_term),
            Self::IndexShift(operand) => operand.evaluate(k - 1.0, look_up_term),
            Self::RecursiveTerm(argument) => {
                let value = argument.evaluate(k, look_up_term)?;
                // In T(n/2) the argument is a side, and in T(k-1) it is an exponent.
                look_up_term(if argument.uses_side_variable() { value.log2() } else { value })
            }
            Self::Binary(operator, left, right) => {
                let left = left.evaluate(k, look_up_term)?;
                let right = right.evaluate(k, look_up_term)?;
                Some(match operator {
                    FormulaOperator::Add => left + right,
                    FormulaOperator::Subtract => left - right,
                    FormulaOperator::Multiply => left * right,
                    FormulaOperator::Divide => left / right,
                    FormulaOperator::Power => left.powf(right),
                })
            }
        }
    }

    /// Returns whether this formula contains the variable n.
    pub fn uses_side_variable(&self) -> bool {
        self.contains_node(&|node| *node == Self::N)
    }

    /// Returns whether this formula or any of its subformulas satisfies `predicate`.
    pub fn contains_node(&self, predicate: &impl Fn(&Self) -> bool) -> bool {
        if predicate(self) {
            return true;
        }
        match self {
            Self::Number(_) | Self::K | Self::N => false,
            Self::Log { argument: operand, .. }
            | Self::RecursiveTerm(operand)
            | Self::Asymptotic(operand)
            | Self::IndexShift(operand) => operand.contains_node(predicate),
            Self::Binary(_, left, right) => {
                left.contains_node(predicate) || right.contains_node(predicate)
            }
        }
    }
}
