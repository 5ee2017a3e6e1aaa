//! The browser's clock, random numbers, canvas and storage as a [`Host`].

use std::rc::Rc;

use super::imports::{generate_random_fraction, get_time_milliseconds, poll_result, start_request};
use super::storage::BrowserStore;
use crate::app::Host;
use crate::export::Fonts;

const MILLISECONDS_PER_SECOND: f64 = 1000.0;

pub(super) fn create_host() -> Host {
    Host {
        store: Rc::new(BrowserStore),
        random: Box::new(generate_random_u64),
        now: || (get_time_milliseconds() / MILLISECONDS_PER_SECOND) as u64,
        fonts: || Fonts { start_request, poll_result },
        home_directory: None,
        is_web: true,
    }
}

/// Combines two random numbers, since an `f64` has fewer than 64 significant bits.
fn generate_random_u64() -> u64 {
    let generate_32_bits = || (generate_random_fraction() * f64::from(u32::MAX)) as u64;
    generate_32_bits() << 32 | generate_32_bits()
}
