//! `bind WASM_FILE OUTPUT_DIRECTORY` generates the engine's JavaScript bindings (`tromino.js`), and
//! its WebAssembly module compressed with gzip and encoded in base 85 (`engine.txt`).

use std::error::Error;
use std::fs::{self, File};
use std::num::NonZeroU64;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

/// The character for the digit 0. The alphabet is printable ASCII, and excludes `"` and `&`.
const FIRST_DIGIT: u8 = b'(';

/// Encodes each four of `bytes` as five digits, for `decodeBase85` in `web/startup.js`.
/// The size overhead is a quarter, where that of base 64 is a third.
fn encode_base85(bytes: &[u8]) -> Vec<u8> {
    let mut encoded = Vec::new();
    for chunk in bytes.chunks(4) {
        let mut padded_chunk = [0; 4];
        padded_chunk[..chunk.len()].copy_from_slice(chunk);
        let value = u32::from_be_bytes(padded_chunk);
        // A short final chunk needs only one digit more than it has bytes.
        for exponent in (0..5).rev().take(chunk.len() + 1) {
            let digit = FIRST_DIGIT + (value / 85_u32.pow(exponent) % 85) as u8;
            // A `<` could close the enclosing script element.
            encoded.push(if digit == b'<' { b'~' } else { digit });
        }
    }
    encoded
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, wasm_path, output_directory] = &arguments[..] else {
        return Err("usage: bind WASM_FILE OUTPUT_DIRECTORY".into());
    };
    let output_directory = Path::new(output_directory);

    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm_path).no_modules(true)?;
    bindgen.remove_name_section(true).remove_producers_section(true).generate(output_directory)?;

    let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
    let module_file = File::open(output_directory.join("tromino_bg.wasm"))?;
    let mut compressed: Vec<u8> = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, module_file, &mut compressed)?;
    fs::write(output_directory.join("engine.txt"), encode_base85(&compressed))?;
    Ok(())
}
