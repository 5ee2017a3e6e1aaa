//! The build script. It generates the table of message keys and their arguments for `key.rs`.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;
use std::{env, fs};

/// The properties of a message that must be the same in every language.
#[derive(PartialEq)]
struct MessageSignature {
    /// The name of the Fluent file that defines the message, without its extension.
    file_stem: String,
    argument_names: BTreeSet<String>,
}

/// The signature of each message of one language, by key.
type MessageCatalog = BTreeMap<String, MessageSignature>;

/// Returns the Fluent identifier at the start of `text`.
fn parse_identifier(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '-' || c == '_').collect()
}

/// Reads every `.ftl` file in `directory`. Fails if a key is defined twice.
fn read_catalog(directory: &str) -> Result<MessageCatalog, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={directory}");
    let mut catalog = MessageCatalog::new();
    for entry in fs::read_dir(directory)? {
        let path = entry?.path();
        if path.extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        let file_stem = path.file_stem().unwrap_or_default().display().to_string();
        let mut current_key = String::new();
        for line in fs::read_to_string(&path)?.lines() {
            // A message starts in the first column, and its continuation lines are indented.
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                current_key = parse_identifier(line);
                let signature = MessageSignature {
                    file_stem: file_stem.clone(),
                    argument_names: BTreeSet::new(),
                };
                if catalog.insert(current_key.clone(), signature).is_some() {
                    return Err(
                        format!("duplicate message key {current_key} in {directory}").into()
                    );
                }
            }
            if let Some(signature) = catalog.get_mut(&current_key) {
                signature.argument_names.extend(line.split('$').skip(1).map(parse_identifier));
            }
        }
    }
    Ok(catalog)
}

/// Returns `catalog` as a Rust expression of type `&[Key]`, sorted by key.
fn generate_key_table(catalog: &MessageCatalog) -> String {
    let mut rows = String::new();
    for (name, signature) in catalog {
        let file = signature.file_stem.to_uppercase();
        let argument_names = Vec::from_iter(&signature.argument_names);
        rows += &format!(
            "Key {{ name: {name:?}, file: &fluent_file::{file}, argument_names: &{argument_names:?} }},\n"
        );
    }
    format!("&[{rows}]")
}

fn main() -> Result<(), Box<dyn Error>> {
    let english_catalog = read_catalog("src/i18n/en")?;
    let chinese_catalog = read_catalog("src/i18n/zh")?;
    for key in english_catalog.keys().chain(chinese_catalog.keys()) {
        if english_catalog.get(key) != chinese_catalog.get(key) {
            let error = format!("message {key} must have the same file and arguments in en and zh");
            return Err(error.into());
        }
    }
    let output_path = Path::new(&env::var("OUT_DIR")?).join("keys.rs");
    fs::write(output_path, generate_key_table(&english_catalog))?;
    Ok(())
}
