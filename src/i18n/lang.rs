//! The languages of the user interface.

/// English or Simplified Chinese.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

impl Lang {
    /// Returns the BCP 47 language tag.
    pub fn tag(self) -> &'static str {
        self.select_translation("en", "zh-CN")
    }

    /// Returns Chinese for a `locale` such as `zh_CN.UTF-8`, and English for any other.
    pub fn from_locale(locale: &str) -> Self {
        if locale.to_ascii_lowercase().starts_with("zh") { Self::Zh } else { Self::En }
    }

    /// Returns `english` or `chinese`, whichever matches this language.
    pub fn select_translation<T>(self, english: T, chinese: T) -> T {
        match self {
            Self::En => english,
            Self::Zh => chinese,
        }
    }
}
