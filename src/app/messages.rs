//! What the page has to tell the user about the last thing that they did.

use crate::error::Error;

#[derive(Default)]
pub struct Messages {
    pub notice: Option<Notice>,
    /// A sentence in the panel, such as how to get a drawing back.
    pub remark: Option<String>,
}

/// An error on show.
pub struct Notice {
    pub error: Error,
    /// Whether the error is about a link, which must then stay in the address bar to be corrected.
    pub(super) is_about_link: bool,
}

impl Messages {
    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }
}
