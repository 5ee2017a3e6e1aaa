//! Language-independent messages: a key and its arguments.

use std::fmt::Display;

use super::Key;
use crate::tiler::Quadrant;

/// An argument may be user input of any length, so it is truncated to this many characters.
const MAX_ARGUMENT_CHARS: usize = 300;

/// Text for the user that has not been rendered in a language yet. [`msg`] creates one.
///
/// It implements `PartialEq` in tests only, because the program branches on types, not on messages.
#[derive(Clone, Debug)]
pub struct Message {
    pub(super) key: &'static Key,
    pub(super) arguments: Vec<(&'static str, MessageArgument)>,
}

#[cfg(test)]
impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key() && self.arguments == other.arguments
    }
}

/// The value of one placeholder of a message.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq))]
pub enum MessageArgument {
    Text(String),
    Message(Message),
    List(Vec<MessageArgument>),
}

/// A value that can be passed as an argument of a message.
pub trait IntoMessageArgument {
    fn into_message_argument(self) -> MessageArgument;
}

impl<T: Display> IntoMessageArgument for T {
    fn into_message_argument(self) -> MessageArgument {
        let mut text = self.to_string();
        if let Some((end, _)) = text.char_indices().nth(MAX_ARGUMENT_CHARS) {
            text.replace_range(end.., "...");
        }
        MessageArgument::Text(text)
    }
}

impl IntoMessageArgument for Message {
    fn into_message_argument(self) -> MessageArgument {
        MessageArgument::Message(self)
    }
}

/// A message argument that renders its items with the language's list separator.
pub struct List<I>(pub I);

impl<I: IntoIterator<Item: IntoMessageArgument>> IntoMessageArgument for List<I> {
    fn into_message_argument(self) -> MessageArgument {
        MessageArgument::List(
            self.0.into_iter().map(IntoMessageArgument::into_message_argument).collect(),
        )
    }
}

/// `msg!("position", step = 8, total)` creates a [`Message`].
///
/// It compiles only if the key is a constant that both languages define, and the argument names are
/// exactly those that the message uses. `total` is short for `total = total`.
macro_rules! msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const KEY: &$crate::i18n::Key = $crate::i18n::Key::find($key, &[$(stringify!($name)),*])
            .expect(concat!("no message ", $key, " takes exactly these arguments"));
        $crate::i18n::Message::new(KEY, vec![$((
            stringify!($name),
            $crate::i18n::IntoMessageArgument::into_message_argument($crate::i18n::msg!(@value $name $($value)?)),
        )),*])
    }};
}
pub(crate) use msg;

/// Returns the message with the key `$prefix` + `$name`, or `None` if `$name` is not listed.
macro_rules! msg_for {
    ($prefix:literal, $name:expr, [$($listed_name:literal)*]) => {
        match $name {
            $($listed_name => Some($crate::i18n::msg!(concat!($prefix, $listed_name))),)*
            _ => None,
        }
    };
}
pub(crate) use msg_for;

impl Message {
    /// Creates a message without checking `arguments` against `key`. Use [`msg`] instead.
    pub fn new(key: &'static Key, arguments: Vec<(&'static str, MessageArgument)>) -> Self {
        Self { key, arguments }
    }

    #[cfg(test)]
    pub fn key(&self) -> &'static str {
        self.key.name
    }

    /// Returns the argument called `name`, or `None` if it is absent or is not plain text.
    #[cfg(test)]
    pub fn find_text_argument(&self, name: &str) -> Option<&str> {
        match self.arguments.iter().find(|(argument_name, _)| *argument_name == name)? {
            (_, MessageArgument::Text(text)) => Some(text),
            _ => None,
        }
    }
}

impl IntoMessageArgument for Quadrant {
    fn into_message_argument(self) -> MessageArgument {
        MessageArgument::Message(match self {
            Self::TopLeft => msg!("quadrant-top-left"),
            Self::TopRight => msg!("quadrant-top-right"),
            Self::BottomLeft => msg!("quadrant-bottom-left"),
            Self::BottomRight => msg!("quadrant-bottom-right"),
        })
    }
}
