//! The notation of the built-in program: variable names, settings, listings and command tokens.

mod coordinate;
mod keyword;
mod listing;
mod names;
mod names_parser;
mod role;
mod settings;
mod token_stream;

pub use coordinate::{format_coordinate, parse_coordinate};
pub use keyword::{AutoSwitch, KeywordEnum, ListingLanguage, QuizTopic, ViewMode};
pub use listing::{
    BlankLine, Listing, ListingBlank, ListingLine, format_log_statement, generate_program,
};
pub use names::NamingScheme;
pub use role::{GlobalName, VariableRole};
pub use settings::{Setting, SettingScope, Settings};
pub use token_stream::{CommandContext, TokenStream};
