//! Something to tell a person, before a language is chosen.

/// A key in `templates/locales` and its arguments. Build one with [`message!`](crate::message).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Text(String),
    /// Kept as a number so that plural forms can follow it.
    Number(i64),
    /// Translated first, then inserted.
    Message(Message),
    /// The key of a text without arguments, where it is only known at run time.
    Key(String),
}

impl Message {
    pub const fn new(key: &'static str) -> Self {
        Self {
            key,
            arguments: Vec::new(),
        }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }
}

/// `message!("round-title", round = 3)`
#[macro_export]
macro_rules! message {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::domain::message::Message::new($key)$(.with(stringify!($name), $value))*
    };
}

impl AsRef<Self> for Message {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

macro_rules! numbers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            fn from(number: $integer) -> Self {
                Self::Number(i64::try_from(i128::try_from(number).unwrap_or(i128::MAX)).unwrap_or(i64::MAX))
            }
        }

        // Templates pass their values by reference.
        impl From<&$integer> for Argument {
            fn from(number: &$integer) -> Self {
                Self::from(*number)
            }
        }

        impl From<&&$integer> for Argument {
            fn from(number: &&$integer) -> Self {
                Self::from(**number)
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i32, i64);
