//! The one error type: a sentence for the user that names the cause.

/// Input that was refused. Its `Display` text names the cause, and its [kind](Self::kind) can be
/// matched.
///
/// ```
/// use mazelab::{Board, ErrorKind, Point};
///
/// let mut board = Board::from_cells(2, 1, &[1, 1])?;
/// let error = board.set(Point::new(5, 0), 0).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::OffBoard);
/// assert_eq!(error.to_string(), "cell 5,0 is outside the board, which runs from 0,0 to 1,0");
/// # Ok::<(), mazelab::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// What an [`Error`] is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A board's size is past the limits, or does not match its cells.
    Size,
    /// A cell's cost is above 99.
    Cost,
    /// A point is not on the board.
    OffBoard,
    /// There is no such setting, or it cannot have that value.
    Setting,
    /// The solver cannot run on this board.
    Unsuited,
    /// The solver stopped without an answer, though a path may exist.
    GaveUp,
    /// Any other input, such as text that is no board.
    Input,
}

pub type Result<T> = std::result::Result<T, Error>;

/// Builds an [`Error`] from a format string, after its kind if that is not [`ErrorKind::Input`].
macro_rules! error {
    ($kind:ident: $($text:tt)*) => { error!($($text)*).with_kind($crate::error::ErrorKind::$kind) };
    ($($text:tt)*) => { $crate::error::Error::new(format!($($text)*)) };
}
pub(crate) use error;

impl Error {
    /// What the error is about.
    #[must_use]
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(message: String) -> Self {
        Self { kind: ErrorKind::Input, message }
    }

    pub(crate) fn with_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// Says where the error was found: a line, a file or a link.
    pub(crate) fn within(self, location: impl std::fmt::Display) -> Self {
        Self { message: format!("{location}: {}", self.message), ..self }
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
