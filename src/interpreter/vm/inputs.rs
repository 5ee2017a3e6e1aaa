//! The numbers that the setup assumes for the input of a program, which performs no actual I/O.

use crate::interpreter::limits::MAX_INPUTS;

/// The number that is assumed for an input, unless the client chooses another.
const DEFAULT_INPUT_VALUE: i64 = 1;

/// The value to assume for one particular input.
#[derive(Clone, Copy, Debug)]
pub struct InputOverride {
    /// The index of the input, in the order in which the setup first uses inputs as numbers.
    pub input_index: usize,
    pub value: i64,
}

/// The unknown values that the setup has used as numbers, and the numbers to assume for them.
#[derive(Clone, Debug, Default)]
pub(super) struct AssumedInputs {
    pub input_override: Option<InputOverride>,
    /// The amount that is added to [`DEFAULT_INPUT_VALUE`].
    pub value_offset: i64,
    /// The serial numbers of the inputs, in order of first use.
    required_serials: Vec<u32>,
    last_serial: u32,
}

impl AssumedInputs {
    /// Returns the serial number for a new unknown value.
    pub fn allocate_serial(&mut self) -> u32 {
        self.last_serial = self.last_serial.wrapping_add(1);
        self.last_serial
    }

    pub fn input_count(&self) -> usize {
        self.required_serials.len()
    }

    /// Records that the unknown value `serial` is an input, unless [`MAX_INPUTS`] are recorded.
    pub fn register_input(&mut self, serial: u32) {
        if !self.required_serials.contains(&serial) && self.input_count() < MAX_INPUTS {
            self.required_serials.push(serial);
        }
    }

    /// Returns the overriding value if the override applies to the unknown value `serial`.
    pub fn find_override(&self, serial: u32) -> Option<i64> {
        let InputOverride { input_index, value } = self.input_override?;
        if self.required_serials.get(input_index) == Some(&serial) { Some(value) } else { None }
    }

    /// Returns the number that is assumed for every input without an override.
    pub fn default_value(&self) -> i64 {
        DEFAULT_INPUT_VALUE + self.value_offset
    }
}
