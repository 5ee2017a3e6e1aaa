//! Enums whose values are selected by a keyword, and their keyword tables.

use crate::i18n::Lang;
use crate::tiler::{EventKind, LabelScheme, MarkTiming, Quadrant};

/// An enum whose values the user selects by typing a keyword.
pub trait KeywordEnum: Copy + PartialEq + 'static {
    /// Each value with its canonical keyword, followed by any aliases.
    const KEYWORDS: &'static [(Self, &'static [&'static str])];

    /// Returns the canonical keyword of this value.
    fn keyword(self) -> &'static str {
        Self::KEYWORDS
            .iter()
            .find(|(value, _)| *value == self)
            .map_or("", |(_, keywords)| keywords[0])
    }

    /// Returns the canonical keyword of every value.
    fn list_keywords() -> Vec<&'static str> {
        Self::KEYWORDS.iter().map(|(_, keywords)| keywords[0]).collect()
    }

    /// Returns the value that has the lower-case `keyword` as its keyword or as an alias.
    fn from_keyword(keyword: &str) -> Option<Self> {
        Self::KEYWORDS
            .iter()
            .find(|(_, keywords)| keywords.contains(&keyword))
            .map(|(value, _)| *value)
    }
}

/// Implements [`KeywordEnum`] from rows of the form `Variant: "keyword" "alias"`.
macro_rules! impl_keyword_enums {
    ($($type:ty { $($value:ident: $($keyword:literal)+),+ })+) => {$(
        impl KeywordEnum for $type {
            const KEYWORDS: &'static [(Self, &'static [&'static str])] =
                &[$((Self::$value, &[$($keyword),+])),+];
        }
    )+};
}

/// The subject of a quiz.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuizTopic {
    Board,
    Code,
    Calls,
    Cost,
}

impl_keyword_enums! {
    QuizTopic { Board: "board", Code: "code", Calls: "calls" "call", Cost: "cost" }
    Lang { En: "en" "english", Zh: "zh" "zh-cn" "zh_cn" "cn" "chinese" "中文" }
    LabelScheme { Number: "number" "numbers", Cycle: "cycle", Shape: "shape", Color: "color" "colour" }
    MarkTiming { Textbook: "textbook", BeforeCalls: "first" }
    ListingLanguage { Pseudo: "pseudo", C: "c" "c++" "cpp", Java: "java", Python: "python" "py", Rust: "rust" }
    ViewMode { Full: "full", Brief: "brief", Plain: "plain" }
    AutoSwitch { Auto: "auto", Always: "always" "on", Never: "never" "off" }
    EventKind { Call: "call" "calls", Tile: "tile" "tiles", Mark: "mark" "marks", Return: "return" "returns" }
    Quadrant {
        TopLeft: "tl" "top-left" "topleft" "upper-left" "左上",
        TopRight: "tr" "top-right" "topright" "upper-right" "右上",
        BottomLeft: "bl" "bottom-left" "bottomleft" "lower-left" "左下",
        BottomRight: "br" "bottom-right" "bottomright" "lower-right" "右下"
    }
}

/// The language of the listing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ListingLanguage {
    #[default]
    Pseudo,
    C,
    Java,
    Python,
    Rust,
}

/// The level of detail in the output of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ViewMode {
    #[default]
    Full,
    Brief,
    /// Sentences only, for screen readers.
    Plain,
}

/// A setting that is on, off, or detected from the terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AutoSwitch {
    #[default]
    Auto,
    Always,
    Never,
}

impl AutoSwitch {
    /// Returns whether the setting is on. `Auto` yields `detected_value`.
    pub fn is_enabled(self, detected_value: bool) -> bool {
        match self {
            Self::Auto => detected_value,
            Self::Always => true,
            Self::Never => false,
        }
    }
}
