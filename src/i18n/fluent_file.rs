//! The embedded Fluent files. Each is parsed when one of its messages is first rendered.

use std::sync::OnceLock;

use fluent::FluentResource;
use fluent::concurrent::FluentBundle;

use super::Lang;

pub(super) type MessageBundle = FluentBundle<FluentResource>;

/// One Fluent file in one language.
struct LazyBundle {
    source: &'static str,
    bundle: OnceLock<MessageBundle>,
}

/// One Fluent file in both languages.
pub(super) struct FluentFile {
    en: LazyBundle,
    zh: LazyBundle,
}

/// Defines a static for each file. `build.rs` refers to it by the file stem in upper case.
macro_rules! embed_fluent_files {
    ($($name:ident = $file:literal,)*) => {$(
        pub(super) static $name: FluentFile = FluentFile {
            en: LazyBundle { source: include_str!(concat!("en/", $file)), bundle: OnceLock::new() },
            zh: LazyBundle { source: include_str!(concat!("zh/", $file)), bundle: OnceLock::new() },
        };
    )*};
}

embed_fluent_files! {
    CHECK = "check.ftl",
    CLASS = "class.ftl",
    CLI = "cli.ftl",
    ERRORS = "errors.ftl",
    EXPORT = "export.ftl",
    HELP = "help.ftl",
    LESSON = "lesson.ftl",
    PANEL = "panel.ftl",
    QUIZ = "quiz.ftl",
    SOURCE = "source.ftl",
    STUDY = "study.ftl",
    WEB = "web.ftl",
}

impl FluentFile {
    /// Returns the messages of this file in `lang`, parsing them on the first call.
    pub(super) fn load_bundle(&self, lang: Lang) -> &MessageBundle {
        let LazyBundle { source, bundle } = lang.select_translation(&self.en, &self.zh);
        bundle.get_or_init(|| parse_bundle(source, lang))
    }
}

fn parse_bundle(source: &str, lang: Lang) -> MessageBundle {
    let resource = FluentResource::try_new(source.to_owned()).expect("a test parses every file");
    let locales = lang.tag().parse().into_iter().collect();
    let mut bundle = MessageBundle::new_concurrent(locales);
    // A terminal would display Unicode isolation marks as visible characters.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    bundle
}
