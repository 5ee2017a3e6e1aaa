//! Locates the numbers among the arguments of a call.

use crate::interpreter::ast::Type;
use crate::interpreter::{Address, Object, STACK_SPACE, Value, Vm};

/// The most numbers that are considered for roles. The assignments grow factorially with it.
const MAX_PARAMETER_PATHS: usize = 10;

/// An aggregate is split into its numeric members if it has from a pair of coordinates up to a
/// whole argument list. A longer one is assumed to be data.
const MIN_NUMERIC_MEMBERS: usize = 2;
const MAX_NUMERIC_MEMBERS: usize = 6;

/// A number among the arguments: a parameter, or one member of a tuple or struct parameter.
///
/// All methods resolve it in the top frame of their `vm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ParameterPath {
    pub parameter_index: usize,
    /// `None` selects the parameter itself.
    pub member_index: Option<usize>,
}

impl ParameterPath {
    /// Returns the paths of the numeric arguments in the top frame of `vm`, in declaration order.
    pub(super) fn collect_numeric_paths(vm: &Vm) -> Vec<Self> {
        let Some(frame) = vm.frames().last() else { return Vec::new() };
        let function = &vm.frame_function(frame).definition;
        let receiver_count = usize::from(function.is_method);
        let parameters = function.parameters.iter().enumerate().skip(receiver_count);
        let mut paths = Vec::new();
        for (parameter_index, parameter) in parameters {
            let path = Self { parameter_index, member_index: None };
            let has_numeric_type = matches!(parameter.declared_type, Type::Any | Type::Number(_));
            if has_numeric_type && path.is_numeric(vm) {
                paths.push(path);
                continue;
            }
            // One member past the limit is read, to detect an aggregate that exceeds it.
            let member_paths: Vec<Self> = (0..=MAX_NUMERIC_MEMBERS)
                .map(|member_index| Self { parameter_index, member_index: Some(member_index) })
                .filter(|member_path| member_path.is_numeric(vm))
                .collect();
            if (MIN_NUMERIC_MEMBERS..=MAX_NUMERIC_MEMBERS).contains(&member_paths.len()) {
                paths.extend(member_paths);
            }
        }
        paths.truncate(MAX_PARAMETER_PATHS);
        paths
    }

    fn is_numeric(self, vm: &Vm) -> bool {
        let value = self.read_value(vm);
        value.is_unknown() || matches!(value, Value::Int(_) | Value::Float(_))
    }

    /// Returns the address of the number, or `None` if it is a member of a non-aggregate.
    pub(super) fn resolve_address(self, vm: &Vm) -> Option<Address> {
        let parameter_address = vm.frames().last()?.local_address(self.parameter_index);
        let Some(member_index) = self.member_index else { return Some(parameter_address) };
        let aggregate = match vm.peek_value(parameter_address) {
            Value::Pointer(address)
                if let instance @ Value::Object(_) = vm.peek_value(address)
                    && vm.collection_len(instance).is_none() =>
            {
                instance
            }
            aggregate @ (Value::Object(_) | Value::Pointer(_)) => aggregate,
            _ => return None,
        };
        Some(Address::new(aggregate.heap_handle()?, member_index))
    }

    /// Returns the value at this path, or [`Value::Unset`] if the path does not resolve.
    #[inline]
    pub(super) fn read_value(self, vm: &Vm) -> Value {
        self.resolve_address(vm).map_or(Value::Unset, |address| vm.peek_value(address))
    }

    /// Replaces an unknown input at this path with the number that `vm` assumes for it.
    pub(super) fn resolve_input(self, vm: &mut Vm) {
        let Some(address) = self.resolve_address(vm) else { return };
        let value = vm.peek_value(address);
        if value.is_unknown() {
            let resolved_value = vm.resolve_input(value);
            // The address is valid, since it has just been read.
            let _ = vm.write_value(address, resolved_value);
        }
    }

    /// Returns the path as source text, such as `size`, `corner.x` or `corner[0]`.
    pub(super) fn format_name(self, vm: &Vm) -> String {
        let parameter_name = vm
            .frames()
            .last()
            .map_or("", |frame| &vm.frame_function(frame).parameters()[self.parameter_index].name);
        let Some(member_index) = self.member_index else { return parameter_name.to_owned() };
        if let Some(address) = self.resolve_address(vm)
            && address.space != STACK_SPACE
            && let Object::Instance { fields, .. } = vm.heap().get(address.space)
        {
            let (field_symbol, _) = fields[member_index];
            return format!("{parameter_name}.{}", vm.bytecode().resolve_symbol(field_symbol));
        }
        format!("{parameter_name}[{member_index}]")
    }
}
