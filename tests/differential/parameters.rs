//! Test parameters from environment variables.

/// Returns the integer in the environment variable `name`, or `default` if it is not set.
pub fn read_parameter(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}
