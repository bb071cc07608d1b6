//! What a job can ask the browser for, besides the worker's [orders](crate::worker::Order).

use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;

use crate::scene::submission::{Intent, Language};

/// A call of the user's code, which the browser makes in its sandbox.
#[derive(Clone)]
pub struct SandboxCall {
    pub code: Arc<str>,
    pub language: Language,
    /// What the code is meant to be, which decides the function to call.
    pub intent: Intent,
    /// The board, as JSON.
    pub input: Rc<str>,
    /// The time limit.
    pub milliseconds: u32,
}

/// A question equals only its own copies, so the same board can be asked about again.
impl PartialEq for SandboxCall {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.input, &other.input)
    }
}

/// The browser's handle on a file.
pub type Upload = Rc<dyn Any>;

/// Files that were opened together, and the user's answers on how to read them.
#[derive(Clone)]
pub struct FileRequest {
    pub files: Rc<[Upload]>,
    pub answers: Vec<(String, String)>,
}

impl FileRequest {
    pub fn has_files_of(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.files, &other.files)
    }

    /// Replaces all the answers under a key.
    pub(in crate::app) fn answer<'a>(
        &mut self,
        key: &str,
        values: impl IntoIterator<Item = &'a str>,
    ) {
        self.answers.retain(|(old, _)| old != key);
        self.answers.extend(values.into_iter().map(|value| (key.into(), value.into())));
    }
}

impl PartialEq for FileRequest {
    fn eq(&self, other: &Self) -> bool {
        self.has_files_of(other) && self.answers == other.answers
    }
}
