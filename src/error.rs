//! The one error type: a sentence for the user that names the cause.

/// Input that was refused. Its `Display` text names the cause.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

pub type Result<T> = std::result::Result<T, Error>;

/// Builds an [`Error`] from a format string.
macro_rules! error {
    ($($text:tt)*) => { $crate::error::Error(format!($($text)*)) };
}
pub(crate) use error;

impl Error {
    /// Says where the error was found: a line, a file or a link.
    pub(crate) fn within(self, place: impl std::fmt::Display) -> Self {
        error!("{place}: {}", self.0)
    }
}

/// Quotes a user's text in a message, cut short and with control characters spelled out.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut quote = String::from('"');
    for (count, character) in text.chars().enumerate() {
        if count == LONGEST {
            quote.push('…');
            break;
        } else if character.is_control() {
            quote.extend(character.escape_default());
        } else {
            quote.push(character);
        }
    }
    quote + "\""
}
