//! The settings that `set` changes.
//!
//! To add a setting:
//!
//! 1. Add a field to [`Settings`], or to [`Program`] if it changes what is run.
//! 2. Add a row for that field to the `settings!` table below.
//!    ```text
//!    legend: AutoSwitch {                         // the field and its type; the name is the `set` key
//!        variant: Legend,                         // the variant that is added to `Setting`
//!        parse: TokenStream::parse_keyword,       // parses the value
//!        completions: AutoSwitch::list_keywords,  // lists the values that completion offers
//!        scope: Terminal,                         // a `SettingScope`
//!        is_persistent: true,                     // whether `set keep` saves it
//!    }
//!    ```
//! 3. Add the description `setting-KEY` to the Fluent files of both languages.
//!
//! Keys are stored in traces and in the settings file, so a field must never be renamed.

use super::{
    AutoSwitch, CommandContext, KeywordEnum, ListingLanguage, NamingScheme, TokenStream, ViewMode,
};
use crate::i18n::{Diagnostic, Lang, Message, msg};
use crate::tiler::{LabelScheme, MarkTiming, Program, Quadrant, QuadrantOrder};

/// The settings that control how a run is displayed. Those that control what is run are fields of
/// [`Program`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub lang: Lang,
    pub labels: LabelScheme,
    pub code: ListingLanguage,
    pub names: NamingScheme,
    pub view: ViewMode,
    pub color: AutoSwitch,
    pub ascii: AutoSwitch,
    /// The index base, 0 or 1, of the special square in commands.
    pub origin: i64,
}

/// Determines which files store a setting, and whether a lesson overrides it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingScope {
    /// Specific to one terminal. Traces and lessons do not store it.
    Terminal,
    /// Stored in a trace. A lesson does not change it.
    User,
    /// Keeps the user's value unless a lesson sets it.
    Notation,
    /// Affects the correct answers, so a lesson always sets it.
    Run,
}

/// One row of the settings table.
pub struct SettingSpec {
    pub key: &'static str,
    parse_value: fn(&mut TokenStream) -> Result<Setting, Diagnostic>,
    /// Returns the keywords that can follow `set KEY`.
    pub list_completions: fn() -> Vec<&'static str>,
    pub scope: SettingScope,
    /// Whether `set keep` saves it for later sessions.
    pub is_persistent: bool,
    pub description: fn() -> Message,
}

/// Defines [`Setting`] and `SETTING_SPECS`. Each group of rows is headed by `parameter: Struct`,
/// the struct that has their fields.
macro_rules! settings {
    ($($target:ident: $target_type:ty {$(
        $field:ident: $value_type:ty {
            variant: $variant:ident,
            parse: $parse:expr,
            completions: $completions:expr,
            scope: $scope:ident,
            is_persistent: $is_persistent:literal,
        }
    )*})*) => {
        /// One setting with a value.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Setting { $($($variant($value_type),)*)* }

        static SETTING_SPECS: &[SettingSpec] = &[$($(SettingSpec {
            key: stringify!($field),
            parse_value: |tokens| $parse(tokens).map(Setting::$variant),
            list_completions: $completions,
            scope: SettingScope::$scope,
            is_persistent: $is_persistent,
            description: || msg!(concat!("setting-", stringify!($field))),
        },)*)*];

        impl Setting {
            /// Returns every setting with its current value, in table order.
            pub fn collect_all($($target: &$target_type),*) -> Vec<Self> {
                vec![$($(Self::$variant(Clone::clone(&$target.$field)),)*)*]
            }

            /// Writes the value of this setting to its field.
            pub fn apply(&self, $($target: &mut $target_type),*) {
                match self.clone() { $($(Self::$variant(value) => $target.$field = value,)*)* }
            }

            /// Returns the name of this setting in `set KEY VALUE`.
            pub fn key(&self) -> &'static str {
                match self { $($(Self::$variant(_) => stringify!($field),)*)* }
            }

            /// Returns the value as it is typed in `set KEY VALUE`.
            pub fn format_value(&self) -> String {
                match self { $($(Self::$variant(value) => value.to_setting_text(),)*)* }
            }
        }
    };
}

settings! {
    settings: Settings {
        lang: Lang {
            variant: Lang,
            parse: TokenStream::parse_keyword,
            completions: Lang::list_keywords,
            scope: User,
            is_persistent: true,
        }
        labels: LabelScheme {
            variant: Labels,
            parse: TokenStream::parse_keyword,
            completions: LabelScheme::list_keywords,
            scope: Run,
            is_persistent: true,
        }
        code: ListingLanguage {
            variant: Code,
            parse: TokenStream::parse_keyword,
            completions: ListingLanguage::list_keywords,
            scope: Notation,
            is_persistent: true,
        }
        names: NamingScheme {
            variant: Names,
            parse: NamingScheme::parse,
            completions: NamingScheme::list_preset_names,
            scope: Notation,
            is_persistent: true,
        }
        view: ViewMode {
            variant: View,
            parse: TokenStream::parse_keyword,
            completions: ViewMode::list_keywords,
            scope: Terminal,
            is_persistent: true,
        }
        color: AutoSwitch {
            variant: Color,
            parse: TokenStream::parse_keyword,
            completions: AutoSwitch::list_keywords,
            scope: Terminal,
            is_persistent: true,
        }
        ascii: AutoSwitch {
            variant: Ascii,
            parse: parse_switch_default_on,
            completions: AutoSwitch::list_keywords,
            scope: Terminal,
            is_persistent: true,
        }
        origin: i64 {
            variant: Origin,
            parse: TokenStream::parse_origin,
            completions: || vec!["0", "1"],
            scope: User,
            is_persistent: false,
        }
    }

    program: Program {
        order: QuadrantOrder {
            variant: Order,
            parse: parse_order,
            completions: Quadrant::list_keywords,
            scope: Run,
            is_persistent: false,
        }
        marks: MarkTiming {
            variant: Marks,
            parse: TokenStream::parse_keyword,
            completions: MarkTiming::list_keywords,
            scope: Run,
            is_persistent: false,
        }
        first: u64 {
            variant: First,
            parse: parse_first_tile,
            completions: Vec::new,
            scope: Run,
            is_persistent: false,
        }
    }
}

impl Setting {
    pub fn list_keys() -> Vec<&'static str> {
        SETTING_SPECS.iter().map(|spec| spec.key).collect()
    }

    pub fn find_spec(key: &str) -> Option<&'static SettingSpec> {
        SETTING_SPECS.iter().find(|spec| spec.key == key)
    }

    pub fn spec(&self) -> &'static SettingSpec {
        Self::find_spec(self.key()).expect("the table defines a spec for every variant")
    }

    /// Parses `KEY VALUE`, the arguments of `set`.
    pub fn parse(tokens: &mut TokenStream) -> Result<Self, Diagnostic> {
        let spec = parse_setting_key(tokens)?;
        tokens.consume_keyword(&["="]);
        (spec.parse_value)(tokens)
    }

    /// Parses a setting whose `key` and `value` are given separately, as in a file or a flag.
    pub fn from_key_value(key: &str, value: &str) -> Result<Self, Diagnostic> {
        let context = CommandContext::default();
        let spec = TokenStream::new(key, &context).parse_all(parse_setting_key)?;
        let mut tokens = TokenStream::new(value, &context);
        tokens.example = "set code java";
        tokens
            .parse_all(spec.parse_value)
            .map_err(|diagnostic| diagnostic.with_excerpt_prefix(&format!("set {key} ")))
    }
}

fn parse_setting_key(tokens: &mut TokenStream) -> Result<&'static SettingSpec, Diagnostic> {
    if tokens.consume_keyword(&["colour"]) {
        return Ok(Setting::find_spec("color").expect("the table has a `color` row"));
    }
    let options: Vec<(&str, &SettingSpec)> =
        SETTING_SPECS.iter().map(|spec| (spec.key, spec)).collect();
    tokens.parse_one_of(&options)
}

/// Parses a switch whose value may be omitted to mean `always`.
fn parse_switch_default_on(tokens: &mut TokenStream) -> Result<AutoSwitch, Diagnostic> {
    if tokens.is_at_end() { Ok(AutoSwitch::Always) } else { tokens.parse_keyword() }
}

fn parse_first_tile(tokens: &mut TokenStream) -> Result<u64, Diagnostic> {
    let tile = tokens.parse_unsigned(msg!("expected-tile"))?;
    if tile > Program::MAX_FIRST_TILE_NUMBER {
        let message = msg!(
            "first-tile-number-too-large",
            number = tile,
            limit = Program::MAX_FIRST_TILE_NUMBER
        );
        return Err(tokens.build_error(message));
    }
    Ok(tile)
}

/// Parses a permutation of the four quadrants.
fn parse_order(tokens: &mut TokenStream) -> Result<QuadrantOrder, Diagnostic> {
    let mut quadrants = Quadrant::ALL;
    for quadrant in &mut quadrants {
        if tokens.is_at_end() {
            return Err(tokens.build_error(msg!("order-needs-four")));
        }
        *quadrant = parse_quadrant(tokens)?;
    }
    QuadrantOrder::new(quadrants).ok_or_else(|| tokens.build_error(msg!("order-needs-four")))
}

/// Parses a quadrant as a letter from `a` to `d`, or as a keyword.
fn parse_quadrant(tokens: &mut TokenStream) -> Result<Quadrant, Diagnostic> {
    for (letter, quadrant) in ["a", "b", "c", "d"].into_iter().zip(Quadrant::ALL) {
        if tokens.consume_keyword(&[letter]) {
            return Ok(quadrant);
        }
    }
    tokens.parse_keyword()
}

/// A value that can be formatted as it is typed in `set KEY VALUE`.
trait SettingValue {
    fn to_setting_text(&self) -> String;
}

impl<T: KeywordEnum> SettingValue for T {
    fn to_setting_text(&self) -> String {
        self.keyword().to_owned()
    }
}

impl SettingValue for QuadrantOrder {
    fn to_setting_text(&self) -> String {
        self.quadrants().map(Quadrant::abbreviation).join(" ")
    }
}

impl SettingValue for NamingScheme {
    fn to_setting_text(&self) -> String {
        self.to_string()
    }
}

impl SettingValue for i64 {
    fn to_setting_text(&self) -> String {
        self.to_string()
    }
}

impl SettingValue for u64 {
    fn to_setting_text(&self) -> String {
        self.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn setting_keys_are_stable() {
        let expected = [
            "lang", "labels", "code", "names", "view", "color", "ascii", "origin", "order",
            "marks", "first",
        ];
        assert_eq!(Setting::list_keys(), expected);
    }
}
